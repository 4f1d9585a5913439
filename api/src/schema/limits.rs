//! What a number may be, whatever the other arguments are.

use std::fmt;

/// Both ends are included, and NaN never is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub least: f64,
    pub most: f64,
}

pub const fn from_to(least: f64, most: f64) -> Limits {
    Limits { least, most }
}

const TINIEST: f64 = 0f64.next_up();
const MAX_COUNT: f64 = (1u64 << 53) as f64;

pub const NUMBER: Limits = from_to(f64::NEG_INFINITY, f64::INFINITY);
pub const FINITE: Limits = from_to(f64::MIN, f64::MAX);
pub const NOT_NEGATIVE: Limits = from_to(0.0, f64::MAX);
pub const POSITIVE: Limits = from_to(TINIEST, f64::MAX);
pub const PROBABILITY: Limits = from_to(0.0, 1.0);
pub const COUNT: Limits = from_to(0.0, MAX_COUNT);
pub const TOTAL: Limits = from_to(-MAX_COUNT, MAX_COUNT);

/// Words that follow "must be".
impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spelled = |x: f64| match x.abs() {
            MAX_COUNT => format!("{}2^53", if x < 0.0 { "-" } else { "" }),
            9007199254740991.0 => "2^53 - 1".to_owned(),
            4294967295.0 => "2^32 - 1".to_owned(),
            0.0 | 1e-3..1e6 => format!("{x}"),
            _ => format!("{x:e}"),
        };
        match (self.least, self.most) {
            _ if *self == NUMBER => write!(f, "a number other than NaN"),
            _ if *self == FINITE => write!(f, "finite"),
            (TINIEST, f64::MAX) => write!(f, "finite and above 0"),
            (TINIEST, most) => write!(f, "above 0 and at most {}", spelled(most)),
            (least, f64::MAX) => write!(f, "finite and at least {}", spelled(least)),
            (least, f64::INFINITY) => write!(f, "at least {}", spelled(least)),
            (least, most) => write!(f, "from {} to {}", spelled(least), spelled(most)),
        }
    }
}
