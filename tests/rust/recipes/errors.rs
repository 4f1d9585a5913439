//! A mistake gets its line, its column and its cause.

use super::*;

#[rustfmt::skip]
const MISTAKES: &[(&str, &str, &str)] = &[
    ("", "1, column 1", "empty"),
    ("a = 1\r\nheight = hils + 1\r\nhills = x", "2, column 10", "Did you mean 'hills'?"),
    ("a = hight_of_the_northern_hills\nheight_of_the_northern_hills = x", "1, column 5", "Did you mean 'height_of_the_northern_hills'?"),
    ("a = X", "1, column 5", "Did you mean 'x'?"),
    ("a = smoothStep(0, 1, x)", "1, column 5", "Did you mean 'smoothstep'?"),
    ("a = noise('a', x, y, size=9, octave=2)", "1, column 30", "Did you mean 'octaves'?"),
    ("a = noise('a', x, y)", "1, column 5", "needs a size"),
    ("a = noise('a', x, y, size=x)", "1, column 27", "size must be the same everywhere"),
    ("a = noise('a', x, y, size=9, octaves=2.5)", "1, column 38", "whole number"),
    ("a = noise('a', x, y, size=9, octaves=17)", "1, column 5", "octaves must be from 1 to 16"),
    ("a = noise('a', x, y, size=9, kind='value')", "1, column 35", "smooth, perlin, simplex"),
    ("a = noise('a', x, y, size=9, size=8)", "1, column 30", "already"),
    ("a = noise('a', x, y, size=9)\nb = noise('a', x, y, size=8)", "2, column 5", "other options on line 1"),
    ("a = noise(x, y, size=9)", "1, column 5", "noise is called as noise(\"name\", x, y"),
    ("a = x ^ 2", "1, column 7", "a ** b"),
    ("a = x > 0 ? 1 : 2", "1, column 11", "a if test else b"),
    ("a = x && y", "1, column 7", "write 'and'"),
    ("a = !x", "1, column 5", "write 'not'"),
    ("a = x // note", "1, column 7", "comment with #"),
    ("a = 1.5f", "1, column 5", "write 1.5"),
    ("a = 1;", "1, column 6", "no ; at its end"),
    ("a = 2x", "1, column 5", "write *"),
    ("a = 0x", "1, column 5", "0x is not a number"),
    ("a = 2e", "1, column 5", "2e is not a number"),
    ("a = pi(2)", "1, column 5", "write * before the bracket"),
    ("a + 1", "1, column 3", "needs = and a value"),
    ("f(v) v", "1, column 6", "needs = and a value"),
    ("a = 0,5", "1, column 6", "0.5"),
    ("a = #3f8fb5", "1, column 5", "0x3f8fb5"),
    ("a = true", "1, column 5", "write 1"),
    ("var a = 1", "1, column 1", "no word such as var"),
    ("a = Math.sin(x)", "1, column 9", "write sin(…)"),
    ("höhe = 1", "1, column 2", "letters a to z"),
    ("a = 1 +\n  2", "1, column 8", "put brackets around"),
    ("a = 1\n  + 2", "2, column 3", "put brackets around"),
    ("a = min(1, 2\nb = 3", "1, column 8", "never closed"),
    ("a = 1 if x", "1, column 7", "no 'else'"),
    ("a = 1 if x = 2 else 3", "1, column 12", "write =="),
    ("a = 1\na = 2", "2, column 1", "already on line 1"),
    ("y = 1", "1, column 1", "is a coordinate"),
    ("a = b\nb = c(x=1)\nc = a", "3, column 5", "a → b → c → a"),
    ("f(v) = f(v)", "1, column 8", "f → f"),
    ("f(v) = v\na = f(1, 2)", "2, column 5", "takes 1 argument"),
    ("a = x\nb = a(x + 1)", "2, column 5", "write a(x=x + 1)"),
    ("a = slope(x * 2)", "1, column 13", "name of a field"),
    ("a = curve(x, (1, 0), (1, 2))", "1, column 22", "must increase"),
    ("a = curve(x, (1, 0))", "1, column 5", "curve is called as"),
    ("a = cells('a', x, y, size=9) + 1", "1, column 5", "choose a part"),
    ("a = cells('a', x, y, size=9).valu", "1, column 30", "Did you mean 'value'?"),
    ("t = scatter('t', radius=2)\na = t", "2, column 5", "read it with 'within'"),
    ("n = 2 * noise('a', x, y, size=9)\na = quantile(n, 0.3)", "2, column 14", "only a noise"),
];

#[test]
fn mistakes_in_the_text_are_explained() {
    for (text, place, cause) in MISTAKES {
        let message = load(text).expect_err(text).to_string();
        assert!(
            message.starts_with(&format!("line {place}: ")) && message.contains(cause),
            "{text}\n{message}"
        );
    }
}

#[test]
fn only_a_near_name_is_suggested() {
    for name in ["w", "sm", "volcano", &"volcano_".repeat(10)] {
        let message = load(&format!("a = {name}")).unwrap_err().to_string();
        assert!(!message.contains("Did you mean"), "{message}");
    }
}

#[test]
fn mistakes_in_a_call_are_explained_and_write_nothing() {
    let (recipe, mut out) = (load(CONTINENTS).unwrap(), [7.0; 8]);
    let with = |values| Recipe::new(&world(), CONTINENTS, values).err();
    let errors = [
        (with(&[("see", 1.0)]), "Did you mean 'sea'?"),
        (with(&[("land", 1.0)]), "not a plain number"),
        (with(&[("sea", 1.0), ("sea", 1.0)]), "twice"),
        (with(&[("sea", f64::NAN)]), "finite"),
        (recipe.at("Height", 0.0, 0.0, 0.0).err(), "Did you mean 'height'?"),
        (recipe.at("trees", 0.0, 0.0, 0.0).err(), "read with 'within'"),
        (recipe.at("height", 0.0, f64::NAN, 0.0).err(), "y must be"),
        (recipe.within("height", 0.0, 0.0, 1.0, 1.0).err(), "not a scatter"),
        (recipe.fill_grid(["height", "colour"], 0, 0, 2, 2, 1.0, &mut out).err(), "'color'?"),
        (recipe.fill_grid("height", 0, 0, 2, 2, 1.0, &mut out).err(), "4 results, not 8"),
        (recipe.fill_grid([], 0, 0, 2, 2, 1.0, &mut out).err(), "at least one"),
        (recipe.fill_points("height", &[0.0; 8], &[2e30; 8], &mut out).err(), "ys[0]"),
    ];
    for (error, cause) in errors {
        assert!(
            error.as_ref().is_some_and(|error| error.message().contains(cause)),
            "{error:?}: {cause}"
        );
    }
    assert_eq!(out, [7.0; 8]);
}
