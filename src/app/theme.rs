//! Puts a player's theme on and takes it off. The platform reads it and remembers it.

use std::time::Duration;

use super::App;
use crate::assets::{Text, Theme, ThemeSounds};
use crate::theme::{Loaded, Loading, ThemeError, ThemeStatus, Ticket};

/// A theme that loads faster than this needs no notice.
const NOTICEABLE: Duration = Duration::from_millis(300);
/// Settings has the whole report.
const MOST_NOTICES: usize = 2;

impl App {
    pub fn theme(&self) -> &ThemeStatus {
        &self.context.platform.theme
    }

    /// Names a remembered theme, which Settings can then turn on.
    pub fn offer_theme(&mut self, name: String) {
        self.change_theme_status(|status| status.name = Some(name));
    }

    /// The platform has begun to read a theme. Any reading before it no longer counts.
    pub fn begin_theme(&mut self, name: String, is_new: bool) -> Ticket {
        self.end_loading();
        let since = self.context.ui.now;
        self.change_theme_status(|status| status.loading = Some(Loading { name, since, is_new }));
        self.theme().latest
    }

    /// Takes the outcome of a reading, and tells whether that theme is now on.
    pub fn finish_theme(&mut self, ticket: Ticket, outcome: Result<Loaded, ThemeError>) -> bool {
        let loading = if ticket == self.theme().latest { self.end_loading() } else { None };
        let Some(Loading { name, is_new, .. }) = loading else { return false };
        let is_on = outcome.is_ok();
        match outcome {
            Ok(loaded) => {
                self.set_look(loaded.look, loaded.sounds);
                self.change_theme_status(|status| {
                    (status.name, status.is_on) = (Some(name), true);
                    (status.skipped, status.refusal) = (loaded.skipped, None);
                });
            }
            Err(error) => self.change_theme_status(|status| status.refusal = Some(error)),
        }
        if is_new || !is_on {
            self.notify(if is_on { Text::ThemeApplied } else { Text::ThemeRefused }, "");
            self.notify_theme_report();
        }
        is_on
    }

    /// Puts on a theme that was read before the launch, and names what it left out.
    pub fn apply_theme(&mut self, name: String, loaded: Loaded) {
        let ticket = self.begin_theme(name, false);
        self.finish_theme(ticket, Ok(loaded));
        self.notify_theme_report();
    }

    /// Goes back to our own pictures and sounds. A theme that is being read no longer counts.
    pub fn turn_theme_off(&mut self) {
        self.end_loading();
        self.set_look(Theme::default(), ThemeSounds::default());
        self.change_theme_status(|status| {
            (status.is_on, status.skipped, status.refusal) = (false, Vec::new(), None);
        });
    }

    pub fn forget_theme(&mut self) {
        self.turn_theme_off();
        self.change_theme_status(|status| status.name = None);
    }

    /// The sounds to play in place of ours, if the theme has changed since this was last asked.
    pub fn take_theme_sounds(&mut self) -> Option<ThemeSounds> {
        self.theme_sounds.take()
    }

    /// Keeps a notice up for as long as a theme is loading.
    pub(super) fn show_theme_loading(&mut self) {
        let (ui, loading) = (&mut self.context.ui, &self.context.platform.theme.loading);
        if loading.as_ref().is_some_and(|loading| ui.now - loading.since >= NOTICEABLE)
            && ui.notices.keep(ui.strings.get(Text::ThemeLoading))
        {
            ui.announce(|ui| ui.text(Text::ThemeLoading).to_owned());
        }
    }

    fn end_loading(&mut self) -> Option<Loading> {
        let (ui, status) = (&mut self.context.ui, &mut self.context.platform.theme);
        ui.notices.withdraw(ui.strings.get(Text::ThemeLoading));
        status.latest.0 += 1;
        status.loading.take()
    }

    fn set_look(&mut self, look: Theme, sounds: ThemeSounds) {
        self.context.ui.themed = (look.pieces.len(), look.faces.len());
        self.library.apply_theme(look);
        self.theme_sounds = Some(sounds);
    }

    fn notify_theme_report(&mut self) {
        let report = self.theme().report(self.strings());
        let has_more = report.len() > MOST_NOTICES;
        report.into_iter().take(MOST_NOTICES).for_each(|line| self.context.ui.notify(line));
        if has_more {
            self.notify(Text::ThemeMoreInSettings, "");
        }
    }

    fn change_theme_status(&mut self, change: impl FnOnce(&mut ThemeStatus)) {
        change(&mut self.context.platform.theme);
        self.navigation.resize(&mut self.context);
        self.wake();
    }
}
