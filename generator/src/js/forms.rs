//! The single and the bulk form of one call.

use super::function::{Function, Parameter};
use super::inputs::{Inputs, default};
use super::values;
use crate::c_function::CType;
use crate::signature::{Form, Signature, signatures};
use crate::text::{commas, names};
use askama::Template;
use heck::ToLowerCamelCase;
use sameseed_api::{Input, Note, Output, Param, Role, Scalar, Value};

#[derive(Template)]
#[template(path = "js/single.js.jinja")]
struct SingleBody<'a> {
    call: &'a Signature,
    inputs: &'a Inputs,
    /// The expression that reads its result.
    read: String,
}

#[derive(Template)]
#[template(path = "js/bulk.js.jinja")]
struct BulkBody<'a> {
    call: &'a Signature,
    form: &'a Form,
    inputs: &'a Inputs,
    value: Value,
}

const INTEGERS: &str = "readonly Integer[] | IntegerArray";

pub fn single(call: &'static Signature) -> Function {
    let inputs = Inputs::of(call, &call.single);
    let bounds = inputs.bounds();
    let (returns, read) = match call.output {
        Output::One(_) if !bounds.is_empty() => {
            let are_numbers = Vec::from_iter(bounds.iter().map(|it| format!("isSafe({it})")));
            let read = format!("{} ? readInteger() : readI64()", are_numbers.join(" && "));
            ("Alike<T>".into(), format!("/** @type {{any}} */ ({read})"))
        }
        Output::List(value) if !bounds.is_empty() => (
            "AlikeEach<T>".into(),
            format!(
                "alikeEach(readIntegers, () => {}, {})",
                values::list(value).1,
                commas(&bounds)
            ),
        ),
        Output::One(value) => values::one(value),
        Output::List(value) | Output::Grid(value, _) => values::list(value),
        Output::Order => ("T".into(), "reorder(items, readIndices())".into()),
        Output::Roll => ("Roll".into(), "readRoll()".into()),
        Output::Text => ("string".into(), "sizedText".into()),
        Output::Bytes => ("Uint8Array<ArrayBuffer>".into(), "sizedBytes".into()),
        Output::Object | Output::Nothing => (call.class.name.into(), String::new()),
    };
    let generic = match call.output {
        Output::Order => Some("@template {unknown[] | TypedArray} T".into()),
        _ if call.takes_items() => Some("@template T".into()),
        _ if bounds.is_empty() => None,
        Output::List(_) => Some(format!("@template {{{INTEGERS}}} T")),
        _ => Some("@template {Integer} T".into()),
    };
    let parameter = |param: &Param| {
        let of = if bounds.contains(&param.name) { "T" } else { param_type(call, param) };
        Parameter { name: param.name, of, default: default(param) }
    };
    let layout =
        call.value().filter(|_| !matches!(call.output, Output::One(_))).map(values::layout);
    Function {
        name: call.name.to_lower_camel_case(),
        doc: vec![call.doc.clone(), call.limits(), layout.unwrap_or_default()],
        generic,
        params: inputs.params.iter().map(parameter).collect(),
        returns: (call.output != Output::Nothing && call.role != Role::New).then_some(returns),
        body: SingleBody { call, inputs: &inputs, read }.to_string(),
    }
}

pub fn bulk(call: &'static Signature) -> Option<Function> {
    let (form, value) = (call.bulk.as_ref()?, call.value()?);
    let (inputs, single) = (Inputs::of(call, form), call.shared_name().to_lower_camel_case());
    let doc = match call.output {
        _ if call.is_elementwise() => call.elementwise_doc(&single),
        Output::Grid(..) => format!("`{single}` into an array of exactly the right length."),
        _ => format!("`{single}`, until `out` is full."),
    };
    let fillable = match value.scalar() {
        _ if call.has(Note::WideArray) => "Int32Array | Uint32Array | CountArray",
        Scalar::Bool | Scalar::U8 => "Uint8Array | Uint8ClampedArray",
        Scalar::Count => "CountArray",
        Scalar::Index | Scalar::I64 => "IntegerArray",
        Scalar::Total => "Float64Array | BigInt64Array",
        _ => values::array(&value),
    };
    let params =
        inputs.params.iter().map(|it| (it.name, param_type(call, it))).chain([("out", "T")]);
    Some(Function {
        name: form.name.to_lower_camel_case(),
        doc: vec![format!("{doc} {}", values::layout(value)).trim_end().into()],
        generic: Some(format!("@template {{{fillable}}} T")),
        params: params.map(|(name, of)| Parameter { name, of, default: None }).collect(),
        returns: Some("T".into()),
        body: BulkBody { call, form, inputs: &inputs, value }.to_string(),
    })
}

fn param_type(call: &Signature, param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar) if scalar.is_float() => "number",
        Input::Scalar(_) => "Integer",
        Input::Text => "string",
        Input::Bytes => "string | Uint8Array",
        _ if param.is_matrix => "Numbers | readonly Numbers[]",
        Input::Slice(Scalar::F64) => "Numbers",
        Input::Slice(_) => INTEGERS,
        Input::Items if call.output == Output::Order => "T",
        Input::Items => "ArrayLike<T>",
        Input::Entries | Input::Values => "Entries",
        Input::Names => "string | readonly string[]",
        Input::Choice(choice) => choice.name,
        Input::Options(options) => options.name,
        Input::Source | Input::Key => "Rng",
        Input::Peer => call.class.name,
    }
}

/// The parameter that each band moves on, if it is made in bands so that the module need not hold
/// all of it.
fn origin(call: &Signature) -> Option<&'static str> {
    call.find(|note| if let Note::Bands(origin) = note { Some(origin) } else { None })
}

impl SingleBody<'_> {
    /// Where the bands of a list start and end. It takes one corner of a box, and then the other.
    fn span(&self) -> Option<(&'static str, &'static str)> {
        let is_number = |param: &&Param| matches!(param.input, Input::Scalar(_));
        let corners = Vec::from_iter(self.call.params.iter().filter(is_number));
        let (starts, ends) = corners.split_at(corners.len() / 2);
        let origin = origin(self.call)?;
        starts.iter().zip(ends).map(|(start, end)| (start.name, end.name)).find(|it| it.0 == origin)
    }
}

impl BulkBody<'_> {
    /// The length of the call's slice, or else of its receiver.
    fn len(&self) -> String {
        if let Some(slice) = self.call.slices().next() {
            return format!("{slice}Array.length");
        }
        let len = signatures(self.call.class).iter().find(|call| call.role == Role::Len);
        format!("core.{}(this.#handle.address())", len.expect("it has one").single.c.symbol)
    }
}
