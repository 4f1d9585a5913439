//! Walks the whole description: every call is proven, and every stated limit is the core's.

use crate::common::{Args, Objects, Step, golden_steps};
use sameseed::Rng;
use sameseed_api::{
    Call, Class, Input, Limits, Nature, Output, Param, Receiver, Scalar, Wrapping, classes,
};
use std::collections::BTreeSet;

fn calls() -> impl Iterator<Item = (&'static Class, Call)> {
    let all = classes()
        .iter()
        .flat_map(|class| class.all_calls().into_iter().map(move |call| (class, call)));
    all.filter(|(_, call)| call.wrapping != Wrapping::Internal)
}

fn assert_each_has_a_step(
    needed: impl Iterator<Item = String>,
    what: &str,
    fits: fn(&Step) -> bool,
) {
    let found: BTreeSet<_> = golden_steps().filter(fits).map(|step| step.name).collect();
    let missing: Vec<_> = needed.filter(|name| !found.contains(name.as_str())).collect();
    assert!(missing.is_empty(), "the golden file has no {what} for {missing:?}");
}

#[test]
fn every_call_has_a_golden_case() {
    let names = |gives_values: bool| {
        let wanted = move |call: &Call| {
            gives_values != matches!(call.output, Output::Nothing | Output::Object)
        };
        calls().filter(move |(_, call)| wanted(call)).flat_map(|(class, call)| {
            [Some(call.name), call.fill].into_iter().flatten().map(|name| class.step(&name))
        })
    };
    assert_each_has_a_step(names(true), "result", |step| ["=", "#", "~"].contains(&step.sign));
    assert_each_has_a_step(names(false), "step", |step| step.sign.is_empty());
}

#[test]
fn every_call_that_can_fail_has_a_refusal() {
    let can_fail = calls().filter(|(_, call)| call.fallible && !call.fails_only_for_size);
    assert_each_has_a_step(
        can_fail.map(|(class, call)| class.step(&call.name)),
        "refusal",
        |step| step.sign == "!",
    );
}

#[test]
fn every_draw_has_a_digest_of_a_million() {
    let draws = calls().filter(|(_, call)| call.is_draw() && !call.is_vector());
    assert_each_has_a_step(
        draws.filter_map(|(class, call)| Some(class.step(&call.fill?))),
        "million",
        is_million,
    );
}

fn is_million(step: &Step) -> bool {
    step.sign == "#" && step.args.last() == Some(&"1000000")
}

#[test]
fn every_engine_has_a_digest_of_a_million_and_a_saved_state() {
    let family = |name: &str| name.split('(').next().unwrap().to_owned();
    let (mut current, mut digested, mut restored) = (String::new(), Vec::new(), Vec::new());
    for step in golden_steps().filter(|step| step.sign != "!") {
        match step.name {
            "Rng.restore" => {
                current = family(&Rng::restore(Args(&step.args).bytes()).unwrap().engine());
                restored.push(current.clone());
            }
            "Rng.new" | "Rng.from_text" | "Rng.from_bytes" | "Rng.from_words" => {
                current = family(&Args(&step.args).text());
            }
            "Rng.fill_raw" if is_million(&step) => digested.push(current.clone()),
            _ => {}
        }
    }
    for name in sameseed::engines().map(|engine| engine.name.to_owned()) {
        assert!(digested.contains(&name), "{name} has no digest");
        assert!(restored.contains(&name), "{name} has no saved state");
    }
}

#[test]
fn every_class_that_is_saved_has_a_saved_state_that_goes_on() {
    let steps = Vec::from_iter(golden_steps());
    for class in classes().iter().filter(|class| class.nature == Nature::Saved) {
        let changers = class.calls.iter().filter(|call| call.receiver == Receiver::Exclusive);
        let draws = Vec::from_iter(changers.map(|call| class.step(&call.name)));
        let is_draw = |step: &Step| step.sign == "=" && draws.iter().any(|it| it == step.name);
        let goes_on = |run: &[Step]| {
            let mut later =
                run[1..].iter().take_while(|step| step.args.is_empty() || is_draw(step));
            run[0].name == class.step("restore") && run[0].sign.is_empty() && later.any(is_draw)
        };
        assert!(steps.windows(8).any(goes_on), "{} is never restored and drawn from", class.name);
    }
}

/// The nearest values of this type that the limits exclude.
fn outside(scalar: Scalar, Limits { least, most }: Limits) -> Vec<String> {
    if !scalar.is_float() {
        let is_signed = matches!(scalar, Scalar::I64 | Scalar::Total);
        let below = (least > 0.0 || is_signed).then(|| least as i64 - 1);
        let above = most.is_finite().then(|| most as i64 + 1);
        return below.into_iter().chain(above).map(|number| number.to_string()).collect();
    }
    let ends =
        [least.next_down(), most.next_up()].into_iter().filter(|x| !(least..=most).contains(x));
    ends.chain([f64::NAN]).map(|number| format!("{number:?}")).collect()
}

/// The step's fields, cut into one group for each parameter.
fn grouped<'a>(mut fields: &'a [&'a str]) -> Vec<Vec<&'a str>> {
    let next_group = || {
        let opens = ["[", "{"].contains(fields.first()?);
        let last =
            if opens { fields.iter().position(|field| ["]", "}"].contains(field))? } else { 0 };
        Some(fields.split_off(..=last)?.to_vec())
    };
    std::iter::from_fn(next_group).collect()
}

fn check_limits(call: &Call, step: &Step, the: &mut Objects) {
    for (index, param) in call.params.iter().filter(|param| !param.is_object()).enumerate() {
        for &Param { name, input, limits, .. } in param.fields() {
            let (Input::Scalar(scalar) | Input::Slice(scalar), Some(limits)) = (input, limits)
            else {
                continue;
            };
            for bad in outside(scalar, limits) {
                let mut groups = grouped(&step.args);
                let group = &mut groups[index];
                match param.input {
                    Input::Slice(_) => group[1] = &bad,
                    Input::Options(_) => drop(group.splice(group.len() - 1.., [name, &bad, "}"])),
                    _ => group[0] = &bad,
                }
                Step { args: groups.concat(), times: 1, ..step.clone() }.check_refusal(the, name);
            }
        }
    }
}

#[test]
fn the_core_refuses_what_the_limits_exclude() {
    let mut unchecked: Vec<_> =
        calls().map(|(class, call)| (class.step(&call.name), call)).collect();
    let mut the = Objects::default();
    // Fills only move generators, which this does not depend on.
    for step in golden_steps().filter(|step| !["!", "#"].contains(&step.sign)) {
        let has_values = !step.args.windows(2).any(|pair| pair == ["[", "]"]) && step.times > 0;
        for (_, call) in unchecked.extract_if(.., |(name, _)| has_values && name == step.name) {
            check_limits(&call, &step, &mut the);
        }
        step.run(&mut the).unwrap();
    }
    unchecked.retain(|(_, call)| {
        call.params.iter().flat_map(Param::fields).any(|it| it.limits.is_some())
    });
    assert!(unchecked.is_empty(), "no step has good arguments for {unchecked:?}");
}
