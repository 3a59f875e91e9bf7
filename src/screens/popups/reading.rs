//! The popups that are only read: how to play, and the credits.

use super::Form;
use crate::assets::{Art, Text};
use crate::gfx::Align;
use crate::rules::Record;
use crate::rules::swap::Aim;
use crate::screens::{Context, Go, names};
use crate::ui::{Button, Control, Row, style};

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Swap,
    /// Swap's goals and obstacles.
    Goals,
    Stack,
}

impl Page {
    pub fn about(record: &Record) -> Self {
        match record {
            Record::Swap(game) if game.level().goals().is_empty() => Self::Swap,
            Record::Swap(_) => Self::Goals,
            Record::Stack(_) => Self::Stack,
        }
    }
}

/// Holds the page that is open.
pub struct Help(pub Page);

impl Form for Help {
    type Action = Page;
    const NAME: &'static str = "help";
    const TITLE: Text = Text::HowToPlay;

    fn rows(&self, context: &Context) -> Vec<Row<Page>> {
        let page: &[(&[Art], Text)] = match self.0 {
            Page::Swap => &[
                (&[Art::Jewel1], Text::HelpSwap),
                (&[Art::SpecialRow], Text::HelpLine),
                (&[Art::SpecialBlast], Text::HelpBlast),
                (&[Art::SpecialColour], Text::HelpColour),
                (&[Art::Star], Text::HelpPairs),
            ],
            Page::Goals => &[
                (names::aim(Aim::Score), Text::HelpGoals),
                (names::aim(Aim::Frost), Text::HelpFrost),
                (names::aim(Aim::Crates), Text::HelpCrates),
                (&[Art::Jewel2, Art::Chain], Text::HelpChains),
                (names::aim(Aim::Mooncakes), Text::HelpMooncakes),
                (names::aim(Aim::Mist), Text::HelpMist),
            ],
            Page::Stack => &[
                (&[Art::Tile, Art::Face1], Text::HelpPick),
                (&[Art::Tile, Art::Face2], Text::HelpTray),
                (&[Art::TileBack], Text::HelpWinnable),
                (&[Art::Tile, Art::Face3], Text::HelpTools),
                (&[Art::Star], Text::HelpStars),
            ],
        };

        let lines = page.iter().map(|&(picture, text)| {
            let words = Control::Text(
                context.text(text).to_owned(),
                style::BODY.sized(16.0).aligned(Align::Left),
            );
            Row::new(60.0).with_fixed(54.0, Control::Picture(picture)).with(words)
        });
        let tabs =
            [(Page::Swap, Text::Swap), (Page::Goals, Text::Goals), (Page::Stack, Text::Stack)]
                .map(|(page, name)| (Button::choice(context.text(name), page == self.0), page));
        [Row::buttons(tabs)].into_iter().chain(lines).collect()
    }

    fn act(&mut self, page: Page, _context: &mut Context) -> Option<Go> {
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
