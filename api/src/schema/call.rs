//! Constructors, methods and functions.

use super::limits::{Limits, NUMBER};
use super::note::{Language, Note, Role};
use super::param::{Input, Param};
use super::value::{Output, Scalar, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receiver {
    /// A constructor, or a plain function.
    None,
    /// It only reads its object.
    Shared,
    /// It changes its object.
    Exclusive,
}

/// How much of a call is generated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrapping {
    Generated,
    /// Only bindings use it, so their classes do not show it.
    Internal,
    /// An earlier call of the class, without its options. Only Rust and C need it, since they have no
    /// default arguments. The other replays make that call, and leave the options out.
    Shorthand,
    /// Its shape differs between languages. C, the bindings and the replays all write it by hand.
    Idiom,
}

/// Whether a range of integers has its upper end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Top {
    Included,
    Excluded,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// Its name in Rust and the golden file. A constructor's is usually `new`.
    pub name: String,
    pub doc: String,
    pub role: Role,
    /// Limits that join several parameters, as sentences.
    pub rules: &'static str,
    pub receiver: Receiver,
    pub params: Vec<Param>,
    pub output: Output,
    /// The form that takes the same arguments and then an array to write into. That of a list
    /// writes many end to end, each as long as the call's slice, or else as its receiver's `len`.
    pub fill: Option<String>,
    /// Whether it can refuse its arguments, and so returns a `Result` in Rust.
    pub fallible: bool,
    /// Whether it refuses only what is too large for a test to pass.
    pub fails_only_for_size: bool,
    /// If it gives an integer in a range, whose upper end is its last argument.
    pub top: Option<Top>,
    /// Whether it is a property, in languages that have them.
    pub is_getter: bool,
    /// Whether it has a file of its name in `src/sample/laws`, whose `new` takes the parameters.
    pub is_law: bool,
    /// The draw that it makes once for each item of its lists.
    pub each_of: Option<String>,
    /// The draw whose odds it gives.
    pub odds_of: Option<String>,
    /// The call whose name it shares, in languages that can tell two by their number of arguments.
    pub overloads: Option<&'static str>,
    /// Its name in C, after the class's prefix.
    pub c_name: String,
    pub wrapping: Wrapping,
    /// How the reference spells an idiom, since its parameters here are the golden file's.
    pub spelling: Option<&'static str>,
    /// What a law gives first for its examples, from the seed 1. The model works this out.
    pub example: &'static [f64],
    pub notes: Vec<Note>,
}

fn call(receiver: Receiver, name: &str, params: &[Param], doc: &str) -> Call {
    Call {
        name: name.to_owned(),
        doc: doc.to_owned(),
        role: Role::Ordinary,
        rules: "",
        receiver,
        params: params.to_vec(),
        output: Output::Nothing,
        fill: None,
        fallible: !params.iter().all(Param::is_object),
        fails_only_for_size: false,
        top: None,
        is_getter: false,
        is_law: false,
        each_of: None,
        odds_of: None,
        overloads: None,
        c_name: name.to_owned(),
        wrapping: Wrapping::Generated,
        spelling: None,
        example: &[],
        notes: Vec::new(),
    }
}

pub fn new(params: &[Param], doc: &str) -> Call {
    constructor("new", params, doc).as_the(Role::New)
}

pub fn len(doc: &str) -> Call {
    getter("len", doc).gives_one(Scalar::Size).as_the(Role::Len)
}

pub fn constructor(name: &str, params: &[Param], doc: &str) -> Call {
    function(name, params, doc).gives(Output::Object)
}

pub fn function(name: &str, params: &[Param], doc: &str) -> Call {
    call(Receiver::None, name, params, doc)
}

pub fn reader(name: &str, params: &[Param], doc: &str) -> Call {
    call(Receiver::Shared, name, params, doc)
}

