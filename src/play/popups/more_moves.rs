//! The offer of five more moves, in a level of Swap that has just been lost.

use glam::Vec2;

use crate::assets::{Art, Text};
use crate::engine::anim::{cycle, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::games::Rescue;
use crate::rules::swap::{MORE_MOVES, Swap};
use crate::screen::{Answer, Context, Form, Go, rows};
use crate::ui::{Canvas, Row, Tone, ornament, style};

pub struct MoreMoves(pub Swap);

impl Form for MoreMoves {
    type Action = Answer;
    const TITLE: Text = Text::OutOfMoves;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        "more-moves"
    }

    fn back(&self) -> Option<Answer> {
        Some(Answer::Decline)
    }

    fn title(&self, context: &Context) -> String {
        let text = if self.0.is_burnt_out() { Text::BurntOut } else { Self::TITLE };
        context.ui.text(text).to_owned()
    }

    fn rows(&self, context: &Context) -> Vec<Row<Answer>> {
        let ui = &context.ui;
        let has_incense = self.0.board().iter().any(|(_, piece)| piece.incense.is_some());
        let terms = if has_incense { Text::MoreMovesAndIncense } else { Text::MoreMovesTerms };
        let take = rows::button(ui, Text::TakeMoreMoves, Tone::Primary, Art::IconMoves);
        let decline = rows::button(ui, Text::NoThanks, Tone::Violet, Art::IconClose);
        vec![
            rows::goals(&self.0, Text::StillWanted, ui),
            Row::drawing(112.0, draw_medal),
            Row::note(66.0, ui.text(terms)),
            Row::buttons([(take, Answer::Rescue(Rescue::Revive))]).tall(58.0),
            Row::buttons([(decline, Answer::Decline)]),
        ]
    }

    fn act(&mut self, answer: Answer, _context: &mut Context) -> Option<Go> {
        Some(Go::Answer(answer))
    }
}

/// "+5" on a disc of jade, before turning rays.
fn draw_medal(canvas: &mut Canvas, rect: Rect) {
    let now = canvas.ambient();
    let rays = Placement::at(rect.centre()).turned(std::f32::consts::TAU * cycle(now, 14.0));
    canvas.art(Art::Halo, rays.scaled(0.72).tinted(style::AMBER));
    canvas.within(Transform::new(rect.centre(), 1.0 + 0.04 * wave(now, 1.4, 0.0)), |canvas| {
        let disc = Rect::centred(Vec2::ZERO, Vec2::splat(88.0));
        canvas
            .panel(Panel::new(disc.grown(-1.0), 43.0, style::JADE).down_to(Colour::hex(0x0c4f4a)));
        ornament::gold_rim(canvas, disc, 44.0, 5.0);
        canvas.value(format_args!("+{MORE_MOVES}"), Vec2::ZERO, 66.0, &style::gilded(50.0));
    });
}
