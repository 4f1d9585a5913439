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

/// Writes heights, worked out in one type of float, from a grid for each layer. The loop vectorises.
macro_rules! heights {
    ($float:ty, $grids:expr, $out:expr) => {{
        let least = |a: $float, b: $float| if a < b { a } else { b };
        let unit = |t: $float| least(if t > 0.0 { t } else { 0.0 }, 1.0);
        let smoothstep = |lo: $float, hi: $float, v: $float| {
            let t = unit((v - lo) / (hi - lo));
            t * t * (3.0 - 2.0 * t)
        };
        let (out, [land, belts, crags, hills, rivers]): (&mut [$float], &[Vec<f32>; 5]) =
            ($out, $grids);
        let samples = land.iter().zip(belts).zip(crags).zip(hills).zip(rivers);
        for (height, ((((&land, &belts), &crags), &hills), &rivers)) in out.iter_mut().zip(samples)
        {
            let [land, belts, crags, hills, flow] =
                [land, belts, crags, hills, rivers.abs()].map(<$float>::from);
            let mut knots: [$float; 4] = [-0.4, -0.05, -90.0, -14.0];
            for next in [[-0.05, 0.0, -14.0, 0.0], [0.0, 0.04, 0.0, 5.0], [0.04, 0.4, 5.0, 40.0]] {
                for (knot, number) in knots.iter_mut().zip(next) {
                    *knot = if land >= next[0] { number } else { *knot };
                }
            }
            let [a, b, p, q] = knots;
            let base = p + (q - p) * unit((land - a) / (b - a));
            let ranges = smoothstep(0.02, 0.2, land) * smoothstep(-0.05, 0.25, belts);
            let ground = base
                + 150.0 * ranges * (crags + 1.0) * 0.7
                + 9.0 * hills * smoothstep(0.0, 0.08, land);
            let valley = 1.0 - smoothstep(0.003, 0.05, flow + 0.06 * ranges);
            *height = ground + (least(ground, -1.0) - ground) * (valley * valley);
        }
    }};
}

pub(crate) use heights;
