use crate::image::decoded;
use crate::{assert_has, assert_refused, run, run_on_file, text};
use sameseed::{Recipe, Rng};

/// The bytes of the pixels, and what the tool said.
fn drawn(recipe: &str, options: &str) -> (Vec<u8>, String) {
    let output = run(&format!("image - --seed 7 {options}"), recipe);
    assert!(output.status.success(), "{output:?}");
    (decoded(output.stdout).1, text(&output.stderr))
}

#[test]
fn a_colour_is_drawn_as_it_is_and_can_be_set() {
    let recipe = "ink = 0x102030\ncolor = ink + x + 256 * y";
    let size = "--width 2 --height 2";
    assert_eq!(drawn(recipe, size).0, [16, 32, 48, 16, 32, 49, 16, 33, 48, 16, 33, 49]);
    assert_eq!(drawn(recipe, &format!("{size} --set ink=0xff0000")).0[..3], [255, 0, 0]);
}

#[test]
fn slopes_that_face_the_top_left_are_brighter() {
    let red = |height: &str, flip: &str| {
        let recipe = format!("color = 0x640000\nheight = {height}");
        drawn(&recipe, &format!("--width 1 --height 1{flip}")).0[0]
    };
    assert_eq!(red("5", ""), 100);
    assert!(red("x", "") > 100 && red("-x", "") < 100);
    assert_eq!([red("y", ""), red("-y", " --flip")], [red("x", ""); 2]);
}

#[test]
fn a_picture_has_no_seam_between_its_bands() {
    let recipe = "color = 0x808080\nheight = 9 * noise('a', x, y, size=9)\n\
                  dots = scatter('dots', radius=9)";
    let whole = drawn(recipe, "--width 40 --height 150").0;
    assert_eq!(drawn(recipe, "--width 40 --y0 31 --height 119").0, whole[31 * 40 * 3..]);
}

#[test]
fn the_points_of_a_scatter_are_drawn_on_top() {
    let recipe = "color = 0\ntrees = scatter('trees', radius=3, keep=x < 20)";
    let loaded = Recipe::new(&Rng::new(7).unwrap(), recipe, &[]).unwrap();
    let points = loaded.within("trees", 0.0, 0.0, 40.0, 40.0).unwrap();
    let pixels = drawn(recipe, "--width 40 --height 40").0;
    let lit = |x: usize, y: usize| pixels[(y * 40 + x) * 3] > 0;
    assert!(points.len() > 20 && points.iter().all(|&[x, y, _]| lit(x as usize, y as usize)));
    assert!((22..40).all(|x| (0..40).all(|y| !lit(x, y))));
    assert_has(&drawn(recipe, "--width 4 --height 4 --step 4").1, "trees is too dense");
}

#[test]
fn a_slice_lies_along_any_axis() {
    let options = "--field v --range 0 255 --x0 1 --y0 2 --z0 1 --width 3 --height 2 --plane";
    for (plane, greys) in [
        ("xy", [121, 122, 123, 131, 132, 133]),
        ("xy --flip", [131, 132, 133, 121, 122, 123]),
        ("xz", [121, 122, 123, 221, 222, 223]),
        ("yz", [121, 131, 141, 221, 231, 241]),
        ("zy", [121, 221, 255, 131, 231, 255]),
    ] {
        assert_eq!(drawn("v = x + 10 * y + 100 * z", &format!("{options} {plane}")).0, greys);
    }
}

#[test]
fn a_heightmap_has_16_bits_and_tells_its_range() {
    let (recipe, options) = ("height = x - 1\ncolor = 0", "--heightmap --width 5 --height 1");
    let levels: [u16; 5] = [0, 16384, 32768, 49151, 65535];
    let (png, told) = drawn(recipe, options);
    assert_eq!(png, levels.map(u16::to_be_bytes).concat());
    assert_has(&told, "height runs from -1.0 (black) to 3.0 (white)");
    assert_has(&drawn(recipe, &format!("{options} --range -2 2")).1, "cuts some of it off");

    let raw = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("heights.R16");
    let mut command = crate::command(&format!("image --seed 7 {options} -o"));
    std::fs::write(raw.with_extension("recipe"), recipe).unwrap();
    assert!(command.arg(&raw).arg(raw.with_extension("recipe")).output().unwrap().status.success());
    assert_eq!(std::fs::read(raw).unwrap(), levels.map(u16::to_le_bytes).concat());
}

#[test]
fn a_mistake_names_the_file_and_the_line() {
    let mistakes: [(&[u8], &str); 2] =
        [(b"a = 1\nb = a ^ 2", "line 2, column 7: "), (b"a = 1\n# caf\xe9", "line 2 is not UTF-8")];
    for (recipe, cause) in mistakes {
        let output = run_on_file("image --seed 7", "wrong.recipe", recipe);
        assert_has(&text(&output.stderr), &format!("wrong.recipe: {cause}"));
    }
}

#[test]
fn bad_options_are_named() {
    for (arguments, cause) in [
        ("- --set sea=0,1", "as in sea=0.1"),
        ("- --set sea=x", "as in sea=0.1"),
        ("- --set lake=1", "lake"),
        ("- --field lake", "lake"),
        ("- --heightmap", "one of [color]"),
        ("- --range 0 1", "--range is for greys"),
        ("- --field sea --range 1 1", "LOW below HIGH"),
        ("- --heightmap -o a.exr", ".png, .r16 or .raw"),
        ("- -o a.raw", "add --heightmap"),
        ("- --step 0", "step must"),
        ("- noise", "one thing to draw"),
        ("--flip noise", "FILE.recipe"),
        ("none.recipe", "cannot read the file none.recipe"),
    ] {
        assert_refused(&format!("image --seed 1 {arguments}"), "sea = 0\ncolor = x", cause);
    }
}
