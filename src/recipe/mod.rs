//! `Recipe`: a whole terrain as text.
//!
//! `read` parses the text, `build` makes it a `program` of operations, and `run` evaluates that.
//! `docs/spec/recipes.md` defines every bit.

mod build;
mod names;
mod op;
mod program;
mod read;
mod run;

pub use names::Names;

use crate::error::require;
use crate::flat::{Owned, Private, flat};
use crate::memory::{collected, zeroed};
use crate::world::{Region, coordinates, holds, points_len};
use crate::{Keyed, Memory, Result};
use bytemuck::TransparentWrapper;
use names::{field, fields, scatter};
use op::{byte, single};
use program::{LIMIT, Program, Role};
use run::Places;
use std::fmt;

/// Named fields and scatters, from one text. Every language gets the same bits from it, whether it
/// asks for a point, a list, a grid or a volume.
///
/// ```
/// use sameseed::{Recipe, Rng};
///
/// let text = r#"
///     sea = 0.0
///     land = noise("land", x, y, size=200, octaves=5) - sea
///     height = curve(land, (-0.4, -30), (0, 0), (0.4, 80))
///     block = 1 if z < height else 0
///     trees = scatter("trees", radius=4, keep=height > 2 and slope(height) < 0.8)
/// "#;
/// let world = Recipe::new(&Rng::new(12345)?, text, &[("sea", 0.1)])?;
/// let heights = world.grid("height", 32, -16, 16, 16, 1.0)?;
/// assert_eq!(heights[2 * 16 + 3], world.at("height", 35.0, -14.0, 0.0)?);
/// let blocks = world.volume_bytes("block", 32, -16, -32, 16, 16, 128, 1.0)?;
/// let trees = world.within("trees", 32.0, -16.0, 48.0, 0.0)?;
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Recipe<M: Memory = Owned> {
    pub(crate) memory: Private<M::Words>,
}

flat!(Recipe, "recipe");

impl Recipe {
    /// Loads a text. `values` replace its plain numbers. It depends on the generator's key and
    /// takes no numbers from it. The error for a mistake in the text starts with its line and
    /// column.
    pub fn new(rng: &impl Keyed, text: &str, values: &[(&str, f64)]) -> Result<Recipe> {
        Ok(Recipe { memory: build::load(rng.stream_key(), text, values)?.into() })
    }
}

