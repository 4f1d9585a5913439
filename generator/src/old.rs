//! For the emitters that do not use `signature` yet.

use crate::text::commas;
use sameseed_api::*;

pub trait Old {
    fn tried(&self) -> bool;
    fn core_name(&self, form: &str) -> String;
    fn can_refuse(&self, form: &str) -> bool;
    fn by_index(&self) -> Call;
    fn is_direct(&self) -> bool;
}

impl Old for Call {
    fn tried(&self) -> bool {
        self.role == Role::Ordinary && self.has(Note::TryForm)
    }

    fn core_name(&self, form: &str) -> String {
        format!("{}{form}", if self.tried() { "try_" } else { "" })
    }

    fn can_refuse(&self, form: &str) -> bool {
        self.fallible || self.tried() || self.is_vector() && self.fill.as_deref() == Some(form)
    }

    fn by_index(&self) -> Call {
        let (suffix, output) = match self.output {
            _ if !self.takes_items() && !self.gives_names() => return self.clone(),
            Output::One(_) => ("index", Output::One(Scalar::U64.into())),
            _ => ("indices", Output::List(Scalar::U64.into())),
        };
        let counted = |&param: &Param| match param.input {
            Input::Items => scalar("item_count", Scalar::U64),
            _ => param,
        };
        let (name, params) = (format!("{}_{suffix}", self.name), self.params.iter().map(counted));
        let (params, fallible) = (params.collect(), self.fallible || suffix == "indices");
        Call { name, params, output, fallible, overloads: None, notes: Vec::new(), ..self.clone() }
    }

    fn is_direct(&self) -> bool {
        let is_scalar = matches!(self.output, Output::One(Value::Scalar(_)));
        is_scalar && !self.fallible && !self.takes_generator() && !self.has(Note::CStatus)
    }
}

pub fn invoke(class: &Class, call: &Call, name: &str, receiver: &str, args: &[String]) -> String {
    let target = match call.receiver {
        Receiver::None => format!("{}::", class.name),
        _ => format!("{receiver}."),
    };
    let passed_on = if call.can_refuse(name) { "?" } else { "" };
    format!("{target}{}({}){passed_on}", call.core_name(name), commas(args))
}

pub fn for_value(call: &Call) -> Call {
    call.clone().named_in_c(&format!("{}_with_value", call.c_name))
}

pub fn value_calls() -> Vec<(&'static Class, Call)> {
    let all = crate::signature::replayed_with_value().filter(|(it, _)| !it.is_idiom());
    all.map(|(it, _)| (it.class, Call::clone(it).without_fill())).collect()
}

pub fn replayed_calls(generator: &'static Class) -> Vec<(&'static Class, Call)> {
    if generator.is_rng_value() {
        let all = crate::signature::replayed_with_value();
        return all.map(|(it, _)| (it.class, Call::clone(it).without_fill())).collect();
    }
    crate::signature::replayed().map(|it| (it.class, Call::clone(it))).collect()
}

pub fn step_function(class: &Class, name: &str, generator: &Class) -> String {
    let is_twin = generator.is_rng_value() && !class.is_rng_value();
    format!("{}_{name}{}", class.c_name, if is_twin { "_with_value" } else { "" })
}
