//! The single and the bulk form of one call.

use super::inputs::{Inputs, declaration, param_type};
use super::{jsdoc, values};
use crate::old::Old;
use crate::text::{commas, names};
use heck::ToLowerCamelCase;
use sameseed_api::{Call, Class, Input, Output, Param, Scalar, Value};

/// The parameter that says where each of these sides starts. A grid is made in bands along its
/// outermost side, if that is one of them, so that the module need not hold all of it.
const ORIGINS: [(&str, &str); 2] = [("height", "y0"), ("depth", "z0")];

const REFUSE_NARROW: &str = "if (out?.BYTES_PER_ELEMENT < 4) {\nthrow wrongType(\"out\", \
    \"of 32 or 64 bits, since NumPy has another sequence for narrower types\", out);\n}\n";

#[derive(Clone)]
pub struct Method {
    pub name: String,
    pub doc: Vec<String>,
    pub tags: Vec<String>,
    pub params: Vec<String>,
    pub body: String,
}

impl Method {
    pub fn comment(&self) -> String {
        jsdoc(&self.doc.iter().map(String::as_str).collect::<Vec<_>>(), &self.tags)
    }

    pub fn undocumented(&self) -> Method {
        Method { doc: Vec::new(), ..self.clone() }
    }

    /// Its comment, as one of several signatures.
    pub fn overload(&self) -> String {
        let mut signature = self.undocumented();
        let templates = self.tags.iter().take_while(|tag| tag.starts_with("@template")).count();
        signature.tags.insert(templates, "@overload".into());
        signature.comment()
    }

    /// The statement that refuses more arguments than it has parameters.
    pub fn guard(&self, name: &str, given: &str) -> String {
        let most = self.params.len();
        format!("if ({given}.length > {most}) refuseSurplus(\"{name}\", {given}, {most});\n")
    }

    pub fn guarded(&self, name: &str) -> Method {
        Method { body: self.guard(name, "arguments") + &self.body, ..self.clone() }
    }

    pub fn write(&self, prefix: &str) -> String {
        let Method { name, params, body, .. } = self;
        format!("{}{prefix}{name}({}) {{\n{body}\n}}\n\n", self.comment(), commas(params))
    }
}

pub fn forms(class: &Class, call: &Call) -> Vec<Method> {
    let bulk = call.fill.as_ref().zip(call.value()).map(|(name, it)| bulk(class, call, name, it));
    [single(class, call)].into_iter().chain(bulk).collect()
}

/// The public name of a call's bulk form, which it may share with others.
pub fn fill_name(call: &Call, fill: &str) -> String {
    fill.replace(&call.name, call.shared_name()).to_lower_camel_case()
}

fn param_tags(class: &Class, call: &Call) -> impl Iterator<Item = String> {
    call.params
        .iter()
        .map(|param| format!("@param {{{}}} {}", param_type(class, param), param.name))
}

/// The integers that a 64-bit result lies between. It is a number if they all are.
fn bounds(call: &Call) -> Vec<&'static str> {
    let is_wide = |param: &&Param| param.input == Input::Scalar(Scalar::I64);
    let gives_wide = call.output == Output::One(Scalar::I64.into());
    call.params.iter().filter(is_wide).filter(|_| gives_wide).map(|param| param.name).collect()
}

/// The tags of the parameters, after that of any type which they share with the result.
fn generic_tags(class: &Class, call: &Call) -> Vec<String> {
    let tags = param_tags(class, call);
    let (template, concrete) = match call.output {
        Output::Order => ("@template {unknown[] | TypedArray} T", "{ArrayLike<T>}"),
        _ if call.takes_items() => ("@template T", "{T}"),
        _ if call.each_of.is_some() && call.value() == Some(Scalar::I64.into()) => (
            "@template {readonly Integer[] | IntegerArray} T",
            "{readonly Integer[] | IntegerArray}",
        ),
        _ if !bounds(call).is_empty() => ("@template {Integer} T", "{Integer}"),
        _ => return tags.collect(),
    };
    [template.to_owned()].into_iter().chain(tags.map(|tag| tag.replace(concrete, "{T}"))).collect()
}

