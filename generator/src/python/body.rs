//! How a PyO3 function reads the arguments of one call, and makes it.

use super::invoke;
use super::member::Member;
use super::parameter::default;
use crate::rust_types::{scalar_type, value_type};
use askama::Template;
use sameseed_api::{Input, Nature, Note, Output, Param, Receiver, Scalar, Value};

#[derive(Template)]
#[template(path = "python/body.rs.jinja")]
pub struct Body {
    member: Member,
    pub shape: Shape,
    /// The generator that the call moves, or nothing. Its lock is taken before any other.
    source: &'static str,
}

/// Which arm of the template it takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    AnySeed,
    Constructor,
    /// Nothing in it can fail.
    Plain,
    /// It goes through this function of `items.rs`.
    Items(&'static str),
    Draw(Value),
    Rows(Scalar),
    ForEach(Scalar),
    Grid(Value, &'static [&'static str]),
    Name,
    Names,
    Roll,
    Bytes,
    Array,
    Tuple,
    Formula,
    /// It lets other threads run.
    Slow,
    Direct,
}

impl Body {
    pub fn of(member: Member) -> Body {
        let source = match member.draws_itself() {
            true if member.broadcasts() => "this.get().state",
            true => "self.state",
            false if member.takes_source() => "rng.state",
            false => "",
        };
        let is_safe = member.params.is_empty() && !member.fallible && source.is_empty();
        let shape = match member.output {
            Output::Object if member.takes_any_seed() => Shape::AnySeed,
            Output::Object => Shape::Constructor,
            Output::One(Value::Scalar(_)) | Output::Text if is_safe => Shape::Plain,
            Output::One(_) if member.takes_items() => Shape::Items("one_of"),
            Output::List(_) if member.takes_items() => Shape::Items("some_of"),
            Output::Order => Shape::Items("reorder"),
            Output::One(value) if member.is_draw() => Shape::Draw(value),
            Output::List(value) if member.is_draw() => Shape::Rows(value.scalar()),
            Output::List(value) if member.each_of.is_some() => Shape::ForEach(value.scalar()),
            Output::Grid(value, sides) => Shape::Grid(value, sides),
            Output::One(Value::Scalar(Scalar::Name)) => Shape::Name,
            Output::List(Value::Scalar(Scalar::Name)) => Shape::Names,
            Output::Roll => Shape::Roll,
            Output::List(Value::Scalar(Scalar::U8)) => Shape::Bytes,
            Output::List(_) => Shape::Array,
            Output::One(Value::Record(_)) => Shape::Tuple,
            _ if member.broadcasts() => Shape::Formula,
            _ if work(&member).is_some() => Shape::Slow,
            _ => Shape::Direct,
        };
        Body { member, shape, source }
    }

    pub fn takes_py(&self) -> bool {
        match self.shape {
            Shape::Constructor => self.member.slices().count() > 0 || self.reads_a_document(),
            Shape::AnySeed | Shape::Plain | Shape::Items(_) | Shape::Direct => false,
            _ => true,
        }
    }

    fn reads_a_document(&self) -> bool {
        self.member.params.iter().any(|param| param.is_document)
    }

    /// The type of its result, unless that is a Python object.
    pub fn rust_type(&self) -> Option<String> {
        match (self.shape, self.member.output) {
            (_, Output::Object) => Some(self.member.class.flat_name()),
            (_, Output::Nothing | Output::Order) => Some("()".into()),
            (_, Output::Text) => Some("String".into()),
            (Shape::Plain | Shape::Slow | Shape::Direct, _) => self.member.value().map(value_type),
            _ => None,
        }
    }

