//! The generator.

use super::laws::laws;
use super::shared::{DICE, DICE_LIMITS, SOME_WEIGHT, WEIGHTS};
use super::vectors::vectors;
use crate::schema::Language::*;
use crate::schema::Note::*;
use crate::schema::Scalar::{F32, F64, I64, Index, Size, Total, U32, U64};
use crate::schema::*;

pub fn rng() -> Class {
    Class {
        name: "Rng",
        doc: "A random-number generator. The engine, the seed and the sequence of calls decide \
             every result.",
        kind: Kind::Generator,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "rng",
        calls: [starting(), state(), uniform(), laws(), vectors(), choices(), others(), for_each()]
            .concat(),
    }
}

/// The draws that have one number for each parameter, and no other argument.
pub fn parametric() -> Vec<Call> {
    let between = uniform().into_iter().filter(|call| call.has(Plotted));
    between.chain(laws()).filter(|call| !call.params.is_empty()).collect()
}

fn for_each() -> Vec<Call> {
    parametric().iter().map(Call::for_each).collect()
}

#[rustfmt::skip]
fn starting() -> Vec<Call> {
    let engine = param("engine", Input::Text);
    vec![
        new(&[engine, scalar("seed", U64)], "Starts an engine, by default sfc32, from an integer.")
            .idiom("Rng(integer, engine)"),
        constructor("from_text", &[engine, param("seed", Input::Text)],
            "Starts an engine from text as a player types it.")
            .idiom("Rng(text, engine)"),
        constructor("from_bytes", &[engine, param("seed", Input::Bytes)],
            "Starts an engine from a hash of bytes.")
            .idiom("Rng(bytes, engine)"),
        constructor("from_os", &[engine],
            "Starts an engine from a seed that the operating system chooses.")
            .idiom("Rng.from_os(engine)"),
        constructor("from_words", &[engine, param("words", Input::Slice(U64))],
            "Sets an engine's raw state, with no warm-up.")
            .idiom("Rng.from_words(engine, words)"),
        reader("derive", &[scalar("key", I64)],
            "The child that an integer names. It draws nothing.")
            .gives(Output::Object).can_fail(false).idiom("derive(integer)").noted(InValue),
        reader("derive_text", &[param("key", Input::Text)], "The child that text names.")
            .gives(Output::Object).can_fail(false).idiom("derive(text)").noted(InValue),
    ]
}

#[rustfmt::skip]
fn state() -> Vec<Call> {
    vec![
        getter("seed", "The 64-bit seed that repeats this run. Raw and derived state has none.")
            .gives_one(U64).idiom("seed").noted(Optional),
        getter("engine", "The engine's full name, parameters included.").gives(Output::Text),
        getter("position",
            "How many native outputs have been used. It wraps at 2^64, and jumps leave it \
             unchanged.")
            .gives_one(U64).noted(ByHand(&[JavaScript])).noted(InValue).noted(Short),
        getter("raw_min", "The smallest value of `raw`.")
            .gives_one(U64).noted(ByHand(&[JavaScript])),
        getter("raw_max", "The largest value of `raw`.")
            .gives_one(U64).noted(ByHand(&[JavaScript])),
        reader("words", &[], "The engine's raw state, as `from_words` takes it.")
            .gives_list(U64).idiom("words()"),
        reader("fingerprint", &[], "A 32-bit hash of the state, for peers to compare.")
            .gives_one(U32).noted(CStatus).noted(InValue),
        changer("discard", &[scalar("n", U64)], "Skips `n` native outputs.")
            .ruled("`n` is at most 2^32 on an engine that cannot skip ahead.").noted(Work(&["n"])),
        changer("jump", &[], "The jump that the engine's author published.")
            .can_fail(true).ruled("Only the xoshiro engines have one."),
        changer("long_jump", &[], "The long jump that the engine's author published.")
            .can_fail(true).ruled("Only the xoshiro engines have one."),
    ]
}

