use super::{assert_has, assert_refused, stdout};

#[test]
fn it_charts_each_total_with_the_chance_of_at_least_that() {
    let expected = [
        "total   exactly  at least",
        "    2   25.000%  100.000%  ####################",
        "    3   50.000%   75.000%  ########################################",
        "    4   25.000%   25.000%  ####################",
        "mean 3.0000, from 2 to 4",
    ];
    assert_eq!(stdout("odds 2d2").lines().collect::<Vec<_>>(), expected);
    assert_has(&stdout("odds 4d6dl1"), "mean 12.2446, from 3 to 18");
}

#[test]
fn the_dice_need_no_quotes_around_spaces_and_signs() {
    assert_eq!(stdout("odds -1 + D4"), stdout("odds d4-1"));
}

#[test]
fn a_long_chart_says_that_it_leaves_out_its_tails() {
    let (short, whole) = (stdout("odds 20d6"), stdout("odds --all 20d6"));
    assert_has(&short, "--all");
    assert!(short.lines().count() < 80);
    assert_eq!(whole.lines().count(), 101 + 2);
    assert_has(&whole, "  120  2.7e-14%  2.7e-14%");
}

#[test]
fn it_points_at_what_it_refuses() {
    assert_refused("odds 2 + d1!", "", "at character 5");
    assert_refused("odds 10000d10000", "", "too much work");
}
