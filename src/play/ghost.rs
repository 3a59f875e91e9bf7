//! A friend's progress in a challenge, on a strip under the game: a marker and a count.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, Eased, Tween};
use crate::engine::gfx::{Align, Placement, Rect, Transform};
use crate::games::{GameRules, Progress, Timing};
use crate::rules::{Game, Record};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Canvas, Outline, Role, UiContext, Viewport, hud, ornament, style};

/// What the strip takes from the bottom of the screen.
const HEIGHT: f32 = 27.0;
const WIDEST: f32 = 440.0;
const COUNT: f32 = 104.0;

pub struct Ghost {
    /// The friend's progress before the first move, and after each.
    trail: Vec<Progress>,
    /// The friend's whole time, where the two race by the clock and not move by move.
    time_ms: Option<u64>,
    /// How many of the friend's moves have been passed.
    passed: usize,
    /// The player's moves and count, as far as the board has shown them.
    own: (usize, u64),
    /// The friend's place along the strip, and the player's.
    parts: [Eased; 2],
    strip: Rect,
}

impl Ghost {
    pub fn new(friends: &Record) -> Self {
        fn follow<R: GameRules>(played: &Game<R>) -> (Vec<Progress>, Option<u64>) {
            let mut game = Game::<R>::new(played.level().clone());
            let mut trail = vec![game.position().progress()];
            for next in played.played() {
                trail.extend(game.apply(next.clone()).ok().map(|_| game.position().progress()));
            }
            let is_timed = !matches!(R::timing(played.level()), Timing::Untimed);
            (trail, Some(played.elapsed_ms()).filter(|&time| is_timed && time > 0))
        }
        let (trail, time_ms) = match friends {
            Record::Swap(game) => follow(game),
            Record::Stack(game) => follow(game),
        };
        let (passed, own, parts, strip) = Default::default();
        Self { trail, time_ms, passed, own, parts, strip }
    }

    /// Takes the foot of the screen, and gives what is left for the game.
    pub fn lay_out(&mut self, mut viewport: Viewport) -> Viewport {
        let foot = viewport.rect.cut_bottom(HEIGHT);
        let size = vec2((foot.width() - 2.0 * hud::MARGIN).min(WIDEST), HEIGHT - 1.0);
        self.strip = Rect::centred(foot.centre() - Vec2::Y * 2.0, size);
        viewport
    }

    /// `is_shown` says whether the board has caught up with the game.
    pub fn follow<R: GameRules>(&mut self, game: &Game<R>, is_shown: bool, now: Duration) {
        if is_shown {
            self.own = (game.played().len(), game.position().progress().count());
        }
        // A challenge holds only its whole time, so each move is taken to have had an equal share.
        let moves = self.trail.len() - 1;
        let by_clock = |time| u128::from(game.elapsed_ms()) * moves as u128 / u128::from(time);
        self.passed = self.time_ms.map_or(self.own.0 as u128, by_clock).min(moves as u128) as usize;
        let parts = [self.trail[self.passed].count(), self.own.1].map(|count| self.part(count));
        for (eased, part) in self.parts.iter_mut().zip(parts) {
            eased.aim(Tween::to(part, 0.4, Ease::QuadOut), now);
        }
    }

    fn last(&self) -> Progress {
        self.trail[self.trail.len() - 1]
    }

    /// A score has no end, so there the strip reaches a little past the friend's.
    fn part(&self, count: u64) -> f32 {
        let (last, count) = (self.last(), count as f32);
        let length = last.whole().map_or(1.15 * last.count() as f32, |whole| whole as f32);
        (count / length.max(1.0)).min(1.0)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        ornament::plaque(canvas, self.strip, 13.0);
        let mut room = self.strip.grown_by(vec2(-11.0, -8.0));
        let mut words = room.cut_left(COUNT);
        let name = style::CAPTION.sized(13.0).aligned(Align::Left);
        canvas.label(
            canvas.strings.get(Text::Friend),
            words.cut_left(42.0).at(0.0, 0.5),
            40.0,
            &name,
        );
        let count = style::bold(15.0, style::PALE_GOLD).aligned(Align::Left);
        canvas.value(self.trail[self.passed], words.at(0.0, 0.5), words.width() - 2.0, &count);

        let [friends, own] = self.parts.each_ref().map(|part| part.at(canvas.now));
        ornament::meter(canvas, room, own, style::NIGHT, [style::MINT, style::JADE]);
        let track = room.grown_by(vec2(-room.height() / 2.0, 0.0));
        let end = track.at(self.part(self.last().count()), 0.5);
        canvas.art(Art::Star, Placement::at(end).scaled(0.11));
        let feet = track.at(friends, 1.0) + Vec2::Y * 4.0;
        canvas.glow(feet - Vec2::Y * 12.0, 44.0, style::LAVENDER.faded(0.6));
        canvas.faded_within(Transform::IDENTITY, 0.85, |canvas| {
            Rabbit::default().draw(canvas, feet, 30.0);
        });
    }

    pub fn outline(&self, outline: &mut Outline, ui: &UiContext) {
        outline.fact(Role::Aside, self.strip, || {
            let [now, last] = [self.trail[self.passed], self.last()].map(|it| it.to_string());
            ui.strings.fill(Text::SayGhost, &[("now", &now), ("last", &last)])
        });
    }
}
