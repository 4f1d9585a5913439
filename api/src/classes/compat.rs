//! Other runtimes' generators, each with its runtime's own names and conventions.

use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, F32, F64, I32, I64, Item, Size, Total, U8, U32, U64};
use crate::schema::Top::{Excluded, Included};
use crate::schema::*;

const RUNNER: &Choice = &Choice {
    name: "GameMakerRunner",
    doc: "What runs a GameMaker game. Each gives other numbers.",
    variants: &[
        ("native", "Desktops and phones, from Studio 2 to 2024.14."),
        ("html5", "The HTML5 export, as of 2024."),
        ("native-1.4", "Desktops, in Studio 1.4."),
    ],
    has_default: true,
};

const LIBRARY: &Choice = &Choice {
    name: "CLibrary",
    doc: "Whose `rand`. Each gives other numbers.",
    variants: &[
        ("glibc", "That of most Linux systems, with results below 2^31."),
        ("msvc", "Microsoft's, with results below 2^15."),
    ],
    has_default: false,
};

const SEED: Param = scalar("seed", I64);
const ITEMS: Param = param("items", Input::Items);
const ENDS: [Param; 2] = [real("a", FINITE), real("b", FINITE)];
const UNIT: &str = "A float in [0, 1).";
const WIDTH_FITS: &str = "`b` - `a` is finite.";
const SOME_ITEM: &str = "There is at least one item.";

pub fn runtimes() -> Vec<Class> {
    vec![python(), numpy(), java(), dotnet(), godot(), gamemaker(), seedrandom(), c(), unity()]
}

fn runtime(name: &'static str, c_name: &'static str, doc: &'static str, calls: Vec<Call>) -> Class {
    let (nature, package) = (Nature::Saved, Package::Compat);
    Class { name, doc, kind: Kind::Runtime, nature, has_fixed_size: true, package, c_name, calls }
}

fn start(params: &[Param], doc: &str) -> Call {
    new(params, doc).can_fail(false)
}

fn gives(name: &str, params: &[Param], scalar: Scalar, doc: &str) -> Call {
    changer(name, params, doc).gives_one(scalar)
}

fn shuffle() -> Call {
    let doc = "Puts the items in a random order.";
    changer("shuffle", &[ITEMS], doc).gives(Output::Order).can_fail(false)
}

fn next_bytes(doc: &str) -> Call {
    changer("next_bytes", &[scalar("n", Size)], doc).gives_list(U8).failing_only_for_size()
}

#[rustfmt::skip]
fn python() -> Class {
    let [start_at, stop, step, a, b] = ["start", "stop", "step", "a",
        "b"].map(|name| scalar(name, I64));
    let k = scalar("k", Size);
    runtime("Python", "compat_python",
        "Python's `random.Random(seed)`, and the functions of its module after \
         `random.seed(seed)`.", vec![
        start(&[SEED],
            "Starts from an integer, whose sign makes no difference. Outside Rust and C it takes \
             text too."),
        constructor("from_text", &[param("seed", Input::Text)],
            "Starts from text, exactly as it is given.")
            .failing_only_for_size().as_the(Role::FromText),
        constructor("from_bytes", &[param("seed", Input::Bytes)], "Starts from bytes.")
            .failing_only_for_size(),
        constructor("from_digits", &[param("digits", Input::Text)],
            "Starts from an integer of any size, in decimal, or in hexadecimal after `0x`.")
            .ruled("`digits` has at most 10,000 characters.").as_the(Role::FromDigits),
        gives("random", &[], F64, UNIT),
        gives("getrandbits", &[scalar("k", U32).within(from_to(0.0, 64.0))], U64,
            "An integer of `k` bits. A longer one is such pieces of 64, the lowest first."),
        gives("randint", &[a, b], I64, "An integer from `a` to `b`, both included.")
            .ranged(Included).ruled("`a` is at most `b`."),
        gives("randrange", &[stop], I64, "An integer from 0 to `stop` - 1.").ranged(Excluded),
        gives("randrange_from", &[start_at, stop], I64, "An integer from `start` to `stop` - 1.")
            .overloading("randrange"),
        gives("randrange_by", &[start_at, stop, step], I64,
            "A member of Python's `range(start, stop, step)`.")
            .overloading("randrange").ruled("The range is not empty."),
        gives("uniform", &ENDS, F64, "A float from `a` to `b`, which may come in either order.")
            .ruled(WIDTH_FITS).noted(Checked("check_ends(a, b)")),
        gives("choice", &[ITEMS], Item, "One of the items.")
            .ruled(SOME_ITEM).noted(Checked("check_labels(items)")),
        changer("choices", &[ITEMS, k.or(1.0).by_keyword()], "`k` of the items, which may repeat.")
            .gives_list(Item).noted(Checked("check_labels(items)")),
        changer("choices_weighted", &[ITEMS, weights("weights", FINITE), k.or(1.0).by_keyword()],
            "`k` of the items, which may repeat, each with odds in proportion to its weight.")
            .gives_list(Item).overloading("choices")
            .ruled("There is one for each item, and their total is finite and above 0.")
            .noted(Checked("check_labels(items)")).noted(SumsWeights),
        shuffle().noted(Checked("check_swappable(items)")),
        changer("sample", &[ITEMS, k], "`k` items from different places.")
            .gives_list(Item).ruled("`k` is at most the number of items.")
            .noted(Checked("check_sequence(items)")),
    ])
}

