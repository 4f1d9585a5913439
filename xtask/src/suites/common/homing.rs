//! The example of homing units, whose checksums must be the same wherever it runs.

use crate::build::js;
use crate::host::Program;
use anyhow::{Result, ensure};

/// Fails unless each program prints what JavaScript does.
pub fn compare<'a>(programs: impl IntoIterator<Item = (&'a str, Program)>) -> Result<()> {
    let reference = Program::build(js::program, "bindings/js/examples/homing.js")?;
    let expected = reference.run(&["Moria"])?;
    let last = expected.lines().last().unwrap_or_default();
    ensure!(last.starts_with("tick 10000:"), "the homing units ended with {last}");
    ensure!(!reference.run(&["Bree"])?.contains(last), "the seed changed nothing");
    for (language, program) in programs {
        let printed = program.run(&["Moria"])?;
        ensure!(printed.lines().eq(expected.lines()), "{language} left lockstep:\n{printed}");
        println!("{language} and JavaScript agree on the homing units at {last}");
    }
    Ok(())
}
