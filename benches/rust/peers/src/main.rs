//! For each line of input, which names a job, takes a turn at it and prints the time.
//!
//! It is a program of its own so that it can be built for one CPU, while sameseed is built as it
//! ships. quick-noise takes its instructions from the flags that it is built with.

#[path = "../../src/terrain.rs"]
#[allow(dead_code, reason = "only our side has names")]
mod terrain;
#[path = "../../src/workload.rs"]
mod workload;

use fastnoise_lite::{
    CellularDistanceFunction, DomainWarpType, FastNoiseLite, FractalType, NoiseType,
};
use quick_noise::simd::SimdSliceIterExt;
use quick_noise::{
    BatchGenerator, BatchNoise, Cellular, Fbm, Grid, GridGenerator, Perlin, Ridged, Simplex,
};
use std::hint::black_box;
use terrain::{CHUNK, LAYERS, SIDE};
use workload::{OCTAVES, POINTS, SCATTER_SIDE, SIZE, WARP, coordinates, turn, turn_over};

const FREQUENCY: f32 = 1.0 / SIZE as f32;

terrain::heights_in!(f32);

fn singles(axis: u64) -> Vec<f32> {
    coordinates(axis).into_iter().map(|x| x as f32).collect()
}

fn quick_grid<G: GridGenerator<2>>(side: usize, octaves: u32) -> f64 {
    let mut out = vec![0.0; side * side];
    turn(&mut |[x, y]| {
        let grid = Grid::<2>::new(side, side).grid_position(x as f64, y as f64);
        grid.builder::<Fbm, G>().octaves(octaves as usize).frequency(FREQUENCY).fill(&mut out);
        black_box(&mut out).len()
    })
}

fn quick_volume(side: usize) -> f64 {
    let mut out = vec![0.0; side * side * side];
    turn(&mut |[x, y]| {
        let grid = Grid::<3>::new(side, side, side).grid_position(x as f64, y as f64, 0.0);
        grid.builder::<Fbm, Perlin>().octaves(OCTAVES as usize).frequency(FREQUENCY).fill(&mut out);
        black_box(&mut out).len()
    })
}

/// Each coordinate is bent by two octaves of grid noise, as ours are.
fn quick_warped(side: usize) -> f64 {
    let (mut bends, mut out) = ([0; 2].map(|_| vec![0.0; side * side]), vec![0.0; side * side]);
    turn(&mut |[x, y]| {
        let grid = Grid::<2>::new(side, side).grid_position(x as f64, y as f64);
        for (seed, bends) in (0..).zip(&mut bends) {
            grid.builder::<Fbm, Perlin>().seed(seed).octaves(2).frequency(FREQUENCY).fill(bends);
        }
        let [xs, ys] = bends.each_ref().map(|bends| bends.as_slice().simd_iter_static());
        let noise = grid.warp_builder::<Fbm, Perlin>(WARP as f32, xs, ys);
        noise.octaves(OCTAVES as usize).frequency(FREQUENCY).fill(&mut out);
        black_box(&mut out).len()
    })
}

/// It has no simplex noise for grids, and takes a grid's points as a batch.
fn quick_simplex_grid(side: usize) -> f64 {
    let mut out = vec![0.0; side * side];
    turn(&mut |[x, y]| {
        let grid = Grid::<2>::new(side, side).grid_position(x as f64, y as f64);
        let noise = BatchNoise::<2, Fbm, Simplex>::builder(grid.x_iter(), grid.y_iter());
        noise.octaves(OCTAVES as usize).frequency(FREQUENCY).fill(&mut out);
        black_box(&mut out).len()
    })
}

fn quick_points<G: BatchGenerator<2>>() -> f64 {
    let (xs, ys, mut out) = (singles(0), singles(1), vec![0.0; POINTS]);
    turn(&mut |_| {
        let (xs, ys) = (xs.as_slice().simd_iter_static(), ys.as_slice().simd_iter_static());
        let noise = BatchNoise::<2, Fbm, G>::builder(xs, ys);
        noise.octaves(OCTAVES as usize).frequency(FREQUENCY).fill(&mut out);
        black_box(&mut out).len()
    })
}

fn lite(kind: NoiseType) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(1);
    noise.set_noise_type(Some(kind));
    noise.set_frequency(Some(FREQUENCY));
    if kind == NoiseType::Cellular {
        noise.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
    } else {
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(OCTAVES as i32));
    }
    black_box(noise)
}

/// It has no bulk calls, so a few rows of a chunk time it as well as the whole.
fn lite_rows(side: usize, value: impl Fn(f32, f32) -> f32) -> f64 {
    let mut out = vec![0.0; POINTS];
    turn(&mut |[x, y]| {
        for (row, values) in out.chunks_mut(side).enumerate() {
            for (column, slot) in values.iter_mut().enumerate() {
                let (x0, y0) = (x * side as i64, y * side as i64);
                *slot = value((x0 + column as i64) as f32, (y0 + row as i64) as f32);
            }
        }
        black_box(&mut out).len()
    })
}

fn lite_calls() -> f64 {
    let (noise, xs, ys) = (lite(NoiseType::Perlin), singles(0), singles(1));
    turn(&mut |_| {
        for (&x, &y) in xs.iter().zip(&ys) {
            black_box(noise.get_noise_2d(x, y));
        }
        POINTS
    })
}