#[rustfmt::skip]
fn numpy() -> Class {
    let [low, high] = ["low", "high"].map(|name| scalar(name, I64));
    let (size, p) = (scalar("size", Size), weights("p", NOT_NEGATIVE));
    let [repeats, distinct] = [true, false].map(|replace| NumPyMethod("choice", Some(replace)));
    let chances = "There is one for each item, and they add up to 1.";
    runtime("NumPy", "compat_numpy",
        "NumPy's `RandomState(seed)`, and the functions of `numpy.random` after \
         `numpy.random.seed(seed)`.", vec![
        new(&[SEED.within(from_to(0.0, u32::MAX.into()))], "Starts from an integer."),
        draw("random", &[], F64, UNIT),
        draw("randint", &[high], I64, "An integer from 0 to `high` - 1.")
            .ruled("`high` is above 0.").noted(WideArray)
            .noted(Checked("check_dtype(out, None, high)")),
        draw("randint_from", &[low, high], I64, "An integer from `low` to `high` - 1.")
            .overloading("randint").ranged(Excluded).ruled("The range is not empty.")
            .noted(WideArray).noted(Checked("check_dtype(out, Some(low), high)")),
        shuffle().noted(Unless("is_hollow(items)")),
        changer("permutation", &[ITEMS], "A copy of the items, in a random order.")
            .gives_list(Item).failing_only_for_size().noted(NumPyMethod("permutation", None)),
        gives("choice", &[ITEMS], Item, "One of the items.").ruled(SOME_ITEM).noted(repeats),
        gives("choice_weighted", &[ITEMS, p], Item,
            "One of the items, each with its chance in `p`.")
            .overloading("choice").ruled(chances).noted(repeats),
        changer("choice_many", &[ITEMS, size],
            "`size` of the items, which may repeat: NumPy's choice(items, size), which is its \
             spelling in Python.")
            .gives_list(Item).ruled("There is at least one item, unless `size` is 0.")
            .noted(repeats),
        changer("choice_many_weighted", &[ITEMS, size, p],
            "`size` of the items, which may repeat, each with its chance in `p`.")
            .gives_list(Item).overloading("choice_many").ruled(chances).noted(repeats),
        changer("choice_distinct", &[ITEMS, size],
            "`size` items from different places: NumPy's choice(items, size, replace=False), \
             which is its spelling in Python.")
            .gives_list(Item).ruled("`size` is at most the number of items.").noted(distinct),
        changer("choice_distinct_weighted", &[ITEMS, size, p],
            "`size` items from different places, by their chances in `p`.")
            .gives_list(Item).overloading("choice_distinct")
            .ruled("There is one for each item, they add up to 1, and at least `size` are above 0.")
            .noted(distinct),
    ])
}

