//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module of xtask may use those in earlier rows. `main.rs` is above them all.
const LAYERS: &[&[&str]] = &[
    &["host"],
    &["tools"],
    &["build"],
    &["package"],
    &["chunks", "command_line", "demo"],
    &["bench", "suites"],
];

/// Each file's module, as a path from the crate's root, and the others that it imports.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

/// A module and all below it, each with its code less its tests.
fn modules(src: &Path, module: PathBuf) -> Vec<(PathBuf, String)> {
    let folder = src.join(&module);
    let names = ["mod.rs", "lib.rs", "main.rs"].map(|name| folder.join(name));
    let file = names.into_iter().find(|it| it.exists()).unwrap_or(folder.with_extension("rs"));
    let source = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let code = code(source.split("\nmod tests {").next().unwrap());
    let children = code.lines().filter_map(|line| line.split_once("mod ")?.1.split_once(';'));
    let below = children.flat_map(|(child, _)| modules(src, module.join(child)));
    below.chain([(module.clone(), code.clone())]).collect()
}

/// A source less its comments and strings, in which the generator has other crates' imports.
fn code(source: &str) -> String {
    let source = source.replace(r"\\", "").replace(r#"\""#, "").replace(r#"'"'"#, "");
    let (mut code, mut rest) = (String::new(), &source[..]);
    let marks = [("//", "\n"), ("r#\"", "\"#"), ("\"", "\"")];
    while let Some((at, open, close)) =
        marks.iter().filter_map(|&(open, close)| Some((rest.find(open)?, open, close))).min()
    {
        code.extend([&rest[..at], "\n"]);
        rest = rest[at + open.len()..].split_once(close).expect("it has an end").1;
    }
    code + rest
}

/// The path that `text` starts with, or each one that its braces spell out.
fn paths(text: &str) -> Vec<String> {
    let (mut found, mut path, mut stems) = (Vec::new(), String::new(), Vec::<String>::new());
    for c in text.chars() {
        match (c, stems.last()) {
            ('{', _) if path.ends_with("::") => stems.push(path.clone()),
            (',' | '}', Some(stem)) => {
                found.extend((path.trim_end() != stem).then_some(path));
                stems.truncate(stems.len() - usize::from(c == '}'));
                let Some(stem) = stems.last() else { return found };
                path = stem.clone();
            }
            (_, None) if !c.is_alphanumeric() && !"_:".contains(c) => break,
            _ => path.push(c),
        }
    }
    vec![path]
}

/// A parent counts as importing its children, so they may not import it back.
fn imports(src: &str) -> Imports {
    let modules = BTreeMap::from_iter(modules(src.as_ref(), PathBuf::new()));
    let resolve = |mut module: PathBuf, path: &str| {
        for word in path.split("::").filter_map(|part| part.split_whitespace().next()) {
            match word {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if modules.contains_key(&module.join(word)) => module.push(word),
                _ => break,
            }
        }
        module
    };
    let imports_of = |(module, code): (&PathBuf, &String)| {
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        let starts = starts.filter(|&(at, _)| !code[..at].ends_with(['_', ':']));
        let used = starts.flat_map(|(at, _)| paths(&code[at..]));
        let children = modules.keys().filter(|other| other.parent() == Some(module)).cloned();
        let all = used.map(|path| resolve(module.clone(), &path)).chain(children);
        (module.clone(), all.filter(|other| other != module).collect())
    };
    modules.iter().map(imports_of).collect()
}

#[test]
fn each_module_of_xtask_uses_only_lower_layers() {
    let top = |module: &Path| module.iter().next().map(|name| name.to_str().unwrap().to_owned());
    let layer = |module: &Path| match top(module) {
        None => LAYERS.len(),
        Some(top) => (LAYERS.iter().position(|row| row.contains(&&*top)))
            .unwrap_or_else(|| panic!("{top} has no layer")),
    };
    for (module, others) in imports("src") {
        for other in others.iter().filter(|other| top(other) != top(&module)) {
            assert!(layer(other) < layer(&module), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn no_files_import_one_another() {
    for src in ["src", "../api/src", "../generator/src", "../bindings/godot/src"] {
        println!("{src}");
        follow(&imports(src), &mut vec!["".as_ref()], &mut BTreeSet::new());
    }
}

/// Follows each import of the trail's last module, and panics if one leads back into the trail.
fn follow<'a>(imports: &'a Imports, trail: &mut Vec<&'a Path>, seen: &mut BTreeSet<&'a Path>) {
    for next in &imports[*trail.last().unwrap()] {
        assert!(!trail.contains(&&**next), "{trail:?} leads back to {next:?}");
        if seen.insert(next) {
            trail.push(next);
            follow(imports, trail, seen);
            trail.pop();
        }
    }
}
