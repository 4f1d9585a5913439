//! `sameseed stream`: binary words for statistical test suites.

use crate::start::Start;
use anyhow::{Result, ensure};
use sameseed::Rng;
use std::io::{self, IsTerminal, Write};

/// The size of a pipe's buffer on Linux, and a whole number of every engine's words.
const BLOCK_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// Stretch each raw output to 32 bits. Without this, smaller outputs are mixed
    #[arg(long)]
    raw: bool,
    /// Stop after this many bytes [default: never]
    #[arg(long, value_name = "COUNT")]
    bytes: Option<u64>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    ensure!(!io::stdout().is_terminal(), "the stream is binary: send it to a pipe or a file");
    let mut rng = arguments.start.generator()?;
    let mut block = vec![0; BLOCK_BYTES];
    let mut left = arguments.bytes;
    while left != Some(0) {
        if arguments.raw {
            fill_native(&mut rng, &mut block);
        } else {
            rng.fill_bytes(&mut block);
        }
        let len = left.unwrap_or(u64::MAX).min(BLOCK_BYTES as u64);
        out.write_all(&block[..len as usize])?;
        left = left.map(|left| left - len);
    }
    Ok(())
}

fn fill_native(rng: &mut Rng, block: &mut [u8]) {
    let (min, max) = (rng.raw_min(), rng.raw_max());
    if min == 0 && (max == u64::from(u32::MAX) || max == u64::MAX) {
        return rng.fill_bytes(block);
    }
    let count = u128::from(max - min) + 1;
    for word in block.as_chunks_mut().0 {
        *word = (((u128::from(rng.raw() - min) << 32) / count) as u32).to_le_bytes();
    }
}
