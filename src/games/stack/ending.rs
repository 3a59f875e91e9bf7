//! How a game of Stack ends: what it earns, what is saved of it, and where it leads.

use std::time::Duration;

use super::StackScreen;
use crate::assets::Text;
use crate::rules::stack::{Move, Tool};
use crate::rules::{Record, Status};
use crate::screens::popups::{self, Lost, StageCleared};
use crate::screens::setup::Role;
use crate::screens::{Context, Figure, Go, Outcome, ResultScreen, Screen};

impl StackScreen {
    /// Where the game leads, if it is over.
    pub(super) fn ending(&mut self, context: &mut Context) -> Option<Go> {
        let position = self.game.position();
        match position.status() {
            Status::Won if self.coach.is_showing() => {
                context.say(Text::YourTurn);
                Some(Go::to(self.rewound(0)))
            }
            Status::Won => Some(match self.setup.next_stage(self.elapsed) {
                Some(next) => Go::Open(popups::new(StageCleared(next))),
                None => {
                    let outcome = Outcome {
                        title: Text::Cleared,
                        figure: Figure::Time(self.time()),
                        stars: self.stars(),
                        standing: self.standing,
                    };
                    Go::to(ResultScreen::new(outcome, self.setup.clone(), self.snapshot()))
                }
            }),
            Status::Lost => {
                let tools =
                    self.lifelines().map(|tool| (tool, position.tools_left(tool))).collect();
                Some(Go::Open(popups::new(Lost {
                    tiles_left: self.scenery.tiles_left,
                    tools,
                    setup: self.setup.clone(),
                    record: self.snapshot(),
                })))
            }
            Status::Playing | Status::Finished => None,
        }
    }

    fn time(&self) -> Duration {
        self.elapsed + self.setup.climbing().map_or(Duration::ZERO, |climb| climb.time)
    }

    fn stars(&self) -> u8 {
        let tools_used =
            self.game.played().iter().filter(|played| !matches!(played, Move::Pick(_))).count();
        3 - (tools_used + usize::from(self.setup.assisted)).min(2) as u8
    }

    /// The tools that can still save a lost game.
    fn lifelines(&self) -> impl Iterator<Item = Tool> {
        [Tool::Undo, Tool::Revive]
            .into_iter()
            .filter(|&tool| self.game.position().can_use(tool).is_ok())
    }

    /// Whether there is more of this game to come back to: the Climb goes on after a win.
    pub(super) fn is_under_way(&self) -> bool {
        match self.game.status() {
            Status::Won => self.setup.next_stage(self.elapsed).is_some(),
            Status::Lost => self.lifelines().next().is_some(),
            Status::Playing | Status::Finished => true,
        }
    }

    /// Whether the moves on the table are the player's own.
    pub(super) fn is_played(&self) -> bool {
        self.setup.role == Role::Player && !self.coach.is_showing()
    }

    /// Enters an ending as soon as it is known, so that closing the window cannot lose it.
    pub(super) fn note_move(&mut self, context: &mut Context) {
        self.save(context);
        let (position, is_final) = (self.game.position(), !self.is_under_way());
        let won = position.status() == Status::Won;
        if self.is_played() && (is_final || position.status() == Status::Lost) {
            let cleared = position.level().tiles().len() - position.tiles_left();
            self.setup.count(cleared as u64, won, is_final, context);
            if won {
                let assisted = self.setup.assisted || self.game.level().relaxed();
                self.standing =
                    self.setup.enter(Figure::Time(self.time()), self.stars(), assisted, context);
            }
        }
    }

    pub(super) fn snapshot(&self) -> Record {
        let mut game = self.game.clone();
        game.set_elapsed_ms(self.elapsed.as_millis() as u64);
        Record::Stack(game)
    }
}
