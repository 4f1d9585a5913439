//! Every call of the description, timed in each language and listed beside C++.
//!
//! The generator writes the programs. Each goes through its calls five times. It gives a call 5 ms,
//! in rounds that double until one takes 0.2 ms, and prints the label and the best nanoseconds.

use super::race::Race;
use crate::build::{cpp, csharp, godot, python, rust};
use crate::host::{self, Builder, Program};
use crate::tools::node;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

/// A language's heading, how to build its program, and the program.
type Timed = (&'static str, Builder, &'static str);

const CPP: Timed = ("C++", cpp::program, "benches/generated/calls.cpp");

const OTHERS: &[(&str, Timed)] = &[
    ("c", ("C", cpp::program, "benches/generated/calls_in_c.cpp")),
    ("rust", ("Rust", rust::optimised_program, "benches/generated/calls.rs")),
    ("csharp", ("C#", csharp::program, "benches/generated/calls.cs")),
    ("js", ("JavaScript", in_place, "benches/generated/calls.js")),
    ("python", ("Python", python::program, "benches/python/every_call.py")),
    ("godot", ("GDScript", godot::program, "benches/generated/calls.gd")),
];

/// Below this, the cost of any call in a language hides that of ours.
const LEAST_NANOSECONDS: f64 = 20.0;

/// The least share of C++'s speed, for any call that takes longer than that.
const TARGETS: &[(&str, f64)] = &[("C#", 0.5), ("JavaScript", 0.25)];

type Times = BTreeMap<String, f64>;

fn in_place(sh: &xshell::Shell, source: &std::path::Path) -> Result<Vec<std::ffi::OsString>> {
    Ok(vec![node::program(sh)?.into(), source.into()])
}

/// Prints the list, and gives the calls that are short of their targets.
pub fn print(languages: &[String], only: &str) -> Result<Vec<Race>> {
    let others =
        Vec::from_iter(host::chosen(OTHERS, languages, "language")?.into_iter().map(|it| it.1));
    let in_cpp = times(CPP, only)?;
    ensure!(!in_cpp.is_empty(), "no call has {only:?} in its label");
    let in_others = others.iter().map(|&it| times(it, only)).collect::<Result<Vec<_>>>()?;

    let gap = |label: &String| {
        let slowest = in_others.iter().filter_map(|it| it.get(label)).fold(0.0, |a, &b| b.max(a));
        slowest / in_cpp[label].max(LEAST_NANOSECONDS)
    };
    let mut labels = Vec::from_iter(in_cpp.keys());
    labels.sort_by(|a, b| gap(b).total_cmp(&gap(a)));

    let headings: String = others.iter().map(|it| format!(" {} |", it.0)).collect();
    println!("| Call | C++, ns |{headings}\n|---|---:|{}", "---:|".repeat(others.len()));
    for label in labels {
        let cell = |times: &Times| match times.get(label) {
            Some(time) => format!(" {:.1}× |", time / in_cpp[label]),
            None => " |".into(),
        };
        let cells: String = in_others.iter().map(cell).collect();
        println!("| {label} | {:.1} |{cells}", in_cpp[label]);
    }
    println!();
    let languages = others.iter().zip(&in_others);
    Ok(languages.flat_map(|(it, times)| races(it.0, times, &in_cpp)).filter(Race::misses).collect())
}

fn races(language: &str, times: &Times, in_cpp: &Times) -> Vec<Race> {
    let target = TARGETS.iter().find(|it| it.0 == language).map(|it| it.1);
    let race = |(label, &ours): (&String, &f64)| {
        let theirs = *in_cpp.get(label).filter(|&&time| time > LEAST_NANOSECONDS)?;
        Some(Race { work: format!("{language} {label}"), ours, peer: CPP.0.into(), theirs, target })
    };
    times.iter().filter_map(race).collect()
}

fn times((language, builder, source): Timed, only: &str) -> Result<Times> {
    let mut times = Times::new();
    for line in Program::build(builder, source)?.run(&[only])?.lines() {
        let parsed = line.split_once('\t').and_then(|(label, it)| Some((label, it.parse().ok()?)));
        let (label, time): (_, f64) =
            parsed.with_context(|| format!("{language} printed {line:?}"))?;
        times.entry(label.into()).and_modify(|best| *best = best.min(time)).or_insert(time);
    }
    Ok(times)
}
