//! Calls any draw by name, singly or in bulk, and gives the bits of its values.

// Each test program uses a part of this.
#![allow(dead_code)]

mod table;

use sameseed::{Bag, Result, Rng, Weighted, simd};
use std::sync::Mutex;

type Call = fn(&mut Rng, Args, usize) -> Result<Vec<u64>>;

pub struct Draw {
    pub name: &'static str,
    /// How many values one result has.
    pub width: usize,
    pub is_float: bool,
    pub single: Call,
    pub bulk: Call,
}

pub fn draws() -> impl Iterator<Item = &'static Draw> {
    table::TABLE.iter().chain(OTHERS)
}

pub fn draw(name: &str) -> &'static Draw {
    draws().find(|draw| draw.name == name).unwrap_or_else(|| panic!("no draw is named {name}"))
}

const fn integer_draw(name: &'static str, single: Call, bulk: Call) -> Draw {
    Draw { name, width: 1, is_float: false, single, bulk }
}

const OTHERS: &[Draw] = &[
    integer_draw(
        "below",
        |rng, args, n| singly(n, || rng.below(args.u64(0))),
        |rng, args, n| filled(n, |out| rng.fill_below(args.u64(0), out)),
    ),
    integer_draw(
        "between",
        |rng, args, n| singly(n, || rng.between(args.i64(0), args.i64(1))),
        |rng, args, n| filled(n, |out| rng.fill_between(args.i64(0), args.i64(1), out)),
    ),
    integer_draw(
        "weighted",
        |rng, args, n| singly(n, || Ok(rng.weighted(&args.floats())? as u64)),
        |rng, args, n| filled(n, |out| rng.fill_weighted::<u64>(&args.floats(), out)),
    ),
    integer_draw(
        "weighted_table",
        |rng, args, n| {
            let table = Weighted::new(&args.floats())?;
            singly(n, || Ok(table.sample(rng) as u64))
        },
        |rng, args, n| {
            filled(n, |out| Weighted::new(&args.floats()).map(|w| w.fill::<u64>(rng, out)))
        },
    ),
    integer_draw(
        "bag",
        |rng, args, n| {
            let mut bag = Bag::new(&args.counts())?;
            singly(n, || Ok(bag.deal(rng) as u64))
        },
        |rng, args, n| {
            filled(n, |out| Bag::new(&args.counts()).map(|mut b| b.fill::<u64>(rng, out)))
        },
    ),
    integer_draw(
        "roll",
        |rng, args, n| singly(n, || rng.roll(&args.text(0))),
        |rng, args, n| filled(n, |out| rng.fill_roll(&args.text(0), out)),
    ),
];

/// Arguments as they are written in a data file.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    pub fields: &'a [&'a str],
    /// Whether floats are their bits and text is its bytes, both in hex.
    pub in_hex: bool,
}

impl<'a> Args<'a> {
    pub fn plain(fields: &'a [&'a str]) -> Self {
        Args { fields, in_hex: false }
    }

    pub fn from(self, index: usize) -> Self {
        Args { fields: &self.fields[index..], ..self }
    }

    /// A negative number wraps, as it does when C converts it.
    pub fn u64(self, index: usize) -> u64 {
        self.fields[index].parse::<i128>().unwrap() as u64
    }

    pub fn i64(self, index: usize) -> i64 {
        self.fields[index].parse().unwrap()
    }

    pub fn usize(self, index: usize) -> usize {
        self.fields[index].parse().unwrap()
    }

    pub fn f64(self, index: usize) -> f64 {
        if self.in_hex {
            f64::from_bits(u64::from_str_radix(self.fields[index], 16).unwrap())
        } else {
            self.fields[index].parse().unwrap()
        }
    }

    pub fn f32(self, index: usize) -> f32 {
        self.f64(index) as f32
    }

    pub fn bytes(self, index: usize) -> Vec<u8> {
        let field = self.fields[index];
        if !self.in_hex {
            return field.into();
        }
        let byte = |at: usize| u8::from_str_radix(&field[at..at + 2], 16).unwrap();
        (1..field.len()).step_by(2).map(byte).collect()
    }

    pub fn text(self, index: usize) -> String {
        String::from_utf8(self.bytes(index)).unwrap()
    }

    pub fn floats(self) -> Vec<f64> {
        (0..self.fields.len()).map(|index| self.f64(index)).collect()
    }

    pub fn counts(self) -> Vec<u64> {
        (0..self.fields.len()).map(|index| self.u64(index)).collect()
    }
}

trait Value: Copy + Default {
    fn bits(self) -> impl IntoIterator<Item = u64>;
}

macro_rules! values {
    ($($type:ty => $bits:expr,)*) => {$(
        impl Value for $type {
            fn bits(self) -> impl IntoIterator<Item = u64> {
                $bits(self)
            }
        }
    )*};
}

values! {
    bool => |x| [u64::from(x)],
    u32 => |x| [u64::from(x)],
    u64 => |x| [x],
    i64 => |x| [x as u64],
    f32 => |x| [f64::from(x).to_bits()],
    f64 => |x| [f64::to_bits(x)],
    [f64; 2] => |x: Self| x.map(f64::to_bits),
    [f64; 3] => |x: Self| x.map(f64::to_bits),
}

fn singly<T: Value>(n: usize, mut draw: impl FnMut() -> Result<T>) -> Result<Vec<u64>> {
    let values: Result<Vec<T>> = (0..n).map(|_| draw()).collect();
    Ok(values?.into_iter().flat_map(T::bits).collect())
}

fn filled<T: Value>(n: usize, fill: impl FnOnce(&mut [T]) -> Result<()>) -> Result<Vec<u64>> {
    let mut values = vec![T::default(); n];
    fill(&mut values)?;
    Ok(values.into_iter().flat_map(T::bits).collect())
}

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

/// The fields of each line of a data file, without comments and empty lines.
pub fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(' ').collect())
}

/// The fields before and after the `=` of a row.
pub fn sides<'a>(row: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let mut sides = row.splitn(2, |&field| field == "=");
    (sides.next().unwrap(), sides.next().unwrap_or_default())
}
