//! The `sameseed` command.

use anyhow::Result;
use clap::Parser;
use sameseed_cli::{draw, engines, identify, image, inspect, odds, stream};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

// As in grep. clap too ends with 2 when it refuses the command line.
const NOT_IDENTIFIED: u8 = 1;
const ERROR: u8 = 2;

#[derive(Parser)]
#[command(name = "sameseed", version, about)]
enum Command {
    /// Print random values, one on each line
    Gen(draw::Arguments),
    /// Show the exact odds of dice as a chart
    Odds(odds::Arguments),
    /// Write random binary numbers (little-endian) for PractRand, TestU01 or dieharder
    Stream(stream::Arguments),
    /// Draw a recipe, or noise, cells or scatter
    Image(image::Arguments),
    /// List the engines
    Engines(engines::Arguments),
    /// Explain a saved state, or what is wrong with it
    Inspect(inspect::Arguments),
    /// Find the generator that made the numbers in a file or on standard input
    Identify(identify::Arguments),
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        // A reader that has had enough, such as `head`, closes the pipe.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(ERROR)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    match command {
        Command::Gen(arguments) => draw::run(arguments, out)?,
        Command::Odds(arguments) => odds::run(&arguments, out)?,
        Command::Stream(arguments) => stream::run(&arguments, out)?,
        Command::Image(arguments) => image::run(&arguments, out)?,
        Command::Engines(arguments) => engines::run(&arguments, out)?,
        Command::Inspect(arguments) => inspect::run(&arguments, out)?,
        Command::Identify(arguments) => {
            let report = identify::run(&arguments)?;
            if !report.identified() {
                status = ExitCode::from(NOT_IDENTIFIED);
            }
            write!(out, "{report}")?;
        }
    }
    out.flush()?;
    Ok(status)
}
