//! Makes the golden file's steps with an `RngValue` in place of each `sfc32` generator.

use super::dispatch::call_with_value;
use super::idioms::items;
use super::{Args, Objects, Values, call};
use sameseed::{Result, Rng, RngValue};

pub fn call_preferring_value(
    step: &str,
    the: &mut Objects,
    args: &mut Args,
    out: &mut Values,
) -> Result<()> {
    let Some(Ok(mut value)) = the.rng.current().map(RngValue::try_from) else {
        return call(step, the, args, out);
    };
    match step {
        "Rng.derive" => the.rng.replace(value.derive(args.number::<i64>()).into()),
        "Rng.derive_text" => the.rng.replace(value.derive(&args.text()).into()),
        "Rng.pick" => out.push(*value.pick(&items(args.number()))?),
        "Rng.shuffle" => {
            let mut items = items(args.number());
            value.shuffle(&mut items);
            out.push(items);
        }
        _ if call_with_value(step, &mut value, the, args, out)? => {}
        _ => return call(step, the, args, out),
    }
    if !step.starts_with("Rng.derive") {
        *the.rng = Rng::from(value);
    }
    Ok(())
}
