//! Other runtimes' generators, each with its runtime's own names and conventions.

use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, F32, F64, I32, I64, Item, Size, Total, U8, U32, U64};
use crate::schema::Top::{Excluded, Included};
use crate::schema::*;

const RUNNER: &Choice = &Choice {
    name: "GameMakerRunner",
    doc: "The platform that runs a GameMaker game. Each gives different numbers.",
    variants: &[
        ("native", "Desktops and phones, from Studio 2 to 2024.14."),
        ("html5", "The HTML5 export, as of 2024."),
        ("native-1.4", "Desktops, in Studio 1.4."),
    ],
    has_default: true,
};

const LIBRARY: &Choice = &Choice {
    name: "CLibrary",
    doc: "The C library whose `rand` is copied. Each gives different numbers.",
    variants: &[
        ("glibc", "The library of most Linux systems, with results below 2^31."),
        ("msvc", "Microsoft's library, with results below 2^15."),
    ],
    has_default: false,
};

const SEED: Param = scalar("seed", I64);
const ITEMS: Param = param("items", Input::Items);
const ENDS: [Param; 2] = [real("a", FINITE), real("b", FINITE)];
const UNIT: &str = "Gives a float that is at least 0 and below 1.";
const WIDTH_FITS: &str = "`b` - `a` must be finite.";
const SOME_ITEM: &str = "There must be at least one item.";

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
        "Gives the same numbers as Python's `random.Random(seed)`. The functions of the module \
         `random` also give these after `random.seed(seed)`.", vec![
        start(&[SEED],
            "Starts from an integer, whose sign is ignored. Except in Rust and C, it also takes \
             text."),
        constructor("from_text", &[param("seed", Input::Text)],
            "Starts from text, exactly as it is given.")
            .failing_only_for_size().as_the(Role::FromText),
        constructor("from_bytes", &[param("seed", Input::Bytes)], "Starts from bytes.")
            .failing_only_for_size(),
        constructor("from_digits", &[param("digits", Input::Text)],
            "Starts from an integer of any size, given as text. Write it in decimal, or in \
             hexadecimal after `0x`.")
            .ruled("`digits` can have at most 10,000 characters.").as_the(Role::FromDigits),
        gives("random", &[], F64, UNIT),
        gives("getrandbits", &[scalar("k", U32).within(from_to(0.0, 64.0))], U64,
            "Gives an integer of `k` random bits. For more than 64 bits, join pieces of 64 bits, \
             with the first piece lowest."),
        gives("randint", &[a, b], I64, "Gives an integer from `a` to `b`, both included.")
            .ranged(Included).ruled("`a` must be at most `b`."),
        gives("randrange", &[stop], I64, "Gives an integer from 0 to `stop` - 1.").ranged(Excluded),
        gives("randrange_from", &[start_at, stop], I64,
            "Gives an integer from `start` to `stop` - 1.")
            .overloading("randrange"),
        gives("randrange_by", &[start_at, stop, step], I64,
            "Picks a number from Python's `range(start, stop, step)`.")
            .overloading("randrange").ruled("The range must not be empty."),
        gives("uniform", &ENDS, F64,
            "Gives a float from `a` to `b`. Either bound can be the larger.")
            .ruled(WIDTH_FITS).noted(Checked("check_ends(a, b)")),
        gives("choice", &[ITEMS], Item, "Picks one of the items.")
            .ruled(SOME_ITEM).noted(Checked("check_labels(items)")),
        changer("choices", &[ITEMS, k.or(1.0).by_keyword()],
            "Picks `k` items, with repeats allowed.")
            .gives_list(Item).noted(Checked("check_labels(items)")),
        changer("choices_weighted", &[ITEMS, weights("weights", FINITE), k.or(1.0).by_keyword()],
            "Picks `k` items by weight, with repeats allowed.")
            .gives_list(Item).overloading("choices")
            .ruled("There must be one weight for each item, and their total must be finite and \
             above 0.")
            .noted(Checked("check_labels(items)")).noted(SumsWeights),
        shuffle().noted(Checked("check_swappable(items)")),
        changer("sample", &[ITEMS, k], "Picks `k` items, without repeats.")
            .gives_list(Item).ruled("`k` must be at most the number of items.")
            .noted(Checked("check_sequence(items)")),
    ])
}

