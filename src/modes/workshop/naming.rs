//! The popup in which a level or a pack gets its title and author.

use crate::assets::{Art, Text};
use crate::engine::gfx::Align;
use crate::rules::{LABEL_LIMIT, Label};
use crate::save::LevelId;
use crate::screen::{Context, Go, Screen, rows};
use crate::ui::{
    Canvas, Control, Dialog, Input, Outline, Part, Response, Row, TARGET, TextField, Tone, style,
};

const NAMES: [(Text, Text); 2] = [(Text::Title, Text::Untitled), (Text::Author, Text::AuthorHint)];

pub struct Naming {
    id: LevelId,
    dialog: Dialog<()>,
    /// The title and the author.
    fields: [TextField; 2],
}

impl Naming {
    pub fn new(id: LevelId, context: &mut Context) -> Option<Self> {
        let label = context.player.library().get(id)?.label();
        context.ask_for_fonts(&label);
        let field = |index, text| TextField::new(Part::Field.key(index), text, LABEL_LIMIT);
        let fields = [field(0, label.title()), field(1, label.author())];
        Some(Self { id, dialog: Dialog::default(), fields })
    }
}

impl Screen for Naming {
    fn name(&self) -> &'static str {
        "naming"
    }

    fn resize(&mut self, context: &mut Context) {
        let (ui, mut all) = (&context.ui, Vec::new());
        for (name, _) in NAMES {
            let heading = style::bold(17.0, style::BRONZE).aligned(Align::Left);
            all.push(Row::text(22.0, ui.text(name), heading).spoken(""));
            all.push(Row::new(TARGET).with(Control::Place).joined());
        }
        all.push(Row::new(2.0));
        all.push(Row::buttons([(
            rows::button(ui, Text::KeepName, Tone::Primary, Art::IconCheck),
            (),
        )]));
        self.dialog.arrange(ui.text(Text::Naming), all, Some(ui.text(Text::Cancel)), &ui.viewport);
        for ((field, rect), (name, hint)) in
            self.fields.iter_mut().zip(self.dialog.places()).zip(NAMES)
        {
            (field.rect, field.name, field.hint) =
                (rect, ui.text(name).into(), ui.text(hint).into());
        }
    }

    fn show(&mut self, context: &mut Context) {
        self.fields[0].is_active = true;
        context.ui.wanted_focus = Some(self.fields[0].key);
    }

    fn text_fields(&mut self) -> &mut [TextField] {
        &mut self.fields
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let (now, before) = (context.ui.now, self.fields.iter().position(|it| it.is_active));
        let is_entered =
            self.fields.each_mut().map(|field| field.input(input, now)).contains(&true);
        // A stray click leaves the caret where it was, or the next letters would be shortcuts.
        if let (Input::Pointer(_), Some(before)) = (input, before) {
            self.fields[before].is_active = !self.fields[1 - before].is_active;
        }
        let pressed = self.dialog.input(input, now, &mut context.ui.sounds);
        if let Response::Action(()) = pressed.or(is_entered.then_some(Response::Action(())))? {
            let [title, author] = &self.fields;
            context.player.rename(self.id, &Label::new(title.text(), author.text()));
        }
        Some(Go::Close)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.dialog.draw(canvas);
        self.fields.iter().for_each(|field| field.draw(canvas));
    }

    fn outline(&self, outline: &mut Outline, _context: &Context) {
        self.fields.iter().for_each(|field| field.outline(outline));
        self.dialog.outline(outline);
    }
}
