//! JSDoc comments.

use crate::text::comment;
use askama::Template;

/// The longest text that `comment` leaves on one line.
const LINE: usize = 93;

#[derive(Template)]
#[template(path = "js/doc.js.jinja")]
pub struct Doc {
    paragraphs: Vec<String>,
    tags: Vec<String>,
}

impl Doc {
    pub fn new(paragraphs: &[impl ToString], tags: impl IntoIterator<Item = String>) -> Doc {
        let paragraphs = paragraphs.iter().map(ToString::to_string).filter(|it| !it.is_empty());
        Doc { paragraphs: paragraphs.collect(), tags: tags.into_iter().collect() }
    }

    fn only_line(&self) -> Option<&String> {
        match (&self.paragraphs[..], &self.tags[..]) {
            ([], [tag]) => Some(tag),
            ([text], []) if text.len() <= LINE => Some(text),
            _ => None,
        }
    }
}
