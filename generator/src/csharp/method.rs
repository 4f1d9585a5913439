//! The public members that one form of a call becomes.

use super::body::Body;
use super::docs;
use super::types::*;
use crate::signature::{Form, Signature};
use crate::text::commas;
use askama::Template;
use heck::ToUpperCamelCase;
use sameseed_api::{Input, Kind, Language, Output, Param, Receiver, Role};

#[derive(Template)]
#[template(path = "csharp/method.cs.jinja")]
pub struct Method<'a> {
    call: &'a Signature,
    form: &'a Form,
    is_bulk: bool,
    /// The parameter that is a list of names, where its other overload takes one name.
    list: Option<&'static str>,
}

impl Method<'_> {
    pub fn all(call: &Signature) -> Vec<Method<'_>> {
        let single = (!call.is_inline(Language::CSharp)).then_some(&call.single);
        let singles = single.into_iter().chain(&call.with_value);
        let forms = singles.map(|form| (form, false)).chain(call.bulk.iter().map(|it| (it, true)));
        let methods = forms.flat_map(|(form, is_bulk)| {
            let lists = [None].into_iter().chain(call.name_list().map(Some));
            lists.map(move |list| Method { call, form, is_bulk, list })
        });
        methods.collect()
    }

    pub fn body(&self) -> Body<'_> {
        Body::new(self.call, self.form, self.is_bulk, self.list)
    }

    /// The head of the private method that has the body, if the public one cannot. A constructor
    /// must call its base first. A list is the caller's code, and so is never used in a turn.
    pub fn private_head(&self) -> Option<String> {
        let Method { call, form, .. } = self;
        let parameters = || commas(form.params.iter().map(|param| self.declaration(param)));
        if call.role == Role::New {
            return Some(format!("static ulong[] Make({})", parameters()));
        }
        let result = result_type(call.class, form.output);
        let name = form.exported.name.to_upper_camel_case();
        call.takes_items().then(|| format!("{result} {name}({})", parameters()))
    }

    /// A call of the private method that deals in indices. `count` checks the items.
    fn indices(&self, count: &str) -> String {
        let arguments = self.arguments(Some((&self.call.params[0], count)));
        format!("{}({arguments})", self.form.exported.name.to_upper_camel_case())
    }

    fn doc(&self) -> String {
        let Method { call, .. } = self;
        let name = method_name(call);
        let each = if self.list.is_some() { " for each name" } else { "" };
        let summary = match call.output {
            _ if !self.is_bulk => call.doc.clone(),
            _ if call.is_elementwise() => call.elementwise_doc(&name),
            Output::Grid(_, [list]) => format!("`{name}`, into a span as long as `{list}`{each}."),
            Output::Grid(_, sides) => {
                format!(
                    "`{name}`, row by row, into exactly `{}` results{each}.",
                    sides.join("` * `")
                )
            }
            Output::List(_) => format!("`{name}` in bulk, with one result after another."),
            _ => match items_each(call) {
                1 => format!("`{name}` in bulk."),
                each => format!("`{name}` in bulk. Each result takes {each} places of the output."),
            },
        };
        docs::of_call(call, &summary)
    }

    fn name(&self) -> String {
        match self.is_bulk {
            true => bulk_name(self.call),
            false => method_name(self.call) + if self.call.takes_items() { "<T>" } else { "" },
        }
    }

    /// What comes between `public` and its parameters.
    fn head(&self) -> String {
        let Method { call, .. } = self;
        let modifier = match call.role {
            Role::New => return class_name(call.class),
            _ if call.receiver == Receiver::None || is_extension(call) => "static ",
            _ if call.class.kind == Kind::Value => "readonly ",
            Role::Serialize | Role::Token => "override ",
            _ => "",
        };
        let result = match (call.output, self.list) {
            _ if self.is_bulk => "void".into(),
            (Output::Grid(value, sides), Some(_)) => grid_type(call.class, value, sides.len() + 1),
            (output, _) => result_type(call.class, output),
        };
        format!("{modifier}{result} {}", self.name())
    }

    /// For each other type that a parameter may have, the parameters and the arguments to pass on.
    fn overloads(&self) -> impl Iterator<Item = (String, String)> {
        self.call.params.iter().flat_map(move |param| {
            other_types(self.call, param).into_iter().map(move |(other, converted)| {
                (self.parameters(Some((param, &other))), self.arguments(Some((param, &converted))))
            })
        })
    }

    fn declaration(&self, param: &Param) -> String {
        let is_reordered = param.input == Input::Items && self.call.output == Output::Order;
        let of = match value_modifier(self.form, param) {
            Some(modifier) => format!("{modifier} RngValue"),
            None if is_reordered => "IList<T>".into(),
            None if self.list == Some(param.name) => "ReadOnlySpan<string>".into(),
            None => param_type(param),
        };
        format!("{of} {}", param_name(param))
    }

    /// `changed` is a parameter that has another type than its own.
    fn parameters(&self, changed: Option<(&Param, &str)>) -> String {
        let params = &self.form.given;
        // Only the last parameters may be left out, and a span follows those of a bulk form.
        let optional = params.iter().rev().take_while(|param| default(param).is_some()).count();
        let required = params.len() - if self.is_bulk { 0 } else { optional };
        let parameter = |(index, param): (usize, &Param)| match (changed, default(param)) {
            (Some((it, other)), _) if it == param => format!("{other} {}", param_name(param)),
            (_, Some(value)) if index >= required => self.declaration(param) + " = " + &value,
            _ => self.declaration(param),
        };
        let first = is_extension(self.call).then(|| "this ref RngValue rng".into());
        let output = self.is_bulk.then(|| format!("Span<{}> output", bulk_item(self.call)));
        commas(first.into_iter().chain(params.iter().enumerate().map(parameter)).chain(output))
    }

    /// `changed` is a parameter that is passed as another expression than its name.
    fn arguments(&self, changed: Option<(&Param, &str)>) -> String {
        let argument = |param| match (changed, value_modifier(self.form, param)) {
            (Some((it, other)), _) if it == param => other.to_owned(),
            (_, Some(modifier)) => format!("{modifier} {}", param_name(param)),
            _ => param_name(param),
        };
        let first = is_extension(self.call).then(|| "ref rng".into());
        let output = self.is_bulk.then(|| "output".into());
        commas(first.into_iter().chain(self.form.given.iter().map(argument)).chain(output))
    }
}
