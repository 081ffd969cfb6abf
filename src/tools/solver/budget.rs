//! How much work a check may do. It is counted rather than timed, so every machine gives the same answer.

/// The usual amount, in units of about ten nanoseconds.
const USUAL_UNITS: u64 = 100_000_000;

/// Work that is left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    units: u64,
}

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfBudget;

impl Budget {
    /// `times` the usual amount.
    pub(crate) fn new(times: f64) -> Self {
        Self {
            units: (USUAL_UNITS as f64 * times) as u64,
        }
    }

    pub(crate) fn is_spent(self) -> bool {
        self.units == 0
    }

    pub(crate) fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        if units > self.units {
            self.units = 0;
            return Err(OutOfBudget);
        }
        self.units -= units;
        Ok(())
    }
}
