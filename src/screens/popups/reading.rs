//! The popups that are only read: how to play, and the credits.

use super::Form;
use crate::assets::{Art, Text};
use crate::gfx::Align;
use crate::screens::{Context, Go};
use crate::ui::{Button, Control, Row, style};

/// The game whose page is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Swap,
    Stack,
}

impl Form for Help {
    type Action = Self;
    const NAME: &'static str = "help";
    const TITLE: Text = Text::HowToPlay;

    fn rows(&self, context: &Context) -> Vec<Row<Self>> {
        let page: [(&[Art], Text); 5] = match self {
            Self::Swap => [
                (&[Art::Jewel1], Text::HelpSwap),
                (&[Art::SpecialRow], Text::HelpLine),
                (&[Art::SpecialBlast], Text::HelpBlast),
                (&[Art::SpecialColour], Text::HelpColour),
                (&[Art::Star], Text::HelpPairs),
            ],
            Self::Stack => [
                (&[Art::Tile, Art::Face1], Text::HelpPick),
                (&[Art::Tile, Art::Face2], Text::HelpTray),
                (&[Art::TileBack], Text::HelpWinnable),
                (&[Art::Tile, Art::Face3], Text::HelpTools),
                (&[Art::Star], Text::HelpStars),
            ],
        };
        let tab = |game, name| (Button::choice(context.text(name), *self == game), game);
        let lines = page.map(|(picture, text)| {
            let words = Control::Text(
                context.text(text).to_owned(),
                style::BODY.sized(16.0).aligned(Align::Left),
            );
            Row::new(60.0).with_fixed(54.0, Control::Picture(picture)).with(words)
        });
        [Row::buttons([tab(Self::Swap, Text::Swap), tab(Self::Stack, Text::Stack)])]
            .into_iter()
            .chain(lines)
            .collect()
    }

    fn act(&mut self, page: Self, _context: &mut Context) -> Option<Go> {
        *self = page;
        None
    }
}

pub struct Credits;

impl Form for Credits {
    type Action = ();
    const NAME: &'static str = "credits";
    const TITLE: Text = Text::Credits;

    fn rows(&self, context: &Context) -> Vec<Row<()>> {
        let sections = [
            (Text::CreditsGame, Text::CreditsGameText),
            (Text::CreditsFonts, Text::CreditsFontsText),
            (Text::CreditsSound, Text::CreditsSoundText),
            (Text::CreditsCode, Text::CreditsCodeText),
        ];
        let heading = style::bold(19.0, style::CINNABAR);
        let section = |(title, text)| {
            [
                Row::text(24.0, context.text(title), heading),
                Row::text(58.0, context.text(text), style::BODY.sized(15.0)),
            ]
        };
        sections.into_iter().flat_map(section).collect()
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Option<Go> {
        None
    }
}
