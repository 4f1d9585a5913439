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
        doc: "A generator of random numbers. Its results depend only on the seed, the sequence \
         of calls and the engine, which is the algorithm inside it.",
        kind: Kind::Generator,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "rng",
        calls: [
            about(Topic::Starting, starting()),
            about(Topic::State, state()),
            about(Topic::Bits, bits()),
            uniform(),
            laws(),
            vectors(),
            about(Topic::Choices, choices()),
            others(),
            for_each(),
        ]
        .concat(),
    }
}

fn about(topic: Topic, calls: Vec<Call>) -> Vec<Call> {
    calls.into_iter().map(|call| call.noted(About(topic))).collect()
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
        new(&[engine, scalar("seed", U64)],
            "Starts a generator from an integer seed. The default engine is sfc32.")
            .idiom("Rng(integer, engine)"),
        constructor("from_text", &[engine, param("seed", Input::Text)],
            "Starts a generator from text, such as a seed that a player types.")
            .idiom("Rng(text, engine)"),
        constructor("from_bytes", &[engine, param("seed", Input::Bytes)],
            "Starts a generator from bytes, which are hashed.")
            .idiom("Rng(bytes, engine)"),
        constructor("from_os", &[engine],
            "Starts a generator from a seed that the operating system chooses.")
            .idiom("Rng.from_os(engine)"),
        constructor("from_words", &[engine, param("words", Input::Slice(U64))],
            "Starts a generator from the exact numbers of its engine's state. There is no \
             warm-up, so no outputs are skipped.")
            .idiom("Rng.from_words(engine, words)"),
        reader("derive", &[scalar("key", I64)],
            "Makes an independent generator for one part of your game, named by an integer. It \
             takes no numbers from this generator.")
            .gives(Output::Object).can_fail(false).idiom("derive(integer)").noted(InValue),
        reader("derive_text", &[param("key", Input::Text)],
            "Makes an independent generator that is named by text.")
            .gives(Output::Object).can_fail(false).idiom("derive(text)").noted(InValue),
    ]
}

#[rustfmt::skip]
fn state() -> Vec<Call> {
    vec![
        getter("seed",
            "The 64-bit seed that repeats this run. A generator from `derive` or `from_words` \
             has none.")
            .gives_one(U64).idiom("seed").noted(Optional),
        getter("engine", "The engine's full name, with its parameters.").gives(Output::Text),
        getter("position",
            "The number of raw outputs that have been used. The count wraps around at 2^64, and \
             jumps do not change it.")
            .gives_one(U64).noted(ByHand(&[JavaScript])).noted(InValue).noted(Short),
        getter("raw_min", "The smallest value of `raw`.")
            .gives_one(U64).noted(ByHand(&[JavaScript])),
        getter("raw_max", "The largest value of `raw`.")
            .gives_one(U64).noted(ByHand(&[JavaScript])),
        reader("words", &[],
            "Gives the numbers of the engine's state, in the form that `from_words` takes.")
            .gives_list(U64).idiom("words()"),
        reader("fingerprint", &[],
            "Gives a 32-bit hash of the state. Compare it between machines to find a desync.")
            .gives_one(U32).noted(CStatus).noted(InValue),
        changer("discard", &[scalar("n", U64)], "Skips `n` raw outputs.")
            .ruled("If the engine cannot skip ahead, `n` must be at most 2^32.")
            .noted(Work(&["n"])),
        changer("jump", &[],
            "Moves far ahead in the stream, with the jump that the engine's author published.")
            .can_fail(true).ruled("Only the xoshiro engines can jump."),
        changer("long_jump", &[],
            "Moves even further ahead, with the long jump that the engine's author published.")
            .can_fail(true).ruled("Only the xoshiro engines can jump."),
    ]
}

#[rustfmt::skip]
fn bits() -> Vec<Call> {
    vec![
        draw("raw", &[], U64,
            "Gives a raw output, which is a number exactly as the engine makes it.")
            .noted(ByHand(&[JavaScript])).noted(NativeRange).noted(Short),
        draw("raw_fraction", &[], F64,
            "Gives a raw output as a fraction. It is `raw` divided by (`raw_max` + 1).")
            .noted(Short),
        draw("u32", &[], U32, "Gives 32 random bits.").noted(Inline(&[Cpp, CSharp])).noted(Short),
        draw("u64", &[], U64, "Gives 64 random bits.").noted(Inline(&[Cpp, CSharp])).noted(Short),
    ]
}

