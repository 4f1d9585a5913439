//! A program in each language that times every call, with the same arguments.

mod c;
mod case;
mod cpp;
mod csharp;
mod godot;
mod js;
mod python;
mod rust;
mod samples;

use crate::file::File;

pub fn files() -> Vec<File> {
    let path = |name| format!("benches/generated/{name}");
    vec![
        File::new(path("calls.cpp"), cpp::Program),
        File::new(path("calls_in_c.cpp"), c::Program),
        File::new(path("calls.rs"), rust::Program),
        File::new(path("calls.cs"), csharp::Program),
        File::new(path("calls.js"), js::Program),
        File::new(path("calls.py"), python::Program),
        File::new(path("calls.gd"), godot::Program),
    ]
}