#[rustfmt::skip]
fn numpy() -> Class {
    let [low, high] = ["low", "high"].map(|name| scalar(name, I64));
    let (size, p) = (scalar("size", Size), weights("p", NOT_NEGATIVE));
    let [repeats, distinct] = [true, false].map(|replace| NumPyMethod("choice", Some(replace)));
    let chances = "There must be one chance for each item, and they must add up to 1.";
    runtime("NumPy", "compat_numpy",
        "Gives the same numbers as NumPy's `RandomState(seed)`. The functions of `numpy.random` \
         also give these after `numpy.random.seed(seed)`.", vec![
        new(&[SEED.within(from_to(0.0, u32::MAX.into()))], "Starts from an integer."),
        draw("random", &[], F64, UNIT),
        draw("randint", &[high], I64, "Gives an integer from 0 to `high` - 1.")
            .ruled("`high` must be above 0.").noted(WideArray)
            .noted(Checked("check_dtype(out, None, high)")),
        draw("randint_from", &[low, high], I64, "Gives an integer from `low` to `high` - 1.")
            .overloading("randint").ranged(Excluded).ruled("The range must not be empty.")
            .noted(WideArray).noted(Checked("check_dtype(out, Some(low), high)")),
        shuffle().noted(Unless("is_hollow(items)")),
        changer("permutation", &[ITEMS], "Gives a copy of the items, in a random order.")
            .gives_list(Item).failing_only_for_size().noted(NumPyMethod("permutation", None)),
        gives("choice", &[ITEMS], Item, "Picks one of the items.").ruled(SOME_ITEM).noted(repeats),
        gives("choice_weighted", &[ITEMS, p], Item,
            "Picks one of the items, with the chances in `p`.")
            .overloading("choice").ruled(chances).noted(repeats),
        changer("choice_many", &[ITEMS, size],
            "Picks `size` items, with repeats allowed. In Python, write choice(items, size), as \
             in NumPy.")
            .gives_list(Item).ruled("There must be at least one item, unless `size` is 0.")
            .noted(repeats),
        changer("choice_many_weighted", &[ITEMS, size, p],
            "Picks `size` items with the chances in `p`, with repeats allowed.")
            .gives_list(Item).overloading("choice_many").ruled(chances).noted(repeats),
        changer("choice_distinct", &[ITEMS, size],
            "Picks `size` items, without repeats. In Python, write choice(items, size, \
             replace=False), as in NumPy.")
            .gives_list(Item).ruled("`size` must be at most the number of items.").noted(distinct),
        changer("choice_distinct_weighted", &[ITEMS, size, p],
            "Picks `size` items with the chances in `p`, without repeats.")
            .gives_list(Item).overloading("choice_distinct")
            .ruled("There must be one chance for each item, and they must add up to 1. At least \
             `size` of them must be above 0.")
            .noted(distinct),
    ])
}