/// `height` of the recipe of continents, from what `fill` gives for each layer at a place.
fn terrain(mut fill: impl FnMut(usize, [i64; 2], &mut [f32])) -> f64 {
    let (mut grids, mut out) = ([0; 5].map(|_| vec![0.0; CHUNK]), vec![0.0; CHUNK]);
    turn_over(&terrain::places(), &mut |place| {
        grids.iter_mut().enumerate().for_each(|(layer, grid)| fill(layer, place, grid));
        heights(&grids, &mut out);
        black_box(&mut out).len()
    })
}

fn quick_terrain() -> f64 {
    let mut bends = [0; 2].map(|_| vec![0.0; CHUNK]);
    terrain(|index, place, out| {
        let (layer, [x, y]) = (&LAYERS[index], place.map(|corner| corner as f64 / SIDE as f64));
        let (grid, frequency) =
            (Grid::<2>::new(SIDE, SIDE).grid_position(x, y), 1.0 / layer.size as f32);
        macro_rules! fill {
            ($builder:expr) => {{
                let noise = $builder.seed(index as i64).octaves(layer.octaves as usize);
                noise.persistence(layer.gain as f32).frequency(frequency).fill(out)
            }};
        }
        if layer.warp > 0.0 {
            for (seed, bends) in (9..).zip(&mut bends) {
                grid.builder::<Fbm, Perlin>()
                    .seed(seed)
                    .octaves(2)
                    .frequency(frequency)
                    .fill(bends);
            }
            let [xs, ys] = bends.each_ref().map(|bends| bends.as_slice().simd_iter_static());
            fill!(grid.warp_builder::<Fbm, Perlin>(layer.warp as f32, xs, ys));
        } else if layer.is_ridged {
            fill!(grid.builder::<Ridged, Perlin>());
        } else {
            fill!(grid.builder::<Fbm, Perlin>());
        }
    })
}

fn lite_terrain() -> f64 {
    let noises = LAYERS.map(|layer| {
        let mut noise = lite(NoiseType::Perlin);
        noise.set_frequency(Some(1.0 / layer.size as f32));
        noise.set_fractal_octaves(Some(layer.octaves as i32));
        noise.set_fractal_gain(Some(layer.gain as f32));
        noise.set_fractal_type(Some(if layer.is_ridged {
            FractalType::Ridged
        } else {
            FractalType::FBm
        }));
        noise
    });
    let mut warp = FastNoiseLite::with_seed(2);
    warp.set_domain_warp_type(Some(DomainWarpType::BasicGrid));
    warp.set_fractal_type(Some(FractalType::DomainWarpIndependent));
    warp.set_fractal_octaves(Some(2));
    warp.set_frequency(Some(1.0 / LAYERS[0].size as f32));
    warp.set_domain_warp_amp(Some(LAYERS[0].warp as f32));
    terrain(|layer, [x0, y0], out| {
        for (index, slot) in out.iter_mut().enumerate() {
            let (x, y) = ((x0 + (index % SIDE) as i64) as f32, (y0 + (index / SIDE) as i64) as f32);
            let (x, y) = if LAYERS[layer].warp > 0.0 { warp.domain_warp_2d(x, y) } else { (x, y) };
            *slot = noises[layer].get_noise_2d(x, y);
        }
    })
}

fn poisson() -> f64 {
    turn(&mut |[x, y]| {
        let square = fast_poisson::Poisson2D::new().with_dimensions([SCATTER_SIDE; 2], 1.0);
        black_box(square.with_seed((x + 37 * y) as u64).generate()).len()
    })
}

fn time(job: &str) -> Option<f64> {
    let (name, side) = job.rsplit_once(' ')?;
    let side = side.parse().ok()?;
    let (perlin, cells) = (lite(NoiseType::Perlin), lite(NoiseType::Cellular));
    Some(match name {
        "quick-noise grid" => quick_grid::<Perlin>(side, OCTAVES),
        "quick-noise volume" => quick_volume(side),
        "quick-noise cells" => quick_grid::<Cellular>(side, 1),
        "quick-noise warped" => quick_warped(side),
        "quick-noise simplex grid" => quick_simplex_grid(side),
        "quick-noise points" => quick_points::<Perlin>(),
        "quick-noise simplex" => quick_points::<Simplex>(),
        "FastNoiseLite grid" => lite_rows(side, |x, y| perlin.get_noise_2d(x, y)),
        "FastNoiseLite volume" => lite_rows(side, |x, y| perlin.get_noise_3d(x, y, black_box(7.0))),
        "FastNoiseLite cells" => lite_rows(side, |x, y| cells.get_noise_2d(x, y)),
        "FastNoiseLite calls" => lite_calls(),
        "quick-noise terrain" => quick_terrain(),
        "FastNoiseLite terrain" => lite_terrain(),
        "fast_poisson square" => poisson(),
        _ => return None,
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for job in std::io::stdin().lines() {
        let job = job?;
        println!("{}", time(&job).ok_or(format!("no job is called {job}"))?);
    }
    Ok(())
}
