//! Long work, done a slice at a time.

use super::sealed::Sealed;

/// Work that can be spread over frames: opening, dealing, solving, coaching and rating.
///
/// Work is counted in steps, each about a microsecond on a desktop processor. The answer is the
/// same on every platform, however the work is sliced.
pub trait Job: Sealed {
    /// The answer.
    type Output;

    /// Does the smallest piece of work there is, and adds its cost in steps to `spent`.
    #[doc(hidden)]
    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output>;

    /// How far along it is, from 0 to 1,000. It never falls, and jumps to 1,000 if the answer
    /// comes early.
    fn progress(&self) -> u16;

    /// Works for about `budget` steps, and gives the answer if it is ready. From then on every
    /// call gives that answer again.
    fn step(&mut self, budget: u32) -> Option<Self::Output> {
        let mut spent = 0;
        loop {
            let answer = self.advance(&mut spent);
            if answer.is_some() || spent >= u64::from(budget) {
                return answer;
            }
        }
    }

    /// Works until the answer is ready.
    fn finish(&mut self) -> Self::Output {
        loop {
            if let Some(answer) = self.step(u32::MAX) {
                return answer;
            }
        }
    }
}

/// `part` of `whole` in thousandths, at most 1,000.
pub(crate) fn per_mille(part: u64, whole: u64) -> u16 {
    let share = (u128::from(part) * 1000).checked_div(u128::from(whole));
    share.map_or(1000, |share| share.min(1000) as u16)
}
