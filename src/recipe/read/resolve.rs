//! Looks up every name, and finds definitions that use themselves.

use super::advice::{foreign_name, suggestion};
use super::code::{AXES, Action, Definition, FUNCTIONS, Meaning, Script, usage};
use super::fault::{Outcome, fail, line_and_column};
use super::lex::{TEXT, Token};
use crate::memory::{collected, push, zeroed};

/// Names in the order of the alphabet, each with its index in a list.
pub(in crate::recipe) struct Directory<'a>(pub Vec<(&'a str, usize)>);

impl<'a> Directory<'a> {
    /// It is an error if two are the same.
    fn of(names: impl ExactSizeIterator<Item = Token<'a>> + Clone, text: &str) -> Outcome<Self> {
        let entries = names.clone().enumerate().map(|(index, name)| (name.spelling, index));
        let mut entries = collected(names.len(), entries, TEXT)?;
        entries.sort_unstable();
        if let Some(twins) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let at = |twin: usize| names.clone().nth(twins[twin].1).map_or(0, |name| name.at);
            fail!(
                at(1),
                "'{:.40}' is already on line {}. A name has only one value",
                twins[0].0,
                line_and_column(text, at(0)).0
            );
        }
        Ok(Directory(entries))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by_key(&name, |entry| entry.0).ok().map(|found| self.0[found].1)
    }
}

pub(in crate::recipe) fn resolve<'a>(
    script: &mut Script<'a>,
    text: &str,
) -> Outcome<Directory<'a>> {
    let Script { definitions, steps, labels } = script;
    let directory = Directory::of(definitions.iter().map(|it| it.name), text)?;
    for Definition { name, parameters, steps: own, .. } in &*definitions {
        let parameters = &labels[parameters.clone()];
        if let Some(axis) = parameters.iter().chain([name]).find(|it| AXES.contains(&it.spelling)) {
            fail!(
                axis.at,
                "{} is a coordinate of the place, so choose another name",
                axis.spelling
            );
        }
        let parameters = Directory::of(parameters.iter().copied(), text)?;
        for step in &mut steps[own.clone()] {
            if let Action::Call { named: named @ 2.., labels: first, .. } = step.action {
                Directory::of(labels[first..first + named].iter().copied(), text)?;
            }
            if let Action::Name(meaning) | Action::Call { meaning, .. } = &mut step.action {
                *meaning = look_up(step.token, &parameters, &directory)?;
            }
        }
    }
    refuse_cycles(script)?;
    Ok(directory)
}

fn look_up(
    Token { spelling: name, at, .. }: Token,
    parameters: &Directory,
    definitions: &Directory,
) -> Outcome<Meaning> {
    let own = parameters.find(name).map(Meaning::Parameter);
    if let Some(meaning) = own.or_else(|| definitions.find(name).map(Meaning::Definition)) {
        return Ok(meaning);
    }
    if name == "pi" || AXES.contains(&name) || usage(name).is_some() {
        return Ok(Meaning::BuiltIn);
    }
    if let Some(advice) = foreign_name(name) {
        fail!(at, "there is no '{name}': {advice}");
    }
    let own = parameters.0.iter().chain(&definitions.0).map(|entry| entry.0);
    let all = own.chain(FUNCTIONS.iter().map(|function| function.0)).chain(AXES).chain(["pi"]);
    fail!(at, "nothing is called '{name:.40}'{}", suggestion(name, all))
}

/// A search in depth, whose path holds each definition with the steps that it has left.
fn refuse_cycles(Script { definitions, steps, .. }: &Script) -> Outcome<()> {
    const ON_PATH: u8 = 1;
    const DONE: u8 = 2;
    let (mut states, mut path) = (zeroed::<u8>(definitions.len(), TEXT)?, Vec::new());
    for first in 0..definitions.len() {
        push(&mut path, (first, definitions[first].steps.clone()), TEXT)?;
        while let Some((current, left)) = path.last_mut() {
            let Some(step) =
                left.next().filter(|_| states[*current] != DONE).map(|index| steps[index])
            else {
                states[*current] = DONE;
                path.pop();
                continue;
            };
            states[*current] = ON_PATH;
            let (Action::Name(Meaning::Definition(used))
            | Action::Call { meaning: Meaning::Definition(used), .. }) = step.action
            else {
                continue;
            };
            if states[used] == ON_PATH {
                let ring = path.iter().map(|entry| entry.0).skip_while(|&index| index != used);
                let names = ring
                    .take(8)
                    .map(|index| format!("{:.40} → ", definitions[index].name.spelling));
                fail!(
                    step.token.at,
                    "a definition cannot use itself, as in {}{:.40}",
                    String::from_iter(names),
                    step.token.spelling
                );
            }
            push(&mut path, (used, definitions[used].steps.clone()), TEXT)?;
        }
    }
    Ok(())
}