#[rustfmt::skip]
fn uniform() -> Vec<Call> {
    vec![
        draw("raw", &[], U64, "The engine's native output, as its author prints it.")
            .noted(ByHand(&[JavaScript])).noted(NativeRange).noted(Short),
        draw("raw_fraction", &[], F64, "The native output over its maximum plus one.").noted(Short),
        draw("u32", &[], U32, "32 uniform bits.").noted(Inline(&[Cpp, CSharp])).noted(Short),
        draw("u64", &[], U64, "64 uniform bits.").noted(Inline(&[Cpp, CSharp])).noted(Short),
        draw("f32", &[], F32, "A multiple of 2^-24 in [0, 1).").noted(Inline(&[Cpp, CSharp])),
        draw("f64", &[], F64, "A multiple of 2^-53 in [0, 1).").noted(Inline(&[Cpp, CSharp])),
        draw("below", &[scalar("n", U64).within(from_to(1.0, f64::INFINITY))], U64,
            "An integer from 0 to `n` - 1, each as likely as the next.")
            .noted(ByHand(&[Cpp, Python, JavaScript])).noted(Inline(&[CSharp])).noted(Broadcasts),
        draw("between", &[scalar("lo", I64).like(1.0), scalar("hi", I64).like(6.0)], I64,
            "An integer from `lo` to `hi`, both included, each as likely as the next.")
            .ruled("`lo` is at most `hi`.").noted(ByHand(&[Cpp, Python, JavaScript, Tool]))
            .noted(Inline(&[CSharp])).noted(Plotted).noted(InPlayground),
        changer("bytes", &[scalar("n", Size)],
            "`n` uniform bytes. What is left of the last word is dropped.")
            .gives(Output::Bytes).can_fail(false).idiom("bytes(n)"),
    ]
}

/// In the golden file, the items are the integers below `n`.
#[rustfmt::skip]
fn choices() -> Vec<Call> {
    let (n, k) = (scalar("n", U64), scalar("k", Size));
    vec![
        changer("pick", &[n], "One of the items.")
            .gives_one(Index).idiom("pick(items)").ruled("There is at least one item.")
            .noted(InValue),
        changer("shuffle", &[n], "Puts the items in a random order.")
            .can_fail(false).gives_list(Index).idiom("shuffle(items)").noted(InValue),
        changer("sample", &[n, k],
            "`k` different members of the items: the first `k` of a shuffle.")
            .gives_list(Index).idiom("sample(items, k)")
            .ruled("`k` is at most the number of items."),
        changer("sample_weighted", &[k, WEIGHTS],
            "`k` different items, each picked by weight from those still left.")
            .gives_list(Index).idiom("sample(items, k, weights)")
            .ruled("At least `k` are above 0."),
        draw("weighted", &[WEIGHTS], Index,
            "An index, with odds in proportion to its weight. For many draws, make a `Weighted`.")
            .ruled(SOME_WEIGHT),
    ]
}

#[rustfmt::skip]
fn others() -> Vec<Call> {
    let z = scalar("z", I64).or(0.0);
    vec![
        draw("roll", &[DICE], Total,
            "The total of dice, such as `3d6+2`, `d%`, `4dF`, `4d6kh3` (keep), `4d6dl1` (drop), \
             `2d6r1` and `2d6ro<3` (reroll), `3d6!` (explode), `10d10>=8` (count successes) or \
             `(d8+2)*3/2`.")
            .ruled(DICE_LIMITS).noted(InPlayground),
        changer("poisson_process", &[real("rate", NOT_NEGATIVE), real("duration", NOT_NEGATIVE)],
            "The sorted times in [0, `duration`) of events that come at random, `rate` in a unit \
             of time on average.")
            .gives_list(F64).named_in_c("poisson_process_list")
            .ruled("`rate` * `duration` is at most 1e7.").noted(Work(&["rate", "duration"])),
        reader("at", &[scalar("x", I64), scalar("y", I64), z],
            "A float in [0, 1) that belongs to a place. It draws nothing, so places can be \
             visited in any order.")
            .gives_one(F64).can_fail(false).noted(InValue).noted(Short),
        reader("grid", &[scalar("x0", I64), scalar("y0", I64), scalar("width", Size),
            scalar("height", Size), z],
            "`at` for `height` rows of `width` places, starting at (`x0`, `y0`).")
            .gives_grid(F64, &["height", "width"]).ruled("No coordinate passes 2^63 - 1.")
            .noted(Bands("y0")),
    ]
}
