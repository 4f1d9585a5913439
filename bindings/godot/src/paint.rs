//! The pixels of a `SameSeedTexture`, which is a script in the add-on.

use crate::generated::{SameSeedCells, SameSeedNoise, SameSeedRecipe, SameSeedScatter};
use crate::image::{GREY_BYTE, RGB_BYTES};
use crate::prelude::*;
use sameseed::picture::{View, defines, extremes, grey, shaded, unshaded};
use sameseed::{Cells, Recipe};

/// It keeps the memory of one picture to a few hundred megabytes.
const MAX_SIDE: i64 = 4096;

const SOURCE: &str = "source";

#[godot_api(secondary)]
impl SameSeedRecipe {
    /// The `Image` for a texture's properties, or else the error as a `String`.
    #[func]
    fn _paint(texture: Gd<Resource>) -> Variant {
        paint(&texture).map_or_else(|error| error.to_string().to_variant(), |it| it.to_variant())
    }
}

enum Pixels {
    Values(Vec<f32>),
    Greys(Vec<u8>),
    Colours(Vec<[u8; 3]>),
}

fn paint(texture: &Gd<Resource>) -> Outcome<Image> {
    let side = |name| match integer(name, &texture.get(name))? {
        side @ 1..=MAX_SIDE => Outcome::Ok(side as usize),
        side => Err(format!("{name} must be from 1 to {MAX_SIDE}, not {side}").into()),
    };
    let view = View {
        x0: integer("x0", &texture.get("x0"))?,
        y0: integer("y0", &texture.get("y0"))?,
        width: side("width")?,
        height: side("height")?,
        step: real("step", &texture.get("step"))?,
    };
    let field = text("field", &texture.get("field"))?;
    let (format, bytes) = match pixels(&texture.get(SOURCE), &field, &view)? {
        Pixels::Values(values) => (GREY_BYTE, greys(texture, &values)?),
        Pixels::Greys(greys) => (GREY_BYTE, greys),
        Pixels::Colours(colours) => (RGB_BYTES, colours.into_flattened()),
    };
    Ok(Image::new(view.width, view.height, format, bytes.as_slice().into()))
}

fn greys(texture: &Gd<Resource>, values: &[f32]) -> Outcome<Vec<u8>> {
    let end = |name| real(name, &texture.get(name)).map(|end| end as f32);
    let ends = match [end("black")?, end("white")?] {
        _ if texture.get("normalize").booleanize() => extremes(values),
        [black, white] if black != white && (white - black).is_finite() => [black, white],
        _ => return Err("black and white must be finite, and must differ".into()),
    };
    Ok(values.iter().map(|&value| grey(value, ends)).collect())
}

fn pixels(source: &Variant, field: &str, view: &View) -> Outcome<Pixels> {
    let &View { x0, y0, width, height, step } = view;
    if let Ok(recipe) = source.try_to::<Gd<SameSeedRecipe>>() {
        of_recipe(&**recipe.bind().held.read(SOURCE)?, field, view)
    } else if let Ok(cells) = source.try_to::<Gd<SameSeedCells>>() {
        of_cells(&**cells.bind().held.read(SOURCE)?, field, view)
    } else if !field.is_empty() {
        Err(format!("field must be empty, since source has no field called '{field:.40}'").into())
    } else if let Ok(noise) = source.try_to::<Gd<SameSeedNoise>>() {
        Ok(Pixels::Values(noise.bind().held.read(SOURCE)?.grid(x0, y0, width, height, step)?))
    } else if let Ok(scatter) = source.try_to::<Gd<SameSeedScatter>>() {
        Ok(Pixels::Greys(view.scatter(&**scatter.bind().held.read(SOURCE)?)?))
    } else {
        Err("source must be a recipe, a noise, cells or a scatter".into())
    }
}

fn of_cells(cells: &Cells, field: &str, view: &View) -> Outcome<Pixels> {
    let part = match field {
        "nearest" => 0,
        "second" => 1,
        "value" | "" => 2,
        _ => {
            return Err(format!("field must be value, nearest or second, not '{field:.40}'").into());
        }
    };
    let samples = cells.grid(view.x0, view.y0, view.width, view.height, view.step)?;
    Ok(Pixels::Values(samples.into_iter().map(|sample| sample[part]).collect()))
}

fn of_recipe(recipe: &Recipe, field: &str, view: &View) -> Outcome<Pixels> {
    let grid = |name| recipe.grid(name, view.x0, view.y0, view.width, view.height, view.step);
    Ok(match field {
        "color" => Pixels::Colours(unshaded(&grid(field)?)),
        "" if defines(recipe, "color") => Pixels::Colours(map(recipe, view)?),
        "" if defines(recipe, "height") => Pixels::Values(grid("height")?),
        "" => Pixels::Values(grid(recipe.names().last().ok_or("the recipe has no field")?)?),
        _ => Pixels::Values(grid(field)?),
    })
}

/// `color`, shaded by `height` if there is one, with the scatters on top.
fn map(recipe: &Recipe, view: &View) -> Outcome<Vec<[u8; 3]>> {
    let &View { x0, y0, width, height, step } = view;
    let mut pixels = if defines(recipe, "height") {
        let (left, top) = (x0.saturating_sub(1), y0.saturating_sub(1));
        let values = recipe.grid(["color", "height"], left, top, width + 2, height + 2, step)?;
        shaded(&values, width + 2, step, false)
    } else {
        unshaded(&recipe.grid("color", x0, y0, width, height, step)?)
    };
    view.mark_scatters(recipe, &mut pixels)?;
    Ok(pixels)
}
