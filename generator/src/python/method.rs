//! Calls as Python shows them.

use super::runtimes;
use super::signature::Parameter;
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Scalar, Value, Wrapping};

/// A constructor, method, property or function.
pub struct Method<'a> {
    pub class: &'a Class,
    pub call: &'a Call,
    /// The calls that share its name, each with one more argument than the last.
    pub longer: Vec<&'a Call>,
}

/// Without idioms, NumPy's own forms, and the calls that the class has by its nature.
pub fn methods(class: &Class) -> impl Iterator<Item = Method<'_>> {
    let is_shown = |call: &&Call| {
        !matches!(call.wrapping, Wrapping::Internal | Wrapping::Idiom)
            && !runtimes::is_by_hand(class, call)
    };
    class.calls.iter().filter(is_shown).filter(|call| call.overloads.is_none()).map(move |call| {
        let longer = class.calls.iter().filter(|other| other.overloads == Some(&call.name));
        Method { class, call, longer: longer.collect() }
    })
}

/// Those that callers need not name.
pub fn placed(call: &Call) -> impl Iterator<Item = &Param> {
    fields(call).filter(|param| !param.keyword_only)
}

/// The parameters, with each option as one of them.
pub fn fields(call: &Call) -> impl Iterator<Item = &Param> {
    call.params.iter().flat_map(Param::fields)
}

/// Whether it gives one value, or many by `size` or `out`.
pub fn is_draw(call: &Call) -> bool {
    matches!(call.output, Output::One(_) | Output::List(_)) && call.fill.is_some()
}

/// Whether a list of these is a NumPy array.
pub fn is_array(value: Value) -> bool {
    !matches!(value.scalar(), Scalar::Name | Scalar::Item | Scalar::U8)
}

pub fn is_grid(call: &Call) -> bool {
    matches!(call.output, Output::Grid(..))
}

impl Method<'_> {
    pub fn is_constructor(&self) -> bool {
        self.call.name == "new"
    }

    /// Whether it takes arrays for its numbers, and broadcasts them.
    pub fn broadcasts(&self) -> bool {
        let Method { class, call, .. } = self;
        let has_each = class.calls.iter().any(|other| other.each_of.as_ref() == Some(&call.name));
        has_each || class.nature == Nature::Functions && call.slices().count() == 0
    }

    /// A draw for each item is behind its single form.
    pub fn name(&self) -> String {
        format!("{}{}", if self.call.each_of.is_some() { "_" } else { "" }, self.call.name)
    }

    pub fn is_len(&self) -> bool {
        self.call.is_getter && self.call.name == "len"
    }

    pub fn forms(&self) -> impl Iterator<Item = &Call> {
        [self.call].into_iter().chain(self.longer.iter().copied())
    }

    /// It names the parameters. A shorter call takes the first of them, whatever it calls them.
    pub fn longest(&self) -> &Call {
        self.longer.last().unwrap_or(&self.call)
    }

    /// The parameters that choose a longer call.
    pub fn extras(&self) -> impl Iterator<Item = &Param> {
        placed(self.longest()).skip(placed(self.call).count())
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        let parameter = |param: &Param| match self.extras().any(|extra| extra == param) {
            true => Parameter::of(param).or_none(),
            false => Parameter::of(param),
        };
        let mut parameters: Vec<_> = fields(self.longest()).map(parameter).collect();
        if is_draw(self.call) {
            parameters.push(Parameter::keyword("size", "_Size").or_none());
        }
        if self.call.fill.is_some() {
            parameters.push(Parameter::keyword("out", "_Out").or_none());
        }
        parameters
    }

    /// The paragraphs of its docstring. A constructor's is its class's.
    pub fn doc(&self) -> Vec<String> {
        let mut doc = Vec::from_iter(self.is_constructor().then(|| self.class.doc.to_owned()));
        doc.push(self.call.doc.clone());
        for (longer, extra) in self.longer.iter().zip(self.extras()) {
            doc.push(format!("With `{}`: {}", extra.name, longer.doc));
        }
        doc.extend(fields(self.call).filter(|param| !param.doc.is_empty()).map(option_doc));
        doc.extend(
            self.broadcasts().then(|| {
                "Any of its numbers may be an array. They broadcast as in NumPy.".to_owned()
            }),
        );
        doc.extend([layout(self.call), self.longest().limits()]);
        doc
    }
}

fn option_doc(option: &Param) -> String {
    let variants = match option.input {
        Input::Choice(choice) => choice.variants,
        _ => &[],
    };
    let variants: String = variants.iter().map(|(name, doc)| format!(" '{name}': {doc}")).collect();
    format!("`{}`: {}{variants}", option.name, option.doc)
}

/// The shape of an array of results, and what its last axis holds.
fn layout(call: &Call) -> String {
    let side = |name: &&str| match call.params.iter().find(|param| param.name == *name) {
        Some(Param { input: Input::Slice(_), .. }) => format!("len({name})"),
        _ => name.to_string(),
    };
    let (value, mut shape): (_, Vec<_>) = match call.output {
        Output::Grid(value, sides) => (value, sides.iter().map(side).collect()),
        Output::List(_) if is_draw(call) => {
            return "With `size` or `out`, the last axis holds each result.".into();
        }
        Output::List(value) if is_array(value) => (value, vec!["n".to_owned()]),
        _ => return String::new(),
    };
    let mut last_axis = String::new();
    if let Value::Record(record) = value {
        shape.push(value.width().to_string());
        last_axis = format!(" The last axis is ({}). {}", commas(record.fields), record.doc);
    }
    let comma = if shape.len() == 1 { "," } else { "" };
    format!("It gives an array of shape ({}{comma}).{last_axis}", commas(shape))
}
