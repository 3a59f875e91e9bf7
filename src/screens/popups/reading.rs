//! The popups that are only read: how to play, and the credits.

use super::{Form, rows};
use crate::assets::{Art, Text};
use crate::gfx::Align;
use crate::profile::GameName;
use crate::screens::{Context, Go};
use crate::ui::{Control, Row, style};

/// Holds the game whose page is open.
pub struct Help(pub GameName);

impl Form for Help {
    type Action = GameName;
    const NAME: &'static str = "help";
    const TITLE: Text = Text::HowToPlay;

    fn rows(&self, context: &Context) -> Vec<Row<GameName>> {
        let page: [(&[Art], Text); 5] = match self.0 {
            GameName::Swap => [
                (&[Art::Jewel1], Text::HelpSwap),
                (&[Art::SpecialRow], Text::HelpLine),
                (&[Art::SpecialBlast], Text::HelpBlast),
                (&[Art::SpecialColour], Text::HelpColour),
                (&[Art::Star], Text::HelpPairs),
            ],
            GameName::Stack => [
                (&[Art::Tile, Art::Face1], Text::HelpPick),
                (&[Art::Tile, Art::Face2], Text::HelpTray),
                (&[Art::TileBack], Text::HelpWinnable),
                (&[Art::Tile, Art::Face3], Text::HelpTools),
                (&[Art::Star], Text::HelpStars),
            ],
        };

        let lines = page.map(|(picture, text)| {
            let words = Control::Text(
                context.text(text).to_owned(),
                style::BODY.sized(16.0).aligned(Align::Left),
            );
            Row::new(60.0).with_fixed(54.0, Control::Picture(picture)).with(words)
        });
        [rows::games(context, self.0)].into_iter().chain(lines).collect()
    }

    fn act(&mut self, page: GameName, _context: &mut Context) -> Option<Go> {
        self.0 = page;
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
