//! What the generator takes in common with objects.

use crate::schema::*;

pub const WEIGHTS: Param = weights("weights", NOT_NEGATIVE);
pub const SOME_WEIGHT: &str = "They are not all 0, and need not add up to 1.";
pub const DICE: Param = param("dice", Input::Text);
pub const DICE_LIMITS: &str = "`dice` has at most 1000 characters and 10,000 dice, no number \
    above 10^9, and brackets at most 16 deep. No result can pass 2^53 in size, and no divisor can \
    be 0.";
