//! Runs the code in the manual, and that in the manual of each release.

use super::common::samples::{self, Sample};
use crate::build::manual::{self, READMES, RELEASED};
use anyhow::{Result, ensure};
use xshell::Shell;

/// A code block's language, and its file extension.
const EXTENSIONS: [(&str, &str); 7] = [
    ("rust", "rs"),
    ("c", "c"),
    ("cpp", "cpp"),
    ("csharp", "cs"),
    ("python", "py"),
    ("js", "js"),
    ("gdscript", "gd"),
];

/// Each sample of the guide comes in these.
const GUIDE_EXTENSIONS: [&str; 4] = ["cs", "cpp", "gd", "py"];

pub fn test(sh: &Shell) -> Result<()> {
    let mut samples = Vec::new();
    let readmes = ["crate", "nuget", "wheel"].map(|name| format!("{READMES}/{name}.md"));
    for page in manual::pages(sh)?.into_iter().chain(readmes) {
        let own = cut(sh, &page, "target/samples")?;
        let extensions: Vec<_> = own.iter().filter_map(|it| it.source.rsplit('.').next()).collect();
        let is_whole = !own.is_empty() && extensions.chunks(4).all(|set| set == GUIDE_EXTENSIONS);
        ensure!(
            !page.starts_with("docs/guide/") || is_whole,
            "{page} needs samples, each in all of {GUIDE_EXTENSIONS:?}"
        );
        samples.extend(own);
    }
    samples::check(sh, &samples, str::eq)
}

pub fn test_released(sh: &Shell) -> Result<()> {
    let mut samples = Vec::new();
    for release in ["0.1.0", "0.2.0"] {
        samples.extend(cut(sh, &format!("tests/released/programs-{release}.md"), RELEASED)?);
    }
    samples::check(sh, &samples, str::eq)
}

/// Every code block in one of our languages is a whole program. If a block marked `text` comes next,
/// it is what the programs since the last heading print.
fn cut(sh: &Shell, page: &str, folder: &str) -> Result<Vec<Sample>> {
    let name = page.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let (mut samples, mut settled) = (Vec::<Sample>::new(), 0);
    for (index, part) in sh.read_file(page)?.split("\n```").enumerate() {
        let (language, code) = part.split_once('\n').unwrap_or((part, ""));
        if index % 2 == 0 {
            if code.lines().any(|line| line.starts_with('#')) {
                settled = samples.len();
            }
        } else if let Some((_, extension)) = EXTENSIONS.iter().find(|row| row.0 == language) {
            let source = format!("{folder}/{name}_{index}.{extension}");
            sh.write_file(&source, format!("{code}\n"))?;
            samples.push(Sample { source, expected: None });
        } else if language == "text" {
            samples[settled..].iter_mut().for_each(|it| it.expected = Some(code.to_owned()));
            settled = samples.len();
        }
    }
    Ok(samples)
}
