//! The steps whose shape differs between languages.

use super::{Args, Objects, Values};
use sameseed::{Result, Rng, Seed};

fn start(the: &mut Objects, rng: Result<Rng>) -> Result<()> {
    the.rng.replace(rng?);
    Ok(())
}

pub fn new(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    let engine = args.text();
    start(the, Rng::with_engine(args.number::<u64>(), &engine))
}

pub fn from_text(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    let engine = args.text();
    start(the, Rng::with_engine(&args.text(), &engine))
}

pub fn from_bytes(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    let engine = args.text();
    start(the, Rng::with_engine(&args.bytes()[..], &engine))
}

pub fn from_os(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    start(the, Rng::with_engine(Seed::Os, &args.text()))
}

pub fn from_words(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    start(the, Rng::from_words(&args.text(), &args.list()))
}

pub fn derive(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    start(the, Ok(the.rng.derive(args.number::<i64>())))
}

pub fn derive_text(the: &mut Objects, args: &mut Args, _: &mut Values) -> Result<()> {
    start(the, Ok(the.rng.derive(&args.text())))
}

pub fn seed(the: &mut Objects, _: &mut Args, out: &mut Values) -> Result<()> {
    out.push(Vec::from_iter(the.rng.seed()));
    Ok(())
}

pub fn words(the: &mut Objects, _: &mut Args, out: &mut Values) -> Result<()> {
    out.push(the.rng.words());
    Ok(())
}

pub fn bytes(the: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    the.rng.bytes(args.number()).map(|bytes| out.push(bytes))
}

pub fn pick(the: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    the.rng.pick(&items(args.number())).map(|&item| out.push(item))
}

pub fn shuffle(the: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    let mut items = items(args.number());
    the.rng.shuffle(&mut items);
    out.push(items);
    Ok(())
}

pub fn sample(the: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    let (n, mut indices): (u64, _) = (args.number(), args.array());
    if n > 1000 {
        return the.rng.sample_indices(n, &mut indices).map(|()| out.push(indices));
    }
    let items = items(n as usize);
    the.rng.sample(&items, indices.len())?.into_iter().for_each(|&item| out.push(item));
    Ok(())
}

pub fn sample_weighted(the: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    let (k, weights) = (args.number(), args.list());
    let items = items(weights.len());
    the.rng.sample_weighted(&items, k, &weights)?.into_iter().for_each(|&item| out.push(item));
    Ok(())
}

pub fn items(n: usize) -> Vec<usize> {
    (0..n).collect()
}

pub fn checksum(_: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    sameseed::checksum(args.number(), args.number::<f64>()).map(|sum| out.push(sum))
}

pub fn checksum_integer(_: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    sameseed::checksum(args.number(), args.number::<i64>()).map(|sum| out.push(sum))
}

pub fn checksum_text(_: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    sameseed::checksum(args.number(), args.text()).map(|sum| out.push(sum))
}

pub fn checksum_list(_: &mut Objects, args: &mut Args, out: &mut Values) -> Result<()> {
    sameseed::checksum(args.number(), args.list::<f64>()).map(|sum| out.push(sum))
}
