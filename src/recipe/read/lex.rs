//! Splits the text into tokens.

use super::advice::foreign_sign;
use super::fault::{Outcome, fail};
use crate::Result;
use crate::memory::{push, too_large};
use crate::text::is_space;

/// A name is read again at each step of expansion, so a long one would make loading slow.
const MAX_NAME_BYTES: usize = 256;

/// The argument that sets the size of everything that loading needs.
pub(in crate::recipe) const TEXT: &str = "text";

#[derive(Clone, Copy, PartialEq)]
pub(in crate::recipe) enum Kind {
    Name,
    /// A keyword too.
    Sign,
    Number(f64),
    /// Its spelling has no quotes.
    Text,
    /// Of a definition. Its spelling is the comment on that line, if there is one.
    End,
}

#[derive(Clone, Copy)]
pub(in crate::recipe) struct Token<'a> {
    pub kind: Kind,
    pub spelling: &'a str,
    pub at: usize,
}

impl Token<'_> {
    pub fn is(&self, sign: &str) -> bool {
        self.kind == Kind::Sign && self.spelling == sign
    }
}

/// Undoes what word processors do to signs. Each character stays in its column.
pub(in crate::recipe) fn plain(text: &str) -> Result<String> {
    let mut plain = String::new();
    plain.try_reserve_exact(text.len()).map_err(|_| too_large(TEXT))?;
    plain.extend(text.chars().map(|c| match c {
        '\u{2212}' | '\u{2013}' => '-',
        '\u{2018}' | '\u{2019}' => '\'',
        '\u{201C}'..='\u{201E}' => '"',
        other => other,
    }));
    Ok(plain)
}

/// Brackets match, and each definition is followed by one [`Kind::End`].
pub(in crate::recipe) fn tokens(text: &str) -> Outcome<Vec<Token<'_>>> {
    let (mut tokens, mut open, mut at) = (Vec::<Token>::new(), Vec::new(), 0);
    loop {
        let rest = text[at..].trim_start_matches(|c| is_space(c) && c != '\n' && c != '\r');
        at = text.len() - rest.len();
        if rest.is_empty() || rest.starts_with(['#', '\n', '\r']) {
            let comment = &rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())];
            if open.is_empty() && tokens.last().is_some_and(|last| last.kind != Kind::End) {
                push(&mut tokens, Token { kind: Kind::End, spelling: comment, at }, TEXT)?;
            }
            at += comment.len() + 1;
            match open.last() {
                _ if at <= text.len() => continue,
                Some(&at) => fail!(at, "this bracket is never closed"),
                None => return Ok(tokens),
            }
        }
        let (token, len) = token(rest, at)?;
        if matches!(token.kind, Kind::Name | Kind::Text) && token.spelling.len() > MAX_NAME_BYTES {
            fail!(at, "a name, or a text in quotes, can have at most {MAX_NAME_BYTES} bytes");
        }
        if token.is("(") {
            push(&mut open, at, TEXT)?;
        } else if token.is(")") && open.pop().is_none() {
            fail!(at, "this bracket has no opening bracket");
        }
        push(&mut tokens, token, TEXT)?;
        at += len;
    }
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The token that `rest` starts with, and the bytes that it takes.
fn token(rest: &str, at: usize) -> Outcome<(Token<'_>, usize)> {
    let (kind, len) = match rest.as_bytes() {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => number(rest, at)?,
        [quote @ (b'"' | b'\''), inside @ ..] => {
            let len =
                inside.iter().position(|byte| byte == quote || *byte < b' ' || *byte == b'\\');
            return match len.map(|len| (len, inside[len])) {
                Some((len, end)) if end == *quote => {
                    Ok((Token { kind: Kind::Text, spelling: &rest[1..=len], at }, len + 2))
                }
                None | Some((_, b'\n' | b'\r')) => {
                    fail!(at, "this quote is not closed on its line")
                }
                Some((len, _)) => fail!(
                    at + 1 + len,
                    "quotes cannot hold a backslash, a tab or a control character"
                ),
            };
        }
        [first, ..] if is_in_name(*first) => {
            let len = rest.bytes().take_while(|&byte| is_in_name(byte)).count();
            let is_keyword = matches!(&rest[..len], "and" | "or" | "not" | "if" | "else");
            (if is_keyword { Kind::Sign } else { Kind::Name }, len)
        }
        [b'(' | b')' | b',' | b'.' | b'+' | b'-' | b'%', ..] => (Kind::Sign, 1),
        [b'*', b'*', ..] => (Kind::Sign, 2),
        [b'*', ..] | [b'=' | b'/' | b'<' | b'>', b' ' | b'0'..=b'9', ..] => (Kind::Sign, 1),
        bytes => match (foreign_sign(rest), bytes, rest.chars().next().unwrap_or_default()) {
            (Some((sign, advice)), ..) => fail!(at, "recipes have no {sign}: {advice}"),
            (_, [b'<' | b'>' | b'=' | b'!', b'=', ..], _) => (Kind::Sign, 2),
            (.., '<' | '>' | '=' | '/') => (Kind::Sign, 1),
            (.., c) => fail!(
                at,
                "'{}' (U+{:04X}) may only be in a comment or in quotes. Names have the letters a to \
                 z, digits and _",
                if c < ' ' { '?' } else { c },
                u32::from(c)
            ),
        },
    };
    Ok((Token { kind, spelling: &rest[..len], at }, len))
}

