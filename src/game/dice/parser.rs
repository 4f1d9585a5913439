//! From text to steps. Whatever could fail in a roll is refused here.

use super::pool::{Explosion, FUDGE, Pool};
use super::program::{Action, MAX_NESTING, Step};
use super::scanner::Scanner;
use super::span::Span;
use crate::math::MAX_COUNT;
use crate::{Error, Result};

const MAX_DICE: i64 = 10_000;
const MAX_NUMBER: i64 = 1_000_000_000;

/// Every language holds these exactly.
const TOTALS: Span = Span::new(-MAX_COUNT.cast_signed(), MAX_COUNT.cast_signed());

const COMPARISONS: [char; 5] = ['<', '>', '=', '≤', '≥'];

pub(super) struct Parsed {
    pub steps: Vec<Step>,
    pub totals: Span,
    /// Where each step is written.
    places: Vec<usize>,
    text: Scanner,
    dice: i64,
    nesting: usize,
    /// The step of a pool with a test, until its brackets close.
    open_test: Option<usize>,
}

pub(super) fn parse(text: &str) -> Result<Parsed> {
    let (steps, places, text) = (Vec::new(), Vec::new(), Scanner::new(text)?);
    let (totals, open_test) = (Span::EMPTY, None);
    let mut parsed = Parsed { steps, totals, places, text, dice: 0, nesting: 0, open_test };
    parsed.totals = parsed.sum()?;
    match parsed.text.peek() {
        None => Ok(parsed),
        Some(_) => Err(parsed.unexpected("+, -, * or /")),
    }
}

// Each rule of the grammar adds its steps, and gives the bounds of its value.
impl Parsed {
    pub fn error_at(&self, step: usize, why: &str) -> Error {
        self.text.error(self.places[step], why)
    }

    fn sum(&mut self) -> Result<Span> {
        let first = self.steps.len();
        let mut bounds = self.product()?;
        while let (at, Some(sign)) = (self.text.place(), self.text.take(&['+', '-'])) {
            let action = if sign == '+' { Action::Add } else { Action::Subtract };
            let other = self.product()?;
            bounds = self.operate(action, bounds, other, at)?;
        }
        // In `d20+d4>=15`, people mean the whole sum.
        if let Some(test) = self.open_test.take_if(|test| *test >= first) {
            let why = "a test counts the dice that pass, and does not compare a total. Beside \
                       arithmetic it needs brackets, as in (10d10>=8)+2";
            self.text.require(self.steps.len() == first + 1, self.places[test], why)?;
        }
        Ok(bounds)
    }

    fn product(&mut self) -> Result<Span> {
        let mut bounds = self.signed()?;
        while let (at, Some(sign)) = (self.text.place(), self.text.take(&['*', '/'])) {
            let action = if sign == '*' { Action::Multiply } else { Action::Divide };
            let other = self.signed()?;
            bounds = self.operate(action, bounds, other, at)?;
        }
        Ok(bounds)
    }

    fn signed(&mut self) -> Result<Span> {
        let at = self.text.place();
        let is_negative = self.text.take(&['+', '-']) == Some('-');
        if is_negative {
            self.push(Step::plain(Action::Number, 0), at);
        }
        let bounds = self.operand()?;
        if is_negative {
            self.operate(Action::Subtract, Span::only(0), bounds, at)
        } else {
            Ok(bounds)
        }
    }

    fn operand(&mut self) -> Result<Span> {
        let at = self.text.place();
        if !self.text.eat('(') {
            return self.pool_or_number(at);
        }
        self.nesting += 1;
        self.text.require(self.nesting <= MAX_NESTING, at, "brackets may nest at most 16 deep")?;
        let bounds = self.sum()?;
        self.nesting -= 1;
        if self.text.eat(')') { Ok(bounds) } else { Err(self.unexpected("+, -, *, / or )")) }
    }

    /// Not inlined, so that its frame is on the stack once, and not at each level of brackets.
    #[inline(never)]
    fn pool_or_number(&mut self, at: usize) -> Result<Span> {
        let number = self.text.number();
        if !self.text.eat('d') {
            let number = number.ok_or_else(|| self.text.expected("a number, d or ("))?;
            self.text.bounded("a number", number, 0, MAX_NUMBER, at)?;
            self.push(Step::plain(Action::Number, number), at);
            return Ok(Span::only(number));
        }
        let count = self.text.bounded("the count of dice", number.unwrap_or(1), 0, MAX_DICE, at)?;
        self.dice =
            self.text.bounded("the count of all dice", self.dice + count, 0, MAX_DICE, at)?;
        let pool = pool(&mut self.text, count, at)?;
        if pool.counts_successes {
            self.open_test.get_or_insert(self.steps.len());
        }
        self.push(Step { action: Action::Roll, pool }, at);
        Ok(pool.bounds())
    }

