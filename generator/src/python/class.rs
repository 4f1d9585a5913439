//! The native module's classes and namespaces.

use super::body::{invoke, on_object};
use super::method::{Method, fields, methods};
use super::wrapper::{conversions, docstring, function, wrapper};
use super::{module_name, objects};
use crate::rust_types::scalar_type;
use crate::text::{commas, comment};
use heck::ToShoutySnakeCase;
use sameseed_api::{Call, Choice, Class, Input, Nature, Param, choices, classes};

/// The generator's calls that take integers of either sign, and so are in `integers.rs`.
pub const BY_HAND: [&str; 2] = ["below", "between"];

/// What every class's file uses, and the function that adds them all to the module.
pub fn registry() -> String {
    let modules: String =
        classes().iter().map(|it| format!("mod {};\n", module_name(it))).collect();
    let names: String = choices(classes().iter().filter(|it| it.nature == Nature::Immutable))
        .into_iter()
        .map(variant_names)
        .collect();
    let add_class =
        |class| format!("module.add_class::<{}::{}>()?;\n", module_name(class), class.flat_name());
    let mut additions: String = objects().filter(|class| !class.is_rng()).map(add_class).collect();
    for class in classes().iter().filter(|class| class.nature == Nature::Functions) {
        for method in methods(class) {
            let path = format!("{}::{}", module_name(class), method.call.name);
            additions += &format!("module.add_function(wrap_pyfunction!({path}, module)?)?;\n");
        }
    }
    format!(
        "#![allow(clippy::too_many_arguments, clippy::unit_arg)]

        {modules}
        pub use compat_numpy::CompatNumPy;

        use crate::argument::{{Number, Object, Optional, bytes_or_text, from_any_seed, refuse_habits, text, whole}};
        use crate::array::{{Array, Element, unlocked}};
        use crate::broadcast::{{draw_each, evaluate_each, has_array}};
        use crate::bulk::{{Results, grid_array}};
        use crate::collection::{{floats, integers, lent_floats, matrix}};
        use crate::dice::new_roll;
        use crate::error::raise;
        use crate::memory::{{new_bytes, new_float, new_list, new_str}};
        use crate::names::{{new_entries, new_names, read_entries}};
        use crate::pickling;
        use crate::rng::Rng;
        use crate::runtimes;
        use crate::shared::Shared;
        use pyo3::IntoPyObjectExt;
        use pyo3::exceptions::PyTypeError;
        use pyo3::prelude::*;
        use pyo3::types::{{PyBytes, PyString, PyTuple, PyType}};

        {names}
        pub fn add_all(module: &Bound<PyModule>) -> PyResult<()> {{ {additions} Ok(()) }}"
    )
}

fn variant_names(choice: &Choice) -> String {
    let names = commas(choice.variants.iter().map(|(name, _)| format!("{name:?}")));
    format!("const {}_NAMES: &[&str] = &[{names}];\n", choice.name.to_shouty_snake_case())
}

pub fn module(class: &Class) -> String {
    let is_by_hand = |method: &Method| class.is_rng() && BY_HAND.contains(&&*method.call.name);
    let wrapped =
        methods(class).filter(|method| !method.call.is_constructor() && !is_by_hand(method));
    let wrappers: String = wrapped.map(|method| wrapper(&method) + "\n").collect();
    let items = match class.nature {
        Nature::Functions => wrappers,
        _ if class.is_rng() => format!("#[pymethods]\nimpl Rng {{\n{wrappers}}}"),
        _ => object(class, &wrappers),
    };
    format!("use super::*;\n\n{items}")
}

fn object(class: &Class, wrappers: &str) -> String {
    let name = class.flat_name();
    let new = methods(class).find(Method::is_constructor).expect("an object has a constructor");
    let Parts { members, values, standard } = match class.nature {
        Nature::Saved => saved(class),
        _ => immutable(class, new.call),
    };
    let constructor = |method: Method| {
        let (call, result) = (method.call, format!("PyResult<{name}>"));
        let mut made = invoke(class, call, &call.name, &[]);
        if let Some(slice) = call.slices().next() {
            made = format!("unlocked(py, {slice}.len(), || {made})");
        }
        let checked = if call.fallible { ".map_err(raise)?" } else { "" };
        let statements = match class.takes_any_seed() && method.is_constructor() {
            true => format!(
                "let object = from_any_seed(seed, sameseed::{0}::from_digits, sameseed::{0}::from_bytes)?;\n",
                class.path()
            ),
            false => format!("{}let object = {made}{checked};\n", conversions(call)),
        } + &format!("Ok({name} {{ {values} }})");
        let (doc, kind) = match method.is_constructor() {
            true => (String::new(), "#[new]\n"),
            false => (docstring(&method), "#[staticmethod]\n"),
        };
        doc + &function(&method, kind, &call.name, &result, &statements) + "\n"
    };
    let constructors: String =
        methods(class).filter(|method| method.call.is_constructor()).map(constructor).collect();
    let place = match class.is_runtime() {
        true => format!("module = \"sameseed.compat\", name = \"{}\"", class.name),
        false => "module = \"sameseed\"".to_owned(),
    };
    format!(
        "{}#[pyclass(frozen, {place})]\npub struct {name} {{\n{members}}}\n\n\
         #[pymethods]\nimpl {name} {{\n{constructors}{wrappers}{standard}\n\n{}}}",
        docstring(&new),
        repr(class, new.call),
    )
}

