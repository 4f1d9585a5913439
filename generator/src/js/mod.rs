//! JavaScript's classes, the entry point of each package, and the dispatch of the replay.

mod class;
mod inputs;
mod method;
mod replay;
mod settings;
mod values;

use crate::file::File;
use crate::npm as package;
use crate::text::{commas, comment};
use heck::ToKebabCase;
use sameseed_api::{Class, Nature, Package, choices, classes, options, records};

/// What generated code may use of each hand-written module.
const HELPERS: [(&str, &str); 12] = [
    (
        "arguments",
        "MAX_SAVED_ITEMS alike alikeEach arraySize float floats fromOtherSeed integers matrix refuseSurplus \
 signed signed32 unsigned wrongType",
    ),
    ("chunks", "NEW_ARRAY chunks inBands"),
    (
        "core",
        "RESULT check core high low plus putLow readBool readF32 readF64 readI32 readI64 readInteger \
         readIntegers readList readU32 readU64",
    ),
    ("dice", "TOTAL readRoll"),
    ("foreign", "bytesOfRng"),
    ("handle", "Handle isHandle"),
    ("items", "itemCount reorder writableCount"),
    ("names", "pairsOf putEntries readName"),
    ("object", "CoreObject"),
    ("options", "packed refuseUnknown settings variant"),
    ("rng", "handleOf"),
    ("scratch", "inputs output sizedBytes sizedText"),
];

pub fn files() -> Vec<File> {
    let modules = classes().iter().map(|class| (stem(class), module(class)));
    let entries = package::all().into_iter().map(|it| (package::entry(it), entry(it)));
    (modules.chain(entries))
        .map(|(stem, source)| (format!("bindings/js/lib/generated/{stem}.js"), source))
        .chain([("bindings/js/tests/dispatch.js".into(), replay::dispatch())])
        .map(|(path, source)| File::new(path, source))
        .collect()
}

/// The generator is written by hand, on a generated base.
fn class_name(class: &Class) -> &'static str {
    if class.is_rng() { "Draws" } else { class.name }
}

fn stem(class: &Class) -> String {
    if class.is_runtime() {
        class.c_name.to_kebab_case()
    } else {
        class_name(class).to_kebab_case()
    }
}

fn members(package: Package) -> impl Iterator<Item = &'static Class> {
    classes().iter().filter(move |class| class.package == package)
}

fn entry(package: Package) -> String {
    let export = |class: &Class| match (class.name, class.nature) {
        _ if class.is_rng() => {
            "export { engines } from \"../engines.js\";\nexport { Rng } from \"../rng.js\";\n"
                .into()
        }
        (name, Nature::Functions) => format!("export * as {name} from \"./{}.js\";\n", stem(class)),
        (name, _) => format!("export {{ {name} }} from \"./{}.js\";\n", stem(class)),
    };
    let types = (records(members(package)).into_iter().map(values::record_type))
        .chain(choices(members(package)).into_iter().map(settings::choice_type))
        .chain(options(members(package)).into_iter().map(settings::options_type));
    let by_hand = [("Die", "dice"), ("Roll", "dice"), ("Entries", "names")];
    let by_hand = by_hand.into_iter().filter(|_| package == Package::Main).map(|(name, file)| {
        jsdoc(&[], &[format!("@typedef {{import(\"../{file}.js\").{name}}} {name}")])
    });
    let types = types.chain(by_hand);
    members(package).map(export).chain(types.map(|it| format!("\n{it}"))).collect()
}

/// A class's source, after the imports that it uses.
fn module(class: &Class) -> String {
    let body = class::source(class);
    let (comments, code): (Vec<_>, Vec<_>) =
        body.lines().partition(|line| line.starts_with("/**") || line.starts_with(" *"));
    let helpers = HELPERS.map(|(module, names)| {
        import("import", used(&code, names.split(' ')), &format!("../{module}.js"), ";")
    });
    let described = (records([class]).into_iter().map(|it| it.name))
        .chain(options([class]).into_iter().map(|it| it.name))
        .chain(choices([class]).into_iter().map(|it| it.name));
    let tags: Vec<_> = comments.into_iter().filter(|line| line.contains('@')).collect();
    let types = [
        (
            used(
                &tags,
                [
                    "Alike",
                    "AlikeEach",
                    "CountArray",
                    "Integer",
                    "IntegerArray",
                    "Numbers",
                    "TypedArray",
                ],
            ),
            "../arguments".into(),
        ),
        (used(&tags, ["Roll"]), "../dice".into()),
        (used(&tags, ["Entries"]), "../names".into()),
        (used(&tags, ["Rng"]), "../rng".into()),
        (used(&tags, described), format!("./{}", package::entry(class.package))),
    ];
    let types = types.map(|(names, file)| import("/** @import", names, &(file + ".js"), " */"));
    format!("{}\n{}\n{body}", helpers.concat(), types.concat())
}

fn used<'a>(lines: &[&str], names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let words = || lines.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.into_iter().filter(|name| words().any(|word| word == *name)).collect()
}

fn import(start: &str, names: Vec<&str>, file: &str, end: &str) -> String {
    match names.is_empty() {
        true => String::new(),
        false => format!("{start} {{ {} }} from \"{file}\"{end}\n", commas(names)),
    }
}

fn jsdoc(paragraphs: &[&str], tags: &[String]) -> String {
    let tags: String = tags.iter().map(|tag| format!(" * {tag}\n")).collect();
    let lines = comment(" *", paragraphs) + &tags;
    match lines.lines().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [line] => format!("/**{} */\n", &line[2..]),
        _ => format!("/**\n{lines} */\n"),
    }
}
