//! From text to steps. Whatever could fail in a roll is refused here.

use super::modifiers::{MAX_NUMBER, read_pool};
use super::program::{Action, MAX_NESTING, Step};
use super::scanner::{Comparison, Scanner};
use super::span::Span;
use crate::Result;
use crate::memory::push;
use std::ops::Range;

const MAX_DICE: i64 = 10_000;

const TEST_IN_ARITHMETIC: &str = "a test beside arithmetic needs brackets. To test a total, write \
    it as in (d20+d4)>=15. To use the result of a test, write it as in (10d10>=8)+2";

pub(super) struct Parsed {
    pub steps: Vec<Step>,
    pub totals: Span,
}

struct Parser<'a> {
    text: Scanner<'a>,
    steps: Vec<Step>,
    dice: i64,
    nesting: usize,
    /// The steps of the brackets that closed last.
    group: Range<usize>,
    /// The step and the place of a pool with a test, until its brackets close.
    open_test: Option<(usize, usize)>,
    /// The ends and the place of the first subtraction that looks like a range.
    range: Option<(Span, usize)>,
}

pub(super) fn parse(text: &str) -> Result<Parsed> {
    let (text, steps, group) = (Scanner::new(text)?, Vec::new(), 0..0);
    let mut parser =
        Parser { text, steps, dice: 0, nesting: 0, group, open_test: None, range: None };
    let totals = parser.total()?;
    if parser.text.peek().is_some() {
        return Err(parser.text.expected("+, -, * or /"));
    }
    parser.refuse_range()?;
    Ok(Parsed { steps: parser.steps, totals })
}

