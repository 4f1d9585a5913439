//! Saved state opens whole or not at all.

use sameseed::{Bag, ErrorKind, Rng};

fn used(engine: &str) -> Rng {
    let mut rng = Rng::with_engine(12345, engine).unwrap();
    rng.normal(0.0, 1.0).unwrap();
    rng
}

fn half_dealt() -> Bag {
    let mut bag = Bag::new(&[3, 0, 2]).unwrap();
    bag.fill(&mut used("sfc32"), &mut [0usize; 2]);
    bag
}

/// The saved bytes after `edit`, with a checksum that fits them again.
fn edited(saved: Vec<u8>, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = saved[..saved.len() - 4].to_vec();
    edit(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn refusal(saved: impl AsRef<[u8]>) -> String {
    let error = Rng::restore(saved).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidState);
    error.to_string()
}

fn damaged_forms(saved: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let flipped = |bit: usize| {
        let mut bytes = saved.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    };
    let cut = (0..saved.len()).map(|len| saved[..len].to_vec());
    cut.chain((0..8 * saved.len()).map(flipped)).chain([[saved, b"A"].concat()])
}

#[test]
fn every_truncation_and_bit_flip_is_refused() {
    for rng in ["sfc32", "sfc32-wide", "minstd", "minstd0"].map(used) {
        for saved in [rng.serialize(), rng.token().into_bytes()] {
            assert_eq!(Rng::restore(&saved).as_ref(), Ok(&rng));
            assert!(
                damaged_forms(&saved).all(|damaged| refusal(damaged).starts_with("saved state"))
            );
        }
    }
    for saved in [half_dealt().serialize(), half_dealt().token().into_bytes()] {
        assert_eq!(Bag::restore(&saved), Ok(half_dealt()));
        assert!(damaged_forms(&saved).all(|damaged| Bag::restore(damaged).is_err()));
    }
}

#[test]
fn an_impossible_state_with_a_valid_checksum_is_refused() {
    let edits: [fn(&mut Vec<u8>); 8] = [
        |bytes| *bytes.last_chunk_mut().unwrap() = [0; 4],
        |bytes| *bytes.last_chunk_mut().unwrap() = 0x7FFF_FFFFu32.to_le_bytes(),
        |bytes| bytes.extend([1, 0, 0, 0]),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.truncate(20),
        |bytes| bytes[12] = 2,
        |bytes| bytes[12] = 0,
        |bytes| bytes[13] ^= 1,
    ];
    for edit in edits {
        assert!(refusal(edited(used("minstd").serialize(), edit)).contains("impossible"));
    }
    let more_left_than_counted = edited(half_dealt().serialize(), |bytes| bytes[12] = 4);
    assert!(Bag::restore(more_left_than_counted).unwrap_err().message().contains("impossible"));
}

#[test]
fn a_refusal_says_which_kind_it_is() {
    let saved = used("sfc32").serialize();
    assert!(refusal(edited(saved.clone(), |bytes| bytes[3] = 2)).contains("newer release"));
    assert!(
        refusal(edited(saved.clone(), |bytes| bytes[6] = b'x'))
            .contains("unknown engine \"xfc32\"")
    );
    assert!(refusal(&saved[..30]).contains("damaged"));
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal(format!("\"{}\"", used("sfc32").token())).contains("contains '\"'"));
    assert!(refusal(half_dealt().token()).contains("holds a bag, not a generator"));
}

#[test]
fn a_token_is_short_and_survives_white_space() {
    let rng = used("sfc32");
    let token = rng.token();
    assert!(token.len() <= 100 && token.starts_with("seed"));
    let wrapped = format!("\u{FEFF} {}\r\n\t{}\u{A0}\n", &token[..40], &token[40..]);
    assert_eq!(Rng::restore(wrapped), Ok(rng));
}

#[test]
fn a_fingerprint_follows_the_state_and_draws_nothing() {
    let mut rng = used("sfc32");
    let before = rng.fingerprint();
    assert_eq!(Rng::restore(rng.token()).unwrap().fingerprint(), before);
    assert_eq!(rng, used("sfc32"));
    rng.u32();
    assert_ne!(rng.fingerprint(), before);
}

#[cfg(feature = "serde")]
#[test]
fn serde_saves_tokens() {
    let game = (used("minstd"), half_dealt());
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(json, format!("[\"{}\",\"{}\"]", game.0.token(), game.1.token()));
    assert_eq!(serde_json::from_str::<(Rng, Bag)>(&json).unwrap(), game);
    assert!(serde_json::from_str::<Rng>("\"seed\"").unwrap_err().to_string().contains("damaged"));
}
