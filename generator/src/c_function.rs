//! The functions of the C ABI, as typed data.

use heck::ToSnakeCase;
use sameseed_api::{Choice, Class, Input, Param, Scalar, Value};

#[derive(Clone, Debug)]
pub enum CType {
    Scalar(Scalar),
    Char,
    Status,
    /// A class's opaque type, or the struct of a generator that is a value.
    Object(&'static Class),
    Struct(String),
    Const(Box<CType>),
    Mut(Box<CType>),
}

#[derive(Clone, Debug)]
pub struct CParam {
    pub name: String,
    pub of: CType,
}

/// How an argument crosses.
#[derive(Clone, Copy, Debug)]
pub enum Passing {
    ByValue,
    /// Each of these four is a pointer and a length.
    Array,
    Text,
    Entries,
    Names,
    /// An array that may overlap the one to fill.
    ArrayOrOutput,
    Options,
    Object {
        class: &'static Class,
        is_changed: bool,
    },
    /// Room for one result, which is a record if this says so.
    Place(Option<Value>),
    /// An array to fill, and its length.
    Filled(Value),
    /// An array, its capacity, and a place for the length that is needed.
    Buffer,
}

/// One argument or result of a call, which may take several of C's parameters.
#[derive(Clone, Debug)]
pub struct CArgument {
    pub name: &'static str,
    pub passing: Passing,
    pub params: Vec<CParam>,
}

#[derive(Clone, Debug)]
pub struct CFunction {
    pub symbol: String,
    pub arguments: Vec<CArgument>,
    pub returns: Option<CType>,
}

const SIZE: CType = CType::Scalar(Scalar::Size);

impl CType {
    fn read(self) -> CType {
        CType::Const(Box::new(self))
    }

    pub fn written(self) -> CType {
        CType::Mut(Box::new(self))
    }

    /// One of our structs, by its name in Rust.
    pub fn named(name: &str) -> CType {
        CType::Struct(c_name(name))
    }
}

/// What C calls a type or a choice of Rust's.
pub fn c_name(name: &str) -> String {
    format!("sameseed_{}", name.to_snake_case())
}

pub fn handle_type(class: &Class) -> String {
    format!("sameseed_{}", class.c_name)
}

/// The type of a scalar in C.
pub fn c_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool | Scalar::U8 => "uint8_t",
        Scalar::I32 => "int32_t",
        Scalar::U32 => "uint32_t",
        Scalar::U64 | Scalar::Count | Scalar::Index | Scalar::Name | Scalar::Item => "uint64_t",
        Scalar::I64 | Scalar::Total => "int64_t",
        Scalar::Size => "size_t",
        Scalar::F32 => "float",
        Scalar::F64 => "double",
    }
}

impl CArgument {
    fn new(name: &'static str, passing: Passing, of: CType) -> CArgument {
        CArgument { name, passing, params: vec![CParam { name: name.into(), of }] }
    }

    fn and(mut self, name: &str, of: CType) -> CArgument {
        self.params.push(CParam { name: name.into(), of });
        self
    }

    pub fn object(name: &'static str, class: &'static Class, is_changed: bool) -> CArgument {
        let pointer = if is_changed { CType::written } else { CType::read };
        CArgument::new(name, Passing::Object { class, is_changed }, pointer(CType::Object(class)))
    }

    /// `param` is one of a call of `class`, which takes this kind of `generator` if any.
    pub fn input(param: &Param, class: &'static Class, generator: &'static Class) -> CArgument {
        let name = param.name;
        let with_len = |passing, item: CType| {
            CArgument::new(name, passing, item.read()).and(&format!("{name}_len"), SIZE)
        };
        match param.input {
            Input::Scalar(scalar) => CArgument::new(name, Passing::ByValue, CType::Scalar(scalar)),
            Input::Choice(_) => CArgument::new(name, Passing::ByValue, CType::Scalar(Scalar::U64)),
            Input::Text => with_len(Passing::Text, CType::Char),
            Input::Bytes => with_len(Passing::Array, CType::Scalar(Scalar::U8)),
            Input::Slice(scalar) => with_len(Passing::Array, CType::Scalar(scalar)),
            Input::Entries | Input::Values => with_len(Passing::Entries, CType::named("Entry")),
            Input::Names => with_len(Passing::Names, CType::named("Text")),
            Input::Options(it) => {
                CArgument::new(name, Passing::Options, CType::named(it.name).read())
            }
            Input::Source => CArgument::object(name, generator, true),
            Input::Key => CArgument::object(name, generator, false),
            Input::Peer => CArgument::object(name, class, false),
            Input::Items => unreachable!("C passes only their number"),
        }
    }

    pub fn place(name: &'static str, of: CType) -> CArgument {
        CArgument::new(name, Passing::Place(None), of.written())
    }

    pub fn result(value: Value) -> CArgument {
        CArgument::new("out", Passing::Place(Some(value)), CType::Scalar(value.scalar()).written())
    }

    pub fn filled(value: Value) -> CArgument {
        let items = CType::Scalar(value.scalar()).written();
        CArgument::new("out", Passing::Filled(value), items).and("len", SIZE)
    }

    pub fn buffer(item: CType) -> CArgument {
        let items = CArgument::new("out", Passing::Buffer, item.written());
        items.and("capacity", SIZE).and("needed", SIZE.written())
    }
}

impl CFunction {
    pub fn with_status(symbol: String, arguments: Vec<CArgument>) -> CFunction {
        CFunction { symbol, arguments, returns: Some(CType::Status) }
    }

    pub fn params(&self) -> impl Iterator<Item = &CParam> {
        self.arguments.iter().flat_map(|argument| &argument.params)
    }

    /// Whether it returns its result, and no status.
    pub fn is_direct(&self) -> bool {
        matches!(self.returns, Some(CType::Scalar(_)))
    }

    /// Frees a handle.
    pub fn free(class: &'static Class) -> CFunction {
        let arguments = vec![CArgument::object(class.handle_name(), class, true)];
        CFunction { symbol: class.symbol("free"), arguments, returns: None }
    }

    /// Gives the bytes at a handle.
    pub fn size(class: &'static Class) -> CFunction {
        let arguments = vec![CArgument::object(class.handle_name(), class, false)];
        CFunction { symbol: class.symbol("size"), arguments, returns: Some(SIZE) }
    }

    /// Gives how many names it has.
    pub fn len(class: &'static Class) -> CFunction {
        CFunction { symbol: class.symbol("len"), ..CFunction::size(class) }
    }

    /// Spells the name that an id stands for.
    pub fn name(class: &'static Class) -> CFunction {
        let object = CArgument::object(class.handle_name(), class, false);
        let id = CArgument::new("id", Passing::ByValue, CType::Scalar(Scalar::U64));
        let out = CArgument::place("out", CType::named("Text"));
        CFunction::with_status(class.symbol("name"), vec![object, id, out])
    }

    /// Reads the name of a variant.
    pub fn named(choice: &Choice) -> CFunction {
        let name = CArgument::new("name", Passing::Text, CType::Char.read()).and("name_len", SIZE);
        let out = CArgument::place("out", CType::Scalar(Scalar::U64));
        CFunction::with_status(format!("{}_named", c_name(choice.name)), vec![name, out])
    }
}