// Each rule of the grammar adds its steps, and gives the bounds of its value. The inlining is
// chosen so that a level of brackets takes only two small frames of stack.
impl Parser<'_> {
    fn total(&mut self) -> Result<Span> {
        let first = self.steps.len();
        self.look_for_range();
        let mut bounds = self.sum()?;
        if let (at, Some(comparison)) = (self.text.place(), self.text.comparison()) {
            bounds = self.test_total(first, bounds, comparison, at)?;
        }
        // In `d20+d4>=15`, people mean the whole sum.
        if let Some((_, at)) = self.open_test.take_if(|(step, _)| *step >= first) {
            self.text.require(self.steps.len() == first + 1, at, TEST_IN_ARITHMETIC)?;
        }
        Ok(bounds)
    }

    fn test_total(&mut self, first: usize, left: Span, how: Comparison, at: usize) -> Result<Span> {
        let why = "a test of dice comes straight after them, and a test of a total needs brackets \
                   around that total, as in (d20+5)>=15";
        self.text.require(self.group == (first..self.steps.len()), at, why)?;
        let right = self.signed()?;
        let goes_on = matches!(self.text.peek(), Some('+' | '-' | '*' | '/'));
        let why = "arithmetic after a test needs brackets, as in (2d6)>=(7+1) or ((2d6)>=7)+1";
        self.text.require(!goes_on, at, why)?;
        self.operate(Action::testing(how), left, right, at)
    }

    fn sum(&mut self) -> Result<Span> {
        let mut bounds = self.product()?;
        while let (at, Some(sign)) = (self.text.place(), self.text.take(&['+', '-'])) {
            let action = if sign == '+' { Action::Add } else { Action::Subtract };
            let other = self.product()?;
            bounds = self.operate(action, bounds, other, at)?;
        }
        Ok(bounds)
    }

    #[inline(always)]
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
            self.push(Step::plain(Action::Number, 0))?;
        }
        let bounds = self.operand()?;
        if is_negative {
            self.operate(Action::Subtract, Span::only(0), bounds, at)
        } else {
            Ok(bounds)
        }
    }

    fn operand(&mut self) -> Result<Span> {
        let (at, first) = (self.text.place(), self.steps.len());
        let functions = [("min", Action::Least), ("max", Action::Greatest)];
        let function = functions.into_iter().find(|(name, _)| self.text.eat_word(name));
        if !self.text.eat('(') {
            return match function {
                Some(_) => Err(self.text.expected("(")),
                None => self.pool_or_number(at),
            };
        }
        self.nesting += 1;
        self.text.require(self.nesting <= MAX_NESTING, at, "brackets may nest at most 16 deep")?;
        let bounds = match function {
            Some((_, action)) => self.arguments(action)?,
            None => self.total()?,
        };
        self.nesting -= 1;
        self.group = first..self.steps.len();
        if self.text.eat(')') { Ok(bounds) } else { Err(self.text.expected("+, -, *, / or )")) }
    }

    fn arguments(&mut self, action: Action) -> Result<Span> {
        let (mut bounds, mut commas, mut thousands) = (self.total()?, 0, None);
        while let (at, true) = (self.text.place(), self.text.eat(',')) {
            commas += 1;
            thousands = thousands.or(self.text.splits_thousands(at).then_some(at));
            let other = self.total()?;
            bounds = self.operate(action, bounds, other, at)?;
        }
        match (commas, thousands) {
            (0, _) => Err(self.text.expected("a comma and another total")),
            (2.., Some(at)) => Err(self.text.error(
                at,
                "this comma could be inside one number, or between two. Write 1500 for one, and \
                 1, 500 with a space for two",
            )),
            _ => Ok(bounds),
        }
    }

    #[inline(never)]
    fn pool_or_number(&mut self, at: usize) -> Result<Span> {
        let number = self.text.number();
        if !self.text.eat('d') {
            let number = number.ok_or_else(|| self.text.expected("a number, d or ("))?;
            self.text.bounded("a number", number, 0, MAX_NUMBER, at)?;
            self.push(Step::plain(Action::Number, number))?;
            return Ok(Span::only(number));
        }
        let count = self.text.bounded("the count of dice", number.unwrap_or(1), 0, MAX_DICE, at)?;
        self.dice =
            self.text.bounded("the count of all dice", self.dice + count, 0, MAX_DICE, at)?;
        let pool = read_pool(&mut self.text, count, at)?;
        if pool.counts_successes {
            self.open_test.get_or_insert((self.steps.len(), at));
        }
        self.push(Step { action: Action::Roll, pool })?;
        Ok(pool.bounds())
    }

    #[inline(never)]
    fn operate(&mut self, action: Action, a: Span, b: Span, at: usize) -> Result<Span> {
        if action == Action::Divide && b.contains(0) {
            let Span { least, most } = b;
            let why = "a divisor must be always above 0 or always below 0";
            return Err(self.text.error(at, &format!("{why}, but this is from {least} to {most}")));
        }
        let bounds = action.on_bounds(a, b);
        let fits = Span::TOTALS.contains(bounds.least) && Span::TOTALS.contains(bounds.most);
        self.text.require(fits, at, "this could overflow: results must be from -2^53 to 2^53")?;
        self.push(Step::plain(action, 0))?;
        Ok(bounds)
    }

    #[inline(never)]
    fn push(&mut self, step: Step) -> Result<()> {
        push(&mut self.steps, step, "dice")
    }

    #[inline(never)]
    fn look_for_range(&mut self) {
        let found = self.text.ahead(|text| {
            let (least, at) = (text.number()?, text.place());
            let most = text.take(&['-']).and_then(|_| text.number())?;
            (least <= most && text.peek() != Some('/')).then_some((Span::new(least, most), at))
        });
        self.range = self.range.or(found);
    }

    /// Whoever writes no die at all may not know that `1-4` is a subtraction.
    fn refuse_range(&self) -> Result<()> {
        let has_dice = || self.steps.iter().any(|step| step.action == Action::Roll);
        let Some((range, at)) = self.range.filter(|_| !has_dice()) else { return Ok(()) };
        let (Span { least, most }, sides) = (range, range.len());
        let die =
            if least == 1 { format!("d{sides}") } else { format!("(d{sides}{:+})", least - 1) };
        let why = format!(
            "this could be a range, or a subtraction. For a number from {least} to {most}, write \
             {die}. To subtract, write {least}+-{most}"
        );
        Err(self.text.error(at, &why))
    }
}
