//! The page of Settings that chooses a theme, turns it off and on, and tells what it left out.

use super::settings::{Action, Settings};
use crate::assets::{Art, Text};
use crate::engine::gfx::Align;
use crate::screen::{Context, rows};
use crate::theme::ThemeRequest;
use crate::ui::{Button, Control, Row, TARGET, Tone, style};

/// Of a theme's name. More would not fit on its switch.
const NAME_CHARACTERS: usize = 14;
/// Rows with nothing to show keep their room, so that the page is as tall as the others and
/// the tabs stay still.
const REPORT_HEIGHT: f32 = 78.0;

/// `line` is the line of the report to show.
pub fn rows(context: &Context, line: usize) -> Vec<Row<Action>> {
    let (ui, status) = (&context.ui, &context.platform.theme);
    let choose = |text, icon, wish| (rows::tile(ui, text, icon), Action::Theme(wish));
    let about = if status.loading.is_some() { Text::ThemeLoading } else { Text::ThemeAbout };
    let mut page = vec![
        Row::note(62.0, ui.text(about)),
        Row::buttons([
            choose(Text::ThemeChooseFolder, Art::IconFolder, ThemeRequest::ChooseFolder),
            choose(Text::ThemeChooseFiles, Art::IconTiles, ThemeRequest::ChooseFiles),
        ])
        .tall(66.0),
    ];
    if let Some(name) = status.loading.as_ref().map(|it| &it.name).or(status.name.as_ref()) {
        let is_on = status.is_on || status.loading.is_some();
        let toggle = if is_on { ThemeRequest::TurnOff } else { ThemeRequest::TurnOn };
        let switch = Button::switch(shortened(name), is_on).detailed(ui.text(Text::Theme));
        let forget = Button::new(ui.text(Text::ThemeForget), Tone::Violet).round(Art::IconMinus);
        page.push(
            Row::buttons([(switch, Action::Theme(toggle))])
                .with_fixed(TARGET, Control::Button(forget, Action::Theme(ThemeRequest::Forget))),
        );
    } else {
        page.push(Row::new(TARGET));
    }
    let report = status.report(&ui.strings);
    if let Some(line) = line.checked_rem(report.len()) {
        let row =
            Row::text(REPORT_HEIGHT, &report[line], style::BODY.sized(14.0).aligned(Align::Left));
        let next = Button::new(ui.text(Text::ThemeNextFile), Tone::Violet).round(Art::IconRight);
        page.push(match report.len() {
            1 => row,
            _ => row
                .with_fixed(TARGET, Control::Button(next, Action::Page(Settings::Theme(line + 1)))),
        });
    } else {
        page.push(Row::new(REPORT_HEIGHT));
    }
    page
}

/// Tells a screen reader the line of the report that has come into view.
pub fn announce_line(context: &mut Context, line: usize) {
    let mut report = context.platform.theme.report(&context.ui.strings);
    if let Some(line) = line.checked_rem(report.len()) {
        context.ui.announce(|_| report.swap_remove(line));
    }
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(NAME_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
