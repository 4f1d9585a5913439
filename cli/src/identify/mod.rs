//! `sameseed identify`: names the generator behind some numbers.

mod agreement;
mod finding;
mod foreign;
mod known;
mod lcg;
mod lfsr;
mod number;
mod reading;
mod report;
mod seeded;
mod seedless;
mod streams;

use crate::input;
use anyhow::{Context, Result, bail, ensure};
use finding::Finding;
use number::Number;
pub use report::Report;
use seeded::Search;
use std::path::PathBuf;

const MAX_MEBIBYTES: usize = 1;

#[derive(clap::Args)]
#[command(
    after_help = "The exit status is 0 if it finds the generator, 1 if not, and 2 after an error."
)]
pub struct Arguments {
    /// A text file that holds the numbers [default: standard input]
    file: Option<PathBuf>,
    /// The seed that made them. Without it, only generators that output their state can be found
    #[arg(short, long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The numbers are dice from LO to HI, both included
    #[arg(short, long, num_args = 2, value_names = ["LO", "HI"], requires = "seed", allow_negative_numbers = true)]
    range: Vec<i32>,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let identifier = match (arguments.seed.as_deref(), &arguments.range[..]) {
        (Some(seed), &[lo, hi]) => Identifier::of_dice(seed, lo, hi)?,
        (seed, []) => Identifier::new(seed)?,
        _ => bail!("give --range once"),
    };
    let bytes = input::read(arguments.file.as_deref(), "the list of numbers", MAX_MEBIBYTES)?;
    identifier.identify(str::from_utf8(&bytes).context("the input must be UTF-8 text")?)
}

pub struct Identifier {
    seeded: Option<Search>,
    foreign: Option<foreign::Search>,
}

impl Identifier {
    pub fn new(seed: Option<&str>) -> Result<Identifier> {
        let foreign = seed.map(|seed| foreign::Search::new(seed, None));
        Ok(Identifier { seeded: seed.map(Search::new).transpose()?, foreign })
    }

    pub fn of_dice(seed: &str, lo: i32, hi: i32) -> Result<Identifier> {
        ensure!(lo < hi, "the range must go from low to high, not from {lo} to {hi}");
        let foreign = foreign::Search::new(seed, Some(lo.into()..=hi.into()));
        Ok(Identifier { seeded: None, foreign: Some(foreign) })
    }

    pub fn identify(&self, text: &str) -> Result<Report> {
        let advice = match (&self.seeded, &self.foreign) {
            (Some(search), _) => search.advice(),
            (None, Some(_)) => vec![
                "No runtime or engine gives these dice from the seed. You need 12 to 20 rolls."
                    .into(),
            ],
            (None, None) => seedless::advice(),
        };
        let mut best: Option<Report> = None;
        for reading in reading::readings(text) {
            let findings = self.find(&reading.numbers);
            let report = Report::new(reading, findings, advice.clone());
            if best.as_ref().is_none_or(|best| report.is_better_than(best)) {
                best = Some(report);
            }
        }
        best.context("the input holds no numbers")
    }

    /// Tries each method, the most telling first, until one explains all the numbers.
    fn find(&self, numbers: &[Number]) -> Vec<Finding> {
        let explains = |finding: &Finding| finding.is_sure() && finding.matched == numbers.len();
        let mut findings = self.seeded.as_ref().map_or(Vec::new(), |search| search.find(numbers));
        findings.extend(self.foreign.iter().flat_map(|search| search.find(numbers)));
        if findings.iter().any(|finding| explains(finding) && finding.has_all_digits) {
            findings.retain(|finding| finding.has_all_digits);
        }
        if findings.iter().any(explains) {
            return findings;
        }
        let mut seedless = seedless::find_known(numbers);
        if !seedless.iter().any(explains) {
            seedless.extend(seedless::recover(numbers));
        }
        for mut finding in seedless {
            if let Some(search) = self.seeded.as_ref().filter(|_| explains(&finding)) {
                search.relate(&mut finding, numbers);
            }
            findings.push(finding);
        }
        findings
    }
}
