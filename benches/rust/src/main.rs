//! `peers`, `calls`, `math`, `recipes` and `worlds` print a line for each race. The other parts print tables of our own times.

mod math;
mod recipes;
mod shapes;
mod terrain;
mod workload;
mod worlds;

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng as _, RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use sameseed::{Loot, Rng, Weighted, simd};
use std::hint::black_box;
use std::time::Instant;

/// Few enough values to stay in the cache.
const LEN: usize = 16384;
const ROUNDS: usize = 500;

fn rng(engine: &str) -> Rng {
    Rng::with_engine(1, engine).expect("the engine exists")
}

fn nanoseconds_each<T>(out: &mut [T], work: &mut impl FnMut(&mut [T])) -> f64 {
    let start = Instant::now();
    work(black_box(&mut *out));
    start.elapsed().as_secs_f64() * 1e9 / black_box(out).len() as f64
}

fn best<T: Clone + From<u8>>(len: usize, mut work: impl FnMut(&mut [T])) -> f64 {
    let mut out = vec![T::from(1); len];
    let rounds = (ROUNDS * LEN / len).max(3);
    (0..rounds).map(|_| nanoseconds_each(&mut out, &mut work)).fold(f64::MAX, f64::min)
}

/// Ours and the peer take turns, so that both meet the same machine.
fn race<T: Clone + From<u8>>(
    [work, peer, target]: [&str; 3],
    mut ours: impl FnMut(&mut [T]),
    mut theirs: impl FnMut(&mut [T]),
) {
    let (mut out, mut our_best, mut their_best) = (vec![T::from(1); LEN], f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        our_best = our_best.min(nanoseconds_each(&mut out, &mut ours));
        their_best = their_best.min(nanoseconds_each(&mut out, &mut theirs));
    }
    println!("{work}\t{our_best}\t{peer}\t{their_best}\t{target}");
}

fn peers() {
    let (mut plain, mut wide, mut chacha) = (rng("sfc32"), rng("sfc32-wide"), rng("chacha20"));
    let (mut small, mut their_chacha) = (SmallRng::seed_from_u64(1), ChaCha20Rng::seed_from_u64(1));
    race(
        ["sfc32-wide words", "rand SmallRng", "4"],
        |out| wide.fill_u32(out),
        |out| small.fill_bytes(bytemuck::cast_slice_mut(out)),
    );
    race(
        ["chacha20 words", "rand_chacha", "1"],
        |out| chacha.fill_u32(out),
        |out| their_chacha.fill_bytes(bytemuck::cast_slice_mut(out)),
    );
    race::<i32>(
        ["die roll, wide", "rand", ""],
        |out| wide.fill_between(1, 6, out).expect("the range is valid"),
        |out| out.fill_with(|| small.random_range(1..=6)),
    );
    race(
        ["normal, wide", "rand_distr", ""],
        |out| wide.fill_normal(0.0, 1.0, out).expect("the parameters are valid"),
        |out| out.fill_with(|| small.sample(rand_distr::StandardNormal)),
    );
    race(
        ["exponential, wide", "rand_distr", ""],
        |out| wide.fill_exponential(1.0, out).expect("the rate is valid"),
        |out| out.fill_with(|| small.sample(rand_distr::Exp1)),
    );
    race::<u32>(["shuffle", "rand", "1"], |out| plain.shuffle(out), |out| out.shuffle(&mut small));
    race::<u32>(
        ["shuffle, wide", "rand", ""],
        |out| wide.shuffle(out),
        |out| out.shuffle(&mut small),
    );
}

/// One value a call.
fn calls() {
    let weights: Vec<f64> = (1..=50).map(|rank| 100.0 / f64::from(rank)).collect();
    let entries =
        weights.iter().enumerate().map(|(index, weight)| (format!("item {index}"), weight));
    let loot = Loot::new(entries).expect("the weights are valid");
    let (mut ours, mut theirs) = (rng("sfc32"), rng("sfc32"));
    for width in simd::available() {
        simd::limit(width);
        race(
            [&format!("Rust Loot.pick of 50, {width:?}"), "our weighted", "1"],
            |out| out.fill_with(|| loot.pick(&mut ours).len()),
            |out| out.fill_with(|| theirs.weighted(black_box(&weights)).expect("they are valid")),
        );
    }
}

