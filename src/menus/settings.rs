//! Volumes, hints and language, how the game is shown, and the theme.

use super::theme;
use crate::assets::{Art, Language, Sfx, Strings, Text};
use crate::engine::gfx::Align;
use crate::save::Speed;
use crate::screen::{Context, Form, Go, PlatformRequest, rows};
use crate::theme::ThemeRequest;
use crate::ui::{Button, Control, Row, Slider, TARGET, style};

#[derive(Clone, Copy)]
pub enum Action {
    Page(Settings),
    Master(u8),
    Music(u8),
    Effects(u8),
    Hints,
    Vibration,
    Language(Language),
    ReducedMotion,
    HighContrast,
    LargerText,
    Fullscreen(bool),
    Speed(Speed),
    Theme(ThemeRequest),
}

/// The page that is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Settings {
    General,
    Display,
    /// With the line of the theme's report that is in view.
    Theme(usize),
}

fn switch(context: &Context, text: Text, on: bool, action: Action) -> Row<Action> {
    Row::buttons([(rows::switch(&context.ui, text, on), action)])
}

fn general(context: &Context) -> Vec<Row<Action>> {
    let volume = context.player.settings().volume;
    let slider = |text, icon, percent: u8, action: fn(u8) -> Action| {
        let (label, percent) = (context.ui.text(text).to_owned(), percent.min(100));
        Row::new(TARGET).with(Control::Slider(Slider { label, icon, percent, action }))
    };
    let mut rows = vec![
        slider(Text::Volume, Art::IconVolume, volume.master, Action::Master),
        slider(Text::Music, Art::IconMusic, volume.music, Action::Music),
        slider(Text::Effects, Art::IconEffects, volume.effects, Action::Effects),
        switch(context, Text::IdleHints, context.player.settings().hints, Action::Hints),
        Row::buttons(Language::ALL.map(|language| {
            let is_chosen = context.ui.strings.language() == language;
            (Button::choice(language.name(), is_chosen), Action::Language(language))
        })),
    ];
    if context.platform.device.vibrates {
        let is_on = context.player.settings().vibration;
        rows.insert(3, switch(context, Text::Vibration, is_on, Action::Vibration));
    }
    rows
}

fn display(context: &Context) -> [Row<Action>; 5] {
    let (comfort, label) = (context.ui.comfort, context.ui.text(Text::Speed));
    let is_fullscreen = context.platform.is_fullscreen;
    let speeds = Speed::ALL.into_iter().zip([Text::Slow, Text::Normal, Text::Fast]);
    let name = Control::Text(label.to_owned(), style::BODY.aligned(Align::Left));
    [
        switch(context, Text::ReducedMotion, comfort.reduced_motion, Action::ReducedMotion),
        switch(context, Text::HighContrast, comfort.high_contrast, Action::HighContrast),
        switch(context, Text::LargerText, comfort.larger_text, Action::LargerText),
        switch(context, Text::Fullscreen, is_fullscreen, Action::Fullscreen(!is_fullscreen)),
        speeds.fold(Row::new(TARGET).spoken("").with_fixed(56.0, name), |row, (speed, text)| {
            let choice = Button::choice(
                context.ui.text(text),
                context.player.settings().display.speed == speed,
            );
            row.with(Control::Button(choice.detailed(label), Action::Speed(speed)))
        }),
    ]
}

impl Form for Settings {
    type Action = Action;
    const TITLE: Text = Text::Settings;

    fn name(&self) -> &'static str {
        match self {
            Self::General => "settings",
            Self::Display => "display",
            Self::Theme(_) => "theme",
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let pages = [
            (Self::General, Text::General),
            (Self::Display, Text::Display),
            (Self::Theme(0), Text::Theme),
        ];
        let tabs = pages.map(|(page, name)| {
            (Button::choice(context.ui.text(name), page.name() == self.name()), Action::Page(page))
        });
        let page = match *self {
            Self::General => general(context),
            Self::Display => display(context).into(),
            Self::Theme(line) => theme::rows(context, line),
        };
        [Row::buttons(tabs)].into_iter().chain(page).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let (comfort, system) = (context.ui.comfort, context.platform.reduces_motion);
        let mut request = None;
        context.change_settings(|settings| match action {
            Action::Page(page) => *self = page,
            Action::Master(percent) => settings.volume.master = percent,
            Action::Music(percent) => settings.volume.music = percent,
            Action::Effects(percent) => settings.volume.effects = percent,
            Action::Hints => settings.hints ^= true,
            Action::Vibration => settings.vibration ^= true,
            Action::Language(language) => settings.set_language(language),
            // A choice that agrees with the system goes back to following it.
            Action::ReducedMotion => {
                settings.display.reduced_motion =
                    Some(!comfort.reduced_motion).filter(|&on| on != system);
            }
            Action::HighContrast => settings.display.high_contrast ^= true,
            Action::LargerText => settings.display.larger_text ^= true,
            Action::Fullscreen(on) => request = Some(PlatformRequest::Fullscreen(on)),
            Action::Speed(speed) => settings.display.speed = speed,
            Action::Theme(wish) => request = Some(PlatformRequest::Theme(wish)),
        });
        context.platform.requests.extend(request);
        // `--lang` may have put another language on screen than the one that was saved.
        if let Action::Language(language) = action {
            context.ui.strings = Strings::new(language);
        }
        if let Action::Page(Self::Theme(line @ 1..)) = action {
            theme::announce_line(context, line);
        }
        if matches!(action, Action::Master(_) | Action::Effects(_)) {
            context.ui.play(Sfx::Select);
        }
        None
    }
}
