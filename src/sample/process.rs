//! Arrival times of a Poisson process.

use super::not_negative;
use crate::error::require;
use crate::math::at_most;
use crate::memory::zeroed;
use crate::rng::LentRng;
use crate::{Error, Memory, Result, Rng};

const MAX_EXPECTED_ARRIVALS: f64 = 1e7;

impl<M: Memory> Rng<M> {
    /// The sorted times of random events, which are at least 0 and below `duration`. On average,
    /// `rate` events happen in one unit of time. `rate` × `duration` must be at most 10^7.
    pub fn poisson_process(&mut self, rate: f64, duration: f64) -> Result<Vec<f64>> {
        self.lent_mut().arrivals(rate, duration, |count| zeroed(count, "rate × duration"))
    }
}

impl LentRng {
    /// Writes the times where `room` says, given their number.
    pub(crate) fn arrivals<T: AsMut<[f64]>, E: From<Error>>(
        &mut self,
        rate: f64,
        duration: f64,
        room: impl FnOnce(usize) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        // On a copy, so that nothing has been drawn if there is no room.
        let mut counted = self.copy();
        let mut times = room(counted.lent_mut().arrival_count(rate, duration)?)?;
        self.memory.copy_from_slice(&counted.memory);
        self.fill_arrivals(duration, times.as_mut())?;
        Ok(times)
    }

    /// The count comes first, so that no engine, however stuck, can make the list endless.
    fn arrival_count(&mut self, rate: f64, duration: f64) -> Result<usize> {
        not_negative("rate", rate)?;
        not_negative("duration", duration)?;
        let expected = rate * duration;
        let allowed = expected <= MAX_EXPECTED_ARRIVALS;
        require!(allowed, "rate × duration must be at most 1e7 arrivals, not {expected:?}");
        Ok(self.poisson(expected)? as usize)
    }

    /// Sorted uniform times are the running sums of exponential gaps, over the sum of one gap more.
    fn fill_arrivals(&mut self, duration: f64, times: &mut [f64]) -> Result<()> {
        self.fill_exponential(1.0, times)?;
        let total = times.iter().sum::<f64>() + self.exponential(1.0)?;
        let mut elapsed = 0.0;
        for time in times {
            elapsed += *time;
            *time = at_most(elapsed / total * duration, duration.next_down());
        }
        Ok(())
    }
}
