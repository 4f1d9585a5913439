//! `height` of the recipe of continents, for those who race it by hand.

pub const SIDE: usize = 32;
pub const CHUNK: usize = SIDE * SIDE;
pub const PLACES: usize = 64;

pub struct Layer {
    pub name: &'static str,
    pub size: f64,
    pub octaves: u32,
    pub gain: f64,
    pub warp: f64,
    pub is_ridged: bool,
}

const fn layer(name: &'static str, size: f64, octaves: u32, gain: f64) -> Layer {
    Layer { name, size, octaves, gain, warp: 0.0, is_ridged: false }
}

pub const LAYERS: [Layer; 5] = [
    Layer { warp: 160.0, ..layer("land", 700.0, 7, 0.52) },
    layer("belts", 420.0, 2, 0.5),
    Layer { is_ridged: true, ..layer("crags", 150.0, 6, 0.5) },
    layer("hills", 45.0, 3, 0.5),
    layer("rivers", 380.0, 5, 0.45),
];

/// The corners of chunks that are far enough apart to have both land and sea.
pub fn places() -> [[i64; 2]; PLACES] {
    std::array::from_fn(|index| [index as i64 % 8 * 992, index as i64 / 8 * 992])
}

/// Defines `heights`, which works them out in one type of float from a grid for each layer.
macro_rules! heights_in {
    ($float:ty) => {
        #[inline(always)]
        fn choose(test: bool, yes: $float, no: $float) -> $float {
            if test { yes } else { no }
        }

        #[inline(always)]
        fn fraction(lo: $float, hi: $float, v: $float) -> $float {
            let t = (v - lo) / (hi - lo);
            let t = choose(t > 0.0, t, 0.0);
            choose(t < 1.0, t, 1.0)
        }

        #[inline(always)]
        fn smoothstep(lo: $float, hi: $float, v: $float) -> $float {
            let t = fraction(lo, hi, v);
            t * t * (3.0 - 2.0 * t)
        }

        /// One number of the curve's piece that holds `land`.
        #[inline(always)]
        fn of_piece(land: $float, [a, b, c, d]: [$float; 4]) -> $float {
            choose(land >= 0.04, d, choose(land >= 0.0, c, choose(land >= -0.05, b, a)))
        }

        /// The loop vectorises.
        #[inline(always)]
        fn heights([land, belts, crags, hills, rivers]: &[Vec<f32>; 5], out: &mut [$float]) {
            let len = out.len();
            let (land, belts, crags) = (&land[..len], &belts[..len], &crags[..len]);
            let (hills, rivers) = (&hills[..len], &rivers[..len]);
            for at in 0..len {
                let (land, belts) = (<$float>::from(land[at]), <$float>::from(belts[at]));
                let (crags, hills) = (<$float>::from(crags[at]), <$float>::from(hills[at]));
                let a = of_piece(land, [-0.4, -0.05, 0.0, 0.04]);
                let b = of_piece(land, [-0.05, 0.0, 0.04, 0.4]);
                let p = of_piece(land, [-90.0, -14.0, 0.0, 5.0]);
                let q = of_piece(land, [-14.0, 0.0, 5.0, 40.0]);
                let ranges = smoothstep(0.02, 0.2, land) * smoothstep(-0.05, 0.25, belts);
                let ground = (p + (q - p) * fraction(a, b, land))
                    + 150.0 * ranges * (crags + 1.0) * 0.7
                    + 9.0 * hills * smoothstep(0.0, 0.08, land);
                let flow = <$float>::from(rivers[at].abs());
                let valley = 1.0 - smoothstep(0.003, 0.05, flow + 0.06 * ranges);
                let bed = choose(ground < -1.0, ground, -1.0);
                out[at] = ground + (bed - ground) * (valley * valley);
            }
        }
    };
}

pub(crate) use heights_in;