/// Where the digits from `start` end. One `_` may stand between two of them.
fn digits(bytes: &[u8], start: usize, radix: u32) -> usize {
    let is_digit = |at: usize| bytes.get(at).is_some_and(|&byte| char::from(byte).is_digit(radix));
    let mut end = start;
    while is_digit(end)
        || (end > start || radix == 16) && bytes.get(end) == Some(&b'_') && is_digit(end + 1)
    {
        end += 1;
    }
    end
}

fn number(rest: &str, at: usize) -> Outcome<(Kind, usize)> {
    let bytes = rest.as_bytes();
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]) && digits(bytes, 2, 16) > 2;
    let whole = if is_hex { digits(bytes, 2, 16) } else { digits(bytes, 0, 10) };
    let mut len = whole;
    if !is_hex && bytes.get(len) == Some(&b'.') {
        len = digits(bytes, len + 1, 10);
    }
    if !is_hex && matches!(bytes.get(len), Some(b'e' | b'E')) {
        let start = len + 1 + usize::from(matches!(bytes.get(len + 1), Some(b'+' | b'-')));
        len = Some(digits(bytes, start, 10)).filter(|&end| end > start).unwrap_or(len);
    }
    let (spelling, after) = rest.split_at(len);
    match &after[..after.bytes().take_while(|&byte| is_in_name(byte)).count()] {
        "" => {}
        "f" | "F" | "d" | "D" | "L" | "u" => {
            fail!(at, "a number cannot end in a letter: write {spelling:.40}")
        }
        name => {
            fail!(
                at,
                "{spelling:.40}{name:.40} is not a number. To multiply, write * between the two"
            )
        }
    }
    let mut bare = String::new();
    bare.try_reserve_exact(len).map_err(|_| too_large(TEXT))?;
    bare.extend(spelling.split('_'));
    if is_hex {
        let Some(value) =
            u64::from_str_radix(&bare[2..], 16).ok().filter(|&value| value <= 1 << 53)
        else {
            fail!(at, "a hexadecimal number may be at most 2^53");
        };
        return Ok((Kind::Number(value as f64), len));
    }
    match bare.parse::<f64>() {
        Ok(value) if value > 0.0 && len == whole && bytes[0] == b'0' => {
            fail!(at, "a whole number cannot start with 0, which some languages read as octal")
        }
        Ok(value) if value.is_finite() => Ok((Kind::Number(value), len)),
        _ => fail!(at, "{spelling:.40} is too large for a 64-bit float"),
    }
}