pub fn changer(name: &str, params: &[Param], doc: &str) -> Call {
    call(Receiver::Exclusive, name, params, doc)
}

pub fn getter(name: &str, doc: &str) -> Call {
    Call { is_getter: true, ..reader(name, &[], doc) }
}

/// A method of the generator that gives one value, and has a bulk form.
pub fn draw(name: &str, params: &[Param], value: impl Into<Value>, doc: &str) -> Call {
    changer(name, params, doc).gives_one(value).filled_by(&format!("fill_{name}"))
}

pub fn law(name: &str, params: &[Param], value: impl Into<Value>, doc: &str) -> Call {
    Call { is_law: true, ..draw(name, params, value, doc) }
}

impl Call {
    pub fn gives(self, output: Output) -> Call {
        Call { output, ..self }
    }

    pub fn gives_one(self, value: impl Into<Value>) -> Call {
        self.gives(Output::One(value.into()))
    }

    pub fn gives_list(self, value: impl Into<Value>) -> Call {
        self.gives(Output::List(value.into()))
    }

    pub fn gives_grid(self, value: impl Into<Value>, sides: &'static [&'static str]) -> Call {
        let fill = format!("fill_{}", self.name);
        self.gives(Output::Grid(value.into(), sides)).filled_by(&fill)
    }

    pub fn filled_by(self, fill: &str) -> Call {
        Call { fill: Some(fill.to_owned()), ..self }
    }

    pub fn without_fill(self) -> Call {
        Call { fill: None, ..self }
    }

    pub fn ruled(self, rules: &'static str) -> Call {
        Call { rules, ..self }
    }

    /// By default a call can fail if it takes anything but objects.
    pub fn can_fail(self, fallible: bool) -> Call {
        Call { fallible, ..self }
    }

    pub fn failing_only_for_size(self) -> Call {
        Call { fallible: true, fails_only_for_size: true, ..self }
    }

    pub fn as_the(self, role: Role) -> Call {
        Call { role, ..self }
    }

    pub fn noted(mut self, note: Note) -> Call {
        self.notes.push(note);
        self
    }

    pub fn like(self, example: &'static [f64]) -> Call {
        Call { example, ..self }
    }

    pub fn ranged(self, top: Top) -> Call {
        Call { top: Some(top), ..self }
    }

    pub fn overloading(self, name: &'static str) -> Call {
        Call { overloads: Some(name), ..self }
    }

    pub fn named_in_c(self, name: &str) -> Call {
        Call { c_name: name.to_owned(), ..self }
    }

    pub fn wrapped(self, wrapping: Wrapping) -> Call {
        Call { wrapping, ..self }
    }

    pub fn idiom(self, spelling: &'static str) -> Call {
        Call { spelling: Some(spelling), ..self.wrapped(Wrapping::Idiom) }
    }

    /// The form of a draw that takes a list for each parameter.
    pub fn for_each(&self) -> Call {
        let listed = |&param: &Param| {
            let Input::Scalar(scalar) = param.input else { unreachable!("it takes only numbers") };
            let input = Input::Slice(if scalar.is_float() { Scalar::F64 } else { scalar });
            Param { input, default: None, keyword_only: false, in_numpy: None, ..param }
        };
        let (name, params) = (&self.name, Vec::from_iter(self.params.iter().map(listed)));
        let doc = format!(
            "Calls `{name}` once for each item of the lists. A list with one item is \
             used for every call."
        );
        let call = changer(&format!("{name}_each"), &params, &doc).ruled(self.rules);
        Call {
            each_of: Some(name.clone()),
            ..call.gives_list(self.value().expect("it gives a value"))
        }
    }

    pub fn has(&self, note: Note) -> bool {
        self.notes.contains(&note)
    }

    /// What one of its notes says, as `read` finds it.
    pub fn find<T>(&self, read: impl Fn(Note) -> Option<T>) -> Option<T> {
        self.notes.iter().copied().find_map(read)
    }

    pub fn is_idiom(&self) -> bool {
        self.wrapping == Wrapping::Idiom
    }

    pub fn is_by_hand(&self, language: Language) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::ByHand(all) if all.contains(&language)))
    }

    pub fn is_inline(&self, language: Language) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Inline(all) if all.contains(&language)))
    }

    /// What its bulk form takes in place of its parameters, if that is a list for each.
    pub fn lists(&self) -> Option<Vec<Param>> {
        let names =
            self.find(|note| if let Note::Elementwise(it) = note { Some(it) } else { None });
        let list = |(&name, &param)| Param { name, input: Input::Slice(Scalar::F64), ..param };
        Some(names?.iter().zip(&self.params).map(list).collect())
    }

    pub fn is_elementwise(&self) -> bool {
        self.lists().is_some()
    }

    /// Whether it gives one result at a time, and has a bulk form that repeats it.
    pub fn is_draw(&self) -> bool {
        let has_fill = self.fill.is_some() && !self.is_elementwise();
        matches!(self.output, Output::One(_) | Output::List(_)) && has_fill
    }

    /// Whether it gives a list of a fixed length, and has a bulk form.
    pub fn is_vector(&self) -> bool {
        matches!(self.output, Output::List(_)) && self.fill.is_some()
    }

    pub fn slices(&self) -> impl Iterator<Item = &'static str> {
        self.params.iter().filter(|it| matches!(it.input, Input::Slice(_))).map(|it| it.name)
    }

    /// Its name in languages that overload.
    pub fn shared_name(&self) -> &str {
        if self.role == Role::New { "new" } else { self.overloads.unwrap_or(&self.name) }
    }

    /// What its array or list holds, or its one value.
    pub fn value(&self) -> Option<Value> {
        match self.output {
            Output::One(value) | Output::List(value) | Output::Grid(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn gives_names(&self) -> bool {
        self.value() == Some(Scalar::Name.into())
    }

    /// Its parameter that is one name or a list, if it has one.
    pub fn name_list(&self) -> Option<&'static str> {
        self.params.iter().find(|param| param.input == Input::Names).map(|param| param.name)
    }

    pub fn takes_items(&self) -> bool {
        self.params.iter().any(|param| param.input == Input::Items)
    }

    /// Whether it makes an object from nothing but its arguments.
    pub fn is_constructor(&self) -> bool {
        self.receiver == Receiver::None && self.output == Output::Object
    }

    /// Whether it draws from a generator that it is given.
    pub fn takes_source(&self) -> bool {
        self.params.iter().any(|param| param.input == Input::Source)
    }

    /// Whether it draws from a generator that it is given, or reads one's key.
    pub fn takes_generator(&self) -> bool {
        self.params.iter().any(|param| matches!(param.input, Input::Source | Input::Key))
    }

    /// Its parameters' limits and its rules, as sentences.
    pub fn limits(&self) -> String {
        let fields = self.params.iter().flat_map(Param::fields);
        let limited: Vec<_> = fields.filter_map(|param| Some((param, param.limits?))).collect();
        let is_list = |param: &Param| matches!(param.input, Input::Slice(_));
        let sentence = |alike: &[(&Param, Limits)]| {
            let names: Vec<_> =
                alike.iter().map(|(param, _)| format!("`{}`", param.name)).collect();
            let every = if is_list(alike[0].0) { "Every number in " } else { "" };
            let subject = match names.split_last() {
                Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
                _ => names.concat(),
            };
            match alike[0].1 {
                NUMBER => format!("{every}{subject} must not be NaN. "),
                limits => format!("{every}{subject} must be {limits}. "),
            }
        };
        let groups = limited.chunk_by(|a, b| a.1 == b.1 && is_list(a.0) == is_list(b.0));
        let sentences: String = groups.map(sentence).collect();
        (sentences + self.rules).trim_end().to_owned()
    }
}