fn single(class: &Class, call: &Call) -> Method {
    let inputs = Inputs::of(class, call);
    let invoke = |more: &[&str]| inputs.invoke(&class.symbol(&call.c_name), more);
    let status = invoke(&["RESULT"]);
    let sized = |reader| format!("return {reader}((...out) => {});", invoke(&["...out"]));
    let new_array = |value| format!("{}<ArrayBuffer>", values::array(value));
    let (returns, body) = match call.output {
        Output::Nothing => (None, format!("check({});", invoke(&[]))),
        Output::One(value) => {
            let (returns, read) = match bounds(call)[..] {
                [] => values::result(value),
                ref bounds => ("Alike<T>".into(), format!("alike(readI64(), {})", commas(bounds))),
            };
            let body = match call.is_direct() {
                true => values::direct(value.scalar(), &invoke(&[]), &read),
                false => format!("check({status});\nreturn {read};"),
            };
            (Some(returns), body)
        }
        Output::Text => (Some("string".into()), sized("sizedText")),
        Output::Bytes => (Some("Uint8Array<ArrayBuffer>".into()), sized("sizedBytes")),
        Output::List(value) if value == Scalar::I64.into() && call.each_of.is_some() => {
            let (read, bounds) = (values::list(value).1, commas(call.slices()));
            let body = format!("check({status});\nreturn alikeEach({read}, {bounds});");
            (Some("AlikeEach<T>".into()), body)
        }
        Output::List(value) if call.has(sameseed_api::Note::Bands("y0")) => {
            let (end, (returns, read)) =
                (inputs.invoke(&class.symbol("band_end"), &[]), values::list(value));
            let band = format!("(y0, y1) => {{\ncheck({status});\nreturn {read};\n}}");
            (Some(returns), format!("return inBands(y0, y1, (y0) => {end}, {band});"))
        }
        Output::List(value) => {
            let (returns, read) = values::list(value);
            (Some(returns), format!("check({status});\nreturn {read};"))
        }
        Output::Order => {
            let order = "readList(BigUint64Array, 1)";
            (Some("T".into()), format!("check({status});\nreturn reorder(items, {order});"))
        }
        Output::Roll => (
            Some("Roll".into()),
            format!("check({});\nreturn readRoll();", invoke(&["TOTAL", "RESULT"])),
        ),
        Output::Grid(value, _) => {
            let fill = fill_name(call, call.fill.as_ref().expect("a grid has a bulk form"));
            let arguments = names(&call.params, ["NEW_ARRAY"]);
            (Some(new_array(value)), format!("return this.{fill}({arguments});"))
        }
        Output::Object if call.name == "new" => (None, format!("return own({status});")),
        Output::Object => (Some(class.name.into()), format!("return wrap(own({status}));")),
    };
    let (preparation, layout) = match call.output {
        Output::Grid(value, _) => ("", values::layout(value)),
        Output::List(value) => (&*inputs.preparation, values::layout(value)),
        _ => (&*inputs.preparation, String::new()),
    };
    Method {
        name: call.name.to_lower_camel_case(),
        doc: vec![call.doc.clone(), call.limits(), layout],
        tags: generic_tags(class, call)
            .into_iter()
            .chain(returns.map(|it| format!("@returns {{{it}}}")))
            .collect(),
        params: call.params.iter().map(declaration).collect(),
        body: format!("{preparation}{body}"),
    }
}

