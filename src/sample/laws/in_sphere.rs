//! A point in the unit sphere.

use super::in_disc::InBall;

pub(super) fn new() -> InBall<3> {
    InBall
}
