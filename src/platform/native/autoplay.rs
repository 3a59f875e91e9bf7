//! A bot that plays through the pointer, the same way in every run, for benchmarks and tests.

use super::Headless;
use crate::games::stack::StackScreen;
use crate::games::swap::SwapScreen;
use crate::rules::stack;
use crate::rules::swap::{self, Move, Way};
use crate::rules::{Mode, OptionError, Status};
use crate::screens::Setup;

const SEED: u64 = 7;
/// Quick enough to keep several tiles in the air.
const FRAMES_A_PICK: u32 = 8;

pub struct Autoplay {
    setup: Setup,
    frames: u32,
}

impl Autoplay {
    /// The mode with the fewest kinds, and so the longest cascades.
    pub fn swap() -> Result<Self, OptionError> {
        let way = Way::Moves { limit: 100 };
        let options = swap::Options { mode: Mode::Easy, seed: SEED, way, ..Default::default() };
        Setup::swap(options).map(Self::of)
    }

    /// The mode with the most tiles.
    pub fn stack() -> Result<Self, OptionError> {
        let options = stack::Options { mode: Mode::Expert, seed: SEED, ..Default::default() };
        Setup::stack(options).map(Self::of)
    }

    /// A Stack level must have a solution.
    pub fn of(setup: Setup) -> Self {
        Self { setup, frames: 0 }
    }

    pub fn setup(&self) -> Setup {
        self.setup.clone()
    }

    /// Call it once before each frame. True if it made a move, or started again after the last.
    pub fn act(&mut self, headless: &mut Headless) -> bool {
        self.frames += 1;
        let gesture = if let Some(screen) = headless.front::<SwapScreen>() {
            match screen.is_ready().then(|| screen.game().position().hint()).flatten() {
                Some(Move::Swap(from, to)) => Some([from, to].map(|cell| screen.cell_centre(cell))),
                Some(Move::Tap(cell)) => Some([screen.cell_centre(cell); 2]),
                _ => None,
            }
        } else if let Some(screen) = headless.front::<StackScreen>() {
            let game = screen.game();
            let picks = game.played().len();
            let is_due = self.frames.is_multiple_of(FRAMES_A_PICK)
                && game.status() == Status::Playing
                && (picks > 0 || screen.is_ready());
            let next = game.level().solution().and_then(|line| line.get(picks)).filter(|_| is_due);
            next.and_then(|&tile| screen.tile_shown(tile)).map(|tile| [tile.centre(); 2])
        } else {
            let is_over = headless.app.front().is_some_and(|screen| screen.name() != "dealing");
            if is_over {
                headless.app.play(self.setup());
            }
            return is_over;
        };
        gesture.inspect(|&[from, to]| headless.drag(from, to)).is_some()
    }
}
