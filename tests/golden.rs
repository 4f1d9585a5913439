//! Replays the golden file, whose format is in `golden/README.md`.

mod common;

use common::{Args, at_each_level, draw, draws, rows, sides};
use sameseed::{Bag, Result, Rng};

const GOLDEN: &str = include_str!("golden/golden.txt");

fn spelled<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn in_hex(values: impl IntoIterator<Item = f64>) -> Vec<String> {
    values.into_iter().map(|value| format!("{:016x}", value.to_bits())).collect()
}

fn call(rng: &mut Rng, name: &str, args: Args) -> Result<Vec<String>> {
    let items = || (0..args.u64(0)).collect::<Vec<_>>();
    Ok(match name {
        "bytes" => spelled(rng.bytes(args.usize(0))?),
        "pick" => spelled([rng.pick(&items())?]),
        "shuffle" => {
            let mut items = items();
            rng.shuffle(&mut items);
            spelled(items)
        }
        "sample" => {
            let mut indices = vec![0; args.usize(1)];
            rng.sample_indices(args.u64(0), &mut indices)?;
            spelled(indices)
        }
        "sample_weighted" => {
            let weights = args.from(1).floats();
            let items: Vec<_> = (0..weights.len()).collect();
            spelled(rng.sample_weighted(&items, args.usize(0), &weights)?)
        }
        "poisson_process" => in_hex(rng.poisson_process(args.f64(0), args.f64(1))?),
        "at" => in_hex([rng.at(args.i64(0), args.i64(1), args.i64(2))]),
        "grid" => {
            in_hex(rng.grid(args.i64(0), args.i64(1), args.usize(2), args.usize(3), args.i64(4))?)
        }
        "bag_token" => {
            let mut bag = Bag::new(&args.from(1).counts())?;
            bag.fill(rng, &mut vec![0usize; args.usize(0)]);
            vec![bag.token()]
        }
        "bag_restore" => {
            let mut bag = Bag::restore(args.fields[0])?;
            spelled((0..args.u64(1)).map(|_| bag.deal(rng)))
        }
        _ => panic!("unknown call {name}"),
    })
}

/// Takes a step that gives no result.
fn set_or_move(rng: &mut Rng, step: &str, args: Args) -> Result<()> {
    let first = args.fields.first().copied().unwrap_or_default();
    match step {
        "new" => *rng = Rng::with_engine(args.u64(1), first)?,
        "text" => *rng = Rng::with_engine(&args.text(1), first)?,
        "bytes" => *rng = Rng::with_engine(&args.bytes(1)[..], first)?,
        "words" => *rng = Rng::from_words(first, &args.from(1).counts())?,
        "restore" => *rng = Rng::restore(first)?,
        "derive" => *rng = rng.derive(args.i64(0)),
        "derive_text" => *rng = rng.derive(&args.text(0)),
        "discard" => rng.discard(args.u64(0))?,
        "jump" => rng.jump()?,
        "long_jump" => rng.long_jump()?,
        _ => panic!("unknown step {step}"),
    }
    Ok(())
}

/// What a step gives, spelled as the file spells it.
fn results(rng: &mut Rng, step: &str, args: Args, count: usize) -> Result<Vec<String>> {
    Ok(match step {
        "token" => vec![rng.token()],
        "position" => spelled([rng.position()]),
        "fingerprint" => spelled([rng.fingerprint()]),
        "seed" => vec![rng.seed().map_or("none".into(), |seed| seed.to_string())],
        "call" => call(rng, args.fields[0], args.from(1))?,
        "draw" => {
            let draw = draw(args.fields[0]);
            let bits = (draw.single)(rng, args.from(1), count / draw.width)?.into_iter();
            match draw.name {
                _ if draw.is_float => in_hex(bits.map(f64::from_bits)),
                "between" | "roll" => spelled(bits.map(u64::cast_signed)),
                _ => spelled(bits),
            }
        }
        "digest" => {
            let mut bits = (draw(args.fields[1]).bulk)(rng, args.from(2), args.usize(0))?;
            bits.iter_mut().for_each(|value| *value = value.to_le());
            spelled([crc32fast::hash(bytemuck::cast_slice(&bits))])
        }
        _ => set_or_move(rng, step, args).map(|()| Vec::new())?,
    })
}

#[test]
fn every_simd_level_replays_the_golden_file() {
    at_each_level(|| {
        let mut rng = Rng::new(0).unwrap();
        for row in rows(GOLDEN) {
            let (step, expected) = sides(&row);
            let args = Args { fields: &step[1..], in_hex: true };
            let results = results(&mut rng, step[0], args, expected.len());
            assert_eq!(results, Ok(spelled(expected)), "{} on {rng:?}", step.join(" "));
        }
    });
}

#[test]
fn every_draw_has_first_values_and_a_digest_of_a_million() {
    for name in draws().map(|draw| draw.name) {
        for entry in [format!("\ndraw {name} "), format!("\ndigest 1000000 {name} ")] {
            assert!(GOLDEN.contains(&entry), "the golden file has no {entry}");
        }
    }
}

#[test]
fn every_engine_has_a_digest_of_a_million_and_a_saved_state() {
    let family = |name: &str| name.split('(').next().unwrap().to_owned();
    let (mut current, mut digested, mut restored) = (String::new(), Vec::new(), Vec::new());
    for row in rows(GOLDEN) {
        match row[..] {
            ["new" | "text" | "bytes" | "words", engine, ..] => current = family(engine),
            ["restore", token] => {
                current = family(&Rng::restore(token).unwrap().engine());
                restored.push(current.clone());
            }
            ["digest", "1000000", "raw", ..] => digested.push(current.clone()),
            _ => {}
        }
    }
    for name in sameseed::engines().map(|engine| engine.name.to_owned()) {
        assert!(digested.contains(&name), "{name} has no digest");
        assert!(restored.contains(&name), "{name} has no saved state");
    }
}
