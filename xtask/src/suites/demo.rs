//! The demo, and larger runs of its examples, on which the languages must agree.

use super::common::{fast_math, homing, island};
use crate::build::cpp;
use crate::demo::{self, agreed, in_each_language, in_languages};
use crate::host::{self, Program};
use anyhow::{Context, Result, ensure};
use xshell::Shell;

pub fn test(_: &Shell) -> Result<()> {
    demo::run()?;
    host::linux_only(
        "the thousand dungeons and the large islands, which need UTF-8 arguments and g++",
    )?;
    let dungeons = in_each_language("dungeon")?;
    let seed = |n: i32| match n % 4 {
        0 => format!("{}", n * 7919),
        1 => format!("level {n}"),
        2 => format!("Khazad-du\u{302}m {n}"),
        _ => format!(" 🎲{n} "),
    };
    let seeds: Vec<_> = (0..1000).map(seed).collect();
    let args: Vec<_> =
        ["--extra-loot"].into_iter().chain(seeds.iter().map(String::as_str)).collect();
    let (plain, extra) = (agreed(&dungeons, &args[1..])?, agreed(&dungeons, &args)?);

    let maps = |text: &str| text.lines().filter(|line| line.starts_with('#')).collect::<String>();
    ensure!(maps(&plain).len() == 1000 * 48 * 16, "some dungeons are missing");
    ensure!(plain != extra, "the extra loot draw changed nothing");
    ensure!(maps(&plain) == maps(&extra), "the extra loot draw changed a map");
    println!("All five agree on 1000 dungeons, and an extra loot draw changes no map.");
    compare_epidemics()?;
    homing::compare(in_languages("homing", &["C++", "C#", "Python"])?)?;
    compare_islands()
}

fn compare_epidemics() -> Result<()> {
    let epidemics = in_languages("epidemic", &["C++", "Python", "JavaScript"])?;
    let report = agreed(&epidemics, &["Moria"])?;
    ensure!(report.lines().count() == 12 + 100 + 1, "the epidemic's report is not whole");
    ensure!(report != agreed(&epidemics, &["Bree"])?, "the seed changed nothing");
    println!("Three agree on an epidemic in 10,000 towns.");
    Ok(())
}

fn compare_islands() -> Result<()> {
    let mut islands = in_each_language("island")?.split_off(1);
    islands.push(("C", Program::build(cpp::program, island::IN_C)?));
    islands.push((
        "C++ with -ffast-math",
        Program::build(fast_math::program, "bindings/cpp/examples/island.cpp")?,
    ));
    let reference = island::Reference::new()?;
    for (language, program) in islands {
        reference.compare(|args| program.run(args)).context(language)?;
    }
    println!(
        "They and C agree on a million tiles of islands at the origin, and a million at 10^9."
    );
    Ok(())
}
