//! A line of the golden file.

use super::{Args, Objects, Values, call};
use sameseed::Result;

#[derive(Clone)]
pub struct Step<'a> {
    pub name: &'a str,
    pub args: Vec<&'a str>,
    pub times: usize,
    /// `=`, `#`, `~`, `!` or nothing.
    pub sign: &'a str,
    pub expected: Vec<&'a str>,
    pub call: fn(&str, &mut Objects, &mut Args, &mut Values) -> Result<()>,
}

pub fn golden_steps() -> impl Iterator<Item = Step<'static>> {
    let lines = include_str!("../../golden/golden.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(Step::parse)
}

impl<'a> Step<'a> {
    pub fn parse(line: &'a str) -> Step<'a> {
        let mut fields = line.split(' ').peekable();
        let name = fields.next().unwrap();
        let is_argument = |field: &&str| !["*", "=", "#", "~", "!"].contains(field);
        let args = std::iter::from_fn(|| fields.next_if(is_argument)).collect();
        let times = fields.next_if_eq(&"*").map_or(1, |_| fields.next().unwrap().parse().unwrap());
        Step {
            name,
            args,
            times,
            sign: fields.next().unwrap_or_default(),
            expected: fields.collect(),
            call,
        }
    }

    pub fn run(&self, the: &mut Objects) -> Result<Values> {
        let mut out = Values::default();
        for _ in 0..self.times {
            let mut args = Args(&self.args);
            (self.call)(self.name, the, &mut args, &mut out)?;
            assert!(args.0.is_empty(), "{self} has fields to spare");
        }
        Ok(out)
    }

    pub fn check(&self, the: &mut Objects) {
        if self.sign == "!" {
            return self.check_refusal(the, self.expected[0]);
        }
        let values = self.run(the).unwrap_or_else(|error| panic!("{self} is refused: {error}"));
        let mut expected = Args(&self.expected);
        match (self.sign, &values.texts[..]) {
            ("=", texts @ [_, ..]) => {
                let expected: Vec<_> = self.expected.iter().map(|_| expected.text()).collect();
                assert_eq!(texts, expected, "{self}");
            }
            ("=", []) => assert_eq!(values.spelled(), self.expected, "{self}"),
            ("#", _) => assert_eq!(values.crc(), expected.number::<u32>(), "{self}"),
            ("~", _) => {
                let (value, expected) = (f64::from_bits(values.bits[0]), expected.number::<f64>());
                assert!((value - expected).abs() <= 1e-9 * expected.abs(), "{self} gave {value}");
            }
            _ => {}
        }
    }

    pub fn check_refusal(&self, the: &mut Objects, word: &str) {
        let before = the.clone();
        let error = self.run(the).expect_err(&format!("{self} must be refused"));
        assert!(error.message().contains(word), "{self}: {error}");
        assert!(*the == before, "{self} changed an object");
    }
}

impl std::fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.name, self.args.join(" "))
    }
}
