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

/// A place is an index of a byte.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    place: usize,
    next: Option<char>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let fits = text.len() <= MAX_LENGTH || text.chars().nth(MAX_LENGTH).is_none();
        require!(fits, "dice must be at most {MAX_LENGTH} characters long");
        let mut scanner = Scanner { text, place: 0, next: None };
        scanner.move_to(0);
        Ok(scanner)
    }

    /// Goes to the first character from there that is not a space.
    fn move_to(&mut self, place: usize) {
        match self.text.as_bytes().get(place).map(u8::to_ascii_lowercase) {
            None => (self.place, self.next) = (place, None),
            Some(plain @ b'!'..b'x') => (self.place, self.next) = (place, Some(plain.into())),
            Some(_) => self.move_to_unusual(place),
        }
    }

    #[inline(never)]
    fn move_to_unusual(&mut self, place: usize) {
        let found = self.text[place..].char_indices().find(|&(_, c)| !is_space(c));
        self.place = found.map_or(self.text.len(), |(skipped, _)| place + skipped);
        // Rule books print these, and people paste them.
        self.next = found.map(|(_, c)| match c.to_ascii_lowercase() {
            '\u{2212}' | '\u{2013}' => '-',
            'x' | '×' => '*',
            '÷' => '/',
            other => other,
        });
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.place..]
    }

    /// Where the next character that is not a space is.
    pub fn place(&self) -> usize {
        self.place
    }

    /// That character, as the grammar spells it.
    pub fn peek(&self) -> Option<char> {
        self.next
    }

    pub fn follows_space(&self, place: usize) -> bool {
        self.text[..place].ends_with(is_space)
    }

    /// Takes the next character if it is one of these.
    #[inline(always)]
    pub fn take(&mut self, wanted: &[char]) -> Option<char> {
        self.next.filter(|c| wanted.contains(c)).inspect(|_| self.pass_character())
    }

    fn pass_character(&mut self) {
        self.move_to(self.text.ceil_char_boundary(self.place + 1));
    }

    #[inline(always)]
    pub fn eat(&mut self, wanted: char) -> bool {
        self.take(&[wanted]).is_some()
    }

    /// Takes these letters, in either case, if they come next with no space among them.
    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.rest().get(..word.len());
        let is_next = found.is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()));
        if is_next {
            self.move_to(self.place + word.len());
        }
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
        let after = self.text[comma + 1..].bytes().take_while(u8::is_ascii_digit).count();
        after == 3 && self.text[..comma].ends_with(|c: char| c.is_ascii_digit())
    }

    /// Reads on in a copy.
    pub fn ahead<T>(&self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(&mut { *self })
    }

    /// The number that comes next, if one does.
    pub fn number(&mut self) -> Option<i64> {
        self.next.filter(char::is_ascii_digit)?;
        let (mut number, mut end) = (0i64, self.place);
        for digit in self.rest().iter().take_while(|byte| byte.is_ascii_digit()) {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            end += 1;
        }
        self.move_to(end);
        Some(number)
    }

    #[inline(always)]
    pub fn bounded(&self, what: &str, number: i64, min: i64, max: i64, at: usize) -> Result<i64> {
        if (min..=max).contains(&number) {
            return Ok(number);
        }
        Err(self.out_of_bounds(what, min, max, at))
    }

    #[cold]
    #[inline(never)]
    fn out_of_bounds(&self, what: &str, min: i64, max: i64, at: usize) -> Error {
        self.error(at, &format!("{what} must be from {min} to {max}"))
    }

    pub fn require(&self, is_allowed: bool, at: usize, why: &str) -> Result<()> {
        if is_allowed { Ok(()) } else { Err(self.error(at, why)) }
    }

    /// What is written there, without its spaces.
    pub fn quote(&self, places: Range<usize>) -> String {
        self.text[places].chars().filter(|&c| !is_space(c)).collect()
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = self.text[self.place..].chars().next();
        let found = found.map_or("the end".into(), |c| format!("'{c}'"));
        self.error(self.place, &format!("expected {what}, found {found}"))
    }

    #[cold]
    pub fn error(&self, at: usize, why: &str) -> Error {
        let blank = |c: char| if is_space(c) || c.is_control() { ' ' } else { c };
        let line: String = self.text.chars().map(blank).collect();
        let at = self.text[..at].chars().count();
        invalid!("dice, at character {}: {why}\n  {line}\n  {}^", at + 1, " ".repeat(at))
    }
}
