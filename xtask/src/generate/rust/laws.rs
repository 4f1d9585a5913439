//! The generator's methods for each law.

use super::{scalar_type, value_type};
use crate::generate::text::{commas, comment, names};
use sameseed_api::{Call, Input, Param, Scalar, classes};

pub fn module() -> String {
    let laws: Vec<_> = classes()[0].calls.iter().filter(|call| call.is_law).collect();
    let each = |write: fn(&Call) -> String| laws.iter().map(|law| write(law)).collect::<String>();
    format!(
        "#![allow(clippy::too_many_arguments, reason = \"every language has the same parameters\")]\n\n\
         {}\nuse super::Law;\nuse super::each::{{checked_len, drawn, item}};\nuse super::lockstep::counted;\nuse crate::rng::LentRng;\nuse crate::{{Memory, Result, Rng, RngValue}};\n\n\
         impl<M: Memory> Rng<M> {{{}}}\n\n\
         impl RngValue {{{}}}\n\n\
         // Not generic, so that the long loops are compiled here, and once.\nimpl LentRng {{{}}}\n",
        each(|law| format!("pub(super) mod {};\n", law.name)),
        each(methods) + &each(for_each),
        each(value_method),
        each(bulk),
    )
}

fn declared(param: &Param) -> String {
    let Input::Scalar(scalar) = param.input else { unreachable!("a law takes only numbers") };
    format!(", {}: {}", param.name, scalar_type(scalar))
}

fn value(law: &Call) -> String {
    value_type(law.value().expect("a law gives a value"))
}

fn bulk_signature(law: &Call) -> String {
    let params: String = law.params.iter().map(declared).collect();
    let result = if law.fallible { "-> Result<()>" } else { "" };
    format!("(&mut self{params}, out: &mut [{}]) {result}", value(law))
}

fn single(law: &Call, source: &str) -> String {
    let (name, value) = (&law.name, value(law));
    let params: String = law.params.iter().map(declared).collect();
    let made = format!("{name}::new({})", names(&law.params, &[]));
    let rest = if law.fallible {
        format!("Result<{value}> {{ Ok({made}?.draw({source})) }}")
    } else {
        format!("{value} {{ {made}.draw({source}) }}")
    };
    format!("#[inline]\npub fn {name}(&mut self{params}) -> {rest}\n")
}

fn methods(law: &Call) -> String {
    format!(
        "\n{}///\n{}{}\n/// [`{name}`](Self::{name}) in bulk.\n\
         pub fn fill_{name}{} {{ self.lent_mut().write_{name}({}) }}\n",
        comment("///", &[&law.doc, &law.limits()]),
        example(law),
        single(law, "&mut self.lent_mut()"),
        bulk_signature(law),
        names(&law.params, &["out"]),
        name = law.name,
    )
}

fn for_each(law: &Call) -> String {
    if law.params.is_empty() {
        return String::new();
    }
    let list = |param: &Param| {
        let Input::Slice(scalar) = param.input else { unreachable!("each is a list") };
        format!(", {}: &[{}]", param.name, scalar_type(scalar))
    };
    let argument = |param: &Param| {
        let rounding = if param.input == Input::Scalar(Scalar::F32) { " as f32" } else { "" };
        format!("item({}, at){rounding}", param.name)
    };
    let (name, arguments) = (&law.name, commas(law.params.iter().map(argument)));
    let values = match law.runs_in_lockstep {
        true => format!("counted(self.lent_mut(), len, |at| {name}::new({arguments}))"),
        false => format!("drawn(len, &mut |at| self.lent_mut().{name}({arguments}))"),
    };
    format!(
        "\n/// [`{name}`](Self::{name}) for each item of the lists. A list of one item repeats it.\n\
         pub fn {name}_each(&mut self{}) -> Result<Vec<{}>> {{\n\
         let len = checked_len(&[{}], &|at| {name}::new({arguments}).map(drop))?;\n\
         {values}\n}}\n",
        law.for_each().params.iter().map(list).collect::<String>(),
        value(law),
        commas(law.params.iter().map(|param| format!("(\"{0}\", {0}.len())", param.name))),
    )
}

fn value_method(law: &Call) -> String {
    format!("\n/// As [`Rng::{}`].\n{}", law.name, single(law, "self"))
}

fn example(law: &Call) -> String {
    let argument = |param: &Param| match (param.input, param.example.expect("laws have examples")) {
        (Input::Scalar(scalar), number) if scalar.is_float() => format!("{number:?}"),
        (_, number) => number.to_string(),
    };
    let (arguments, checked) = (commas(law.params.iter().map(argument)), law.fallible);
    format!(
        "/// ```\n/// # let mut rng = sameseed::Rng::new(1)?;\n/// let value = rng.{}({arguments}){};\n\
         /// # Ok::<(), sameseed::Error>(())\n/// ```\n",
        law.name,
        if checked { "?" } else { "" },
    )
}

fn bulk(law: &Call) -> String {
    let (checked, end) = if law.fallible { ("?", "Ok(())") } else { ("", "") };
    format!(
        "\nfn write_{name}{} {{ {name}::new({}){checked}.fill(self, out); {end} }}\n",
        bulk_signature(law),
        names(&law.params, &[]),
        name = law.name,
    )
}
