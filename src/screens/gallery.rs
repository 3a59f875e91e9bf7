//! Every screen and popup by name, set up so that a picture can be taken of it.

use std::time::Duration;

use super::home::Home;
use super::journey::{Map, Stop};
use super::load::Load;
use super::outcome::{Figure, Outcome, Standing};
use super::popups::{
    self, ChooseStack, ChooseSwap, Credits, CustomStack, CustomSwap, Daily, Failed, GoalCard, Help,
    JourneysEnd, Lost, Page, Pause, Settings, Share, StageCleared, Statistics, Transfer,
};
use super::replay::Replay;
use super::result::ResultScreen;
use super::{Context, Screen, Setup, Stress};
use crate::assets::Text;
use crate::games::stack::Dealing;
use crate::rules::Record;
use crate::rules::stack::Tool;
use crate::save::{GameName, SwapWay};

/// The levels that have been won in a picture of a Journey.
const WON: usize = 13;
/// Stands in for a level that has no goals to miss.
const WITH_GOALS: &str = "format = 1
game = 'swap'
kinds = 5
move_limit = 20
goals = { kind1 = 4, kind4 = 11 }
board = '''
? ? ? ?
? ? ? ?
? ? ? ?
'''";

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
    /// With this many levels won.
    Map(GameName, usize),
    /// The result of a Journey level.
    LevelResult,
    Stress,
}

type Popup = fn(Setup, Record) -> Box<dyn Screen>;

#[derive(Clone, Copy, Debug)]
pub struct Exhibit {
    pub name: &'static str,
    base: Base,
    popup: Option<Popup>,
}

fn card(game: GameName) -> Box<dyn Screen> {
    popups::new(GoalCard(Stop::nearest(game, WON)))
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
        Self::screen("swap-map", Base::Map(GameName::Swap, WON)),
        Self::screen("stack-map", Base::Map(GameName::Stack, WON)),
        Self::screen("level-result", Base::LevelResult),
        Self::popup("swap-card", Base::Map(GameName::Swap, WON), |_, _| card(GameName::Swap)),
        Self::popup("stack-card", Base::Map(GameName::Stack, WON), |_, _| card(GameName::Stack)),
        Self::popup("journeys-end", Base::Map(GameName::Swap, usize::MAX), |_, _| {
            popups::new(JourneysEnd(GameName::Swap))
        }),
        Self::popup("failed", Base::Swap, |setup, record| {
            let has_goals =
                matches!(&record, Record::Swap(game) if !game.level().goals().is_empty());
            let sample = Record::read(WITH_GOALS.as_bytes()).ok().filter(|_| !has_goals);
            popups::new(Failed { setup, record: sample.unwrap_or(record) })
        }),
        Self::screen("stress", Base::Stress),
        Self::popup("choose-swap", Base::Home, |_, _| popups::new(ChooseSwap)),
        Self::popup("choose-stack", Base::Home, |_, _| popups::new(ChooseStack)),
        Self::popup("custom-swap", Base::Home, |_, _| popups::new(CustomSwap::new(SwapWay::Timed))),
        Self::popup("custom-stack", Base::Home, |_, _| popups::new(CustomStack::default())),
        Self::popup("pause", Base::Swap, |setup, record| popups::new(Pause { setup, record })),
        Self::popup("share", Base::Swap, |_, record| popups::new(Share::new(record))),
        Self::popup("open", Base::Home, |_, _| popups::new(Transfer)),
        Self::popup("daily", Base::Home, |_, _| popups::new(Daily(None))),
        Self::popup("statistics", Base::Home, |_, _| popups::new(Statistics(GameName::Swap))),
        Self::popup("settings", Base::Home, |_, _| popups::new(Settings::General)),
        Self::popup("display", Base::Home, |_, _| popups::new(Settings::Display)),
        Self::popup("help", Base::Home, |_, _| popups::new(Help(Page::Swap))),
        Self::popup("help-goals", Base::Home, |_, _| popups::new(Help(Page::Goals))),
        Self::popup("help-stack", Base::Home, |_, _| popups::new(Help(Page::Stack))),
        Self::popup("help-keys", Base::Home, |_, _| popups::new(Help(Page::Keys))),
        Self::popup("credits", Base::Home, |_, _| popups::new(Credits)),
        Self::popup("lost", Base::Stack, |setup, record| {
            popups::new(Lost {
                tiles_left: 42,
                tools: vec![(Tool::Undo, Some(1)), (Tool::Revive, Some(1))],
                setup,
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
    pub(super) fn screens(
        self,
        setup: Setup,
        context: &mut Context,
    ) -> (Box<dyn Screen>, Option<Box<dyn Screen>>) {
        let game = setup.clone().dealt_screen();
        let Some(record) = game.record() else { return (game, None) };
        let popup = self.popup.map(|popup| popup(setup.clone(), record.clone()));
        let screen: Box<dyn Screen> = match self.base {
            Base::Load => Box::new(Load::new(None)),
            Base::Home => Box::new(Home::default()),
            Base::Dealing => Box::new(Dealing::waiting(setup)),
            Base::Swap | Base::Stack => game,
            Base::Stress => Box::new(Stress::new(1000, true)),
            Base::Replay => Box::new(Replay::new(record)),
            Base::Map(game, won) => {
                for (stop, stars) in
                    Stop::all(game).take(won).zip([3, 2, 3, 3, 1, 2].iter().cycle())
                {
                    context.profile_mut().submit_level(game, stop.name(), *stars, None);
                }
                Box::new(Map::new(game))
            }
            Base::Result | Base::LevelResult => {
                let journey =
                    (self.base == Base::LevelResult).then(|| Stop::nearest(GameName::Swap, WON));
                let sample = Outcome {
                    title: Text::ThreeStars,
                    figure: Figure::Score(1024),
                    stars: 3,
                    standing: journey.map_or(Standing::NewBest, |_| Standing::FirstWin),
                };
                Box::new(ResultScreen::new(sample, Setup { journey, ..setup }, record))
            }
        };
        (screen, popup)
    }
}
