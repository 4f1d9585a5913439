//! Streams are frozen: a golden case may be added, but never changed or removed.

use std::collections::BTreeSet;

/// The CRC-32 of each case's steps, and its title.
fn golden_cases() -> BTreeSet<String> {
    let cases = include_str!("../golden/golden.txt").trim_end().split("\n\n").skip(1);
    let entry = |case: &str| {
        let (title, steps) = case.split_once('\n').unwrap();
        format!("{:08x} {}", crc32fast::hash(steps.as_bytes()), title.trim_start_matches("# "))
    };
    cases.map(entry).collect()
}

fn frozen_cases() -> BTreeSet<String> {
    let lines = include_str!("../frozen.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

fn only_in(these: &BTreeSet<String>, those: &BTreeSet<String>) -> String {
    these.difference(those).map(|entry| format!("{entry}\n")).collect()
}

#[test]
fn no_frozen_case_has_changed_or_gone() {
    let lost = only_in(&frozen_cases(), &golden_cases());
    assert!(lost.is_empty(), "users' worlds and saves depend on these cases:\n{lost}");
}

#[test]
fn every_case_is_frozen() {
    let new = only_in(&golden_cases(), &frozen_cases());
    assert!(new.is_empty(), "if these cases are new, add them to tests/frozen.txt:\n{new}");
}
