//! `sameseed image FILE.recipe`: its options, and which picture they ask for.

use super::colour;
use super::picture::{Picture, Pixel};
use super::slice::{Plane, Slice};
use crate::input;
use anyhow::{Context, Result, anyhow, bail, ensure};
use sameseed::picture::{View, defines, extremes};
use sameseed::{Recipe, Rng};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for a recipe")]
pub struct RecipeArguments {
    /// A recipe to draw, or - to read one from standard input
    #[arg(value_name = "FILE.recipe", help_heading = "Arguments")]
    pub file: Option<PathBuf>,
    /// The field to draw [default: color, or else height]
    #[arg(long, requires = "file", value_name = "NAME")]
    field: Option<String>,
    /// Change a plain number of the recipe, as in sea=0.1. Repeat it for each number
    #[arg(long, requires = "file", value_name = "NAME=NUMBER", value_parser = setting)]
    set: Vec<(String, f64)>,
    /// The axes that run across and down the picture
    #[arg(long, requires = "file", value_enum, ignore_case = true, default_value_t = Plane::Xy)]
    plane: Plane,
    /// The first index along z
    #[arg(long, requires = "file", default_value_t = 0, allow_negative_numbers = true)]
    z0: i64,
    /// Put the first row at the bottom, for an axis that points up
    #[arg(long, requires = "file")]
    flip: bool,
    /// Write 16-bit greys: a PNG, or little-endian numbers for a .r16 or .raw file
    #[arg(long, requires = "file")]
    pub heightmap: bool,
    /// The values for black and white [default: the lowest and the highest in the picture]
    #[arg(long, requires = "file", num_args = 2, action = clap::ArgAction::Set)]
    #[arg(value_names = ["LOW", "HIGH"], allow_hyphen_values = true)]
    range: Option<Vec<f32>>,
}

/// It is read as a line of a recipe, so numbers have the same spellings in both.
fn setting(text: &str) -> Result<(String, f64)> {
    let line = Recipe::new(&Rng::new(0)?, text, &[]).ok().filter(|it| it.names().next().is_none());
    match Vec::from_iter(line.iter().flat_map(Recipe::values))[..] {
        [(name, value)] => Ok((name.to_owned(), value)),
        _ => bail!("write one name, = and one number, as in sea=0.1"),
    }
}

impl RecipeArguments {
    pub fn draw(&self, file: &Path, rng: &Rng, view: &View) -> Result<Picture> {
        let bytes = input::read(Some(file), "a recipe", 1)?;
        let drawn = self.load(&bytes, rng).and_then(|recipe| self.picture(&recipe, view));
        let mut picture = drawn.with_context(|| file.display().to_string())?;
        if self.flip {
            picture.flip(view.height);
        }
        Ok(picture)
    }

    fn load(&self, bytes: &[u8], rng: &Rng) -> Result<Recipe> {
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("line {line} is not UTF-8 text: save the file as UTF-8")
        })?;
        let values = Vec::from_iter(self.set.iter().map(|(name, value)| (name.as_str(), *value)));
        Ok(Recipe::new(rng, text, &values)?)
    }

    fn picture(&self, recipe: &Recipe, view: &View) -> Result<Picture> {
        let &View { x0, y0, width, height, step } = view;
        let slice = Slice { plane: self.plane, origin: [x0, y0, self.z0], width, height, step };
        let field = self.field(recipe)?;
        if field == "color" && !self.heightmap {
            ensure!(self.range.is_none(), "--range is for greys: name a field with --field");
            let bytes = colour::draw(recipe, &slice, self.flip)?.into_flattened();
            return Ok(Picture { pixel: Pixel::Rgb, bytes });
        }
        if let Some(&[low, high]) = self.range.as_deref() {
            let rises = low.is_finite() && high.is_finite() && low < high;
            ensure!(rises, "--range needs a finite LOW below HIGH, not {low:?} and {high:?}");
        }
        let values = slice.by_bands(|band| band.read(recipe, &[field]))?;
        let [low, high] = self.ends(field, &values).map(f64::from);
        // A flat field gives 0 / 0, which becomes black.
        let shares = values.into_iter().map(|value| (f64::from(value) - low) / (high - low));
        Ok(if self.heightmap {
            let levels = shares.map(|share| (share * 65535.0 + 0.5) as u16);
            Picture { pixel: Pixel::Height, bytes: levels.flat_map(u16::to_be_bytes).collect() }
        } else {
            let bytes = shares.map(|share| (share * 255.0 + 0.5) as u8).collect();
            Picture { pixel: Pixel::Grey, bytes }
        })
    }

    fn field<'a>(&'a self, recipe: &Recipe) -> Result<&'a str> {
        let defaults = if self.heightmap { &["height"][..] } else { &["color", "height"] };
        let default = defaults.iter().copied().find(|&it| defines(recipe, it));
        self.field.as_deref().or(default).with_context(|| {
            let (wanted, names) = (defaults.join(" or "), Vec::from_iter(recipe.names()));
            format!("no field is called {wanted}: give --field one of [{}]", names.join(", "))
        })
    }

    /// The values for black and white. An importer needs them, so they are told.
    fn ends(&self, field: &str, values: &[f32]) -> [f32; 2] {
        let [least, most] = extremes(values);
        let Some(&[low, high]) = self.range.as_deref() else {
            eprintln!("{field} runs from {least:?} (black) to {most:?} (white)");
            return [least, most];
        };
        if least < low || high < most {
            eprintln!("{field} runs from {least:?} to {most:?}, so --range cuts some of it off");
        }
        [low, high]
    }
}