#[rustfmt::skip]
fn java() -> Class {
    let [origin, bound] = ["origin", "bound"].map(|name| scalar(name, I32));
    let [long_origin, long_bound] = ["origin", "bound"].map(|name| scalar(name, I64));
    runtime("Java", "compat_java",
        "Gives the same numbers as Java's `new java.util.Random(seed)`.", vec![
        start(&[SEED], "Starts from an integer. Only its lowest 48 bits are used."),
        constructor("from_text", &[param("seed", Input::Text)],
            "Starts from the text's `hashCode()`.")
            .can_fail(false).as_the(Role::FromText),
        gives("next_int", &[], I32, "Gives any signed 32-bit integer."),
        gives("next_int_below", &[bound], I32, "Gives an integer from 0 to `bound` - 1.")
            .overloading("next_int").ranged(Excluded).ruled("`bound` must be above 0."),
        gives("next_int_from", &[origin, bound], I32,
            "Gives an integer from `origin` to `bound` - 1.")
            .overloading("next_int").ranged(Excluded).ruled("The range must not be empty."),
        gives("next_long", &[], I64, "Gives a signed 64-bit integer."),
        gives("next_long_below", &[long_bound], I64, "Gives an integer from 0 to `bound` - 1.")
            .overloading("next_long").ranged(Excluded).ruled("`bound` must be above 0."),
        gives("next_long_from", &[long_origin, long_bound], I64,
            "Gives an integer from `origin` to `bound` - 1.")
            .overloading("next_long").ranged(Excluded).ruled("The range must not be empty."),
        next_bytes("Gives the bytes that Java writes to an array of length `n`. Here they are \
         from 0 to 255, while Java shows those above 127 as negative."),
        gives("next_double", &[], F64, UNIT),
        gives("next_float", &[], F32, "Gives a 32-bit float that is at least 0 and below 1."),
        gives("next_boolean", &[], Bool, "Gives true or false."),
        gives("next_gaussian", &[], F64,
            "Gives a normal value with mean 0 and standard deviation 1. These are made in pairs, \
             and the unused one is part of the state."),
        shuffle().failing_only_for_size().ruled("There must be fewer than 2^31 items."),
    ])
}

#[rustfmt::skip]
fn dotnet() -> Class {
    let [least, most] = ["min_value", "max_value"].map(|name| scalar(name, I32));
    let [long_least, long_most] = ["min_value", "max_value"].map(|name| scalar(name, I64));
    let below = "Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.";
    let from = "Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are \
        equal.";
    runtime("DotNet", "compat_dotnet",
        "Gives the same numbers as `new System.Random(seed)` in .NET and Mono. Without a seed, \
         .NET uses a different generator.", vec![
        start(&[scalar("seed", I32)], "Starts from an integer, whose sign is ignored."),
        gives("next", &[], I32, "Gives an integer from 0 to 2^31 - 2."),
        gives("next_below", &[most], I32, below)
            .overloading("next").ruled("`max_value` must be at least 0."),
        gives("next_from", &[least, most], I32, from)
            .overloading("next").ranged(Excluded).ruled("`min_value` must be at most `max_value`."),
        gives("next_int64", &[], I64, "Gives an integer from 0 to 2^63 - 2."),
        gives("next_int64_below", &[long_most], I64, below)
            .overloading("next_int64").ruled("`max_value` must be at least 0."),
        gives("next_int64_from", &[long_least, long_most], I64, from)
            .overloading("next_int64").ranged(Excluded)
            .ruled("`min_value` must be at most `max_value`."),
        gives("next_double", &[], F64,
            "Gives a float that is at least 0 and below 1. It has 31 random bits."),
        gives("next_single", &[], F32, "Gives a 32-bit float that is at least 0 and below 1."),
        next_bytes("Gives the bytes that .NET writes to an array of length `n`."),
        shuffle().failing_only_for_size()
            .ruled("There can be at most 2^31 - 57 items, as in a .NET array."),
        changer("get_items", &[ITEMS, scalar("length", Size)],
            "Picks `length` items, with repeats allowed.")
            .gives_list(Item).ruled("There must be from 1 to 2^31 - 57 items."),
    ])
}

