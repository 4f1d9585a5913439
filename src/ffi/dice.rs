//! The dice of a roll.

use super::list::sameseed_list;
use crate::Die;

/// A face that came up.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct sameseed_die {
    /// Its number of sides, or 0 for a Fudge die.
    pub sides: u32,
    /// What it shows.
    pub face: i32,
    /// 1 if it counts. It is 0 if it was rerolled or dropped, or if the dice count successes and it
    /// is not one.
    pub counted: u32,
}

pub(super) fn dice_list(dice: Vec<Die>) -> sameseed_list {
    let die = |Die { sides, face, counted }| sameseed_die { sides, face, counted: counted.into() };
    dice.into_iter().map(die).collect::<Vec<_>>().into()
}
