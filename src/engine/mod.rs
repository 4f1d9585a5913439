//! Engines: the recurrences that make native outputs. They know nothing of buffers or samplers.
//!
//! This file is the registry. An engine joins the library, and every shared test, by a row here.

// What engines share.
mod affine;
mod interface;
mod name;
mod polynomial;
mod row;
mod state;

// A file for each family.
mod alea;
mod chacha;
mod jsf;
mod lcg;
mod lehmer;
mod lfsr;
mod mersenne;
mod minstd;
mod mulberry;
mod pcg;
mod philox;
mod ranecu;
mod sfc;
mod sfc_wide;
mod splitmix;
mod table;
mod well;
mod xorshift;
mod xoshiro;

pub(crate) use interface::{Engine, Jump, OutputRange};
pub(crate) use mersenne::Mt19937;
pub(crate) use name::{full_name, parse_name};
pub(crate) use pcg::Pcg32;
pub use row::EngineInfo;
pub(crate) use row::Row;
pub(crate) use sfc::{Sfc32, step32};
pub(crate) use well::{GameMaker, GameMakerHtml5};
pub(crate) use xorshift::Xorshift128;

use row::row;
use state::{check_words, exact_words, mend_zeros, nonzero_words, padded_words, unwound, widened};

/// The engine that a generator has unless another is named.
pub const DEFAULT_ENGINE: &str = "sfc32";

/// Describes every engine, the default first.
pub fn engines() -> impl ExactSizeIterator<Item = &'static EngineInfo> {
    REGISTRY.iter().map(|row| &row.info)
}

const GOOD: bool = true;
const WEAK: bool = false;
const ALL_32: &str = "0 to 2^32 - 1";
const ALL_64: &str = "0 to 2^64 - 1";

/// Name, range, period, and fitness for new work. The default comes first.
#[rustfmt::skip]
pub(crate) static REGISTRY: &[Row] = &[
    row::<Sfc32>("sfc32", ALL_32, "about 2^127", GOOD),
    row::<sfc_wide::Sfc32Wide>("sfc32-wide", ALL_32, "about 2^127 a lane", GOOD),
    row::<sfc::Sfc64>("sfc64", ALL_64, "about 2^255", GOOD),
    row::<xoshiro::Xoshiro128>("xoshiro128**", ALL_32, "2^128 - 1", GOOD),
    row::<xoshiro::Xoshiro256>("xoshiro256++", ALL_64, "2^256 - 1", GOOD),
    row::<pcg::Pcg32>("pcg32", ALL_32, "2^64", GOOD).takes("stream", "pcg32"),
    row::<philox::Philox>("philox4x32-10", ALL_32, "2^130", GOOD),
    row::<chacha::ChaCha20>("chacha20", ALL_32, "2^68", GOOD),
    row::<jsf::Jsf32>("jsf32", ALL_32, "about 2^127", GOOD),
    row::<splitmix::SplitMix64>("splitmix64", ALL_64, "2^64", GOOD),
    row::<lehmer::Lehmer64>("lehmer64", ALL_64, "up to 2^126", GOOD),

    row::<mulberry::Mulberry32>("mulberry32", ALL_32, "2^32", WEAK),
    row::<alea::Alea>("alea", ALL_32, "about 2^116", WEAK),
    row::<sfc::Sfc32Legacy>("sfc32-legacy", ALL_32, "about 2^127", WEAK),
    row::<mersenne::Mt19937>("mt19937", ALL_32, "2^19937 - 1", WEAK),
    row::<well::Well512a>("well512a", ALL_32, "2^512 - 1", WEAK),
    row::<well::GameMaker>("gamemaker", ALL_32, "2^512 - 1", WEAK),
    row::<well::GameMakerHtml5>("gamemaker-html5", ALL_32, "below 2^512", WEAK),
    row::<xorshift::Xorshift32>("xorshift32", "1 to 2^32 - 1", "2^32 - 1", WEAK),
    row::<xorshift::Xorshift128>("xorshift128", ALL_32, "2^128 - 1", WEAK),
    row::<ranecu::Ranecu>("ranecu", "1 to 2147483562", "about 2^61", WEAK),
    row::<minstd::Minstd<48271>>("minstd", "1 to 2^31 - 2", "2^31 - 2", WEAK),
    row::<minstd::Minstd<16807>>("minstd0", "1 to 2^31 - 2", "2^31 - 2", WEAK),
    row::<lcg::Lcg>("mcg35", "1 to 2^35 - 32", "2^35 - 32", WEAK)
        .preset(&[200105, 0, (1 << 35) - 31]),
    row::<lcg::Lcg>("mcg53", "1 to 2^53 - 112", "2^53 - 112", WEAK)
        .preset(&[5667072534355537, 0, (1 << 53) - 111]),
    row::<lcg::Lcg>("randu", "1 to 2^31 - 1", "up to 2^29", WEAK)
        .preset(&[65539, 0, 1 << 31]),
    row::<lcg::Lcg>("lcg", "0 or 1 to m - 1", "up to m", WEAK)
        .takes("a, c, m", "lcg(5, 1, 8)"),
    row::<lfsr::Lfsr>("lfsr", "1 to 2^bits - 1", "up to 2^bits - 1", WEAK)
        .takes("bits, tap, ...", "lfsr(4, 0, 1)"),
    row::<table::Table>("table", "0 to 255", "up to its length", WEAK)
        .takes("v0, v1, ...", "table(17, 203, 96, 250, 41, 128, 5)"),
];
