use crate::{SFC32, assert_has, assert_refused, run, stdout, text};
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
        assert_refused(&format!("inspect {token}!"), "", "'!'");
    }
    assert_refused("inspect", "", "empty");
}
