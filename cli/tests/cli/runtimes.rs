//! Other runtimes, in `gen` and `identify`. The literal numbers are from the real ones.

use super::{assert_has, assert_refused, run, stdout, text};

#[track_caller]
fn identified(arguments: &str, numbers: &str) -> String {
    let output = run(&format!("identify {arguments}"), numbers);
    assert_eq!(output.status.code(), Some(0), "{arguments}: {}", text(&output.stdout));
    text(&output.stdout)
}

#[test]
fn gen_runs_them_by_their_own_names() {
    assert_eq!(
        stdout("gen -s 42 -n 2 python random"),
        "0.6394267984578837\n0.025010755222666936\n"
    );
    assert_eq!(stdout("gen java nextInt -s 42 -n 1"), "-1170105035\n");
    assert_eq!(stdout("gen -s 1 -n 2 c-msvc rand"), "41\n18467\n");
    assert_eq!(stdout("gen -s hello. -n 1 seedrandom random"), "0.9282578795792454\n");
    assert_eq!(stdout("gen -s 1 -n 1 python choices_weighted 0,1 2 a b"), "b b\n");
    assert_eq!(stdout("gen -s -1 dotnet next -3 3"), stdout("gen -s 1 dotnet next_from -3 3"));
}

#[test]
fn gen_chooses_and_shuffles_as_they_do() {
    assert_eq!(stdout("gen -s 42 -n 1 numpy permutation a b c d e"), "b e c a d\n");
    assert_eq!(stdout("gen -s 42 -n 2 numpy choice_weighted 0.5,0.25,0.25 a b c"), "a\nc\n");
    assert_eq!(stdout("gen -s 42 -n 1 numpy choice_distinct 2 a b c d e"), "b e\n");
    assert_eq!(stdout("gen -s 42 -n 1 dotnet GetItems 3 a b c d e"), "d a a\n");
    assert_refused("gen -s 42 numpy choice_weighted 1,2 a b", "", "p must add up to 1");
}

#[test]
fn a_token_continues_with_its_spare() {
    let first = stdout("gen -s 1 -n 1 --print-token java next_gaussian");
    let token = first.lines().last().unwrap();
    let rest = stdout(&format!("gen -t {token} -n 3 java next_gaussian"));
    assert_eq!(rest, stdout("gen -s 1 --skip 1 -n 3 java next_gaussian"));
    assert_has(&stdout(&format!("inspect {token}")), "Java");
    assert_refused(&format!("gen -t {token} python random"), "", "holds a Java generator");
}

#[test]
fn gen_says_what_a_runtime_takes() {
    assert_refused("gen -s 1 java next_int 1 2 3", "", "next_int ORIGIN BOUND");
    assert_refused("gen python random", "", "--seed");
    assert_refused("gen -s Moria numpy random", "", "seed cannot be 'Moria'");
}

#[test]
fn identify_names_them_as_people_paste_them() {
    for (seed, numbers, name) in [
        ("42", "0.6394267984578837, 0.025010755222666936", "Python\n  They are random()"),
        ("4", "array([0.9670298390136767, 0.5472322491757223])", "NumPy\n  They are random()"),
        ("1234", "0.497664 0.817838 0.612112", "C++'s std::mt19937\n"),
        ("1", "1103527590 377401600 333417792", "A port of lcg(1103515245, 12345, 2147483648)"),
    ] {
        assert!(identified(&format!("--seed {seed}"), numbers).starts_with(name), "{name}");
    }
}

#[test]
fn identify_names_the_dice_of_each_and_can_repeat_them() {
    for (sampler, name) in [
        ("python randint -2 3", "Python"),
        ("numpy randint -2 4", "NumPy"),
        ("java next_int -2 4", "Java"),
        ("dotnet next -2 4", "DotNet"),
        ("godot randi_range -2 3", "Godot"),
        ("unity range_int -2 4", "UnityRandom"),
        ("gamemaker irandom_range -2 3", "GameMaker"),
        ("gamemaker-html5 irandom_range -2 3", "GameMaker (html5)"),
        ("between -2 3", "sfc32"),
    ] {
        let dice = stdout(&format!("gen -s 77 --skip 3 -n 20 {sampler}"));
        let report = identified("--seed 77 --range -2 3", &dice);
        assert!(report.lines().any(|line| line == name), "{name}: {report}");
        let command =
            report.split_once("Repeat them: sameseed ").unwrap().1.lines().next().unwrap();
        assert_eq!(stdout(command), dice);
    }
}

#[test]
fn identify_names_dice_that_were_made_by_hand() {
    let made = |sampler: &str, die: fn(f64) -> f64| {
        let drawn = stdout(&format!("gen -s 77 -n 20 {sampler}"));
        super::lines(drawn.lines().map(|line| 1.0 + die(line.parse().unwrap())))
    };
    for (dice, recipe) in [
        (made("c-glibc rand", |x| x % 6.0), "C (glibc)\n  They are 1 + rand() % 6"),
        (made("c-msvc rand", |x| x % 6.0), "C (msvc)\n  They are 1 + rand() % 6"),
        (made("seedrandom random", |x| (x * 6.0).floor()), "1 + floor(random() * 6)"),
    ] {
        assert_has(&identified("--seed 77 --range 1 6", &dice), recipe);
    }
}

#[test]
fn a_few_dice_or_unrelated_ones_name_nothing() {
    for dice in
        [stdout("gen -s 77 -n 5 python randint 1 6"), stdout("gen -s 78 -n 40 python randint 1 6")]
    {
        assert_eq!(run("identify --seed 77 --range 1 6", dice).status.code(), Some(1));
    }
}

#[test]
fn too_many_calls_to_skip_are_refused_at_once() {
    assert_refused("gen -s 1 python randint 1 6 --skip 1000000000000", "", "at most 10^8 calls");
}
