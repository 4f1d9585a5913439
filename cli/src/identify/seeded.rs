//! The search when the seed is known: every generator, draw and small offset.

use super::agreement::Agreement;
use super::finding::{Draw, Finding, RAW, RAW_FRACTION, outputs};
use super::known::{self, Fault};
use super::number::{Number, Output, chance};
use sameseed::Rng;

pub const MAX_OFFSET: usize = 1000;

/// How many numbers choose the offset. The rest only have to agree.
pub const PROBE: usize = 64;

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
        let outputs =
            DRAWS.map(|draw| outputs(rng.clone(), draw).take(MAX_OFFSET + PROBE).collect());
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
    pub fn relate(&self, finding: &mut Finding, numbers: &[Number]) {
        let (seed, details) = (&self.seed, &mut finding.details);
        let Ok(rng) = Rng::with_engine(seed, &finding.engine) else { return };
        let is_state = numbers[0].integer == Some(rng.words()[0].into());
        match self.examine(&Suspect::new(rng, None), numbers) {
            Some(seeded) if seeded.matched == numbers.len() => *details = seeded.details,
            _ if is_state => {
                details.push(format!("The first number is the seed, {seed}, not an output."))
            }
            _ => details.push(format!("Seed {seed} does not give them within {MAX_OFFSET} draws.")),
        }
    }

    /// What to tell when nothing is found.
    pub fn advice(&self) -> Vec<String> {
        let seed = &self.seed;
        let mut advice = vec![
            format!(
                "No engine, runtime or known mistake gives them within {MAX_OFFSET} draws of \
                 the seed."
            ),
            "If they are dice, give their range, as in --range 1 6.".to_owned(),
        ];
        // Such as 0x3039 or 12,345.
        if seed.parse::<u64>().is_err() && seed.parse::<i64>().is_err() {
            advice.push(format!("The seed {seed} was taken as text. An integer is plain decimal digits, within 64 bits."));
        }
        advice
    }

    fn examine(&self, suspect: &Suspect, numbers: &[Number]) -> Option<Finding> {
        let probe = &numbers[..numbers.len().min(PROBE)];
        let offsets = match suspect.fault {
            // From there on it is the engine itself.
            Some(Fault::ShortWarmUp(full)) => full,
            _ => MAX_OFFSET + 1,
        };
        let (mut best, mut draw, mut offset) = ([0; 3], RAW, 0);
        for (outputs, this_draw) in suspect.outputs.iter().zip(DRAWS) {
            for start in (0..offsets).filter(|&start| probe[0].matches(outputs[start])) {
                let rank = Agreement::new(probe, outputs[start..].iter().copied()).rank();
                if rank > best {
                    (best, draw, offset) = (rank, this_draw, start);
                }
            }
        }
        let [matched, ..] = best;
        let tries = self.suspects.len() * DRAWS.len() * (MAX_OFFSET + 1);
        let doubt = chance(&probe[..matched]) * tries as f64;
        let mut finding = Finding {
            engine: suspect.rng.engine(),
            details: Vec::new(),
            matched,
            doubt,
            has_all_digits: true,
        };
        if !finding.is_likely() {
            return None;
        }

        let mut rng = suspect.rng.clone();
        for _ in 0..offset {
            draw.1(&mut rng);
        }
        let skipped = rng.position() - suspect.rng.position();
        let start = options(&rng);
        let agreement = Agreement::new(numbers, outputs(rng, draw));
        (finding.matched, finding.has_all_digits) =
            (agreement.matched(), agreement.has_all_digits());
        finding.details = self.details(suspect, &agreement, draw, skipped);
        let verb = if agreement.is_exact() { "Repeat them" } else { "Compare with" };
        let (count, draw) = (finding.matched, draw.0);
        finding.details.push(format!("{verb}: sameseed gen {start} -n {count} {draw}"));
        Some(finding)
    }

    fn details(
        &self,
        suspect: &Suspect,
        agreement: &Agreement,
        (draw, _): Draw,
        skipped: u64,
    ) -> Vec<String> {
        let mut draws = format!("{draw} draws from seed {}", self.seed);
        if skipped > 0 && !matches!(suspect.fault, Some(Fault::ShortWarmUp(_))) {
            draws += &format!(", after skipping {skipped} of its outputs");
        }
        let mut details = agreement.claim(&draws);
        details.extend(suspect.fault.map(|fault| match fault {
            Fault::Seeding(fault) => fault.to_owned(),
            Fault::ShortWarmUp(full) if skipped == 0 => {
                format!("The warm-up is missing: the original drops {full} outputs.")
            }
            Fault::ShortWarmUp(full) => {
                format!("The warm-up drops {skipped} outputs, where the original drops {full}.")
            }
        }));
        details
    }
}

/// The options of `gen` that start from this state. A token can run to kilobytes.
pub fn options(rng: &Rng) -> String {
    let Some(seed) = rng.seed() else { return format!("--token {}", rng.token()) };
    let engine = rng.engine();
    let quote = if engine.contains(['(', '*']) { "\"" } else { "" };
    let start = format!("--engine {quote}{engine}{quote} --seed {}", seed.cast_signed());
    match rng.position() {
        0 => start,
        position => format!("{start} --skip {position}"),
    }
}
