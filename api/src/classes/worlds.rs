//! Endless worlds.

use super::laws::{POINT2, POINT3};
use crate::schema::Note::*;
use crate::schema::Scalar::{F32, F64, I32, I64, Size, U32};
use crate::schema::*;

/// A size, a radius or a step.
const LENGTH: Limits = from_to(1e-30, 1e30);

const NOISE_KIND: &Choice = &Choice {
    name: "NoiseKind",
    doc: "The shape of each octave (layer) of noise.",
    variants: &[
        (
            "smooth",
            "A smooth curve (a cubic spline) through random values. It looks the same in every \
             direction.",
        ),
        ("perlin", "Gradient noise on squares or cubes. It is the fastest on grids."),
        ("simplex", "Gradient noise on triangles or tetrahedra. It has the most contrast."),
    ],
    has_default: true,
};

const FOLD: &Choice = &Choice {
    name: "Fold",
    doc: "How each octave (layer) of noise is reshaped before the octaves are added.",
    variants: &[
        ("none", "No change, for rolling hills."),
        ("ridged", "Sharp crests and round valleys, for mountain ranges."),
        ("billow", "Sharp creases and round tops, for clouds and dunes."),
    ],
    has_default: true,
};

const WARP: Param = real("warp", NOT_NEGATIVE)
    .or(0.0)
    .meaning("How far the pattern is bent: the most that each coordinate moves, in world units.");

const PERIOD_X: Param = period("period_x").meaning(
    "The distance along x after which the pattern repeats, in world units. 0 means \
        never.",
);
const PERIOD_Y: Param = period("period_y").meaning("The same as `period_x`, along y.");
const PERIOD_Z: Param = period("period_z").meaning("The same as `period_x`, along z.");

const fn period(name: &'static str) -> Param {
    real(name, NOT_NEGATIVE).or(0.0)
}

#[rustfmt::skip]
const NOISE_OPTIONS: &Options = &Options {
    name: "NoiseOptions",
    doc: "The options for making noise.",
    fields: &[
        param("kind", Input::Choice(NOISE_KIND)).meaning("The shape of each octave."),
        scalar("octaves", U32)
            .within(from_to(1.0, 16.0)).or(1.0)
            .meaning("The number of octaves, which are layers of finer and finer detail."),
        real("gain", from_to(0.0, 4.0))
            .or(0.5).meaning("How strong each octave is, compared with the one before. 0.5 means \
             half as strong."),
        real("lacunarity", from_to(1.0, 1024.0))
            .or(2.0).meaning("How fine each octave is, compared with the one before. 2 means \
             twice as fine."),
        param("fold", Input::Choice(FOLD))
            .meaning("How each octave is reshaped before the octaves are added."),
        WARP, PERIOD_X, PERIOD_Y, PERIOD_Z,
    ],
};

const CELLS_OPTIONS: &Options = &Options {
    name: "CellsOptions",
    doc: "The options for making regions.",
    fields: &[WARP, PERIOD_X, PERIOD_Y, PERIOD_Z],
};

const SCATTER_OPTIONS: &Options = &Options {
    name: "ScatterOptions",
    doc: "The options for scattering points.",
    fields: &[PERIOD_X, PERIOD_Y],
};

const CELL_SAMPLE: &Record = &record(
    "CellSample",
    F32,
    &["nearest", "second", "value"],
    "The distances to the nearest and the second nearest site, in units of the size, and the \
        region's random value, which is at least 0 and below 1.",
);

const CELL_REGION: &Record =
    &record("CellRegion", I32, &["i", "j"], "The two integers that identify a region.");

const CELL_SITE: &Record = &record(
    "CellSite",
    F64,
    &["i", "j", "x", "y", "value"],
    "The two integers that identify a region, the position of its site, and its random value, \
        which is at least 0 and below 1.",
);

