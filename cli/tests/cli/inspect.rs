use crate::{SFC32, assert_has, assert_refused, run, run_on_file, stdout, text};
use sameseed::{Bag, Rng};

#[test]
fn explains_a_generator() {
    let mut rng = Rng::new(12345).unwrap();
    rng.discard(3).unwrap();
    let report = stdout(&format!("inspect {}", rng.token()));
    assert_has(&report, "engine       sfc32\nseed         12345\nposition     3\n");
    assert_has(&report, &format!("fingerprint  {}\n", rng.fingerprint()));
    assert_has(&report, &format!("next raw     {} {} {}\n", SFC32[3], SFC32[4], SFC32[5]));
    assert_eq!(text(&run("inspect", rng.token() + "\r\n").stdout), report);
    assert_eq!(text(&run("inspect", rng.serialize()).stdout), report);
    assert_has(&stdout(&format!("inspect {}", rng.derive(1).token())), "seed         none\n");
}

#[test]
fn explains_a_bag() {
    let mut bag = Bag::new(&[0, 300, 0]).unwrap();
    bag.deal(&mut Rng::new(1).unwrap());
    assert_eq!(
        stdout(&format!("inspect {}", bag.token())),
        "kind         bag\ncounts       0 300 0\nleft         0 299 0\nremaining    299\n"
    );
}

#[test]
fn says_what_is_wrong() {
    for token in [Rng::new(1).unwrap().token(), Bag::new(&[1]).unwrap().token()] {
        assert_refused(&format!("inspect {}", &token[..20]), "", "cut short");
        assert_refused(&format!("inspect {}!{}", &token[..20], &token[20..]), "", "'!'");
        assert_refused("inspect", format!("State:\n{}", &token[..20]), "cut short");
    }
    assert_refused("inspect", "", "empty");
    assert_refused("inspect missing.bin", "", "is not a file");
    assert_refused("inspect", b"\xFF\xFEs\0e\0", "UTF-16");
    assert_refused("inspect", [1, 2].map(|n| Rng::new(n).unwrap().token()).join("\n"), "several");
}

#[test]
fn the_kind_comes_from_the_state_and_not_from_an_error() {
    // A generator with a good checksum, whose engine is named "holds a bag".
    assert_refused("inspect seedAQsAaG9sZHMgYSBiYWfb-n3H", "", "needs an engine that is not here");
    // A Java generator with a good checksum and no words.
    assert_refused("inspect portAQMAAADcCmmg", "", "no Java generator can be in this state");
}

#[test]
fn reads_a_file() {
    let rng = Rng::new(1).unwrap();
    let piped = run("inspect -", rng.token());
    assert_has(&text(&piped.stdout), "seed         1\n");
    assert_eq!(run_on_file("inspect", "saved.bin", rng.serialize()), piped);
    assert_eq!(run_on_file("inspect", "token.txt", rng.token()), piped);
}

#[test]
fn finds_the_token_in_what_was_pasted() {
    let generator = Rng::new(12345).unwrap().token();
    for token in [&generator, &Bag::new(&[1, 2]).unwrap().token()] {
        for pasted in [
            format!("\u{FEFF} {token} \r\n"),
            format!("Saved seeds\n\n{token}\nEnd\n"),
            format!("{{\"seedAlgorithm\": 5, \"rng\": \"{token}\"}}"),
            format!("\x1B[32m{token}\x1B[0m"),
            format!("slot;token\r\n1;{token};\r\n"),
            format!("token: {}\n{}\n", &token[..20], &token[20..]),
        ] {
            assert_eq!(text(&run("inspect", &pasted).stdout), stdout(&format!("inspect {token}")));
        }
    }
    // The Windows command prompt passes single quotes on.
    assert_eq!(stdout(&format!("gen --token '{generator}'")), crate::lines(SFC32));
}

#[test]
fn it_explains_a_pity() {
    let token = sameseed::Pity::new(&[0.0, 0.5], 3).unwrap().token();
    super::assert_has(
        &super::stdout(&format!("inspect {token}")),
        "misses       3\nchance       0.5\n",
    );
}
