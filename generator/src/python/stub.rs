//! The native module's type stubs.

use super::doc;
use super::member::{Member, is_array, members, with_role};
use super::parameter::{Parameter, Takes, listed, parameters};
use crate::signature::signatures;
use crate::text::commas;
use askama::Template;
use sameseed_api::{
    Class, Input, Kind, Language, Nature, Note, Output, Param, Receiver, Role, Scalar, Value,
    classes,
};

#[derive(Template)]
#[template(path = "python/native.pyi.jinja")]
pub struct Stub;

#[derive(Template)]
#[template(path = "python/def.pyi.jinja")]
struct Def {
    member: Member,
    overloads: Vec<Overload>,
}

/// One way to call a member.
struct Overload {
    member: Member,
    /// Which of the calls with its name this is.
    variant: Member,
    given: Given,
}

/// What decides between one result and an array.
#[derive(Clone, Copy, PartialEq)]
enum Given {
    Nothing,
    Size,
    Out,
    Arrays,
}

impl Stub {
    fn doc(&self, class: &Class, role: Role) -> String {
        doc::in_python(&with_role(class, role))
    }
}

fn defs(class: &Class) -> impl Iterator<Item = Def> {
    members(class).filter(|it| it.each_of.is_none()).map(|member| {
        let ways = member.variants().flat_map(|variant| {
            let size = variant.is_draw().then_some(Given::Size);
            let out = variant.bulk.is_some().then_some(Given::Out);
            [Given::Nothing].into_iter().chain(size).chain(out).map(move |given| (variant, given))
        });
        let arrays = takes_arrays(member) || member.has(Note::Tables);
        let ways = ways.chain(arrays.then_some((member, Given::Arrays)));
        let overloads = ways.map(|(variant, given)| Overload { member, variant, given }).collect();
        Def { member, overloads }
    })
}

fn has_numpy_methods(class: &Class) -> bool {
    signatures(class).iter().any(|it| Member(it).numpy_method().is_some())
}

fn takes_arrays(member: Member) -> bool {
    member.broadcasts() || member.has(Note::Broadcasts)
}

impl Overload {
    fn parameters(&self) -> String {
        let receiver = match self.member.receiver {
            Receiver::None => (self.member.role == Role::New).then_some("cls"),
            _ => Some("self"),
        };
        listed(receiver, &parameters(self.member), |it| format!("{}: {}", it.name, self.typed(it)))
    }

    /// Its annotation, and any default.
    fn typed(&self, parameter: &Parameter) -> String {
        let Overload { member, variant, given } = *self;
        let is_given =
            |extra| member.longest().placed().take(variant.placed().count()).any(|it| it == extra);
        let annotation = match (parameter.takes, given) {
            (Takes::Size, Given::Size) => return "_Size".into(),
            (Takes::Out, Given::Out) => return "_Out".into(),
            (Takes::Extra(extra), _) if is_given(extra) => return annotation(member, extra),
            (Takes::Size, Given::Out | Given::Arrays) => "_Size | None".into(),
            (Takes::Described(_), Given::Arrays) => "_Numbers".into(),
            (Takes::Described(_), Given::Out) if takes_arrays(member) => "_Numbers".into(),
            // An array has `__float__` too, so that would not tell it from a number.
            (Takes::Described(_), _) if takes_arrays(member) => "_Number".into(),
            (Takes::Described(param), _) => annotation(member, param),
            _ => "None".into(),
        };
        annotation + &parameter.default()
    }

    fn result(&self) -> String {
        match self.given {
            Given::Nothing => result(self.variant),
            // Those by hand take integers of either sign.
            Given::Size if self.member.is_by_hand(Language::Python) => {
                "NDArray[np.int64 | np.uint64]".into()
            }
            Given::Size => array(self.variant),
            Given::Out => "_Out".into(),
            Given::Arrays => "NDArray[Any]".into(),
        }
    }
}

fn annotation(member: Member, param: &Param) -> String {
    let number = |scalar: Scalar| if scalar.is_float() { "SupportsFloat" } else { "SupportsIndex" };
    match param.input {
        _ if member.takes_any_seed() => "SupportsIndex | str | _Bytes".into(),
        _ if param.is_matrix => {
            "Iterable[SupportsFloat] | Iterable[Iterable[SupportsFloat]]".into()
        }
        Input::Scalar(Scalar::Count | Scalar::Size) => "_Count".into(),
        Input::Scalar(scalar) => number(scalar).into(),
        Input::Slice(scalar) => format!("Iterable[{}]", number(scalar)),
        Input::Text => "str".into(),
        Input::Bytes => "_Bytes".into(),
        Input::Items if member.output == Output::Order => {
            "MutableSequence[Any] | NDArray[Any]".into()
        }
        Input::Items => "Sequence[_Item] | NDArray[Any]".into(),
        Input::Entries => "_Entries".into(),
        Input::Values => "_Entries | None".into(),
        Input::Names => "str | Sequence[str]".into(),
        Input::Choice(choice) => {
            let names = choice.variants.iter().map(|(name, _)| format!("'{name}'"));
            format!("Literal[{}]", commas(names))
        }
        Input::Source | Input::Key => "Rng".into(),
        Input::Options(_) | Input::Peer => unimplemented!("{:?} in Python", param.input),
    }
}

fn result(member: Member) -> String {
    let number = |scalar: Scalar| match scalar {
        Scalar::Bool => "bool",
        Scalar::F32 | Scalar::F64 => "float",
        Scalar::Name => "str",
        Scalar::Item => "_Item",
        _ => "int",
    };
    match member.output {
        Output::Nothing | Output::Order => "None".into(),
        Output::One(Value::Scalar(scalar)) => number(scalar).into(),
        Output::One(value) => {
            format!("tuple[{}]", commas(vec![number(value.scalar()); value.width()]))
        }
        Output::Text => "str".into(),
        // The generator has a method called `bytes`.
        Output::Bytes | Output::List(Value::Scalar(Scalar::U8)) => "builtins.bytes".into(),
        Output::List(value) if !is_array(value) => format!("list[{}]", number(value.scalar())),
        Output::Roll => "Roll".into(),
        Output::List(_) | Output::Grid(..) => array(member),
        Output::Object if member.role == Role::New => "Self".into(),
        Output::Object => member.class.name.into(),
    }
}

fn array(member: Member) -> String {
    let dtype = match member.value().expect("an array holds values").scalar() {
        Scalar::Bool => "bool_",
        Scalar::Count | Scalar::Size | Scalar::Index | Scalar::I64 | Scalar::Total => "int64",
        Scalar::I32 => "int32",
        Scalar::Name | Scalar::Item => unreachable!("these are in no array"),
        Scalar::U8 => "uint8",
        Scalar::U32 => "uint32",
        Scalar::U64 => "uint64",
        Scalar::F32 => "float32",
        Scalar::F64 => "float64",
    };
    format!("NDArray[np.{dtype}]")
}
