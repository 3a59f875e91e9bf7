//! The popup in which the player chooses among the outfits and tile backs that stalls have given.

use glam::Vec2;

use super::trades::{Gift, TRADES};
use crate::assets::{Art, Bundle, Looks, Text};
use crate::engine::gfx::Placement;
use crate::save::Market;
use crate::screen::{Context, Form, Go};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Button, Canvas, Row, Tone, ornament, style};

pub struct Wardrobe;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Looks),
    /// Holds the stall that has yet to give it.
    Locked(usize),
}

/// A rabbit and a few tiles, as they would be with `looks`.
pub(super) fn preview<Action>(looks: Looks) -> Row<Action> {
    Row::drawing(176.0, move |canvas: &mut Canvas, rect| {
        ornament::well(canvas, rect);
        let in_use = std::mem::replace(&mut canvas.library.looks, looks);
        Rabbit::default().draw(canvas, rect.at(0.3, 0.93), 0.86 * rect.height());
        for turn in [-1.0, 1.0, 0.0] {
            let centre = rect.at(0.72, 0.5) + Vec2::new(30.0 * turn, 9.0 * turn * turn);
            let back = canvas.library.tile_back();
            canvas.art(back, Placement::at(centre).scaled(0.5).turned(0.22 * turn));
        }
        canvas.library.looks = in_use;
    })
}

impl Form for Wardrobe {
    type Action = Action;
    const TITLE: Text = Text::Wardrobe;

    fn name(&self) -> &'static str {
        "wardrobe"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Market, Bundle::Stack]
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, looks) = (&context.ui, context.player.settings().looks());
        let choice = |name, picture, with: Looks| {
            (
                Button::choice(ui.text(name), with == looks).swatch(vec![picture]),
                Action::Choose(with),
            )
        };
        let mut outfits =
            vec![choice(Text::OutfitOwn, Art::RabbitBody, Looks { outfit: None, ..looks })];
        let mut backs =
            vec![choice(Text::BackOwn, Art::TileBack, Looks { tile_back: None, ..looks })];
        for (stall, gift) in Gift::of(0..Market::STALLS) {
            let row = if matches!(gift, Gift::Outfit(_)) { &mut outfits } else { &mut backs };
            row.push(if stall < context.player.profile().market().open_stalls() {
                choice(gift.name(), gift.picture(), gift.added_to(looks))
            } else {
                let button = Button::new(ui.text(gift.name()), Tone::Night).round(Art::IconLock);
                let detail = ui.strings.about(Text::GiftLocked, ui.text(TRADES[stall].name));
                (Button { dull: true, detail, ..button }, Action::Locked(stall))
            });
        }
        let heading = |title, name: Text| {
            Row::text(
                24.0,
                ui.strings.about(title, ui.text(name)),
                style::bold(17.0, style::BRONZE),
            )
        };
        vec![
            preview(looks),
            heading(Text::OutfitChosen, looks.outfit.map_or(Text::OutfitOwn, |it| it.name)),
            Row::buttons(outfits).tall(56.0).joined(),
            heading(Text::BackChosen, looks.tile_back.map_or(Text::BackOwn, |it| it.name)).joined(),
            Row::buttons(backs).tall(56.0).joined(),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Choose(looks) => context.change_settings(|settings| settings.set_looks(looks)),
            Action::Locked(stall) => {
                let name = context.ui.text(TRADES[stall].name).to_owned();
                context.ui.say_about(Text::GiftLocked, &name);
            }
        }
        None
    }
}
