//! The picture of the races.

use super::race::Race;
use anyhow::Result;
use std::fmt::Write;

/// Bars of speed over the peer's on a logarithmic axis.
#[allow(clippy::disallowed_methods, reason = "a picture decides no stream")]
pub fn chart(races: &[&Race]) -> Result<String> {
    let x = |ratio: f64| (480.0 + 60.0 * ratio.log2()).round();
    let height = 20 * races.len() + 50;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 880 {height}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='10' y='18' font-weight='bold'>Speed over the peer's. In orange, we are slower.</text>\n"
    );
    for (row, race) in races.iter().enumerate() {
        let (y, end, even) = (34 + 20 * row, x(race.ratio()), x(1.0));
        let label =
            format!("{} vs {}", race.work, race.peer).replace('&', "&amp;").replace('<', "&lt;");
        let colour = if race.is_slower() { "#d9822b" } else { "#3572a5" };
        writeln!(svg, "<text x='10' y='{}'>{label}</text>", y + 11)?;
        writeln!(
            svg,
            "<rect x='{}' y='{y}' width='{}' height='14' fill='{colour}'/>",
            end.min(even),
            (end - even).abs().max(1.0)
        )?;
        writeln!(
            svg,
            "<text x='{}' y='{}'>{:.2}×</text>",
            end.max(even) + 6.0,
            y + 11,
            race.ratio()
        )?;
    }
    Ok(svg + "</svg>\n")
}
