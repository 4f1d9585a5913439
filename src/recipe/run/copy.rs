//! Copies a box of numbers from one layout to another.

use crate::simd::vectorized;

/// How far apart neighbours are along each axis. With 0, one number stands for all along it.
pub(super) type Strides = [usize; 3];

/// Those of a box with no gaps.
#[inline(always)]
pub(super) fn strides([width, height, depth]: [usize; 3]) -> Strides {
    let of = |len: usize, stride: usize| if len > 1 { stride } else { 0 };
    [of(width, 1), of(height, width), of(depth, width * height)]
}

#[inline(never)]
pub(super) fn copy<A: Copy, B: Copy>(
    mut extent: [usize; 3],
    (items, mut from): (&[A], Strides),
    (out, mut to): (&mut [B], Strides),
    convert: impl Fn(A) -> B,
) {
    // Rows that follow each other on both sides are one long row.
    for axis in 1..3 {
        if extent[0] == 1 {
            (from[0], to[0]) = (from[axis], to[axis]);
        } else if extent[axis] > 1
            && (from[axis], to[axis]) != (from[0] * extent[0], to[0] * extent[0])
        {
            break;
        }
        (extent[0], extent[axis]) = (extent[0] * extent[axis], 1);
    }
    let [width, height, depth] = extent;
    vectorized(
        #[inline(always)]
        move || {
            for slice in 0..depth {
                for row in 0..height {
                    let (items, out) = (
                        &items[row * from[1] + slice * from[2]..],
                        &mut out[row * to[1] + slice * to[2]..],
                    );
                    match (from[0], to[0]) {
                        (0, 1) => out[..width].fill(convert(items[0])),
                        (1, 1) => {
                            for (slot, &item) in out[..width].iter_mut().zip(&items[..width]) {
                                *slot = convert(item);
                            }
                        }
                        (from, to) => {
                            for index in 0..width {
                                out[index * to] = convert(items[index * from]);
                            }
                        }
                    }
                }
            }
        },
    );
}
