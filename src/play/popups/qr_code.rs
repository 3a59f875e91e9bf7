//! A link as a QR code, for a friend's camera.

use std::rc::Rc;

use crate::assets::Text;
use crate::screen::{Context, Form, Go};
use crate::ui::{QrCode, Row};

/// What a popup's frame takes of the screen's height, in units.
const FRAME: f32 = 92.0;

pub struct QrPopup(pub Rc<QrCode>);

impl Form for QrPopup {
    type Action = ();
    const TITLE: Text = Text::QrCode;

    fn name(&self) -> &'static str {
        "qr-code"
    }

    fn rows(&self, context: &Context) -> Vec<Row<()>> {
        let (code, viewport) = (Rc::clone(&self.0), &context.ui.viewport);
        let side = (viewport.rect.height() - FRAME).min(282.0);
        vec![
            Row::drawing(side, move |canvas, rect| code.draw(canvas, rect)),
            Row::note(46.0, context.ui.text(Text::AboutQrCode)),
        ]
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Option<Go> {
        None
    }
}
