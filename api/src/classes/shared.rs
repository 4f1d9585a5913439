//! What the generator takes in common with objects.

use crate::schema::*;

pub const WEIGHTS: Param = weights("weights", NOT_NEGATIVE);
pub const SOME_WEIGHT: &str = "At least one weight must be above 0. The weights do not have to \
    add up to 1.";
pub const DICE: Param = param("dice", Input::Text);
pub const DICE_LIMITS: &str = "`dice` can have at most 1000 characters, 10,000 dice and 16 \
    levels of brackets, and no number above 10^9. Every possible result must be from -2^53 to \
    2^53. A divisor that could be 0 is an error.";