/// A bulk call, its form that writes into an array, and its check for bindings.
macro_rules! bulk {
    ($(#[$doc:meta])* $call:ident, $fill:ident, $len:ident($names:ident: $kind:ty $(, $arg:ident: $type:ty)+) -> $item:ty = $convert:ident at $places:expr) => {
        $(#[$doc])*
        pub fn $call(&self, $names: $kind $(, $arg: $type)+) -> Result<Vec<$item>> {
            let mut out = zeroed(self.$len($names $(, $arg)+)?, RESULTS)?;
            self.$fill($names $(, $arg)+, &mut out)?;
            Ok(out)
        }

        #[doc = concat!("[`", stringify!($call), "`](Self::", stringify!($call), ") into an array of exactly that length.")]
        pub fn $fill(&self, $names: $kind $(, $arg: $type)+, out: &mut [$item]) -> Result<()> {
            $convert(&self.program(), &$names, $places, out)
        }

        #[doc(hidden)]
        pub fn $len(&self, $names: $kind $(, $arg: $type)+) -> Result<usize> {
            checked_len(&self.program(), &$names, $places, size_of::<$item>())
        }
    };
}

#[allow(clippy::too_many_arguments, reason = "every language has the same parameters")]
impl<M: Memory> Recipe<M> {
    fn program(&self) -> Program<'_> {
        Program::of(&self.memory)
    }

    /// A field at one place. Pass 0 for `z` in two dimensions. Coordinates may reach 1e30.
    pub fn at(&self, name: &str, x: f64, y: f64, z: f64) -> Result<f32> {
        at(&self.program(), name, [x, y, z])
    }

    bulk! {
        /// [`at`](Self::at) for each point of two lists of the same length. `names` is one name or
        /// a list. Each name's results follow those of the one before, and they share their work.
        points, fill_points, points_len(names: impl Names, xs: &[f64], ys: &[f64]) -> f32
            = fill_floats at Places::Lists(&[xs, ys])
    }

    bulk! {
        /// [`points`](Self::points) with a z for each.
        points_3d, fill_points_3d, points_3d_len(names: impl Names, xs: &[f64], ys: &[f64], zs: &[f64]) -> f32
            = fill_floats at Places::Lists(&[xs, ys, zs])
    }

    bulk! {
        /// [`at`](Self::at) for `height` rows of `width` points, for each of `names` in turn.
        /// Column i is at `(x0 + i) * step`, and rows work in the same way, so chunks always match.
        grid, fill_grid, grid_len(names: impl Names, x0: i64, y0: i64, width: usize, height: usize, step: f64) -> f32
            = fill_floats at Places::Region(Region::grid(x0, y0, width, height, step))
    }

    bulk! {
        /// `depth` slices, each laid out as a [`grid`](Self::grid), for each of `names` in turn.
        volume, fill_volume, volume_len(names: impl Names, x0: i64, y0: i64, z0: i64, width: usize, height: usize, depth: usize, step: f64) -> f32
            = fill_floats at Places::Region(Region::volume([x0, y0, z0], [width, height, depth], step))
    }

    bulk! {
        /// A [`grid`](Self::grid) whose values are rounded down and kept within 0 to 255, for tiles.
        grid_bytes, fill_grid_bytes, grid_bytes_len(name: &str, x0: i64, y0: i64, width: usize, height: usize, step: f64) -> u8
            = fill_bytes at Places::Region(Region::grid(x0, y0, width, height, step))
    }

    bulk! {
        /// A [`volume`](Self::volume) whose values are rounded down and kept within 0 to 255, for blocks.
        volume_bytes, fill_volume_bytes, volume_bytes_len(name: &str, x0: i64, y0: i64, z0: i64, width: usize, height: usize, depth: usize, step: f64) -> u8
            = fill_bytes at Places::Region(Region::volume([x0, y0, z0], [width, height, depth], step))
    }

    /// The points that a scatter keeps, as [`Scatter::within`](crate::Scatter::within) gives them.
    pub fn within(&self, name: &str, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<[f64; 3]>> {
        within(&self.program(), name, [x0, y0, x1, y1])
    }

    /// `Scatter::band_end` of a scatter, or `y1` if the name is not one.
    #[doc(hidden)]
    pub fn band_end(&self, name: &str, x0: f64, y0: f64, x1: f64, y1: f64) -> f64 {
        let program = self.program();
        let points = scatter(&program, name).map(|entry| program.scatter(entry));
        points.map_or(y1, |points| points.band_end(x0, y0, x1, y1))
    }

    /// Its fields, in the order of the text.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let program = self.program();
        program.entries[..program.fields].iter().map(move |entry| program.name(entry))
    }

    /// A hash of the key, the values and the text without its comments and spacing. Compare it
    /// between machines to check that they have the same recipe.
    pub fn fingerprint(&self) -> u32 {
        self.program().fingerprint
    }

    /// The number of its fields.
    #[doc(hidden)]
    #[allow(clippy::len_without_is_empty, reason = "only bindings use it")]
    pub fn len(&self) -> usize {
        self.program().fields
    }

    /// [`names`](Self::names) for bindings, whose hosts expect an error when memory runs out.
    #[doc(hidden)]
    pub fn try_names(&self) -> Result<Vec<&str>> {
        collected(self.len(), self.names(), "recipe")
    }

    /// Their ids, for the C ABI.
    #[doc(hidden)]
    pub fn names_indices(&self) -> Result<Vec<u64>> {
        collected(self.len(), 0..self.len() as u64, "recipe")
    }

    /// That of a field. A zero byte follows it in memory.
    #[doc(hidden)]
    pub fn name(&self, id: u64) -> Result<&str> {
        let program = self.program();
        require!(id < program.fields as u64, "id must be below {}, not {id}", program.fields);
        Ok(program.name(&program.entries[id as usize]))
    }

    /// The name and the radius of each scatter, for viewers.
    #[doc(hidden)]
    pub fn scatters(&self) -> impl Iterator<Item = (&str, f64)> {
        let program = self.program();
        let named = move |entry| (program.name(entry), program.scatter(entry).radius());
        program.with_role(Role::Scatter).map(named)
    }

    /// Its plain numbers, for viewers.
    #[doc(hidden)]
    pub fn values(&self) -> impl Iterator<Item = (&str, f64)> {
        let program = self.program();
        let value = move |id: u32| f64::from_bits(program.nodes[id as usize].data);
        program.with_role(Role::Plain).map(move |entry| (program.name(entry), value(entry.node)))
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Recipe");
        fields
            .field("names", &Vec::from_iter(self.names()))
            .field("fingerprint", &self.fingerprint())
            .finish_non_exhaustive()
    }
}

// These are not generic, so they are compiled once, and with this crate's optimisation.

const RESULTS: &str = "names × places";

fn at(program: &Program, name: &str, place: [f64; 3]) -> Result<f32> {
    let root = field(program, name)?;
    coordinates(&place, "", LIMIT)?;
    run::at(program, root, place).map(single)
}

fn checked_len(
    program: &Program,
    names: &dyn names::List,
    places: Places,
    item_size: usize,
) -> Result<usize> {
    let count = fields(program, names)?.len();
    let len = match places {
        Places::Lists(lists) => points_len(lists, LIMIT)?,
        Places::Region(region) => region.checked_len(LIMIT, item_size)?,
    };
    require!(len <= isize::MAX as usize / item_size / count, "{RESULTS} is too large");
    Ok(count * len)
}

fn fill_floats(
    program: &Program,
    names: &dyn names::List,
    places: Places,
    out: &mut [f32],
) -> Result<()> {
    holds(out.len(), checked_len(program, names, places, size_of::<f32>())?, RESULTS)?;
    run::fill(program, &mut fields(program, names)?, places, out, single)
}

fn fill_bytes(
    program: &Program,
    names: &dyn names::List,
    places: Places,
    out: &mut [u8],
) -> Result<()> {
    holds(out.len(), checked_len(program, names, places, size_of::<u8>())?, RESULTS)?;
    run::fill(program, &mut fields(program, names)?, places, out, byte)
}

fn within(program: &Program, name: &str, [x0, y0, x1, y1]: [f64; 4]) -> Result<Vec<[f64; 3]>> {
    const RUN: usize = 4096;
    let entry = scatter(program, name)?;
    coordinates(&[x0, y0], "0", LIMIT).and(coordinates(&[x1, y1], "1", LIMIT))?;
    let mut points = program.scatter(entry).within(x0, y0, x1, y1)?;
    let (mut buffer, mut kept) = (zeroed::<f64>(3 * points.len().min(RUN), RESULTS)?, 0);
    for start in (0..points.len()).step_by(RUN) {
        let len = RUN.min(points.len() - start);
        let (xs, rest) = buffer.split_at_mut(len);
        let (ys, keeps) = rest[..2 * len].split_at_mut(len);
        for ((x, y), point) in xs.iter_mut().zip(&mut *ys).zip(&points[start..]) {
            (*x, *y) = (point[0], point[1]);
        }
        run::fill(
            program,
            &mut [entry.node].into_iter(),
            Places::Lists(&[xs, ys]),
            keeps,
            |keep| keep,
        )?;
        for (index, &keep) in (start..).zip(&*keeps) {
            points[kept] = points[index];
            kept += usize::from(points[kept][2] < keep);
        }
    }
    points.truncate(kept);
    Ok(points)
}
