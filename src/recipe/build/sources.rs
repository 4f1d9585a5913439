//! Calls of `noise`, `cells`, `random`, `scatter` and `quantile`.

use super::super::op::Op;
use super::super::program::{Id, table};
use super::super::read::advice::suggestion;
use super::super::read::fault::{Fault, Outcome, fail, line_and_column};
use super::super::read::lex::{TEXT, Token};
use super::builtin::misuse;
use super::graph::{Graph, ONE, ZERO};
use super::memo::{Label, Topic};
use super::value::{Call, Meaning, Value};
use crate::key::{DeriveKey, Key};
use crate::memory::push;
use crate::world::Part;
use crate::{Cells, CellsOptions, Noise, NoiseOptions, Scatter, ScatterOptions};

pub(super) const MAX_SOURCES: usize = 2000;
const MAX_QUANTILES: usize = 64;

/// The options of each source. The first has no default.
const NOISE: &[&str] = &[
    "size",
    "kind",
    "octaves",
    "gain",
    "lacunarity",
    "fold",
    "warp",
    "period_x",
    "period_y",
    "period_z",
];
const CELLS: &[&str] = &["size", "warp", "period_x", "period_y", "period_z"];
const SCATTER: &[&str] = &["radius", "keep", "period_x", "period_y"];

const PARTS: [(&str, Part); 8] = [
    ("nearest", Part::Nearest),
    ("second", Part::Second),
    ("value", Part::Value),
    ("second_value", Part::SecondValue),
    ("edge", Part::Edge),
    ("x", Part::X),
    ("y", Part::Y),
    ("z", Part::Z),
];

/// The size of a source, and the options of any kind of source.
type Settings = (f64, NoiseOptions);

/// A source, as it was first called.
struct Known {
    settings: Settings,
    table: u64,
    at: usize,
}

pub(super) struct Sources<'a> {
    key: Key,
    text: &'a str,
    known: Vec<Known>,
    quantiles: usize,
}

impl<'a> Sources<'a> {
    pub fn new(key: Key, text: &'a str) -> Self {
        Sources { key, text, known: Vec::new(), quantiles: 0 }
    }

    pub fn call(&mut self, graph: &mut Graph, call: Call<'a, '_>) -> Outcome<Meaning<'a>> {
        let (kind, options, name, places) = match (call.name.spelling, call.unnamed) {
            ("quantile", [noise, share]) if call.labels.is_empty() => {
                return self.quantile(graph, noise, share);
            }
            ("noise", [name, places @ ..]) if matches!(places.len(), 2 | 3) => {
                (0, NOISE, name, places)
            }
            ("cells", [name, places @ ..]) if matches!(places.len(), 2 | 3) => {
                (1, CELLS, name, places)
            }
            ("scatter", [name]) => (2, SCATTER, name, &[][..]),
            ("random", [name, places @ ..])
                if matches!(places.len(), 2 | 3) && call.labels.is_empty() =>
            {
                (3, &[][..], name, places)
            }
            _ => return Err(misuse(call.name)),
        };
        let Meaning::Text(name) = name.meaning else { return Err(misuse(call.name)) };
        let (mut coordinates, dimensions) = ([ZERO; 3], places.len());
        for (id, place) in coordinates.iter_mut().zip(places) {
            *id = place.number()?;
        }
        let (settings, keep) = read_options(graph, call, options)?;
        if dimensions == 2 && settings.1.period_z != 0.0 {
            fail!(
                call.name.at,
                "period_z needs three coordinates. The period of the second coordinate is period_y, even if that coordinate is z"
            );
        }
        let table = self.table(graph, call.name, (kind, name), settings)?;
        Ok(match call.name.spelling {
            "noise" => Meaning::Noise(graph.sample(
                (Op::Sample, table),
                (Part::Noise as u8, 0),
                &coordinates[..dimensions],
                [-2.0, 2.0],
            )?),
            "cells" => Meaning::Cells { table, coordinates, dimensions },
            "scatter" => Meaning::Scatter { table, keep },
            _ => Meaning::Number(graph.sample(
                (Op::Random, table),
                (0, 0),
                &coordinates,
                [0.0, 1.0],
            )?),
        })
    }

    /// Where a source is among the tables. It is made when it is first called.
    fn table(
        &mut self,
        graph: &mut Graph,
        call: Token,
        (kind, name): (u32, &str),
        settings: Settings,
    ) -> Outcome<u64> {
        let key = self.key.child(DeriveKey::Text(name));
        let [a, b, c, d] = key.quarters();
        let index = graph
            .memo
            .get_or(Label::new(Topic::Source, [a, b, c, d, kind], 0), self.known.len() as u32)?;
        if let Some(known) = self.known.get(index as usize) {
            if known.settings != settings {
                let line = line_and_column(self.text, known.at).0;
                fail!(
                    call.at,
                    "\"{name:.40}\" has other options on line {line}. Give one of them another name, or both would show the same pattern"
                );
            }
            return Ok(known.table);
        }
        if self.known.len() == MAX_SOURCES {
            fail!(call.at, "a recipe may have at most {MAX_SOURCES} sources with different names");
        }
        let table = make(graph, call.spelling, key, settings)?;
        push(&mut self.known, Known { settings, table, at: call.at }, TEXT)?;
        Ok(table)
    }

    fn quantile(
        &mut self,
        graph: &mut Graph,
        noise: &Value,
        share: &Value,
    ) -> Outcome<Meaning<'a>> {
        let Meaning::Noise(id) = noise.meaning else {
            fail!(noise.at, "quantile takes only a noise(…) or its name, with nothing added");
        };
        let (node, value) = (graph.nodes[id as usize], share.constant(graph, "a share")?);
        let label =
            Label::new(Topic::Quantile, [share.number()?, node.arity.into(), 0, 0, 0], node.data);
        if let Some(id) = graph.memo.get(label) {
            return Ok(Meaning::Number(id));
        }
        self.quantiles += 1;
        if self.quantiles > MAX_QUANTILES {
            fail!(share.at, "a recipe may have at most {MAX_QUANTILES} different quantiles");
        }
        let level = Noise(*table(&graph.tables, node.data)).quantile(value, node.arity.into())?;
        let id = graph.number(level.into())?;
        Ok(Meaning::Number(graph.memo.get_or(label, id)?))
    }
}

