//! `Noise`, `Cells` and `Scatter` beside their peers, and at large sizes.

use crate::shapes::{Work, chunks, job, noise, options, rng};
use crate::workload::{POINTS, SCATTER_SIDE, SIZE, WARP, coordinates, turn};
use sameseed::NoiseKind::{Perlin, Simplex, Smooth};
use sameseed::simd::{self, Width};
use sameseed::{Cells, CellsOptions, Noise, NoiseKind, Scatter};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const TURNS: usize = 40;

/// It is no multiple of a chunk, so that some chunks cross the seam.
const PERIOD: f64 = 1000.0;

fn plain(kind: NoiseKind) -> Noise {
    noise(options(kind, 0.0))
}

fn square(kind: NoiseKind, side: usize) -> Work {
    chunks(plain(kind), &[side; 2], 1.0)
}

fn cube(kind: NoiseKind, side: usize) -> Work {
    chunks(plain(kind), &[side; 3], 1.0)
}

fn warped(side: usize) -> Work {
    chunks(noise(options(Smooth, WARP)), &[side; 2], 1.0)
}

fn points(kind: NoiseKind, dimensions: usize) -> Work {
    let (noise, [xs, ys, zs], mut out) =
        (plain(kind), [0, 1, 2].map(coordinates), vec![0.0; POINTS]);
    Box::new(move |_| {
        match dimensions {
            2 => noise.fill_points(&xs, &ys, &mut out),
            _ => noise.fill_points_3d(&xs, &ys, &zs, &mut out),
        }
        .expect("valid");
        black_box(&mut out).len()
    })
}

fn calls(noise: Noise) -> Work {
    let (xs, ys) = (coordinates(0), coordinates(1));
    Box::new(move |_| {
        for (&x, &y) in xs.iter().zip(&ys) {
            black_box(noise.at(x, y).expect("valid"));
        }
        POINTS
    })
}

fn cells(side: usize, period: f64) -> Work {
    let options = CellsOptions::default().period_x(period).period_y(period);
    let cells = Cells::new(&rng(), SIZE, options).expect("the options are valid");
    let mut out = vec![[0.0; 3]; side * side];
    Box::new(move |chunk| {
        let [x0, y0] = chunk.map(|index| index * side as i64);
        cells.fill_grid(x0, y0, side, side, 1.0, &mut out).expect("valid");
        black_box(&mut out).len()
    })
}

fn scatter(side: f64) -> Work {
    let scatter = Scatter::new(&rng(), 1.0).expect("the radius is valid");
    Box::new(move |chunk| {
        let [x0, y0] = chunk.map(|index| index as f64 * side);
        black_box(scatter.within(x0, y0, x0 + side, y0 + side).expect("valid")).len()
    })
}

