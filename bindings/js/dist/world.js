// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
import e from "./world-binary.js";
import { Rng as t } from "./sameseed.js";
// \0rolldown/runtime.js
var n = Object.defineProperty, __name = (e, t, i, a) => i && (a = r(e, "name")) && typeof a.value != "string" ? e : n(e, "name", {
	value: t,
	configurable: !0
}), r = Object.getOwnPropertyDescriptor;
// bindings/js/lib/arguments.js
const i = 2 ** 27;
i / 32;
const typeName = (e) => Object.prototype.toString.call(e).slice(8, -1), { get: a } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag), arrayType = (e) => a.call(e), o = /* @__PURE__ */ new Map();
function kindOf(e) {
	let t = arrayType(e), n = o.get(t);
	if (!n) {
		let e = globalThis[`${t}`];
		o.set(t, n = {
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
const s = Number.isSafeInteger;
function integer(e, t, n, r) {
	if (typeof e != "bigint" && !s(e)) throw typeof e == "number" ? RangeError(`${t} must be a safe integer, not ${e}${Number.isInteger(e) ? ", which may have been rounded: use a BigInt" : ""}`) : wrongType(t, "an integer", e);
	if (e >= n && e <= r) return e;
	throw RangeError(`${t} must be from ${n} to ${r}, not ${e}`);
}
const c = -(2n ** 63n), l = 2n ** 63n - 1n, u = 2n ** 64n - 1n, signed = (e, t) => s(e) ? e : integer(e, t, c, l), unsigned = (e, t) => s(e) && e >= 0 ? e : integer(e, t, 0n, u), signed32 = (e, t) => typeof e == "number" && (e | 0) === e ? e : Number(integer(e, t, -(2n ** 31n), 2n ** 31n - 1n)), isFromCallback = ([e, t, n, ...r]) => s(t) && r.length === 0 && (n === void 0 ? e === void 0 : t < n?.length && Object.is(n[t], e)), d = "As a callback it is given an index, so wrap it in a function";
function refuseSurplus(e, t, n, r) {
	let i = Array.from(t), a = i.slice(n).filter((e) => e !== void 0);
	if (a.length === 0 || n <= 1 && isFromCallback(i)) return;
	isFromCallback(i) ? r = d : n === 1 && i.length === 2 && s(i[1]) ? r = `${r ? `${r}. ` : ""}${d}` : arrayType(a.at(-1)) && (r ??= "Only the fill methods write into an array");
	let o = `at most ${n} argument${n === 1 ? "" : "s"}`;
	throw TypeError(`${e} takes ${o}, not ${i.length}${r ? `. ${r}` : ""}`);
}
function arraySize(e, t, n = 2 ** 31 - 1) {
	let r = unsigned(e, t);
	if (r > n) throw RangeError(`${t} must be at most ${n}, not ${r}`);
	return Number(r);
}
function length(e, t, n = 1e400) {
	if (!Array.isArray(e) && !(ArrayBuffer.isView(e) && "length" in e)) throw wrongType(t, "an array or typed array", e);
	let r = e.length;
	return r <= n ? r : arraySize(r, `${t}.length`, n);
}
function floats(e, t, n = i / 8) {
	if (arrayType(e) === "Float64Array" && e.length <= n) return e;
	let r = length(e, t, n), a = new Float64Array(r);
	for (let n = 0; n < r; n++) {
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
let f, p;
const encoder = () => f ??= new TextEncoder(), decoder = () => p ??= new TextDecoder("utf-8", { ignoreBOM: !0 });
let m = /* @__PURE__ */ new Uint8Array();
const { calls: h, memory: g, addPart: _ } = (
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
		m = encoder().encode(readText(e, t).normalize("NFC"));
	},
	read_normal(e, t) {
		let n = m.subarray(0, t);
		return view(Uint8Array, e, t).set(n), m = n.length > 0 ? m.subarray(t) : /* @__PURE__ */ new Uint8Array(), n.length;
	},
	randomize(e) {
		let t = globalThis.crypto?.getRandomValues(/* @__PURE__ */ new Uint8Array(8));
		return t && view(Uint8Array, e, 8).set(t), !!t;
	},
	exhausted(e) {
		throw noMemoryFor(e);
	}
}), v = h, low = (e) => typeof e == "number" ? e | 0 : Number(BigInt.asIntN(32, e)), high = (e) => typeof e == "number" ? Math.floor(e / 2 ** 32) | 0 : low(e >> 32n), plus = (e, t) => typeof e == "number" && Number.isSafeInteger(e + t) ? e + t : BigInt(e) + BigInt(t), y = viewsOf(g.buffer);
function viewsOf(e) {
	return {
		bytes: new Uint8Array(e),
		data: new DataView(e),
		words: new Int32Array(e)
	};
}
function refresh() {
	return y.words.length === 0 && Object.assign(y, viewsOf(g.buffer)), y.data;
}
function view(e, t, n) {
	return new e(refresh().buffer, t >>> 0, n);
}
function readText(e, t) {
	let n = view(Uint8Array, e, t), r = t > 1024 ? 128 : 0;
	for (let e = 0; e < t && r < 128; e++) r |= n[e];
	return r < 128 ? Reflect.apply(String.fromCharCode, null, n) : decoder().decode(n);
}
const b = [];
function shortage(e) {
	for (let e of b) e();
	return RangeError(e);
}
const noMemoryFor = (e) => shortage(`there is no memory for ${e} more bytes`);
function reserve(e) {
	let t = v.sameseed_js_reserve(e) >>> 0;
	if (t === 0) throw noMemoryFor(e);
	return t;
}
function check(e) {
	if (e !== 0) throw function failure(e) {
		let t = v.sameseed_last_error() >>> 0;
		refresh();
		let n = readText(t, y.bytes.indexOf(0, t) - t);
		return e === 7 ? shortage(n) : new (e < 5 ? RangeError : Error)(n);
	}(e);
}
const x = v.sameseed_js_result(), readU32 = (e = 0) => refresh().getUint32(x + 4 * e, !0), readI32 = (e = 0) => readU32(e) | 0, readF32 = (e = 0) => refresh().getFloat32(x + 4 * e, !0), readF64 = (e = 0) => refresh().getFloat64(x + 8 * e, !0);
function readList(e, t) {
	try {
		return view(e, readU32(0), readU32(1) * t).slice();
	} finally {
		v.sameseed_list_free(x);
	}
}
// bindings/js/lib/scratch.js
const S = 2 ** 15, roomFor = (e) => 3 * e.length;
var Area = class {
	#e = reserve(S + 64) + 64 & -64;
	pointer = this.#e;
	#t = S;
	#n = [];
	constructor() {
		b.push(() => this.resize(0));
	}
	resize(e) {
		return this.#t > S && this.#t !== e && (v.sameseed_js_release(this.pointer, this.#t), this.pointer = this.#e, this.#t = S), e > this.#t && (this.pointer = reserve(e), this.#t = e), this.pointer;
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
		let n = function text(e, t) {
			if (typeof e != "string") throw wrongType(t, "a string", e);
			return e.length > i && arraySize(e.length, `${t}.length`, i), e;
		}(e, t), r = this.resize(roomFor(n) + 1), a = function writeText(e, t, n) {
			refresh();
			let { bytes: r } = y, i = 0;
			for (; i < t.length && t.charCodeAt(i) < 128; i++) r[e + i] = t.charCodeAt(i);
			if (i === t.length) return i;
			for (let e = i; e < t.length; e++) {
				let r = t.codePointAt(e) ?? 0;
				if (r > 65535) e++;
				else if (r >> 11 == 27) throw RangeError(`${n} is not valid Unicode: it has a lone surrogate`);
			}
			return encoder().encodeInto(t, view(Uint8Array, e, roomFor(t))).written;
		}(r, n, t);
		return y.bytes[r + a] = 0, a;
	}
	putTextOrBytes(e, t, n = "a string or Uint8Array") {
		if (typeof e == "string") return this.putText(e, t);
		if (arrayType(e) !== "Uint8Array") throw wrongType(t, n, e);
		return length(e, t, i), this.put(e);
	}
};
const C = Array.from({ length: 6 }, () => new Area()), [w] = C, T = new Area(), 
// bindings/js/lib/chunks.js
E = 2 ** 22, D = Symbol(), O = /* @__PURE__ */ new Map([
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
		this.#o(t, itemBytesOf(e, t), n, resultsIn(e, n), S);
	}
	startWhole(e, t) {
		let n = itemBytesOf(e, t);
		this.#o(t, n, 1, length(e, "out", i / n), i);
	}
	startIntegers(e, t, n, r = 0, i = 1) {
		let a = arrayType(e) ?? "", o = O.get(a);
		if (!o) throw wrongType("out", "an integer typed array or a Float64Array", e);
		let s = o[1] > 2 ** 53;
		if (t < o[0] || (s ? n >= o[1] : n > o[1])) throw RangeError(`out must hold ${t} to ${n}, and ${a} cannot`);
		let c = s ? kindOf(e).Type : null;
		this.#o(c, 8, i, resultsIn(e, i), Math.max(S, 8 * r));
	}
	startGrid(e, t, n, r, i, a = 1) {
		e === D && (e = new t(r * n));
		let o = itemBytesOf(e, t);
		if (e.length !== r * n) throw RangeError(`out must hold ${r * n} numbers, not ${e.length}`);
		return this.#n = i && r / i, this.#o(t, o, this.#n * n, i, E), this.#r = a, e;
	}
	get places() {
		return this.count * this.#t;
	}
	get results() {
		return this.count * this.#n;
	}
	next(e) {
		let t = this.done * this.#t, n = this.places;
		return this.#i ? this.#r > 1 && this.count < this.#e ? this.#a(e, t, n) : n > 0 && e.set(T.view(this.#i, n), t) : function copyIntegers(e, t, n, r) {
			refresh();
			let { words: i } = y;
			for (let a = 0, o = n >>> 2; a < r; a++, o += 2) e[t + a] = i[o + 1] * 2 ** 32 + (i[o] >>> 0);
			return e;
		}(e, t, T.pointer, n), this.done += this.count, this.count = Math.min(this.count, this.#e - this.done), this.count > 0;
	}
	#a(e, t, n) {
		let r = this.#r, i = T.view(this.#i, n);
		for (let a = 0, o = n / r; a < r; a++) e.set(i.subarray(a * o, (a + 1) * o), (a * e.length + t) / r);
	}
	#o(e, t, n, r, i) {
		let a = n * t;
		this.#i = e, this.#t = n, this.#e = r, this.#r = 1, this.done = 0, this.count = Math.min(r, Math.floor(i / a) || 1), T.resize(this.count * a);
	}
};
const k = new Chunks(), 
// bindings/js/lib/handle.js
A = 2 ** 21, j = 2 ** 29;
let M = /* @__PURE__ */ new Int32Array(), N = 0, P = [], F = 0, I = 0, L = A;
var R = class Handle {
	pointer = 0;
	#e;
	#t;
	#n = 0;
	#r = null;
	#i = 0;
	static {
		b.push(() => Handle.#s(1e400, 0));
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
		return refresh(), copyWords(this.#r, this.#i, y.words, e >>> 2, this.#e / 4), this.#t = v.sameseed_js_release, this.#o(e, .015625), e;
	}
	#o(e, t) {
		let n = F > j, r = I;
		P.push(this), this.pointer = e, this.#r = null, F += this.#e, I += t * (this.#e + 256), this.#n = I + A + this.#e, (n || r >= L) && (L = r + A, Handle.#s(n ? 1e400 : r, 2));
	}
	static #s(e, t) {
		for (let n = 0; n < P.length - t; n++) {
			let t = P[n];
			t.pointer && t.#n <= e && t.#c();
		}
		P = P.filter((e) => e.pointer);
	}
	#c() {
		let e = this.#e / 4;
		N + e > M.length && (M = new Int32Array(Math.max(e, 512)), N = 0), refresh(), copyWords(y.words, this.pointer >>> 2, M, N, e), this.#t(this.pointer, this.#e), this.#r = M, this.#i = N, N += e, e > 512 && (M = /* @__PURE__ */ new Int32Array()), this.pointer = 0, F -= this.#e;
	}
};
function copyWords(e, t, n, r, i) {
	if (i > 128) n.set(e.subarray(t, t + i), r);
	else for (let a = 0; a < i; a++) n[r + a] = e[t + a];
}
const isHandle = (e) => e instanceof R, 
// bindings/js/lib/object.js
z = Symbol("a sameseed object: send its token(), or what it was made from");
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
// bindings/js/lib/options.js
function settings(e, t) {
	if (typeName(e) !== "Object") throw wrongType("options", "an object", e);
	let n = Object.keys(e).find((e) => !t.includes(e));
	if (n !== void 0) throw TypeError(`unknown option "${n}": use ${t.join(", ")}`);
	return e;
}
function variant(e, t, n) {
	let r = w.putText(e, t);
	return check(n(w.pointer, r, x)), readU32();
}
function putOptions(e, t, n) {
	let r = 8 * (t.length + 1), i = e.resize(r), a = refresh();
	for (let e = -1, o = i; e < t.length; e++, o += 8) e >= 0 && n[e] ? a.setFloat64(o, t[e], !0) : (a.setUint32(o, e < 0 ? r : t[e], !0), a.setUint32(o + 4, 0, !0));
}
// bindings/js/lib/foreign.js
const V = Reflect.get(t, Symbol.for("sameseed.handleOf")), 
// bindings/js/lib/generated/noise.js
H = [
	"kind",
	"octaves",
	"gain",
	"lacunarity",
	"fold",
	"warp",
	"periodX",
	"periodY",
	"periodZ"
], U = [
	!1,
	!1,
	!0,
	!0,
	!1,
	!0,
	!0,
	!0,
	!0
], W = /* @__PURE__ */ __name((e) => new R(e, v.sameseed_noise_size, v.sameseed_noise_free), "own"), G = /* @__PURE__ */ __name((e) => Reflect.construct(Noise, [e]), "wrap");
function createNoise(e, t, n = {}) {
	let r = V(e), i = function readNoiseOptions(e) {
		let { kind: t = "smooth", octaves: n = 1, gain: r = .5, lacunarity: i = 2, fold: a = "none", warp: o = 0, periodX: s = 0, periodY: c = 0, periodZ: l = 0 } = settings(e, H);
		return [
			variant(t, "kind", v.sameseed_noise_kind_named),
			arraySize(n, "octaves"),
			float(r, "gain"),
			float(i, "lacunarity"),
			variant(a, "fold", v.sameseed_fold_named),
			float(o, "warp"),
			float(s, "periodX"),
			float(c, "periodY"),
			float(l, "periodZ")
		];
	}(n);
	return C[0].put(r.view()), putOptions(C[1], i, U), W(v.sameseed_noise_new(C[0].pointer, float(t, "size"), C[1].pointer, x));
}
var Noise = class extends B {
	#e;
	constructor(e, t, n = {}) {
		arguments.length > 3 && refuseSurplus("Noise", arguments, 3);
		let r = isHandle(e) ? e : createNoise(e, t, n);
		super(r), this.#e = r;
	}
	at(...e) {
		return e.length > 3 && refuseSurplus("at", e, 3), e.length <= 2 ? this.#t(e[0], e[1]) : this.#n(e[0], e[1], e[2]);
	}
	#t(e, t) {
		return check(v.sameseed_noise_at(this.#e.address(), float(e, "x"), float(t, "y"), x)), readF32();
	}
	#n(e, t, n) {
		return check(v.sameseed_noise_at_3d(this.#e.address(), float(e, "x"), float(t, "y"), float(n, "z"), x)), readF32();
	}
	points(...e) {
		return e.length > 3 && refuseSurplus("points", e, 3), e.length <= 2 ? this.#r(e[0], e[1]) : this.#i(e[0], e[1], e[2]);
	}
	#r(e, t) {
		return this.fillPoints(e, t, D);
	}
	#i(e, t, n) {
		return this.fillPoints(e, t, n, D);
	}
	fillPoints(...e) {
		return e.length > 4 && refuseSurplus("fillPoints", e, 4), e.length <= 3 ? this.#a(e[0], e[1], e[2]) : this.#o(e[0], e[1], e[2], e[3]);
	}
	#a(e, t, n) {
		let r = floats(e, "xs"), i = floats(t, "ys");
		C[0].put(r), C[1].put(i), check(v.sameseed_noise_points_len(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, x)), n = k.startGrid(n, Float32Array, 1, readU32(), 1);
		do
			check(v.sameseed_noise_fill_points(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, T.pointer, k.results));
		while (k.next(n));
		return n;
	}
	#o(e, t, n, r) {
		let i = floats(e, "xs"), a = floats(t, "ys"), o = floats(n, "zs");
		C[0].put(i), C[1].put(a), C[2].put(o), check(v.sameseed_noise_points_3d_len(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, x)), r = k.startGrid(r, Float32Array, 1, readU32(), 1);
		do
			check(v.sameseed_noise_fill_points_3d(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, T.pointer, k.results));
		while (k.next(r));
		return r;
	}
	grid(e, t, n, r, i = 1) {
		return arguments.length > 5 && refuseSurplus("grid", arguments, 5), this.fillGrid(e, t, n, r, i, D);
	}
	fillGrid(e, t, n, r, i, a) {
		arguments.length > 6 && refuseSurplus("fillGrid", arguments, 6), check(v.sameseed_noise_grid_len(this.#e.address(), low(signed(e, "x0")), high(e), low(signed(t, "y0")), high(t), arraySize(n, "width"), arraySize(r, "height"), float(i, "step"), x)), a = k.startGrid(a, Float32Array, 1, readU32(), Number(r));
		do {
			let r = plus(t, k.done);
			check(v.sameseed_noise_fill_grid(this.#e.address(), low(e), high(e), low(r), high(r), Number(n), k.count, i, T.pointer, k.results));
		} while (k.next(a));
		return a;
	}
	volume(e, t, n, r, i, a, o = 1) {
		return arguments.length > 7 && refuseSurplus("volume", arguments, 7), this.fillVolume(e, t, n, r, i, a, o, D);
	}
	fillVolume(e, t, n, r, i, a, o, s) {
		arguments.length > 8 && refuseSurplus("fillVolume", arguments, 8), check(v.sameseed_noise_volume_len(this.#e.address(), low(signed(e, "x0")), high(e), low(signed(t, "y0")), high(t), low(signed(n, "z0")), high(n), arraySize(r, "width"), arraySize(i, "height"), arraySize(a, "depth"), float(o, "step"), x)), s = k.startGrid(s, Float32Array, 1, readU32(), Number(a));
		do {
			let a = plus(n, k.done);
			check(v.sameseed_noise_fill_volume(this.#e.address(), low(e), high(e), low(t), high(t), low(a), high(a), Number(r), Number(i), k.count, o, T.pointer, k.results));
		} while (k.next(s));
		return s;
	}
	quantile(e, t = 2) {
		return arguments.length > 2 && refuseSurplus("quantile", arguments, 2), check(v.sameseed_noise_quantile(this.#e.address(), float(e, "share"), arraySize(t, "dimensions"), x)), readF32();
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), G(W(v.sameseed_noise_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Noise", e);
		let t = e.#e;
		return v.sameseed_noise_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
};
// bindings/js/lib/generated/cells.js
const K = [
	"warp",
	"periodX",
	"periodY",
	"periodZ"
], q = [
	!0,
	!0,
	!0,
	!0
], J = /* @__PURE__ */ __name((e) => new R(e, v.sameseed_cells_size, v.sameseed_cells_free), "own"), Y = /* @__PURE__ */ __name((e) => Reflect.construct(Cells, [e]), "wrap");
function createCells(e, t, n = {}) {
	let r = V(e), i = function readCellsOptions(e) {
		let { warp: t = 0, periodX: n = 0, periodY: r = 0, periodZ: i = 0 } = settings(e, K);
		return [
			float(t, "warp"),
			float(n, "periodX"),
			float(r, "periodY"),
			float(i, "periodZ")
		];
	}(n);
	return C[0].put(r.view()), putOptions(C[1], i, q), J(v.sameseed_cells_new(C[0].pointer, float(t, "size"), C[1].pointer, x));
}
var Cells = class extends B {
	#e;
	constructor(e, t, n = {}) {
		arguments.length > 3 && refuseSurplus("Cells", arguments, 3);
		let r = isHandle(e) ? e : createCells(e, t, n);
		super(r), this.#e = r;
	}
	at(...e) {
		return e.length > 3 && refuseSurplus("at", e, 3), e.length <= 2 ? this.#t(e[0], e[1]) : this.#n(e[0], e[1], e[2]);
	}
	#t(e, t) {
		return check(v.sameseed_cells_at(this.#e.address(), float(e, "x"), float(t, "y"), x)), [
			readF32(0),
			readF32(1),
			readF32(2)
		];
	}
	#n(e, t, n) {
		return check(v.sameseed_cells_at_3d(this.#e.address(), float(e, "x"), float(t, "y"), float(n, "z"), x)), [
			readF32(0),
			readF32(1),
			readF32(2)
		];
	}
	points(...e) {
		return e.length > 3 && refuseSurplus("points", e, 3), e.length <= 2 ? this.#r(e[0], e[1]) : this.#i(e[0], e[1], e[2]);
	}
	#r(e, t) {
		return this.fillPoints(e, t, D);
	}
	#i(e, t, n) {
		return this.fillPoints(e, t, n, D);
	}
	fillPoints(...e) {
		return e.length > 4 && refuseSurplus("fillPoints", e, 4), e.length <= 3 ? this.#a(e[0], e[1], e[2]) : this.#o(e[0], e[1], e[2], e[3]);
	}
	#a(e, t, n) {
		let r = floats(e, "xs"), i = floats(t, "ys");
		C[0].put(r), C[1].put(i), check(v.sameseed_cells_points_len(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, x)), n = k.startGrid(n, Float32Array, 3, readU32(), 1);
		do
			check(v.sameseed_cells_fill_points(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, T.pointer, k.results));
		while (k.next(n));
		return n;
	}
	#o(e, t, n, r) {
		let i = floats(e, "xs"), a = floats(t, "ys"), o = floats(n, "zs");
		C[0].put(i), C[1].put(a), C[2].put(o), check(v.sameseed_cells_points_3d_len(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, x)), r = k.startGrid(r, Float32Array, 3, readU32(), 1);
		do
			check(v.sameseed_cells_fill_points_3d(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, T.pointer, k.results));
		while (k.next(r));
		return r;
	}
	grid(e, t, n, r, i = 1) {
		return arguments.length > 5 && refuseSurplus("grid", arguments, 5), this.fillGrid(e, t, n, r, i, D);
	}
	fillGrid(e, t, n, r, i, a) {
		arguments.length > 6 && refuseSurplus("fillGrid", arguments, 6), check(v.sameseed_cells_grid_len(this.#e.address(), low(signed(e, "x0")), high(e), low(signed(t, "y0")), high(t), arraySize(n, "width"), arraySize(r, "height"), float(i, "step"), x)), a = k.startGrid(a, Float32Array, 3, readU32(), Number(r));
		do {
			let r = plus(t, k.done);
			check(v.sameseed_cells_fill_grid(this.#e.address(), low(e), high(e), low(r), high(r), Number(n), k.count, i, T.pointer, k.results));
		} while (k.next(a));
		return a;
	}
	volume(e, t, n, r, i, a, o = 1) {
		return arguments.length > 7 && refuseSurplus("volume", arguments, 7), this.fillVolume(e, t, n, r, i, a, o, D);
	}
	fillVolume(e, t, n, r, i, a, o, s) {
		arguments.length > 8 && refuseSurplus("fillVolume", arguments, 8), check(v.sameseed_cells_volume_len(this.#e.address(), low(signed(e, "x0")), high(e), low(signed(t, "y0")), high(t), low(signed(n, "z0")), high(n), arraySize(r, "width"), arraySize(i, "height"), arraySize(a, "depth"), float(o, "step"), x)), s = k.startGrid(s, Float32Array, 3, readU32(), Number(a));
		do {
			let a = plus(n, k.done);
			check(v.sameseed_cells_fill_volume(this.#e.address(), low(e), high(e), low(t), high(t), low(a), high(a), Number(r), Number(i), k.count, o, T.pointer, k.results));
		} while (k.next(s));
		return s;
	}
	site(...e) {
		return e.length > 3 && refuseSurplus("site", e, 3), e.length <= 2 ? this.#s(e[0], e[1]) : this.#c(e[0], e[1], e[2]);
	}
	#s(e, t) {
		return check(v.sameseed_cells_site(this.#e.address(), float(e, "x"), float(t, "y"), x)), [readF64(0), readF64(1)];
	}
	#c(e, t, n) {
		return check(v.sameseed_cells_site_3d(this.#e.address(), float(e, "x"), float(t, "y"), float(n, "z"), x)), [
			readF64(0),
			readF64(1),
			readF64(2)
		];
	}
	region(e, t) {
		return arguments.length > 2 && refuseSurplus("region", arguments, 2), check(v.sameseed_cells_region(this.#e.address(), float(e, "x"), float(t, "y"), x)), [readI32(0), readI32(1)];
	}
	sites(e, t, n, r) {
		return arguments.length > 4 && refuseSurplus("sites", arguments, 4), check(v.sameseed_cells_sites(this.#e.address(), float(e, "x0"), float(t, "y0"), float(n, "x1"), float(r, "y1"), x)), readList(Float64Array, 5);
	}
	neighbours(e, t) {
		return arguments.length > 2 && refuseSurplus("neighbours", arguments, 2), check(v.sameseed_cells_neighbours(this.#e.address(), signed32(e, "i"), signed32(t, "j"), x)), readList(Int32Array, 2);
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), Y(J(v.sameseed_cells_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Cells", e);
		let t = e.#e;
		return v.sameseed_cells_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
};
// bindings/js/lib/generated/scatter.js
const X = ["periodX", "periodY"], Z = [!0, !0], own = (e) => new R(e, v.sameseed_scatter_size, v.sameseed_scatter_free), wrap = (e) => Reflect.construct(Scatter, [e]);
function createScatter(e, t, n = {}) {
	let r = V(e), i = function readScatterOptions(e) {
		let { periodX: t = 0, periodY: n = 0 } = settings(e, X);
		return [float(t, "periodX"), float(n, "periodY")];
	}(n);
	return C[0].put(r.view()), putOptions(C[1], i, Z), own(v.sameseed_scatter_new_with_options(C[0].pointer, float(t, "radius"), C[1].pointer, x));
}
var Scatter = class extends B {
	#e;
	constructor(e, t, n = {}) {
		arguments.length > 3 && refuseSurplus("Scatter", arguments, 3);
		let r = isHandle(e) ? e : createScatter(e, t, n);
		super(r), this.#e = r;
	}
	within(e, t, n, r) {
		return arguments.length > 4 && refuseSurplus("within", arguments, 4), function inBands(e, t, n, r) {
			let i = [];
			do
				i.push(r(e, e = n(e)));
			while (e < t);
			if (i.length === 1) return i[0];
			let a = new Float64Array(i.reduce((e, t) => e + t.length, 0));
			return i.reduce((e, t) => (a.set(t, e), e + t.length), 0), a;
		}(t, r, (t) => v.sameseed_scatter_band_end(this.#e.address(), float(e, "x0"), float(t, "y0"), float(n, "x1"), float(r, "y1")), (t, r) => (check(v.sameseed_scatter_within(this.#e.address(), float(e, "x0"), float(t, "y0"), float(n, "x1"), float(r, "y1"), x)), readList(Float64Array, 3)));
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), wrap(own(v.sameseed_scatter_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Scatter", e);
		let t = e.#e;
		return v.sameseed_scatter_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
};
export { Cells, Noise, Scatter };
