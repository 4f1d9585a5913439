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
            " `names` is one name or a list. With a list, shared formulas are calculated only \
             once, and you get all results of the first name, then all of the second, and so on."
        }
        _ => "",
    };
    reader(name, &[&[fields], places].concat(), &format!("{doc}{several}")).noted(Cost(16))
}

#[rustfmt::skip]
pub fn recipe() -> Class {
    Class {
        name: "Recipe",
        doc: "A whole terrain, written as a short text of formulas. The formulas use noise, \
         cells and scattered points. Each defines a field, which is a value at every place, such \
         as the height.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Recipes,
        c_name: "recipe",
        calls: vec![
            new(&[KEY, TEXT, VALUES],
                "Loads a recipe from its text. `values` replaces its plain numbers, such as `sea \
                 = 0.1`, by name. It depends on the generator's key, which comes from the seed \
                 and the `derive` names. It takes no numbers from the generator.")
                .ruled("A mistake in `text` is an error that gives its line and column. Each \
                 number in `values` must be finite, and must name a different plain number of \
                 the recipe."),
            reader("at", &[NAME, X, Y, Z.or(0.0)],
            "Gives the value of a field or a plain number at a point.")
                .gives_one(F32).ruled("Coordinates must be from -1e30 to 1e30."),
            bulk("points", NAMES, &AXES[..2],
                "Gives `at` for a list of 2D points, with z = 0. `xs` and `ys` must have the \
                 same length.")
                .gives_grid(F32, &["xs"]),
            bulk("points_3d", NAMES, &AXES,
                "Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same \
                 length.")
                .gives_grid(F32, &["xs"]).overloading("points"),
            in_rows(bulk("grid", NAMES, &GRID,
                "Gives `at` for a 2D chunk of `height` rows and `width` columns, with z = 0. \
                 Column i is at x = (`x0` + i) * `step`, and rows work in the same way, so \
                 chunks always match at their edges."), F32),
            in_slices(bulk("volume", NAMES, &VOLUME,
                "Gives `at` for a 3D chunk of `depth` slices. Each slice is laid out like a \
                 `grid`."), F32),
            in_rows(bulk("grid_bytes", NAME, &GRID,
                "Gives a `grid` as bytes, for tiles. Each value is rounded down, and clamped to \
                 the range from 0 to 255."), U8),
            in_slices(bulk("volume_bytes", NAME, &VOLUME,
                "Gives a `volume` as bytes, for blocks. Each value is rounded down, and clamped \
                 to the range from 0 to 255."), U8),
            reader("within", &[&[NAME], &RECTANGLE[..]].concat(),
                "Lists the points of the scatter `name` in a rectangle. These have `x0` <= x < \
                 `x1` and `y0` <= y < `y1`. They are sorted by y, and then by x.")
                .gives_list(SCATTER_POINT).noted(Bands("y0"))
                .ruled("The rectangle has the same limits as in `Scatter`."),
            getter("names", "The names of the recipe's fields, in the order of the text.")
                .gives_list(Name).noted(TryForm).named_in_c("ids"),
            len("How many fields it has. Their ids count from 0, in the order of the text.")
                .wrapped(Wrapping::Internal),
            reader("fingerprint", &[],
                "Gives a hash that machines can compare, to check that they have the same world. \
                 It covers the key, the values and the text, but not the text's comments or \
                 spacing.")
                .gives_one(U32).noted(Identifies),
        ],
    }
}
