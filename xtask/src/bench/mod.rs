//! `cargo xtask bench`: races against peers, and the time of every call.

mod calls;
mod headlines;
mod race;

use crate::build::{cpp, csharp, godot, python};
use crate::chunks::{self, IN_BINDINGS, IN_RUST};
use crate::host::{self, Builder, Program, shell};
use crate::tools::node;
use anyhow::{Context, Result};
use race::{Race, races, table};
use xshell::cmd;

/// It runs its races, and may print tables of its own.
type Part = fn() -> Result<Vec<Race>>;

const PARTS: &[(&str, Part)] = &[
    ("bulk", bulk),
    ("single", single),
    ("worlds", || races(&[in_rust("worlds")?])),
    ("recipes", recipes),
    ("math", || races(&[in_rust("math")?])),
    ("scaling", scaling),
    ("calls", || calls::print(&[], "")),
];

pub fn print_calls(languages: &[String], only: &str) -> Result<()> {
    print_misses(&calls::print(languages, only)?);
    Ok(())
}

pub fn run(wanted: &[String]) -> Result<()> {
    let mut all = Vec::new();
    for (name, part) in host::chosen(PARTS, wanted, "benchmark")? {
        println!("\n## {name}\n");
        let races = part()?;
        // After a whole run, the headlines have a table of their own.
        let rest = races.iter().filter(|race| !(wanted.is_empty() && headlines::has(race)));
        if !races.is_empty() {
            print!("{}", table(rest)?);
        }
        all.extend(races);
    }
    print_misses(&all);
    if wanted.is_empty() {
        let headlines = headlines::among(&all)?;
        shell()?.write_file("target/speed.svg", headlines::chart(&headlines)?)?;
        println!("\n## Headlines\n\n{}\nTheir chart is in target/speed.svg.", table(&headlines)?);
    }
    Ok(())
}

fn print_misses(races: &[Race]) {
    println!("\n## Short of their targets\n");
    for race @ Race { work, peer, target, .. } in races.iter().filter(|race| race.misses()) {
        println!("{work}, beside {peer}: {:.2}× of {}×", race.ratio(), target.unwrap_or_default());
    }
}

fn in_rust(part: &str) -> Result<String> {
    let sh = shell()?;
    Ok(cmd!(sh, "cargo run --quiet --release --locked --package sameseed-bench -- {part}")
        .read()?)
}

fn in_javascript(name: &str) -> Result<String> {
    let sh = shell()?;
    node::install_tools(&sh)?;
    Ok(cmd!(sh, "node benches/js/{name}.js").read()?)
}

fn output(builder: Builder, source: &str) -> Result<String> {
    Program::build(builder, source)?.run(&[])
}

fn in_cpp(source: &str) -> Result<String> {
    const ADVICE: &str = "the C++ peers need headers. On Debian or Ubuntu: \
        apt-get install libboost-dev libpcg-cpp-dev librandom123-dev";
    Program::build(cpp::program, source).context(ADVICE)?.run(&[])
}

fn bulk() -> Result<Vec<Race>> {
    races(&[
        in_cpp("benches/cpp/bulk.cpp")?,
        in_rust("peers")?,
        output(python::program, "benches/python/bulk.py")?,
        in_javascript("bulk")?,
        in_javascript("worlds")?,
        output(godot::program, "benches/godot/bulk.gd")?,
    ])
}

fn single() -> Result<Vec<Race>> {
    let in_csharp = Program::build(csharp::program, "benches/csharp/single.cs")?;
    let first_release = python::module_at(&shell()?, "8b2aaf6")?.display().to_string();
    races(&[
        in_cpp("benches/cpp/calls.cpp")?,
        in_csharp.run(&["seeded"])?,
        in_csharp.run(&["unseeded"])?,
        Program::build(python::program, "benches/python/calls.py")?.run(&[&first_release])?,
        in_javascript("single")?,
        output(godot::program, "benches/godot/single.gd")?,
        in_rust("calls")?,
    ])
}

fn recipes() -> Result<Vec<Race>> {
    Ok(races(&[in_rust("recipes")?])?.into_iter().chain(chunk_races()?).collect())
}

fn scaling() -> Result<Vec<Race>> {
    for part in ["levels", "sizes", "world-sizes"] {
        println!("{}\n", in_rust(part)?);
    }
    Ok(Vec::new())
}

/// Each binding takes turns with Rust, and the best time of each counts.
fn chunk_races() -> Result<Vec<Race>> {
    let in_rust = Program::build(IN_RUST.1, IN_RUST.2)?;
    let time = |program: &Program| {
        chunks::make(["0", "0"], |args| program.run(args)).map(|made| made.nanoseconds_a_block)
    };
    let race = |((language, builder, source), target)| {
        let (program, mut ours, mut theirs) =
            (Program::build(builder, source)?, f64::MAX, f64::MAX);
        for _ in 0..5 {
            (ours, theirs) = (ours.min(time(&program)?), theirs.min(time(&in_rust)?));
        }
        let work = format!("a block of a 16×16×256 chunk, from {language}");
        Ok(Race { work, ours, peer: IN_RUST.0.into(), theirs, target: Some(target) })
    };
    IN_BINDINGS.into_iter().map(race).collect()
}
