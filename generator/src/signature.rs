//! Each call of the description, lowered once to what every emitter needs.

use crate::c_function::{CArgument, CFunction, CType, Passing};
use crate::text::commas;
use sameseed_api::{
    Call, Class, Input, Kind, Nature, Note, Output, Param, Receiver, Scalar, Value, Wrapping,
    classes, rng, rng_value, scalar,
};
use std::ops::Deref;
use std::sync::LazyLock;

/// A call and its forms. It derefs to what the description says.
pub struct Signature {
    pub class: &'static Class,
    call: Call,
    /// For a grid, C has no such function: it uses `length` and `bulk`.
    pub single: Form,
    /// The form that writes into an array.
    pub bulk: Option<Form>,
    /// The form that checks the arguments of a grid, and gives its number of results.
    pub length: Option<Form>,
    /// `single` with an `RngValue` for its generator.
    pub with_value: Option<Form>,
}

/// One function of the core.
pub struct Form {
    /// Its name where there are no overloads, and in the golden file.
    pub name: String,
    /// Its name where there are.
    pub shared_name: String,
    /// What a Rust program calls.
    pub public: Method,
    /// What a binding in Rust calls. Items cross as indices, and a lack of memory is an error.
    pub bound: Method,
    /// What the C ABI calls. Names cross as indices too.
    pub exported: Method,
    /// The parameters of `public`.
    pub given: Vec<Param>,
    /// The parameters and the result of `exported`.
    pub params: Vec<Param>,
    pub output: Output,
    /// The class of the generator that it takes, if it takes one.
    pub generator: &'static Class,
    pub c: CFunction,
}

#[derive(Clone)]
pub struct Method {
    pub name: String,
    /// Whether it returns a `Result`.
    pub can_refuse: bool,
}

/// Those of a class, its standard calls included.
pub fn signatures(class: &Class) -> &'static [Signature] {
    static ALL: LazyLock<Vec<(&Class, Vec<Signature>)>> =
        LazyLock::new(|| all_classes().map(|class| (class, Signature::all_of(class))).collect());
    &ALL.iter().find(|(it, _)| it.name == class.name).expect("every class is lowered").1
}

/// The classes, and then `RngValue`.
pub fn all_classes() -> impl Iterator<Item = &'static Class> {
    classes().iter().chain([rng_value()])
}

/// The classes that are not namespaces.
pub fn objects() -> impl Iterator<Item = &'static Class> {
    classes().iter().filter(|class| class.nature != Nature::Functions)
}

/// What a replay calls with an `Rng`, idioms included.
pub fn replayed() -> impl Iterator<Item = &'static Signature> {
    classes().iter().flat_map(signatures).filter(|it| it.wrapping != Wrapping::Internal)
}

/// What it calls with an `RngValue`, and in which form. Idioms come first.
pub fn replayed_with_value() -> impl Iterator<Item = (&'static Signature, &'static Form)> {
    let own =
        |are_idioms| signatures(rng_value()).iter().filter(move |it| it.is_idiom() == are_idioms);
    let others = replayed().filter_map(|it| Some((it, it.with_value.as_ref()?)));
    own(true).chain(own(false)).map(|it| (it, &it.single)).chain(others)
}

impl Deref for Signature {
    type Target = Call;

    fn deref(&self) -> &Call {
        &self.call
    }
}

impl Signature {
    fn all_of(class: &'static Class) -> Vec<Signature> {
        let lower = |call: Call| {
            let lowering = Lowering { class, call: &call, generator: rng() };
            let with_value = Lowering { generator: rng_value(), ..lowering };
            let bulk = call.fill.as_deref().zip(call.value());
            Signature {
                class,
                single: lowering.single(""),
                bulk: bulk.map(|(name, value)| lowering.bulk(name, value)),
                length: matches!(call.output, Output::Grid(..)).then(|| lowering.length()),
                with_value: call.takes_generator().then(|| with_value.single("_with_value")),
                call,
            }
        };
        class.all_calls().into_iter().map(lower).collect()
    }

    /// Whether a binding's class has a generated member for it.
    pub fn is_wrapped(&self) -> bool {
        self.wrapping == Wrapping::Generated
    }

    /// How the lists of an elementwise bulk form make its results.
    pub fn elementwise_doc(&self, single: &str) -> String {
        let lengths = match self.params.len() {
            1 => "The list may be the output itself.",
            _ => "A list with one item is used for every place. A list may be the output itself.",
        };
        format!("`{single}` for each place of the output. {lengths}")
    }

    /// Whether it draws from its own object.
    pub fn draws_itself(&self) -> bool {
        self.class.kind != Kind::Other && self.receiver == Receiver::Exclusive
    }