/// What depends on an object's nature.
struct Parts {
    members: String,
    /// Those of the members, in the constructor.
    values: String,
    /// The methods that copy, compare and save it.
    standard: String,
}

fn saved(class: &Class) -> Parts {
    let (name, path, calls) = (class.flat_name(), class.path(), class.standard_calls());
    let doc = |name: &str| {
        let call = calls.iter().find(|call| call.name == name).expect("it is a standard call");
        comment("///", [&call.doc])
    };
    let tried = |name| on_object(class, &format!("try_{name}()")) + ".map_err(raise)?";
    let standard = format!(
        "{}#[classmethod]
        fn restore(_class: &Bound<PyType>, saved: &Object) -> PyResult<{name}> {{
            let object = sameseed::{path}::restore(bytes_or_text(saved, \"saved\")?).map_err(raise)?;
            Ok({name} {{ state: Shared::new(object) }})
        }}

        {}fn serialize<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {{
            new_bytes(py, &{serialize})
        }}

        {}fn token<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {{
            new_str(py, &{token})
        }}

        {}fn clone(&self) -> PyResult<{name}> {{ Ok({name} {{ state: Shared::new({clone}) }}) }}

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {{
            pickling::restoring::<{name}>(py, self.serialize(py)?)
        }}

        fn __eq__(&self, other: &{name}) -> bool {{ self.state == other.state }}",
        doc("restore"),
        doc("serialize"),
        doc("token"),
        doc("clone"),
        serialize = tried("serialize"),
        token = tried("token"),
        clone = tried("clone"),
    );
    let members = format!("pub state: Shared<sameseed::{path}>,\n");
    Parts { members, values: "state: Shared::new(object)".to_owned(), standard }
}

fn immutable(class: &Class, new: &Call) -> Parts {
    let name = class.name;
    let (kept, pickled): (String, String) = fields(new)
        .map(|param| {
            let (rust_type, pickled) = kept(param);
            (format!("{}: {rust_type},\n", param.name), pickled + ",")
        })
        .unzip();
    let standard = format!(
        "/// The object itself, since it never changes.
        fn clone(this: Py<{name}>) -> Py<{name}> {{ this }}

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {{
            let arguments = ({pickled});
            (py.get_type::<{name}>(), arguments).into_bound_py_any(py)
        }}

        fn __eq__(&self, other: &{name}) -> bool {{ self.object == other.object }}"
    );
    Parts {
        members: format!("object: sameseed::{name},\n// What a copy is made from.\n{kept}"),
        values: format!("object, {}", commas(fields(new).map(keeping))),
        standard,
    }
}

fn keeping(&Param { name, input, .. }: &Param) -> String {
    if input == Input::Text { format!("{name}: {name}.to_owned()") } else { name.to_owned() }
}

/// The type in which an object keeps an argument of its constructor, and how Python gets it back.
fn kept(param: &Param) -> (String, String) {
    let member = format!("self.{}", param.name);
    match param.input {
        Input::Key => ("sameseed::Rng".to_owned(), format!("Rng::from({member}.clone())")),
        Input::Scalar(scalar) => (scalar_type(scalar).to_owned(), member),
        Input::Choice(choice) => (
            format!("sameseed::{}", choice.name),
            format!("{}_NAMES[{member} as usize]", choice.name.to_shouty_snake_case()),
        ),
        Input::Slice(scalar) if scalar.is_float() => (
            format!("Vec<{}>", scalar_type(scalar)),
            format!("new_list(py, {member}.iter().map(|&x| new_float(py, x)))?"),
        ),
        Input::Text => ("String".to_owned(), format!("&{member}")),
        Input::Entries => ("Vec<(String, f64)>".to_owned(), format!("new_entries(py, &{member})?")),
        input => unimplemented!("keeping {input:?} in Python"),
    }
}

/// It shows the numbers and choices that an immutable object was made from, and any properties.
fn repr(class: &Class, new: &Call) -> String {
    let arguments = fields(new).filter(|_| class.nature == Nature::Immutable);
    let arguments = arguments.filter_map(|param| match param.input {
        Input::Scalar(_) | Input::Text => Some((format!(" {}={{:?}}", param.name), kept(param).1)),
        Input::Choice(_) => Some((format!(" {}='{{}}'", param.name), kept(param).1)),
        _ => None,
    });
    let getters =
        methods(class).map(|method| method.call).filter(|call| call.is_getter && !call.fallible);
    let properties = getters
        .map(|call| (format!(" {}={{:?}}", call.name), invoke(class, call, &call.name, &[])));
    let (template, values): (String, Vec<_>) = arguments.chain(properties).unzip();
    let text = match values[..] {
        [] => format!("\"<{}>\".to_owned()", class.name),
        _ => format!("format!(\"<{}{template}>\", {})", class.name, commas(values)),
    };
    format!("fn __repr__(&self) -> String {{ {text} }}\n")
}
