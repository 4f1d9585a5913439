//! The SIMD level belongs to the whole process, so tests set it only here, and take turns.

use sameseed::simd;
use std::sync::Mutex;

/// Runs `check` at each SIMD level that this CPU has.
pub fn at_each_level(mut check: impl FnMut()) {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock();
    for width in simd::available() {
        println!("at {width:?}");
        simd::limit(width);
        check();
    }
}