#[rustfmt::skip]
fn uniform() -> Vec<Call> {
    vec![
        draw("f32", &[], F32,
            "Gives a 32-bit float that is at least 0 and below 1. Every multiple of 2^-24 is \
             equally likely.")
            .noted(Inline(&[Cpp, CSharp])),
        draw("f64", &[], F64,
            "Gives a 64-bit float that is at least 0 and below 1. Every multiple of 2^-53 is \
             equally likely.")
            .noted(Inline(&[Cpp, CSharp])),
        draw("below", &[scalar("n", U64).within(from_to(1.0, f64::INFINITY))], U64,
            "Gives an integer from 0 to `n` - 1. All are equally likely.")
            .noted(ByHand(&[Cpp, Python, JavaScript])).noted(Inline(&[CSharp])).noted(Broadcasts),
        draw("between", &[scalar("lo", I64).like(1.0), scalar("hi", I64).like(6.0)], I64,
            "Gives an integer from `lo` to `hi`, both included. All are equally likely.")
            .ruled("`lo` must be at most `hi`.").noted(ByHand(&[Cpp, Python, JavaScript, Tool]))
            .noted(Inline(&[CSharp])).noted(Plotted).noted(InPlayground),
        changer("bytes", &[scalar("n", Size)],
            "Gives `n` random bytes. They are cut from 32-bit or 64-bit numbers, and any unused \
             bytes of the last one are dropped.")
            .gives(Output::Bytes).can_fail(false).idiom("bytes(n)").noted(About(Topic::Bits)),
    ]
}

/// In the golden file, the items are the integers below `n`.
#[rustfmt::skip]
fn choices() -> Vec<Call> {
    let (n, k) = (scalar("n", U64), scalar("k", Size));
    vec![
        changer("pick", &[n], "Picks one of the items.")
            .gives_one(Index).idiom("pick(items)").ruled("There must be at least one item.")
            .noted(InValue),
        changer("shuffle", &[n], "Puts the items in a random order.")
            .can_fail(false).gives_list(Index).idiom("shuffle(items)").noted(InValue),
        changer("sample", &[n, k],
            "Picks `k` different items. They are the first `k` that `shuffle` would give.")
            .gives_list(Index).idiom("sample(items, k)")
            .ruled("`k` must be at most the number of items."),
        changer("sample_weighted", &[k, WEIGHTS],
            "Picks `k` different items by weight. Each is picked from the items that are still \
             left.")
            .gives_list(Index).idiom("sample(items, k, weights)")
            .ruled("At least `k` weights must be above 0."),
        draw("weighted", &[WEIGHTS], Index,
            "Picks an index by weight. Twice the weight means twice the chance. For many draws \
             from the same weights, make a `Weighted`.")
            .ruled(SOME_WEIGHT),
    ]
}

#[rustfmt::skip]
fn others() -> Vec<Call> {
    let z = scalar("z", I64).or(0.0);
    vec![
        draw("roll", &[DICE], Total,
            "Rolls tabletop dice, such as `3d6+2`, and gives the total. It also reads `d%`, \
             `4dF` (Fudge dice), `4d6kh3` (keep the highest), `4d6dl1` (drop the lowest), \
             `2d6r1` and `2d6ro<3` (reroll), `3d6!` (explode), `10d10>=8` (count successes) and \
             arithmetic such as `(d8+2)*3/2`.")
            .ruled(DICE_LIMITS).noted(InPlayground),
        changer("poisson_process", &[real("rate", NOT_NEGATIVE), real("duration", NOT_NEGATIVE)],
            "Use this for the times of all random events in a period, such as meteor strikes. On \
             average, `rate` events happen in one unit of time. The times are sorted, and are at \
             least 0 and below `duration`.")
            .gives_list(F64).named_in_c("poisson_process_list")
            .ruled("`rate` * `duration` must be at most 1e7.").noted(Work(&["rate", "duration"])),
        reader("at", &[scalar("x", I64), scalar("y", I64), z],
            "Gives a fixed random number for a place, such as a tile. It is at least 0 and below \
             1. It takes no numbers from the generator, so you can visit places in any order.")
            .gives_one(F64).can_fail(false).noted(InValue).noted(Short).noted(About(Topic::Places)),
        reader("grid", &[scalar("x0", I64), scalar("y0", I64), scalar("width", Size),
            scalar("height", Size), z],
            "Gives `at` for a rectangle of places. There are `height` rows of `width` places, \
             starting at (`x0`, `y0`).")
            .gives_grid(F64, &["height", "width"])
            .ruled("Every coordinate must be at most 2^63 - 1.")
            .noted(Bands("y0")).noted(About(Topic::Places)),
    ]
}
