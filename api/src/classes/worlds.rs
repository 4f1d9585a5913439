//! Endless worlds.

use super::laws::{POINT2, POINT3};
use crate::schema::Note::*;
use crate::schema::Scalar::{F32, F64, I32, I64, Size, U32};
use crate::schema::*;

/// A size, a radius or a step.
const LENGTH: Limits = from_to(1e-30, 1e30);

const NOISE_KIND: &Choice = &Choice {
    name: "NoiseKind",
    doc: "The shape of one octave of noise.",
    variants: &[
        ("smooth", "A cubic spline through random values. It favours no direction."),
        ("perlin", "Gradient noise on squares or cubes. It is the fastest on grids."),
        ("simplex", "Gradient noise on triangles or tetrahedra. It has the most contrast."),
    ],
    has_default: true,
};

const FOLD: &Choice = &Choice {
    name: "Fold",
    doc: "What is done to each octave of noise before they are added.",
    variants: &[
        ("none", "Nothing: rolling hills."),
        ("ridged", "Sharp crests and round valleys: mountain ranges."),
        ("billow", "Sharp creases and round tops: clouds and dunes."),
    ],
    has_default: true,
};

const WARP: Param = real("warp", NOT_NEGATIVE)
    .or(0.0)
    .meaning("The most that each coordinate is bent, in world units.");

const PERIOD_X: Param = period("period_x")
    .meaning("The distance along x after which it repeats, in world units. 0 means never.");
const PERIOD_Y: Param = period("period_y").meaning("The period along y, like `period_x`.");
const PERIOD_Z: Param = period("period_z").meaning("The period along z, like `period_x`.");

const fn period(name: &'static str) -> Param {
    real(name, NOT_NEGATIVE).or(0.0)
}

#[rustfmt::skip]
const NOISE_OPTIONS: &Options = &Options {
    name: "NoiseOptions",
    doc: "How noise is made.",
    fields: &[
        param("kind", Input::Choice(NOISE_KIND)).meaning("The shape of each octave."),
        scalar("octaves", U32)
            .within(from_to(1.0, 16.0)).or(1.0)
            .meaning("How many layers of ever finer detail are added."),
        real("gain", from_to(0.0, 4.0))
            .or(0.5).meaning("Each octave's amplitude over that of the one before."),
        real("lacunarity", from_to(1.0, 1024.0))
            .or(2.0).meaning("Each octave's frequency over that of the one before."),
        param("fold", Input::Choice(FOLD))
            .meaning("What is done to each octave before they are added."),
        WARP, PERIOD_X, PERIOD_Y, PERIOD_Z,
    ],
};

const CELLS_OPTIONS: &Options = &Options {
    name: "CellsOptions",
    doc: "How regions are made.",
    fields: &[WARP, PERIOD_X, PERIOD_Y, PERIOD_Z],
};

const SCATTER_OPTIONS: &Options = &Options {
    name: "ScatterOptions",
    doc: "How points are scattered.",
    fields: &[PERIOD_X, PERIOD_Y],
};

const CELL_SAMPLE: &Record = &record(
    "CellSample",
    F32,
    &["nearest", "second", "value"],
    "The distances to the nearest and the second nearest site, in units of the size, and the \
         region's own value in [0, 1).",
);

const CELL_REGION: &Record =
    &record("CellRegion", I32, &["i", "j"], "The two integers that name a region.");

const CELL_SITE: &Record = &record(
    "CellSite",
    F64,
    &["i", "j", "x", "y", "value"],
    "The two integers that name a region, the position of its site, and its value in [0, 1).",
);

pub const SCATTER_POINT: &Record = &record(
    "ScatterPoint",
    F64,
    &["x", "y", "value"],
    "A point, and a value of its own in [0, 1).",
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
        reader("at", &[X, Y], "The two-dimensional field at a point.").gives_one(value),
        reader("at_3d", &[X, Y, Z],
            "The three-dimensional field at a point. No slice of it is the two-dimensional one.")
            .gives_one(value).overloading("at"),
        reader("points", &AXES[..2], "`at` for each point of two lists of the same length.")
            .gives_grid(value, &["xs"]),
        reader("points_3d", &AXES, "`at` for each point of three lists of the same length.")
            .gives_grid(value, &["xs"]).overloading("points"),
        in_rows(reader("grid", &GRID,
            "`at` for `height` rows of `width` points. Column i is at (`x0` + i) * `step`, and \
             likewise for rows, so chunks cannot disagree."), value),
        in_slices(reader("volume", &VOLUME,
            "`at` for `depth` slices, each laid out as a `grid`."), value),
    ]
}

