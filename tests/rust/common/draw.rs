//! Every call that draws from an `Rng` both singly and in bulk, for tests that hold for them all.

use super::{Args, Objects, Values, call};
use sameseed::{Result, Rng};
use sameseed_api::{Call, Class, Input, Kind, Output, Param, classes};

#[derive(Clone, Copy)]
pub struct Draw {
    /// A method of the generator, or the C name of an object that draws from one.
    pub name: &'static str,
    pub is_float: bool,
    class: &'static Class,
    call: &'static Call,
}

pub fn draws() -> impl Iterator<Item = Draw> {
    classes().iter().filter(|class| class.kind != Kind::Runtime).flat_map(|class| {
        class.calls.iter().filter_map(move |call| {
            let (Output::One(value), true) = (call.output, call.is_draw()) else { return None };
            let name = if class.kind == Kind::Generator { &call.name } else { class.c_name };
            Some(Draw { name, is_float: value.scalar().is_float(), class, call })
        })
    })
}

pub fn draw(name: &str) -> Draw {
    draws().find(|draw| draw.name == name).unwrap_or_else(|| panic!("no draw is named {name}"))
}

impl Draw {
    /// The bits of so many results. `fields` are for the method, or for its object's constructor,
    /// and a list on its own needs no brackets.
    pub fn single(self, rng: &mut Rng, fields: &[&str], count: usize) -> Result<Vec<u64>> {
        self.run(rng, fields, None, count)
    }

    /// The same from one fill.
    pub fn bulk(self, rng: &mut Rng, fields: &[&str], count: usize) -> Result<Vec<u64>> {
        self.run(rng, fields, Some(&count.to_string()), 1)
    }

    fn run(
        self,
        rng: &mut Rng,
        fields: &[&str],
        len: Option<&str>,
        times: usize,
    ) -> Result<Vec<u64>> {
        let (mut the, mut out) = (Objects::default(), Values::default());
        the.rng.replace(rng.clone());
        let taker =
            if self.class.kind == Kind::Generator { self.call } else { &self.class.calls[0] };
        let takes_list = matches!(taker.params[..], [Param { input: Input::Slice(_), .. }]);
        let mut fields =
            if takes_list { [&["["], fields, &["]"]].concat() } else { fields.to_vec() };
        if self.class.kind != Kind::Generator {
            call(&self.class.step(&taker.name), &mut the, &mut Args(&fields), &mut out)?;
            fields.clear();
        }
        fields.extend(len);
        let step = self.class.step(len.and(self.call.fill.as_ref()).unwrap_or(&self.call.name));
        let outcome =
            (0..times).try_for_each(|_| call(&step, &mut the, &mut Args(&fields), &mut out));
        rng.clone_from(&the.rng);
        outcome.map(|()| out.bits)
    }
}
