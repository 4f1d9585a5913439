//! The generators that people have: our engines, well-known LCGs, and slips made in porting.

use sameseed::{Rng, engines};

/// Engines that need a word of explanation, and well-known members of families.
#[rustfmt::skip]
const NOTES: &[(&str, &str)] = &[
    ("sfc32-legacy", "the old JavaScript sfc32, whose counter is one ahead of the original's"),
    ("pcg32(54)", "the stream of PCG's demonstration program"),
    ("lcg(47271, 0, 2147483647)", "MINSTD with the typo 47271 for 48271, which leaves a third of the period"),
    ("lcg(69621, 0, 2147483647)", "Park and Miller's other multiplier"),
    ("lcg(1664525, 1013904223, 4294967296)", "the quick generator of Numerical Recipes"),
    ("lcg(6364136223846793005, 1442695040888963407, 18446744073709551616)", "Knuth's MMIX generator"),
    ("lcg(1103515245, 12345, 2147483648)", "the old BSD rand"),
    ("lcg(1103515245, 12345, 4294967296)", "the state of the C standard's example rand"),
    ("lcg(214013, 2531011, 4294967296)", "the state of Microsoft's C rand"),
    ("lcg(25214903917, 11, 281474976710656)", "the state of drand48 and java.util.Random"),
    ("lcg(69069, 1, 4294967296)", "Marsaglia's 69069 generator"),
    ("lcg(9301, 49297, 233280)", "a small generator that is often copied into JavaScript"),
];

/// Every engine's name that is worth a try.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = engines().map(|engine| engine.example).collect();
    for (name, _) in NOTES {
        if !names.contains(name) {
            names.push(name);
        }
    }
    names
}

pub fn describe(name: &str) -> String {
    let note = NOTES.iter().find(|(known, _)| *known == name);
    note.map_or_else(|| name.to_owned(), |(_, note)| format!("{name}: {note}"))
}

/// A generator that a port's seeding could have made.
pub struct Slip {
    pub rng: Rng,
    pub fault: Fault,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// The generator is as its author sets it up, before this many outputs are dropped.
    ShortWarmUp(usize),
    Seeding(&'static str),
}

pub fn slips(seed: u64) -> Vec<Slip> {
    use Fault::{Seeding, ShortWarmUp};
    const SHIFT: &str =
        "The seed is in two parts of the state, as when C shifts a 32-bit long by 32.";
    let (low, high) = (seed & 0xFFFF_FFFF, seed >> 32);
    // An engine, its words, the outputs dropped, and the fault.
    let slips: [(&str, &[u64], u64, Fault); _] = [
        ("sfc32", &[0, low, high, 1], 0, ShortWarmUp(12)),
        ("sfc32-legacy", &[0, low, high, 1], 0, ShortWarmUp(12)),
        ("sfc64", &[seed, seed, seed, 1], 0, ShortWarmUp(12)),
        ("jsf32", &[0xF1EA_5EED ^ high, low, low ^ high, low], 0, ShortWarmUp(20)),
        ("sfc32", &[0, low, high, 0], 12, Seeding("The counter starts at 0, not 1.")),
        ("sfc32", &[0, low, low, 1], 12, Seeding(SHIFT)),
        ("xorshift32", &[low], 0, Seeding("The seed is used as the raw state.")),
    ];
    let build = |(engine, words, dropped, fault): (&str, &[u64], u64, Fault)| {
        // An engine refuses a state in which it would stick.
        let mut rng = Rng::from_words(engine, words).ok()?;
        rng.discard(dropped).ok()?;
        Some(Slip { rng, fault })
    };
    slips.into_iter().filter_map(build).collect()
}
