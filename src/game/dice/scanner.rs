//! The characters and numbers of a text of dice, and errors that point at them.

use crate::error::{invalid, require};
use crate::text::is_space;
use crate::{Error, Result};
use std::ops::Range;

const MAX_LENGTH: usize = 1000;

#[derive(Clone, Copy)]
pub(super) enum Comparison {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

pub(super) struct Scanner {
    chars: Vec<char>,
    next: usize,
}

impl Scanner {
    pub fn new(text: &str) -> Result<Scanner> {
        let chars: Vec<char> = text.chars().take(MAX_LENGTH + 1).collect();
        require!(chars.len() <= MAX_LENGTH, "dice must be at most {MAX_LENGTH} characters long");
        Ok(Scanner { chars, next: 0 })
    }

    /// Where the next character that is not a space is.
    pub fn place(&mut self) -> usize {
        self.next += self.chars[self.next..].iter().take_while(|&&c| is_space(c)).count();
        self.next
    }

    /// That character, as the grammar spells it.
    pub fn peek(&mut self) -> Option<char> {
        let place = self.place();
        // Rule books print these, and people paste them.
        self.chars.get(place).map(|c| match c.to_ascii_lowercase() {
            '\u{2212}' | '\u{2013}' => '-',
            'x' | '×' => '*',
            '÷' => '/',
            other => other,
        })
    }

    pub fn follows_space(&self, place: usize) -> bool {
        self.chars[..place].last().is_some_and(|&c| is_space(c))
    }

    /// Takes the next character if it is one of these.
    pub fn take(&mut self, wanted: &[char]) -> Option<char> {
        self.peek().filter(|c| wanted.contains(c)).inspect(|_| self.next += 1)
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.take(&[wanted]).is_some()
    }

    /// Takes these letters, in either case, if they come next with no space among them.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let place = self.place();
        let found = self.chars[place..].iter().take(word.len()).map(char::to_ascii_lowercase);
        let is_next = found.eq(word.chars());
        self.next += if is_next { word.len() } else { 0 };
        is_next
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        Some(match self.take(&['<', '>', '=', '≤', '≥'])? {
            '<' if !self.eat('=') => Comparison::Below,
            '>' if !self.eat('=') => Comparison::Above,
            '<' | '≤' => Comparison::AtMost,
            '>' | '≥' => Comparison::AtLeast,
            _ => Comparison::Equal,
        })
    }

    /// Whether the comma at this place has a digit before it, and just three after it.
    pub fn splits_thousands(&self, comma: usize) -> bool {
        let after = self.chars[comma + 1..].iter().take_while(|c| c.is_ascii_digit()).count();
        after == 3 && self.chars[..comma].last().is_some_and(char::is_ascii_digit)
    }

    /// Reads on, and then goes back.
    pub fn ahead<T>(&mut self, read: impl FnOnce(&mut Scanner) -> T) -> T {
        let start = self.next;
        let found = read(self);
        self.next = start;
        found
    }

    /// The number that comes next, if one does.
    pub fn number(&mut self) -> Option<i64> {
        self.place();
        let mut number = None;
        while let Some(digit) = self.chars.get(self.next).and_then(|c| c.to_digit(10)) {
            number = Some(number.unwrap_or(0i64).saturating_mul(10).saturating_add(digit.into()));
            self.next += 1;
        }
        number
    }

    pub fn bounded(&self, what: &str, number: i64, min: i64, max: i64, at: usize) -> Result<i64> {
        if (min..=max).contains(&number) {
            return Ok(number);
        }
        Err(self.error(at, &format!("{what} must be from {min} to {max}")))
    }

    pub fn require(&self, is_allowed: bool, at: usize, why: &str) -> Result<()> {
        if is_allowed { Ok(()) } else { Err(self.error(at, why)) }
    }

    /// What is written there, without its spaces.
    pub fn quote(&self, places: Range<usize>) -> String {
        self.chars[places].iter().filter(|&&c| !is_space(c)).collect()
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = self.chars.get(self.next).map_or("the end".into(), |c| format!("'{c}'"));
        self.error(self.next, &format!("expected {what}, found {found}"))
    }

    pub fn error(&self, at: usize, why: &str) -> Error {
        let blank = |&c: &char| if is_space(c) || c.is_control() { ' ' } else { c };
        let line: String = self.chars.iter().map(blank).collect();
        invalid!("dice, at character {}: {why}\n  {line}\n  {}^", at + 1, " ".repeat(at))
    }
}
