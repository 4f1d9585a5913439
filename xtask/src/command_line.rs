//! The tasks that can be named after `cargo xtask`.

use crate::package;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Task {
    /// Runs the same programs in five languages, side by side
    Demo,
    /// Times sameseed beside its peers, or runs only the named benchmarks
    Bench { parts: Vec<String> },
    /// Times every call beside C++, in all languages or the named ones
    BenchCalls {
        languages: Vec<String>,
        /// Only the calls whose label has this text, such as `Rng.shuffle`
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Runs every test and check, or only the named suites
    Test { suites: Vec<String> },
    /// Rewrites the generated files, or only those of the named emitters
    Generate { emitters: Vec<String> },
    /// Has the Python model write the golden file
    Golden,
    /// Rebuilds the committed WebAssembly module
    Wasm,
    /// Redraws the manual's pictures of worlds
    Pictures,
    /// Rewrites the notices of other people's code that the packages carry
    Notices,
    /// Tests on other CPUs, operating systems and runtimes, or runs only the named steps
    Cross { steps: Vec<String> },
    /// Checks the C ABI's unsafe code with Miri, on a nightly Rust
    Miri,
    /// Builds libraries, and lays out the packages for C and C++, NuGet, Unity, Unreal and Godot
    Package(package::task::Options),
    /// Builds the Python wheel for this machine
    Wheel,
    /// Writes the Godot add-on for this machine, inside an example project
    Godot,
    /// Retakes the manual's screenshots of Godot
    GodotScreenshots,
    /// Serves the playground on this machine
    Playground,
    /// Builds the manual as a site, in target/manual
    Manual,
}
