//! Pieces of source text that every language has.

use sameseed_api::Param;

pub fn commas(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    parts.into_iter().map(|part| part.as_ref().to_owned()).collect::<Vec<_>>().join(", ")
}

/// The parameters' names, and then `more`, as arguments.
pub fn names<'a>(params: &[Param], more: impl AsRef<[&'a str]>) -> String {
    commas(params.iter().map(|param| param.name).chain(more.as_ref().iter().copied()))
}

/// The paragraphs that are not empty, in lines that start with `marker` and fit a method's indent.
pub fn comment(marker: &str, paragraphs: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let indent = format!("{marker} ");
    let layout = textwrap::Options::new(96)
        .initial_indent(&indent)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let paragraphs = paragraphs.into_iter().filter(|paragraph| !paragraph.as_ref().is_empty());
    let wrapped: Vec<_> =
        paragraphs.map(|text| textwrap::fill(text.as_ref(), &layout) + "\n").collect();
    wrapped.join(&format!("{marker}\n"))
}

/// The first sentence of a doc, and the rest.
pub fn first_sentence(doc: &str) -> (&str, &str) {
    doc.find(". ").map_or((doc, ""), |end| (&doc[..=end], &doc[end + 2..]))
}
