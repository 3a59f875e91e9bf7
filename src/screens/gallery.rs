//! Every screen and popup by name, set up so that a picture can be taken of it.

use std::time::Duration;

use super::home::Home;
use super::load::Load;
use super::popups::{
    self, ChooseStack, ChooseSwap, Credits, CustomStack, CustomSwap, Daily, Help, Lost, Pause,
    Settings, Share, StageCleared, Statistics, Transfer,
};
use super::replay::Replay;
use super::result::{Figure, Outcome, ResultScreen, Standing};
use super::stack::Dealing;
use super::{Screen, Setup};
use crate::assets::Text;
use crate::profile::{GameName, SwapWay};
use crate::rules::Record;
use crate::rules::stack::Tool;

/// What is seen behind a popup, or alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Base {
    Load,
    Home,
    Swap,
    Stack,
    Dealing,
    Result,
    Replay,
}

type Popup = fn(Setup, Record) -> Box<dyn Screen>;

#[derive(Clone, Copy, Debug)]
pub struct Exhibit {
    pub name: &'static str,
    base: Base,
    popup: Option<Popup>,
}

impl Exhibit {
    pub const ALL: &[Self] = &[
        Self::screen("load", Base::Load),
        Self::screen("home", Base::Home),
        Self::screen("swap", Base::Swap),
        Self::screen("dealing", Base::Dealing),
        Self::screen("stack", Base::Stack),
        Self::screen("result", Base::Result),
        Self::screen("replay", Base::Replay),
        Self::popup("choose-swap", Base::Home, |_, _| popups::new(ChooseSwap)),
        Self::popup("choose-stack", Base::Home, |_, _| popups::new(ChooseStack)),
        Self::popup("custom-swap", Base::Home, |_, _| popups::new(CustomSwap::new(SwapWay::Timed))),
        Self::popup("custom-stack", Base::Home, |_, _| popups::new(CustomStack::default())),
        Self::popup("pause", Base::Swap, |setup, record| popups::new(Pause { setup, record })),
        Self::popup("share", Base::Swap, |_, record| popups::new(Share::new(record))),
        Self::popup("open", Base::Home, |_, _| popups::new(Transfer)),
        Self::popup("daily", Base::Home, |_, _| popups::new(Daily(None))),
        Self::popup("statistics", Base::Home, |_, _| popups::new(Statistics(GameName::Swap))),
        Self::popup("settings", Base::Home, |_, _| popups::new(Settings)),
        Self::popup("help", Base::Home, |_, _| popups::new(Help(GameName::Swap))),
        Self::popup("credits", Base::Home, |_, _| popups::new(Credits)),
        Self::popup("lost", Base::Stack, |_, record| {
            popups::new(Lost {
                tiles_left: 42,
                tools: vec![(Tool::Undo, Some(1)), (Tool::Revive, Some(1))],
                dealt: true,
                record,
            })
        }),
        Self::popup("stage-cleared", Base::Stack, |_, _| {
            let first = Setup::climb(0, false);
            popups::new(StageCleared(first.next_stage(Duration::ZERO).unwrap_or(first)))
        }),
    ];

    const fn screen(name: &'static str, base: Base) -> Self {
        Self { name, base, popup: None }
    }

    const fn popup(name: &'static str, base: Base, popup: Popup) -> Self {
        Self { name, base, popup: Some(popup) }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|exhibit| exhibit.name.eq_ignore_ascii_case(name))
    }

    /// The game that it must be given, if it shows only one.
    pub fn game(self) -> Option<GameName> {
        match self.base {
            Base::Swap if self.popup.is_none() => Some(GameName::Swap),
            Base::Stack | Base::Dealing => Some(GameName::Stack),
            _ => None,
        }
    }

    /// The screen, and the popup to open over it.
    pub(super) fn screens(self, setup: Setup) -> (Box<dyn Screen>, Option<Box<dyn Screen>>) {
        let game = setup.clone().dealt_screen();
        let Some(record) = game.record() else { return (game, None) };
        let popup = self.popup.map(|popup| popup(setup.clone(), record.clone()));
        let screen: Box<dyn Screen> = match self.base {
            Base::Load => Box::new(Load::new(None)),
            Base::Home => Box::new(Home::default()),
            Base::Dealing => Box::new(Dealing::waiting(setup)),
            Base::Swap | Base::Stack => game,
            Base::Replay => Box::new(Replay::new(record)),
            Base::Result => {
                let sample = Outcome {
                    title: Text::ThreeStars,
                    figure: Figure::Score(1024),
                    stars: 3,
                    standing: Standing::NewBest,
                };
                Box::new(ResultScreen::new(sample, setup, record))
            }
        };
        (screen, popup)
    }
}
