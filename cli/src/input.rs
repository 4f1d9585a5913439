//! Standard input.

use anyhow::{Result, ensure};
use std::io::{self, IsTerminal, Read};

/// All of standard input, which holds `what` and is refused as soon as it passes the limit.
pub fn read(what: &str, max_mebibytes: usize) -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        eprintln!("Paste {what}, then press {end} on a new line.");
    }
    let (mut bytes, limit) = (Vec::new(), max_mebibytes << 20);
    io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "{what} must be at most {max_mebibytes} MiB");
    Ok(bytes)
}
