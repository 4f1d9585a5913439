//! A whole terrain as one text.

use super::worlds::{AXES, GRID, RECTANGLE, SCATTER_POINT, VOLUME, X, Y, Z, in_rows, in_slices};
use crate::schema::Note::*;
use crate::schema::Scalar::{F32, Name, U8, U32};
use crate::schema::*;

const NAME: Param = param("name", Input::Text);
const NAMES: Param = param("names", Input::Names);
const TEXT: Param = Param { is_document: true, ..param("text", Input::Text) }
    .like_text("height = noise(\"land\", x, y, size=64, octaves=4)")
    .meaning("The definitions, one on each line.");
const VALUES: Param =
    param("values", Input::Values).meaning("Numbers that replace its plain numbers, by name.");

/// A call that works out fields at many places.
fn bulk(name: &str, fields: Param, places: &[Param], doc: &str) -> Call {
    let several = match fields.input {
        Input::Names => {
            " `names` is one name or a list. A list shares its work, and gives each name's \
             results after those of the one before."
        }
        _ => "",
    };
    reader(name, &[&[fields], places].concat(), &format!("{doc}{several}")).noted(Cost(16))
}

#[rustfmt::skip]
pub fn recipe() -> Class {
    Class {
        name: "Recipe",
        doc: "A whole terrain, written as a short text of formulas on noise, cells and scattered \
             points.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Recipes,
        c_name: "recipe",
        calls: vec![
            new(&[KEY, TEXT, VALUES],
                "Loads the recipe in `text`. `values` replaces its plain numbers, by name. It \
                 reads the generator's key and draws nothing.")
                .ruled("A mistake in `text` is an error that gives its line and column. Each of \
                 `values` is finite, and names a different plain number."),
            reader("at", &[NAME, X, Y, Z.or(0.0)], "A field or a plain number at a point.")
                .gives_one(F32).ruled("Coordinates may reach 1e30."),
            bulk("points", NAMES, &AXES[..2],
                "`at` for each point of two lists of the same length, with z = 0.")
                .gives_grid(F32, &["xs"]),
            bulk("points_3d", NAMES, &AXES,
                "`at` for each point of three lists of the same length.")
                .gives_grid(F32, &["xs"]).overloading("points"),
            in_rows(bulk("grid", NAMES, &GRID,
                "`at` for `height` rows of `width` points, with z = 0. Column i is at (`x0` + i) * \
                 `step`, and likewise for rows, so chunks cannot disagree."), F32),
            in_slices(bulk("volume", NAMES, &VOLUME,
                "`at` for `depth` slices, each laid out as a `grid`."), F32),
            in_rows(bulk("grid_bytes", NAME, &GRID,
                "`grid` for tiles: each value is rounded down and kept within 0 to 255."), U8),
            in_slices(bulk("volume_bytes", NAME, &VOLUME,
                "`volume` for blocks: each value is rounded down and kept within 0 to 255."), U8),
            reader("within", &[&[NAME], &RECTANGLE[..]].concat(),
                "The points of the scatter `name` with `x0` <= x < `x1` and `y0` <= y < `y1`, by \
                 rising y and then x.")
                .gives_list(SCATTER_POINT).noted(Bands("y0"))
                .ruled("The rectangle has the limits of `Scatter`."),
            getter("names", "The names of its fields, in the order of the text.")
                .gives_list(Name).noted(TryForm).named_in_c("ids"),
            len("How many fields it has. Their ids count from 0, in the order of the text.")
                .wrapped(Wrapping::Internal),
            reader("fingerprint", &[],
                "A hash of the key, the values and the text, without its comments or spacing. \
                 Peers can compare it to check that they have the same world.")
                .gives_one(U32).noted(Identifies),
        ],
    }
}
