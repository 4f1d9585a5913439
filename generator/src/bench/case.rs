//! What is timed, apart from any language.
//!
//! A program has a generator `rng`, and a `value` if the language has such a thing. A method's object
//! is `it`, and a bulk form writes into `out`.

use super::samples::{Argument, Data, Scale, arguments, results};
use crate::signature::{Form, Signature, replayed, replayed_with_value, signatures};
use sameseed_api::{Input, Kind, Output, Param, Receiver, Role, Wrapping};

pub struct Case {
    pub label: String,
    /// The variables that are made before the clock starts, in order.
    pub setup: Vec<(String, Made)>,
    pub timed: Invocation,
}

#[derive(PartialEq)]
pub enum Made {
    Data(Data),
    Object(Invocation),
}

pub struct Invocation {
    pub call: &'static Signature,
    pub form: &'static Form,
    pub is_bulk: bool,
    pub arguments: Vec<(Param, Argument)>,
}

impl PartialEq for Invocation {
    fn eq(&self, other: &Self) -> bool {
        self.arguments == other.arguments
    }
}

/// Each call at each scale that makes a difference to it.
pub fn cases(with_values: bool) -> Vec<Case> {
    let forms = replayed().filter(|call| call.wrapping != Wrapping::Shorthand).flat_map(|call| {
        let bulk = call.bulk.as_ref().map(|form| (call, form, true));
        [(call, &call.single, false)].into_iter().chain(bulk)
    });
    let has_value_form =
        |(call, _): &(&Signature, _)| with_values && call.wrapping != Wrapping::Shorthand;
    let of_values = replayed_with_value().filter(has_value_form);
    let mut cases = Vec::new();
    for (call, form, is_bulk) in forms.chain(of_values.map(|(call, form)| (call, form, false))) {
        let [mut small, mut large] =
            [Scale::Small, Scale::Large].map(|scale| Case::new(call, form, is_bulk, scale));
        if (&small.setup, &small.timed) == (&large.setup, &large.timed) {
            cases.push(small);
        } else {
            small.label += ", small";
            large.label += ", large";
            cases.extend([small, large]);
        }
    }
    cases
}

impl Case {
    fn new(call: &'static Signature, form: &'static Form, is_bulk: bool, scale: Scale) -> Case {
        let (class, mut setup) = (call.class, Vec::new());
        let takes = |input| form.given.iter().any(|param| param.input == input);
        let objects = [
            ("it", call.receiver != Receiver::None || call.role == Role::Restore),
            ("other", takes(Input::Peer)),
        ];
        for (name, _) in objects.into_iter().filter(|it| it.1 && class.kind != Kind::Value) {
            let is_new =
                |it: &&Signature| it.role == Role::New && it.wrapping != Wrapping::Shorthand;
            let made = match signatures(class).iter().find(is_new) {
                Some(new) if class.kind != Kind::Generator => {
                    Made::Object(Invocation::new(new, &new.single, false, scale, name, &mut setup))
                }
                _ => Made::Data(Data::generator_for(call)),
            };
            setup.push((name.into(), made));
        }
        let timed = Invocation::new(call, form, is_bulk, scale, "the", &mut setup);
        if is_bulk {
            let room = Data::Room(call, results(call, &timed.arguments, scale));
            setup.push(("out".into(), Made::Data(room)));
        }
        let with_value =
            if call.with_value.is_some() && timed.takes_value() { " with a value" } else { "" };
        Case {
            label: format!("{}.{}{with_value}", class.path(), form.name).replace("::", "."),
            setup,
            timed,
        }
    }
}

impl Invocation {
    /// Adds its variables to `setup`, with names that start with `prefix`.
    fn new(
        call: &'static Signature,
        form: &'static Form,
        is_bulk: bool,
        scale: Scale,
        prefix: &str,
        setup: &mut Vec<(String, Made)>,
    ) -> Invocation {
        let mut invocation = Invocation { call, form, is_bulk, arguments: Vec::new() };
        for (param, mut argument) in arguments(call, form, scale) {
            if let Argument::Data(data) = argument {
                let name = format!("{prefix}_{}", param.name);
                setup.push((name.clone(), Made::Data(data)));
                argument = Argument::Variable(name);
            }
            invocation.arguments.push((param, argument));
        }
        invocation
    }

    fn takes_value(&self) -> bool {
        self.form.generator.kind == Kind::Value
    }

    /// The variable that holds its object.
    pub fn object(&self) -> &'static str {
        if self.call.class.kind == Kind::Value { "value" } else { "it" }
    }

    /// The variable that holds the generator that it takes.
    pub fn generator(&self) -> &'static str {
        if self.takes_value() { "value" } else { "rng" }
    }

    /// Whether it has a result to keep from the optimiser.
    pub fn gives(&self) -> bool {
        let is_shuffle = self.call.is_idiom() && self.call.name == "shuffle";
        !self.is_bulk && !is_shuffle && !matches!(self.call.output, Output::Nothing | Output::Order)
    }

    /// Its arguments as `spell` writes them. Those that keep their defaults are left out.
    pub fn spelled(&self, spell: impl Fn(&Param, &Argument) -> String) -> Vec<String> {
        let given = self.arguments.iter().filter(|(_, argument)| *argument != Argument::Default);
        given.map(|(param, argument)| spell(param, argument)).collect()
    }

    /// An idiom's line of `table`, where `@` stands for the object and `$0` for the first argument.
    pub fn idiom(&self, table: &[(&str, &str)], arguments: &[String]) -> Option<String> {
        let name = &self.call.name;
        self.call.is_idiom().then(|| {
            let found = table.iter().find(|(calls, _)| calls.split(' ').any(|call| call == name));
            let line = found.unwrap_or_else(|| panic!("the benchmark cannot spell {name}")).1;
            let fill =
                |line: String, (at, it): (usize, &String)| line.replace(&format!("${at}"), it);
            arguments.iter().enumerate().fold(line.replace('@', self.object()), fill)
        })
    }
}
