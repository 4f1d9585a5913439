//! The C ABI as Rust calls it, so that Miri can check its unsafe code: `cargo miri test -p sameseed-c`.
//! What it promises to C is tested from C, in `tests/c`.

// Each test is a C program's run of calls, which keeps the header's rules.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use sameseed_core::ffi::*;
use sameseed_core::{Bag, Noise, NoiseOptions, Rng, Scatter, Weighted};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::slice;

/// The result that a call writes, into memory that was not initialised.
#[track_caller]
fn result<T>(call: impl FnOnce(*mut T) -> sameseed_status) -> T {
    let mut out = MaybeUninit::uninit();
    assert_eq!(call(out.as_mut_ptr()), SAMESEED_OK, "{}", last_error());
    unsafe { out.assume_init() }
}

fn last_error() -> String {
    unsafe { CStr::from_ptr(sameseed_last_error()) }.to_str().unwrap().to_owned()
}

fn pair(engine: &CStr) -> (*mut sameseed_rng, Rng) {
    let twin = Rng::with_engine(7, engine.to_str().unwrap()).unwrap();
    (result(|out| unsafe { sameseed_new(engine.as_ptr(), 7, out) }), twin)
}

/// A handle's bytes in an array of the host's, as C# and JavaScript keep them.
fn adopted<H>(
    handle: *mut H,
    size: unsafe extern "C" fn(*const H) -> usize,
    free: unsafe extern "C" fn(*mut H),
) -> Vec<u64> {
    let memory = unsafe { slice::from_raw_parts(handle.cast::<u64>(), size(handle) / 8) }.to_vec();
    unsafe { free(handle) };
    memory
}

#[test]
fn calls_that_change_a_generator_write_into_the_hosts_memory() {
    let (rng, mut twin) = pair(c"xoshiro128**");
    let mut memory = adopted(rng, sameseed_size, sameseed_free);
    let rng = memory.as_mut_ptr().cast();
    unsafe {
        assert_eq!(sameseed_u32(rng), twin.u32());
        assert_eq!((sameseed_discard(rng, 5), twin.discard(5)), (SAMESEED_OK, Ok(())));
        assert_eq!((sameseed_jump(rng), twin.jump()), (SAMESEED_OK, Ok(())));
        assert_eq!(result(|out| sameseed_between(rng, -3, 9, out)), twin.between(-3, 9).unwrap());
        assert_eq!(result(|out: *mut [f64; 2]| sameseed_in_disc(rng, out.cast())), twin.in_disc());
        let mut list = result(|out| sameseed_poisson_process_list(rng, 2.0, 3.0, out));
        assert_eq!(
            slice::from_raw_parts(list.items.cast::<f64>(), list.len),
            twin.poisson_process(2.0, 3.0).unwrap()
        );
        sameseed_list_free(&mut list);
        sameseed_list_free(&mut list);
        assert_eq!(sameseed_position(rng), twin.position());
    }
}

#[test]
fn threads_share_const_handles_in_memory_that_they_cannot_write() {
    let (rng, twin) = pair(c"sfc32");
    let table = result(|out| unsafe { sameseed_weighted_table_new([1.0, 3.0].as_ptr(), 2, out) });
    let rng = &adopted(rng, sameseed_size, sameseed_free)[..];
    let table = &adopted(table, sameseed_weighted_table_size, sameseed_weighted_table_free)[..];
    let task = |key: u64| unsafe {
        let (rng, table) = (rng.as_ptr().cast(), table.as_ptr().cast());
        assert_eq!((sameseed_at(rng, 1, 2, 3), sameseed_equal(rng, rng)), (twin.at(1, 2, 3), 1));
        let child = result(|out| sameseed_derive(rng, key, out));
        let expected = Weighted::new(&[1.0, 3.0]).unwrap().sample(&mut twin.derive(key));
        assert_eq!(
            result(|out| sameseed_weighted_table_sample(table, child, out)),
            expected as u64
        );
        sameseed_free(child);
    };
    std::thread::scope(|scope| (0..2).for_each(|key| drop(scope.spawn(move || task(key)))));
}

