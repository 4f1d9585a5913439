//! Runs tests in Node, which may drive the browsers.

use crate::host::NotRun;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// A browser's program on Debian, and where it may be on other systems.
const BROWSERS: [(&str, &str, &[&str]); 2] = [
    (
        "CHROMIUM",
        "chromium",
        &[
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            r"C:\Program Files\Google\Chrome\Application\chrome.exe",
            r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
        ],
    ),
    (
        "FIREFOX",
        "firefox",
        &[
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            r"C:\Program Files\Mozilla Firefox\firefox.exe",
        ],
    ),
];

fn browser(sh: &Shell, name: &str, elsewhere: &[&str]) -> Result<PathBuf> {
    if cfg!(target_os = "linux") {
        return tools::system(sh, name);
    }
    let found = [name].iter().chain(elsewhere).find_map(|name| tools::find(sh, name));
    Ok(found.ok_or(NotRun("its tests, which need Firefox, and Chromium or Chrome"))?)
}

pub fn run_tests(sh: &Shell, files: &[PathBuf]) -> Result<()> {
    ensure!(!files.is_empty(), "there are no test files");
    let mut command = cmd!(sh, "node --test --test-reporter=spec {files...}");
    for (variable, name, elsewhere) in BROWSERS {
        command = command.env(variable, browser(sh, name, elsewhere)?);
    }
    Ok(command.run()?)
}

pub fn run_tests_in(sh: &Shell, folder: &str) -> Result<()> {
    let mut files = sh.read_dir(folder)?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    run_tests(sh, &files)
}
