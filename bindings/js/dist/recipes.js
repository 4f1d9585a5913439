// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
import e from "./recipes-binary.js";
import { Rng as t } from "./sameseed.js";
// bindings/js/lib/arguments.js
const n = 2 ** 27;
n / 32;
const typeName = (e) => Object.prototype.toString.call(e).slice(8, -1), { get: r } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag), arrayType = (e) => r.call(e), i = /* @__PURE__ */ new Map();
function kindOf(e) {
	let t = arrayType(e), n = i.get(t);
	if (!n) {
		let e = globalThis[`${t}`];
		i.set(t, n = {
			Type: e,
			itemBytes: e.BYTES_PER_ELEMENT
		});
	}
	return n;
}
const wrongType = (e, t, n) => /* @__PURE__ */ TypeError(`${e} must be ${t}, not ${typeName(n)}`);
function float(e, t) {
	if (typeof e != "number") throw wrongType(t, "a number", e);
	return e;
}
const a = Number.isSafeInteger;
function integer(e, t, n, r) {
	if (typeof e != "bigint" && !a(e)) throw typeof e == "number" ? RangeError(`${t} must be a safe integer, not ${e}${Number.isInteger(e) ? ", which may have been rounded: use a BigInt" : ""}`) : wrongType(t, "an integer", e);
	if (e >= n && e <= r) return e;
	throw RangeError(`${t} must be from ${n} to ${r}, not ${e}`);
}
const o = -(2n ** 63n), s = 2n ** 63n - 1n, c = 2n ** 64n - 1n, signed = (e, t) => a(e) ? e : integer(e, t, o, s), unsigned = (e, t) => a(e) && e >= 0 ? e : integer(e, t, 0n, c), isFromCallback = ([e, t, n, ...r]) => a(t) && r.length === 0 && (n === void 0 ? e === void 0 : t < n?.length && Object.is(n[t], e)), l = "As a callback it is given an index, so wrap it in a function";
function refuseSurplus(e, t, n, r) {
	let i = Array.from(t), o = i.slice(n).filter((e) => e !== void 0);
	if (o.length === 0 || n <= 1 && isFromCallback(i)) return;
	isFromCallback(i) ? r = l : n === 1 && i.length === 2 && a(i[1]) ? r = `${r ? `${r}. ` : ""}${l}` : arrayType(o.at(-1)) && (r ??= "Only the fill methods write into an array");
	let s = `at most ${n} argument${n === 1 ? "" : "s"}`;
	throw TypeError(`${e} takes ${s}, not ${i.length}${r ? `. ${r}` : ""}`);
}
function arraySize(e, t, n = 2 ** 31 - 1) {
	let r = unsigned(e, t);
	if (r > n) throw RangeError(`${t} must be at most ${n}, not ${r}`);
	return Number(r);
}
function text(e, t) {
	if (typeof e != "string") throw wrongType(t, "a string", e);
	return e.length > n && arraySize(e.length, `${t}.length`, n), e;
}
function length(e, t, n = 1e400) {
	if (!Array.isArray(e) && !(ArrayBuffer.isView(e) && "length" in e)) throw wrongType(t, "an array or typed array", e);
	let r = e.length;
	return r <= n ? r : arraySize(r, `${t}.length`, n);
}
function floats(e, t, r = n / 8) {
	if (arrayType(e) === "Float64Array" && e.length <= r) return e;
	let i = length(e, t, r), a = new Float64Array(i);
	for (let n = 0; n < i; n++) {
		let r = e[n];
		a[n] = typeof r == "number" ? r : float(r, `${t}[${n}]`);
	}
	return a;
}
const start = (e, t) => new WebAssembly.Instance(new WebAssembly.Module(function decode(e) {
	let t = new Uint8Array(e.length), n = 0;
	for (let r = 0; r < e.length; r++) {
		let i = e[r] === "^" ? 128 : 0;
		(i || e[r] === "_") && r++, t[n++] = i + e.charCodeAt(r);
	}
	return t.subarray(0, n);
}(e)), t);
function wrapAll(e, t) {
	let n = Object.entries(e).filter(([, e]) => typeof e == "function");
	return Object.fromEntries(n.map(([e, n]) => [e, t(n)]));
}
// bindings/js/lib/core.js
if (new Uint8Array(Uint16Array.of(1).buffer)[0] !== 1) throw Error("sameseed for JavaScript needs a little-endian machine");
let u, d;
const encoder = () => u ??= new TextEncoder(), decoder = () => d ??= new TextDecoder("utf-8", { ignoreBOM: !0 });
let f = /* @__PURE__ */ new Uint8Array();
const { calls: p, memory: m, addPart: h } = (
// bindings/js/lib/instance.js
function instantiate(e, t) {
	let n = { top: 0 }, wayOut = (e) => (...t) => {
		let { top: r } = n;
		try {
			return n.top = o.value, e(...t);
		} finally {
			n.top = r;
		}
	}, wayIn = (e) => (...t) => (a(n.top), e(...t)), r = { host: wrapAll(t, wayOut) }, { exports: i } = start(e, r), a = i.enter, o = i.__stack_pointer;
	n.top = o.value;
	let s = i.memory, c = Object.create(wrapAll(i, wayIn)), addPart = (e) => start(e, { "": i });
	return {
		calls: c,
		memory: s,
		addPart
	};
})(e, {
	normalize(e, t) {
		f = encoder().encode(readText(e, t).normalize("NFC"));
	},
	read_normal(e, t) {
		let n = f.subarray(0, t);
		return view(Uint8Array, e, t).set(n), f = n.length > 0 ? f.subarray(t) : /* @__PURE__ */ new Uint8Array(), n.length;
	},
	randomize(e) {
		let t = globalThis.crypto?.getRandomValues(/* @__PURE__ */ new Uint8Array(8));
		return t && view(Uint8Array, e, 8).set(t), !!t;
	},
	exhausted(e) {
		throw noMemoryFor(e);
	}
}), g = p, low = (e) => typeof e == "number" ? e | 0 : Number(BigInt.asIntN(32, e)), high = (e) => typeof e == "number" ? Math.floor(e / 2 ** 32) | 0 : low(e >> 32n), plus = (e, t) => typeof e == "number" && Number.isSafeInteger(e + t) ? e + t : BigInt(e) + BigInt(t), _ = viewsOf(m.buffer);
function viewsOf(e) {
	return {
		bytes: new Uint8Array(e),
		data: new DataView(e),
		words: new Int32Array(e)
	};
}
function refresh() {
	return _.words.length === 0 && Object.assign(_, viewsOf(m.buffer)), _.data;
}
function view(e, t, n) {
	return new e(refresh().buffer, t >>> 0, n);
}
function readText(e, t) {
	let n = view(Uint8Array, e, t), r = t > 1024 ? 128 : 0;
	for (let e = 0; e < t && r < 128; e++) r |= n[e];
	return r < 128 ? Reflect.apply(String.fromCharCode, null, n) : decoder().decode(n);
}
const v = [];
function shortage(e) {
	for (let e of v) e();
	return RangeError(e);
}
const noMemoryFor = (e) => shortage(`there is no memory for ${e} more bytes`);
function reserve(e) {
	let t = g.sameseed_js_reserve(e) >>> 0;
	if (t === 0) throw noMemoryFor(e);
	return t;
}
function check(e) {
	if (e !== 0) throw function failure(e) {
		let t = g.sameseed_last_error() >>> 0;
		refresh();
		let n = readText(t, _.bytes.indexOf(0, t) - t);
		return e === 7 ? shortage(n) : new (e < 5 ? RangeError : Error)(n);
	}(e);
}
const y = g.sameseed_js_result(), readU32 = (e = 0) => refresh().getUint32(y + 4 * e, !0), readF32 = (e = 0) => refresh().getFloat32(y + 4 * e, !0), 
// bindings/js/lib/scratch.js
b = 2 ** 15, roomFor = (e) => 3 * e.length;
function writeText(e, t, n) {
	refresh();
	let { bytes: r } = _, i = 0;
	for (; i < t.length && t.charCodeAt(i) < 128; i++) r[e + i] = t.charCodeAt(i);
	if (i === t.length) return i;
	for (let e = i; e < t.length; e++) {
		let r = t.codePointAt(e) ?? 0;
		if (r > 65535) e++;
		else if (r >> 11 == 27) throw RangeError(`${n} is not valid Unicode: it has a lone surrogate`);
	}
	return encoder().encodeInto(t, view(Uint8Array, e, roomFor(t))).written;
}
var Area = class {
	#e = reserve(b + 64) + 64 & -64;
	pointer = this.#e;
	#t = b;
	#n = [];
	constructor() {
		v.push(() => this.resize(0));
	}
	resize(e) {
		return this.#t > b && this.#t !== e && (g.sameseed_js_release(this.pointer, this.#t), this.pointer = this.#e, this.#t = b), e > this.#t && (this.pointer = reserve(e), this.#t = e), this.pointer;
	}
	view(e, t) {
		let n = this.#n, { pointer: r } = this, i = refresh();
		for (let a = 0; a < n.length; a++) {
			let o = n[a];
			if (o.length === t && o.Type === e && o.pointer === r && o.memory === i) return o.array;
		}
		let a = view(e, r, t);
		return n.unshift({
			Type: e,
			length: t,
			pointer: r,
			memory: i,
			array: a
		}) > 16 && n.pop(), a;
	}
	put(e) {
		let { Type: t, itemBytes: n } = kindOf(e), r = e.length;
		return this.resize(r * n), r > 0 && this.view(t, r).set(e), r;
	}
	putText(e, t) {
		let n = text(e, t), r = this.resize(roomFor(n) + 1), i = writeText(r, n, t);
		return _.bytes[r + i] = 0, i;
	}
	putTextOrBytes(e, t, r = "a string or Uint8Array") {
		if (typeof e == "string") return this.putText(e, t);
		if (arrayType(e) !== "Uint8Array") throw wrongType(t, r, e);
		return length(e, t, n), this.put(e);
	}
};
const x = Array.from({ length: 6 }, () => new Area()), [S] = x, C = new Area(), 
// bindings/js/lib/chunks.js
w = 2 ** 22, T = Symbol(), E = /* @__PURE__ */ new Map([
	["Int8Array", [-128, 127]],
	["Uint8Array", [0, 255]],
	["Uint8ClampedArray", [0, 255]],
	["Int16Array", [-32768, 32767]],
	["Uint16Array", [0, 65535]],
	["Int32Array", [-(2 ** 31), 2 ** 31 - 1]],
	["Uint32Array", [0, 2 ** 32 - 1]],
	["Float64Array", [-(2 ** 53), 2 ** 53]],
	["BigInt64Array", [-(2 ** 63), 2 ** 63]],
	["BigUint64Array", [0, 2 ** 64]]
]);
function itemBytesOf(e, t) {
	let n = arrayType(e) && kindOf(e);
	if (n && (n.Type === Uint8ClampedArray ? Uint8Array : n.Type) === t) return n.itemBytes;
	throw wrongType("out", `a ${t.name}`, e);
}
function resultsIn(e, t) {
	let { length: n } = e;
	if (n % t === 0) return n / t;
	throw RangeError(`out.length must be a multiple of ${t}, not ${n}`);
}
var Chunks = class {
	done = 0;
	count = 0;
	#e = 0;
	#t = 1;
	#n = 1;
	#r = 1;
	#i = null;
	start(e, t, n) {
		this.#o(t, itemBytesOf(e, t), n, resultsIn(e, n), b);
	}
	startWhole(e, t) {
		let r = itemBytesOf(e, t);
		this.#o(t, r, 1, length(e, "out", n / r), n);
	}
	startIntegers(e, t, n, r = 0, i = 1) {
		let a = arrayType(e) ?? "", o = E.get(a);
		if (!o) throw wrongType("out", "an integer typed array or a Float64Array", e);
		let s = o[1] > 2 ** 53;
		if (t < o[0] || (s ? n >= o[1] : n > o[1])) throw RangeError(`out must hold ${t} to ${n}, and ${a} cannot`);
		let c = s ? kindOf(e).Type : null;
		this.#o(c, 8, i, resultsIn(e, i), Math.max(b, 8 * r));
	}
	startGrid(e, t, n, r, i, a = 1) {
		e === T && (e = new t(r * n));
		let o = itemBytesOf(e, t);
		if (e.length !== r * n) throw RangeError(`out must hold ${r * n} numbers, not ${e.length}`);
		return this.#n = i && r / i, this.#o(t, o, this.#n * n, i, w), this.#r = a, e;
	}
	get places() {
		return this.count * this.#t;
	}
	get results() {
		return this.count * this.#n;
	}
	next(e) {
		let t = this.done * this.#t, n = this.places;
		return this.#i ? this.#r > 1 && this.count < this.#e ? this.#a(e, t, n) : n > 0 && e.set(C.view(this.#i, n), t) : function copyIntegers(e, t, n, r) {
			refresh();
			let { words: i } = _;
			for (let a = 0, o = n >>> 2; a < r; a++, o += 2) e[t + a] = i[o + 1] * 2 ** 32 + (i[o] >>> 0);
			return e;
		}(e, t, C.pointer, n), this.done += this.count, this.count = Math.min(this.count, this.#e - this.done), this.count > 0;
	}
	#a(e, t, n) {
		let r = this.#r, i = C.view(this.#i, n);
		for (let a = 0, o = n / r; a < r; a++) e.set(i.subarray(a * o, (a + 1) * o), (a * e.length + t) / r);
	}
	#o(e, t, n, r, i) {
		let a = n * t;
		this.#i = e, this.#t = n, this.#e = r, this.#r = 1, this.done = 0, this.count = Math.min(r, Math.floor(i / a) || 1), C.resize(this.count * a);
	}
};
const D = new Chunks(), 
// bindings/js/lib/handle.js
O = 2 ** 21, k = 2 ** 29;
let A = /* @__PURE__ */ new Int32Array(), j = 0, M = [], N = 0, P = 0, F = O;
var I = class Handle {
	pointer = 0;
	#e;
	#t;
	#n = 0;
	#r = null;
	#i = 0;
	static {
		v.push(() => Handle.#s(1e400, 0));
	}
	constructor(e, t, n) {
		check(e);
		let r = readU32();
		this.#e = t(r), this.#t = n, this.#o(r, 1);
	}
	address() {
		return this.pointer || this.#a();
	}
	addressWith(e) {
		for (; !this.pointer || !e.pointer;) this.address(), e.address();
		return this.pointer;
	}
	view() {
		return view(Uint8Array, this.address(), this.#e);
	}
	#a() {
		let e = reserve(this.#e);
		return refresh(), copyWords(this.#r, this.#i, _.words, e >>> 2, this.#e / 4), this.#t = g.sameseed_js_release, this.#o(e, .015625), e;
	}
	#o(e, t) {
		let n = N > k, r = P;
		M.push(this), this.pointer = e, this.#r = null, N += this.#e, P += t * (this.#e + 256), this.#n = P + O + this.#e, (n || r >= F) && (F = r + O, Handle.#s(n ? 1e400 : r, 2));
	}
	static #s(e, t) {
		for (let n = 0; n < M.length - t; n++) {
			let t = M[n];
			t.pointer && t.#n <= e && t.#c();
		}
		M = M.filter((e) => e.pointer);
	}
	#c() {
		let e = this.#e / 4;
		j + e > A.length && (A = new Int32Array(Math.max(e, 512)), j = 0), refresh(), copyWords(_.words, this.pointer >>> 2, A, j, e), this.#t(this.pointer, this.#e), this.#r = A, this.#i = j, j += e, e > 512 && (A = /* @__PURE__ */ new Int32Array()), this.pointer = 0, N -= this.#e;
	}
};
function copyWords(e, t, n, r, i) {
	if (i > 128) n.set(e.subarray(t, t + i), r);
	else for (let a = 0; a < i; a++) n[r + a] = e[t + a];
}
const isHandle = (e) => e instanceof I, L = n / 4;
function pairsOf(e, t, n) {
	let r = typeof e == "object" && Symbol.iterator in Object(e);
	if (!r && typeName(e) !== "Object") throw wrongType(t, "an object, a Map or pairs", e);
	let i = [], a = 0;
	for (let o of r ? e : Object.entries(e)) {
		if (!Array.isArray(o) || o.length !== 2) throw wrongType(`each of ${t}`, `a name and a ${n}`, o);
		let e = text(o[0], "an entry's name"), r = o[1];
		(a += 16 + e.length) > L && arraySize(a, `the bytes of ${t}`, L), typeof r != "number" && float(r, `the ${n} of '${e.slice(0, 80)}'`), i.push([e, r]);
	}
	return i;
}
const R = /* @__PURE__ */ new WeakMap();
function namesOf(e, t) {
	if (typeof e == "string") return text(e, t);
	if (!Array.isArray(e)) throw wrongType(t, "a string or an array of them", e);
	let r = R.get(e);
	return r?.length === e.length && r.every(isIn, e) ? r : function copied(e, t) {
		length(e, t, n / 8);
		let r = Array.from(e, (e, n) => text(e, `${t}[${n}]`));
		return arraySize(r.reduce((e, t) => e + t.length, 0), `the length of ${t}`, n), R.set(e, r), r;
	}(e, t);
}
function isIn(e, t) {
	return this[t] === e;
}
const addRoom = (e, t) => e + 8 + roomFor(t);
function putNames(e, t) {
	let n = typeof t == "string", r = n ? 1 : t.length, i = e.resize(n ? addRoom(0, t) : t.reduce(addRoom, 0)), a = refresh();
	for (let e = 0, o = i + 8 * r; e < r; e++) {
		let r = writeText(o, n ? t : t[e], "names");
		a.setUint32(i + 8 * e, o, !0), a.setUint32(i + 8 * e + 4, r, !0), o += r;
	}
	return r;
}
// bindings/js/lib/object.js
const z = Symbol("a sameseed object: send its token(), or what it was made from");
var Snapshot = class {
	constructor(e) {
		this.state = e, this.uncloneable = z;
	}
	toJSON() {
		if (typeof this.state == "string") return this.state;
		throw TypeError("this sameseed object has no saved form: save what it was made from");
	}
}, B = class CoreObject {
	#e;
	static #t = {
		enumerable: !0,
		get() {
			return this.#n();
		}
	};
	constructor(e) {
		this.#e = e, Object.defineProperty(this, "sameseed", CoreObject.#t);
	}
	toJSON() {
		return this.#n().toJSON();
	}
	#n() {
		let { token: e } = this;
		return new Snapshot(e ? e.call(this) : this.#e.view().slice());
	}
};
// bindings/js/lib/foreign.js
const V = Reflect.get(t, Symbol.for("sameseed.handleOf")), 
// bindings/js/lib/generated/recipe.js
own = (e) => new I(e, g.sameseed_recipe_size, g.sameseed_recipe_free), wrap = (e) => Reflect.construct(Recipe, [e]);
function createRecipe(e, t, n = {}) {
	let r = V(e), i = pairsOf(n, "values", "value");
	x[0].put(r.view());
	let a = x[1].putText(t, "text");
	return function putEntries(e, t, n) {
		let r = e.resize(t.reduce((e, t) => e + 16 + roomFor(t[0]), 0)), i = r + 16 * t.length, a = refresh();
		for (let e = 0, n = r; e < t.length; e++, n += 16) {
			let r = writeText(i, t[e][0], "an entry's name");
			a.setUint32(n, i, !0), a.setUint32(n + 4, r, !0), a.setFloat64(n + 8, t[e][1], !0), i += r;
		}
		arraySize(i - r, `the bytes of ${n}`, L);
	}(x[2], i, "values"), own(g.sameseed_recipe_new(x[0].pointer, x[1].pointer, a, x[2].pointer, i.length, y));
}
var Recipe = class extends B {
	#e;
	constructor(e, t, n = {}) {
		arguments.length > 3 && refuseSurplus("Recipe", arguments, 3);
		let r = isHandle(e) ? e : createRecipe(e, t, n);
		super(r), this.#e = r;
	}
	at(e, t, n, r = 0) {
		arguments.length > 4 && refuseSurplus("at", arguments, 4);
		let i = x[0].putText(e, "name");
		return check(g.sameseed_recipe_at(this.#e.address(), x[0].pointer, i, float(t, "x"), float(n, "y"), float(r, "z"), y)), readF32();
	}
	points(...e) {
		return e.length > 4 && refuseSurplus("points", e, 4), e.length <= 3 ? this.#t(e[0], e[1], e[2]) : this.#n(e[0], e[1], e[2], e[3]);
	}
	#t(e, t, n) {
		return this.fillPoints(e, t, n, T);
	}
	#n(e, t, n, r) {
		return this.fillPoints(e, t, n, r, T);
	}
	fillPoints(...e) {
		return e.length > 5 && refuseSurplus("fillPoints", e, 5), e.length <= 4 ? this.#r(e[0], e[1], e[2], e[3]) : this.#i(e[0], e[1], e[2], e[3], e[4]);
	}
	#r(e, t, n, r) {
		let i = namesOf(e, "names"), a = floats(t, "xs"), o = floats(n, "ys"), s = putNames(x[0], i);
		x[1].put(a), x[2].put(o), check(g.sameseed_recipe_points_len(this.#e.address(), x[0].pointer, s, x[1].pointer, a.length, x[2].pointer, o.length, y)), r = D.startGrid(r, Float32Array, 1, readU32(), 1, s);
		do
			check(g.sameseed_recipe_fill_points(this.#e.address(), x[0].pointer, s, x[1].pointer, a.length, x[2].pointer, o.length, C.pointer, D.results));
		while (D.next(r));
		return r;
	}
	#i(e, t, n, r, i) {
		let a = namesOf(e, "names"), o = floats(t, "xs"), s = floats(n, "ys"), c = floats(r, "zs"), l = putNames(x[0], a);
		x[1].put(o), x[2].put(s), x[3].put(c), check(g.sameseed_recipe_points_3d_len(this.#e.address(), x[0].pointer, l, x[1].pointer, o.length, x[2].pointer, s.length, x[3].pointer, c.length, y)), i = D.startGrid(i, Float32Array, 1, readU32(), 1, l);
		do
			check(g.sameseed_recipe_fill_points_3d(this.#e.address(), x[0].pointer, l, x[1].pointer, o.length, x[2].pointer, s.length, x[3].pointer, c.length, C.pointer, D.results));
		while (D.next(i));
		return i;
	}
	grid(e, t, n, r, i, a = 1) {
		return arguments.length > 6 && refuseSurplus("grid", arguments, 6), this.fillGrid(e, t, n, r, i, a, T);
	}
	fillGrid(e, t, n, r, i, a, o) {
		arguments.length > 7 && refuseSurplus("fillGrid", arguments, 7);
		let s = namesOf(e, "names"), c = putNames(x[0], s);
		check(g.sameseed_recipe_grid_len(this.#e.address(), x[0].pointer, c, low(signed(t, "x0")), high(t), low(signed(n, "y0")), high(n), arraySize(r, "width"), arraySize(i, "height"), float(a, "step"), y)), o = D.startGrid(o, Float32Array, 1, readU32(), Number(i), c);
		do {
			let e = plus(n, D.done);
			check(g.sameseed_recipe_fill_grid(this.#e.address(), x[0].pointer, c, low(t), high(t), low(e), high(e), Number(r), D.count, a, C.pointer, D.results));
		} while (D.next(o));
		return o;
	}
	volume(e, t, n, r, i, a, o, s = 1) {
		return arguments.length > 8 && refuseSurplus("volume", arguments, 8), this.fillVolume(e, t, n, r, i, a, o, s, T);
	}
	fillVolume(e, t, n, r, i, a, o, s, c) {
		arguments.length > 9 && refuseSurplus("fillVolume", arguments, 9);
		let l = namesOf(e, "names"), u = putNames(x[0], l);
		check(g.sameseed_recipe_volume_len(this.#e.address(), x[0].pointer, u, low(signed(t, "x0")), high(t), low(signed(n, "y0")), high(n), low(signed(r, "z0")), high(r), arraySize(i, "width"), arraySize(a, "height"), arraySize(o, "depth"), float(s, "step"), y)), c = D.startGrid(c, Float32Array, 1, readU32(), Number(o), u);
		do {
			let e = plus(r, D.done);
			check(g.sameseed_recipe_fill_volume(this.#e.address(), x[0].pointer, u, low(t), high(t), low(n), high(n), low(e), high(e), Number(i), Number(a), D.count, s, C.pointer, D.results));
		} while (D.next(c));
		return c;
	}
	gridBytes(e, t, n, r, i, a = 1) {
		return arguments.length > 6 && refuseSurplus("gridBytes", arguments, 6), this.fillGridBytes(e, t, n, r, i, a, T);
	}
	fillGridBytes(e, t, n, r, i, a, o) {
		arguments.length > 7 && refuseSurplus("fillGridBytes", arguments, 7);
		let s = x[0].putText(e, "name");
		check(g.sameseed_recipe_grid_bytes_len(this.#e.address(), x[0].pointer, s, low(signed(t, "x0")), high(t), low(signed(n, "y0")), high(n), arraySize(r, "width"), arraySize(i, "height"), float(a, "step"), y)), o = D.startGrid(o, Uint8Array, 1, readU32(), Number(i));
		do {
			let e = plus(n, D.done);
			check(g.sameseed_recipe_fill_grid_bytes(this.#e.address(), x[0].pointer, s, low(t), high(t), low(e), high(e), Number(r), D.count, a, C.pointer, D.results));
		} while (D.next(o));
		return o;
	}
	volumeBytes(e, t, n, r, i, a, o, s = 1) {
		return arguments.length > 8 && refuseSurplus("volumeBytes", arguments, 8), this.fillVolumeBytes(e, t, n, r, i, a, o, s, T);
	}
	fillVolumeBytes(e, t, n, r, i, a, o, s, c) {
		arguments.length > 9 && refuseSurplus("fillVolumeBytes", arguments, 9);
		let l = x[0].putText(e, "name");
		check(g.sameseed_recipe_volume_bytes_len(this.#e.address(), x[0].pointer, l, low(signed(t, "x0")), high(t), low(signed(n, "y0")), high(n), low(signed(r, "z0")), high(r), arraySize(i, "width"), arraySize(a, "height"), arraySize(o, "depth"), float(s, "step"), y)), c = D.startGrid(c, Uint8Array, 1, readU32(), Number(o));
		do {
			let e = plus(r, D.done);
			check(g.sameseed_recipe_fill_volume_bytes(this.#e.address(), x[0].pointer, l, low(t), high(t), low(n), high(n), low(e), high(e), Number(i), Number(a), D.count, s, C.pointer, D.results));
		} while (D.next(c));
		return c;
	}
	within(e, t, n, r, i) {
		arguments.length > 5 && refuseSurplus("within", arguments, 5);
		let a = x[0].putText(e, "name");
		return function inBands(e, t, n, r) {
			let i = [];
			do
				i.push(r(e, e = n(e)));
			while (e < t);
			if (i.length === 1) return i[0];
			let a = new Float64Array(i.reduce((e, t) => e + t.length, 0));
			return i.reduce((e, t) => (a.set(t, e), e + t.length), 0), a;
		}(n, i, (e) => g.sameseed_recipe_band_end(this.#e.address(), x[0].pointer, a, float(t, "x0"), float(e, "y0"), float(r, "x1"), float(i, "y1")), (e, n) => (check(g.sameseed_recipe_within(this.#e.address(), x[0].pointer, a, float(t, "x0"), float(e, "y0"), float(r, "x1"), float(n, "y1"), y)), function readList(e, t) {
			try {
				return view(e, readU32(0), readU32(1) * t).slice();
			} finally {
				g.sameseed_list_free(y);
			}
		}(Float64Array, 3)));
	}
	get names() {
		return check(g.sameseed_recipe_ids(this.#e.address(), y)), function readIndices() {
			try {
				let [e, t] = [readU32(0) >>> 2, Array(readU32(1))], { words: n } = _;
				for (let r = 0; r < t.length; r++) t[r] = n[e + 2 * r] >>> 0;
				return t;
			} finally {
				g.sameseed_list_free(y);
			}
		}().map((e) => this.#o(e));
	}
	fingerprint() {
		return arguments.length > 0 && refuseSurplus("fingerprint", arguments, 0), g.sameseed_recipe_fingerprint(this.#e.address()) >>> 0;
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), wrap(own(g.sameseed_recipe_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Recipe", e);
		let t = e.#e;
		return g.sameseed_recipe_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	#a = [];
	#o(e) {
		return this.#a[e] ??= function readName(e) {
			return check(e), readText(readU32(0), readU32(1));
		}(g.sameseed_recipe_name(this.#e.address(), e, 0, y));
	}
};
export { Recipe };
