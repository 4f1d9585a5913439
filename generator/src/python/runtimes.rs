//! What `compat.Python` and `compat.NumPy` need here alone, where their runtimes' own types occur.

use sameseed_api::{Call, Class};

/// A step, and the statement that comes before its arguments are read.
const GUARDS: [(&str, &str); 9] = [
    ("Python.uniform", "runtimes::check_ends(a, b)?;"),
    ("Python.choice", "runtimes::check_labels(items)?;"),
    ("Python.choices", "runtimes::check_labels(items)?;"),
    ("Python.choices_weighted", "runtimes::check_labels(items)?;"),
    ("Python.sample", "runtimes::check_sequence(items)?;"),
    ("Python.shuffle", "runtimes::check_swappable(items)?;"),
    ("NumPy.randint", "runtimes::check_dtype(out, None, high)?;"),
    ("NumPy.randint_from", "runtimes::check_dtype(out, Some(low), high)?;"),
    ("NumPy.shuffle", "if runtimes::is_hollow(items)? { return Ok(()); }"),
];

/// The methods of `numpy_choice.rs`.
pub const NUMPY_STUBS: &str = r#"@overload
def choice(
    self, a: ArrayLike, size: None = None, replace: bool = True, p: _Weights = None
) -> Any:
    """One of the items of `a`, or an array of `size` of them. An integer stands for those below it.

    They may repeat if `replace` is true. `p` has the chance of each, and adds up to 1.
    """
@overload
def choice(
    self, a: ArrayLike, size: _Size, replace: bool = True, p: _Weights = None
) -> NDArray[Any]: ...
def permutation(self, x: ArrayLike) -> NDArray[Any]:
    """An array of the rows of `x`, in a random order. An integer stands for those below it."""
"#;

/// The statements that read a call's arguments, after its guard. Weights are checked as they are read,
/// since an iterator gives them only once.
pub fn guarded(class: &Class, call: &Call, conversions: String) -> String {
    let step = class.step(&call.name);
    let Some((_, guard)) = GUARDS.iter().find(|row| row.0 == step) else { return conversions };
    format!("{guard}\n{}", conversions.replace("floats(", "runtimes::summed_floats("))
}

/// Whether it is one of the described calls that NumPy's one `choice` stands for.
pub fn is_numpy_choice(class: &Class, call: &Call) -> bool {
    class.name == "NumPy" && call.name.starts_with("choice")
}

pub fn is_by_hand(class: &Class, call: &Call) -> bool {
    is_numpy_choice(class, call) || class.step(&call.name) == "NumPy.permutation"
}
