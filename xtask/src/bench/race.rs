//! Our time beside a peer's.

use anyhow::{Result, bail};
use std::fmt::Write;

pub struct Race {
    pub work: String,
    pub ours: f64,
    pub peer: String,
    pub theirs: f64,
    pub target: Option<f64>,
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

    pub fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }

    pub fn is_slower(&self) -> bool {
        self.ratio() < 0.995
    }

    pub fn misses(&self) -> bool {
        self.target.is_some_and(|target| self.ratio() < target)
    }
}

pub fn races(outputs: &[String]) -> Result<Vec<Race>> {
    outputs.iter().flat_map(|output| output.lines()).map(Race::parse).collect()
}

pub fn table<'a>(races: impl IntoIterator<Item = &'a Race>) -> Result<String> {
    let mut table = "| Work | ns | Peer | Its ns | Ratio |\n|---|---:|---|---:|---:|\n".to_owned();
    for race @ Race { work, ours, peer, theirs, .. } in races {
        let mark = if race.is_slower() { "**" } else { "" };
        let ratio = format!("{mark}{:.2}×{mark}", race.ratio());
        writeln!(table, "| {work} | {ours:.2} | {peer} | {theirs:.2} | {ratio} |")?;
    }
    Ok(table)
}
