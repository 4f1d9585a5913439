// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
import e, { bagPart as t, dicePart as n, lootPart as r, multivariateNormalPart as i, pityPart as a, statsPart as o, weightedPart as s } from "./binary.js";
// \0rolldown/runtime.js
var c = Object.defineProperty, __name = (e, t, n, r) => n && (r = l(e, "name")) && typeof r.value != "string" ? e : c(e, "name", {
	value: t,
	configurable: !0
}), l = Object.getOwnPropertyDescriptor, __exportAll = (e, t) => {
	let n = Object.setPrototypeOf({}, null);
	for (var r in e) c(n, r, {
		get: e[r],
		enumerable: !0
	});
	return t & 1 || c(n, Symbol.toStringTag, { value: "Module" }), t & 2 ? n : Object.preventExtensions(n);
};
// bindings/js/lib/arguments.js
const u = 2 ** 27, d = u / 32, typeName = (e) => Object.prototype.toString.call(e).slice(8, -1), { get: ee } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag), arrayType = (e) => ee.call(e), f = /* @__PURE__ */ new Map();
function kindOf(e) {
	let t = arrayType(e), n = f.get(t);
	if (!n) {
		let e = globalThis[`${t}`];
		f.set(t, n = {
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
const p = Number.isSafeInteger;
function integer(e, t, n, r) {
	if (typeof e != "bigint" && !p(e)) throw typeof e == "number" ? RangeError(`${t} must be a safe integer, not ${e}${Number.isInteger(e) ? ", which may have been rounded: use a BigInt" : ""}`) : wrongType(t, "an integer", e);
	if (e >= n && e <= r) return e;
	throw RangeError(`${t} must be from ${n} to ${r}, not ${e}`);
}
const m = -(2n ** 63n), te = 2n ** 63n - 1n, ne = 2n ** 64n - 1n, signed = (e, t) => p(e) ? e : integer(e, t, m, te), unsigned = (e, t) => p(e) && e >= 0 ? e : integer(e, t, 0n, ne), bits64 = (e, t) => p(e) ? e : integer(e, t, m, ne), alikeEach = (e, t, ...n) => n.every(areSafe) ? e() : t();
function areSafe(e) {
	for (let t = 0; t < e.length; t++) if (!p(e[t])) return !1;
	return !0;
}
const isFromCallback = ([e, t, n, ...r]) => p(t) && r.length === 0 && (n === void 0 ? e === void 0 : t < n?.length && Object.is(n[t], e)), h = "As a callback it is given an index, so wrap it in a function";
function refuseSurplus(e, t, n, r) {
	let i = Array.from(t), a = i.slice(n).filter((e) => e !== void 0);
	if (a.length === 0 || n <= 1 && isFromCallback(i)) return;
	isFromCallback(i) ? r = h : n === 1 && i.length === 2 && p(i[1]) ? r = `${r ? `${r}. ` : ""}${h}` : arrayType(a.at(-1)) && (r ??= "Only the fill methods write into an array");
	let o = `at most ${n} argument${n === 1 ? "" : "s"}`;
	throw TypeError(`${e} takes ${o}, not ${i.length}${r ? `. ${r}` : ""}`);
}
const spelled = (e) => typeof e == "string" && /^\s*[+-]?\d+\s*$/.test(e) ? BigInt(e) : e;
function arraySize(e, t, n = 2 ** 31 - 1) {
	let r = unsigned(e, t);
	if (r > n) throw RangeError(`${t} must be at most ${n}, not ${r}`);
	return Number(r);
}
const narrowest = (e) => e <= 2 ** 53 - 1 ? Number(e) : e;
function text(e, t) {
	if (typeof e != "string") throw wrongType(t, "a string", e);
	return e.length > u && arraySize(e.length, `${t}.length`, u), e;
}
function length(e, t, n = 1e400) {
	if (!Array.isArray(e) && !(ArrayBuffer.isView(e) && "length" in e)) throw wrongType(t, "an array or typed array", e);
	let r = e.length;
	return r <= n ? r : arraySize(r, `${t}.length`, n);
}
function floats(e, t, n = u / 8) {
	if (arrayType(e) === "Float64Array" && e.length <= n) return e;
	let r = length(e, t, n), i = new Float64Array(r);
	for (let n = 0; n < r; n++) {
		let r = e[n];
		i[n] = typeof r == "number" ? r : float(r, `${t}[${n}]`);
	}
	return i;
}
function integers(e, t, n, r = u / 8) {
	let i = new BigUint64Array(length(e, t, r)), a = new Uint32Array(i.buffer);
	for (let r = 0; r < i.length; r++) {
		let o = e[r];
		typeof o == "number" && o >>> 0 === o ? a[2 * r] = o : i[r] = BigInt(n(o, `${t}[${r}]`));
	}
	return i;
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
let re, ie;
const encoder = () => re ??= new TextEncoder(), decoder = () => ie ??= new TextDecoder("utf-8", { ignoreBOM: !0 });
let g = /* @__PURE__ */ new Uint8Array();
const { calls: ae, memory: _, addPart: oe } = (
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
		g = encoder().encode(readText(e, t).normalize("NFC"));
	},
	read_normal(e, t) {
		let n = g.subarray(0, t);
		return view(Uint8Array, e, t).set(n), g = n.length > 0 ? g.subarray(t) : /* @__PURE__ */ new Uint8Array(), n.length;
	},
	randomize(e) {
		let t = globalThis.crypto?.getRandomValues(/* @__PURE__ */ new Uint8Array(8));
		return t && view(Uint8Array, e, 8).set(t), !!t;
	},
	exhausted(e) {
		throw noMemoryFor(e);
	}
}), v = ae, coreWith = (e) => (oe(e), v), low = (e) => typeof e == "number" ? e | 0 : Number(BigInt.asIntN(32, e)), high = (e) => typeof e == "number" ? Math.floor(e / 2 ** 32) | 0 : low(e >> 32n), plus = (e, t) => typeof e == "number" && Number.isSafeInteger(e + t) ? e + t : BigInt(e) + BigInt(t), y = viewsOf(_.buffer);
function viewsOf(e) {
	return {
		bytes: new Uint8Array(e),
		data: new DataView(e),
		words: new Int32Array(e)
	};
}
function refresh() {
	return y.words.length === 0 && Object.assign(y, viewsOf(_.buffer)), y.data;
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
const x = v.sameseed_js_result(), putLow = (e) => refresh().setInt32(x, e, !0), readBool = () => refresh().getUint8(x) !== 0, readU32 = (e = 0) => refresh().getUint32(x + 4 * e, !0), readF32 = (e = 0) => refresh().getFloat32(x + 4 * e, !0), readF64 = (e = 0) => refresh().getFloat64(x + 8 * e, !0), readI64 = () => BigInt(readU32(1) | 0) * 4294967296n + BigInt(readU32()), readU64 = () => BigInt.asUintN(64, readI64()), readInteger = () => (readU32(1) | 0) * 2 ** 32 + readU32();
function readList(e, t) {
	try {
		return view(e, readU32(0), readU32(1) * t).slice();
	} finally {
		v.sameseed_list_free(x);
	}
}
function copyIntegers(e, t, n, r) {
	refresh();
	let { words: i } = y;
	for (let a = 0, o = n >>> 2; a < r; a++, o += 2) e[t + a] = i[o + 1] * 2 ** 32 + (i[o] >>> 0);
	return e;
}
function readIntegers() {
	try {
		return copyIntegers(new Float64Array(readU32(1)), 0, readU32(0), readU32(1));
	} finally {
		v.sameseed_list_free(x);
	}
}
function readIndices() {
	try {
		let [e, t] = [readU32(0) >>> 2, Array(readU32(1))], { words: n } = y;
		for (let r = 0; r < t.length; r++) t[r] = n[e + 2 * r] >>> 0;
		return t;
	} finally {
		v.sameseed_list_free(x);
	}
}
// bindings/js/lib/engines.js
function engines() {
	return refuseSurplus("engines", arguments, 0), Array.from({ length: v.sameseed_engine_count() }, (e, t) => {
		check(v.sameseed_describe_engine(t, x));
		let [n, r, i, a, o] = [
			0,
			2,
			4,
			6,
			8
		].map((e) => readText(readU32(e), readU32(e + 1)));
		return {
			name: n,
			parameters: r,
			example: i,
			range: a,
			period: o,
			recommended: !!(readU32(10) & 255)
		};
	});
}
// bindings/js/lib/scratch.js
const S = 2 ** 15, roomFor = (e) => 3 * e.length;
function writeText(e, t, n) {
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
}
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
		let n = text(e, t), r = this.resize(roomFor(n) + 1), i = writeText(r, n, t);
		return y.bytes[r + i] = 0, i;
	}
	putTextOrBytes(e, t, n = "a string or Uint8Array") {
		if (typeof e == "string") return this.putText(e, t);
		if (arrayType(e) !== "Uint8Array") throw wrongType(t, n, e);
		return length(e, t, u), this.put(e);
	}
};
const C = Array.from({ length: 6 }, () => new Area()), [w] = C, T = new Area();
function sized(e, t) {
	let n = t(T.resize(0), S / e, x);
	return n === 4 && (n = t(T.resize(readU32() * e), readU32(), x)), check(n), readU32();
}
function sizedBytes(e) {
	let t = sized(1, e);
	return view(Uint8Array, T.pointer, t).slice();
}
function sizedText(e) {
	let t = sized(1, e);
	return readText(T.pointer, t - 1);
}
// bindings/js/lib/chunks.js
const se = 2 ** 22, E = Symbol(), ce = /* @__PURE__ */ new Map([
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
		this.#o(t, n, 1, length(e, "out", u / n), u);
	}
	startIntegers(e, t, n, r = 0, i = 1) {
		let a = arrayType(e) ?? "", o = ce.get(a);
		if (!o) throw wrongType("out", "an integer typed array or a Float64Array", e);
		let s = o[1] > 2 ** 53;
		if (t < o[0] || (s ? n >= o[1] : n > o[1])) throw RangeError(`out must hold ${t} to ${n}, and ${a} cannot`);
		let c = s ? kindOf(e).Type : null;
		this.#o(c, 8, i, resultsIn(e, i), Math.max(S, 8 * r));
	}
	startGrid(e, t, n, r, i, a = 1) {
		e === E && (e = new t(r * n));
		let o = itemBytesOf(e, t);
		if (e.length !== r * n) throw RangeError(`out must hold ${r * n} numbers, not ${e.length}`);
		return this.#n = i && r / i, this.#o(t, o, this.#n * n, i, se), this.#r = a, e;
	}
	get places() {
		return this.count * this.#t;
	}
	get results() {
		return this.count * this.#n;
	}
	next(e) {
		let t = this.done * this.#t, n = this.places;
		return this.#i ? this.#r > 1 && this.count < this.#e ? this.#a(e, t, n) : n > 0 && e.set(T.view(this.#i, n), t) : copyIntegers(e, t, T.pointer, n), this.done += this.count, this.count = Math.min(this.count, this.#e - this.done), this.count > 0;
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
const D = new Chunks(), le = x + 16, 
// bindings/js/lib/handle.js
O = 2 ** 21, ue = 2 ** 29;
let k = /* @__PURE__ */ new Int32Array(), A = 0, j = [], M = 0, N = 0, P = O;
var F = class Handle {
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
		let n = M > ue, r = N;
		j.push(this), this.pointer = e, this.#r = null, M += this.#e, N += t * (this.#e + 256), this.#n = N + O + this.#e, (n || r >= P) && (P = r + O, Handle.#s(n ? 1e400 : r, 2));
	}
	static #s(e, t) {
		for (let n = 0; n < j.length - t; n++) {
			let t = j[n];
			t.pointer && t.#n <= e && t.#c();
		}
		j = j.filter((e) => e.pointer);
	}
	#c() {
		let e = this.#e / 4;
		A + e > k.length && (k = new Int32Array(Math.max(e, 512)), A = 0), refresh(), copyWords(y.words, this.pointer >>> 2, k, A, e), this.#t(this.pointer, this.#e), this.#r = k, this.#i = A, A += e, e > 512 && (k = /* @__PURE__ */ new Int32Array()), this.pointer = 0, M -= this.#e;
	}
};
function copyWords(e, t, n, r, i) {
	if (i > 128) n.set(e.subarray(t, t + i), r);
	else for (let a = 0; a < i; a++) n[r + a] = e[t + a];
}
const isHandle = (e) => e instanceof F, itemsAt = (e, t) => t.map((t) => e[t]), I = u / 4, 
// bindings/js/lib/object.js
de = Symbol("a sameseed object: send its token(), or what it was made from");
var Snapshot = class {
	constructor(e) {
		this.state = e, this.uncloneable = de;
	}
	toJSON() {
		if (typeof this.state == "string") return this.state;
		throw TypeError("this sameseed object has no saved form: save what it was made from");
	}
}, L = class CoreObject {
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
}, 
// bindings/js/lib/generated/draws.js
Draws = class extends L {
	#e;
	constructor(e) {
		super(e), this.#e = e;
	}
	get engine() {
		return sizedText((...e) => v.sameseed_engine(this.#e.address(), ...e));
	}
	fingerprint() {
		return arguments.length > 0 && refuseSurplus("fingerprint", arguments, 0), check(v.sameseed_fingerprint(this.#e.address(), x)), readU32();
	}
	discard(e) {
		arguments.length > 1 && refuseSurplus("discard", arguments, 1), check(v.sameseed_discard(this.#e.address(), low(unsigned(e, "n")), high(e)));
	}
	jump() {
		arguments.length > 0 && refuseSurplus("jump", arguments, 0), check(v.sameseed_jump(this.#e.address()));
	}
	longJump() {
		arguments.length > 0 && refuseSurplus("longJump", arguments, 0), check(v.sameseed_long_jump(this.#e.address()));
	}
	rawFraction() {
		return arguments.length > 0 && refuseSurplus("rawFraction", arguments, 0), v.sameseed_raw_fraction(this.#e.address());
	}
	fillRawFraction(e) {
		arguments.length > 1 && refuseSurplus("fillRawFraction", arguments, 1), D.start(e, Float64Array, 1);
		do
			check(v.sameseed_fill_raw_fraction(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	u32() {
		return arguments.length > 0 && refuseSurplus("u32", arguments, 0), v.sameseed_u32(this.#e.address()) >>> 0;
	}
	fillU32(e) {
		arguments.length > 1 && refuseSurplus("fillU32", arguments, 1), D.start(e, Uint32Array, 1);
		do
			check(v.sameseed_fill_u32(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	u64() {
		return arguments.length > 0 && refuseSurplus("u64", arguments, 0), putLow(v.sameseed_u64(this.#e.address())), readU64();
	}
	fillU64(e) {
		arguments.length > 1 && refuseSurplus("fillU64", arguments, 1), D.start(e, BigUint64Array, 1);
		do
			check(v.sameseed_fill_u64(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	f32() {
		return arguments.length > 0 && refuseSurplus("f32", arguments, 0), v.sameseed_f32(this.#e.address());
	}
	fillF32(e) {
		arguments.length > 1 && refuseSurplus("fillF32", arguments, 1), D.start(e, Float32Array, 1);
		do
			check(v.sameseed_fill_f32(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	f64() {
		return arguments.length > 0 && refuseSurplus("f64", arguments, 0), v.sameseed_f64(this.#e.address());
	}
	fillF64(e) {
		arguments.length > 1 && refuseSurplus("fillF64", arguments, 1), D.start(e, Float64Array, 1);
		do
			check(v.sameseed_fill_f64(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	bernoulli(e) {
		return arguments.length > 1 && refuseSurplus("bernoulli", arguments, 1), check(v.sameseed_bernoulli(this.#e.address(), float(e, "p"), x)), readBool();
	}
	fillBernoulli(e, t) {
		arguments.length > 2 && refuseSurplus("fillBernoulli", arguments, 2), D.start(t, Uint8Array, 1);
		do
			check(v.sameseed_fill_bernoulli(this.#e.address(), float(e, "p"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	beta(e, t) {
		return arguments.length > 2 && refuseSurplus("beta", arguments, 2), check(v.sameseed_beta(this.#e.address(), float(e, "a"), float(t, "b"), x)), readF64();
	}
	fillBeta(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillBeta", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_beta(this.#e.address(), float(e, "a"), float(t, "b"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	binomial(e, t) {
		return arguments.length > 2 && refuseSurplus("binomial", arguments, 2), check(v.sameseed_binomial(this.#e.address(), low(unsigned(e, "n")), high(e), float(t, "p"), x)), readInteger();
	}
	fillBinomial(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillBinomial", arguments, 3), D.startIntegers(n, 0, 2 ** 53);
		do
			check(v.sameseed_fill_binomial(this.#e.address(), low(unsigned(e, "n")), high(e), float(t, "p"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	boxMuller(e = 0, t = 1) {
		return arguments.length > 2 && refuseSurplus("boxMuller", arguments, 2), check(v.sameseed_box_muller(this.#e.address(), float(e, "mean"), float(t, "sd"), x)), [readF64(0), readF64(1)];
	}
	fillBoxMuller(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillBoxMuller", arguments, 3), D.start(n, Float64Array, 2);
		do
			check(v.sameseed_fill_box_muller(this.#e.address(), float(e, "mean"), float(t, "sd"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	chiSquare(e) {
		return arguments.length > 1 && refuseSurplus("chiSquare", arguments, 1), check(v.sameseed_chi_square(this.#e.address(), float(e, "df"), x)), readF64();
	}
	fillChiSquare(e, t) {
		arguments.length > 2 && refuseSurplus("fillChiSquare", arguments, 2), D.start(t, Float64Array, 1);
		do
			check(v.sameseed_fill_chi_square(this.#e.address(), float(e, "df"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	exponential(e = 1) {
		return arguments.length > 1 && refuseSurplus("exponential", arguments, 1), check(v.sameseed_exponential(this.#e.address(), float(e, "rate"), x)), readF64();
	}
	fillExponential(e, t) {
		arguments.length > 2 && refuseSurplus("fillExponential", arguments, 2), D.start(t, Float64Array, 1);
		do
			check(v.sameseed_fill_exponential(this.#e.address(), float(e, "rate"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	gamma(e, t = 1) {
		return arguments.length > 2 && refuseSurplus("gamma", arguments, 2), check(v.sameseed_gamma(this.#e.address(), float(e, "shape"), float(t, "scale"), x)), readF64();
	}
	fillGamma(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillGamma", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_gamma(this.#e.address(), float(e, "shape"), float(t, "scale"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	geometric(e) {
		return arguments.length > 1 && refuseSurplus("geometric", arguments, 1), check(v.sameseed_geometric(this.#e.address(), float(e, "p"), x)), readInteger();
	}
	fillGeometric(e, t) {
		arguments.length > 2 && refuseSurplus("fillGeometric", arguments, 2), D.startIntegers(t, 0, 2 ** 53);
		do
			check(v.sameseed_fill_geometric(this.#e.address(), float(e, "p"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	hypergeometric(e, t, n) {
		return arguments.length > 3 && refuseSurplus("hypergeometric", arguments, 3), check(v.sameseed_hypergeometric(this.#e.address(), low(unsigned(e, "successes")), high(e), low(unsigned(t, "failures")), high(t), low(unsigned(n, "draws")), high(n), x)), readInteger();
	}
	fillHypergeometric(e, t, n, r) {
		arguments.length > 4 && refuseSurplus("fillHypergeometric", arguments, 4), D.startIntegers(r, 0, 2 ** 53);
		do
			check(v.sameseed_fill_hypergeometric(this.#e.address(), low(unsigned(e, "successes")), high(e), low(unsigned(t, "failures")), high(t), low(unsigned(n, "draws")), high(n), T.pointer, D.count));
		while (D.next(r));
		return r;
	}
	inCone(e, t, n, r) {
		return arguments.length > 4 && refuseSurplus("inCone", arguments, 4), check(v.sameseed_in_cone(this.#e.address(), float(e, "x"), float(t, "y"), float(n, "z"), float(r, "half_angle"), x)), [
			readF64(0),
			readF64(1),
			readF64(2)
		];
	}
	fillInCone(e, t, n, r, i) {
		arguments.length > 5 && refuseSurplus("fillInCone", arguments, 5), D.start(i, Float64Array, 3);
		do
			check(v.sameseed_fill_in_cone(this.#e.address(), float(e, "x"), float(t, "y"), float(n, "z"), float(r, "half_angle"), T.pointer, D.count));
		while (D.next(i));
		return i;
	}
	inDisc() {
		return arguments.length > 0 && refuseSurplus("inDisc", arguments, 0), check(v.sameseed_in_disc(this.#e.address(), x)), [readF64(0), readF64(1)];
	}
	fillInDisc(e) {
		arguments.length > 1 && refuseSurplus("fillInDisc", arguments, 1), D.start(e, Float64Array, 2);
		do
			check(v.sameseed_fill_in_disc(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	inSphere() {
		return arguments.length > 0 && refuseSurplus("inSphere", arguments, 0), check(v.sameseed_in_sphere(this.#e.address(), x)), [
			readF64(0),
			readF64(1),
			readF64(2)
		];
	}
	fillInSphere(e) {
		arguments.length > 1 && refuseSurplus("fillInSphere", arguments, 1), D.start(e, Float64Array, 3);
		do
			check(v.sameseed_fill_in_sphere(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	inTriangle(e, t, n, r, i, a) {
		return arguments.length > 6 && refuseSurplus("inTriangle", arguments, 6), check(v.sameseed_in_triangle(this.#e.address(), float(e, "ax"), float(t, "ay"), float(n, "bx"), float(r, "by"), float(i, "cx"), float(a, "cy"), x)), [readF64(0), readF64(1)];
	}
	fillInTriangle(e, t, n, r, i, a, o) {
		arguments.length > 7 && refuseSurplus("fillInTriangle", arguments, 7), D.start(o, Float64Array, 2);
		do
			check(v.sameseed_fill_in_triangle(this.#e.address(), float(e, "ax"), float(t, "ay"), float(n, "bx"), float(r, "by"), float(i, "cx"), float(a, "cy"), T.pointer, D.count));
		while (D.next(o));
		return o;
	}
	lognormal(e = 0, t = 1) {
		return arguments.length > 2 && refuseSurplus("lognormal", arguments, 2), check(v.sameseed_lognormal(this.#e.address(), float(e, "mu"), float(t, "sigma"), x)), readF64();
	}
	fillLognormal(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillLognormal", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_lognormal(this.#e.address(), float(e, "mu"), float(t, "sigma"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	negativeBinomial(e, t) {
		return arguments.length > 2 && refuseSurplus("negativeBinomial", arguments, 2), check(v.sameseed_negative_binomial(this.#e.address(), float(e, "successes"), float(t, "p"), x)), readInteger();
	}
	fillNegativeBinomial(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillNegativeBinomial", arguments, 3), D.startIntegers(n, 0, 2 ** 53);
		do
			check(v.sameseed_fill_negative_binomial(this.#e.address(), float(e, "successes"), float(t, "p"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	normal(e = 0, t = 1) {
		return arguments.length > 2 && refuseSurplus("normal", arguments, 2), check(v.sameseed_normal(this.#e.address(), float(e, "mean"), float(t, "sd"), x)), readF64();
	}
	fillNormal(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillNormal", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_normal(this.#e.address(), float(e, "mean"), float(t, "sd"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	onCircle() {
		return arguments.length > 0 && refuseSurplus("onCircle", arguments, 0), check(v.sameseed_on_circle(this.#e.address(), x)), [readF64(0), readF64(1)];
	}
	fillOnCircle(e) {
		arguments.length > 1 && refuseSurplus("fillOnCircle", arguments, 1), D.start(e, Float64Array, 2);
		do
			check(v.sameseed_fill_on_circle(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	onSphere() {
		return arguments.length > 0 && refuseSurplus("onSphere", arguments, 0), check(v.sameseed_on_sphere(this.#e.address(), x)), [
			readF64(0),
			readF64(1),
			readF64(2)
		];
	}
	fillOnSphere(e) {
		arguments.length > 1 && refuseSurplus("fillOnSphere", arguments, 1), D.start(e, Float64Array, 3);
		do
			check(v.sameseed_fill_on_sphere(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	pareto(e, t = 1) {
		return arguments.length > 2 && refuseSurplus("pareto", arguments, 2), check(v.sameseed_pareto(this.#e.address(), float(e, "shape"), float(t, "scale"), x)), readF64();
	}
	fillPareto(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillPareto", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_pareto(this.#e.address(), float(e, "shape"), float(t, "scale"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	poisson(e) {
		return arguments.length > 1 && refuseSurplus("poisson", arguments, 1), check(v.sameseed_poisson(this.#e.address(), float(e, "mean"), x)), readInteger();
	}
	fillPoisson(e, t) {
		arguments.length > 2 && refuseSurplus("fillPoisson", arguments, 2), D.startIntegers(t, 0, 2 ** 53);
		do
			check(v.sameseed_fill_poisson(this.#e.address(), float(e, "mean"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	rotation() {
		return arguments.length > 0 && refuseSurplus("rotation", arguments, 0), check(v.sameseed_rotation(this.#e.address(), x)), [
			readF64(0),
			readF64(1),
			readF64(2),
			readF64(3)
		];
	}
	fillRotation(e) {
		arguments.length > 1 && refuseSurplus("fillRotation", arguments, 1), D.start(e, Float64Array, 4);
		do
			check(v.sameseed_fill_rotation(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	studentT(e) {
		return arguments.length > 1 && refuseSurplus("studentT", arguments, 1), check(v.sameseed_student_t(this.#e.address(), float(e, "df"), x)), readF64();
	}
	fillStudentT(e, t) {
		arguments.length > 2 && refuseSurplus("fillStudentT", arguments, 2), D.start(t, Float64Array, 1);
		do
			check(v.sameseed_fill_student_t(this.#e.address(), float(e, "df"), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	triangular(e, t, n) {
		return arguments.length > 3 && refuseSurplus("triangular", arguments, 3), check(v.sameseed_triangular(this.#e.address(), float(e, "lo"), float(t, "mode"), float(n, "hi"), x)), readF64();
	}
	fillTriangular(e, t, n, r) {
		arguments.length > 4 && refuseSurplus("fillTriangular", arguments, 4), D.start(r, Float64Array, 1);
		do
			check(v.sameseed_fill_triangular(this.#e.address(), float(e, "lo"), float(t, "mode"), float(n, "hi"), T.pointer, D.count));
		while (D.next(r));
		return r;
	}
	truncatedNormal(e, t, n, r) {
		return arguments.length > 4 && refuseSurplus("truncatedNormal", arguments, 4), check(v.sameseed_truncated_normal(this.#e.address(), float(e, "mean"), float(t, "sd"), float(n, "lo"), float(r, "hi"), x)), readF64();
	}
	fillTruncatedNormal(e, t, n, r, i) {
		arguments.length > 5 && refuseSurplus("fillTruncatedNormal", arguments, 5), D.start(i, Float64Array, 1);
		do
			check(v.sameseed_fill_truncated_normal(this.#e.address(), float(e, "mean"), float(t, "sd"), float(n, "lo"), float(r, "hi"), T.pointer, D.count));
		while (D.next(i));
		return i;
	}
	uniform(e, t) {
		return arguments.length > 2 && refuseSurplus("uniform", arguments, 2), check(v.sameseed_uniform(this.#e.address(), float(e, "lo"), float(t, "hi"), x)), readF64();
	}
	fillUniform(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillUniform", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_uniform(this.#e.address(), float(e, "lo"), float(t, "hi"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	uniformF32(e, t) {
		return arguments.length > 2 && refuseSurplus("uniformF32", arguments, 2), check(v.sameseed_uniform_f32(this.#e.address(), float(e, "lo"), float(t, "hi"), x)), readF32();
	}
	fillUniformF32(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillUniformF32", arguments, 3), D.start(n, Float32Array, 1);
		do
			check(v.sameseed_fill_uniform_f32(this.#e.address(), float(e, "lo"), float(t, "hi"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	vonMises(e, t) {
		return arguments.length > 2 && refuseSurplus("vonMises", arguments, 2), check(v.sameseed_von_mises(this.#e.address(), float(e, "mean"), float(t, "kappa"), x)), readF64();
	}
	fillVonMises(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillVonMises", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_von_mises(this.#e.address(), float(e, "mean"), float(t, "kappa"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	weibull(e, t = 1) {
		return arguments.length > 2 && refuseSurplus("weibull", arguments, 2), check(v.sameseed_weibull(this.#e.address(), float(e, "shape"), float(t, "scale"), x)), readF64();
	}
	fillWeibull(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillWeibull", arguments, 3), D.start(n, Float64Array, 1);
		do
			check(v.sameseed_fill_weibull(this.#e.address(), float(e, "shape"), float(t, "scale"), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	multinomial(e, t) {
		arguments.length > 2 && refuseSurplus("multinomial", arguments, 2);
		let n = floats(t, "weights");
		return C[0].put(n), check(v.sameseed_multinomial(this.#e.address(), low(unsigned(e, "n")), high(e), C[0].pointer, n.length, x)), readIntegers();
	}
	fillMultinomial(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillMultinomial", arguments, 3);
		let r = floats(t, "weights");
		C[0].put(r), D.startIntegers(n, 0, 2 ** 53, 0, r.length || 1);
		do
			check(v.sameseed_fill_multinomial(this.#e.address(), low(unsigned(e, "n")), high(e), C[0].pointer, r.length, T.pointer, D.places));
		while (D.next(n));
		return n;
	}
	dirichlet(e) {
		arguments.length > 1 && refuseSurplus("dirichlet", arguments, 1);
		let t = floats(e, "alphas");
		return C[0].put(t), check(v.sameseed_dirichlet(this.#e.address(), C[0].pointer, t.length, x)), readList(Float64Array, 1);
	}
	fillDirichlet(e, t) {
		arguments.length > 2 && refuseSurplus("fillDirichlet", arguments, 2);
		let n = floats(e, "alphas");
		C[0].put(n), D.start(t, Float64Array, n.length || 1);
		do
			check(v.sameseed_fill_dirichlet(this.#e.address(), C[0].pointer, n.length, T.pointer, D.places));
		while (D.next(t));
		return t;
	}
	weighted(e) {
		arguments.length > 1 && refuseSurplus("weighted", arguments, 1);
		let t = floats(e, "weights");
		return C[0].put(t), check(v.sameseed_weighted(this.#e.address(), C[0].pointer, t.length, x)), readInteger();
	}
	fillWeighted(e, t) {
		arguments.length > 2 && refuseSurplus("fillWeighted", arguments, 2);
		let n = floats(e, "weights");
		C[0].put(n), D.startIntegers(t, 0, n.length - 1, n.length);
		do
			check(v.sameseed_fill_weighted(this.#e.address(), C[0].pointer, n.length, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	roll(e) {
		arguments.length > 1 && refuseSurplus("roll", arguments, 1);
		let t = C[0].putText(e, "dice");
		return check(v.sameseed_roll(this.#e.address(), C[0].pointer, t, x)), readInteger();
	}
	fillRoll(e, t) {
		arguments.length > 2 && refuseSurplus("fillRoll", arguments, 2);
		let n = C[0].putText(e, "dice");
		D.startIntegers(t, -(2 ** 53), 2 ** 53);
		do
			check(v.sameseed_fill_roll(this.#e.address(), C[0].pointer, n, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	poissonProcess(e, t) {
		return arguments.length > 2 && refuseSurplus("poissonProcess", arguments, 2), check(v.sameseed_poisson_process_list(this.#e.address(), float(e, "rate"), float(t, "duration"), x)), readList(Float64Array, 1);
	}
	at(e, t, n = 0) {
		return arguments.length > 3 && refuseSurplus("at", arguments, 3), v.sameseed_at(this.#e.address(), low(signed(e, "x")), high(e), low(signed(t, "y")), high(t), low(signed(n, "z")), high(n));
	}
	grid(e, t, n, r, i = 0) {
		return arguments.length > 5 && refuseSurplus("grid", arguments, 5), this.fillGrid(e, t, n, r, i, E);
	}
	fillGrid(e, t, n, r, i, a) {
		arguments.length > 6 && refuseSurplus("fillGrid", arguments, 6), check(v.sameseed_grid_len(this.#e.address(), low(signed(e, "x0")), high(e), low(signed(t, "y0")), high(t), arraySize(n, "width"), arraySize(r, "height"), low(signed(i, "z")), high(i), x)), a = D.startGrid(a, Float64Array, 1, readU32(), Number(r));
		do {
			let r = plus(t, D.done);
			check(v.sameseed_fill_grid(this.#e.address(), low(e), high(e), low(r), high(r), Number(n), D.count, low(i), high(i), T.pointer, D.results));
		} while (D.next(a));
		return a;
	}
	betweenEach(e, t) {
		arguments.length > 2 && refuseSurplus("betweenEach", arguments, 2);
		let n = integers(e, "lo", signed), r = integers(t, "hi", signed);
		return C[0].put(n), C[1].put(r), check(v.sameseed_between_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), alikeEach(readIntegers, () => readList(BigInt64Array, 1), e, t);
	}
	bernoulliEach(e) {
		arguments.length > 1 && refuseSurplus("bernoulliEach", arguments, 1);
		let t = floats(e, "p");
		return C[0].put(t), check(v.sameseed_bernoulli_each(this.#e.address(), C[0].pointer, t.length, x)), readList(Uint8Array, 1);
	}
	betaEach(e, t) {
		arguments.length > 2 && refuseSurplus("betaEach", arguments, 2);
		let n = floats(e, "a"), r = floats(t, "b");
		return C[0].put(n), C[1].put(r), check(v.sameseed_beta_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	binomialEach(e, t) {
		arguments.length > 2 && refuseSurplus("binomialEach", arguments, 2);
		let n = integers(e, "n", unsigned), r = floats(t, "p");
		return C[0].put(n), C[1].put(r), check(v.sameseed_binomial_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readIntegers();
	}
	boxMullerEach(e, t) {
		arguments.length > 2 && refuseSurplus("boxMullerEach", arguments, 2);
		let n = floats(e, "mean"), r = floats(t, "sd");
		return C[0].put(n), C[1].put(r), check(v.sameseed_box_muller_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 2);
	}
	chiSquareEach(e) {
		arguments.length > 1 && refuseSurplus("chiSquareEach", arguments, 1);
		let t = floats(e, "df");
		return C[0].put(t), check(v.sameseed_chi_square_each(this.#e.address(), C[0].pointer, t.length, x)), readList(Float64Array, 1);
	}
	exponentialEach(e) {
		arguments.length > 1 && refuseSurplus("exponentialEach", arguments, 1);
		let t = floats(e, "rate");
		return C[0].put(t), check(v.sameseed_exponential_each(this.#e.address(), C[0].pointer, t.length, x)), readList(Float64Array, 1);
	}
	gammaEach(e, t) {
		arguments.length > 2 && refuseSurplus("gammaEach", arguments, 2);
		let n = floats(e, "shape"), r = floats(t, "scale");
		return C[0].put(n), C[1].put(r), check(v.sameseed_gamma_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	geometricEach(e) {
		arguments.length > 1 && refuseSurplus("geometricEach", arguments, 1);
		let t = floats(e, "p");
		return C[0].put(t), check(v.sameseed_geometric_each(this.#e.address(), C[0].pointer, t.length, x)), readIntegers();
	}
	hypergeometricEach(e, t, n) {
		arguments.length > 3 && refuseSurplus("hypergeometricEach", arguments, 3);
		let r = integers(e, "successes", unsigned), i = integers(t, "failures", unsigned), a = integers(n, "draws", unsigned);
		return C[0].put(r), C[1].put(i), C[2].put(a), check(v.sameseed_hypergeometric_each(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, C[2].pointer, a.length, x)), readIntegers();
	}
	inConeEach(e, t, n, r) {
		arguments.length > 4 && refuseSurplus("inConeEach", arguments, 4);
		let i = floats(e, "x"), a = floats(t, "y"), o = floats(n, "z"), s = floats(r, "half_angle");
		return C[0].put(i), C[1].put(a), C[2].put(o), C[3].put(s), check(v.sameseed_in_cone_each(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, C[3].pointer, s.length, x)), readList(Float64Array, 3);
	}
	inTriangleEach(e, t, n, r, i, a) {
		arguments.length > 6 && refuseSurplus("inTriangleEach", arguments, 6);
		let o = floats(e, "ax"), s = floats(t, "ay"), c = floats(n, "bx"), l = floats(r, "by"), u = floats(i, "cx"), d = floats(a, "cy");
		return C[0].put(o), C[1].put(s), C[2].put(c), C[3].put(l), C[4].put(u), C[5].put(d), check(v.sameseed_in_triangle_each(this.#e.address(), C[0].pointer, o.length, C[1].pointer, s.length, C[2].pointer, c.length, C[3].pointer, l.length, C[4].pointer, u.length, C[5].pointer, d.length, x)), readList(Float64Array, 2);
	}
	lognormalEach(e, t) {
		arguments.length > 2 && refuseSurplus("lognormalEach", arguments, 2);
		let n = floats(e, "mu"), r = floats(t, "sigma");
		return C[0].put(n), C[1].put(r), check(v.sameseed_lognormal_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	negativeBinomialEach(e, t) {
		arguments.length > 2 && refuseSurplus("negativeBinomialEach", arguments, 2);
		let n = floats(e, "successes"), r = floats(t, "p");
		return C[0].put(n), C[1].put(r), check(v.sameseed_negative_binomial_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readIntegers();
	}
	normalEach(e, t) {
		arguments.length > 2 && refuseSurplus("normalEach", arguments, 2);
		let n = floats(e, "mean"), r = floats(t, "sd");
		return C[0].put(n), C[1].put(r), check(v.sameseed_normal_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	paretoEach(e, t) {
		arguments.length > 2 && refuseSurplus("paretoEach", arguments, 2);
		let n = floats(e, "shape"), r = floats(t, "scale");
		return C[0].put(n), C[1].put(r), check(v.sameseed_pareto_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	poissonEach(e) {
		arguments.length > 1 && refuseSurplus("poissonEach", arguments, 1);
		let t = floats(e, "mean");
		return C[0].put(t), check(v.sameseed_poisson_each(this.#e.address(), C[0].pointer, t.length, x)), readIntegers();
	}
	studentTEach(e) {
		arguments.length > 1 && refuseSurplus("studentTEach", arguments, 1);
		let t = floats(e, "df");
		return C[0].put(t), check(v.sameseed_student_t_each(this.#e.address(), C[0].pointer, t.length, x)), readList(Float64Array, 1);
	}
	triangularEach(e, t, n) {
		arguments.length > 3 && refuseSurplus("triangularEach", arguments, 3);
		let r = floats(e, "lo"), i = floats(t, "mode"), a = floats(n, "hi");
		return C[0].put(r), C[1].put(i), C[2].put(a), check(v.sameseed_triangular_each(this.#e.address(), C[0].pointer, r.length, C[1].pointer, i.length, C[2].pointer, a.length, x)), readList(Float64Array, 1);
	}
	truncatedNormalEach(e, t, n, r) {
		arguments.length > 4 && refuseSurplus("truncatedNormalEach", arguments, 4);
		let i = floats(e, "mean"), a = floats(t, "sd"), o = floats(n, "lo"), s = floats(r, "hi");
		return C[0].put(i), C[1].put(a), C[2].put(o), C[3].put(s), check(v.sameseed_truncated_normal_each(this.#e.address(), C[0].pointer, i.length, C[1].pointer, a.length, C[2].pointer, o.length, C[3].pointer, s.length, x)), readList(Float64Array, 1);
	}
	uniformEach(e, t) {
		arguments.length > 2 && refuseSurplus("uniformEach", arguments, 2);
		let n = floats(e, "lo"), r = floats(t, "hi");
		return C[0].put(n), C[1].put(r), check(v.sameseed_uniform_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	uniformF32Each(e, t) {
		arguments.length > 2 && refuseSurplus("uniformF32Each", arguments, 2);
		let n = floats(e, "lo"), r = floats(t, "hi");
		return C[0].put(n), C[1].put(r), check(v.sameseed_uniform_f32_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float32Array, 1);
	}
	vonMisesEach(e, t) {
		arguments.length > 2 && refuseSurplus("vonMisesEach", arguments, 2);
		let n = floats(e, "mean"), r = floats(t, "kappa");
		return C[0].put(n), C[1].put(r), check(v.sameseed_von_mises_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	weibullEach(e, t) {
		arguments.length > 2 && refuseSurplus("weibullEach", arguments, 2);
		let n = floats(e, "shape"), r = floats(t, "scale");
		return C[0].put(n), C[1].put(r), check(v.sameseed_weibull_each(this.#e.address(), C[0].pointer, n.length, C[1].pointer, r.length, x)), readList(Float64Array, 1);
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => v.sameseed_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => v.sameseed_token(this.#e.address(), ...e));
	}
};
// bindings/js/lib/integers.js
const bound = (e, t) => bits64(spelled(e), t), fitsSigned = (e) => typeof e == "number" || e <= te;
function areUnsigned(e, t) {
	if (fitsSigned(e) && fitsSigned(t)) return !1;
	if (e >= 0 && t >= 0) return !0;
	throw RangeError(`lo and hi must both fit int64, or both uint64, not ${e} and ${t}`);
}
function coreBelow(e, t) {
	return check(t < 0 ? v.sameseed_below_i64(e, low(t), high(t), x) : v.sameseed_below(e, low(t), high(t), x)), typeof t == "number" ? readInteger() : readU64();
}
function coreBetween(e, t, n) {
	return areUnsigned(t, n) ? (check(v.sameseed_between_u64(e, low(t), high(t), low(n), high(n), x)), readU64()) : (check(v.sameseed_between(e, low(t), high(t), low(n), high(n), x)), typeof t == "number" && typeof n == "number" ? readInteger() : readI64());
}
const scaled = (e, t) => t >= 1 && t <= 2097152 && Math.imul(e, t) >>> 0 >= t ? (e >>> 0) * t / 4294967296 | 0 : -1;
function readyBelow(e, t) {
	let n = e >>> 2, { words: r } = y, i = r[n];
	if (!(i < 64)) return -1;
	let a = scaled(r[n + i + 2 | 0], t);
	return a >= 0 && (r[n] = i + 1), a;
}
let R = null;
function drawOffsets(e, t, n) {
	refresh();
	let { words: r } = y, i = e >>> 2, a = r[i], o = Math.min(64 - a, t - 1), s = 0;
	for (; s < o; s++) {
		let e = scaled(r[i + a + 2 + s | 0], t - s);
		if (e < 0) break;
		n[s] = e;
	}
	return s > 0 ? r[i] = a + s : n[s++] = Number(coreBelow(e, t)), s;
}
// bindings/js/lib/rng.js
const z = "For a range, use `between` or `uniform`";
let handleOf;
const B = /* @__PURE__ */ __name((e) => new F(e, v.sameseed_size, v.sameseed_free), "own"), V = /* @__PURE__ */ __name((e) => new Rng(e), "wrap");
function putEngine(e) {
	if (text(e, "engine").includes("\0")) throw RangeError("engine has a NUL character");
	return T.putText(e, "engine"), T.pointer;
}
const unseeded = (e) => B(v.sameseed_from_os(putEngine(e), x));
var Rng = class extends Draws {
	#e;
	#t = null;
	static {
		handleOf = (e) => {
			if (!(#e in Object(e))) throw wrongType("rng", "an Rng", e);
			return e.#e;
		}, Object.defineProperty(this, Symbol.for("sameseed.handleOf"), { value: handleOf });
	}
	constructor(e, t = "sfc32") {
		arguments.length > 2 && refuseSurplus("Rng", arguments, 2);
		let n = e instanceof F ? e : arguments.length ? function seeded(e, t) {
			if (typeof e == "number" || typeof e == "bigint") return B(v.sameseed_new(putEngine(t), low(bits64(e, "seed")), high(e), x));
			let n = w.putTextOrBytes(e, "seed", "an integer, a string or a Uint8Array"), r = typeof e == "string" ? v.sameseed_from_text : v.sameseed_from_bytes;
			return B(r(putEngine(t), w.pointer, n, x));
		}(e, t) : unseeded(t);
		super(n), this.#e = n;
	}
	static fromOs(e = "sfc32") {
		return arguments.length > 1 && refuseSurplus("fromOs", arguments, 1), V(unseeded(e));
	}
	static fromWords(e, t) {
		arguments.length > 2 && refuseSurplus("fromWords", arguments, 2);
		let n = w.put(integers(t, "words", bits64));
		return V(B(v.sameseed_from_words(putEngine(e), w.pointer, n, x)));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = w.putTextOrBytes(e, "saved");
		return V(B(v.sameseed_restore(w.pointer, t, x)));
	}
	get seed() {
		return v.sameseed_seed(this.#e.address(), x) ? narrowest(readU64()) : null;
	}
	get position() {
		return putLow(v.sameseed_position(this.#e.address())), narrowest(readU64());
	}
	get rawMin() {
		let e = typeof this.rawMax == "bigint";
		return putLow(v.sameseed_raw_min(this.#e.address())), e ? readU64() : readInteger();
	}
	get rawMax() {
		return this.#t === null && (putLow(v.sameseed_raw_max(this.#e.address())), this.#t = narrowest(readU64())), this.#t;
	}
	words() {
		arguments.length > 0 && refuseSurplus("words", arguments, 0);
		let e = sized(8, (...e) => v.sameseed_words(this.#e.address(), ...e));
		return Array.from(view(BigUint64Array, T.pointer, e), narrowest);
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), V(B(v.sameseed_clone(this.#e.address(), x)));
	}
	equals(e) {
		arguments.length > 1 && refuseSurplus("equals", arguments, 1);
		let t = handleOf(e);
		return v.sameseed_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	derive(...e) {
		{
			if (e.length === 0) throw TypeError("derive needs a key");
			let t = 24 * e.length;
			for (let n of e) typeof n == "string" ? t += roomFor(text(n, "key")) : bits64(n, "key");
			let n = w.resize(arraySize(t, "the bytes of the keys", 4 * u)), r = refresh();
			for (let t = 0, i = n + 24 * e.length; t < e.length; t++) {
				let a = e[t], o = n + 24 * t, s = typeof a == "string", c = s ? writeText(i, a, "key") : 0;
				r.setUint32(o, s ? i : 0, !0), r.setUint32(o + 4, c, !0), r.setInt32(o + 8, s ? 0 : low(a), !0), r.setInt32(o + 12, s ? 0 : high(a), !0), r.setUint8(o + 16, Number(s)), i += c;
			}
		}
		let t = this.#e.address();
		return V(B(v.sameseed_derive_path(t, w.pointer, e.length, x)));
	}
	asMathRandom() {
		return arguments.length > 0 && refuseSurplus("asMathRandom", arguments, 0), () => this.f64();
	}
	raw() {
		arguments.length > 0 && refuseSurplus("raw", arguments, 0);
		let e = typeof this.rawMax == "bigint";
		return putLow(v.sameseed_raw(this.#e.address())), e ? readU64() : readInteger();
	}
	fillRaw(e) {
		arguments.length > 1 && refuseSurplus("fillRaw", arguments, 1), D.startIntegers(e, 0, this.rawMax);
		do
			check(v.sameseed_fill_raw(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	u32() {
		arguments.length > 0 && refuseSurplus("u32", arguments, 0, z);
		let e = this.#e.address() >>> 2, { words: t } = y, n = t[e];
		return n < 64 ? (t[e] = n + 1, t[e + n + 2 | 0] >>> 0) : (refresh(), super.u32());
	}
	f32() {
		return arguments.length > 0 && refuseSurplus("f32", arguments, 0, z), (this.u32() >>> 8) / 16777216;
	}
	f64() {
		arguments.length > 0 && refuseSurplus("f64", arguments, 0, z);
		let e = this.#e.address() >>> 2, { words: t } = y, n = t[e];
		if (n < 63) {
			t[e] = n + 2;
			let r = t[e + n + 2 | 0] >>> 0, i = t[e + n + 3 | 0] >>> 11;
			return (r * 2097152 + i) / 0x20000000000000;
		}
		return refresh(), super.f64();
	}
	bernoulli(e) {
		return arguments.length > 1 && refuseSurplus("bernoulli", arguments, 1), typeof e == "number" && e >= 0 && e <= 1 ? this.f64() < e : super.bernoulli(e);
	}
	bytes(e) {
		return arguments.length > 1 && refuseSurplus("bytes", arguments, 1), this.fillBytes(new Uint8Array(arraySize(e, "n")));
	}
	fillBytes(e) {
		arguments.length > 1 && refuseSurplus("fillBytes", arguments, 1), D.start(e, Uint8Array, 1);
		do
			check(v.sameseed_fill_bytes(this.#e.address(), T.pointer, D.count));
		while (D.next(e));
		return e;
	}
	below(e) {
		arguments.length > 1 && refuseSurplus("below", arguments, 1, z);
		let t = this.#e.address();
		return p(e) ? function numberBelow(e, t) {
			let n = readyBelow(e, t);
			return n >= 0 ? n : coreBelow(e, t);
		}(t, e) : coreBelow(t, bound(e, "n"));
	}
	fillBelow(e, t) {
		arguments.length > 2 && refuseSurplus("fillBelow", arguments, 2);
		let n = unsigned(spelled(e), "n");
		D.startIntegers(t, 0, plus(n, -1));
		do
			check(v.sameseed_fill_below(this.#e.address(), low(n), high(n), T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	between(e, t) {
		arguments.length > 2 && refuseSurplus("between", arguments, 2);
		let n = this.#e.address();
		if (p(e) && p(t)) {
			let r = readyBelow(n, t - e + 1);
			return r >= 0 ? e + r : coreBetween(n, e, t);
		}
		return coreBetween(n, bound(e, "lo"), bound(t, "hi"));
	}
	fillBetween(e, t, n) {
		arguments.length > 3 && refuseSurplus("fillBetween", arguments, 3);
		let r = bound(e, "lo"), i = bound(t, "hi"), a = areUnsigned(r, i) ? v.sameseed_fill_between_u64 : v.sameseed_fill_between;
		D.startIntegers(n, r, i);
		do
			check(a(this.#e.address(), low(r), high(r), low(i), high(i), T.pointer, D.count));
		while (D.next(n));
		return n;
	}
	pick(e) {
		arguments.length > 1 && refuseSurplus("pick", arguments, 1, "For weights, use `weighted`. For several items, use `sample`");
		let t = length(e, "items"), n = this.#e.address(), r = readyBelow(n, t);
		return r >= 0 ? e[r] : (check(v.sameseed_pick(n, low(t), high(t), x)), e[readInteger()]);
	}
	shuffle(e) {
		arguments.length > 1 && refuseSurplus("shuffle", arguments, 1);
		let t = (
		// bindings/js/lib/items.js
		function writableCount(e) {
			let t = length(e, "items", u / 8);
			if (!Array.isArray(e)) return t;
			try {
				for (let n = 0; n < t; n++) {
					let t = e[n];
					(t !== void 0 || n in e || !Object.isExtensible(e)) && (e[n] = t);
				}
			} catch (t) {
				throw Object.isFrozen(e) ? /* @__PURE__ */ TypeError("items is frozen") : t;
			}
			return t;
		})(e);
		if (Array.isArray(e)) {
			let n = this.#e, r = R ?? /* @__PURE__ */ new Int32Array(64);
			R = null;
			for (let i = 0; i < t - 1;) {
				let a = drawOffsets(n.address(), t - i, r);
				for (let t = 0; t < a; t++, i++) {
					let n = i + r[t] | 0, a = e[i];
					e[i] = e[n], e[n] = a;
				}
			}
			R = r;
		} else if (w.put(e) > 0) {
			let { Type: n, itemBytes: r } = kindOf(e);
			check(v.sameseed_shuffle(this.#e.address(), w.pointer, t, r)), e.set(w.view(n, t));
		}
		return e;
	}
	sample(e, t, n) {
		arguments.length > 3 && refuseSurplus("sample", arguments, 3);
		let r = typeof e == "number" || typeof e == "bigint", i = r ? unsigned(e, "items") : length(e, "items"), a = arraySize(t, "k", u / 8), o = n == null ? null : w.put(floats(n, "weights")), s = o ?? i;
		check(v.sameseed_check_sample(low(i), high(i), a, 0, low(s), high(s)));
		let [c, l] = [this.#e.address(), T.resize(8 * a)];
		if (check(o === null ? v.sameseed_sample(c, low(i), high(i), l, a) : v.sameseed_sample_weighted(c, w.pointer, o, l, a)), typeof e == "bigint") return Array.from(view(BigUint64Array, l, a));
		let d = copyIntegers(Array(a), 0, l, a);
		return r ? d : itemsAt(e, d);
	}
};
// bindings/js/lib/generated/loot.js
const H = /* @__PURE__ */ coreWith(r), U = /* @__PURE__ */ __name((e) => new F(e, H.sameseed_loot_size, H.sameseed_loot_free), "own"), et = /* @__PURE__ */ __name((e) => Reflect.construct(Loot, [e]), "wrap");
var Loot = class extends L {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Loot", arguments, 1);
		let t = isHandle(e) ? e : function createLoot(e) {
			let t = function pairsOf(e, t, n) {
				let r = typeof e == "object" && Symbol.iterator in Object(e);
				if (!r && typeName(e) !== "Object") throw wrongType(t, "an object, a Map or pairs", e);
				let i = [], a = 0;
				for (let o of r ? e : Object.entries(e)) {
					if (!Array.isArray(o) || o.length !== 2) throw wrongType(`each of ${t}`, `a name and a ${n}`, o);
					let e = text(o[0], "an entry's name"), r = o[1];
					(a += 16 + e.length) > I && arraySize(a, `the bytes of ${t}`, I), typeof r != "number" && float(r, `the ${n} of '${e.slice(0, 80)}'`), i.push([e, r]);
				}
				return i;
			}(e, "entries", "weight");
			return function putEntries(e, t, n) {
				let r = e.resize(t.reduce((e, t) => e + 16 + roomFor(t[0]), 0)), i = r + 16 * t.length, a = refresh();
				for (let e = 0, n = r; e < t.length; e++, n += 16) {
					let r = writeText(i, t[e][0], "an entry's name");
					a.setUint32(n, i, !0), a.setUint32(n + 4, r, !0), a.setFloat64(n + 8, t[e][1], !0), i += r;
				}
				arraySize(i - r, `the bytes of ${n}`, I);
			}(C[0], t, "entries"), U(H.sameseed_loot_new(C[0].pointer, t.length, x));
		}(e);
		super(t), this.#e = t;
	}
	pick(e) {
		arguments.length > 1 && refuseSurplus("pick", arguments, 1);
		let t = handleOf(e);
		return check(H.sameseed_loot_pick_id(this.#e.addressWith(t), t.pointer, x)), this.#n(readInteger());
	}
	sample(e, t) {
		arguments.length > 2 && refuseSurplus("sample", arguments, 2);
		let n = handleOf(e);
		return check(H.sameseed_loot_sample_ids(this.#e.addressWith(n), n.pointer, arraySize(t, "k"), x)), readIndices().map((e) => this.#n(e));
	}
	chance(e) {
		arguments.length > 1 && refuseSurplus("chance", arguments, 1);
		let t = C[0].putText(e, "name");
		return check(H.sameseed_loot_chance(this.#e.address(), C[0].pointer, t, x)), readF64();
	}
	names() {
		return arguments.length > 0 && refuseSurplus("names", arguments, 0), check(H.sameseed_loot_ids(this.#e.address(), x)), readIndices().map((e) => this.#n(e));
	}
	get len() {
		return H.sameseed_loot_len(this.#e.address()) >>> 0;
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), et(U(H.sameseed_loot_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Loot", e);
		let t = e.#e;
		return H.sameseed_loot_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	#t = [];
	#n(e) {
		return this.#t[e] ??= function readName(e) {
			return check(e), readText(readU32(0), readU32(1));
		}(H.sameseed_loot_name(this.#e.address(), e, 0, x));
	}
};
// bindings/js/lib/generated/dice.js
const W = /* @__PURE__ */ coreWith(n), G = /* @__PURE__ */ __name((e) => new F(e, W.sameseed_dice_size, W.sameseed_dice_free), "own"), tt = /* @__PURE__ */ __name((e) => Reflect.construct(Dice, [e]), "wrap");
var Dice = class extends L {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Dice", arguments, 1);
		let t = isHandle(e) ? e : function createDice(e) {
			let t = C[0].putText(e, "dice");
			return G(W.sameseed_dice_new(C[0].pointer, t, x));
		}(e);
		super(t), this.#e = t;
	}
	roll(e) {
		arguments.length > 1 && refuseSurplus("roll", arguments, 1);
		let t = handleOf(e);
		return check(W.sameseed_dice_roll(this.#e.addressWith(t), t.pointer, x)), readInteger();
	}
	fill(e, t) {
		arguments.length > 2 && refuseSurplus("fill", arguments, 2);
		let n = handleOf(e);
		D.startIntegers(t, -(2 ** 53), 2 ** 53);
		do
			check(W.sameseed_dice_fill(this.#e.addressWith(n), n.pointer, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	faces(e) {
		arguments.length > 1 && refuseSurplus("faces", arguments, 1);
		let t = handleOf(e);
		return check(W.sameseed_dice_faces(this.#e.addressWith(t), t.pointer, le, x)), function readRoll() {
			let e = (readU32(5) | 0) * 2 ** 32 + readU32(4);
			try {
				let { words: t } = y, n = [];
				for (let e = readU32(0) >>> 2, r = readU32(1); r > 0; r--, e += 3) n.push({
					sides: t[e],
					face: t[e + 1],
					counted: t[e + 2] !== 0
				});
				return {
					total: e,
					dice: n
				};
			} finally {
				v.sameseed_list_free(x);
			}
		}();
	}
	get min() {
		return putLow(W.sameseed_dice_min(this.#e.address())), readInteger();
	}
	get max() {
		return putLow(W.sameseed_dice_max(this.#e.address())), readInteger();
	}
	get mean() {
		return check(W.sameseed_dice_mean(this.#e.address(), x)), readF64();
	}
	pmf(e) {
		return arguments.length > 1 && refuseSurplus("pmf", arguments, 1), check(W.sameseed_dice_pmf(this.#e.address(), low(signed(e, "x")), high(e), x)), readF64();
	}
	cdf(e) {
		return arguments.length > 1 && refuseSurplus("cdf", arguments, 1), check(W.sameseed_dice_cdf(this.#e.address(), low(signed(e, "x")), high(e), x)), readF64();
	}
	totals() {
		return arguments.length > 0 && refuseSurplus("totals", arguments, 0), check(W.sameseed_dice_totals(this.#e.address(), x)), readIntegers();
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), tt(G(W.sameseed_dice_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Dice", e);
		let t = e.#e;
		return W.sameseed_dice_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
};
// bindings/js/lib/generated/pity.js
const K = /* @__PURE__ */ coreWith(a), q = /* @__PURE__ */ __name((e) => new F(e, K.sameseed_pity_size, K.sameseed_pity_free), "own"), J = /* @__PURE__ */ __name((e) => Reflect.construct(Pity, [e]), "wrap");
function createPity(e, t = 0) {
	let n = floats(e, "chances", d);
	return C[0].put(n), q(K.sameseed_pity_new(C[0].pointer, n.length, low(unsigned(t, "misses")), high(t), x));
}
var Pity = class extends L {
	#e;
	constructor(e, t = 0) {
		arguments.length > 2 && refuseSurplus("Pity", arguments, 2);
		let n = isHandle(e) ? e : createPity(e, t);
		super(n), this.#e = n;
	}
	static steady(e, t = 0) {
		return arguments.length > 2 && refuseSurplus("steady", arguments, 2), J(q(K.sameseed_pity_steady(float(e, "rate"), low(unsigned(t, "misses")), high(t), x)));
	}
	attempt(e) {
		arguments.length > 1 && refuseSurplus("attempt", arguments, 1);
		let t = handleOf(e);
		return check(K.sameseed_pity_attempt(this.#e.addressWith(t), t.pointer, x)), readBool();
	}
	fill(e, t) {
		arguments.length > 2 && refuseSurplus("fill", arguments, 2);
		let n = handleOf(e);
		D.start(t, Uint8Array, 1);
		do
			check(K.sameseed_pity_fill(this.#e.addressWith(n), n.pointer, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	get misses() {
		return putLow(K.sameseed_pity_misses(this.#e.address())), readInteger();
	}
	get chance() {
		return K.sameseed_pity_chance(this.#e.address());
	}
	get rate() {
		return K.sameseed_pity_rate(this.#e.address());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), J(q(K.sameseed_pity_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Pity", e);
		let t = e.#e;
		return K.sameseed_pity_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => K.sameseed_pity_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => K.sameseed_pity_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = C[0].putTextOrBytes(e, "saved");
		return J(q(K.sameseed_pity_restore(C[0].pointer, t, x)));
	}
};
// bindings/js/lib/generated/bag.js
const Y = /* @__PURE__ */ coreWith(t), X = /* @__PURE__ */ __name((e) => new F(e, Y.sameseed_bag_size, Y.sameseed_bag_free), "own"), nt = /* @__PURE__ */ __name((e) => Reflect.construct(Bag, [e]), "wrap");
var Bag = class extends L {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Bag", arguments, 1);
		let t = isHandle(e) ? e : function createBag(e) {
			let t = integers(e, "counts", unsigned, d);
			return C[0].put(t), X(Y.sameseed_bag_new(C[0].pointer, t.length, x));
		}(e);
		super(t), this.#e = t;
	}
	deal(e) {
		arguments.length > 1 && refuseSurplus("deal", arguments, 1);
		let t = handleOf(e);
		return check(Y.sameseed_bag_deal(this.#e.addressWith(t), t.pointer, x)), readInteger();
	}
	fill(e, t) {
		arguments.length > 2 && refuseSurplus("fill", arguments, 2);
		let n = handleOf(e);
		D.startIntegers(t, 0, Y.sameseed_bag_len(this.#e.address()) - 1);
		do
			check(Y.sameseed_bag_fill(this.#e.addressWith(n), n.pointer, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	get remaining() {
		return putLow(Y.sameseed_bag_remaining(this.#e.address())), readInteger();
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), nt(X(Y.sameseed_bag_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Bag", e);
		let t = e.#e;
		return Y.sameseed_bag_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => Y.sameseed_bag_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => Y.sameseed_bag_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = C[0].putTextOrBytes(e, "saved");
		return nt(X(Y.sameseed_bag_restore(C[0].pointer, t, x)));
	}
};
// bindings/js/lib/generated/weighted.js
const Z = /* @__PURE__ */ coreWith(s), rt = /* @__PURE__ */ __name((e) => new F(e, Z.sameseed_weighted_table_size, Z.sameseed_weighted_table_free), "own"), it = /* @__PURE__ */ __name((e) => Reflect.construct(Weighted, [e]), "wrap");
var Weighted = class extends L {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Weighted", arguments, 1);
		let t = isHandle(e) ? e : function createWeighted(e) {
			let t = floats(e, "weights");
			return C[0].put(t), rt(Z.sameseed_weighted_table_new(C[0].pointer, t.length, x));
		}(e);
		super(t), this.#e = t;
	}
	sample(e) {
		arguments.length > 1 && refuseSurplus("sample", arguments, 1);
		let t = handleOf(e);
		return check(Z.sameseed_weighted_table_sample(this.#e.addressWith(t), t.pointer, x)), readInteger();
	}
	fill(e, t) {
		arguments.length > 2 && refuseSurplus("fill", arguments, 2);
		let n = handleOf(e);
		D.startIntegers(t, 0, Z.sameseed_weighted_table_len(this.#e.address()) - 1);
		do
			check(Z.sameseed_weighted_table_fill(this.#e.addressWith(n), n.pointer, T.pointer, D.count));
		while (D.next(t));
		return t;
	}
	get len() {
		return Z.sameseed_weighted_table_len(this.#e.address()) >>> 0;
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), it(rt(Z.sameseed_weighted_table_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Weighted", e);
		let t = e.#e;
		return Z.sameseed_weighted_table_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
};
// bindings/js/lib/generated/multivariate-normal.js
const Q = /* @__PURE__ */ coreWith(i), own = (e) => new F(e, Q.sameseed_multivariate_normal_size, Q.sameseed_multivariate_normal_free), wrap = (e) => Reflect.construct(MultivariateNormal, [e]);
var MultivariateNormal = class extends L {
	#e;
	constructor(e, t) {
		arguments.length > 2 && refuseSurplus("MultivariateNormal", arguments, 2);
		let n = isHandle(e) ? e : function createMultivariateNormal(e, t) {
			let n = floats(e, "mean"), r = function matrix(e, t) {
				let n = length(e, t);
				if (n === 0 || typeof e[0] != "object") return floats(e, t);
				let r = new Float64Array(arraySize(n * n, `the size of ${t}`, u / 8));
				for (let i = 0; i < n; i++) {
					let a = floats(e[i], `${t}[${i}]`);
					if (a.length !== n) throw RangeError(`${t} must be square, but row ${i} has the wrong length`);
					r.set(a, i * n);
				}
				return r;
			}(t, "covariance");
			return C[0].put(n), C[1].put(r), own(Q.sameseed_multivariate_normal_new(C[0].pointer, n.length, C[1].pointer, r.length, x));
		}(e, t);
		super(n), this.#e = n;
	}
	sample(e) {
		arguments.length > 1 && refuseSurplus("sample", arguments, 1);
		let t = handleOf(e);
		return check(Q.sameseed_multivariate_normal_sample(this.#e.addressWith(t), t.pointer, x)), readList(Float64Array, 1);
	}
	fill(e, t) {
		arguments.length > 2 && refuseSurplus("fill", arguments, 2);
		let n = handleOf(e);
		D.start(t, Float64Array, Q.sameseed_multivariate_normal_len(this.#e.address()) || 1);
		do
			check(Q.sameseed_multivariate_normal_fill(this.#e.addressWith(n), n.pointer, T.pointer, D.places));
		while (D.next(t));
		return t;
	}
	get len() {
		return Q.sameseed_multivariate_normal_len(this.#e.address()) >>> 0;
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), wrap(own(Q.sameseed_multivariate_normal_clone(this.#e.address(), x)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a MultivariateNormal", e);
		let t = e.#e;
		return Q.sameseed_multivariate_normal_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
}, 
// bindings/js/lib/generated/stats.js
at = /* @__PURE__ */ __exportAll({
	bernoulliCdf: () => bernoulliCdf,
	bernoulliPmf: () => bernoulliPmf,
	betaCdf: () => betaCdf,
	betaPdf: () => betaPdf,
	betweenCdf: () => betweenCdf,
	betweenPmf: () => betweenPmf,
	binomialCdf: () => binomialCdf,
	binomialPmf: () => binomialPmf,
	chiSquareCdf: () => chiSquareCdf,
	chiSquarePdf: () => chiSquarePdf,
	exponentialCdf: () => exponentialCdf,
	exponentialPdf: () => exponentialPdf,
	gammaCdf: () => gammaCdf,
	gammaPdf: () => gammaPdf,
	geometricCdf: () => geometricCdf,
	geometricPmf: () => geometricPmf,
	hypergeometricCdf: () => hypergeometricCdf,
	hypergeometricPmf: () => hypergeometricPmf,
	lognormalCdf: () => lognormalCdf,
	lognormalPdf: () => lognormalPdf,
	mean: () => mean,
	negativeBinomialCdf: () => negativeBinomialCdf,
	negativeBinomialPmf: () => negativeBinomialPmf,
	normalCdf: () => normalCdf,
	normalPdf: () => normalPdf,
	paretoCdf: () => paretoCdf,
	paretoPdf: () => paretoPdf,
	poissonCdf: () => poissonCdf,
	poissonPmf: () => poissonPmf,
	studentTCdf: () => studentTCdf,
	studentTPdf: () => studentTPdf,
	triangularCdf: () => triangularCdf,
	triangularPdf: () => triangularPdf,
	truncatedNormalCdf: () => truncatedNormalCdf,
	truncatedNormalPdf: () => truncatedNormalPdf,
	uniformCdf: () => uniformCdf,
	uniformF32Cdf: () => uniformF32Cdf,
	uniformF32Pdf: () => uniformF32Pdf,
	uniformPdf: () => uniformPdf,
	variance: () => variance,
	vonMisesCdf: () => vonMisesCdf,
	vonMisesPdf: () => vonMisesPdf,
	weibullCdf: () => weibullCdf,
	weibullPdf: () => weibullPdf
});
const $ = /* @__PURE__ */ coreWith(o);
function mean(e) {
	arguments.length > 1 && refuseSurplus("mean", arguments, 1);
	let t = floats(e, "xs");
	return C[0].put(t), check($.sameseed_stats_mean(C[0].pointer, t.length, x)), readF64();
}
function variance(e) {
	arguments.length > 1 && refuseSurplus("variance", arguments, 1);
	let t = floats(e, "xs");
	return C[0].put(t), check($.sameseed_stats_variance(C[0].pointer, t.length, x)), readF64();
}
function betweenPmf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("betweenPmf", arguments, 3), check($.sameseed_stats_between_pmf(low(signed(e, "x")), high(e), low(signed(t, "lo")), high(t), low(signed(n, "hi")), high(n), x)), readF64();
}
function betweenCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("betweenCdf", arguments, 3), check($.sameseed_stats_between_cdf(low(signed(e, "x")), high(e), low(signed(t, "lo")), high(t), low(signed(n, "hi")), high(n), x)), readF64();
}
function bernoulliPmf(e, t) {
	return arguments.length > 2 && refuseSurplus("bernoulliPmf", arguments, 2), check($.sameseed_stats_bernoulli_pmf(low(signed(e, "x")), high(e), float(t, "p"), x)), readF64();
}
function bernoulliCdf(e, t) {
	return arguments.length > 2 && refuseSurplus("bernoulliCdf", arguments, 2), check($.sameseed_stats_bernoulli_cdf(low(signed(e, "x")), high(e), float(t, "p"), x)), readF64();
}
function betaPdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("betaPdf", arguments, 3), check($.sameseed_stats_beta_pdf(float(e, "x"), float(t, "a"), float(n, "b"), x)), readF64();
}
function betaCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("betaCdf", arguments, 3), check($.sameseed_stats_beta_cdf(float(e, "x"), float(t, "a"), float(n, "b"), x)), readF64();
}
function binomialPmf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("binomialPmf", arguments, 3), check($.sameseed_stats_binomial_pmf(low(signed(e, "x")), high(e), low(unsigned(t, "n")), high(t), float(n, "p"), x)), readF64();
}
function binomialCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("binomialCdf", arguments, 3), check($.sameseed_stats_binomial_cdf(low(signed(e, "x")), high(e), low(unsigned(t, "n")), high(t), float(n, "p"), x)), readF64();
}
function chiSquarePdf(e, t) {
	return arguments.length > 2 && refuseSurplus("chiSquarePdf", arguments, 2), check($.sameseed_stats_chi_square_pdf(float(e, "x"), float(t, "df"), x)), readF64();
}
function chiSquareCdf(e, t) {
	return arguments.length > 2 && refuseSurplus("chiSquareCdf", arguments, 2), check($.sameseed_stats_chi_square_cdf(float(e, "x"), float(t, "df"), x)), readF64();
}
function exponentialPdf(e, t = 1) {
	return arguments.length > 2 && refuseSurplus("exponentialPdf", arguments, 2), check($.sameseed_stats_exponential_pdf(float(e, "x"), float(t, "rate"), x)), readF64();
}
function exponentialCdf(e, t = 1) {
	return arguments.length > 2 && refuseSurplus("exponentialCdf", arguments, 2), check($.sameseed_stats_exponential_cdf(float(e, "x"), float(t, "rate"), x)), readF64();
}
function gammaPdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("gammaPdf", arguments, 3), check($.sameseed_stats_gamma_pdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
function gammaCdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("gammaCdf", arguments, 3), check($.sameseed_stats_gamma_cdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
function geometricPmf(e, t) {
	return arguments.length > 2 && refuseSurplus("geometricPmf", arguments, 2), check($.sameseed_stats_geometric_pmf(low(signed(e, "x")), high(e), float(t, "p"), x)), readF64();
}
function geometricCdf(e, t) {
	return arguments.length > 2 && refuseSurplus("geometricCdf", arguments, 2), check($.sameseed_stats_geometric_cdf(low(signed(e, "x")), high(e), float(t, "p"), x)), readF64();
}
function hypergeometricPmf(e, t, n, r) {
	return arguments.length > 4 && refuseSurplus("hypergeometricPmf", arguments, 4), check($.sameseed_stats_hypergeometric_pmf(low(signed(e, "x")), high(e), low(unsigned(t, "successes")), high(t), low(unsigned(n, "failures")), high(n), low(unsigned(r, "draws")), high(r), x)), readF64();
}
function hypergeometricCdf(e, t, n, r) {
	return arguments.length > 4 && refuseSurplus("hypergeometricCdf", arguments, 4), check($.sameseed_stats_hypergeometric_cdf(low(signed(e, "x")), high(e), low(unsigned(t, "successes")), high(t), low(unsigned(n, "failures")), high(n), low(unsigned(r, "draws")), high(r), x)), readF64();
}
function lognormalPdf(e, t = 0, n = 1) {
	return arguments.length > 3 && refuseSurplus("lognormalPdf", arguments, 3), check($.sameseed_stats_lognormal_pdf(float(e, "x"), float(t, "mu"), float(n, "sigma"), x)), readF64();
}
function lognormalCdf(e, t = 0, n = 1) {
	return arguments.length > 3 && refuseSurplus("lognormalCdf", arguments, 3), check($.sameseed_stats_lognormal_cdf(float(e, "x"), float(t, "mu"), float(n, "sigma"), x)), readF64();
}
function negativeBinomialPmf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("negativeBinomialPmf", arguments, 3), check($.sameseed_stats_negative_binomial_pmf(low(signed(e, "x")), high(e), float(t, "successes"), float(n, "p"), x)), readF64();
}
function negativeBinomialCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("negativeBinomialCdf", arguments, 3), check($.sameseed_stats_negative_binomial_cdf(low(signed(e, "x")), high(e), float(t, "successes"), float(n, "p"), x)), readF64();
}
function normalPdf(e, t = 0, n = 1) {
	return arguments.length > 3 && refuseSurplus("normalPdf", arguments, 3), check($.sameseed_stats_normal_pdf(float(e, "x"), float(t, "mean"), float(n, "sd"), x)), readF64();
}
function normalCdf(e, t = 0, n = 1) {
	return arguments.length > 3 && refuseSurplus("normalCdf", arguments, 3), check($.sameseed_stats_normal_cdf(float(e, "x"), float(t, "mean"), float(n, "sd"), x)), readF64();
}
function paretoPdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("paretoPdf", arguments, 3), check($.sameseed_stats_pareto_pdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
function paretoCdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("paretoCdf", arguments, 3), check($.sameseed_stats_pareto_cdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
function poissonPmf(e, t) {
	return arguments.length > 2 && refuseSurplus("poissonPmf", arguments, 2), check($.sameseed_stats_poisson_pmf(low(signed(e, "x")), high(e), float(t, "mean"), x)), readF64();
}
function poissonCdf(e, t) {
	return arguments.length > 2 && refuseSurplus("poissonCdf", arguments, 2), check($.sameseed_stats_poisson_cdf(low(signed(e, "x")), high(e), float(t, "mean"), x)), readF64();
}
function studentTPdf(e, t) {
	return arguments.length > 2 && refuseSurplus("studentTPdf", arguments, 2), check($.sameseed_stats_student_t_pdf(float(e, "x"), float(t, "df"), x)), readF64();
}
function studentTCdf(e, t) {
	return arguments.length > 2 && refuseSurplus("studentTCdf", arguments, 2), check($.sameseed_stats_student_t_cdf(float(e, "x"), float(t, "df"), x)), readF64();
}
function triangularPdf(e, t, n, r) {
	return arguments.length > 4 && refuseSurplus("triangularPdf", arguments, 4), check($.sameseed_stats_triangular_pdf(float(e, "x"), float(t, "lo"), float(n, "mode"), float(r, "hi"), x)), readF64();
}
function triangularCdf(e, t, n, r) {
	return arguments.length > 4 && refuseSurplus("triangularCdf", arguments, 4), check($.sameseed_stats_triangular_cdf(float(e, "x"), float(t, "lo"), float(n, "mode"), float(r, "hi"), x)), readF64();
}
function truncatedNormalPdf(e, t, n, r, i) {
	return arguments.length > 5 && refuseSurplus("truncatedNormalPdf", arguments, 5), check($.sameseed_stats_truncated_normal_pdf(float(e, "x"), float(t, "mean"), float(n, "sd"), float(r, "lo"), float(i, "hi"), x)), readF64();
}
function truncatedNormalCdf(e, t, n, r, i) {
	return arguments.length > 5 && refuseSurplus("truncatedNormalCdf", arguments, 5), check($.sameseed_stats_truncated_normal_cdf(float(e, "x"), float(t, "mean"), float(n, "sd"), float(r, "lo"), float(i, "hi"), x)), readF64();
}
function uniformPdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("uniformPdf", arguments, 3), check($.sameseed_stats_uniform_pdf(float(e, "x"), float(t, "lo"), float(n, "hi"), x)), readF64();
}
function uniformCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("uniformCdf", arguments, 3), check($.sameseed_stats_uniform_cdf(float(e, "x"), float(t, "lo"), float(n, "hi"), x)), readF64();
}
function uniformF32Pdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("uniformF32Pdf", arguments, 3), check($.sameseed_stats_uniform_f32_pdf(float(e, "x"), float(t, "lo"), float(n, "hi"), x)), readF64();
}
function uniformF32Cdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("uniformF32Cdf", arguments, 3), check($.sameseed_stats_uniform_f32_cdf(float(e, "x"), float(t, "lo"), float(n, "hi"), x)), readF64();
}
function vonMisesPdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("vonMisesPdf", arguments, 3), check($.sameseed_stats_von_mises_pdf(float(e, "x"), float(t, "mean"), float(n, "kappa"), x)), readF64();
}
function vonMisesCdf(e, t, n) {
	return arguments.length > 3 && refuseSurplus("vonMisesCdf", arguments, 3), check($.sameseed_stats_von_mises_cdf(float(e, "x"), float(t, "mean"), float(n, "kappa"), x)), readF64();
}
function weibullPdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("weibullPdf", arguments, 3), check($.sameseed_stats_weibull_pdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
function weibullCdf(e, t, n = 1) {
	return arguments.length > 3 && refuseSurplus("weibullCdf", arguments, 3), check($.sameseed_stats_weibull_cdf(float(e, "x"), float(t, "shape"), float(n, "scale"), x)), readF64();
}
export { Bag, Dice, Loot, MultivariateNormal, Pity, Rng, Weighted, engines, at as stats };
