//! Which sites' regions share a border with that of a site at the origin, in exact integers.

/// Each coordinate is below 2^18 in size.
pub(super) type Site = [i64; 2];

fn dot(a: Site, b: Site) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}

/// Above 0 if `b` is less than half a turn after `a`.
fn cross(a: Site, b: Site) -> i64 {
    a[0] * b[1] - a[1] * b[0]
}

/// Whether its angle is from 0 to less than half a turn.
fn is_early([x, y]: Site) -> bool {
    (y, x) > (0, 0)
}

/// The site whose border comes after that of `last`: the first to cut it, as the angle rises.
fn after(last: Site, sites: &[Site]) -> usize {
    // How far along the border a site cuts it, as a fraction.
    let cut = |site| [dot(site, site) - dot(last, site), cross(last, site)].map(i128::from);
    let ahead = (0..sites.len()).filter(|&index| cross(last, sites[index]) > 0);
    let first = ahead.min_by(|&a, &b| {
        let (a, b) = (sites[a], sites[b]);
        let ([a_over, a_under], [b_over, b_under]) = (cut(a), cut(b));
        // Of the sites that cut it at one corner, only the last has a border beyond that corner.
        (a_over * b_under).cmp(&(b_over * a_under)).then(cross(a, b).cmp(&0))
    });
    first.expect("the sites surround the origin")
}

/// Their indices, by rising angle from +x. The sites surround the origin, and one at it is left out.
pub(super) fn touching(sites: &[Site]) -> Vec<usize> {
    // The nearest site always has a border, so the walk around the region starts there.
    let others = (0..sites.len()).filter(|&index| sites[index] != [0; 2]);
    let nearest = others.min_by_key(|&index| dot(sites[index], sites[index]));
    let next = |&last: &usize| Some(after(sites[last], sites)).filter(|&it| Some(it) != nearest);
    let mut ring = Vec::from_iter(std::iter::successors(nearest, next));
    let passes_zero = |pair: &[usize]| !is_early(sites[pair[0]]) && is_early(sites[pair[1]]);
    let start = ring.windows(2).position(passes_zero).map_or(0, |before| before + 1);
    ring.rotate_left(start);
    ring
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The result for every order of the sites that a rotation or a reversal gives.
    fn ring(mut sites: Vec<Site>) -> Vec<Site> {
        let found = |sites: &[Site]| Vec::from_iter(touching(sites).iter().map(|&it| sites[it]));
        let first = found(&sites);
        for turn in 0..2 * sites.len() {
            if turn == sites.len() {
                sites.reverse();
            }
            sites.rotate_left(1);
            assert_eq!(found(&sites), first);
        }
        first
    }

    #[test]
    fn the_squares_of_a_grid_touch_only_along_their_sides() {
        let grid = (0..49).map(|at| [at % 7 - 3, at / 7 - 3]);
        assert_eq!(ring(grid.collect()), [[1, 0], [0, 1], [-1, 0], [0, -1]]);
    }

    #[test]
    fn the_least_step_into_a_circle_makes_a_border() {
        const FAR: i64 = (1 << 18) - 1;
        let sides = [[FAR, 0], [0, FAR], [-FAR, 0], [0, -FAR]];
        assert_eq!(ring([&sides[..], &[[FAR, FAR]]].concat()), sides);
        assert_eq!(ring([&sides[..], &[[FAR, FAR - 1]]].concat())[1], [FAR, FAR - 1]);
    }

    #[test]
    fn many_sites_may_share_one_corner() {
        // These and the origin are on the circle of radius 5 around (5, 0).
        let circle = [[1, -3], [2, -4], [5, -5], [9, -3], [10, 0], [8, 4], [2, 4], [1, 3]];
        assert_eq!(ring([&circle[..], &[[-4, 0]]].concat()), [[1, 3], [-4, 0], [1, -3]]);
    }
}
