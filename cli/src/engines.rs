//! `sameseed engines`.

use anyhow::Result;
use sameseed::{EngineInfo, engines};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print only the names that --engine takes, with example parameters where needed
    #[arg(long)]
    names: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if arguments.names {
        return Ok(engines().try_for_each(|engine| writeln!(out, "{}", engine.example))?);
    }
    let heading = ["ENGINE", "RANGE", "PERIOD", "USE"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(engines().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [first, second, third] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
    for [name, range, period, purpose] in &rows {
        writeln!(out, "{name:first$}  {range:second$}  {period:third$}  {purpose}")?;
    }
    Ok(())
}

fn row(engine: &EngineInfo) -> [String; 4] {
    let name = match engine.parameters {
        "" => engine.name.to_owned(),
        parameters => format!("{}({parameters})", engine.name),
    };
    let purpose = if engine.recommended { "recommended" } else { "compatibility or teaching" };
    [name, engine.range.into(), engine.period.into(), purpose.into()]
}
