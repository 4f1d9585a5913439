//! `Scatter`: its spacing, its density, its spectrum and its chunks.

use super::*;
use sameseed::Scatter;
use std::f64::consts::TAU;

fn scatter(radius: f64) -> Scatter {
    Scatter::new(&rng(1), radius).unwrap()
}

/// The least distance between points that are in order of y, if it is below `reach`.
pub fn closest(points: &[[f64; 3]], reach: f64) -> f64 {
    let mut least = reach * reach;
    for (index, a) in points.iter().enumerate() {
        for b in points[index + 1..].iter().take_while(|b| b[1] - a[1] < reach) {
            least = least.min((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2));
        }
    }
    least.sqrt()
}

#[test]
fn chunks_make_the_whole_and_do_not_crowd_at_their_borders() {
    let wrap = 4096.0 / 5792.0 * 2f64.powi(32);
    for (radius, start) in [(1.0, -100.0), (0.3, wrap - 99.0), (7.7, -2f64.powi(38)), (1e-20, 1e9)]
    {
        let (scatter, edge) = (scatter(radius), |i: i32| (start + f64::from(i) * 12.5) * radius);
        let whole = scatter.within(edge(0), edge(0), edge(16), edge(16)).unwrap();
        let chunk = |i: i32| (edge(i % 16), edge(i / 16), edge(i % 16 + 1), edge(i / 16 + 1));
        let chunks = (0..256).rev().map(chunk).map(|(a, b, c, d)| scatter.within(a, b, c, d));
        let mut joined: Vec<_> = chunks.flat_map(Result::unwrap).collect();
        joined.sort_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        assert!(whole.len() > 22_000 && joined == whole, "radius {radius}");
        assert!((1.0..1.001).contains(&(closest(&whole, 1.1 * radius) / radius)));
    }
}

#[test]
fn a_rectangle_is_half_open() {
    let scatter = scatter(0.37);
    for point @ [x, y, _] in scatter.within(-3.0, -3.0, 3.0, 3.0).unwrap() {
        assert_eq!(scatter.within(x, y, x.next_up(), y.next_up()).unwrap(), [point]);
        assert!(scatter.within(x - 0.01, y, x, y + 0.01).unwrap().is_empty());
        assert!(scatter.within(x, y - 0.01, x + 0.01, y).unwrap().is_empty());
        assert!(scatter.within(x, y, x, y).unwrap().is_empty());
    }
}

#[test]
fn it_is_dense_and_shows_no_lattice() {
    const SIDE: f64 = 1030.0;
    let points = scatter(1.0).within(0.0, 0.0, SIDE, SIDE).unwrap();
    let (len, density) = (points.len() as f64, points.len() as f64 / (SIDE * SIDE));
    println!("density: {density}");
    assert!(density >= 0.56 && len >= 600_000.0);
    for (across, down) in [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, -1.0), (2.0, 0.0), (0.5, 0.5)]
    {
        let (mut sines, mut cosines) = (0.0, 0.0);
        for [x, y, _] in &points {
            let (sin, cos) = ((across * x + down * y) * 5792.0 / 4096.0 * TAU).sin_cos();
            (sines, cosines) = (sines + sin, cosines + cos);
        }
        assert_below(
            sines.hypot(cosines) / len,
            0.006,
            format_args!("amplitude at {across}, {down}"),
        );
    }
    // Values thin the pattern, so they must be uniform although winning darts' ranks are not.
    let mut tenths = [0.0; 10];
    points.iter().for_each(|point| tenths[(point[2] * 10.0) as usize] += 1.0 / len);
    assert_below(largest(tenths.map(|share| share - 0.1)), 0.002, format_args!("share of a tenth"));
}

#[test]
fn little_room_is_left() {
    let points = scatter(1.0).within(-151.0, -151.0, 151.0, 151.0).unwrap();
    let has_room = |&(&x, &y): &(&f64, &f64)| {
        let near = points[points.partition_point(|point| point[1] < y - 1.0)..].iter();
        let mut near = near.take_while(|point| point[1] < y + 1.0);
        near.all(|point| (point[0] - x).powi(2) + (point[1] - y).powi(2) >= 1.0)
    };
    let Cloud(probes) = Cloud::within(150.0, 2, 100_000);
    let room = probes[0].iter().zip(&probes[1]).filter(has_room).count() as f64 / 1e5;
    assert_below(room, 0.012, format_args!("share with room for a point"));
}

#[test]
fn bands_make_up_their_rectangle() {
    let scatter = Scatter::new(&Rng::new(3).unwrap(), 0.5).unwrap();
    let [x0, mut y0, x1, y1] = [-700.3, -60.1, 300.0, 80.7];
    let (whole, mut bands) = (scatter.within(x0, y0, x1, y1).unwrap(), Vec::new());
    while y0 < y1 {
        let end = scatter.band_end(x0, y0, x1, y1);
        bands.push(scatter.within(x0, y0, x1, end).unwrap());
        y0 = end;
    }
    assert!(bands.len() > 2 && bands.concat() == whole);
    assert_eq!(scatter.band_end(0.0, 0.0, 1e9, 1e9), 1e9);
}

/// An empty band would make a host loop for ever, and a large one would exhaust its memory.
#[test]
fn a_band_is_neither_empty_nor_large() {
    for radius in [1e-30, 1.0, 1e30] {
        for (left, width) in [(0.0, 0.0), (-9.0, 3.0), (-700.0, 999.0), (5.0, 5e3), (-1e6, 1e5)] {
            let [x0, x1, y1] = [left, left + width, 9e7 / (width + 20.0)].map(|x| x * radius);
            let height = scatter(radius).band_end(x0, 0.0, x1, y1) / radius;
            assert!(height > 30.0 && width * height <= 3.5e6, "{width} by {height} of {radius}");
        }
    }
}