    /// Nor is this.
    #[inline(never)]
    fn operate(&mut self, action: Action, a: Span, b: Span, at: usize) -> Result<Span> {
        if action == Action::Divide && b.contains(0) {
            let Span { least, most } = b;
            let why = "a divisor must always be above 0 or always below";
            return Err(self.text.error(at, &format!("{why}, and this is {least} to {most}")));
        }
        let bounds = action.on_bounds(a, b);
        let fits = TOTALS.contains(bounds.least) && TOTALS.contains(bounds.most);
        self.text.require(fits, at, "this could overflow: no result may pass 2^53 in size")?;
        self.push(Step::plain(action, 0), at);
        Ok(bounds)
    }

    fn push(&mut self, step: Step, at: usize) {
        self.steps.push(step);
        self.places.push(at);
    }

    fn unexpected(&mut self, wanted: &str) -> Error {
        let at = self.text.place();
        match self.text.take(&COMPARISONS) {
            Some(_) => {
                self.text.error(at, "a test counts dice, and so must come straight after them")
            }
            None => self.text.expected(wanted),
        }
    }
}

/// What follows the `d`.
fn pool(text: &mut Scanner, count: i64, start: usize) -> Result<Pool> {
    let mut pool = Pool::plain(count, faces(text)?);
    let mut has_reroll = false;
    loop {
        let at = text.place();
        let is_repeat = if let Some(test) = test(text)? {
            pool.passing = test;
            std::mem::replace(&mut pool.counts_successes, true)
        } else {
            match text.take(&['r', '!', 'k', 'd']) {
                Some('r') => {
                    reroll(text, &mut pool).map(|()| std::mem::replace(&mut has_reroll, true))?
                }
                Some('!') => explode(text, &mut pool, at)?,
                Some(letter) => keep(text, &mut pool, letter == 'd', at)?,
                None => break,
            }
        };
        text.require(!is_repeat, at, "these dice have this kind of modifier twice")?;
    }
    let standing = pool.faces.len() - pool.banned().len();
    text.require(standing > 0, start, "these would never end, since every face is rerolled")?;
    let ends = standing > 1 || !pool.can_explode();
    text.require(ends, start, "these would never end, since every roll explodes")?;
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

/// The values that pass, if a test comes next.
fn test(text: &mut Scanner) -> Result<Option<Span>> {
    let Some(comparison) = text.take(&COMPARISONS) else { return Ok(None) };
    let is_strict = matches!(comparison, '<' | '>') && !text.eat('=');
    let target = target(text)?.ok_or_else(|| text.expected("a number"))?;
    Ok(Some(match comparison {
        '<' | '≤' => Span::new(TOTALS.least, target - i64::from(is_strict)),
        '>' | '≥' => Span::new(target + i64::from(is_strict), TOTALS.most),
        _ => Span::only(target),
    }))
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
        Some(test) => test,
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
    let has_test = text.peek().is_some_and(|next| COMPARISONS.contains(&next));
    let why = "a test after ! could choose the faces that explode, or count successes. Only the \
               highest face explodes. To count successes, put the test first, as in 10d10>=8!";
    text.require(!has_test, at, why)?;
    Ok(std::mem::replace(&mut pool.explosion, explosion) != Explosion::None)
}

/// Gives whether the pool already had a keep or a drop.
fn keep(text: &mut Scanner, pool: &mut Pool, drops: bool, start: usize) -> Result<bool> {
    let end = text.take(&['h', 'l']);
    let could_be_a_die = drops && end.is_none() && text.follows_space(start);
    let why = "this could be another die, or a drop. Write + before it, or dl to drop the lowest";
    text.require(!could_be_a_die, start, why)?;
    // With no letter the highest stay, as they do on virtual tabletops.
    pool.keeps_highest = end.is_none_or(|end| (end == 'h') != drops);
    let (at, chosen) = (text.place(), text.number().unwrap_or(1));
    let what = if drops { "the count to drop" } else { "the count to keep" };
    pool.chosen = text.bounded(what, chosen, 0, pool.count, at)? as u16;
    pool.drops_chosen = drops;
    Ok(std::mem::replace(&mut pool.has_keep, true))
}
