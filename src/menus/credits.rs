//! The credits.

use crate::assets::Text;
use crate::screen::{Context, Form, Go};
use crate::ui::{Row, style};

pub struct Credits;

impl Form for Credits {
    type Action = ();
    const TITLE: Text = Text::Credits;

    fn name(&self) -> &'static str {
        "credits"
    }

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
                Row::text(26.0, context.ui.text(title), heading),
                Row::text(40.0, context.ui.text(text), style::BODY.sized(15.0)).joined(),
                Row::new(2.0).joined(),
            ]
        };
        sections.into_iter().flat_map(section).collect()
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Option<Go> {
        None
    }
}
