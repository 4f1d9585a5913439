//! `cargo xtask demo`: the same programs in five languages, run side by side.

use crate::build::{cpp, csharp, island, js, python, rust};
use crate::host::{Builder, Program};
use anyhow::{Context, Result, ensure};

/// One whole island, for people to look at.
const ISLAND: [&str; 5] = ["Moria", "1288", "1402", "50", "36"];

/// A language's name, how to build a program in it, and where its examples are.
const LANGUAGES: [(&str, Builder, &str); 5] = [
    ("Rust", rust::program, "examples/*.rs"),
    ("C++", cpp::program, "bindings/cpp/examples/*.cpp"),
    ("C#", csharp::program, "bindings/csharp/examples/*.cs"),
    ("Python", python::program, "bindings/python/examples/*.py"),
    ("JavaScript", js::program, "bindings/js/examples/*.js"),
];

pub type Lineup = Vec<(&'static str, Program)>;

pub fn in_each_language(example: &str) -> Result<Lineup> {
    in_languages(example, &LANGUAGES.map(|(language, ..)| language))
}

pub fn in_languages(example: &str, chosen: &[&str]) -> Result<Lineup> {
    let build = |(language, builder, pattern): (&'static str, Builder, &str)| {
        Ok((language, Program::build(builder, &pattern.replace('*', example))?))
    };
    LANGUAGES.into_iter().filter(|(language, ..)| chosen.contains(language)).map(build).collect()
}

/// What all the programs print, if they print the same.
pub fn agreed(lineup: &Lineup, args: &[&str]) -> Result<String> {
    let first = lineup[0].1.run(args)?;
    for (language, program) in &lineup[1..] {
        ensure!(program.run(args)? == first, "{language} and {} differ", lineup[0].0);
    }
    Ok(first)
}

pub fn run() -> Result<()> {
    let (demos, dungeons) = (in_each_language("demo")?, in_each_language("dungeon")?);
    side_by_side(&demos, "sfc32", "12345")?;
    side_by_side(&demos, "minstd", "23455264")?;
    relay(&demos)?;
    println!(
        "\nThe dungeon of seed \"Moria\", the same from all five:\n{}",
        agreed(&dungeons, &["Moria"])?
    );
    let islands = in_each_language("island")?;
    let island = island::run(&ISLAND, |args| agreed(&islands, args))?;
    println!("\nAn island of the same seed, the same from all five:\n{island}");
    Ok(())
}

fn side_by_side(demos: &Lineup, engine: &str, seed: &str) -> Result<()> {
    let args = ["raw", engine, seed, "5"];
    let outputs = demos.iter().map(|(_, demo)| demo.run(&args)).collect::<Result<Vec<_>>>()?;
    println!("\n{engine}, seed {seed}");
    println!("{}", demos.iter().map(|(language, _)| format!("{language:>12}")).collect::<String>());
    for row in 0..5 {
        let cell = |output: &String| format!("{:>12}", output.lines().nth(row).unwrap_or_default());
        println!("{}", outputs.iter().map(cell).collect::<String>());
    }
    ensure!(outputs.iter().all(|output| *output == outputs[0]), "the streams differ");
    Ok(())
}

/// Each language restores what the one before it saved, draws three values, and saves again.
fn relay(demos: &Lineup) -> Result<()> {
    let reference = &demos[0].1;
    let mut token = reference.run(&["token", "sfc32", "12345"])?;
    let mut relayed = Vec::new();
    println!("\nOne saved state, passed through each language in turn:");
    for (language, demo) in demos {
        let output = demo.run(&["relay", &token, "3"])?;
        let (values, saved) = output.rsplit_once('\n').context("the relay printed no token")?;
        println!(
            "{language:>12}  {}  saves …{}",
            values.replace('\n', " "),
            &saved[saved.len() - 16..]
        );
        relayed.push(values.to_owned());
        token = saved.to_owned();
    }
    let count = 3 * demos.len();
    let unbroken = reference.run(&["raw", "sfc32", "12345", &count.to_string()])?;
    ensure!(relayed.join("\n") == unbroken, "the relay broke the stream");
    println!("These are the first {count} values of one unbroken sfc32 stream.");
    Ok(())
}