pub const SCATTER_POINT: &Record = &record(
    "ScatterPoint",
    F64,
    &["x", "y", "value"],
    "A point, and its random value, which is at least 0 and below 1.",
);

pub const X: Param = real("x", FINITE);
pub const Y: Param = real("y", FINITE);
pub const Z: Param = real("z", FINITE);

pub const RECTANGLE: [Param; 4] =
    [real("x0", FINITE), real("y0", FINITE), real("x1", FINITE), real("y1", FINITE)];

pub const AXES: [Param; 3] = [axis("xs"), axis("ys"), axis("zs")];

const fn axis(name: &'static str) -> Param {
    param(name, Input::Slice(F64)).within(FINITE).along_an_axis()
}

const STEP: Param = real("step", LENGTH).or(1.0);

pub const GRID: [Param; 5] =
    [scalar("x0", I64), scalar("y0", I64), scalar("width", Size), scalar("height", Size), STEP];

pub const VOLUME: [Param; 7] =
    [GRID[0], GRID[1], scalar("z0", I64), GRID[2], GRID[3], scalar("depth", Size), STEP];

/// What a call that takes a [`GRID`] gives.
pub fn in_rows(call: Call, value: impl Into<Value>) -> Call {
    call.gives_grid(value, &["height", "width"]).noted(Bands("y0"))
}

/// What a call that takes a [`VOLUME`] gives.
pub fn in_slices(call: Call, value: impl Into<Value>) -> Call {
    call.gives_grid(value, &["depth", "height", "width"]).noted(Bands("z0"))
}

fn world(name: &'static str, c_name: &'static str, doc: &'static str, calls: Vec<Call>) -> Class {
    let (nature, package) = (Nature::Immutable, Package::World);
    Class { name, doc, kind: Kind::Other, nature, has_fixed_size: true, package, c_name, calls }
}

/// The calls that `Noise` and `Cells` share.
#[rustfmt::skip]
fn field(value: Value) -> Vec<Call> {
    vec![
        reader("at", &[X, Y], "Gives the value at a point in 2D.").gives_one(value),
        reader("at_3d", &[X, Y, Z],
            "Gives the value at a point in 3D. The 3D pattern is separate, so no slice of it \
             matches the 2D pattern.")
            .gives_one(value).overloading("at"),
        reader("points", &AXES[..2],
            "Gives `at` for a list of 2D points. `xs` and `ys` must have the same length.")
            .gives_grid(value, &["xs"]),
        reader("points_3d", &AXES,
            "Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length.")
            .gives_grid(value, &["xs"]).overloading("points"),
        in_rows(reader("grid", &GRID,
            "Gives `at` for a 2D chunk of `height` rows and `width` columns. Column i is at x = \
             (`x0` + i) * `step`, and rows work in the same way, so chunks always match at their \
             edges."), value),
        in_slices(reader("volume", &VOLUME,
            "Gives `at` for a 3D chunk of `depth` slices. Each slice is laid out like a \
             `grid`."), value),
    ]
}

#[rustfmt::skip]
pub fn noise() -> Class {
    let new = new(&[KEY, real("size", LENGTH).like(64.0)
        .meaning("The width of a hill or a valley, in world units."),
        param("options", Input::Options(NOISE_OPTIONS))],
        "Makes noise whose hills and valleys are about `size` world units wide. It depends on \
         the generator's key, which comes from the seed and the `derive` names. It takes no \
         numbers from the generator.")
        .ruled("The last octave can be at most 2^30 times as fine as the first. Coordinates, \
         `warp` and periods can be at most 2^48 times the size of the last octave. A period must \
         be 0, or at least twice `size`. Simplex noise cannot have a period.");
    let quantile = reader("quantile", &[real("share", PROBABILITY), scalar("dimensions", U32)
        .within(from_to(2.0, 3.0)).or(2.0)],
        "Finds the level below which `share` of the noise lies. With 0.3, it gives the sea level \
         that puts 30% of the world under water. It takes many samples, so store the result.")
        .gives_one(F32);
    world("Noise", "noise",
        "Smooth, endless noise for heights, climate or caves. It has a value from -1 to 1 at \
         every point, in 2D or 3D.",
        [vec![new], field(F32.into()), vec![quantile]].concat())
}

