//! Volumes, hints and language.

use super::{Form, rows};
use crate::assets::{Art, Language, Sfx, Sound, Strings, Text};
use crate::screens::{Context, Go};
use crate::ui::{Button, Control, Row, Slider, TARGET};

#[derive(Clone, Copy)]
pub enum Action {
    Master(u8),
    Music(u8),
    Effects(u8),
    Hints,
    Language(Language),
}

pub struct Settings;

impl Form for Settings {
    type Action = Action;
    const NAME: &'static str = "settings";
    const TITLE: Text = Text::Settings;

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let volume = context.profile().volume;
        let slider = |text, icon, percent: u8, action| {
            let label = context.text(text).to_owned();
            Row::new(TARGET).with(Control::Slider(Slider {
                label,
                icon,
                percent: percent.min(100),
                action,
            }))
        };
        let language = |language, name| {
            (
                Button::choice(context.text(name), context.strings.language() == language),
                Action::Language(language),
            )
        };
        vec![
            slider(
                Text::Volume,
                Art::IconVolume,
                volume.master,
                Action::Master as fn(u8) -> Action,
            ),
            slider(Text::Music, Art::IconMusic, volume.music, Action::Music),
            slider(Text::Effects, Art::IconEffects, volume.effects, Action::Effects),
            Row::buttons([(
                rows::switch(context, Text::IdleHints, context.profile().hints),
                Action::Hints,
            )]),
            Row::buttons([
                language(Language::English, Text::English),
                language(Language::Chinese, Text::Chinese),
            ]),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let profile = context.profile_mut();
        match action {
            Action::Master(percent) => profile.volume.master = percent,
            Action::Music(percent) => profile.volume.music = percent,
            Action::Effects(percent) => profile.volume.effects = percent,
            Action::Hints => profile.hints ^= true,
            Action::Language(language) => {
                profile.language = Some(language);
                context.strings = Strings::new(language);
            }
        }
        context.sounds.push(Sound::Volumes(context.profile().volume.into()));
        if matches!(action, Action::Master(_) | Action::Effects(_)) {
            context.play(Sfx::Select);
        }
        None
    }
}