#[rustfmt::skip]
fn java() -> Class {
    let [origin, bound] = ["origin", "bound"].map(|name| scalar(name, I32));
    let [long_origin, long_bound] = ["origin", "bound"].map(|name| scalar(name, I64));
    runtime("Java", "compat_java", "Java's `new java.util.Random(seed)`.", vec![
        start(&[SEED], "Starts from an integer, of which only the low 48 bits count."),
        constructor("from_text", &[param("seed", Input::Text)],
            "Starts from the text's `hashCode()`.")
            .can_fail(false).as_the(Role::FromText),
        gives("next_int", &[], I32, "Any signed 32-bit integer."),
        gives("next_int_below", &[bound], I32, "An integer from 0 to `bound` - 1.")
            .overloading("next_int").ranged(Excluded).ruled("`bound` is above 0."),
        gives("next_int_from", &[origin, bound], I32, "An integer from `origin` to `bound` - 1.")
            .overloading("next_int").ranged(Excluded).ruled("The range is not empty."),
        gives("next_long", &[], I64, "A signed 64-bit integer."),
        gives("next_long_below", &[long_bound], I64, "An integer from 0 to `bound` - 1.")
            .overloading("next_long").ranged(Excluded).ruled("`bound` is above 0."),
        gives("next_long_from", &[long_origin, long_bound], I64,
            "An integer from `origin` to `bound` - 1.")
            .overloading("next_long").ranged(Excluded).ruled("The range is not empty."),
        next_bytes("The bytes that Java writes to an array of `n`. They are from 0 to 255, where Java shows those above 127 as negative."),
        gives("next_double", &[], F64, UNIT),
        gives("next_float", &[], F32, "A single-precision float in [0, 1)."),
        gives("next_boolean", &[], Bool, "True or false."),
        gives("next_gaussian", &[], F64,
            "A standard normal. They are made in pairs, and the spare is a part of the state."),
        shuffle().failing_only_for_size().ruled("They are fewer than 2^31."),
    ])
}

#[rustfmt::skip]
fn dotnet() -> Class {
    let [least, most] = ["min_value", "max_value"].map(|name| scalar(name, I32));
    let [long_least, long_most] = ["min_value", "max_value"].map(|name| scalar(name, I64));
    let below = "An integer from 0 to `max_value` - 1, or 0 if `max_value` is.";
    let from = "An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.";
    runtime("DotNet", "compat_dotnet",
        "The `new System.Random(seed)` of .NET and Mono. Without a seed, .NET uses another \
         generator.", vec![
        start(&[scalar("seed", I32)], "Starts from an integer, whose sign makes no difference."),
        gives("next", &[], I32, "An integer from 0 to 2^31 - 2."),
        gives("next_below", &[most], I32, below)
            .overloading("next").ruled("`max_value` is at least 0."),
        gives("next_from", &[least, most], I32, from)
            .overloading("next").ranged(Excluded).ruled("The range is not reversed."),
        gives("next_int64", &[], I64, "An integer from 0 to 2^63 - 2."),
        gives("next_int64_below", &[long_most], I64, below)
            .overloading("next_int64").ruled("`max_value` is at least 0."),
        gives("next_int64_from", &[long_least, long_most], I64, from)
            .overloading("next_int64").ranged(Excluded).ruled("The range is not reversed."),
        gives("next_double", &[], F64, "A float in [0, 1), of 31 bits."),
        gives("next_single", &[], F32, "A single-precision float in [0, 1)."),
        next_bytes("The bytes that .NET writes to an array of `n`."),
        shuffle().failing_only_for_size().ruled("They are at most 2^31 - 57, as in a .NET array."),
        changer("get_items", &[ITEMS, scalar("length", Size)],
            "`length` of the items, which may repeat.")
            .gives_list(Item).ruled("There is at least one item, and there are at most 2^31 - 57."),
    ])
}

