//! A class, or a namespace of functions.

use super::method::{Method, forms};
use super::{class_name, jsdoc, settings};
use crate::text::{commas, names};
use sameseed_api::{Call, Class, Nature, Receiver, Wrapping, options};

/// Calls that lib/rng.js has. The type of `raw` depends on the engine, and the others need `Rng`.
const RNG_BY_HAND: [&str; 4] = ["raw", "clone", "equals", "restore"];

pub fn source(class: &Class) -> String {
    let mut calls = class.all_calls();
    calls.retain(|call| {
        call.wrapping == Wrapping::Generated && !call.is_by_hand(sameseed_api::Language::JavaScript)
    });
    calls.retain(|call| !(class.is_rng() && RNG_BY_HAND.contains(&&*call.name)));
    // The generated code has functions of these names.
    for param in calls.iter_mut().flat_map(|call| &mut call.params) {
        param.name = [("low", "lo"), ("high", "hi")]
            .iter()
            .find(|it| it.0 == param.name)
            .map_or(param.name, |it| it.1);
    }
    let packers: String = options([class]).into_iter().map(settings::packer).collect();
    if class.nature == Nature::Functions {
        let functions = calls.iter().flat_map(|call| forms(class, call));
        let functions = functions.map(|it| it.guarded(&it.name).write("export function "));
        return packers + &functions.collect::<String>();
    }

    let (helpers, constructor) = match calls.iter().position(|call| call.name == "new") {
        Some(index) => constructor(class, &calls.remove(index)),
        None => (String::new(), BASE_CONSTRUCTOR.into()),
    };
    let originals = calls.iter().filter(|call| call.overloads.is_none());
    let mut methods: String = originals.map(|call| methods(class, call, &calls)).collect();
    methods.extend(class.has_names().then(|| name_cache(class)));
    let doc = if class.is_rng() { "The calls that `Rng` inherits." } else { class.doc };
    format!(
        "{packers}{helpers}{}export class {} extends CoreObject {{\n#handle;\n\n{constructor}{methods}}}\n",
        jsdoc(&[doc], &[]),
        class_name(class),
    )
}

/// Each name is decoded once, since that takes longer than a draw.
fn name_cache(class: &Class) -> String {
    format!(
        "/** @type {{string[]}} */\n#names = [];\n\n/** @param {{number}} index */\n#nameAt(index) {{\n\
         return (this.#names[index] ??= readName(core.{}(this.#handle.address(), index, 0, RESULT)));\n}}\n",
        class.symbol("name")
    )
}

const BASE_CONSTRUCTOR: &str = "/** @param {import(\"../handle.js\").Handle} handle */\n\
    constructor(handle) {\nsuper(handle);\nthis.#handle = handle;\n}\n\n";

/// The functions that make objects, and the constructor, which `wrap` gives a handle to adopt.
fn constructor(class: &Class, new: &Call) -> (String, String) {
    let [name, size, free] = [class.name.into(), class.symbol("size"), class.symbol("free")];
    let create = forms(class, new).remove(0);
    let helpers = format!(
        "/** @param {{number}} status */\n\
         const own = (status) => new Handle(status, core.{size}, core.{free});\n\n\
         /** @type {{(handle: Handle) => {name}}} */\n\
         const wrap = (handle) => Reflect.construct({name}, [handle]);\n\n{}",
        Method { name: "create".into(), ..create.undocumented() }.write("function "),
    );
    let (first, all) = (new.params[0].name, names(&new.params, []));
    let (handle, seeds) = if class.takes_any_seed() {
        let handle = format!(
            "const other = fromOtherSeed({name}, seed);\n/** @type {{Handle}} */\n\
             const handle = other ? other.#handle : isHandle(seed) ? seed : create(/** @type {{Integer}} */ (seed));"
        );
        (handle, "{Integer | string | Uint8Array} seed")
    } else {
        (format!("const handle = isHandle({first}) ? {first} : create({all});"), "{Integer} seed")
    };
    let body = handle + "\nsuper(handle);\nthis.#handle = handle;";
    let constructor =
        Method { name: "constructor".into(), body, ..create }.guarded(&name).write("");
    (helpers, constructor.replace("{Integer} seed", seeds))
}

/// The single and the bulk form of a call, each with those of the calls that overload it.
fn methods(class: &Class, call: &Call, all: &[Call]) -> String {
    let prefix = match call.receiver {
        Receiver::None => "static ",
        _ if call.is_getter => "get ",
        _ => "",
    };
    let alike = all.iter().filter(|other| other.shared_name() == call.name);
    let variants: Vec<_> = alike.map(|call| forms(class, call)).collect();
    let write = |form: usize| {
        let variants: Vec<_> = variants.iter().map(|it| it[form].clone()).collect();
        match &variants[..] {
            [only] if call.is_getter => only.write(prefix),
            [only] => only.guarded(&only.name).write(prefix),
            _ => overloaded(prefix, &variants),
        }
    };
    (0..variants[0].len()).map(write).collect()
}

/// A method that picks a private one by its number of arguments. The shortest comes first.
fn overloaded(prefix: &str, variants: &[Method]) -> String {
    let guard = variants[variants.len() - 1].guard(&variants[0].name, "args");
    let signatures = variants.iter().map(|it| it.overload());
    let branches = variants.iter().enumerate().map(|(index, it)| {
        let count = it.params.len();
        let is_last = index + 1 == variants.len();
        let condition =
            if is_last { String::new() } else { format!("if (args.length <= {count})") };
        let arguments = commas((0..count).map(|at| format!("args[{at}]")));
        format!("{condition} return this.#{}({arguments});\n", it.name)
    });
    let private = |it: &Method| it.undocumented().write(&format!("{prefix}#"));
    // Editors show only the last comment, so it has the words of them all.
    let mut doc: Vec<_> = variants.iter().flat_map(|it| &it.doc).map(String::as_str).collect();
    doc.dedup();
    format!(
        "{}{}{prefix}{}(...args) {{\n{guard}{}}}\n\n{}",
        signatures.collect::<String>(),
        jsdoc(&doc, &["@param {...any} args".into()]),
        variants[0].name,
        branches.collect::<String>(),
        variants.iter().map(private).collect::<String>(),
    )
}