/// What our work races against.
enum Peer {
    /// A job of the program in `peers`, which starts with the library's name.
    Library(&'static str),
    /// This job of `shapes`, in 0.2.0.
    Release(&'static str),
    /// Other work of our own.
    Own(&'static str, Work),
}

/// A name, our work, the peer, and the targets at AVX2 and at AVX-512.
type Race = (&'static str, Work, Peer, [&'static str; 2]);

#[rustfmt::skip]
fn fields() -> Vec<Race> {
    use Peer::Library;
    vec![
        ("Perlin, a 256² grid", square(Perlin, 256), Library("quick-noise grid 256"), ["1", "1.3"]),
        ("Perlin, a 32² chunk", square(Perlin, 32), Library("quick-noise grid 32"), ["1.2", "1.5"]),
        ("Perlin, a 16² chunk", square(Perlin, 16), Library("quick-noise grid 16"), ["1.4", "2"]),
        ("Perlin, a 32³ volume", cube(Perlin, 32), Library("quick-noise volume 32"), ["1", "1.2"]),
        ("Perlin, a 16³ volume", cube(Perlin, 16), Library("quick-noise volume 16"), [""; 2]),
        ("smooth, a 256² grid", square(Smooth, 256), Library("quick-noise grid 256"), ["0.8", "1.1"]),
        ("smooth, a 256² grid", square(Smooth, 256), Library("FastNoiseLite grid 256"), ["40"; 2]),
        ("smooth, a 32² chunk", square(Smooth, 32), Library("quick-noise grid 32"), ["1", "1.3"]),
        ("smooth, a 16² chunk", square(Smooth, 16), Library("quick-noise grid 16"), [""; 2]),
        ("smooth, a 32³ volume", cube(Smooth, 32), Library("quick-noise volume 32"), ["0.8", "1"]),
        ("smooth, a 32³ volume", cube(Smooth, 32), Library("FastNoiseLite volume 32"), ["40"; 2]),
        ("smooth, a 16³ volume", cube(Smooth, 16), Library("quick-noise volume 16"), [""; 2]),
        ("smooth with a warp, a 32² chunk", warped(32), Library("quick-noise warped 32"), ["0.6"; 2]),
        ("smooth with a warp, a 32² chunk", warped(32), Library("FastNoiseLite grid 32"), [""; 2]),
        ("simplex, a 32² chunk", square(Simplex, 32), Library("quick-noise simplex grid 32"), ["1"; 2]),
        ("simplex at points", points(Simplex, 2), Library("quick-noise simplex 0"), ["0.95"; 2]),
        ("Perlin at points", points(Perlin, 2), Library("quick-noise points 0"), ["0.55"; 2]),
        ("one Perlin call", calls(plain(Perlin)), Library("FastNoiseLite calls 0"), ["1"; 2]),
        ("cells, a 256² grid", cells(256, 0.0), Library("quick-noise cells 256"), ["0.85"; 2]),
        ("cells, a 256² grid", cells(256, 0.0), Library("FastNoiseLite cells 256"), ["10"; 2]),
        ("cells, a 16² chunk", cells(16, 0.0), Library("FastNoiseLite cells 16"), [""; 2]),
        ("scatter, 45 radii wide", scatter(SCATTER_SIDE), Library("fast_poisson square 0"), ["20"; 2]),
    ]
}

/// Smooth noise in awkward shapes, and fields with a period.
fn cliffs() -> Vec<Race> {
    let thin = |name, shape, dimensions| {
        (name, job(shape), Peer::Own("our points", points(Smooth, dimensions)), ["1"; 2])
    };
    let odd = |name, shape, target| (name, job(shape), Peer::Release(shape), [target; 2]);
    let wrapping = |name, ours, endless| (name, ours, Peer::Own("no period", endless), ["0.8"; 2]);
    let periodic = |warp, side| {
        chunks(noise(options(Smooth, warp).period_x(PERIOD).period_y(PERIOD)), &[side; 2], 1.0)
    };
    vec![
        thin("smooth, 1×1×384", "0 1 1 1 384", 3),
        thin("smooth, 1×384×1", "0 1 1 384 1", 3),
        thin("smooth, 1×1024", "0 1 1 1024", 2),
        thin("smooth, 1024×1", "0 1 1024 1", 2),
        odd("smooth, 2×512", "0 1 2 512", "3"),
        odd("smooth, 4×256", "0 1 4 256", "3"),
        odd("smooth, 8×128", "0 1 8 128", "3"),
        odd("smooth, 32×1×32", "0 1 32 1 32", "3"),
        odd("smooth, 17²", "0 1 17 17", "1.5"),
        odd("smooth, 33²", "0 1 33 33", "1.5"),
        odd("smooth, 18³", "0 1 18 18 18", "1.5"),
        odd("smooth with a warp, 32³", "32 1 32 32 32", "1.5"),
        odd("smooth, 32³ at a step of 16", "0 16 32 32 32", "1.5"),
        odd("smooth, 5×49×5 at a step of 4", "0 4 5 49 5", "1.5"),
        (
            "smooth, 1024²",
            square(Smooth, 1024),
            Peer::Own("our 256²", square(Smooth, 256)),
            ["0.83"; 2],
        ),
        wrapping("smooth with periods, 256²", periodic(0.0, 256), square(Smooth, 256)),
        wrapping("smooth with periods, 32²", periodic(0.0, 32), square(Smooth, 32)),
        wrapping("smooth with periods and a warp, 32²", periodic(WARP, 32), warped(32)),
        wrapping("cells with periods, 256²", cells(256, PERIOD), cells(256, 0.0)),
    ]
}

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// A program that takes a turn at each job that it is told.
pub struct Rival(Child);

impl Rival {
    /// The program in `peers`, built for one CPU.
    pub fn libraries(cpu: &str) -> Rival {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(format!("{HERE}/peers")).env("RUSTFLAGS", format!("-Ctarget-cpu={cpu}"));
        Rival::start(cargo, &["--target-dir", &format!("../../../target/world-peers/{cpu}")])
    }

    /// The program `released`, in a copy of 0.2.0 from the repository's history.
    fn release() -> Rival {
        let (root, copy) = (format!("{HERE}/../.."), format!("{HERE}/../../target/0.2.0"));
        let (archive, bin) =
            (format!("{copy}.tar"), format!("{copy}/benches/rust/src/bin/released"));
        std::fs::create_dir_all(&bin).expect("the folder can be made");
        let git =
            Command::new("git").args(["-C", &root, "archive", "-o", &archive, "89897d4"]).status();
        let tar = Command::new("tar").args(["-xf", &archive, "-C", &copy]).status();
        assert!(
            [git, tar].iter().all(|run| run.as_ref().is_ok_and(|status| status.success())),
            "this needs git, tar and the history back to 0.2.0"
        );
        for (from, to) in [("released", "main"), ("shapes", "shapes"), ("workload", "workload")] {
            std::fs::copy(format!("{HERE}/src/{from}.rs"), format!("{bin}/{to}.rs"))
                .expect("it exists");
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(copy);
        Rival::start(cargo, &["--package", "sameseed-bench", "--bin", "released"])
    }

    fn start(mut cargo: Command, arguments: &[&str]) -> Rival {
        cargo.args(["run", "--quiet", "--release", "--locked"]).args(arguments);
        Rival(cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("cargo runs"))
    }

    pub fn turn(&mut self, job: &str) -> f64 {
        writeln!(self.0.stdin.as_mut().expect("piped"), "{job}").expect("the rival listens");
        let mut reply = String::new();
        BufReader::new(self.0.stdout.as_mut().expect("piped")).read_line(&mut reply).expect("text");
        reply.trim().parse().expect("the rival replies with a time")
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.0.wait().expect("the rival ends");
    }
}

/// Prints a line for each race at AVX2, and at the CPU's best level.
pub fn run() {
    let (widths, mut release) = (simd::available(), Rival::release());
    for &width in &widths {
        let cpu = match width {
            _ if Some(&width) == widths.last() => "native",
            Width::Avx2 => "x86-64-v3",
            _ => continue,
        };
        simd::limit(width);
        let mut libraries = Rival::libraries(cpu);
        for (name, mut work, mut peer, targets) in fields().into_iter().chain(cliffs()) {
            let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
            for _ in 0..TURNS {
                theirs = theirs.min(match &mut peer {
                    Peer::Library(job) => libraries.turn(job),
                    Peer::Release(job) => release.turn(&format!("{width:?} {job}")),
                    Peer::Own(_, work) => turn(work),
                });
                ours = ours.min(turn(&mut work));
            }
            let peer = match peer {
                Peer::Library(job) => job.split(' ').next().unwrap_or(job),
                Peer::Release(_) => "sameseed 0.2.0",
                Peer::Own(name, _) => name,
            };
            let target = targets[usize::from(width == Width::Avx512)];
            println!("{name}, {width:?}\t{ours}\t{peer}\t{theirs}\t{target}");
        }
    }
}

/// Linux's figure for the memory that this process has now, or its peak, in bytes.
fn resident(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(kilobytes.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
}

/// A table of times for squares of growing side, and of the peak memory for the largest.
pub fn sizes() {
    const SIDES: [usize; 4] = [64, 256, 1024, 4096];
    type Square = fn(usize) -> Work;
    let works: [(&str, Square); 7] = [
        ("smooth", |side| square(Smooth, side)),
        ("Perlin", |side| square(Perlin, side)),
        ("simplex", |side| square(Simplex, side)),
        ("smooth with a warp", warped),
        ("cells", |side| cells(side, 0.0)),
        ("`height` of the recipe of continents", |side| crate::recipes::grids(&["height"], side)),
        ("scatter of radius 1", |side| scatter(side as f64)),
    ];
    let columns = SIDES.iter().map(|side| format!("{side}²"));
    crate::print_heading(columns.chain(["Peak bytes a value, at 4096²".to_owned()]).collect());
    for (name, square) in works {
        // This resets the peak.
        let before = std::fs::write("/proc/self/clear_refs", "5").ok().and(resident("VmRSS:"));
        let values = square(SIDES[3])([0, 0]) as f64;
        let bytes = before.zip(resident("VmHWM:")).map(|(before, peak)| (peak - before) / values);
        let times = SIDES.map(|side| {
            let mut work = square(side);
            format!("{:.2}", (0..5).map(|_| turn(&mut work)).fold(f64::MAX, f64::min))
        });
        let bytes = bytes.map_or("not measured".to_owned(), |bytes| format!("{bytes:.1}"));
        crate::print_row([name.to_owned()].into_iter().chain(times).chain([bytes]));
    }
}
