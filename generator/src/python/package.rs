//! The modules from which users import.

use super::method::methods;
use super::objects;
use crate::text::commas;
use sameseed_api::{Class, Nature, classes};

pub fn exports() -> String {
    let namespaces = classes().iter().filter(|class| class.nature == Nature::Functions);
    let namespaces = sorted(namespaces.map(|class| class.name).chain(["compat"]));
    let native = sorted(
        objects().filter(|it| !it.is_runtime()).map(|it| it.name).chain(["EngineInfo", "engines"]),
    );
    let all =
        sorted([&namespaces[..], &native, &["BitGenerator", "Die", "Random", "Roll"]].concat());
    format!(
        r#""""Random numbers that are the same, bit for bit, in every language and on every platform.

>>> from sameseed import Rng
>>> Rng(12345).u32()
235160590
"""

from typing import TYPE_CHECKING

from . import {}
from ._dice import Die, Roll
from ._native import {}
from ._native import __version__ as __version__
from ._random import Random

__all__ = {all:?}

if TYPE_CHECKING:
    from ._numpy import BitGenerator
else:

    def __getattr__(name):
        # NumPy is slow to import, and a program that draws single values never needs it.
        if name == "BitGenerator":
            from ._numpy import BitGenerator

            return BitGenerator
        raise AttributeError(f"module {{__name__!r}} has no attribute {{name!r}}")
"#,
        commas(namespaces),
        commas(native),
    )
}

pub fn runtimes() -> String {
    let names = runtime_names();
    format!(
        "\"\"\"Other runtimes' generators, with their own seeding, calls and quirks.\"\"\"\n\n\
         from ._native import {}\n\n__all__ = {names:?}\n",
        commas(&names)
    )
}

pub fn runtime_names() -> Vec<&'static str> {
    sorted(classes().iter().filter(|class| class.is_runtime()).map(|class| class.name))
}

pub fn namespace(class: &Class) -> String {
    let names = sorted(methods(class).map(|method| &*method.call.name));
    let doc = class.doc.replacen(". ", ".\n\n", 1);
    format!(
        "\"\"\"{doc}\n\"\"\"\n\nfrom ._native import {}\n\n__all__ = {names:?}\n",
        commas(&names)
    )
}

pub fn sorted<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names = Vec::from_iter(names);
    names.sort_unstable();
    names
}
