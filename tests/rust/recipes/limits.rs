//! Large texts load, and those that would expand without end are errors.

use super::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    Vec::from_iter((1..=count).rev().map(line)).join("\n")
}

/// Only a thread this small shows that nothing recurses.
fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn long_chains_and_deep_brackets_load_and_run() {
    on_a_small_stack(|| {
        let texts = [
            lines(20_000, |i| format!("a{i} = a{} + 1", i - 1)) + "\na0 = x\ntop = a20000",
            lines(20_000, |i| format!("f{i}(v) = f{}(v) + 1", i - 1))
                + "\nf0(v) = v\ntop = f20000(x)",
            format!("top = {}x{}", "(1 + ".repeat(20_000), ")".repeat(20_000)),
            format!("top = {}x + 20000", "0 if x < 0 else ".repeat(20_000)),
            format!("top = {}x + 20000", "-".repeat(20_000)),
        ];
        for recipe in texts.map(|text| load(&text).unwrap()) {
            assert_eq!(recipe.at("top", 3.0, 0.0, 0.0), Ok(20_003.0));
            assert_eq!(recipe.grid("top", 3, 0, 300, 2, 1.0).unwrap()[599], 20_302.0);
        }
    });
}

#[test]
fn a_thousand_noises_and_their_slope_fit() {
    let line = |i| {
        format!("h{i} = h{} + smoothstep(0, 1, noise('{i}', x, y, size={i}, octaves=2)) * 3", i - 1)
    };
    let recipe = load(&(lines(1000, line) + "\nh0 = 0\nsteep = slope(h1000)")).unwrap();
    assert_eq!(
        Ok(recipe.grid("steep", 0, 0, 9, 9, 1.0).unwrap()[10]),
        recipe.at("steep", 1.0, 1.0, 0.0)
    );
}

#[test]
fn texts_that_would_expand_too_far_are_errors() {
    let cases = [
        (
            lines(60, |i| format!("a{i} = a{0}(x=x * 3) + a{0}(x=x + 1)", i - 1)) + "\na0 = x",
            "operations",
        ),
        (
            lines(60, |i| format!("f{i}(v) = f{0}(f{0}(v))", i - 1))
                + "\nf0(v) = v + 1\na = f60(0)",
            "operations",
        ),
        (
            format!(
                "f(v) = v{}\na = {}0",
                "*0".repeat(9000),
                lines(200, |i| format!("f({i})+")).replace('\n', "")
            ),
            "steps",
        ),
        (lines(2001, |i| format!("a{i} = random('{i}', x, y)")), "2000 sources"),
        (
            lines(65, |i| format!("a{i} = quantile(noise('a', x, y, size=9), 1 / {i})")),
            "64 different quantiles",
        ),
        (format!("a = 1{}", " ".repeat(1 << 20)), "1048576 bytes"),
    ];
    for (text, cause) in cases {
        let message = load(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_last_step_and_the_last_quantile_fit() {
    // Each call is 9,999 steps with its argument, and each of the 100 signs is one more.
    let calls = lines(100, |i| format!("+f({i})")).replace('\n', "");
    let steps = format!("f(v) = v{}\na = {calls}", "*0".repeat(4998));
    assert!(load(&steps).is_ok());

    // The last share is a negative zero, which is not another one.
    let quantiles = lines(64, |i| format!("a{i} = quantile(n, {} / 64)", i - 1));
    assert!(load(&(quantiles + "\nn = noise('a', x, y, size=9)\nb = quantile(n, 0 * -1)")).is_ok());
}
