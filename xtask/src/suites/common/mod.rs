//! What several suites share.

pub mod browsers;
pub mod fast_math;
pub mod homing;
pub mod island;
pub mod lint;
pub mod replay;
pub mod samples;
pub mod snapshot;