fn bulk(class: &Class, call: &Call, name: &str, value: Value) -> Method {
    let (inputs, symbol) = (Inputs::of(class, call), class.symbol(name));
    let single = call.shared_name().to_lower_camel_case();
    let (doc, body) = match call.output {
        Output::Grid(_, sides) => (
            format!("`{single}` into an array of exactly the right length."),
            bands(class, call, &inputs, &symbol, value, sides[0]),
        ),
        _ => (
            format!("`{single}`, until `out` is full."),
            format!(
                "{}\ndo {{\ncheck({});\n}} while (chunks.next(out));",
                first_chunk(class, call, value),
                inputs.invoke(
                    &symbol,
                    &[
                        "output.pointer",
                        if call.is_vector() { "chunks.places" } else { "chunks.count" }
                    ]
                ),
            ),
        ),
    };
    let (guard, fillable) = match class.step(call.shared_name()).as_str() {
        "NumPy.randint" => (REFUSE_NARROW, "Int32Array | Uint32Array | CountArray"),
        _ => ("", values::fillable(value)),
    };
    let template = format!("@template {{{fillable}}} T");
    let out = ["@param {T} out".into(), "@returns {T}".into()];
    Method {
        name: name.to_lower_camel_case(),
        doc: vec![format!("{doc} {}", values::layout(value))],
        tags: [template].into_iter().chain(param_tags(class, call)).chain(out).collect(),
        params: call.params.iter().map(|it| it.name).chain(["out"]).map(String::from).collect(),
        body: format!("{guard}{}{body}\nreturn out;", inputs.preparation),
    }
}

fn first_chunk(class: &Class, call: &Call, value: Value) -> String {
    let slice = call.params.iter().find(|param| matches!(param.input, Input::Slice(_)));
    if call.is_vector() {
        let len = format!("core.{}(this.#handle.address())", class.symbol("len"));
        let len = slice.map_or(len, |slice| format!("{}Array.length", slice.name));
        return match value.scalar() {
            Scalar::Count => format!("chunks.startIntegers(out, 0, 2 ** 53, 0, {len} || 1);"),
            _ => format!("chunks.start(out, Float64Array, {len} || 1);"),
        };
    }
    let range = match (value.scalar(), slice) {
        // Each chunk reads the whole slice again, so it should be as long.
        (Scalar::Index, Some(slice)) => {
            format!("0, {0}Array.length - 1, {0}Array.length", slice.name)
        }
        (Scalar::Index, None) => {
            format!("0, core.{}(this.#handle.address()) - 1", class.symbol("len"))
        }
        (Scalar::Count, _) => "0, 2 ** 53".into(),
        (Scalar::I64, _) if !bounds(call).is_empty() => {
            let bounds = bounds(call);
            let least = if let [least, _] = bounds[..] { least } else { "0" };
            format!(
                "signed({least}, \"{least}\"), plus(signed({0}, \"{0}\"), -1)",
                bounds[bounds.len() - 1]
            )
        }
        (Scalar::Total, _) => "-(2 ** 53), 2 ** 53".into(),
        _ => return format!("chunks.start(out, {}, {});", values::array(value), value.width()),
    };
    format!("chunks.startIntegers(out, {range});")
}

fn bands(
    class: &Class,
    call: &Call,
    inputs: &Inputs,
    fill: &str,
    value: Value,
    side: &str,
) -> String {
    let has = |name| call.params.iter().any(|param| param.name == name);
    let origin = ORIGINS.iter().find(|it| it.0 == side && has(it.1)).map(|it| it.1);
    let (rows, step, changes) = match origin {
        Some(origin) => (
            format!("Number({side})"),
            format!("const first = plus({origin}, chunks.done);\n"),
            vec![(origin, "low(first), high(first)"), (side, "chunks.count")],
        ),
        None => ("1".into(), String::new(), Vec::new()),
    };
    format!(
        "check({});\nout = chunks.startGrid(out, {}, {}, readU32(), {rows});\n\
         do {{\n{step}check({});\n}} while (chunks.next(out));",
        inputs.invoke(&class.symbol(&format!("{}_len", call.c_name)), &["RESULT"]),
        values::array(value),
        value.width(),
        inputs.invoke_again(fill, &changes, &["output.pointer", "chunks.results"]),
    )
}
