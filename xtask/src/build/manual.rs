//! The manual as a site, built by mdBook.

use crate::{host, tools};
use anyhow::{Context, Result};
use std::path::Path;
use xshell::{Shell, cmd};

pub const SUMMARY: &str = "docs/SUMMARY.md";
const SITE: &str = "target/manual";

/// The front pages of the crate, the wheel and the NuGet package. They are not part of the site.
pub const READMES: &str = "docs/readmes";

/// Where the programs of earlier manuals are written out.
pub const RELEASED: &str = "target/released";

/// The targets of a page's links and pictures, less any anchor.
pub fn links(text: &str) -> impl Iterator<Item = &str> {
    let prose = text.split("```").step_by(2);
    let targets = prose.flat_map(|part| part.split("](").skip(1));
    targets.filter_map(|rest| rest.split([')', '#']).next()).filter(|it| !it.is_empty())
}

/// Where a link on `page` leads, from the root of the checkout.
pub fn resolve(page: &str, link: &str) -> String {
    let mut path: Vec<_> = page.split('/').collect();
    path.pop();
    for part in link.split('/') {
        match part {
            ".." => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path.join("/")
}

pub fn pages(sh: &Shell) -> Result<Vec<String>> {
    Ok(links(&sh.read_file(SUMMARY)?).map(|link| resolve(SUMMARY, link)).collect())
}

/// Copies the pages, and what they link to, to where mdBook can have them to itself.
fn gather(sh: &Shell, book: &Path) -> Result<()> {
    sh.remove_path(book)?;
    host::copy_folder(sh, "docs/site", book)?;
    let source = book.join("src");
    let summary = sh.read_file(SUMMARY)?.replace("](", "](docs/").replace("docs/../", "");
    sh.write_file(source.join("SUMMARY.md"), summary)?;
    for page in pages(sh)? {
        let original = sh.read_file(&page)?;
        let mut text = original.clone();
        for link in links(&original).filter(|link| !link.ends_with(".md")) {
            let file = resolve(&page, link);
            // A browser shows text, but would download source code.
            let suffix = if file.starts_with("docs/images/") { "" } else { ".txt" };
            let content = sh.read_binary_file(&file).with_context(|| format!("in {page}"))?;
            sh.write_file(source.join(file + suffix), content)?;
            text = text.replace(&format!("]({link})"), &format!("]({link}{suffix})"));
        }
        sh.write_file(source.join(page), text)?;
    }
    Ok(())
}

pub fn build(sh: &Shell) -> Result<()> {
    let mdbook = tools::pinned(sh, "mdbook", "mdbook=0.5.2")?;
    let (book, site) = (sh.current_dir().join("target/book"), sh.current_dir().join(SITE));
    gather(sh, &book)?;
    cmd!(sh, "{mdbook} build {book} --dest-dir {site}").env("MDBOOK_LOG", "warn").run()?;
    println!("The manual is at {}", site.join("index.html").display());
    Ok(())
}

pub fn code_blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}