#[inline(never)]
fn make(graph: &mut Graph, kind: &str, key: Key, (size, options): Settings) -> crate::Result<u64> {
    let NoiseOptions { warp, period_x, period_y, period_z, .. } = options;
    match kind {
        "noise" => graph.store(&[Noise::new(&key, size, options)?.0]),
        "cells" => graph.store(&[Cells::new(
            &key,
            size,
            CellsOptions { warp, period_x, period_y, period_z },
        )?
        .0]),
        "scatter" => graph.store(&[Scatter::with_options(
            &key,
            size,
            ScatterOptions { period_x, period_y },
        )?
        .0]),
        _ => graph.store(&[key]),
    }
}

/// Also gives what a scatter keeps.
fn read_options(graph: &Graph, call: Call, allowed: &[&str]) -> Outcome<(Settings, Id)> {
    let (mut size, mut options, mut keep) =
        (allowed.is_empty().then_some(0.0), NoiseOptions::default(), ONE);
    for (&Token { spelling: name, at, .. }, value) in call.labels.iter().zip(call.named) {
        let located = |error| Fault { at: Some(value.at), error };
        let number = || value.constant(graph, name);
        match (name, value.meaning) {
            _ if !allowed.contains(&name) => {
                let advice = Some(suggestion(name, allowed.iter().copied()))
                    .filter(|advice| !advice.is_empty());
                fail!(
                    at,
                    "{} has no option '{name:.40}'{}",
                    call.name.spelling,
                    advice.unwrap_or(format!(". It has {}", allowed.join(", ")))
                )
            }
            ("kind", Meaning::Text(text)) => options.kind = text.parse().map_err(located)?,
            ("fold", Meaning::Text(text)) => options.fold = text.parse().map_err(located)?,
            ("kind" | "fold", _) => fail!(
                value.at,
                "{name} is a word in quotes, as in kind=\"perlin\" or fold=\"ridged\""
            ),
            ("keep", _) => keep = value.number()?,
            ("octaves", _) => match number()? {
                count if (0.0..1e9).contains(&count) && f64::from(count as u32) == count => {
                    options.octaves = count as u32
                }
                count => {
                    fail!(value.at, "octaves must be a whole number from 1 to 16, not {count:?}")
                }
            },
            ("gain", _) => options.gain = number()?,
            ("lacunarity", _) => options.lacunarity = number()?,
            ("warp", _) => options.warp = number()?,
            ("period_x", _) => options.period_x = number()?,
            ("period_y", _) => options.period_y = number()?,
            ("period_z", _) => options.period_z = number()?,
            _ => size = Some(number()?),
        }
    }
    match size {
        Some(size) => Ok(((size, options), keep)),
        None => fail!(call.name.at, "{} needs a {1}, as in {1}=10", call.name.spelling, allowed[0]),
    }
}

/// A part of cells.
pub(super) fn part(
    graph: &mut Graph,
    cells: Value,
    Token { spelling: name, at, .. }: Token,
) -> Outcome<Id> {
    let Meaning::Cells { table, coordinates, dimensions } = cells.meaning else {
        fail!(at, "only cells have parts such as .{name:.40}");
    };
    let part = match PARTS.iter().find(|part| part.0 == name) {
        Some((_, Part::Z)) if dimensions == 2 => {
            fail!(at, "these cells have two coordinates, so their sites have no z")
        }
        Some(&(_, part)) => part,
        None => {
            let names = PARTS.map(|part| part.0);
            fail!(
                at,
                "the parts of cells are {}, and not '{name:.40}'{}",
                names.join(", "),
                suggestion(name, names.into_iter())
            )
        }
    };
    let range = if part.is_site() { [-1e50, 1e50] } else { [0.0, 2.0] };
    Ok(graph.sample(
        (Op::Sample, table),
        (part as u8, part.kin()),
        &coordinates[..dimensions],
        range,
    )?)
}
