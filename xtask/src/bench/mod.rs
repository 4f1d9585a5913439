//! `cargo xtask bench`: every race against a peer, in one run.

use crate::build::{cpp, csharp, godot, python};
use crate::chunks::{self, IN_BINDINGS, IN_RUST};
use crate::host::{Builder, Program};
use crate::tools::node;
use anyhow::{Context, Result, bail};
use std::fmt::Write;
use xshell::{Shell, cmd};

struct Race {
    work: String,
    ours: f64,
    peer: String,
    theirs: f64,
    target: Option<f64>,
}

impl Race {
    /// Reads a line of work, our time, peer, its time and an optional target, split by tabs.
    fn parse(line: &str) -> Result<Race> {
        let [work, ours, peer, theirs, ref target @ ..] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("a benchmark printed {line:?}");
        };
        let target =
            target.first().filter(|text| !text.is_empty()).map(|text| text.parse()).transpose()?;
        Ok(Race {
            work: work.into(),
            ours: ours.parse()?,
            peer: peer.into(),
            theirs: theirs.parse()?,
            target,
        })
    }

    fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }

    fn is_slower(&self) -> bool {
        self.ratio() < 0.995
    }

    fn misses(&self) -> bool {
        self.target.is_some_and(|target| self.ratio() < target)
    }
}

pub fn run(sh: &Shell) -> Result<()> {
    let rust = |part: &str| {
        cmd!(sh, "cargo run --quiet --release --locked --package sameseed-bench -- {part}").read()
    };
    let js = |name: &str| -> Result<String> {
        let sh = &sh.clone();
        node::install_tools(sh)?;
        Ok(cmd!(sh, "node benches/js/{name}.js").read()?)
    };
    let run = |builder: Builder, source| Program::build(builder, source)?.run(&[]);
    let bulk = races(&[
        Program::build(cpp::program, "benches/cpp/bulk.cpp")
            .context(
                "the C++ peers need headers. On Debian or Ubuntu: \
             apt-get install libboost-dev libpcg-cpp-dev librandom123-dev",
            )?
            .run(&[])?,
        rust("peers")?,
        run(python::program, "benches/python/bulk.py")?,
        js("bulk")?,
        js("worlds")?,
        run(godot::program, "benches/godot/bulk.gd")?,
    ])?;
    let in_csharp = Program::build(csharp::program, "benches/csharp/single.cs")?;
    let calls = races(&[
        run(cpp::program, "benches/cpp/calls.cpp")?,
        in_csharp.run(&["seeded"])?,
        in_csharp.run(&["unseeded"])?,
        run(python::program, "benches/python/calls.py")?,
        js("single")?,
        run(godot::program, "benches/godot/single.gd")?,
        rust("calls")?,
    ])?;
    let (worlds, world_sizes) = (races(&[rust("worlds")?])?, rust("world-sizes")?);
    let math = races(&[rust("math")?])?;
    let mut recipes = races(&[rust("recipes")?])?;
    recipes.extend(chunk_races()?);
    let (levels, sizes) = (rust("levels")?, rust("sizes")?);

    println!("\n## Bulk\n\n{}\n## One value a call\n\n{}", table(&bulk)?, table(&calls)?);
    println!("## Worlds\n\n{}\n{world_sizes}\n", table(&worlds)?);
    println!("## Recipes\n\n{}", table(&recipes)?);
    println!("## Maths\n\n{}", table(&math)?);
    println!("## SIMD levels\n\n{levels}\n\n## Sizes\n\n{sizes}");
    let mut misses: Vec<_> = bulk.iter().chain(&calls).chain(&worlds).chain(&math).collect();
    misses.extend(&recipes);
    misses.retain(|race| race.misses());
    println!("\n## Short of their targets\n");
    for race @ Race { work, peer, target, .. } in misses {
        println!("{work}, beside {peer}: {:.2}× of {}×", race.ratio(), target.unwrap_or_default());
    }
    sh.write_file("target/speed.svg", chart(&bulk.iter().chain(&calls).collect::<Vec<_>>())?)?;
    println!("\nThe chart is in target/speed.svg.");
    Ok(())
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

fn races(outputs: &[String]) -> Result<Vec<Race>> {
    outputs.iter().flat_map(|output| output.lines()).map(Race::parse).collect()
}

fn table(races: &[Race]) -> Result<String> {
    let mut table = "| Work | ns | Peer | Its ns | Ratio |\n|---|---:|---|---:|---:|\n".to_owned();
    for race @ Race { work, ours, peer, theirs, .. } in races {
        let mark = if race.is_slower() { "**" } else { "" };
        let ratio = format!("{mark}{:.2}×{mark}", race.ratio());
        writeln!(table, "| {work} | {ours:.3} | {peer} | {theirs:.3} | {ratio} |")?;
    }
    Ok(table)
}

/// Bars of speed over the peer's on a logarithmic axis.
#[allow(clippy::disallowed_methods, reason = "a picture decides no stream")]
fn chart(races: &[&Race]) -> Result<String> {
    let x = |ratio: f64| (480.0 + 60.0 * ratio.log2()).round();
    let height = 20 * races.len() + 50;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 880 {height}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='10' y='18' font-weight='bold'>Speed over the peer's. In orange, we are slower.</text>\n"
    );
    for (row, race) in races.iter().enumerate() {
        let (y, end, even) = (34 + 20 * row, x(race.ratio()), x(1.0));
        let label =
            format!("{} vs {}", race.work, race.peer).replace('&', "&amp;").replace('<', "&lt;");
        let colour = if race.is_slower() { "#d9822b" } else { "#3572a5" };
        writeln!(svg, "<text x='10' y='{}'>{label}</text>", y + 11)?;
        writeln!(
            svg,
            "<rect x='{}' y='{y}' width='{}' height='14' fill='{colour}'/>",
            end.min(even),
            (end - even).abs().max(1.0)
        )?;
        writeln!(
            svg,
            "<text x='{}' y='{}'>{:.2}×</text>",
            end.max(even) + 6.0,
            y + 11,
            race.ratio()
        )?;
    }
    Ok(svg + "</svg>\n")
}
