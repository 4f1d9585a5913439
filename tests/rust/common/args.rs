//! Reads arguments in order. Unlike the golden file, other tests may write floats in decimal.

pub struct Args<'a>(pub &'a [&'a str]);

pub trait Number {
    fn read(field: &str) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Number for $type {
            /// A negative number wraps, as it does when C converts it.
            fn read(field: &str) -> Self {
                field.parse::<i128>().unwrap() as Self
            }
        }
    )*};
}

integers!(u32 i32 u64 i64 usize);

impl Number for f64 {
    fn read(field: &str) -> f64 {
        match field.strip_prefix("0x") {
            Some(bits) => f64::from_bits(u64::from_str_radix(bits, 16).unwrap()),
            None => field.parse().unwrap(),
        }
    }
}

impl Number for f32 {
    fn read(field: &str) -> f32 {
        f64::read(field) as f32
    }
}

impl<'a> Args<'a> {
    fn field(&mut self) -> &'a str {
        self.0.split_off_first().expect("a field is missing")
    }

    fn skip(&mut self, field: &str) -> bool {
        self.0.first() == Some(&field) && self.field() == field
    }

    pub fn number<T: Number>(&mut self) -> T {
        T::read(self.field())
    }

    /// Room for a fill.
    pub fn array<T: Clone + Default>(&mut self) -> Vec<T> {
        vec![T::default(); self.number()]
    }

    pub fn list<T: Number>(&mut self) -> Vec<T> {
        assert!(self.skip("["));
        std::iter::from_fn(|| (!self.skip("]")).then(|| self.number())).collect()
    }

    pub fn entries(&mut self) -> Vec<(String, f64)> {
        assert!(self.skip("["));
        std::iter::from_fn(|| (!self.skip("]")).then(|| (self.text(), self.number()))).collect()
    }

    /// One name, or a list.
    pub fn names(&mut self) -> Vec<String> {
        if !self.skip("[") {
            return vec![self.text()];
        }
        std::iter::from_fn(|| (!self.skip("]")).then(|| self.text())).collect()
    }

    /// The name of the next option, whose value follows.
    pub fn option(&mut self) -> Option<&'a str> {
        self.skip("{");
        (!self.skip("}")).then(|| self.field())
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        percent_encoding::percent_decode_str(self.field().trim_matches('"')).collect()
    }

    pub fn text(&mut self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}
