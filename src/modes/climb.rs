//! The Climb: three deals of Stack that are one attempt. All its time, tools and help count, also
//! in a stage that is started over.

use std::time::Duration;

use crate::assets::{Strings, Text};
use crate::games::{Effort, Score};
use crate::play::{GameMode, LevelSource};
use crate::rules::stack::Options;
use crate::rules::{Mode, Record};
use crate::save::{Attempt, Climb, Contest, Origin, StackWay};
use crate::screen::Context;

pub const STAGES: u8 = 3;

/// The Climb after a deal that came to `score`, which includes all that went before.
fn after(climb: Climb, score: Score) -> Climb {
    Climb { earlier_ms: score.figure.as_number(), earlier_tools: score.tools, ..climb }
}

fn is_summit(climb: Climb, score: Score) -> bool {
    score.stars > 0 && climb.stage + 1 == STAGES
}

impl GameMode for Climb {
    fn caption(&self, strings: &Strings) -> String {
        format!("{} {}/{STAGES}", strings.get(Text::Climb), self.stage + 1)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        let stage = Options::climb(self.seed).get(usize::from(self.stage))?.clone();
        LevelSource::stack(&Options { relaxed: self.relaxed, ..stage })
    }

    fn contest(&self) -> Option<Contest> {
        Some(Contest::Stack(StackWay::Climb, Mode::Normal))
    }

    fn earlier(&self) -> Effort {
        let won = Options::climb(self.seed).into_iter().take(self.stage.into());
        let tiles =
            won.filter_map(|stage| Some(3 * u64::from(stage.kinds? * stage.triples?))).sum();
        Effort { time: Duration::from_millis(self.earlier_ms), tools: self.earlier_tools, tiles }
    }

    fn next_stage(&self, score: Score) -> Option<(Origin, u64)> {
        let next = Self { stage: self.stage + 1, ..after(*self, score) };
        (next.stage < STAGES).then(|| (Origin::Climb(next), u64::from(next.stage) + 1))
    }

    fn outlasts_a_loss(&self) -> bool {
        true
    }

    fn next_try(&self, attempt: &Attempt, score: Score) -> Attempt {
        if is_summit(*self, score) {
            attempt.followed_by(Origin::Climb(Self { relaxed: self.relaxed, ..Self::default() }))
        } else {
            attempt.moved_to(Origin::Climb(after(*self, score)))
        }
    }

    fn retry_level(&self, last: &Record, score: Score) -> Option<Record> {
        (!is_summit(*self, score)).then(|| last.without_moves())
    }
}
