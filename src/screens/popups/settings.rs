//! Volumes, hints and language, and how the game is shown.

use super::{Form, rows};
use crate::assets::{Art, Language, Sfx, Sound, Strings, Text};
use crate::engine::gfx::Align;
use crate::save::Speed;
use crate::screens::{Context, Errand, Go};
use crate::ui::{Button, Control, Row, Slider, TARGET, style};

#[derive(Clone, Copy)]
pub enum Action {
    Page(Settings),
    Master(u8),
    Music(u8),
    Effects(u8),
    Hints,
    Language(Language),
    ReducedMotion,
    HighContrast,
    LargerText,
    Fullscreen,
    Speed(Speed),
}

/// The page that is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Settings {
    General,
    Display,
}

fn switch(context: &Context, text: Text, on: bool, action: Action) -> Row<Action> {
    Row::buttons([(rows::switch(context, text, on), action)])
}

fn general(context: &Context) -> [Row<Action>; 5] {
    let volume = context.profile().volume;
    let slider = |text, icon, percent: u8, action: fn(u8) -> Action| {
        let (label, percent) = (context.text(text).to_owned(), percent.min(100));
        Row::new(TARGET).with(Control::Slider(Slider { label, icon, percent, action }))
    };
    [
        slider(Text::Volume, Art::IconVolume, volume.master, Action::Master),
        slider(Text::Music, Art::IconMusic, volume.music, Action::Music),
        slider(Text::Effects, Art::IconEffects, volume.effects, Action::Effects),
        switch(context, Text::IdleHints, context.profile().hints, Action::Hints),
        Row::buttons(Language::ALL.map(|language| {
            let is_chosen = context.strings.language() == language;
            (Button::choice(language.name(), is_chosen), Action::Language(language))
        })),
    ]
}

fn display(context: &Context) -> [Row<Action>; 5] {
    let (comfort, label) = (context.comfort(), context.text(Text::Speed));
    let speeds = Speed::ALL.into_iter().zip([Text::Slow, Text::Normal, Text::Fast]);
    let name = Control::Text(label.to_owned(), style::BODY.aligned(Align::Left));
    [
        switch(context, Text::ReducedMotion, comfort.reduced_motion, Action::ReducedMotion),
        switch(context, Text::HighContrast, comfort.high_contrast, Action::HighContrast),
        switch(context, Text::LargerText, comfort.larger_text, Action::LargerText),
        switch(context, Text::Fullscreen, context.is_fullscreen, Action::Fullscreen),
        speeds.fold(Row::new(TARGET).spoken("").with_fixed(56.0, name), |row, (speed, text)| {
            let choice =
                Button::choice(context.text(text), context.profile().display.speed == speed);
            row.with(Control::Button(choice.detailed(label), Action::Speed(speed)))
        }),
    ]
}

impl Form for Settings {
    type Action = Action;
    const NAME: &'static str = "settings";
    const TITLE: Text = Text::Settings;

    fn name(&self) -> &'static str {
        if *self == Self::General { Self::NAME } else { "display" }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let tabs =
            [(Self::General, Text::General), (Self::Display, Text::Display)].map(|(page, name)| {
                (Button::choice(context.text(name), page == *self), Action::Page(page))
            });
        let page = if *self == Self::General { general(context) } else { display(context) };
        [Row::buttons(tabs)].into_iter().chain(page).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let (comfort, system) = (context.comfort(), context.system_reduces_motion);
        let profile = context.profile_mut();
        match action {
            Action::Page(page) => *self = page,
            Action::Master(percent) => profile.volume.master = percent,
            Action::Music(percent) => profile.volume.music = percent,
            Action::Effects(percent) => profile.volume.effects = percent,
            Action::Hints => profile.hints ^= true,
            Action::Language(language) => {
                profile.language = Some(language);
                context.strings = Strings::new(language);
            }
            // A choice that agrees with the system goes back to following it.
            Action::ReducedMotion => {
                profile.display.reduced_motion =
                    Some(!comfort.reduced_motion).filter(|&on| on != system);
            }
            Action::HighContrast => profile.display.high_contrast ^= true,
            Action::LargerText => {
                profile.display.larger_text ^= true;
                context.viewport = context.viewport.with_larger_text(!comfort.larger_text);
            }
            Action::Fullscreen => context.errands.push(Errand::Fullscreen(!context.is_fullscreen)),
            Action::Speed(speed) => profile.display.speed = speed,
        }
        context.sounds.push(Sound::Volumes(context.profile().volume.into()));
        if matches!(action, Action::Master(_) | Action::Effects(_)) {
            context.play(Sfx::Select);
        }
        None
    }
}
