//! `region`, `sites` and `neighbours` agree with each other. `tests/fit` compares them with SciPy.

use super::*;

const PERIODS: [[f64; 3]; 4] =
    [[0.0; 3], [1000.0, 333.3, 0.0], [14.0, 0.0, 0.0], [14.0, 23.0, 0.0]];

fn name(site: &[f64; 5]) -> [i32; 2] {
    [site[0] as i32, site[1] as i32]
}

#[test]
fn each_listed_site_is_that_of_its_own_region() {
    for periods in PERIODS {
        let cells = wrapping_cells(1, 7.0, 0.0, periods);
        let sites = cells.sites(-300.0, -350.0, 400.0, 350.0).unwrap();
        assert!(sites.len() > 8000);
        for site @ [_, _, x, y, value] in sites {
            assert_eq!(cells.region(x, y).unwrap(), name(&site));
            assert_eq!(f64::from(cells.at(x, y).unwrap()[2]), value);
            for ((found, listed), period) in
                cells.site(x, y).unwrap().into_iter().zip([x, y]).zip(periods)
            {
                if period == 0.0 || (0.0..period).contains(&listed) {
                    assert_eq!(found.to_bits(), listed.to_bits());
                } else if period.fract() == 0.0 {
                    assert_eq!(found, listed.rem_euclid(period));
                } else {
                    assert!((found - listed.rem_euclid(period)).abs() < 1e-12);
                }
            }
        }
    }
}

#[test]
fn a_warp_moves_a_name_with_its_region() {
    let (cells, Cloud(points)) = (cells(2, 7.0, 20.0), Cloud::within(100.0, 2, 10_000));
    let sites = cells.sites(-150.0, -150.0, 150.0, 150.0).unwrap();
    for (&x, &y) in points[0].iter().zip(&points[1]) {
        let region = cells.region(x, y).unwrap();
        let site = sites.iter().find(|site| name(site) == region).unwrap();
        assert_eq!(cells.site(x, y).unwrap(), site[2..4]);
        assert_eq!(f64::from(cells.at(x, y).unwrap()[2]), site[4]);
    }
}

#[test]
fn chunks_make_the_whole() {
    let sorted = |mut sites: Vec<[f64; 5]>| {
        sites.sort_by(|a, b| a.partial_cmp(b).unwrap());
        sites
    };
    for periods in PERIODS {
        let cells = wrapping_cells(3, 7.0, 0.0, periods);
        for start in [-50.0, 7.0 * 2f64.powi(31) - 50.0, -7.0 * 2f64.powi(48)] {
            let edge = |i: i32| start + f64::from(i) * 4.5;
            let chunk = |i: i32| {
                cells.sites(edge(i % 32), edge(i / 32), edge(i % 32 + 1), edge(i / 32 + 1))
            };
            let chunks = (0..32 * 32).flat_map(|i| chunk(i).unwrap()).collect();
            let whole = cells.sites(edge(0), edge(0), edge(32), edge(32)).unwrap();
            assert!(whole.len() > 350 && sorted(whole) == sorted(chunks), "{periods:?} at {start}");
        }
    }
}

#[test]
fn one_period_has_each_name_once() {
    let cells = wrapping_cells(4, 10.0, 0.0, [64.0, 37.3, 0.0]);
    for start in [0.0, -17.5, 1e6] {
        let sites = cells.sites(start, start, start + 64.0, start + 37.3).unwrap();
        let mut names = Vec::from_iter(sites.iter().map(name));
        names.sort_unstable();
        assert_eq!(names, Vec::from_iter((0..24).map(|at| [at / 4, at % 4])));
    }
    assert_eq!(cells.neighbours(-1, 9), cells.neighbours(5, 1));
}

#[test]
fn neighbours_are_mutual_also_where_names_wrap() {
    for periods in PERIODS {
        let cells = wrapping_cells(5, 7.0, 0.0, periods);
        for middle in [0.0, 7.0 * 2f64.powi(31)] {
            let (lo, hi) = (middle - 200.0, middle + 200.0);
            for own in cells.sites(lo, lo, hi, hi).unwrap().iter().map(name) {
                let around = cells.neighbours(own[0], own[1]);
                assert!(around.len() >= 2 && !around.contains(&own));
                assert!(around.iter().all(|&[i, j]| cells.neighbours(i, j).contains(&own)));
            }
        }
    }
}
