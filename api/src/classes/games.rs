//! Objects that choose.

use super::shared::{DICE, DICE_LIMITS, SOME_WEIGHT, WEIGHTS};
use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, Count, F64, I64, Index, Name, Size, Total};
use crate::schema::*;

#[rustfmt::skip]
pub fn loot() -> Class {
    Class {
        name: "Loot",
        doc: "A table of names with weights, for loot, spawns and other game data. The order of \
         the entries never matters. If you add an entry, only the draws that now give it change. \
         If you remove one, only the draws that gave it change.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "loot",
        calls: vec![
            new(&[param("entries", Input::Entries).meaning("The name and the weight of each item.")],
                "Makes a table from names and their weights. Names are returned as you spell \
                 them here. They are compared in Unicode normal form C, so all ways to store an \
                 accented letter are equal.")
                .ruled("Each name can appear only once. A weight must be 0, or from 1e-250 to \
                 1e250. At least one weight must be above 0."),
            reader("pick", &[SOURCE],
                "Picks a name by weight. Twice the weight means twice the chance. It always \
                 takes one `u64` from the generator, whatever is in the table.")
                .gives_one(Name).named_in_c("pick_id"),
            reader("sample", &[SOURCE, scalar("k", Size)],
                "Picks `k` different names by weight. Each is picked from the names that are \
                 still left, and the first is what `pick` would give. It also takes only one \
                 `u64` from the generator.")
                .gives_list(Name).named_in_c("sample_ids")
                .ruled("At least `k` weights must be above 0."),
            reader("chance", &[param("name", Input::Text)],
                "Gives the chance that `pick` chooses this name.")
                .gives_one(F64).ruled("`name` must be in the table."),
            reader("names", &[],
                "Lists every name. They are sorted by their UTF-8 bytes in Unicode normal form C.")
                .gives_list(Name).noted(TryForm).named_in_c("ids"),
            len("The number of entries."),
        ],
    }
}

#[rustfmt::skip]
pub fn dice() -> Class {
    let odds = |call: Call| call.can_fail(true)
        .ruled("It is an error if the odds need more than 10^8 steps to calculate, or a table of \
         more than 10^6 totals.");
    let x = [scalar("x", I64)];
    Class {
        name: "Dice",
        doc: "Tabletop dice such as `3d6+2`, with their exact odds. The text is read once, for \
         many rolls.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "dice",
        calls: vec![
            new(&[DICE.like_text("2d6").meaning("The dice, such as `3d6+2` or `4d6dl1`.")],
                "Makes dice from text such as `3d6+2`. It takes the same text as the generator's \
                 `roll`. The odds are calculated when you first ask for them.")
                .ruled(DICE_LIMITS),
            reader("roll", &[SOURCE],
            "Rolls the dice and gives the total. It is the same as the generator's `roll` gives.")
                .gives_one(Total).filled_by("fill").noted(TryForm),
            reader("faces", &[SOURCE],
                "Rolls the dice like `roll`, and also gives each face that came up. Each die has \
                 its number of sides (0 for a Fudge die), its face, and whether it counted.")
                .gives(Output::Roll).noted(TryForm),
            getter("min", "A lower bound: no total is below this.").gives_one(Total),
            getter("max",
            "An upper bound: no total is above this. An exploding die rolls at most 128 times.")
                .gives_one(Total),
            odds(getter("mean", "The average total.").gives_one(F64)),
            odds(reader("pmf", &x,
            "Gives the chance that the total is exactly `x`.").gives_one(F64)),
            odds(reader("cdf", &x,
            "Gives the chance that the total is at most `x`.").gives_one(F64)),
            odds(reader("totals", &[],
            "Lists the totals whose chance is above 0, from lowest to highest.").gives_list(Total)),
        ],
    }
}

#[rustfmt::skip]
pub fn pity() -> Class {
    let misses = count("misses").or(0.0);
    Class {
        name: "Pity",
        doc: "A chance that can rise after each miss, so that bad luck ends. It counts the \
         misses since the last success.",
        kind: Kind::Other,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "pity",
        calls: vec![
            new(&[param("chances", Input::Slice(F64)).within(PROBABILITY), misses],
                "Starts from a list of chances. Item i is the chance after i misses in a row, \
                 and the last item applies from then on. To change the chances and keep a \
                 player's progress, pass their `misses`.")
                .ruled("There must be at least one chance."),
            constructor("steady", &[real("rate", from_to(1e-5, 1.0)), misses],
                "Starts from the success rate that you want. The chance rises by the same amount \
                 after each miss. In the long run, the share of tries that succeed is `rate`."),
            changer("attempt", &[SOURCE],
                "Makes one try, and gives true if it succeeds. It always takes one `u64` from \
                 the generator, even when the result is certain.")
                .gives_one(Bool).filled_by("fill"),
            getter("misses", "The number of misses since the last success.").gives_one(Count),
            getter("chance", "The chance that the next try succeeds.").gives_one(F64),
            getter("rate", "The share of tries that succeed in the long run.").gives_one(F64),
        ],
    }
}

#[rustfmt::skip]
pub fn weighted() -> Class {
    Class {
        name: "Weighted",
        doc: "A table for picking many indices by weight. A draw takes the same time however \
         many weights there are. It has the same odds as the generator's `weighted`, but gives \
         different results. Any change to the weights changes many results, so use `Loot` for \
         game data.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "weighted_table",
        calls: vec![
            new(&[WEIGHTS],
            "Prepares the table. The time for this grows in proportion to the number of weights.")
                .ruled(SOME_WEIGHT),
            reader("sample", &[SOURCE],
            "Picks an index by weight. Twice the weight means twice the chance.")
                .gives_one(Index).filled_by("fill").noted(Short),
            len("The number of weights."),
        ],
    }
}

#[rustfmt::skip]
pub fn bag() -> Class {
    Class {
        name: "Bag",
        doc: "A shuffled deck that refills itself. With the counts 2 and 1, each round gives \
         index 0 twice and index 1 once, in a random order.",
        kind: Kind::Other,
        nature: Nature::Saved,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "bag",
        calls: vec![
            new(&[param("counts", Input::Slice(Count)).within(COUNT)],
            "Makes a full bag from the number of copies of each index.")
                .ruled("The counts must add up to at least 1 and at most 2^53."),
            changer("deal", &[SOURCE],
                "Deals the next index. After the last deal of a round, the bag is full again.")
                .gives_one(Index).filled_by("fill"),
            getter("remaining",
            "The number of deals that are left in this round. It is always at least 1.")
                .gives_one(Count),
            len("How many counts it has.").wrapped(Wrapping::Internal),
        ],
    }
}
