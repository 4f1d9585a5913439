//! Objects that choose.

use super::shared::{DICE, DICE_LIMITS, SOME_WEIGHT, WEIGHTS};
use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, Count, F64, I64, Index, Name, Size, Total};
use crate::schema::*;

#[rustfmt::skip]
pub fn loot() -> Class {
    Class {
        name: "Loot",
        doc: "Names with weights, for game data. Their order never matters. Adding an entry \
             changes only the draws that now give it, and removing one only the draws that gave \
             it.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "loot",
        calls: vec![
            new(&[param("entries", Input::Entries).meaning("The name and the weight of each item.")],
                "A table of these names and weights. Names come back as they are spelled here, \
                 and are compared in Unicode normal form C.")
                .ruled("No name comes twice. A weight is 0 or from 1e-250 to 1e250, and not all \
                 are 0."),
            reader("pick", &[SOURCE],
                "A name, with odds in proportion to its weight. It takes one `u64`, whatever the \
                 table.")
                .gives_one(Name).named_in_c("pick_id"),
            reader("sample", &[SOURCE, scalar("k", Size)],
                "`k` different names, each picked by weight from those still left. The first is \
                 what `pick` would give, and it too takes one `u64`.")
                .gives_list(Name).named_in_c("sample_ids")
                .ruled("At least `k` weights are above 0."),
            reader("chance", &[param("name", Input::Text)],
                "The chance that `pick` gives this name.")
                .gives_one(F64).ruled("`name` is in the table."),
            reader("names", &[], "Every name, in the order of the UTF-8 of their normal forms.")
                .gives_list(Name).noted(TryForm).named_in_c("ids"),
            len("How many entries it has."),
        ],
    }
}

#[rustfmt::skip]
pub fn dice() -> Class {
    let odds = |call: Call| call.can_fail(true)
        .ruled("The odds take at most 10^8 steps to work out, and tables of at most 10^6 totals.");
    let x = [scalar("x", I64)];
    Class {
        name: "Dice",
        doc: "Dice that have been read once, with their exact odds.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "dice",
        calls: vec![
            new(&[DICE.like_text("2d6").meaning("The dice, such as `3d6+2` or `4d6dl1`.")],
                "Reads text that the generator's `roll` takes. Its odds are worked out when they \
                 are first asked for.")
                .ruled(DICE_LIMITS),
            reader("roll", &[SOURCE], "The total, as the generator's `roll` gives it.")
                .gives_one(Total).filled_by("fill").noted(TryForm),
            reader("faces", &[SOURCE],
                "The same roll: its total, and each face that came up. A die has its sides (0 if \
                 Fudge), its face, and whether it counted.")
                .gives(Output::Roll).noted(TryForm),
            getter("min", "No total is below this.").gives_one(Total),
            getter("max", "No total is above this. An exploding die rolls at most 128 times.")
                .gives_one(Total),
            odds(getter("mean", "The mean total.").gives_one(F64)),
            odds(reader("pmf", &x, "The chance that the total is exactly `x`.").gives_one(F64)),
            odds(reader("cdf", &x, "The chance that the total is at most `x`.").gives_one(F64)),
            odds(reader("totals", &[], "The totals whose `pmf` is above 0, in rising order.").gives_list(Total)),
        ],
    }
}

#[rustfmt::skip]
pub fn pity() -> Class {
    let misses = count("misses").or(0.0);
    Class {
        name: "Pity",
        doc: "A chance that depends on the misses since the last success, so that bad luck ends.",
        kind: Kind::Other,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "pity",
        calls: vec![
            new(&[param("chances", Input::Slice(F64)).within(PROBABILITY), misses],
                "Item i of `chances` is the chance after i misses in a row, and the last repeats. \
                 Pass a player's `misses` to keep them under new chances.")
                .ruled("There is at least one chance."),
            constructor("steady", &[real("rate", from_to(1e-5, 1.0)), misses],
                "The chance rises by a constant with each miss, so that successes come at `rate` \
                 in the long run."),
            changer("attempt", &[SOURCE],
                "Whether this try succeeds. It takes one `u64`, even when the result is certain.")
                .gives_one(Bool).filled_by("fill"),
            getter("misses", "The misses in a row so far.").gives_one(Count),
            getter("chance", "The chance that the next try succeeds.").gives_one(F64),
            getter("rate", "The share of tries that succeed in the long run.").gives_one(F64),
        ],
    }
}

#[rustfmt::skip]
pub fn weighted() -> Class {
    Class {
        name: "Weighted",
        doc: "Weights prepared for drawing indices in constant time. Its draws differ from those \
             of the generator's `weighted`, though the odds are the same. Any change to the \
             weights changes many draws, so for game data use `Loot`.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "weighted_table",
        calls: vec![
            new(&[WEIGHTS], "Prepares the table, in time proportional to the number of weights.")
                .ruled(SOME_WEIGHT),
            reader("sample", &[SOURCE], "An index, with odds in proportion to its weight.")
                .gives_one(Index).filled_by("fill").noted(Short),
            len("How many weights it has."),
        ],
    }
}

#[rustfmt::skip]
pub fn bag() -> Class {
    Class {
        name: "Bag",
        doc: "Deals each index its count of times in every round, in a random order.",
        kind: Kind::Other,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "bag",
        calls: vec![
            new(&[param("counts", Input::Slice(Count)).within(COUNT)], "A full bag.")
                .ruled("They add up to at least 1 and at most 2^53."),
            changer("deal", &[SOURCE],
                "The next index. After the last of a round, the bag is full again.")
                .gives_one(Index).filled_by("fill"),
            getter("remaining", "How many deals are left in this round: at least 1.")
                .gives_one(Count),
            len("How many counts it has.").wrapped(Wrapping::Internal),
        ],
    }
}
