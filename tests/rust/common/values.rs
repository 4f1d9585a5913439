//! What calls have given, laid flat.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Unsigned,
    Signed,
    Float,
}

#[derive(Debug, Default, PartialEq)]
pub struct Values {
    kind: Kind,
    /// A double's bits, or an integer's two's complement.
    pub bits: Vec<u64>,
    pub texts: Vec<String>,
}

impl Values {
    pub fn push<T: Value>(&mut self, result: T) {
        result.push_to(self);
    }

    /// Each number as the golden file spells it.
    pub fn spelled(&self) -> Vec<String> {
        let spell = |&bits: &u64| match self.kind {
            Kind::Unsigned => bits.to_string(),
            Kind::Signed => bits.cast_signed().to_string(),
            Kind::Float => format!("{bits:#018x}"),
        };
        self.bits.iter().map(spell).collect()
    }

    pub fn crc(mut self) -> u32 {
        self.bits.iter_mut().for_each(|bits| *bits = bits.to_le());
        crc32fast::hash(bytemuck::cast_slice(&self.bits))
    }
}

pub trait Value {
    fn push_to(self, values: &mut Values);
}

macro_rules! numbers {
    ($($type:ty: $kind:ident $bits:expr,)*) => {$(
        impl Value for $type {
            #[inline(always)]
            fn push_to(self, values: &mut Values) {
                values.kind = Kind::$kind;
                values.bits.push($bits(self));
            }
        }
    )*};
}

numbers! {
    bool: Unsigned u64::from,
    u8: Unsigned u64::from,
    u32: Unsigned u64::from,
    u64: Unsigned u64::from,
    usize: Unsigned |x| x as u64,
    &usize: Unsigned |&x| x as u64,
    i32: Signed |x| i64::from(x).cast_unsigned(),
    i64: Signed i64::cast_unsigned,
    f32: Float |x| f64::from(x).to_bits(),
    f64: Float f64::to_bits,
}

impl Value for String {
    fn push_to(self, values: &mut Values) {
        values.texts.push(self);
    }
}

impl Value for &str {
    fn push_to(self, values: &mut Values) {
        values.texts.push(self.to_owned());
    }
}

impl Value for sameseed::Roll {
    fn push_to(self, values: &mut Values) {
        values.push(self.total);
        for die in self.dice {
            values.push::<[i64; 3]>([die.sides.into(), die.face.into(), die.counted.into()]);
        }
    }
}

macro_rules! collections {
    ($([$($generics:tt)*] $type:ty,)*) => {$(
        impl<T: Value, $($generics)*> Value for $type {
            fn push_to(self, values: &mut Values) {
                for value in self {
                    value.push_to(values);
                }
            }
        }
    )*};
}

collections! {
    [] Vec<T>,
    [const N: usize] [T; N],
}
