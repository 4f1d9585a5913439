//! When memory runs out, a call whose argument sets its size fails, and changes nothing.

use crate::allocator::rationed;
use sameseed::compat::{DotNet, Java, NumPy};
use sameseed::{Bag, Dice, ErrorKind, Loot, MultivariateNormal, Result, Rng, Weighted};

const LEN: usize = 100_000;

/// Anything smaller does not follow `LEN`.
const LARGE: usize = 20_000;

/// Refuses each of the call's large allocations in turn, and returns how many it makes.
#[track_caller]
fn allocations<T>(mut call: impl FnMut(&mut Rng) -> Result<T>) -> usize {
    let start = Rng::new(1).unwrap();
    let succeeds = |&grants: &usize| {
        let mut rng = start.clone();
        let Err(error) = rationed(LARGE, grants, || call(&mut rng)) else { return true };
        assert_eq!(error.kind(), ErrorKind::OutOfMemory, "{error}");
        assert_eq!(rng, start);
        false
    };
    (0..200).find(succeeds).unwrap()
}

/// Only a lack of memory counts as a failure.
fn past_refusal<T>(outcome: Result<T>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
        _ => Ok(()),
    }
}

#[test]
fn each_large_allocation_may_fail() {
    let weights: Vec<f64> = (0..LEN).map(|index| index as f64).collect();
    let counts = vec![1; LEN];
    let bag = Bag::new(&counts).unwrap();
    let (saved, token, text) = (bag.serialize(), bag.token(), "seed".repeat(LEN));
    let loot = Loot::new((0..LEN).map(|index| (index.to_string(), 1))).unwrap();
    let table = format!("table({}1)", "1,".repeat(8000));
    let mut out = vec![0u64; LEN];
    let made = [
        allocations(|_| Weighted::new(&weights)),
        allocations(|_| Bag::new(&counts)),
        allocations(|_| Bag::restore(&saved)),
        allocations(|_| Bag::restore(&token)),
        allocations(|_| bag.try_token()),
        allocations(|_| bag.try_clone()),
        allocations(|_| loot.try_names().map(drop)),
        // It starts as a token does, so it has to be decoded.
        allocations(|_| Rng::new(&text)),
        allocations(|_| past_refusal(Rng::with_engine(1, &table))),
        allocations(|rng| rng.bytes(LEN)),
        allocations(|rng| rng.grid(0, 0, LEN, 2, 0)),
        allocations(|rng| rng.poisson_process(1.0, LEN as f64)),
        allocations(|rng| rng.sample(&counts, LEN / 2)),
        allocations(|rng| rng.sample_indices(1_000_000_000_000, &mut out)),
        allocations(|rng| rng.sample_indices(LEN as u64 + 3584, &mut out)),
        allocations(|rng| rng.sample_weighted(&counts, LEN / 2, &weights)),
        allocations(|rng| rng.fill_weighted(&weights, &mut out)),
    ];
    assert!(made.iter().all(|&count| count > 0), "{made:?}");
}

/// [`allocations`], for a call of another runtime's generator.
#[track_caller]
fn allocations_from<G: Clone + PartialEq, T>(
    start: &G,
    call: impl Fn(&mut G) -> Result<T>,
) -> usize {
    allocations(|_| {
        let mut runtime = start.clone();
        call(&mut runtime).inspect_err(|_| assert!(runtime == *start))
    })
}

#[test]
fn other_runtimes_find_room_before_they_draw() {
    let (items, p) = (vec![0u8; LEN], vec![1.0 / LEN as f64; LEN]);
    let (numpy, dotnet) = (NumPy::new(1).unwrap(), DotNet::new(1));
    let made = [
        allocations_from(&numpy, |it| it.permutation(&items)),
        allocations_from(&numpy, |it| it.choice_weighted(&items, &p)),
        allocations_from(&numpy, |it| it.choice_many(&items, LEN)),
        allocations_from(&numpy, |it| it.choice_many_weighted(&items, LEN, &p)),
        allocations_from(&numpy, |it| it.choice_distinct(&items, LEN / 2)),
        allocations_from(&numpy, |it| it.choice_distinct_weighted(&items, LEN / 2, &p)),
        allocations_from(&dotnet, |it| it.get_items(&items, LEN)),
        allocations_from(&Java::new(1), |it| it.next_bytes(LEN)),
    ];
    assert!(made.iter().all(|&count| count > 0), "{made:?}");
}

#[test]
fn each_large_allocation_of_dice_may_fail() {
    let (kept, long) = (Dice::new("10000d2ro1!kh1").unwrap(), ["1"; 500].join("+"));
    let mut made = vec![
        allocations(|_| Dice::new(&long)),
        allocations(|rng| rng.roll("10000d2ro1!kh1")),
        allocations(|rng| rng.fill_roll("10000d6dl1", &mut [0])),
        allocations(|rng| kept.try_roll(rng)),
        allocations(|rng| kept.try_fill(rng, &mut [0])),
        allocations(|rng| kept.try_faces(rng)),
    ];
    for dice in ["10000d2!", "10000d2r1"].map(|text| Dice::new(text).unwrap()) {
        made.push(allocations(|rng| dice.try_faces(rng)));
    }
    for text in [
        "d100000",
        "2d3000",
        "d5000*d3",
        "d5000*1000+d3",
        "max(d5000,d9)",
        "2d3000kh",
        "2d300!!kl",
        "2d3000!kh",
        "1000d2kl999",
    ] {
        let dice = Dice::new(text).unwrap();
        made.push(allocations(|_| dice.totals()));
    }
    assert!(made.iter().all(|&count| count > 0), "{made:?}");
}

#[test]
fn dice_need_no_memory_for_odds_until_they_are_asked_for_and_then_only_once() {
    assert_eq!(allocations(|rng| Dice::new("d999999")?.try_roll(rng)), 0);
    let pair = ["d999999", "d999998"].map(|text| Dice::new(text).unwrap());
    assert!(pair.iter().all(|dice| allocations(|_| dice.mean()) > 0));
    assert!(pair.iter().all(|dice| allocations(|_| dice.pmf(7)) == 0));
}

#[test]
fn a_key_of_any_length_needs_no_memory() {
    let text = "e\u{301}".repeat(LEN);
    assert_eq!(allocations(|rng| Ok(rng.derive(&text))), 0);
}

#[test]
fn a_covariance_is_not_refused_for_a_lack_of_memory() {
    // It is a little uneven, so only the last try takes it.
    let entry = |at: usize| if at.is_multiple_of(61) { 1e-4 } else { f64::from(at == 1) * 1e-9 };
    let covariance = Vec::from_iter((0..60 * 60).map(entry));
    assert!(allocations(|_| MultivariateNormal::new(&[0.0; 60], &covariance)) > 0);
}