    /// The calls that share its name in languages that overload, each longer than the last.
    pub fn longer(&self) -> impl Iterator<Item = &'static Signature> {
        signatures(self.class).iter().filter(|other| other.overloads == Some(&self.name))
    }

    /// The name of a form's step in the golden file.
    pub fn step(&self, form: &Form) -> String {
        self.class.step(&form.name)
    }

    /// The name of the function that makes that step, in the replays of C and C++.
    pub fn step_function(&self, form: &Form) -> String {
        let suffix = if form.generator.kind == Kind::Value { "_with_value" } else { "" };
        format!("{}_{}{suffix}", self.class.c_name, form.name)
    }

    /// A Rust expression that calls a method of one of its forms, and passes any error on.
    pub fn invoke(&self, method: &Method, receiver: &str, arguments: &[String]) -> String {
        let target = match self.receiver {
            Receiver::None => format!("{}::", self.class.name),
            _ => format!("{receiver}."),
        };
        let passed_on = if method.can_refuse { "?" } else { "" };
        format!("{target}{}({}){passed_on}", method.name, commas(arguments))
    }
}

#[derive(Clone, Copy)]
struct Lowering<'a> {
    class: &'static Class,
    call: &'a Call,
    generator: &'static Class,
}

impl Lowering<'_> {
    fn single(self, suffix: &str) -> Form {
        let Lowering { class, call, .. } = self;
        let mut form = self.form(&call.name, &format!("{}{suffix}", call.c_name), call.fallible);
        if call.takes_items() || call.gives_names() {
            let (suffix, output, can_refuse) = match call.output {
                Output::One(_) => ("index", Output::One(Scalar::U64.into()), call.fallible),
                _ => ("indices", Output::List(Scalar::U64.into()), true),
            };
            form.exported = Method { name: format!("{}_{suffix}", call.name), can_refuse };
            form.output = output;
            if call.takes_items() {
                form.bound = form.exported.clone();
            }
        }
        let needs_status =
            form.exported.can_refuse || call.takes_generator() || call.has(Note::CStatus);
        let list = CArgument::place("out", CType::named("List"));
        let results = match form.output {
            Output::One(Value::Scalar(scalar)) if !needs_status => {
                form.c.returns = Some(CType::Scalar(scalar));
                Vec::new()
            }
            Output::One(value) => vec![CArgument::result(value)],
            Output::Text => vec![CArgument::buffer(CType::Char)],
            Output::Bytes => vec![CArgument::buffer(CType::Scalar(Scalar::U8))],
            Output::List(_) => vec![list],
            Output::Roll => vec![CArgument::place("total", CType::Scalar(Scalar::I64)), list],
            Output::Object => vec![CArgument::place("out", CType::Object(class).written())],
            Output::Nothing | Output::Grid(..) | Output::Order => Vec::new(),
        };
        form.c.arguments.extend(results);
        form
    }

    fn bulk(self, name: &str, value: Value) -> Form {
        let params = self.call.lists().unwrap_or_else(|| self.call.params.clone());
        let call = &Call { params, ..self.call.clone() };
        // An array may not suit a bulk form of vectors.
        let mut form =
            Lowering { call, ..self }.form(name, name, call.fallible || call.is_vector());
        if call.is_elementwise() {
            form.c.arguments.iter_mut().for_each(|list| list.passing = Passing::ArrayOrOutput);
        }
        form.c.arguments.push(CArgument::filled(value));
        form
    }

    fn length(self) -> Form {
        let Call { name, c_name, fallible, .. } = self.call;
        let mut form = self.form(&format!("{name}_len"), &format!("{c_name}_len"), *fallible);
        form.output = Output::One(Scalar::Size.into());
        form.c.arguments.push(CArgument::place("out", CType::Scalar(Scalar::Size)));
        form
    }

    /// A form whose C function has no results yet.
    fn form(self, name: &str, c_name: &str, can_refuse: bool) -> Form {
        let Lowering { class, call, generator } = self;
        let counted = |&param: &Param| match param.input {
            Input::Items => scalar("item_count", Scalar::U64),
            _ => param,
        };
        let params: Vec<_> = call.params.iter().map(counted).collect();
        let is_changed = call.receiver == Receiver::Exclusive;
        let receiver = (call.receiver != Receiver::None)
            .then(|| CArgument::object(class.handle_name(), class, is_changed));
        let inputs = params.iter().map(|param| CArgument::input(param, class, generator));
        let public = Method { name: name.into(), can_refuse };
        let bound = match call.has(Note::TryForm) {
            true => Method { name: format!("try_{name}"), can_refuse: true },
            false => public.clone(),
        };
        Form {
            name: name.into(),
            shared_name: name.replace(&call.name, call.shared_name()),
            exported: bound.clone(),
            c: CFunction::with_status(
                class.symbol(c_name),
                receiver.into_iter().chain(inputs).collect(),
            ),
            output: call.output,
            public,
            bound,
            given: call.params.clone(),
            params,
            generator,
        }
    }
}
