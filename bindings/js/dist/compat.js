// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
import e from "./compat-binary.js";
// \0rolldown/runtime.js
var p = Object.defineProperty, __name = (e, t, n, r) => n && (r = h(e, "name")) && typeof r.value != "string" ? e : p(e, "name", {
	value: t,
	configurable: !0
}), h = Object.getOwnPropertyDescriptor;
// bindings/js/lib/arguments.js
const r = 2 ** 27;
r / 32;
const typeName = (e) => Object.prototype.toString.call(e).slice(8, -1), { get: i } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag), arrayType = (e) => i.call(e), a = /* @__PURE__ */ new Map();
function kindOf(e) {
	let t = arrayType(e), n = a.get(t);
	if (!n) {
		let e = globalThis[`${t}`];
		a.set(t, n = {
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
const o = Number.isSafeInteger;
function integer(e, t, n, r) {
	if (typeof e != "bigint" && !o(e)) throw typeof e == "number" ? RangeError(`${t} must be a safe integer, not ${e}${Number.isInteger(e) ? ", which may have been rounded: use a BigInt" : ""}`) : wrongType(t, "an integer", e);
	if (e >= n && e <= r) return e;
	throw RangeError(`${t} must be from ${n} to ${r}, not ${e}`);
}
const s = -(2n ** 63n), c = 2n ** 63n - 1n, l = 2n ** 64n - 1n, signed = (e, t) => o(e) ? e : integer(e, t, s, c), unsigned = (e, t) => o(e) && e >= 0 ? e : integer(e, t, 0n, l), signed32 = (e, t) => typeof e == "number" && (e | 0) === e ? e : Number(integer(e, t, -(2n ** 31n), 2n ** 31n - 1n)), isFromCallback = ([e, t, n, ...r]) => o(t) && r.length === 0 && (n === void 0 ? e === void 0 : t < n?.length && Object.is(n[t], e)), u = "As a callback it is given an index, so wrap it in a function";
function refuseSurplus(e, t, n, r) {
	let i = Array.from(t), a = i.slice(n).filter((e) => e !== void 0);
	if (a.length === 0 || n <= 1 && isFromCallback(i)) return;
	isFromCallback(i) ? r = u : n === 1 && i.length === 2 && o(i[1]) ? r = `${r ? `${r}. ` : ""}${u}` : arrayType(a.at(-1)) && (r ??= "Only the fill methods write into an array");
	let s = `at most ${n} argument${n === 1 ? "" : "s"}`;
	throw TypeError(`${e} takes ${s}, not ${i.length}${r ? `. ${r}` : ""}`);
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
function floats(e, t, n = r / 8) {
	if (arrayType(e) === "Float64Array" && e.length <= n) return e;
	let i = length(e, t, n), a = new Float64Array(i);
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
let ee, d;
const encoder = () => ee ??= new TextEncoder(), decoder = () => d ??= new TextDecoder("utf-8", { ignoreBOM: !0 });
let f = /* @__PURE__ */ new Uint8Array();
const { calls: t, memory: m, addPart: n } = (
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
}), g = t, low = (e) => typeof e == "number" ? e | 0 : Number(BigInt.asIntN(32, e)), high = (e) => typeof e == "number" ? Math.floor(e / 2 ** 32) | 0 : low(e >> 32n), plus = (e, t) => typeof e == "number" && Number.isSafeInteger(e + t) ? e + t : BigInt(e) + BigInt(t), _ = viewsOf(m.buffer);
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
const y = g.sameseed_js_result(), putLow = (e) => refresh().setInt32(y, e, !0), readU32 = (e = 0) => refresh().getUint32(y + 4 * e, !0), readI32 = (e = 0) => readU32(e) | 0, readF32 = (e = 0) => refresh().getFloat32(y + 4 * e, !0), readF64 = (e = 0) => refresh().getFloat64(y + 8 * e, !0), readI64 = () => BigInt(readU32(1) | 0) * 4294967296n + BigInt(readU32()), readU64 = () => BigInt.asUintN(64, readI64()), readInteger = () => (readU32(1) | 0) * 2 ** 32 + readU32();
function readList(e, t) {
	try {
		return view(e, readU32(0), readU32(1) * t).slice();
	} finally {
		g.sameseed_list_free(y);
	}
}
function readIndices() {
	try {
		let [e, t] = [readU32(0) >>> 2, Array(readU32(1))], { words: n } = _;
		for (let r = 0; r < t.length; r++) t[r] = n[e + 2 * r] >>> 0;
		return t;
	} finally {
		g.sameseed_list_free(y);
	}
}
// bindings/js/lib/scratch.js
const b = 2 ** 15, roomFor = (e) => 3 * e.length;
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
		let n = function text(e, t) {
			if (typeof e != "string") throw wrongType(t, "a string", e);
			return e.length > r && arraySize(e.length, `${t}.length`, r), e;
		}(e, t), i = this.resize(roomFor(n) + 1), a = function writeText(e, t, n) {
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
		}(i, n, t);
		return _.bytes[i + a] = 0, a;
	}
	putTextOrBytes(e, t, n = "a string or Uint8Array") {
		if (typeof e == "string") return this.putText(e, t);
		if (arrayType(e) !== "Uint8Array") throw wrongType(t, n, e);
		return length(e, t, r), this.put(e);
	}
};
const x = Array.from({ length: 6 }, () => new Area()), [S] = x, w = new Area();
function sized(e, t) {
	let n = t(w.resize(0), b / e, y);
	return n === 4 && (n = t(w.resize(readU32() * e), readU32(), y)), check(n), readU32();
}
function sizedBytes(e) {
	let t = sized(1, e);
	return view(Uint8Array, w.pointer, t).slice();
}
function sizedText(e) {
	let t = sized(1, e);
	return readText(w.pointer, t - 1);
}
// bindings/js/lib/chunks.js
const te = 2 ** 22, ne = Symbol(), T = /* @__PURE__ */ new Map([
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
		let n = itemBytesOf(e, t);
		this.#o(t, n, 1, length(e, "out", r / n), r);
	}
	startIntegers(e, t, n, r = 0, i = 1) {
		let a = arrayType(e) ?? "", o = T.get(a);
		if (!o) throw wrongType("out", "an integer typed array or a Float64Array", e);
		let s = o[1] > 2 ** 53;
		if (t < o[0] || (s ? n >= o[1] : n > o[1])) throw RangeError(`out must hold ${t} to ${n}, and ${a} cannot`);
		let c = s ? kindOf(e).Type : null;
		this.#o(c, 8, i, resultsIn(e, i), Math.max(b, 8 * r));
	}
	startGrid(e, t, n, r, i, a = 1) {
		e === ne && (e = new t(r * n));
		let o = itemBytesOf(e, t);
		if (e.length !== r * n) throw RangeError(`out must hold ${r * n} numbers, not ${e.length}`);
		return this.#n = i && r / i, this.#o(t, o, this.#n * n, i, te), this.#r = a, e;
	}
	get places() {
		return this.count * this.#t;
	}
	get results() {
		return this.count * this.#n;
	}
	next(e) {
		let t = this.done * this.#t, n = this.places;
		return this.#i ? this.#r > 1 && this.count < this.#e ? this.#a(e, t, n) : n > 0 && e.set(w.view(this.#i, n), t) : function copyIntegers(e, t, n, r) {
			refresh();
			let { words: i } = _;
			for (let a = 0, o = n >>> 2; a < r; a++, o += 2) e[t + a] = i[o + 1] * 2 ** 32 + (i[o] >>> 0);
			return e;
		}(e, t, w.pointer, n), this.done += this.count, this.count = Math.min(this.count, this.#e - this.done), this.count > 0;
	}
	#a(e, t, n) {
		let r = this.#r, i = w.view(this.#i, n);
		for (let a = 0, o = n / r; a < r; a++) e.set(i.subarray(a * o, (a + 1) * o), (a * e.length + t) / r);
	}
	#o(e, t, n, r, i) {
		let a = n * t;
		this.#i = e, this.#t = n, this.#e = r, this.#r = 1, this.done = 0, this.count = Math.min(r, Math.floor(i / a) || 1), w.resize(this.count * a);
	}
};
const E = new Chunks(), 
// bindings/js/lib/handle.js
D = 2 ** 21, O = 2 ** 29;
let k = /* @__PURE__ */ new Int32Array(), A = 0, j = [], M = 0, N = 0, P = D;
var F = class Handle {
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
		let n = M > O, r = N;
		j.push(this), this.pointer = e, this.#r = null, M += this.#e, N += t * (this.#e + 256), this.#n = N + D + this.#e, (n || r >= P) && (P = r + D, Handle.#s(n ? 1e400 : r, 2));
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
		A + e > k.length && (k = new Int32Array(Math.max(e, 512)), A = 0), refresh(), copyWords(_.words, this.pointer >>> 2, k, A, e), this.#t(this.pointer, this.#e), this.#r = k, this.#i = A, A += e, e > 512 && (k = /* @__PURE__ */ new Int32Array()), this.pointer = 0, M -= this.#e;
	}
};
function copyWords(e, t, n, r, i) {
	if (i > 128) n.set(e.subarray(t, t + i), r);
	else for (let a = 0; a < i; a++) n[r + a] = e[t + a];
}
const isHandle = (e) => e instanceof F, 
// bindings/js/lib/items.js
itemCount = (e) => length(e, "items");
function writableCount(e) {
	let t = length(e, "items", r / 8);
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
}
function reorder(e, t) {
	let n = itemsAt(e, t);
	for (let t = 0; t < n.length; t++) e[t] = n[t];
	return e;
}
const itemsAt = (e, t) => t.map((t) => e[t]), 
// bindings/js/lib/object.js
re = Symbol("a sameseed object: send its token(), or what it was made from");
var Snapshot = class {
	constructor(e) {
		this.state = e, this.uncloneable = re;
	}
	toJSON() {
		if (typeof this.state == "string") return this.state;
		throw TypeError("this sameseed object has no saved form: save what it was made from");
	}
}, I = class CoreObject {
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
function variant(e, t, n) {
	let r = S.putText(e, t);
	return check(n(S.pointer, r, y)), readU32();
}
// bindings/js/lib/generated/compat-python.js
const L = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_python_size, g.sameseed_compat_python_free), "own"), R = /* @__PURE__ */ __name((e) => Reflect.construct(z, [e]), "wrap");
var z = class Python extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Python", arguments, 1);
		let t = function fromOtherSeed(e, t) {
			if (typeof t == "string") return e.fromText(t);
			if (arrayType(t) === "Uint8Array") return e.fromBytes(t);
			if (typeof t == "bigint") return e.fromDigits(t.toString(16).replace(/^-?/, "$&0x"));
		}(Python, e), n = t ? t.#e : isHandle(e) ? e : L(g.sameseed_compat_python_new(low(signed(e, "seed")), high(e), y));
		super(n), this.#e = n;
	}
	static fromText(e) {
		arguments.length > 1 && refuseSurplus("fromText", arguments, 1);
		let t = x[0].putText(e, "seed");
		return R(L(g.sameseed_compat_python_from_text(x[0].pointer, t, y)));
	}
	static fromBytes(e) {
		arguments.length > 1 && refuseSurplus("fromBytes", arguments, 1);
		let t = x[0].putTextOrBytes(e, "seed");
		return R(L(g.sameseed_compat_python_from_bytes(x[0].pointer, t, y)));
	}
	static fromDigits(e) {
		arguments.length > 1 && refuseSurplus("fromDigits", arguments, 1);
		let t = x[0].putText(e, "digits");
		return R(L(g.sameseed_compat_python_from_digits(x[0].pointer, t, y)));
	}
	random() {
		return arguments.length > 0 && refuseSurplus("random", arguments, 0), g.sameseed_compat_python_random(this.#e.address());
	}
	getrandbits(e) {
		return arguments.length > 1 && refuseSurplus("getrandbits", arguments, 1), check(g.sameseed_compat_python_getrandbits(this.#e.address(), arraySize(e, "k"), y)), readU64();
	}
	randint(e, t) {
		return arguments.length > 2 && refuseSurplus("randint", arguments, 2), check(g.sameseed_compat_python_randint(this.#e.address(), low(signed(e, "a")), high(e), low(signed(t, "b")), high(t), y)), o(e) && o(t) ? readInteger() : readI64();
	}
	randrange(...e) {
		return e.length > 3 && refuseSurplus("randrange", e, 3), e.length <= 1 ? this.#t(e[0]) : e.length <= 2 ? this.#n(e[0], e[1]) : this.#r(e[0], e[1], e[2]);
	}
	#t(e) {
		return check(g.sameseed_compat_python_randrange(this.#e.address(), low(signed(e, "stop")), high(e), y)), o(e) ? readInteger() : readI64();
	}
	#n(e, t) {
		return check(g.sameseed_compat_python_randrange_from(this.#e.address(), low(signed(e, "start")), high(e), low(signed(t, "stop")), high(t), y)), o(e) && o(t) ? readInteger() : readI64();
	}
	#r(e, t, n) {
		return check(g.sameseed_compat_python_randrange_by(this.#e.address(), low(signed(e, "start")), high(e), low(signed(t, "stop")), high(t), low(signed(n, "step")), high(n), y)), o(e) && o(t) && o(n) ? readInteger() : readI64();
	}
	uniform(e, t) {
		return arguments.length > 2 && refuseSurplus("uniform", arguments, 2), check(g.sameseed_compat_python_uniform(this.#e.address(), float(e, "a"), float(t, "b"), y)), readF64();
	}
	choice(e) {
		arguments.length > 1 && refuseSurplus("choice", arguments, 1);
		let t = itemCount(e);
		return check(g.sameseed_compat_python_choice(this.#e.address(), t, 0, y)), e[readInteger()];
	}
	choices(...e) {
		return e.length > 3 && refuseSurplus("choices", e, 3), e.length <= 2 ? this.#i(e[0], e[1]) : this.#a(e[0], e[1], e[2]);
	}
	#i(e, t = 1) {
		let n = itemCount(e);
		return check(g.sameseed_compat_python_choices(this.#e.address(), n, 0, arraySize(t, "k"), y)), itemsAt(e, readIndices());
	}
	#a(e, t, n = 1) {
		let r = itemCount(e), i = floats(t, "weights");
		return x[0].put(i), check(g.sameseed_compat_python_choices_weighted(this.#e.address(), r, 0, x[0].pointer, i.length, arraySize(n, "k"), y)), itemsAt(e, readIndices());
	}
	shuffle(e) {
		arguments.length > 1 && refuseSurplus("shuffle", arguments, 1);
		let t = writableCount(e);
		return check(g.sameseed_compat_python_shuffle(this.#e.address(), t, 0, y)), reorder(e, readIndices());
	}
	sample(e, t) {
		arguments.length > 2 && refuseSurplus("sample", arguments, 2);
		let n = itemCount(e);
		return check(g.sameseed_compat_python_sample(this.#e.address(), n, 0, arraySize(t, "k"), y)), itemsAt(e, readIndices());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), R(L(g.sameseed_compat_python_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Python", e);
		let t = e.#e;
		return g.sameseed_compat_python_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_python_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_python_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return R(L(g.sameseed_compat_python_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-numpy.js
const B = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_numpy_size, g.sameseed_compat_numpy_free), "own"), V = /* @__PURE__ */ __name((e) => Reflect.construct(NumPy, [e]), "wrap");
var NumPy = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("NumPy", arguments, 1);
		let t = isHandle(e) ? e : B(g.sameseed_compat_numpy_new(low(signed(e, "seed")), high(e), y));
		super(t), this.#e = t;
	}
	random() {
		return arguments.length > 0 && refuseSurplus("random", arguments, 0), g.sameseed_compat_numpy_random(this.#e.address());
	}
	fillRandom(e) {
		arguments.length > 1 && refuseSurplus("fillRandom", arguments, 1), E.start(e, Float64Array, 1);
		do
			check(g.sameseed_compat_numpy_fill_random(this.#e.address(), w.pointer, E.count));
		while (E.next(e));
		return e;
	}
	randint(...e) {
		return e.length > 2 && refuseSurplus("randint", e, 2), e.length <= 1 ? this.#t(e[0]) : this.#n(e[0], e[1]);
	}
	#t(e) {
		return check(g.sameseed_compat_numpy_randint(this.#e.address(), low(signed(e, "hi")), high(e), y)), o(e) ? readInteger() : readI64();
	}
	#n(e, t) {
		return check(g.sameseed_compat_numpy_randint_from(this.#e.address(), low(signed(e, "lo")), high(e), low(signed(t, "hi")), high(t), y)), o(e) && o(t) ? readInteger() : readI64();
	}
	fillRandint(...e) {
		return e.length > 3 && refuseSurplus("fillRandint", e, 3), e.length <= 2 ? this.#r(e[0], e[1]) : this.#i(e[0], e[1], e[2]);
	}
	#r(e, t) {
		if (t?.BYTES_PER_ELEMENT < 4) throw wrongType("out", "of 32 or 64 bits, because NumPy gives different numbers for smaller types", t);
		E.startIntegers(t, signed(0, "0"), plus(signed(e, "hi"), -1));
		do
			check(g.sameseed_compat_numpy_fill_randint(this.#e.address(), low(signed(e, "hi")), high(e), w.pointer, E.count));
		while (E.next(t));
		return t;
	}
	#i(e, t, n) {
		if (n?.BYTES_PER_ELEMENT < 4) throw wrongType("out", "of 32 or 64 bits, because NumPy gives different numbers for smaller types", n);
		E.startIntegers(n, signed(e, "lo"), plus(signed(t, "hi"), -1));
		do
			check(g.sameseed_compat_numpy_fill_randint_from(this.#e.address(), low(signed(e, "lo")), high(e), low(signed(t, "hi")), high(t), w.pointer, E.count));
		while (E.next(n));
		return n;
	}
	shuffle(e) {
		arguments.length > 1 && refuseSurplus("shuffle", arguments, 1);
		let t = writableCount(e);
		return check(g.sameseed_compat_numpy_shuffle(this.#e.address(), t, 0, y)), reorder(e, readIndices());
	}
	permutation(e) {
		arguments.length > 1 && refuseSurplus("permutation", arguments, 1);
		let t = itemCount(e);
		return check(g.sameseed_compat_numpy_permutation(this.#e.address(), t, 0, y)), itemsAt(e, readIndices());
	}
	choice(...e) {
		return e.length > 2 && refuseSurplus("choice", e, 2), e.length <= 1 ? this.#a(e[0]) : this.#o(e[0], e[1]);
	}
	#a(e) {
		let t = itemCount(e);
		return check(g.sameseed_compat_numpy_choice(this.#e.address(), t, 0, y)), e[readInteger()];
	}
	#o(e, t) {
		let n = itemCount(e), r = floats(t, "p");
		return x[0].put(r), check(g.sameseed_compat_numpy_choice_weighted(this.#e.address(), n, 0, x[0].pointer, r.length, y)), e[readInteger()];
	}
	choiceMany(...e) {
		return e.length > 3 && refuseSurplus("choiceMany", e, 3), e.length <= 2 ? this.#s(e[0], e[1]) : this.#c(e[0], e[1], e[2]);
	}
	#s(e, t) {
		let n = itemCount(e);
		return check(g.sameseed_compat_numpy_choice_many(this.#e.address(), n, 0, arraySize(t, "size"), y)), itemsAt(e, readIndices());
	}
	#c(e, t, n) {
		let r = itemCount(e), i = floats(n, "p");
		return x[0].put(i), check(g.sameseed_compat_numpy_choice_many_weighted(this.#e.address(), r, 0, arraySize(t, "size"), x[0].pointer, i.length, y)), itemsAt(e, readIndices());
	}
	choiceDistinct(...e) {
		return e.length > 3 && refuseSurplus("choiceDistinct", e, 3), e.length <= 2 ? this.#l(e[0], e[1]) : this.#u(e[0], e[1], e[2]);
	}
	#l(e, t) {
		let n = itemCount(e);
		return check(g.sameseed_compat_numpy_choice_distinct(this.#e.address(), n, 0, arraySize(t, "size"), y)), itemsAt(e, readIndices());
	}
	#u(e, t, n) {
		let r = itemCount(e), i = floats(n, "p");
		return x[0].put(i), check(g.sameseed_compat_numpy_choice_distinct_weighted(this.#e.address(), r, 0, arraySize(t, "size"), x[0].pointer, i.length, y)), itemsAt(e, readIndices());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), V(B(g.sameseed_compat_numpy_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a NumPy", e);
		let t = e.#e;
		return g.sameseed_compat_numpy_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_numpy_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_numpy_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return V(B(g.sameseed_compat_numpy_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-java.js
const H = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_java_size, g.sameseed_compat_java_free), "own"), U = /* @__PURE__ */ __name((e) => Reflect.construct(Java, [e]), "wrap");
var Java = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Java", arguments, 1);
		let t = isHandle(e) ? e : H(g.sameseed_compat_java_new(low(signed(e, "seed")), high(e), y));
		super(t), this.#e = t;
	}
	static fromText(e) {
		arguments.length > 1 && refuseSurplus("fromText", arguments, 1);
		let t = x[0].putText(e, "seed");
		return U(H(g.sameseed_compat_java_from_text(x[0].pointer, t, y)));
	}
	nextInt(...e) {
		return e.length > 2 && refuseSurplus("nextInt", e, 2), e.length <= 0 ? this.#t() : e.length <= 1 ? this.#n(e[0]) : this.#r(e[0], e[1]);
	}
	#t() {
		return g.sameseed_compat_java_next_int(this.#e.address());
	}
	#n(e) {
		return check(g.sameseed_compat_java_next_int_below(this.#e.address(), signed32(e, "bound"), y)), readI32();
	}
	#r(e, t) {
		return check(g.sameseed_compat_java_next_int_from(this.#e.address(), signed32(e, "origin"), signed32(t, "bound"), y)), readI32();
	}
	nextLong(...e) {
		return e.length > 2 && refuseSurplus("nextLong", e, 2), e.length <= 0 ? this.#i() : e.length <= 1 ? this.#a(e[0]) : this.#o(e[0], e[1]);
	}
	#i() {
		return putLow(g.sameseed_compat_java_next_long(this.#e.address())), readI64();
	}
	#a(e) {
		return check(g.sameseed_compat_java_next_long_below(this.#e.address(), low(signed(e, "bound")), high(e), y)), o(e) ? readInteger() : readI64();
	}
	#o(e, t) {
		return check(g.sameseed_compat_java_next_long_from(this.#e.address(), low(signed(e, "origin")), high(e), low(signed(t, "bound")), high(t), y)), o(e) && o(t) ? readInteger() : readI64();
	}
	nextBytes(e) {
		return arguments.length > 1 && refuseSurplus("nextBytes", arguments, 1), check(g.sameseed_compat_java_next_bytes(this.#e.address(), arraySize(e, "n"), y)), readList(Uint8Array, 1);
	}
	nextDouble() {
		return arguments.length > 0 && refuseSurplus("nextDouble", arguments, 0), g.sameseed_compat_java_next_double(this.#e.address());
	}
	nextFloat() {
		return arguments.length > 0 && refuseSurplus("nextFloat", arguments, 0), g.sameseed_compat_java_next_float(this.#e.address());
	}
	nextBoolean() {
		return arguments.length > 0 && refuseSurplus("nextBoolean", arguments, 0), g.sameseed_compat_java_next_boolean(this.#e.address()) !== 0;
	}
	nextGaussian() {
		return arguments.length > 0 && refuseSurplus("nextGaussian", arguments, 0), g.sameseed_compat_java_next_gaussian(this.#e.address());
	}
	shuffle(e) {
		arguments.length > 1 && refuseSurplus("shuffle", arguments, 1);
		let t = writableCount(e);
		return check(g.sameseed_compat_java_shuffle(this.#e.address(), t, 0, y)), reorder(e, readIndices());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), U(H(g.sameseed_compat_java_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Java", e);
		let t = e.#e;
		return g.sameseed_compat_java_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_java_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_java_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return U(H(g.sameseed_compat_java_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-dotnet.js
const W = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_dotnet_size, g.sameseed_compat_dotnet_free), "own"), G = /* @__PURE__ */ __name((e) => Reflect.construct(DotNet, [e]), "wrap");
var DotNet = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("DotNet", arguments, 1);
		let t = isHandle(e) ? e : function createDotNet(e) {
			return W(g.sameseed_compat_dotnet_new(signed32(e, "seed"), y));
		}(e);
		super(t), this.#e = t;
	}
	next(...e) {
		return e.length > 2 && refuseSurplus("next", e, 2), e.length <= 0 ? this.#t() : e.length <= 1 ? this.#n(e[0]) : this.#r(e[0], e[1]);
	}
	#t() {
		return g.sameseed_compat_dotnet_next(this.#e.address());
	}
	#n(e) {
		return check(g.sameseed_compat_dotnet_next_below(this.#e.address(), signed32(e, "max_value"), y)), readI32();
	}
	#r(e, t) {
		return check(g.sameseed_compat_dotnet_next_from(this.#e.address(), signed32(e, "min_value"), signed32(t, "max_value"), y)), readI32();
	}
	nextInt64(...e) {
		return e.length > 2 && refuseSurplus("nextInt64", e, 2), e.length <= 0 ? this.#i() : e.length <= 1 ? this.#a(e[0]) : this.#o(e[0], e[1]);
	}
	#i() {
		return putLow(g.sameseed_compat_dotnet_next_int64(this.#e.address())), readI64();
	}
	#a(e) {
		return check(g.sameseed_compat_dotnet_next_int64_below(this.#e.address(), low(signed(e, "max_value")), high(e), y)), o(e) ? readInteger() : readI64();
	}
	#o(e, t) {
		return check(g.sameseed_compat_dotnet_next_int64_from(this.#e.address(), low(signed(e, "min_value")), high(e), low(signed(t, "max_value")), high(t), y)), o(e) && o(t) ? readInteger() : readI64();
	}
	nextDouble() {
		return arguments.length > 0 && refuseSurplus("nextDouble", arguments, 0), g.sameseed_compat_dotnet_next_double(this.#e.address());
	}
	nextSingle() {
		return arguments.length > 0 && refuseSurplus("nextSingle", arguments, 0), g.sameseed_compat_dotnet_next_single(this.#e.address());
	}
	nextBytes(e) {
		return arguments.length > 1 && refuseSurplus("nextBytes", arguments, 1), check(g.sameseed_compat_dotnet_next_bytes(this.#e.address(), arraySize(e, "n"), y)), readList(Uint8Array, 1);
	}
	shuffle(e) {
		arguments.length > 1 && refuseSurplus("shuffle", arguments, 1);
		let t = writableCount(e);
		return check(g.sameseed_compat_dotnet_shuffle(this.#e.address(), t, 0, y)), reorder(e, readIndices());
	}
	getItems(e, t) {
		arguments.length > 2 && refuseSurplus("getItems", arguments, 2);
		let n = itemCount(e);
		return check(g.sameseed_compat_dotnet_get_items(this.#e.address(), n, 0, arraySize(t, "length"), y)), itemsAt(e, readIndices());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), G(W(g.sameseed_compat_dotnet_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a DotNet", e);
		let t = e.#e;
		return g.sameseed_compat_dotnet_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_dotnet_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_dotnet_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return G(W(g.sameseed_compat_dotnet_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-godot.js
const K = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_godot_size, g.sameseed_compat_godot_free), "own"), q = /* @__PURE__ */ __name((e) => Reflect.construct(Godot, [e]), "wrap");
var Godot = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Godot", arguments, 1);
		let t = isHandle(e) ? e : K(g.sameseed_compat_godot_new(low(signed(e, "seed")), high(e), y));
		super(t), this.#e = t;
	}
	randi() {
		return arguments.length > 0 && refuseSurplus("randi", arguments, 0), g.sameseed_compat_godot_randi(this.#e.address()) >>> 0;
	}
	randf() {
		return arguments.length > 0 && refuseSurplus("randf", arguments, 0), g.sameseed_compat_godot_randf(this.#e.address());
	}
	randiRange(e, t) {
		return arguments.length > 2 && refuseSurplus("randiRange", arguments, 2), g.sameseed_compat_godot_randi_range(this.#e.address(), signed32(e, "a"), signed32(t, "b"));
	}
	randfRange(e, t) {
		return arguments.length > 2 && refuseSurplus("randfRange", arguments, 2), check(g.sameseed_compat_godot_randf_range(this.#e.address(), float(e, "a"), float(t, "b"), y)), readF32();
	}
	randWeighted(e) {
		arguments.length > 1 && refuseSurplus("randWeighted", arguments, 1);
		let t = floats(e, "weights");
		return x[0].put(t), check(g.sameseed_compat_godot_rand_weighted(this.#e.address(), x[0].pointer, t.length, y)), readInteger();
	}
	get state() {
		return putLow(g.sameseed_compat_godot_state(this.#e.address())), readI64();
	}
	setState(e) {
		arguments.length > 1 && refuseSurplus("setState", arguments, 1), check(g.sameseed_compat_godot_set_state(this.#e.address(), low(signed(e, "state")), high(e)));
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), q(K(g.sameseed_compat_godot_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Godot", e);
		let t = e.#e;
		return g.sameseed_compat_godot_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_godot_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_godot_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return q(K(g.sameseed_compat_godot_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-gamemaker.js
const J = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_gamemaker_size, g.sameseed_compat_gamemaker_free), "own"), Y = /* @__PURE__ */ __name((e) => Reflect.construct(GameMaker, [e]), "wrap");
function createGameMaker(e, t = "native") {
	let n = variant(t, "runner", g.sameseed_game_maker_runner_named);
	return J(g.sameseed_compat_gamemaker_new(low(signed(e, "seed")), high(e), n, 0, y));
}
var GameMaker = class extends I {
	#e;
	constructor(e, t = "native") {
		arguments.length > 2 && refuseSurplus("GameMaker", arguments, 2);
		let n = isHandle(e) ? e : createGameMaker(e, t);
		super(n), this.#e = n;
	}
	random(e) {
		return arguments.length > 1 && refuseSurplus("random", arguments, 1), check(g.sameseed_compat_gamemaker_random(this.#e.address(), float(e, "x"), y)), readF64();
	}
	randomRange(e, t) {
		return arguments.length > 2 && refuseSurplus("randomRange", arguments, 2), check(g.sameseed_compat_gamemaker_random_range(this.#e.address(), float(e, "a"), float(t, "b"), y)), readF64();
	}
	irandomRange(e, t) {
		return arguments.length > 2 && refuseSurplus("irandomRange", arguments, 2), check(g.sameseed_compat_gamemaker_irandom_range(this.#e.address(), low(signed(e, "a")), high(e), low(signed(t, "b")), high(t), y)), readInteger();
	}
	irandom(e) {
		return arguments.length > 1 && refuseSurplus("irandom", arguments, 1), check(g.sameseed_compat_gamemaker_irandom(this.#e.address(), low(signed(e, "n")), high(e), y)), readInteger();
	}
	choose(e) {
		arguments.length > 1 && refuseSurplus("choose", arguments, 1);
		let t = itemCount(e);
		return check(g.sameseed_compat_gamemaker_choose(this.#e.address(), t, 0, y)), e[readInteger()];
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), Y(J(g.sameseed_compat_gamemaker_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a GameMaker", e);
		let t = e.#e;
		return g.sameseed_compat_gamemaker_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_gamemaker_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_gamemaker_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return Y(J(g.sameseed_compat_gamemaker_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-seedrandom.js
const X = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_seedrandom_size, g.sameseed_compat_seedrandom_free), "own"), Z = /* @__PURE__ */ __name((e) => Reflect.construct(Seedrandom, [e]), "wrap");
var Seedrandom = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("Seedrandom", arguments, 1);
		let t = isHandle(e) ? e : function createSeedrandom(e) {
			let t = x[0].putText(e, "seed");
			return X(g.sameseed_compat_seedrandom_new(x[0].pointer, t, y));
		}(e);
		super(t), this.#e = t;
	}
	static fromInteger(e) {
		return arguments.length > 1 && refuseSurplus("fromInteger", arguments, 1), Z(X(g.sameseed_compat_seedrandom_from_integer(low(signed(e, "n")), high(e), y)));
	}
	random() {
		return arguments.length > 0 && refuseSurplus("random", arguments, 0), g.sameseed_compat_seedrandom_random(this.#e.address());
	}
	int32() {
		return arguments.length > 0 && refuseSurplus("int32", arguments, 0), g.sameseed_compat_seedrandom_int32(this.#e.address());
	}
	quick() {
		return arguments.length > 0 && refuseSurplus("quick", arguments, 0), g.sameseed_compat_seedrandom_quick(this.#e.address());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), Z(X(g.sameseed_compat_seedrandom_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a Seedrandom", e);
		let t = e.#e;
		return g.sameseed_compat_seedrandom_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_seedrandom_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_seedrandom_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return Z(X(g.sameseed_compat_seedrandom_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-c.js
const Q = /* @__PURE__ */ __name((e) => new F(e, g.sameseed_compat_c_size, g.sameseed_compat_c_free), "own"), $ = /* @__PURE__ */ __name((e) => Reflect.construct(C, [e]), "wrap");
var C = class extends I {
	#e;
	constructor(e, t) {
		arguments.length > 2 && refuseSurplus("C", arguments, 2);
		let n = isHandle(e) ? e : function createC(e, t) {
			let n = variant(t, "library", g.sameseed_c_library_named);
			return Q(g.sameseed_compat_c_new(low(signed(e, "seed")), high(e), n, 0, y));
		}(e, t);
		super(n), this.#e = n;
	}
	rand() {
		return arguments.length > 0 && refuseSurplus("rand", arguments, 0), g.sameseed_compat_c_rand(this.#e.address());
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), $(Q(g.sameseed_compat_c_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a C", e);
		let t = e.#e;
		return g.sameseed_compat_c_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_c_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_c_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return $(Q(g.sameseed_compat_c_restore(x[0].pointer, t, y)));
	}
};
// bindings/js/lib/generated/compat-unity.js
const own = (e) => new F(e, g.sameseed_compat_unity_size, g.sameseed_compat_unity_free), wrap = (e) => Reflect.construct(UnityRandom, [e]);
var UnityRandom = class extends I {
	#e;
	constructor(e) {
		arguments.length > 1 && refuseSurplus("UnityRandom", arguments, 1);
		let t = isHandle(e) ? e : function createUnityRandom(e) {
			return own(g.sameseed_compat_unity_new(signed32(e, "seed"), y));
		}(e);
		super(t), this.#e = t;
	}
	value() {
		return arguments.length > 0 && refuseSurplus("value", arguments, 0), g.sameseed_compat_unity_value(this.#e.address());
	}
	rangeInt(e, t) {
		return arguments.length > 2 && refuseSurplus("rangeInt", arguments, 2), g.sameseed_compat_unity_range_int(this.#e.address(), signed32(e, "a"), signed32(t, "b"));
	}
	clone() {
		return arguments.length > 0 && refuseSurplus("clone", arguments, 0), wrap(own(g.sameseed_compat_unity_clone(this.#e.address(), y)));
	}
	equals(e) {
		if (arguments.length > 1 && refuseSurplus("equals", arguments, 1), !(#e in Object(e))) throw wrongType("other", "a UnityRandom", e);
		let t = e.#e;
		return g.sameseed_compat_unity_equal(this.#e.addressWith(t), t.pointer) !== 0;
	}
	serialize() {
		return arguments.length > 0 && refuseSurplus("serialize", arguments, 0), sizedBytes((...e) => g.sameseed_compat_unity_serialize(this.#e.address(), ...e));
	}
	token() {
		return arguments.length > 0 && refuseSurplus("token", arguments, 0), sizedText((...e) => g.sameseed_compat_unity_token(this.#e.address(), ...e));
	}
	static restore(e) {
		arguments.length > 1 && refuseSurplus("restore", arguments, 1);
		let t = x[0].putTextOrBytes(e, "saved");
		return wrap(own(g.sameseed_compat_unity_restore(x[0].pointer, t, y)));
	}
};
export { C, DotNet, GameMaker, Godot, Java, NumPy, z as Python, Seedrandom, UnityRandom };