#[test]
fn a_bag_is_copied_saved_and_restored() {
    let (rng, mut twin_rng) = pair(c"sfc32");
    let mut twin = Bag::new(&[2, 1]).unwrap();
    unsafe {
        let bag = result(|out| sameseed_bag_new([2, 1].as_ptr(), 2, out));
        assert_eq!(result(|out| sameseed_bag_deal(bag, rng, out)), twin.deal(&mut twin_rng) as u64);
        let mut token = [MaybeUninit::<u8>::uninit(); 100];
        let token = token.as_mut_ptr().cast();
        let needed = result(|needed| sameseed_bag_token(bag, token, 100, needed));
        assert_eq!(CStr::from_ptr(token).to_str(), Ok(&*twin.token()));
        let restored = result(|out| sameseed_bag_restore(token.cast(), needed - 1, out));
        let copy = result(|out| sameseed_bag_clone(bag, out));
        assert_eq!(sameseed_bag_equal(restored, copy), 1);
        [bag, restored, copy, null_mut()].into_iter().for_each(|bag| sameseed_bag_free(bag));
        sameseed_free(rng);
    }
}

#[test]
fn fills_take_arrays_that_hold_anything() {
    let (rng, mut twin) = pair(c"sfc32-wide");
    let (mut flags, mut expected) = ([0xAB_u8; 9], [false; 9]);
    let (mut items, mut shuffled) = ([[1_u8; 3], [2; 3], [3; 3]], [[1_u8; 3], [2; 3], [3; 3]]);
    unsafe {
        assert_eq!(sameseed_fill_bernoulli(rng, 0.5, flags.as_mut_ptr(), 9), SAMESEED_OK);
        twin.fill_bernoulli(0.5, &mut expected).unwrap();
        assert_eq!(flags, expected.map(u8::from));
        let mut doubles = [f64::NAN; 3];
        assert_eq!(sameseed_fill_f64(rng, doubles.as_mut_ptr(), 3), SAMESEED_OK);
        assert_eq!(doubles, [(); 3].map(|()| twin.f64()));
        assert_eq!(sameseed_shuffle(rng, items.as_mut_ptr().cast(), 3, 3), SAMESEED_OK);
        twin.shuffle(&mut shuffled);
        assert_eq!(items, shuffled);
        assert_eq!(sameseed_fill_u64(rng, null_mut(), 0), SAMESEED_OK);
        assert_eq!(sameseed_fill_u64(rng, null_mut(), 1), SAMESEED_NULL_POINTER);
        assert_eq!(last_error(), "out is null");
        sameseed_free(rng);
    }
}

#[test]
fn a_buffer_need_not_be_initialised() {
    let (rng, mut twin) = pair(c"sfc32");
    let mut words = [MaybeUninit::<u64>::uninit(); 9];
    let mut times = [MaybeUninit::<f64>::uninit(); 99];
    unsafe {
        let len = result(|needed| sameseed_words(rng, words.as_mut_ptr().cast(), 9, needed));
        assert_eq!(words[..len].assume_init_ref(), twin.words());
        let out = times.as_mut_ptr().cast();
        let len = result(|needed| sameseed_poisson_process(rng, 2.0, 3.0, out, 99, needed));
        assert_eq!(times[..len].assume_init_ref(), twin.poisson_process(2.0, 3.0).unwrap());
        sameseed_free(rng);
    }
}

#[test]
fn objects_of_a_fixed_size_take_options_of_any_age() {
    let (rng, twin) = pair(c"sfc32");
    let expected = |options| Noise::new(&twin, 9.0, options).unwrap().at(1.0, 2.0).unwrap();
    // As from a header that had only `kind` and `octaves`.
    let older = [24, SAMESEED_NOISE_KIND_SMOOTH, 3];
    unsafe {
        for (given, options) in [
            (null(), NoiseOptions::default()),
            (older.as_ptr(), NoiseOptions::default().octaves(3)),
        ] {
            let noise = result(|out| sameseed_noise_new(rng, 9.0, given.cast(), out));
            let copy = result(|out| sameseed_noise_clone(noise, out));
            let memory = adopted(noise, sameseed_noise_size, sameseed_noise_free);
            for noise in [copy.cast_const(), memory.as_ptr().cast()] {
                assert_eq!(
                    result(|out| sameseed_noise_at(noise, 1.0, 2.0, out)),
                    expected(options)
                );
            }
            sameseed_noise_free(copy);
        }
        let scatter = result(|out| sameseed_scatter_new(rng, 2.0, out));
        let mut list = result(|out| sameseed_scatter_within(scatter, 0.0, 0.0, 5.0, 5.0, out));
        let points = Scatter::new(&twin, 2.0).unwrap().within(0.0, 0.0, 5.0, 5.0).unwrap();
        assert_eq!(slice::from_raw_parts(list.items.cast::<[f64; 3]>(), list.len), points);
        sameseed_list_free(&mut list);
        sameseed_scatter_free(scatter);
        sameseed_free(rng);
    }
}