#[rustfmt::skip]
pub fn noise() -> Class {
    let new = new(&[KEY, real("size", LENGTH).like(64.0)
        .meaning("The width of a hill or a hollow, in world units."),
        param("options", Input::Options(NOISE_OPTIONS))],
        "A field whose hills and hollows are about `size` world units wide. It reads the \
             generator's key and draws nothing.")
        .ruled("The last octave is at most 2^30 times as fine as the first. Coordinates, `warp` \
             and periods may reach 2^48 of its features. A period is 0, or at least twice `size`. \
             Simplex noise cannot have one.");
    let quantile = reader("quantile", &[real("share", PROBABILITY), scalar("dimensions", U32)
        .within(from_to(2.0, 3.0)).or(2.0)],
        "The value below which `share` of the field lies: with 0.3, the level at which 30% is sea. \
             It samples the field, so keep the result.")
        .gives_one(F32);
    world("Noise", "noise",
        "An endless, smooth field of values from -1 to 1, in two or three dimensions.",
        [vec![new], field(F32.into()), vec![quantile]].concat())
}

#[rustfmt::skip]
pub fn cells() -> Class {
    let new = new(&[KEY, real("size", LENGTH).like(64.0)
        .meaning("The width of a region, in world units."),
        param("options", Input::Options(CELLS_OPTIONS))],
        "Regions with one site to each square or cube of side `size`. It reads the generator's key \
             and draws nothing.")
        .ruled("Coordinates, `warp` and periods may reach 2^48 times `size`. A period is 0, or at \
             least twice `size`.");
    let sites = vec![
        reader("site", &[X, Y],
            "The site of the region that holds a point. With a period, it is the copy in the first \
             period.")
            .gives_one(POINT2),
        reader("site_3d", &[X, Y, Z],
            "The site of the three-dimensional region that holds a point.")
            .gives_one(POINT3).overloading("site"),
        reader("region", &[X, Y],
            "Two integers that name the region at a point, to pass to `derive`. With a period, its \
             copies share them.")
            .gives_one(CELL_REGION),
        reader("sites", &RECTANGLE,
            "The sites with `x0` <= x < `x1` and `y0` <= y < `y1`, row by row of their squares. \
             With a period, every copy is listed.")
            .gives_list(CELL_SITE)
            .ruled("With 2 sizes added to each side's length, the rectangle may cover 10^7 squares."),
        reader("neighbours", &[scalar("i", I32), scalar("j", I32)],
            "The regions that share a border with the region of this name, before any warp. They \
             come in order around it, from +x towards +y. With a period, `i` and `j` wrap around.")
            .gives_list(CELL_REGION).can_fail(false),
    ];
    world("Cells", "cells",
        "Endless Voronoi regions around random sites, in two or three dimensions.",
        [vec![new], field(CELL_SAMPLE.into()), sites].concat())
}

#[rustfmt::skip]
pub fn scatter() -> Class {
    let radius = real("radius", LENGTH).like(16.0).meaning("The least distance between two points.");
    let doc = "Points at least `radius` apart. It reads the generator's key and draws nothing.";
    world("Scatter", "scatter",
        "One endless pattern of points that are evenly spread, and at least a radius apart.", vec![
        constructor("with_options", &[KEY, radius, param("options", Input::Options(SCATTER_OPTIONS))], doc)
            .as_the(Role::New).named_in_c("new_with_options")
            .ruled("A period is 0, or from 2 to 2^36 radii."),
        new(&[KEY, radius], doc).wrapped(Wrapping::Shorthand),
        reader("within", &RECTANGLE,
            "The points with `x0` <= x < `x1` and `y0` <= y < `y1`, by rising y and then x.")
            .gives_list(SCATTER_POINT).noted(Bands("y0"))
            .ruled("Coordinates may reach 2^38 radii, or 2^36 with a period. With 20 radii added to \
             each side's length, the rectangle may cover 10^8 square radii."),
    ])
}
