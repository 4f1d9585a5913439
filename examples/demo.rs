//! `demo raw ENGINE SEED COUNT` prints native outputs.
//! `demo token ENGINE SEED` prints the state of a fresh generator.
//! `demo relay TOKEN COUNT` continues a saved state, and prints its outputs and then its new token.

use sameseed::Rng;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (mut rng, count) = match &args[..] {
        [mode, engine, seed, count] if mode == "raw" => (Rng::with_engine(seed, engine)?, count),
        [mode, engine, seed] if mode == "token" => {
            println!("{}", Rng::with_engine(seed, engine)?.token());
            return Ok(());
        }
        [mode, token, count] if mode == "relay" => (Rng::restore(token)?, count),
        _ => {
            return Err(
                "usage: demo raw ENGINE SEED COUNT | token ENGINE SEED | relay TOKEN COUNT".into(),
            );
        }
    };
    for _ in 0..count.parse()? {
        println!("{}", rng.raw());
    }
    if args[0] == "relay" {
        println!("{}", rng.token());
    }
    Ok(())
}
