use crate::{SFC32, command, run, text};
use sameseed::Rng;
use std::io::Read;

#[test]
fn writes_little_endian_words() {
    let expected = SFC32.map(u32::to_le_bytes);
    for raw in ["", " --raw"] {
        let output = run(&format!("stream --seed 12345 --bytes 39{raw}"), "");
        assert_eq!(output.stdout, expected.as_flattened()[..39]);
    }
}

#[test]
fn blocks_join_into_one_stream() {
    for engine in ["sfc32-wide", "minstd"] {
        let output = run(&format!("stream -e {engine} -s 1 --bytes 200001"), "");
        assert!(
            output.stdout == Rng::with_engine(1, engine).unwrap().bytes(200_001).unwrap(),
            "{engine}"
        );
    }
}

#[test]
fn raw_stretches_a_narrow_engine_without_mixing() {
    // lcg(5, 1, 8) goes from 0 to 1, 6, 7.
    let output = run("stream --engine lcg(5,1,8) --seed 0 --raw --bytes 12", "");
    assert_eq!(output.stdout, [1u32, 6, 7].map(|x| (x << 29).to_le_bytes()).as_flattened());
}

#[test]
fn ends_quietly_when_the_pipe_closes() {
    for arguments in ["stream --seed 1", "gen --seed 1 -n 1000000000000"] {
        let mut child = command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr).as_str()), (Some(0), ""));
    }
}