#[rustfmt::skip]
fn godot() -> Class {
    runtime("Godot", "compat_godot",
        "Gives the same numbers as Godot 4's `RandomNumberGenerator` after its seed is set. This \
         is for the usual builds of Godot, which use 32-bit floats.",
        vec![
        start(&[SEED], "Starts from an integer."),
        gives("randi", &[], U32, "Gives any unsigned 32-bit integer."),
        gives("randf", &[], F32, "Gives a 32-bit float from 0 to 1, both included."),
        gives("randi_range", &["a", "b"].map(|name| scalar(name, I32)), I32,
            "Gives an integer from `a` to `b`, both included. Either bound can be the larger.")
            .can_fail(false).ranged(Included),
        gives("randf_range", &ENDS.map(|end| Param { input: Input::Scalar(F32), ..end }), F32,
            "Gives a 32-bit float from `a` to `b`, both included.")
            .ruled(WIDTH_FITS),
        gives("rand_weighted", &[weights("weights", FINITE)], Total,
            "Picks an index by weight, or gives -1 if no weight is above 0. The weights are \
             rounded to 32-bit floats.")
            .ruled("There must be at least one weight, and their total must be finite as a \
             32-bit float."),
        getter("state", "The value of Godot's own property `state`.").gives_one(I64),
        changer("set_state", &[scalar("state", I64)],
            "Continues from a `state` that came from Godot or from this class.")
            .can_fail(false),
    ])
}

#[rustfmt::skip]
fn gamemaker() -> Class {
    let [n, a, b] = ["n", "a", "b"].map(|name| scalar(name, Total).within(TOTAL));
    runtime("GameMaker", "compat_gamemaker",
        "Gives the same numbers as GameMaker after `random_set_seed(seed)`. All its seeds \
         together give only 65,536 different sequences.", vec![
        start(&[SEED, param("runner", Input::Choice(RUNNER)).meaning("The platform that ran the \
         game.")],
            "Starts from an integer. Only its lowest 32 bits are used."),
        gives("random", &[real("x", FINITE)], F64, "Gives a float from 0 to `x`."),
        gives("random_range", &ENDS, F64,
            "Gives a float from `a` to `b`. Either bound can be the larger.")
            .ruled(WIDTH_FITS),
        gives("irandom_range", &[a, b], Total,
            "Gives an integer from `a` to `b`, both included. Either bound can be the larger.")
            .ranged(Included),
        gives("irandom", &[n], Total,
            "Gives an integer from 0 to `n`, both included.").ranged(Included),
        gives("choose", &[ITEMS], Item, "Picks one of the items.").ruled(SOME_ITEM),
    ])
}

#[rustfmt::skip]
fn seedrandom() -> Class {
    runtime("Seedrandom", "compat_seedrandom",
        "Gives the same numbers as JavaScript's `seedrandom(text)`.", vec![
        start(&[param("seed", Input::Text)], "Starts from text, exactly as it is given."),
        constructor("from_integer", &[scalar("n", Total).within(TOTAL)],
            "Starts as `seedrandom(n)` does for a number. The same digits as text give different \
             results.")
            .as_the(Role::FromInteger),
        gives("random", &[], F64,
            "Gives a float that is at least 0 and below 1, with 53 random bits. In JavaScript's \
             library, this is a call of the generator itself."),
        gives("int32", &[], I32, "Gives any signed 32-bit integer."),
        gives("quick", &[], F64,
            "Gives a float that is at least 0 and below 1. It has 32 random bits."),
    ])
}

#[rustfmt::skip]
fn c() -> Class {
    runtime("C", "compat_c", "Gives the same numbers as C's `rand()` after `srand(seed)`.", vec![
        start(&[SEED, param("library", Input::Choice(LIBRARY)).meaning("The C library that the \
         game used.")],
            "Starts from an integer. Only its lowest 32 bits are used."),
        gives("rand", &[], I32, "Gives an integer from 0 to the library's `RAND_MAX`."),
    ])
}

#[rustfmt::skip]
fn unity() -> Class {
    runtime("UnityRandom", "compat_unity",
        "Gives the same numbers as Unity's `UnityEngine.Random` after `InitState(seed)`.",
        vec![
        start(&[scalar("seed", I32)], "Starts from an integer."),
        gives("value", &[], F32, "Gives a 32-bit float from 0 to 1, both included."),
        gives("range_int", &["a", "b"].map(|name| scalar(name, I32)), I32,
            "Gives an integer from `a` towards `b`. It is never `b`, unless the two are equal.")
            .can_fail(false).ranged(Excluded),
    ])
}