#[rustfmt::skip]
fn godot() -> Class {
    runtime("Godot", "compat_godot",
        "Godot 4's `RandomNumberGenerator` after its seed is set, in a build of single precision.",
        vec![
        start(&[SEED], "Starts from an integer."),
        gives("randi", &[], U32, "Any unsigned 32-bit integer."),
        gives("randf", &[], F32, "A single-precision float from 0 to 1, both included."),
        gives("randi_range", &["a", "b"].map(|name| scalar(name, I32)), I32,
            "An integer from `a` to `b`, both included, which may come in either order.")
            .can_fail(false).ranged(Included),
        gives("randf_range", &ENDS.map(|end| Param { input: Input::Scalar(F32), ..end }), F32,
            "A single-precision float from `a` to `b`, both included.")
            .ruled(WIDTH_FITS),
        gives("rand_weighted", &[weights("weights", FINITE)], Total,
            "An index, with odds in proportion to its weight in single precision, or -1 if none \
             is above 0.")
            .ruled("There is at least one, and their total is finite in single precision."),
        getter("state", "Godot's own state.").gives_one(I64),
        changer("set_state", &[scalar("state", I64)],
            "Continues from a state that Godot, or this class, gave.")
            .can_fail(false),
    ])
}

#[rustfmt::skip]
fn gamemaker() -> Class {
    let [n, a, b] = ["n", "a", "b"].map(|name| scalar(name, Total).within(TOTAL));
    runtime("GameMaker", "compat_gamemaker",
        "GameMaker after `random_set_seed(seed)`. It has only 65,536 different streams.", vec![
        start(&[SEED, param("runner", Input::Choice(RUNNER)).meaning("What ran the game.")],
            "Starts from an integer, of which only the low 32 bits count."),
        gives("random", &[real("x", FINITE)], F64, "A float from 0 to `x`."),
        gives("random_range", &ENDS, F64,
            "A float from `a` to `b`, which may come in either order.")
            .ruled(WIDTH_FITS),
        gives("irandom_range", &[a, b], Total,
            "An integer from `a` to `b`, both included, which may come in either order.")
            .ranged(Included),
        gives("irandom", &[n], Total, "An integer from 0 to `n`, both included.").ranged(Included),
        gives("choose", &[ITEMS], Item, "One of the items.").ruled(SOME_ITEM),
    ])
}

#[rustfmt::skip]
fn seedrandom() -> Class {
    runtime("Seedrandom", "compat_seedrandom", "JavaScript's `seedrandom(text)`.", vec![
        start(&[param("seed", Input::Text)], "Starts from text, exactly as it is given."),
        constructor("from_integer", &[scalar("n", Total).within(TOTAL)],
            "Starts as `seedrandom(n)` does for a number, which is not as it does for the same \
             digits.")
            .as_the(Role::FromInteger),
        gives("random", &[], F64,
            "A float in [0, 1), all of whose 53 bits are random: what calling the generator \
             gives."),
        gives("int32", &[], I32, "Any signed 32-bit integer."),
        gives("quick", &[], F64, "A float in [0, 1), of 32 bits."),
    ])
}

#[rustfmt::skip]
fn c() -> Class {
    runtime("C", "compat_c", "C's `rand()` after `srand(seed)`.", vec![
        start(&[SEED, param("library", Input::Choice(LIBRARY)).meaning("Whose it was.")],
            "Starts from an integer, of which only the low 32 bits count."),
        gives("rand", &[], I32, "An integer from 0 to the library's `RAND_MAX`."),
    ])
}

#[rustfmt::skip]
fn unity() -> Class {
    runtime("UnityRandom", "compat_unity", "Unity's `UnityEngine.Random` after `InitState(seed)`.",
        vec![
        start(&[scalar("seed", I32)], "Starts from an integer."),
        gives("value", &[], F32, "A single-precision float from 0 to 1, both included."),
        gives("range_int", &["a", "b"].map(|name| scalar(name, I32)), I32,
            "An integer from `a` towards `b`, which is left out unless they are equal.")
            .can_fail(false).ranged(Excluded),
    ])
}