    /// The expression that makes a Rust value of an argument, if it needs one.
    fn reading(&self, param: &Param) -> Option<String> {
        let name = param.name;
        let read = |function: &str| format!("{function}({name}, \"{name}\")?");
        let entries = format!("read_entries({name}, \"{name}\", \"{}\")?", param.number_noun());
        Some(match (param.input, default(param)) {
            _ if self.shape == Shape::AnySeed => return None,
            (Input::Source | Input::Items, _) => return None,
            (Input::Key, _) => format!("{name}.state.copy()"),
            (Input::Choice(_), Some(_)) => format!("{name}.choice(\"{name}\")?"),
            (Input::Choice(_), None) => read("text") + ".parse().map_err(raise)?",
            (Input::Bytes, _) => read("bytes_or_text"),
            (Input::Scalar(_), Some(default)) => format!("{name}.or({default}, \"{name}\")?"),
            _ if param.is_like_a_count => read("whole"),
            (Input::Scalar(scalar), None) => read(&format!("{}::read", scalar_type(scalar))),
            _ if param.is_matrix => read("matrix"),
            // They are checked as they are read, since an iterator gives them only once.
            _ if param.is_weights && self.member.has(Note::SumsWeights) => {
                read("runtimes::summed_floats")
            }
            (Input::Slice(Scalar::F64), _) if self.member.is_grid() => read("lent_floats"),
            (Input::Slice(Scalar::F64), _) => read("floats"),
            (Input::Slice(Scalar::I64), _) => read("integers::<i64>"),
            (Input::Slice(_), _) => read("integers"),
            // A parameter may have this function's name.
            (Input::Text, _) => read("self::text"),
            (Input::Names, _) => read("NameList::read"),
            (Input::Entries, _) => entries,
            (Input::Values, _) => {
                format!("match {name} {{ Some({name}) => {entries}, None => Vec::new() }}")
            }
            (input, _) => unimplemented!("{input:?} in Python"),
        })
    }

    /// A closure that makes the call with the locked generator.
    fn draw(&self) -> String {
        format!("|rng| {}", invoke::result(&self.member, &self.member.single, None))
    }

    /// The call, as a `PyResult`.
    fn raised(&self) -> String {
        match self.member.single.bound.can_refuse {
            _ if !self.source.is_empty() => format!("{}.draw({})", self.source, self.draw()),
            true => format!("{}.map_err(raise)", invoke::single(&self.member)),
            false => format!("PyResult::Ok({})", invoke::single(&self.member)),
        }
    }

    fn fill(&self) -> String {
        let bulk = self.member.bulk.as_ref().expect("the call has a bulk form");
        invoke::result(&self.member, bulk, Some("out"))
    }

    /// The length of its slice, or else of its object.
    fn len(&self) -> String {
        let slice = self.member.slices().next().map(|slice| format!("{slice}.len()"));
        slice.unwrap_or_else(|| invoke::on_object(self.member.class, "len()"))
    }

    /// The method of `bulk.rs` that fills an array of these.
    fn bulk(&self, value: &Value) -> String {
        let member = self.member;
        let fill = format!("|rng, out| {}", self.fill());
        let integers = |of, results| format!("integers({of}::DTYPE, Results::{results}, {fill})");
        // To see whether they fit a narrow array, these are first drawn from a copy of the generator.
        let rehearsed = |results| {
            let changes_object = member.receiver == Receiver::Exclusive && !member.draws_itself();
            assert!(!changes_object, "Python would change the object twice in {}", member.name);
            integers("i64", results)
        };
        match value.scalar() {
            Scalar::Bool => format!("booleans({fill})"),
            Scalar::F32 | Scalar::F64 => format!("floats({fill})"),
            Scalar::Index => format!("indices({}, {fill})", self.len()),
            Scalar::Count | Scalar::Size => rehearsed("COUNTS"),
            Scalar::I64 | Scalar::Total => rehearsed("I64"),
            Scalar::U32 => integers("u32", "U32"),
            Scalar::U64 if member.has(Note::NativeRange) => integers("u64", "raw(self)"),
            Scalar::U64 => integers("u64", "U64"),
            other => unimplemented!("{other:?} in bulk"),
        }
    }
}

/// How many draws each result of a grid is worth, if it is more than one.
fn cost(member: &Member) -> Option<usize> {
    member.find(|note| if let Note::Cost(draws) = note { Some(draws) } else { None })
}

/// About how many values a long call draws.
fn work(member: &Member) -> Option<String> {
    member.find(|note| match note {
        Note::Work([count]) => Some(format!("{count}.try_into().unwrap_or(usize::MAX)")),
        Note::Work(factors) => Some(format!("({}) as usize", factors.join(" * "))),
        _ => None,
    })
}
