import { c } from "./c.js";
import { cpp } from "./cpp.js";
import { csharp } from "./csharp.js";
import { gdscript } from "./gdscript.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** @type {Record<string, import("./program.js").Language>} */
export const LANGUAGES = {
  "C#": csharp,
  "C++": cpp,
  GDScript: gdscript,
  Python: python,
  JavaScript: javascript,
  Rust: rust,
  C: c,
};
