//! The search when the seed is known: every generator, draw and small offset.

use super::finding::{Draw, Finding, RAW, RAW_FRACTION, agreeing};
use super::known::{self, Fault};
use super::number::{Number, Output, chance};
use sameseed::Rng;

pub const MAX_OFFSET: usize = 1000;

/// How many numbers choose the offset. The rest only have to agree.
const PROBE: usize = 64;

/// Where two draws give the same numbers, the earlier is reported.
const DRAWS: [Draw; 6] = [
    RAW,
    RAW_FRACTION,
    ("u32", |rng| Output::Integer(rng.u32().into())),
    ("u64", |rng| Output::Integer(rng.u64())),
    ("f32", |rng| Output::Fraction(rng.f32().into())),
    ("f64", |rng| Output::Fraction(rng.f64())),
];

pub struct Search {
    seed: String,
    suspects: Vec<Suspect>,
}

struct Suspect {
    rng: Rng,
    fault: Option<Fault>,
    /// The first outputs of each of [`DRAWS`].
    outputs: [Vec<Output>; DRAWS.len()],
}

impl Suspect {
    fn new(rng: Rng, fault: Option<Fault>) -> Suspect {
        let outputs = DRAWS.map(|(_, draw)| {
            let mut rng = rng.clone();
            (0..MAX_OFFSET + PROBE).map(|_| draw(&mut rng)).collect()
        });
        Suspect { rng, fault, outputs }
    }
}

impl Search {
    pub fn new(seed: &str) -> sameseed::Result<Search> {
        let integer = Rng::new(seed)?.seed().expect("the default engine keeps its seed");
        let mut suspects = Vec::new();
        for name in known::names() {
            suspects.push(Suspect::new(Rng::with_engine(seed, name)?, None));
        }
        for slip in known::slips(integer) {
            // For some seeds a slip changes nothing.
            let same = |old: &Suspect| {
                old.rng.engine() == slip.rng.engine() && old.rng.words() == slip.rng.words()
            };
            if !suspects.iter().any(same) {
                suspects.push(Suspect::new(slip.rng, Some(slip.fault)));
            }
        }
        Ok(Search { seed: seed.trim().to_owned(), suspects })
    }

    pub fn find(&self, numbers: &[Number]) -> Vec<Finding> {
        self.suspects.iter().filter_map(|suspect| self.examine(suspect, numbers)).collect()
    }

    /// Says how the seed bears on a generator that was found without it.
    pub fn relate(&self, engine: &str, numbers: &[Number]) -> Vec<String> {
        let seed = &self.seed;
        let Ok(rng) = Rng::with_engine(seed, engine) else { return Vec::new() };
        let is_state = numbers[0].integer == Some(rng.words()[0].into());
        match self.examine(&Suspect::new(rng, None), numbers) {
            Some(finding) if finding.matched == numbers.len() => finding.details,
            _ if is_state => vec![format!("The first number is the seed, {seed}, not an output.")],
            _ => vec![format!("Seed {seed} does not give them within {MAX_OFFSET} draws.")],
        }
    }

    fn examine(&self, suspect: &Suspect, numbers: &[Number]) -> Option<Finding> {
        let probe = &numbers[..numbers.len().min(PROBE)];
        let offsets = match suspect.fault {
            // From there on it is the engine itself.
            Some(Fault::ShortWarmUp(full)) => full,
            _ => MAX_OFFSET + 1,
        };
        let (mut best, mut draw, mut offset) = ((0, 0), RAW, 0);
        for (outputs, this_draw) in suspect.outputs.iter().zip(DRAWS) {
            for start in (0..offsets).filter(|&start| probe[0].matches(outputs[start])) {
                let score = score(probe, &outputs[start..]);
                if score > best {
                    (best, draw, offset) = (score, this_draw, start);
                }
            }
        }
        let (matched, _) = best;
        let tries = self.suspects.len() * DRAWS.len() * (MAX_OFFSET + 1);
        let doubt = chance(&probe[..matched]) * tries as f64;
        let mut finding =
            Finding { engine: suspect.rng.engine(), details: Vec::new(), matched, doubt };
        if !finding.is_likely() {
            return None;
        }

        let mut rng = suspect.rng.clone();
        for _ in 0..offset {
            draw.1(&mut rng);
        }
        let skipped = rng.position() - suspect.rng.position();
        finding.details = self.details(suspect, draw, skipped);
        let start = options(&rng);
        finding.details.push(format!("Repeat them: sameseed gen {start} {}", draw.0));
        finding.matched = agreeing(numbers, rng, draw);
        Some(finding)
    }

    fn details(&self, suspect: &Suspect, (draw, _): Draw, skipped: u64) -> Vec<String> {
        let source = format!("They are {draw} draws from seed {}", self.seed);
        let placed = match skipped {
            0 => format!("{source}."),
            _ => format!("{source}, after skipping {skipped} of its outputs."),
        };
        let (source, fault) = match suspect.fault {
            None => return vec![placed],
            Some(Fault::Seeding(fault)) => (placed, fault.to_owned()),
            Some(Fault::ShortWarmUp(full)) if skipped == 0 => {
                (placed, format!("The warm-up is missing: the original drops {full} outputs."))
            }
            Some(Fault::ShortWarmUp(full)) => (
                format!("{source}."),
                format!("The warm-up drops {skipped} outputs, where the original drops {full}."),
            ),
        };
        vec![source, fault]
    }
}

/// The options of `gen` that start from this state. A token can run to kilobytes.
fn options(rng: &Rng) -> String {
    let Some(seed) = rng.seed() else { return format!("--token {}", rng.token()) };
    let engine = rng.engine();
    let quote = if engine.contains(['(', '*']) { "\"" } else { "" };
    let start = format!("--engine {quote}{engine}{quote} --seed {}", seed.cast_signed());
    match rng.position() {
        0 => start,
        position => format!("{start} --skip {position}"),
    }
}

/// How many numbers agree from the first, and how many of those are fractions equal in every bit.
fn score(numbers: &[Number], outputs: &[Output]) -> (usize, usize) {
    let pairs = numbers.iter().zip(outputs).take_while(|(number, output)| number.matches(**output));
    pairs.fold((0, 0), |(matched, exact), (number, output)| {
        (matched + 1, exact + usize::from(*output == Output::Fraction(number.value)))
    })
}
