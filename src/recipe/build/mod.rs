//! From definitions to a [`Program`]: `expand` inlines every name, and `graph` optimises the result.

mod builtin;
mod expand;
mod graph;
mod memo;
mod ranges;
mod sources;
mod value;

use super::program::{Entry, Program};
use super::read::advice::suggestion;
use super::read::code::Script;
use super::read::fault::Outcome;
use super::read::lex::{self, Kind, TEXT, Token};
use super::read::parse;
use super::read::resolve::{Directory, resolve};
use crate::Result;
use crate::error::{invalid, require};
use crate::key::{Domain, Key};
use crate::memory::{collected, reserved, too_large, zeroed};
use crate::text::in_normal_form;
use expand::Expander;

const MAX_TEXT: usize = 1 << 20;

/// The memory of a recipe.
pub(super) fn load(key: Key, text: &str, values: &[(&str, f64)]) -> Result<Vec<u64>> {
    require!(
        text.len() <= MAX_TEXT,
        "a recipe may have at most {MAX_TEXT} bytes, not {}",
        text.len()
    );
    let text = lex::plain(text)?;
    load_plain(key, &text, values).map_err(|fault| fault.in_text(&text))
}

fn load_plain(key: Key, text: &str, values: &[(&str, f64)]) -> Outcome<Vec<u64>> {
    let tokens = lex::tokens(text)?;
    let mut script = parse::script(&tokens)?;
    let directory = resolve(&mut script, text)?;
    replace_values(&mut script, &directory, values)?;
    let hash = hash(key, &script, &tokens)?;

    let mut expander = Expander::new(&script, text, key, hash)?;
    let mut entries = reserved(script.definitions.len(), TEXT)?;
    let mut letters = reserved(directory.0.iter().map(|entry| entry.0.len() + 1).sum(), TEXT)?;
    for (index, definition) in script.definitions.iter().enumerate() {
        let name = definition.name.spelling;
        let entry =
            Entry { name: [letters.len() as u32, name.len() as u32], ..expander.entry(index)? };
        entries.push((entry, index));
        letters.extend(name.bytes().chain([0]));
    }
    let mut entries = arranged(entries, &directory)?;
    let (nodes, tables) = expander.graph.finish(&mut entries)?;
    Ok(Program::lay_out(tables, hash.quarters()[0], &nodes, &entries, &letters)?)
}

fn replace_values(
    script: &mut Script,
    directory: &Directory,
    values: &[(&str, f64)],
) -> Result<()> {
    let mut is_set = zeroed::<bool>(script.definitions.len(), TEXT)?;
    for &(name, value) in values {
        let Some(index) = directory.find(name) else {
            let plain = script.definitions.iter().filter(|it| it.plain.is_some());
            let advice = suggestion(name, plain.map(|it| it.name.spelling));
            return Err(invalid!("values has '{name:.40}', which is not in the recipe{advice}"));
        };
        let plain = &mut script.definitions[index].plain;
        require!(
            plain.is_some(),
            "values has '{name:.40}', which is not a plain number such as sea = 0.1"
        );
        require!(!std::mem::replace(&mut is_set[index], true), "values has '{name:.40}' twice");
        require!(value.is_finite(), "values must be finite, but '{name:.40}' is {value:?}");
        *plain = Some(value + 0.0);
    }
    Ok(())
}

/// Of the key, the values and the tokens.
fn hash(key: Key, script: &Script, tokens: &[Token]) -> Result<Key> {
    let (mut bytes, mut fits) = (Vec::new(), true);
    let mut write = |more: &[u8]| {
        fits = fits && bytes.try_reserve(more.len()).map(|()| bytes.extend(more)).is_ok()
    };
    for definition in &script.definitions {
        let mut own = &tokens[definition.tokens.clone()];
        let plain = definition.plain.map(|value| {
            [own[0], own[1], Token { kind: Kind::Number(value), ..own[1] }, own[own.len() - 1]]
        });
        own = plain.as_ref().map_or(own, |plain| plain);
        for token in own {
            match token.kind {
                Kind::Name | Kind::Sign => {
                    [token.spelling.as_bytes(), b" "].into_iter().for_each(&mut write)
                }
                Kind::Number(value) => {
                    [b"#", &value.to_le_bytes()[..]].into_iter().for_each(&mut write)
                }
                Kind::Text => {
                    write(b"\"");
                    in_normal_form(token.spelling, &mut write);
                    write(b"\0");
                }
                Kind::End => write(b"\n"),
            }
        }
    }
    if fits { Ok(key.hash(Domain::Recipe, &[], &bytes)) } else { Err(too_large(TEXT)) }
}

/// Puts entries, each with the index of its definition, in the order that a [`Program`] has.
fn arranged(mut entries: Vec<(Entry, usize)>, directory: &Directory) -> Result<Vec<Entry>> {
    entries.sort_unstable_by_key(|&(entry, index)| (entry.role, index));
    let mut places = zeroed::<u32>(entries.len(), TEXT)?;
    for (place, &(_, index)) in entries.iter().enumerate() {
        places[index] = place as u32;
    }
    let arranged = entries
        .iter()
        .zip(&directory.0)
        .map(|((entry, _), name)| Entry { sorted: places[name.1], ..*entry });
    collected(entries.len(), arranged, TEXT)
}
