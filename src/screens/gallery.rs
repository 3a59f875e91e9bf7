//! Every screen and popup by name, set up so that a picture can be taken of it.

use std::time::Duration;

use super::home::Home;
use super::load::Load;
use super::popups::{
    self, ChooseStack, ChooseSwap, Credits, CustomStack, CustomSwap, Help, Lost, Pause, Settings,
    StageCleared,
};
use super::result::{Figure, Outcome, ResultScreen, Standing};
use super::stack::Dealing;
use super::{Screen, Setup};
use crate::assets::Text;
use crate::profile::SwapWay;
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
}

type Popup = fn() -> Box<dyn Screen>;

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
        Self::popup("choose-swap", Base::Home, || popups::new(ChooseSwap)),
        Self::popup("choose-stack", Base::Home, || popups::new(ChooseStack)),
        Self::popup("custom-swap", Base::Home, || popups::new(CustomSwap::new(SwapWay::Timed))),
        Self::popup("custom-stack", Base::Home, || popups::new(CustomStack::default())),
        Self::popup("pause", Base::Swap, || popups::new(Pause(Help::Swap))),
        Self::popup("settings", Base::Home, || popups::new(Settings)),
        Self::popup("help", Base::Home, || popups::new(Help::Swap)),
        Self::popup("credits", Base::Home, || popups::new(Credits)),
        Self::popup("lost", Base::Stack, || {
            popups::new(Lost {
                tiles_left: 42,
                tools: vec![(Tool::Undo, Some(1)), (Tool::Revive, Some(1))],
                dealt: true,
            })
        }),
        Self::popup("stage-cleared", Base::Stack, || {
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

    /// Whether this is the screen of a game, and if so, whether that game is Stack.
    pub fn is_stack(self) -> Option<bool> {
        match self.base {
            Base::Swap if self.popup.is_none() => Some(false),
            Base::Stack | Base::Dealing => Some(true),
            _ => None,
        }
    }

    /// The screen, and the popup to open over it.
    pub(super) fn screens(self, setup: Setup) -> (Box<dyn Screen>, Option<Box<dyn Screen>>) {
        let screen: Box<dyn Screen> = match self.base {
            Base::Load => Box::new(Load::new(None)),
            Base::Home => Box::new(Home::default()),
            Base::Dealing => Box::new(Dealing::waiting(setup)),
            Base::Swap | Base::Stack => setup.dealt_screen(),
            Base::Result => {
                let sample = Outcome {
                    title: Text::ThreeStars,
                    figure: Figure::Score(1024),
                    stars: 3,
                    standing: Standing::NewBest,
                };
                Box::new(ResultScreen::new(sample, setup))
            }
        };
        (screen, self.popup.map(|popup| popup()))
    }
}
