//! Reads what follows the `d` of a pool: its faces and its modifiers.

use super::pool::{Explosion, FUDGE, Pool};
use super::scanner::{Comparison, Scanner};
use super::span::Span;
use crate::Result;
use std::mem::replace;
use std::ops::Range;

pub(super) const MAX_NUMBER: i64 = 1_000_000_000;

/// A comparison with a number.
struct Test {
    passing: Span,
    number: i64,
    written: Range<usize>,
}

/// The pool began at `start`.
pub(super) fn read_pool(text: &mut Scanner, count: i64, start: usize) -> Result<Pool> {
    let mut pool = Pool::plain(count, faces(text)?);
    let (mut has_reroll, mut counting, mut vague_drop) = (false, None, None);
    loop {
        let at = text.place();
        let is_repeat = if let Some(test) = test(text)? {
            (pool.passing, pool.counts_successes) = (test.passing, true);
            counting.replace(test).is_some()
        } else {
            match text.take(&['r', '!', 'k', 'd']) {
                Some('r') => reroll(text, &mut pool).map(|()| replace(&mut has_reroll, true))?,
                Some('!') => explode(text, &mut pool, at)?,
                Some(letter) => {
                    let is_spelled_out = keep(text, &mut pool, letter == 'd', at)?;
                    vague_drop = (letter == 'd' && !is_spelled_out).then_some(at);
                    replace(&mut pool.has_keep, true)
                }
                None => break,
            }
        };
        text.require(!is_repeat, at, "these dice have this kind of modifier twice")?;
    }
    let standing = pool.faces.len() - pool.banned().len();
    text.require(
        standing > 0,
        start,
        "these dice would never stop, because every face is rerolled",
    )?;
    let ends = standing > 1 || !pool.can_explode();
    text.require(ends, start, "these dice would never stop, because every roll explodes")?;

    vague_drop.map_or(Ok(()), |at| refuse_dropping_all(text, &pool, start..at))?;
    counting.map_or(Ok(()), |test| refuse_idle_test(text, &pool, start, test))?;
    refuse_exploding_x(text, &pool, start)?;
    Ok(pool)
}

fn faces(text: &mut Scanner) -> Result<Span> {
    let at = text.place();
    let sides = match text.take(&['%', 'f']) {
        Some('f') => return Ok(FUDGE),
        Some(_) => 100,
        None => text.number().ok_or_else(|| text.expected("the number of sides, % or F"))?,
    };
    Ok(Span::new(1, text.bounded("the number of sides", sides, 1, MAX_NUMBER, at)?))
}

fn test(text: &mut Scanner) -> Result<Option<Test>> {
    let at = text.place();
    let Some(comparison) = text.comparison() else { return Ok(None) };
    let number = target(text)?.ok_or_else(|| text.expected("a number"))?;
    let Span { least, most } = Span::TOTALS;
    let passing = match comparison {
        Comparison::Below => Span::new(least, number - 1),
        Comparison::AtMost => Span::new(least, number),
        Comparison::Equal => Span::only(number),
        Comparison::AtLeast => Span::new(number, most),
        Comparison::Above => Span::new(number + 1, most),
    };
    Ok(Some(Test { passing, number, written: at..text.place() }))
}

fn target(text: &mut Scanner) -> Result<Option<i64>> {
    let at = text.place();
    text.number().map(|number| text.bounded("a number", number, 0, MAX_NUMBER, at)).transpose()
}

fn reroll(text: &mut Scanner, pool: &mut Pool) -> Result<()> {
    pool.rerolls_once = text.eat('o');
    let (at, has_sign) = (text.place(), matches!(text.peek(), Some('+' | '-')));
    let why = "this could be a face, or arithmetic. Write r<0 or r>0";
    text.require(pool.faces != FUDGE || !has_sign, at, why)?;
    let rerolled = match test(text)? {
        Some(test) => test.passing,
        None => Span::only(target(text)?.unwrap_or(pool.faces.least)),
    };
    pool.rerolled = rerolled.within(pool.faces);
    Ok(())
}

