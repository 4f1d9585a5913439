//! `sameseed gen`: values as text, one a line.

mod entries;
mod generated;

use crate::runtime::{Named, Words};
use crate::show::Show;
use crate::start::Start;
use anyhow::{Result, bail, ensure};
use generated::Described;
use sameseed::Rng;
use std::io::Write;

#[derive(clap::Args)]
#[command(subcommand_value_name = "SAMPLER", subcommand_help_heading = "Samplers (default: raw)")]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// How many values to print
    #[arg(short = 'n', long, global = true, default_value_t = 10, allow_negative_numbers = true)]
    count: u64,
    /// Skip this many raw outputs first. For another runtime, skip this many calls, up to 10^8
    #[arg(long, global = true, value_name = "COUNT", default_value_t = 0)]
    skip: u64,
    /// End with a line that holds the final state, for --token
    #[arg(long, global = true)]
    print_token: bool,
    #[command(subcommand)]
    sampler: Option<Sampler>,
}

#[derive(clap::Subcommand)]
#[command(rename_all = "snake_case")]
enum Sampler {
    #[command(flatten)]
    Described(Described),
    /// An integer from lo to hi, both included
    #[command(allow_negative_numbers = true)]
    Between { lo: i128, hi: i128 },
    /// One of the items
    Pick {
        #[arg(required = true, allow_negative_numbers = true)]
        items: Vec<String>,
    },
    /// The items in a random order
    Shuffle {
        #[arg(required = true, allow_negative_numbers = true)]
        items: Vec<String>,
    },
    /// k different items
    #[command(allow_negative_numbers = true)]
    Sample {
        k: usize,
        #[arg(required = true)]
        items: Vec<String>,
    },
    /// n random bytes, in hexadecimal
    Bytes { n: u16 },
    #[command(flatten)]
    Runtime(Named),
}

/// Other runtimes cannot skip ahead, so each of these calls is made.
const MAX_SKIPPED_CALLS: u64 = 100_000_000;

pub fn run(mut arguments: Arguments, out: &mut impl Write) -> Result<()> {
    let sampler = match arguments.sampler.take() {
        Some(Sampler::Runtime(named)) => return run_runtime(named, &arguments, out),
        sampler => sampler.unwrap_or(Sampler::Described(Described::Raw)),
    };
    let mut rng = arguments.start.generator()?;
    rng.discard(arguments.skip)?;
    let mut draw = sampler.prepare()?;
    for _ in 0..arguments.count {
        writeln!(out, "{}", draw(&mut rng)?)?;
    }
    if arguments.print_token {
        writeln!(out, "{}", rng.token())?;
    }
    Ok(())
}

fn run_runtime(named: Named, arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let (runtime, invocation) = named.split();
    let (call, mut port) = (runtime.find(&invocation)?, arguments.start.port(runtime)?);
    let skip = arguments.skip;
    ensure!(
        skip <= MAX_SKIPPED_CALLS,
        "--skip must be at most 10^8 calls of {}, not {skip}",
        runtime.name
    );
    let mut draw = || port.call(call.name, &mut Words(&invocation.arguments));
    for _ in 0..skip {
        draw()?;
    }
    for _ in 0..arguments.count {
        writeln!(out, "{}", draw()?)?;
    }
    if arguments.print_token {
        writeln!(out, "{}", port.token())?;
    }
    Ok(())
}

type Draw = Box<dyn FnMut(&mut Rng) -> sameseed::Result<String>>;

impl Sampler {
    fn prepare(self) -> Result<Draw> {
        Ok(match self {
            Self::Described(sampler) => sampler.prepare()?,
            Self::Runtime(_) => unreachable!("it draws from no Rng"),
            Self::Between { lo, hi } => between(lo, hi)?,
            Self::Pick { items } => Box::new(move |rng| Ok(rng.pick(&items)?.show())),
            Self::Shuffle { items } => Box::new(move |rng| {
                let mut items = items.clone();
                rng.shuffle(&mut items);
                Ok(items.show())
            }),
            Self::Sample { k, items } => Box::new(move |rng| Ok(rng.sample(&items, k)?.show())),
            Self::Bytes { n } => Box::new(move |rng| {
                Ok(rng.bytes(n.into())?.iter().map(|byte| format!("{byte:02x}")).collect())
            }),
        })
    }
}

fn between(lo: i128, hi: i128) -> Result<Draw> {
    if let (Ok(lo), Ok(hi)) = (i64::try_from(lo), i64::try_from(hi)) {
        return Ok(Box::new(move |rng| Ok(rng.between(lo, hi)?.show())));
    }
    if let (Ok(lo), Ok(hi)) = (u64::try_from(lo), u64::try_from(hi)) {
        return Ok(Box::new(move |rng| Ok(rng.between(lo, hi)?.show())));
    }
    bail!("lo and hi must both be signed 64-bit integers, or both unsigned, not {lo} and {hi}")
}
