//! The order in which Swap's screen is painted.

use std::time::Duration;

use glam::Vec2;

use super::Scenery;
use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, progress, wave};
use crate::engine::gfx::{Placement, Rect, Transform};
use crate::games::marks::Mark;
use crate::games::paw;
use crate::games::swap::board::{self, CELL, centre};
use crate::games::swap::field::Field;
use crate::games::swap::finale::HURRIED;
use crate::games::swap::flourish::{Layer, Surroundings};
use crate::games::swap::gauge::Gauge;
use crate::games::swap::gesture::Gestures;
use crate::games::swap::layout::Layout;
use crate::games::swap::session::Session;
use crate::games::swap::{advice, cauldron};
use crate::ui::{Canvas, ornament, style};

impl Scenery {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        session: &Session,
        gestures: &Gestures,
    ) {
        // A finale is dimmed, and a hurried one loses its lights too, or it would be a strobe.
        let (now, comfort) = (session.timeline.now(), canvas.comfort);
        canvas.comfort.reduced_motion |= session.speed() == HURRIED;
        let has_cast = !session.is_reviewed;
        if has_cast && canvas.viewport.landscape {
            self.rabbit.draw_on_cloud(canvas, layout.rabbit_feet, layout.rabbit_height);
            canvas.within(layout.cauldron, |canvas| {
                canvas.art(Art::Ledge, Placement::at(Vec2::ZERO).scaled(0.98))
            });
        } else if has_cast {
            self.rabbit.draw(canvas, layout.rabbit_feet, layout.rabbit_height);
        }
        let board = Transform::new(self.shake.offset(now), 1.0).of(layout.board);
        let (shape, hints, rattled) = (&self.shape, self.hints, self.rattled);
        canvas.list.group("board");
        if has_cast {
            shape.draw_shelf(canvas, board);
        }
        canvas.within(board, |canvas| {
            Field { session, shape, gestures, hints, rattled, comfort: canvas.comfort }.draw(canvas)
        });
        canvas.list.group("HUD");
        self.draw_plaque(canvas, layout, session);

        let around = surroundings(layout, session);
        let flourishes = |canvas: &mut Canvas, layer| {
            for (flourish, born, strength) in
                self.flourishes.iter().filter(|(it, ..)| it.layer() == layer)
            {
                canvas.faded_within(Transform::IDENTITY, *strength, |canvas| {
                    canvas.list.group("effects");
                    flourish.draw(canvas, now - *born, &around)
                });
            }
        };
        let cast = f32::from(has_cast);
        canvas.faded_within(layout.cauldron, cast, |canvas| self.cauldron.draw_back(canvas, now));
        canvas.within(board, |canvas| flourishes(canvas, Layer::Board));
        canvas.faded_within(layout.cauldron, cast, |canvas| {
            self.cauldron.draw_front(canvas, now, |canvas| Gauge::of(session).draw(canvas, now))
        });
        self.sparks.draw(canvas, now);
        canvas.within(board, |canvas| {
            if has_cast {
                flourishes(canvas, Layer::Flying);
            }
            flourishes(canvas, Layer::Front);
            draw_lesson(canvas, session);
        });
        canvas.comfort = comfort;
        self.draw_words(canvas, layout, session);
    }

    fn draw_plaque(&self, canvas: &mut Canvas, layout: &Layout, session: &Session) {
        let now = session.timeline.now();
        let Some(places) = &layout.goals else {
            if session.is_reviewed {
                return;
            } else if session.is_puzzle {
                ornament::plaque(canvas, layout.plaque, 16.0);
                let words = layout.plaque.grown(-8.0);
                return canvas.paragraph(&self.scoreboard.caption, words, &style::gilded(20.0));
            }
            return self.scoreboard.draw(canvas, layout.plaque, now);
        };
        ornament::plaque(canvas, layout.plaque, 16.0);
        if session.is_reviewed {
            return self.counters.draw(canvas, places, now);
        }
        let (caption, style) =
            (places.caption, style::CAPTION.sized(0.72 * places.caption.height()));
        canvas.caption(&self.scoreboard.caption, caption.centre(), caption.width() - 6.0, &style);
        self.counters.draw(canvas, places, now);
        if session.is_puzzle {
            return;
        }
        self.scoreboard.draw_meter(canvas, places.meter, now);
        if canvas.viewport.landscape {
            canvas.art(Art::Ledge, Placement::at(places.score.at(0.5, 0.98)).scaled(0.36));
        }
        self.scoreboard.draw_tablet(canvas, places.score, now);
    }

    fn draw_words(&self, canvas: &mut Canvas, layout: &Layout, session: &Session) {
        let now = session.timeline.now();
        if let Some((count, born)) = self.countdown {
            draw_countdown(canvas, count, layout.inside.centre(), now - born);
        }
        if session.can_hurry() && !session.is_reviewed {
            let place = Transform::new(layout.inside.at(0.5, 1.0) + Vec2::Y * 6.0, 1.0);
            canvas.faded_within(place, 0.85 + 0.15 * wave(canvas.ambient(), 1.2, 0.0), |canvas| {
                let style = style::heading(18.0, style::NIGHT).outlined(0.16, style::NIGHT);
                canvas.label(canvas.strings.get(Text::TapToHurry), Vec2::ZERO, 200.0, &style);
            });
        }
        if let Some(callout) = &self.callout {
            callout.draw(canvas, layout.inside, now);
        }
    }
}

fn surroundings(layout: &Layout, session: &Session) -> Surroundings {
    let (board, places) = (layout.board, layout.goals.unwrap_or_default());
    Surroundings {
        board: board::area(session.position.level()),
        cauldron: board.undo(layout.cauldron.apply(cauldron::MOUTH + Vec2::Y * 26.0)),
        cauldron_scale: layout.cauldron.scale / board.scale,
        counters: places
            .counters
            .map(|it| Rect { min: board.undo(it.min), max: board.undo(it.max) }),
        moves: board.undo(layout.cauldron.apply(cauldron::PLAQUE)),
    }
}

fn draw_lesson(canvas: &mut Canvas, session: &Session) {
    if let Some((lesson, since)) = session.advice.lesson()
        && let Some([from, to]) = advice::ends(lesson)
    {
        if let Some((number, mistake)) = session.advice.marks {
            let mistake = mistake.and_then(advice::ends).map(|cells| (Mark::Mistake, cells));
            for (mark, cells) in mistake.into_iter().chain([(Mark::Next(number), [from, to])]) {
                let [a, b] = cells.map(centre);
                let rect = Rect { min: a.min(b), max: a.max(b) }.grown(CELL / 2.0 - 6.0);
                // The two may share a cell, so their badges take different corners.
                let side = f32::from(mark == Mark::Mistake);
                mark.draw_rim(canvas, rect);
                canvas.within(Transform::new(rect.at(side, 0.0), 1.15), |canvas| {
                    mark.draw_badge(canvas, Vec2::ZERO)
                });
            }
        }
        paw::draw(canvas, centre(from), centre(to), CELL, session.timeline.now() - since);
    }
}

fn draw_countdown(canvas: &mut Canvas, count: u32, place: Vec2, age: Duration) {
    let part = progress(age, 0.0, 0.9);
    let grown = Transform::new(
        place,
        1.0 + canvas.comfort.vigour() * (0.6 * Ease::CubicOut.at(part) - 0.3),
    );
    canvas.faded_within(grown, 0.9 * (1.0 - part * 1.3), |canvas| {
        let style = style::gilded(230.0).outlined(0.03, style::LACQUER);
        canvas.value(count, Vec2::ZERO, 400.0, &style.shadowed(0.02, style::LACQUER));
    });
}
