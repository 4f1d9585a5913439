//! Worlds make no garbage, raise no floating-point exception, and ignore flush-to-zero.

use crate::allocator::{bytes_asked_for, rationed};
use crate::fields::*;
use crate::levels::at_each_level;
use sameseed::{Cells, CellsOptions, ErrorKind, Noise, NoiseOptions, Rng, Scatter};

/// Makes every call that needs no memory, on sizes that leave lanes unused. Gives a checksum.
fn every_call(rng: &Rng, size: f64, step: f64) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    let xs: [f64; 693] = std::array::from_fn(|i| (i as f64 - 300.0) * step);
    macro_rules! call {
        ($field:expr, $zero:expr) => {
            let (field, mut out) = ($field, [$zero; 693]);
            field.fill_grid(-5, -9, 21, 33, step, &mut out).unwrap();
            checksum.update(bytemuck::cast_slice(&out));
            field.fill_volume(-5, -9, -1, 7, 33, 3, step, &mut out).unwrap();
            checksum.update(bytemuck::cast_slice(&out));
            field.fill_points(&xs, &xs, &mut out).unwrap();
            checksum.update(bytemuck::cast_slice(&out));
            field.fill_points_3d(&xs, &xs, &xs, &mut out).unwrap();
            (out[0], out[1]) = (field.at(step, 0.0).unwrap(), field.at_3d(0.0, step, 0.0).unwrap());
            checksum.update(bytemuck::cast_slice(&out));
        };
    }
    for warp in [0.0, size] {
        for (kind, fold) in KINDS.into_iter().flat_map(|kind| FOLDS.map(|fold| (kind, fold))) {
            let options = options(kind).fold(fold).warp(warp).octaves(9).gain(1e-6);
            call!(Noise::new(rng, size, options).unwrap(), 0f32);
        }
        let cells = Cells::new(rng, size, CellsOptions::default().warp(warp)).unwrap();
        checksum.update(bytemuck::cast_slice(&cells.site_3d(step, 0.0, step).unwrap()));
        call!(cells, [0f32; 3]);
    }
    let noise = Noise::new(rng, size, NoiseOptions::default()).unwrap();
    checksum.update(&noise.quantile(0.3, 3).unwrap().to_le_bytes());
    checksum.finalize()
}

#[test]
fn only_results_take_memory() {
    let rng = rng(1);
    assert_eq!(bytes_asked_for(|| every_call(&rng, 20.0, 1.0)), 0);
    let (noise, cells) = (noise(1, 9.0, NoiseOptions::default()), cells(1, 9.0, 1.0));
    assert_eq!(bytes_asked_for(|| noise.grid(0, 0, 500, 500, 1.0)), 4 * 500 * 500);
    assert_eq!(bytes_asked_for(|| cells.grid(0, 0, 500, 500, 1.0)), 12 * 500 * 500);
}

#[test]
fn running_out_of_memory_is_an_error() {
    let (noise, xs) = (noise(1, 9.0, NoiseOptions::default()), vec![0.0; 100_000]);
    let scatter = Scatter::new(&rng(1), 1.0).unwrap();
    let errors = [
        rationed(200_000, 0, || noise.points(&xs, &xs).err()),
        rationed(200_000, 0, || noise.volume(0, 0, 0, 50, 50, 50, 1.0).err()),
        rationed(200_000, 0, || scatter.within(0.0, 0.0, 300.0, 300.0).err()),
        rationed(20_000, 0, || scatter.within(0.0, 0.0, 300.0, 300.0).err()),
    ];
    assert!(errors.into_iter().all(|error| error.unwrap().kind() == ErrorKind::OutOfMemory));
}

/// Runs `call` with these bits of MXCSR set and its flags clear. Gives the flags that it raises.
#[cfg(target_arch = "x86_64")]
pub fn with_control<T>(bits: u32, call: &dyn Fn() -> T) -> (T, u32) {
    const USUAL: u32 = 0x1F80;
    let (control, mut after) = (USUAL | bits, 0u32);
    // SAFETY: it changes only this thread's float modes, as a host would, and puts them back.
    unsafe {
        std::arch::asm!("ldmxcsr [{}]", in(reg) &control);
        let result = std::hint::black_box(std::hint::black_box(call)());
        std::arch::asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &mut after, in(reg) &USUAL);
        (result, after & 0x3F)
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn no_exception_is_raised_and_flushing_to_zero_changes_nothing() {
    const FLUSH: u32 = 0x8040;
    const INVALID_DIVIDE_OVERFLOW: u32 = 0b1101;
    let rng = rng(1);
    let overflow = || std::hint::black_box(f64::MAX) * 2.0;
    assert_ne!(with_control(0, &overflow).1 & INVALID_DIVIDE_OVERFLOW, 0);
    at_each_level(|| {
        for (size, step) in [(20.0, 1.0), (1.0, 1e-30), (1e-30, 1e-22), (1e30, 1e30)] {
            let calls = || {
                let points = Scatter::new(&rng, size).unwrap().within(0.0, -size, 9.0 * size, size);
                (every_call(&rng, size, step), points)
            };
            let (usual, flags) = with_control(0, &calls);
            assert_eq!(flags & INVALID_DIVIDE_OVERFLOW, 0);
            assert_eq!(with_control(FLUSH, &calls).0, usual);
        }
    });
}
