//! A property for each plain number, such as `values/sea`.

use crate::editable::locked;
use crate::generated::SameSeedRecipe;
use crate::prelude::*;
use crate::properties::{pairs, set_pairs};
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use sameseed::{Recipe, Rng};

pub const PREFIX: &str = "values/";

type Numbers = Vec<(String, f64)>;

fn find(numbers: Numbers, name: &str) -> Option<f64> {
    numbers.into_iter().find(|(own, _)| own == name).map(|(_, number)| number)
}

impl SameSeedRecipe {
    /// As the text has them. A text with a mistake has none.
    fn written_numbers(&self) -> Numbers {
        let text: String = self.held.get("text").unwrap_or_default();
        let (known_text, numbers) = &mut *locked(&self.written);
        if *known_text != text {
            let recipe = Rng::new(0).and_then(|rng| Recipe::new(&rng, &text, &[]));
            let written = recipe.iter().flat_map(Recipe::values);
            *numbers = written.map(|(name, number)| (name.to_owned(), number)).collect();
            *known_text = text;
        }
        numbers.clone()
    }

    fn replaced_numbers(&self) -> Numbers {
        self.held.arguments().and_then(|it| pairs(&it, "values")).unwrap_or_default()
    }

    pub(super) fn written_number(&self, name: &str) -> Option<f64> {
        find(self.written_numbers(), name)
    }

    pub(super) fn number(&self, name: &str) -> Option<f64> {
        find(self.replaced_numbers(), name).or_else(|| self.written_number(name))
    }

    /// After null or the text's own number, it follows the text again.
    pub(super) fn set_number(&self, name: &str, value: &Variant) -> Outcome<()> {
        let number = (!value.is_nil()).then(|| real(name, value)).transpose()?;
        let number = number.filter(|&number| Some(number) != self.written_number(name));
        self.held.edit(|arguments| {
            let mut values = pairs(arguments, "values")?;
            values.retain(|(own, _)| own != name);
            values.extend(number.map(|number| (name.to_owned(), number)));
            values.sort_by(|a, b| a.0.cmp(&b.0));
            set_pairs(arguments, "values", values, "value")
        })
    }

    /// A replaced number that has left the text is listed too, so that a designer can remove it.
    pub(super) fn number_properties(&self) -> Vec<PropertyInfo> {
        let (written, mut orphans) = (self.written_numbers(), self.replaced_numbers());
        orphans.retain(|(name, _)| written.iter().all(|(own, _)| own != name));
        let property = |(name, number): (String, f64)| PropertyInfo {
            hint_info: slider_around(number),
            usage: PropertyUsageFlags::EDITOR,
            ..PropertyInfo::new_var::<f64>(&format!("{PREFIX}{name}"))
        };
        written.into_iter().chain(orphans).map(property).collect()
    }
}

/// It ends at a power of ten. A designer can type a number beyond either end. Godot rounds what
/// is typed to the step, so the step is small.
fn slider_around(number: f64) -> PropertyHintInfo {
    let reaches = |&exponent: &i32| {
        format!("1e{exponent}").parse().is_ok_and(|end: f64| end >= 2.0 * number.abs())
    };
    let exponent = if number == 0.0 { 0 } else { (-6..30).find(reaches).unwrap_or(30) };
    let most = format!("1e{exponent}");
    let least = if number > 0.0 { "0".into() } else { format!("-{most}") };
    let range = format!("{least},{most},1e{},or_less,or_greater", (exponent - 6).clamp(-9, -6));
    PropertyHintInfo { hint: PropertyHint::RANGE, hint_string: GString::from(&range) }
}
