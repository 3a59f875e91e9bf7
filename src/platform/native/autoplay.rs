//! A bot that plays through the pointer, the same way in every run, for benchmarks and tests.

use super::Headless;
use crate::games::stack::StackView;
use crate::games::swap::SwapView;
use crate::play::PlayScreen;
use crate::rules::swap::{self, Move, Way};
use crate::rules::{Mode, Status, stack};
use crate::save::GameName;
use crate::screen::Route;
use crate::ui::Press;

const SEED: u64 = 7;
/// Quick enough to keep several tiles in the air.
const FRAMES_A_PICK: u32 = 8;

pub struct Autoplay {
    route: Route,
    frames: u32,
}

impl Autoplay {
    /// The mode with the fewest kinds, and so the longest cascades.
    pub fn swap() -> Self {
        let way = Way::Moves { limit: 100 };
        let options = swap::Options { mode: Mode::Easy, seed: SEED, way, ..Default::default() };
        Self::of(Route::deal(GameName::Swap, options.into()))
    }

    /// The mode with the most tiles.
    pub fn stack() -> Self {
        let options = stack::Options { mode: Mode::Expert, seed: SEED, ..Default::default() };
        Self::of(Route::deal(GameName::Stack, options.into()))
    }

    /// It follows a Stack level's solution, and where it cannot, picks the first free tile.
    pub fn of(route: Route) -> Self {
        Self { route, frames: 0 }
    }

    pub fn route(&self) -> Route {
        self.route.clone()
    }

    /// Call it once before each frame. True if it made a move, or started again after the last.
    pub fn act(&mut self, headless: &mut Headless) -> bool {
        self.frames += 1;
        let gesture = if let Some(screen) = headless.front::<PlayScreen<SwapView>>() {
            let view = screen.view();
            match view.is_ready().then(|| screen.game().position().hint()).flatten() {
                Some(Move::Swap(from, to)) => Some([from, to].map(|cell| view.cell_centre(cell))),
                Some(Move::Tap(cell)) => Some([view.cell_centre(cell); 2]),
                _ => None,
            }
        } else if let Some(screen) = headless.front::<PlayScreen<StackView>>() {
            let game = screen.game();
            let picks = game.played().len();
            let is_due = self.frames.is_multiple_of(FRAMES_A_PICK)
                && game.status() == Status::Playing
                && (picks > 0 || screen.is_at_rest());
            let solved = game.level().solution().and_then(|line| line.get(picks));
            let free = || game.position().pickable();
            let next = free().find(|tile| Some(tile) == solved).or_else(|| free().next());
            let place = next
                .filter(|_| is_due)
                .and_then(|tile| screen.view().tile_shown(tile))
                .map(|it| it.centre());
            let time = headless.app.now();
            place
                .filter(|&place| !screen.view().is_double_click(Press { place, time }))
                .map(|it| [it; 2])
        } else {
            let is_over = headless.app.front().is_some_and(|screen| !screen.is_wait());
            if is_over {
                headless.app.go_to(self.route());
            }
            return is_over;
        };
        gesture.inspect(|&[from, to]| headless.drag(from, to)).is_some()
    }
}
