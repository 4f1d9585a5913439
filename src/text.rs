//! What counts as a space, and the normal form in which text is compared.

use crate::Result;
use crate::error::invalid;
use crate::host;
use crate::memory::too_large;
use std::borrow::Cow;

/// Unicode's White_Space and the byte-order mark. Listed, because a later Unicode must not change it.
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{85}' | '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}')
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{202F}' | '\u{205F}' | '\u{3000}' | '\u{FEFF}')
}

/// Hands over the UTF-8 of the normal form C in pieces, so that long text needs no copy.
pub(crate) fn in_normal_form(text: &str, mut take: impl FnMut(&[u8])) {
    if text.is_ascii() { take(text.as_bytes()) } else { host::nfc(text, take) }
}

/// That form in one piece. `name` is the argument that it comes from.
pub(crate) fn normal_form<'a>(text: &'a str, name: &str) -> Result<Cow<'a, str>> {
    if text.is_ascii() {
        return Ok(text.into());
    }
    let (mut bytes, mut fits) = (Vec::new(), true);
    in_normal_form(text, |piece| {
        fits = fits && bytes.try_reserve(piece.len()).map(|()| bytes.extend(piece)).is_ok();
    });
    if fits {
        Ok(String::from_utf8(bytes).expect("it is text").into())
    } else {
        Err(too_large(name))
    }
}

/// The choice that `text` names, in any case and with any spaces around it.
pub(crate) fn named<T, const N: usize>(
    param: &str,
    text: &str,
    choices: [(&str, T); N],
) -> Result<T> {
    let names = choices.each_ref().map(|(name, _)| *name);
    let is_named = |(name, _): &(&str, T)| name.eq_ignore_ascii_case(text.trim_matches(is_space));
    let found = choices.into_iter().find(is_named).map(|(_, choice)| choice);
    found.ok_or_else(|| invalid!("{param} must be one of {}, not '{text:.40}'", names.join(", ")))
}