/// Gives whether the pool already had an explosion.
fn explode(text: &mut Scanner, pool: &mut Pool, at: usize) -> Result<bool> {
    text.require(pool.faces != FUDGE, at, "Fudge dice cannot explode")?;
    let explosion = if text.eat('!') { Explosion::Compound } else { Explosion::Separate };
    // Tabletops disagree about what it means.
    let has_test = text.ahead(Scanner::comparison).is_some();
    let why = "a test after ! could choose the faces that explode, count successes, or test the \
               total. Only the highest face explodes. To count successes, put the test first, as \
               in 10d10>=8!. To test the total, use brackets, as in (2d6!)>=8";
    text.require(!has_test, at, why)?;
    Ok(replace(&mut pool.explosion, explosion) != Explosion::None)
}

/// Gives whether both its end and its count are written.
fn keep(text: &mut Scanner, pool: &mut Pool, drops: bool, start: usize) -> Result<bool> {
    let end = text.take(&['h', 'l']);
    let could_be_a_die = drops && end.is_none() && text.follows_space(start);
    let why = "this could be another die, or a drop. Write + before it, or dl to drop the lowest";
    text.require(!could_be_a_die, start, why)?;
    // With no letter the highest stay, as they do on virtual tabletops.
    pool.keeps_highest = end.is_none_or(|end| (end == 'h') != drops);
    let (at, chosen) = (text.place(), text.number());
    let what = if drops { "the count to drop" } else { "the count to keep" };
    pool.chosen = text.bounded(what, chosen.unwrap_or(1), 0, pool.count, at)? as u16;
    pool.drops_chosen = drops;
    Ok(end.is_some() && chosen.is_some())
}

/// `d20d` is more likely a second die, or a roll with disadvantage, than a way to write 0.
fn refuse_dropping_all(text: &Scanner, pool: &Pool, before: Range<usize>) -> Result<()> {
    if pool.count == 0 || pool.most_kept() > 0 {
        return Ok(());
    }
    let (at, dice, count) = (before.end, text.quote(before), pool.count);
    let sides = if count > 1 { count } else { 6 };
    let why = format!(
        "this would drop every die. To add another die, write it as in {dice}+d{sides}. To keep the \
         better or the worse of two, write 2d20kh or 2d20kl. To drop every die, write {dice}dl{count}"
    );
    Err(text.error(at, &why))
}

/// No face passes in `2d6>=7`, so its author was thinking of the total.
fn refuse_idle_test(text: &Scanner, pool: &Pool, start: usize, test: Test) -> Result<()> {
    let totals = Pool { counts_successes: false, ..*pool }.bounds();
    let could_be_the_total = pool.most_kept() > 1 && totals.contains(test.number);
    let Some(all_pass) = pool.foregone_test().filter(|_| could_be_the_total) else { return Ok(()) };
    let (Range { start: at, end: after }, end) = (test.written, text.place());
    let dice = text.quote(start..at) + &text.quote(after..end);
    let why = format!(
        "this could test the total, or count the dice that pass, but {} die passes. To test the \
         total, write ({dice}){}. To count dice, test for a face, as in 10d10>=8",
        if all_pass { "every" } else { "no" },
        text.quote(at..after),
    );
    Err(text.error(at, &why))
}

/// Some virtual tabletops write exploding dice as `5d10x10`.
fn refuse_exploding_x(text: &Scanner, pool: &Pool, start: usize) -> Result<()> {
    let (at, sides) = (text.place(), pool.faces.most);
    let factor = text.ahead(|text| {
        (text.eat_word("x") && !text.follows_space(at) && text.place() == at + 1)
            .then(|| text.number())?
    });
    let could_explode = pool.faces != FUDGE && pool.explosion == Explosion::None;
    // With a test, any arithmetic is refused.
    if factor != Some(sides) || !could_explode || pool.counts_successes {
        return Ok(());
    }
    let dice = text.quote(start..at);
    let why = format!(
        "this could make the dice explode, or multiply their total. To explode them, write \
         {dice}!. To multiply, write {dice}*{sides}"
    );
    Err(text.error(at, &why))
}