type Timer = fn(&mut Rng, usize) -> f64;

const WORDS: Timer = |rng, len| best(len, |out| rng.fill_u32(out));
const NORMALS: Timer = |rng, len| best(len, |out| rng.fill_normal(0.0, 1.0, out).expect("valid"));

fn print_row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn print_heading(columns: Vec<String>) {
    let rule = vec!["---:".to_owned(); columns.len()];
    print_row(["ns a value".to_owned()].into_iter().chain(columns));
    print_row(["---".to_owned()].into_iter().chain(rule));
}

fn levels() {
    let works: [(&str, &str, Timer); 13] = [
        ("words", "sfc32-wide", WORDS),
        ("outputs", "minstd", |rng, len| best(len, |out| rng.fill_raw(out))),
        ("words", "pcg32", WORDS),
        ("words", "philox4x32-10", WORDS),
        ("words", "mt19937", WORDS),
        ("words", "mulberry32", WORDS),
        ("outputs", "splitmix64", |rng, len| best(len, |out| rng.fill_raw(out))),
        ("f64", "sfc32-wide", |rng, len| best(len, |out| rng.fill_f64(out))),
        ("die roll", "sfc32-wide", |rng, len| {
            best::<i32>(len, |out| rng.fill_between(1, 6, out).expect("valid"))
        }),
        ("normal", "sfc32-wide", NORMALS),
        ("exponential", "sfc32-wide", |rng, len| {
            best(len, |out| rng.fill_exponential(1.0, out).expect("valid"))
        }),
        ("normal", "sfc32", NORMALS),
        ("grid", "sfc32", |rng, len| {
            best(len, |out| rng.fill_grid(0, 0, 128, len / 128, 0, out).expect("valid"))
        }),
    ];
    print_heading(simd::available().iter().map(|width| format!("{width:?}")).collect());
    for (work, engine, time) in works {
        let times = simd::available().into_iter().map(|width| {
            simd::limit(width);
            format!("{:.2}", time(&mut rng(engine), LEN))
        });
        print_row([format!("{work}, {engine}")].into_iter().chain(times));
    }
}

fn sizes() {
    let weighted: Timer = |rng, len| {
        let weights: Vec<f64> = (0..len).map(|_| rng.f64()).collect();
        best::<u8>(len, |_| drop(black_box(Weighted::new(&weights))))
    };
    let works: [(&str, &str, Timer, u32); 6] = [
        ("words", "sfc32", WORDS, 8),
        ("words", "sfc32-wide", WORDS, 8),
        ("normal", "sfc32-wide", NORMALS, 8),
        (
            "Poisson(5)",
            "sfc32",
            |rng, len| best(len, |out| rng.fill_poisson(5.0, out).expect("valid")),
            8,
        ),
        ("shuffle", "sfc32", |rng, len| best::<u32>(len, |out| rng.shuffle(out)), 7),
        ("building a Weighted", "sfc32", weighted, 7),
    ];
    print_heading((3..=8).map(|power| format!("10^{power}")).collect());
    for (work, engine, time, largest) in works {
        let times = (3..=8).map(|power| match power <= largest {
            true => format!("{:.2}", time(&mut rng(engine), 10usize.pow(power))),
            false => String::new(),
        });
        print_row([format!("{work}, {engine}")].into_iter().chain(times));
    }
}

fn main() -> Result<(), &'static str> {
    match std::env::args().nth(1).as_deref() {
        Some("peers") => peers(),
        Some("calls") => calls(),
        Some("math") => math::run(),
        Some("recipes") => recipes::run(),
        Some("worlds") => worlds::run(),
        Some("world-sizes") => worlds::sizes(),
        Some("levels") => levels(),
        Some("sizes") => sizes(),
        _ => return Err("usage: sameseed-bench peers|calls|math|worlds|world-sizes|levels|sizes"),
    }
    Ok(())
}
