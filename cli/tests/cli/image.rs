use crate::{assert_refused, run};
use sameseed::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Rng, Scatter};
use std::io::Cursor;

/// The width, and the greys row by row.
fn picture(arguments: &str) -> (usize, Vec<u8>) {
    let output = run(&format!("image {arguments} --seed 7"), "");
    assert!(output.status.success(), "{output:?}");
    decoded(output.stdout)
}

pub fn decoded(png: Vec<u8>) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut greys = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut greys).unwrap().width as usize, greys)
}

fn rng() -> Rng {
    Rng::new(7).unwrap()
}

#[test]
fn noise_takes_the_librarys_options() {
    let options = NoiseOptions::default().kind(NoiseKind::Perlin).octaves(3).gain(0.6);
    let noise =
        Noise::new(&rng(), 20.0, options.lacunarity(3.0).fold(Fold::Ridged).warp(5.0)).unwrap();
    let greys = |values: Vec<f32>| values.into_iter().map(|x| ((x + 1.0) * 128.0) as u8).collect();
    let arguments = "noise --size 20 --kind Perlin --octaves 3 --gain 0.6 --lacunarity 3 --fold RIDGED \
                     --warp 5 --x0 -9 --y0 4 --width 30 --height 11 --step 0.5";
    assert_eq!(picture(arguments), (30, greys(noise.grid(-9, 4, 30, 11, 0.5).unwrap())));
    let slice = noise.volume(-9, 4, -2, 30, 11, 1, 0.5).unwrap();
    assert_eq!(picture(&format!("{arguments} --z0 -2")), (30, greys(slice)));
}

#[test]
fn stretched_noise_uses_every_grey() {
    let (_, greys) = picture("noise --size 8 --octaves 4 --stretch --width 300 --height 300");
    assert!((0..=255).all(|grey| greys.contains(&grey)));
}

#[test]
fn cells_show_each_of_their_results() {
    let samples =
        Cells::new(&rng(), 9.0, CellsOptions::default()).unwrap().grid(0, 0, 20, 20, 1.0).unwrap();
    for (index, part) in ["nearest", "second", "value"].into_iter().enumerate() {
        let greys = samples.iter().map(|sample| (sample[index] * 256.0) as u8).collect();
        assert_eq!(
            picture(&format!("cells --size 9 --width 20 --height 20 --show {part}")),
            (20, greys)
        );
    }
}

#[test]
fn the_neighbours_of_the_middle_region_are_marked() {
    let cells = Cells::new(&rng(), 16.0, CellsOptions::default()).unwrap();
    let (width, greys) = picture("cells --size 16 --width 90 --height 90 --show neighbours");
    let middle @ [i, j] = cells.region(45.0, 45.0).unwrap();
    for (index, &grey) in greys.iter().enumerate().filter(|&(_, &grey)| grey > 0) {
        let name = cells.region((index % width) as f64, (index / width) as f64).unwrap();
        assert_eq!(grey == 255, name == middle);
        assert_eq!((128..255).contains(&grey), cells.neighbours(i, j).contains(&name));
    }
    let sites = cells.sites(0.0, 0.0, 90.0, 90.0).unwrap();
    assert!(sites.iter().all(|&[_, _, x, y, _]| greys[y as usize * width + x as usize] == 0));
    assert!(greys.iter().filter(|&&grey| grey == 0).count() < 5 * sites.len());
}

#[test]
fn every_layer_tiles_with_periods() {
    for layer in ["noise --size 9 --warp 4", "cells --size 9", "scatter --radius 5"] {
        let tile = |place: &str| {
            picture(&format!("{layer} --period-x 40 --period-y 30 --width 40 --height 30 {place}"))
        };
        assert_eq!(tile("--x0 0"), tile("--x0 -80 --y0 30"), "{layer}");
        assert_ne!(tile("--x0 0"), tile("--x0 30"), "{layer}");
    }
}

#[test]
fn each_scattered_point_lights_its_pixel() {
    let points = Scatter::new(&rng(), 3.0).unwrap().within(-10.0, 0.0, 40.0, 50.0).unwrap();
    let (width, greys) = picture("scatter --radius 3 --x0 -10 --width 50 --height 50");
    assert!(points.iter().all(|[x, y, _]| greys[*y as usize * width + (x + 10.0) as usize] > 0));
    assert!(greys.iter().filter(|&&grey| grey > 0).count() < 3 * points.len());
}

#[test]
fn bad_options_are_named_and_write_nothing() {
    for (arguments, cause) in [
        ("noise --size 0", "size must"),
        ("noise --octaves 17", "octaves must"),
        ("noise --kind value", "smooth, perlin, simplex"),
        ("noise --width 0", "--width"),
        ("cells --warp -1", "warp must"),
        ("cells --show neighbours --z0 1", "leave out --z0"),
        ("scatter --period-x 31", "period_x must"),
        ("cells --step nan", "step must"),
        ("scatter --step -1", "step must"),
        ("scatter --x0 9000000000000000", "x0 must"),
        ("noise --output no/such/folder.png", "cannot write"),
    ] {
        assert_refused(&format!("image --seed 1 {arguments}"), "", cause);
    }
}
