// Built by `cargo xtask wasm` from bindings/js/lib. Do not edit.
import e from "./math-binary.js";
// bindings/js/lib/arguments.js
const t = 2 ** 27;
t / 32;
const typeName = (e) => Object.prototype.toString.call(e).slice(8, -1), { get: n } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag), arrayType = (e) => n.call(e), r = /* @__PURE__ */ new Map();
function kindOf(e) {
	let t = arrayType(e), n = r.get(t);
	if (!n) {
		let e = globalThis[`${t}`];
		r.set(t, n = {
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
const i = Number.isSafeInteger;
function integer(e, t, n, r) {
	if (typeof e != "bigint" && !i(e)) throw typeof e == "number" ? RangeError(`${t} must be a safe integer, not ${e}${Number.isInteger(e) ? ", which may have been rounded: use a BigInt" : ""}`) : wrongType(t, "an integer", e);
	if (e >= n && e <= r) return e;
	throw RangeError(`${t} must be from ${n} to ${r}, not ${e}`);
}
const a = -(2n ** 63n), o = 2n ** 64n - 1n, unsigned = (e, t) => i(e) && e >= 0 ? e : integer(e, t, 0n, o), bits64 = (e, t) => i(e) ? e : integer(e, t, a, o), isFromCallback = ([e, t, n, ...r]) => i(t) && r.length === 0 && (n === void 0 ? e === void 0 : t < n?.length && Object.is(n[t], e)), s = "As a callback it is given an index, so wrap it in a function";
function refuseSurplus(e, t, n, r) {
	let a = Array.from(t), o = a.slice(n).filter((e) => e !== void 0);
	if (o.length === 0 || n <= 1 && isFromCallback(a)) return;
	isFromCallback(a) ? r = s : n === 1 && a.length === 2 && i(a[1]) ? r = `${r ? `${r}. ` : ""}${s}` : arrayType(o.at(-1)) && (r ??= "Only the fill methods write into an array");
	let c = `at most ${n} argument${n === 1 ? "" : "s"}`;
	throw TypeError(`${e} takes ${c}, not ${a.length}${r ? `. ${r}` : ""}`);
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
function floats(e, n, r = t / 8) {
	if (arrayType(e) === "Float64Array" && e.length <= r) return e;
	let i = length(e, n, r), a = new Float64Array(i);
	for (let t = 0; t < i; t++) {
		let r = e[t];
		a[t] = typeof r == "number" ? r : float(r, `${n}[${t}]`);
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
let c, l;
const encoder = () => c ??= new TextEncoder(), decoder = () => l ??= new TextDecoder("utf-8", { ignoreBOM: !0 });
let u = /* @__PURE__ */ new Uint8Array();
const { calls: d, memory: f, addPart: p } = (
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
		u = encoder().encode(readText(e, t).normalize("NFC"));
	},
	read_normal(e, t) {
		let n = u.subarray(0, t);
		return view(Uint8Array, e, t).set(n), u = n.length > 0 ? u.subarray(t) : /* @__PURE__ */ new Uint8Array(), n.length;
	},
	randomize(e) {
		let t = globalThis.crypto?.getRandomValues(/* @__PURE__ */ new Uint8Array(8));
		return t && view(Uint8Array, e, 8).set(t), !!t;
	},
	exhausted(e) {
		throw noMemoryFor(e);
	}
}), m = d, low = (e) => typeof e == "number" ? e | 0 : Number(BigInt.asIntN(32, e)), high = (e) => typeof e == "number" ? Math.floor(e / 2 ** 32) | 0 : low(e >> 32n), h = viewsOf(f.buffer);
function viewsOf(e) {
	return {
		bytes: new Uint8Array(e),
		data: new DataView(e),
		words: new Int32Array(e)
	};
}
function refresh() {
	return h.words.length === 0 && Object.assign(h, viewsOf(f.buffer)), h.data;
}
function view(e, t, n) {
	return new e(refresh().buffer, t >>> 0, n);
}
function readText(e, t) {
	let n = view(Uint8Array, e, t), r = t > 1024 ? 128 : 0;
	for (let e = 0; e < t && r < 128; e++) r |= n[e];
	return r < 128 ? Reflect.apply(String.fromCharCode, null, n) : decoder().decode(n);
}
const g = [];
function shortage(e) {
	for (let e of g) e();
	return RangeError(e);
}
const noMemoryFor = (e) => shortage(`there is no memory for ${e} more bytes`);
function reserve(e) {
	let t = m.sameseed_js_reserve(e) >>> 0;
	if (t === 0) throw noMemoryFor(e);
	return t;
}
function check(e) {
	if (e !== 0) throw function failure(e) {
		let t = m.sameseed_last_error() >>> 0;
		refresh();
		let n = readText(t, h.bytes.indexOf(0, t) - t);
		return e === 7 ? shortage(n) : new (e < 5 ? RangeError : Error)(n);
	}(e);
}
const _ = m.sameseed_js_result(), readU32 = (e = 0) => refresh().getUint32(_ + 4 * e, !0), readF64 = (e = 0) => refresh().getFloat64(_ + 8 * e, !0), readInteger = () => (readU32(1) | 0) * 2 ** 32 + readU32(), 
// bindings/js/lib/scratch.js
v = 2 ** 15, roomFor = (e) => 3 * e.length;
var Area = class {
	#e = reserve(v + 64) + 64 & -64;
	pointer = this.#e;
	#t = v;
	#n = [];
	constructor() {
		g.push(() => this.resize(0));
	}
	resize(e) {
		return this.#t > v && this.#t !== e && (m.sameseed_js_release(this.pointer, this.#t), this.pointer = this.#e, this.#t = v), e > this.#t && (this.pointer = reserve(e), this.#t = e), this.pointer;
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
	putText(e, n) {
		let r = function text(e, n) {
			if (typeof e != "string") throw wrongType(n, "a string", e);
			return e.length > t && arraySize(e.length, `${n}.length`, t), e;
		}(e, n), i = this.resize(roomFor(r) + 1), a = function writeText(e, t, n) {
			refresh();
			let { bytes: r } = h, i = 0;
			for (; i < t.length && t.charCodeAt(i) < 128; i++) r[e + i] = t.charCodeAt(i);
			if (i === t.length) return i;
			for (let e = i; e < t.length; e++) {
				let r = t.codePointAt(e) ?? 0;
				if (r > 65535) e++;
				else if (r >> 11 == 27) throw RangeError(`${n} is not valid Unicode: it has a lone surrogate`);
			}
			return encoder().encodeInto(t, view(Uint8Array, e, roomFor(t))).written;
		}(i, r, n);
		return h.bytes[i + a] = 0, a;
	}
	putTextOrBytes(e, n, r = "a string or Uint8Array") {
		if (typeof e == "string") return this.putText(e, n);
		if (arrayType(e) !== "Uint8Array") throw wrongType(n, r, e);
		return length(e, n, t), this.put(e);
	}
};
const y = Array.from({ length: 6 }, () => new Area()), [b] = y, x = new Area(), 
// bindings/js/lib/checksum.js
S = v / 8, isCounted = (e) => typeof e == "number" || typeof e == "bigint" || typeof e == "boolean";
function checksum(e, t) {
	if (arguments.length > 2 && refuseSurplus("checksum", arguments, 2), unsigned(e, "running"), isCounted(t)) return addNumber(e, t, "value");
	if (typeof t == "string") {
		let n = b.putText(t, "value");
		return check(m.sameseed_checksum_text(low(e), high(e), b.pointer, n, _)), readInteger();
	}
	let n = arrayType(t);
	if (!n && !Array.isArray(t)) throw wrongType("value", "a number, a boolean, a string or an array of numbers", t);
	let r = length(t, "value");
	return n && !n.startsWith("Big") ? function addTyped(e, t, n) {
		let r = addInput(e, 0);
		for (let e = 0; e < n; e += S) {
			let i = n > S ? t.subarray(e, e + S) : t;
			b.view(Float64Array, i.length).set(i), r = addInput(r, i.length);
		}
		return r;
	}(e, t, r) : function addEach(e, t, n) {
		let r = addInput(e, 0);
		for (let e = 0; e < n; e++) {
			let n = t[e];
			if (!isCounted(n)) throw wrongType(`value[${e}]`, "a number or a boolean", n);
			r = addNumber(r, n, "an item of value");
		}
		return r;
	}(e, t, r);
}
function addNumber(e, t, n) {
	return typeof t == "bigint" ? (bits64(t, n), check((t < 0 ? m.sameseed_checksum_i64 : m.sameseed_checksum_u64)(low(e), high(e), low(t), high(t), _))) : check(m.sameseed_checksum(low(e), high(e), Number(t), _)), readInteger();
}
function addInput(e, t) {
	return check(m.sameseed_checksum_list_f64(low(e), high(e), b.pointer, t, _)), readInteger();
}
// bindings/js/lib/chunks.js
const C = 2 ** 22, w = Symbol(), T = /* @__PURE__ */ new Map([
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
		this.#o(t, itemBytesOf(e, t), n, resultsIn(e, n), v);
	}
	startWhole(e, n) {
		let r = itemBytesOf(e, n);
		this.#o(n, r, 1, length(e, "out", t / r), t);
	}
	startIntegers(e, t, n, r = 0, i = 1) {
		let a = arrayType(e) ?? "", o = T.get(a);
		if (!o) throw wrongType("out", "an integer typed array or a Float64Array", e);
		let s = o[1] > 2 ** 53;
		if (t < o[0] || (s ? n >= o[1] : n > o[1])) throw RangeError(`out must hold ${t} to ${n}, and ${a} cannot`);
		let c = s ? kindOf(e).Type : null;
		this.#o(c, 8, i, resultsIn(e, i), Math.max(v, 8 * r));
	}
	startGrid(e, t, n, r, i, a = 1) {
		e === w && (e = new t(r * n));
		let o = itemBytesOf(e, t);
		if (e.length !== r * n) throw RangeError(`out must hold ${r * n} numbers, not ${e.length}`);
		return this.#n = i && r / i, this.#o(t, o, this.#n * n, i, C), this.#r = a, e;
	}
	get places() {
		return this.count * this.#t;
	}
	get results() {
		return this.count * this.#n;
	}
	next(e) {
		let t = this.done * this.#t, n = this.places;
		return this.#i ? this.#r > 1 && this.count < this.#e ? this.#a(e, t, n) : n > 0 && e.set(x.view(this.#i, n), t) : function copyIntegers(e, t, n, r) {
			refresh();
			let { words: i } = h;
			for (let a = 0, o = n >>> 2; a < r; a++, o += 2) e[t + a] = i[o + 1] * 2 ** 32 + (i[o] >>> 0);
			return e;
		}(e, t, x.pointer, n), this.done += this.count, this.count = Math.min(this.count, this.#e - this.done), this.count > 0;
	}
	#a(e, t, n) {
		let r = this.#r, i = x.view(this.#i, n);
		for (let a = 0, o = n / r; a < r; a++) e.set(i.subarray(a * o, (a + 1) * o), (a * e.length + t) / r);
	}
	#o(e, t, n, r, i) {
		let a = n * t;
		this.#i = e, this.#t = n, this.#e = r, this.#r = 1, this.done = 0, this.count = Math.min(r, Math.floor(i / a) || 1), x.resize(this.count * a);
	}
};
const E = new Chunks();
// bindings/js/lib/generated/math-functions.js
function sin(e) {
	return arguments.length > 1 && refuseSurplus("sin", arguments, 1), check(m.sameseed_math_sin(float(e, "x"), _)), readF64();
}
function fillSin(e, t) {
	arguments.length > 2 && refuseSurplus("fillSin", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_sin(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function cos(e) {
	return arguments.length > 1 && refuseSurplus("cos", arguments, 1), check(m.sameseed_math_cos(float(e, "x"), _)), readF64();
}
function fillCos(e, t) {
	arguments.length > 2 && refuseSurplus("fillCos", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_cos(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function tan(e) {
	return arguments.length > 1 && refuseSurplus("tan", arguments, 1), check(m.sameseed_math_tan(float(e, "x"), _)), readF64();
}
function fillTan(e, t) {
	arguments.length > 2 && refuseSurplus("fillTan", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_tan(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function asin(e) {
	return arguments.length > 1 && refuseSurplus("asin", arguments, 1), check(m.sameseed_math_asin(float(e, "x"), _)), readF64();
}
function fillAsin(e, t) {
	arguments.length > 2 && refuseSurplus("fillAsin", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_asin(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function acos(e) {
	return arguments.length > 1 && refuseSurplus("acos", arguments, 1), check(m.sameseed_math_acos(float(e, "x"), _)), readF64();
}
function fillAcos(e, t) {
	arguments.length > 2 && refuseSurplus("fillAcos", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_acos(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function atan(e) {
	return arguments.length > 1 && refuseSurplus("atan", arguments, 1), check(m.sameseed_math_atan(float(e, "x"), _)), readF64();
}
function fillAtan(e, t) {
	arguments.length > 2 && refuseSurplus("fillAtan", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_atan(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function atan2(e, t) {
	return arguments.length > 2 && refuseSurplus("atan2", arguments, 2), check(m.sameseed_math_atan2(float(e, "y"), float(t, "x"), _)), readF64();
}
function fillAtan2(e, t, n) {
	arguments.length > 3 && refuseSurplus("fillAtan2", arguments, 3);
	let r = floats(e, "ys"), i = floats(t, "xs");
	y[0].put(r), y[1].put(i), E.startWhole(n, Float64Array);
	do
		check(m.sameseed_math_fill_atan2(y[0].pointer, r.length, y[1].pointer, i.length, x.pointer, E.count));
	while (E.next(n));
	return n;
}
function exp(e) {
	return arguments.length > 1 && refuseSurplus("exp", arguments, 1), check(m.sameseed_math_exp(float(e, "x"), _)), readF64();
}
function fillExp(e, t) {
	arguments.length > 2 && refuseSurplus("fillExp", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_exp(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function log(e) {
	return arguments.length > 1 && refuseSurplus("log", arguments, 1), check(m.sameseed_math_log(float(e, "x"), _)), readF64();
}
function fillLog(e, t) {
	arguments.length > 2 && refuseSurplus("fillLog", arguments, 2);
	let n = floats(e, "xs");
	y[0].put(n), E.startWhole(t, Float64Array);
	do
		check(m.sameseed_math_fill_log(y[0].pointer, n.length, x.pointer, E.count));
	while (E.next(t));
	return t;
}
function pow(e, t) {
	return arguments.length > 2 && refuseSurplus("pow", arguments, 2), check(m.sameseed_math_pow(float(e, "x"), float(t, "y"), _)), readF64();
}
function fillPow(e, t, n) {
	arguments.length > 3 && refuseSurplus("fillPow", arguments, 3);
	let r = floats(e, "xs"), i = floats(t, "ys");
	y[0].put(r), y[1].put(i), E.startWhole(n, Float64Array);
	do
		check(m.sameseed_math_fill_pow(y[0].pointer, r.length, y[1].pointer, i.length, x.pointer, E.count));
	while (E.next(n));
	return n;
}
function hypot(e, t) {
	return arguments.length > 2 && refuseSurplus("hypot", arguments, 2), check(m.sameseed_math_hypot(float(e, "x"), float(t, "y"), _)), readF64();
}
function fillHypot(e, t, n) {
	arguments.length > 3 && refuseSurplus("fillHypot", arguments, 3);
	let r = floats(e, "xs"), i = floats(t, "ys");
	y[0].put(r), y[1].put(i), E.startWhole(n, Float64Array);
	do
		check(m.sameseed_math_fill_hypot(y[0].pointer, r.length, y[1].pointer, i.length, x.pointer, E.count));
	while (E.next(n));
	return n;
}
export { acos, asin, atan, atan2, checksum, cos, exp, fillAcos, fillAsin, fillAtan, fillAtan2, fillCos, fillExp, fillHypot, fillLog, fillPow, fillSin, fillTan, hypot, log, pow, sin, tan };
