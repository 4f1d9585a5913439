//! Random recipes, which use every part of the language.

use sameseed::Rng;

/// The fields of each.
pub const NAMES: [&str; 5] = ["f0", "f1", "f2", "f3", "f4"];

struct Writer<'a> {
    rng: &'a mut Rng,
    /// The fields that are already written.
    known: usize,
}

pub fn recipe(rng: &mut Rng) -> String {
    let mut writer = Writer { rng, known: 0 };
    let mut text = String::from("mix(a, b) = a * 0.75 - b / 4\n");
    for name in NAMES {
        text += &format!("{name} = {}\n", writer.expression(3));
        writer.known += 1;
    }
    text + &format!("dots = scatter('dots', radius=3, keep={})", writer.expression(2))
}

impl Writer<'_> {
    fn any(&mut self, words: &'static str) -> &'static str {
        self.rng.pick(&Vec::from_iter(words.split(' '))).unwrap()
    }

    fn number(&mut self) -> &'static str {
        match self.rng.f64() < 0.9 {
            true => self.any("0 1 2 0.5 0.1 3 7.25 40 (-1) (-0.3)"),
            false => self.any("1e308 (-1e308) 1e-300 5e-324 1e154 1e39 1e15"),
        }
    }

    /// Mostly a formula of its own axis, as a grid needs.
    fn coordinate(&mut self, axis: &str, depth: u32) -> String {
        match self.rng.between(0, 9).unwrap() {
            0..=4 => axis.into(),
            5 | 6 => format!("{axis} {} {}", self.any("+ - * %"), self.number()),
            7 => format!("-{axis}"),
            _ => self.expression(depth),
        }
    }

    fn source(&mut self, depth: u32) -> String {
        let axes = self.any("xy xy xy xyz xyz xzy yx xz zy zyx xx");
        let place =
            Vec::from_iter((0..axes.len()).map(|axis| self.coordinate(&axes[axis..=axis], depth)))
                .join(", ");
        let part = self.any("nearest second value second_value edge x y");
        match self.rng.between(0, 7).unwrap() {
            0 | 1 => format!("noise('a', {place}, size=30, octaves=2)"),
            2 => format!("noise('b', {place}, size=9, kind='perlin', fold='ridged', period_x=50)"),
            3 => format!("noise('c', {place}, size=40, warp=11)"),
            4 => format!("noise('d', {place}, size=25, kind='simplex')"),
            5 => format!("cells('e', {place}, size=33).{part}"),
            6 => format!("cells('f', {place}, size=20, warp=4, period_y=64).{part}"),
            _ => format!("random('g', {place})"),
        }
    }

    fn expression(&mut self, depth: u32) -> String {
        let field = NAMES[self.rng.between(0, self.known.max(1) - 1).unwrap()];
        let Some(depth) = depth.checked_sub(1) else {
            return match self.rng.between(0, 3).unwrap() {
                0 => self.number(),
                1 if self.known > 0 => field,
                _ => self.any("x y z"),
            }
            .into();
        };
        let [a, b, c] = [0; 3].map(|_| {
            let depth = self.rng.between(0, depth).unwrap();
            self.expression(depth)
        });
        match self.rng.between(0, 17).unwrap() {
            0..=3 => format!("({a} {} {b})", self.any("+ - * * / % ** < <= > >= == != and or")),
            4 => format!("({a} if {b} {} {c} else {c})", self.any("< > or")),
            5 => format!(
                "{}({a})",
                self.any("abs floor ceil round sqrt - sin cos tan asin acos atan exp log")
            ),
            6 => format!("{}({a}, {b})", self.any("min max atan2 hypot pow mix")),
            7 => format!("{}({a}, {b}, {c})", self.any("clamp lerp smoothstep min")),
            8 => format!(
                "{}({a}, (-2, {}), (0, {}), (9.5, {}))",
                self.any("curve curve gradient"),
                self.number(),
                self.number(),
                if self.rng.f64() < 0.5 { &b } else { "3" }
            ),
            9 => format!("({a} * smoothstep(0, 9, {b}))"),
            10 => format!("(not {a} < {b} <= {c})"),
            11 if self.known > 0 => format!("slope({field}, {})", self.any("1 1 2 0.5")),
            12 if self.known > 0 => {
                let axis = self.any("x y z");
                format!("({field}({axis}={}) - {field})", self.coordinate(axis, depth))
            }
            13 if self.known > 0 => format!("{field}(y=z, z=y)"),
            _ => self.source(depth),
        }
    }
}