#[rustfmt::skip]
pub fn cells() -> Class {
    let new = new(&[KEY, real("size", LENGTH).like(64.0)
        .meaning("The width of a region, in world units."),
        param("options", Input::Options(CELLS_OPTIONS))],
        "Makes regions that are about `size` world units wide. Each square or cube of that width \
         has one site. It depends on the generator's key, which comes from the seed and the \
         `derive` names. It takes no numbers from the generator.")
        .ruled("Coordinates, `warp` and periods can be at most 2^48 times `size`. A period must \
         be 0, or at least twice `size`.");
    let sites = vec![
        reader("site", &[X, Y],
            "Gives the site of the 2D region that contains a point. If the world has a period, \
             it gives the copy of the site that is between 0 and the period.")
            .gives_one(POINT2),
        reader("site_3d", &[X, Y, Z],
            "Gives the site of the 3D region that contains a point.")
            .gives_one(POINT3).overloading("site"),
        reader("region", &[X, Y],
            "Gives two integers that identify the region at a point. Pass them to `derive` to \
             give the region its own generator. If the world has a period, all copies of a \
             region have the same integers.")
            .gives_one(CELL_REGION),
        reader("sites", &RECTANGLE,
            "Lists the sites in a rectangle. These have `x0` <= x < `x1` and `y0` <= y < `y1`. \
             They are ordered by their squares, row by row. If the world has a period, every \
             copy is listed.")
            .gives_list(CELL_SITE)
            .ruled("Measured in units of `size`, the rectangle's (width + 2) * (height + 2) must \
             be at most 10^7."),
        reader("neighbours", &[scalar("i", I32), scalar("j", I32)],
            "Lists the regions that share a border with the region (`i`, `j`). It ignores \
             `warp`. They are in order around the region, from +x towards +y. If the world has a \
             period, `i` and `j` wrap around.")
            .gives_list(CELL_REGION).can_fail(false),
    ];
    world("Cells", "cells",
        "Endless regions for biomes, countries or cracks, in 2D or 3D. Each region forms around \
         a random point, called its site, and contains the places that are nearest to that site. \
         These are also known as Voronoi cells.",
        [vec![new], field(CELL_SAMPLE.into()), sites].concat())
}

#[rustfmt::skip]
pub fn scatter() -> Class {
    let radius = real("radius", LENGTH).like(16.0).meaning("The smallest distance between two \
        points.");
    let doc = "Makes a pattern of points that are at least `radius` apart. It depends on the \
        generator's key, which comes from the seed and the `derive` names. It takes no numbers \
        from the generator.";
    world("Scatter", "scatter",
        "An endless pattern of evenly spread points, for trees, rocks or towns. No two points \
         are closer than its radius.", vec![
        constructor("with_options", &[KEY, radius, param("options", Input::Options(SCATTER_OPTIONS))], doc)
            .as_the(Role::New).named_in_c("new_with_options")
            .ruled("A period must be 0, or from 2 to 2^36 times `radius`."),
        new(&[KEY, radius], doc).wrapped(Wrapping::Shorthand),
        reader("within", &RECTANGLE,
            "Lists the points in a rectangle. These have `x0` <= x < `x1` and `y0` <= y < `y1`. \
             They are sorted by y, and then by x.")
            .gives_list(SCATTER_POINT).noted(Bands("y0"))
            .ruled("Coordinates can be at most 2^38 times `radius`, or 2^36 times with a period. \
             Measured in units of `radius`, the rectangle's (width + 20) * (height + 20) must be \
             at most 10^8."),
    ])
}
