//! The popup that hands over what newly opened stalls give.

use std::ops::Range;

use super::trades::Gift;
use super::wardrobe::preview;
use crate::assets::{Art, Bundle, Looks, Text};
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Row, Tone, style};

/// Holds the stalls.
pub struct Gifts(pub Range<usize>);

impl Gifts {
    /// The player's looks, with the latest gift of each kind in use.
    fn looks(&self, context: &Context) -> Looks {
        let gifts = Gift::of(self.0.clone());
        gifts.fold(context.player.settings().looks(), |looks, (_, gift)| gift.added_to(looks))
    }
}

impl Form for Gifts {
    type Action = ();
    const TITLE: Text = Text::Gift;

    fn name(&self) -> &'static str {
        "gift"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Market, Bundle::Stack]
    }

    fn rows(&self, context: &Context) -> Vec<Row<()>> {
        let ui = &context.ui;
        let gifts: Vec<_> = Gift::of(self.0.clone()).map(|(_, gift)| gift).collect();
        let news = match gifts[..] {
            [Gift::Outfit(outfit)] => ui.strings.about(Text::OutfitChosen, ui.text(outfit.name)),
            [Gift::TileBack(back)] => ui.strings.about(Text::BackChosen, ui.text(back.name)),
            _ => ui.strings.count(Text::GiftCount, gifts.len() as u64),
        };
        vec![
            preview(self.looks(context)),
            Row::text(30.0, news, style::bold(21.0, style::CINNABAR)),
            Row::note(42.0, ui.text(Text::AboutGifts)).joined(),
            Row::buttons([(rows::button(ui, Text::UseGift, Tone::Primary, Art::IconCheck), ())])
                .joined(),
        ]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Option<Go> {
        let looks = self.looks(context);
        context.change_settings(|settings| settings.set_looks(looks));
        Some(Go::Close)
    }
}
