//! Every screen and popup by name, set up so that a picture can be taken of it.

use super::load::Load;
use super::{gallery_library, gallery_places, gallery_puzzles, gallery_sharing, router};
use crate::assets::Text;
use crate::games::{Figure, Score};
use crate::menus::settings::Settings;
use crate::modes::journey::wait::RoadWait;
use crate::modes::puzzles::waiting::Waiting;
use crate::modes::workshop::editor::new_draft;
use crate::modes::{self, journey::Chapter, journey::JourneyLevel};
use crate::play::LevelSource;
use crate::play::dealing::Dealing;
use crate::play::opening::OpeningScreen;
use crate::rules::edit::{Brush, Edit, Point, Sketch, Stroke, Template};
use crate::rules::pack::Pack;
use crate::rules::stack::{self, Bot, Job, Move};
use crate::rules::swap::Obstacle;
use crate::rules::{Game, Label, Record, Status};
use crate::save::GameName::{self, Stack, Swap};
use crate::save::{Attempt, Help, Market, Origin};
use crate::screen::{
    Context, EditorPage, HelpPage, Outcome, Purpose, Route, Screen, Standing, Viewing, popup,
};
use crate::ui::{Input, Shortcut};

/// The levels that have been won in a picture of a Journey.
const WON: usize = 13;
const HALF_BUILT: usize = Market::STAGES / 2 + 2;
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
    /// The game given, which must be of this kind if one is named.
    Play(Option<GameName>),
    /// The game given, in the place of this chapter.
    Place(GameName, usize),
    Dealing,
    Opening,
    /// The level in this file, being played.
    Sample(&'static str),
    Result,
    Replay,
    ShowMe,
    Review(GameName),
    /// With this many levels won.
    Map(GameName, usize),
    /// The result of a Journey level.
    LevelResult,
    RoadWait,
    Puzzles,
    /// The game given if it is a puzzle, and of this kind if one is named. Otherwise a sample.
    Puzzle(Option<GameName>),
    Peek,
    Answer,
    PuzzleWait,
    /// The result to beat on the level given.
    Challenge,
    /// That challenge in play.
    Ghost(GameName),
    Versus,
    /// A pack of the game given, many times over.
    Pack,
    /// With a few levels in the library.
    Workshop,
    /// The level file given if it is of this game, and otherwise a template.
    Editor(GameName),
    /// With this many stages built.
    Market(usize),
    Stress,
}

/// A screen, and the popup to open over it.
type Screens = (Box<dyn Screen>, Option<Box<dyn Screen>>);
type Popup = fn(Attempt, Box<Record>, &mut Context) -> Option<Box<dyn Screen>>;

#[derive(Clone, Copy, Debug)]
pub struct Exhibit {
    pub name: &'static str,
    base: Base,
    popup: Option<Popup>,
}

/// A popup that needs nothing of the game.
macro_rules! plain {
    ($route:expr) => {
        |_, _, context| router::screen($route, context)
    };
}

impl Exhibit {
    pub const ALL: &[Self] = &[
        Self::screen("load", Base::Load),
        Self::screen("home", Base::Home),
        Self::of(Swap),
        Self::screen("swap-mechanics", Base::Sample(include_str!("samples/swap-mechanics.toml"))),
        Self::screen("dealing", Base::Dealing),
        Self::screen("opening", Base::Opening),
        Self::of(Stack),
        Self::screen("stack-mechanics", Base::Sample(include_str!("samples/stack-mechanics.toml"))),
        Self::screen("result", Base::Result),
        Self::screen("replay", Base::Replay),
        Self::screen("show-me", Base::ShowMe),
        Self::screen("swap-review", Base::Review(Swap)),
        Self::screen("stack-review", Base::Review(Stack)),
        Self::screen("swap-map", Base::Map(Swap, WON)),
        Self::screen("stack-map", Base::Map(Stack, WON)),
        Self::screen("level-result", Base::LevelResult),
        Self::screen("road-wait", Base::RoadWait),
        Self::popup("swap-card", Base::Map(Swap, WON), plain!(Route::LevelCard(Swap, WON))),
        Self::popup("stack-card", Base::Map(Stack, WON), plain!(Route::LevelCard(Stack, WON))),
        Self::popup("journeys-end", Base::Map(Swap, usize::MAX), plain!(Route::JourneysEnd(Swap))),
        Self::screen("pack", Base::Pack),
        Self::screen("workshop", Base::Workshop),
        Self::popup("library-entry", Base::Workshop, |_, _, context| {
            router::screen(Route::Entry(gallery_library::latest(context)?), context)
        }),
        Self::popup("naming", Base::Workshop, |_, _, context| {
            router::screen(Route::Naming(gallery_library::latest(context)?), context)
        }),
        Self::popup("qr-code", Base::Play(None), |_, record, context| {
            let site = context.site().unwrap_or("https://example.org/tercet/");
            router::screen(Route::QrCode(format!("{site}#code={}", record.to_code())), context)
        }),
        Self::popup("more-moves", Base::Play(None), |_, record, context| {
            let Record::Swap(game) = *with_goals(record) else { return None };
            router::screen(Route::MoreMoves(Box::new(game.position().clone())), context)
        }),
        Self::popup("failed", Base::Play(None), failed),
        Self::screen("puzzles", Base::Puzzles),
        Self::screen("swap-puzzle", Base::Puzzle(Some(Swap))),
        Self::screen("stack-puzzle", Base::Puzzle(Some(Stack))),
        Self::screen("peek", Base::Peek),
        Self::screen("answer", Base::Answer),
        Self::screen("puzzle-wait", Base::PuzzleWait),
        Self::popup("puzzle-pause", Base::Puzzle(None), |attempt, record, context| {
            router::screen(Route::Pause(attempt, record), context)
        }),
        Self::popup("puzzle-solved", Base::Puzzle(None), gallery_puzzles::solved),
        Self::popup("puzzle-failed", Base::Puzzle(None), gallery_puzzles::failed),
        Self::popup("missed", Base::Puzzles, plain!(Route::MissedPuzzles(Stack))),
        Self::screen("swap-editor", Base::Editor(Swap)),
        Self::screen("stack-editor", Base::Editor(Stack)),
        Self::popup("new-level", Base::Workshop, plain!(Route::NewLevel)),
        Self::popup(
            "editor-board",
            Base::Editor(Stack),
            plain!(Route::EditorPage(EditorPage::Board)),
        ),
        Self::popup("editor-extras", Base::Editor(Swap), editor_extras),
        Self::popup(
            "editor-goals",
            Base::Editor(Swap),
            plain!(Route::EditorPage(EditorPage::Goals)),
        ),
        Self::popup(
            "editor-proof",
            Base::Editor(Swap),
            plain!(Route::EditorPage(EditorPage::Proof)),
        ),
        Self::popup(
            "editor-deal",
            Base::Editor(Stack),
            plain!(Route::EditorPage(EditorPage::Proof)),
        ),
        Self::screen("market-empty", Base::Market(0)),
        Self::screen("market", Base::Market(HALF_BUILT)),
        Self::screen("market-complete", Base::Market(Market::STAGES)),
        Self::popup("gift", Base::Market(3), plain!(Route::Gifts(0..1))),
        Self::popup("wardrobe", Base::Market(HALF_BUILT), plain!(Route::Wardrobe)),
        Self::popup("achievements", Base::Market(HALF_BUILT), plain!(Route::Achievements)),
        Self::screen("stress", Base::Stress),
        Self::popup("choose-swap", Base::Home, plain!(Route::Choose(Swap))),
        Self::popup("choose-stack", Base::Home, plain!(Route::Choose(Stack))),
        Self::popup("custom-swap", Base::Home, plain!(Route::Custom(Swap))),
        Self::popup("custom-stack", Base::Home, plain!(Route::Custom(Stack))),
        Self::popup("pause", Base::Play(None), |attempt, record, context| {
            router::screen(Route::Pause(attempt, record), context)
        }),
        Self::popup("share", Base::Play(None), |_, record, context| {
            router::screen(Route::Share(record), context)
        }),
        Self::popup("share-result", Base::Play(None), gallery_sharing::share_result),
        Self::screen("challenge", Base::Challenge),
        Self::screen("swap-challenge", Base::Ghost(Swap)),
        Self::screen("stack-challenge", Base::Ghost(Stack)),
        Self::screen("versus", Base::Versus),
        Self::popup("unfinished", Base::Home, unfinished),
        Self::popup("open", Base::Home, plain!(Route::Open)),
        Self::popup("daily", Base::Home, plain!(Route::Daily)),
        Self::popup("statistics", Base::Home, plain!(Route::Statistics)),
        Self::popup("settings", Base::Home, plain!(Route::Settings)),
        Self::popup("display", Base::Home, |_, _, _| Some(popup(Settings::Display))),
        Self::popup("theme", Base::Home, |_, _, _| Some(popup(Settings::Theme(0)))),
        Self::popup("help", Base::Home, plain!(Route::Help(HelpPage::Swap))),
        Self::popup("help-goals", Base::Home, plain!(Route::Help(HelpPage::Goals))),
        Self::popup("help-more-goals", Base::Home, plain!(Route::Help(HelpPage::MoreGoals))),
        Self::popup("help-stack", Base::Home, plain!(Route::Help(HelpPage::Stack))),
        Self::popup("help-more-stack", Base::Home, plain!(Route::Help(HelpPage::MoreStack))),
        Self::popup("help-puzzles", Base::Home, plain!(Route::Help(HelpPage::Puzzles))),
        Self::popup("help-keys", Base::Home, plain!(Route::Help(HelpPage::Keys))),
        Self::popup("credits", Base::Home, plain!(Route::Credits)),
        Self::popup("lost", Base::Play(Some(Stack)), lost),
        Self::popup("stage-cleared", Base::Play(Some(Stack)), |attempt, _, context| {
            router::screen(Route::StageCleared(attempt, 2), context)
        }),
    ];

    /// A game in each chapter's place. These are no screens of their own.
    pub fn places() -> impl Iterator<Item = Self> {
        [Swap, Stack].into_iter().flat_map(|game| {
            Chapter::all(game).iter().enumerate().map(move |(index, chapter)| {
                Self::screen(chapter.place.bundle_name(), Base::Place(game, index))
            })
        })
    }

    /// All that a picture can be taken of.
    pub fn listed() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().chain(Self::places())
    }

    /// A game's own screen.
    pub const fn of(game: GameName) -> Self {
        let name = match game {
            Swap => "swap",
            Stack => "stack",
        };
        Self::screen(name, Base::Play(Some(game)))
    }

    const fn screen(name: &'static str, base: Base) -> Self {
        Self { name, base, popup: None }
    }

    const fn popup(name: &'static str, base: Base, popup: Popup) -> Self {
        Self { name, base, popup: Some(popup) }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::listed().find(|exhibit| exhibit.name.eq_ignore_ascii_case(name))
    }

    /// The game that it must be given, if it shows only one.
    pub fn game(self) -> Option<GameName> {
        match self.base {
            Base::Play(game) => game,
            Base::Ghost(game) | Base::Review(game) | Base::Editor(game) => Some(game),
            Base::Place(game, _) => Some(game),
            Base::Dealing | Base::ShowMe => Some(Stack),
            _ => None,
        }
    }

    /// With no `record` the attempt is dealt here.
    pub(super) fn screens(
        self,
        attempt: Attempt,
        record: Option<Box<Record>>,
        context: &mut Context,
    ) -> Option<Screens> {
        let record = record.or_else(|| dealt(&attempt, context))?;
        let (attempt, record) = match self.base {
            Base::Puzzle(game) => gallery_puzzles::attempt(game, *record, context)?,
            Base::Peek | Base::Answer => gallery_puzzles::attempt(Some(Stack), *record, context)?,
            _ => (attempt, record),
        };
        if self.base == Base::Workshop {
            gallery_library::fill(&mut context.player);
        }
        let draft = match self.base {
            Base::Editor(game) => Some(editor(game, &attempt, &record, context)?),
            _ => None,
        };
        let popup = self.popup.and_then(|popup| popup(attempt.clone(), record.clone(), context));
        let route = match self.base {
            Base::Load => return Some((Box::new(Load::new(None)), None)),
            Base::Dealing => return Some((Box::new(Dealing::new(None, attempt, false)), None)),
            Base::Opening => {
                return Some((Box::new(OpeningScreen::new(Purpose::Resume(attempt))), None));
            }
            Base::Place(game, chapter) => {
                return Some((gallery_places::screen(game, chapter, attempt, *record), None));
            }
            Base::Home => Route::Home,
            Base::Workshop => Route::Workshop(None),
            Base::Editor(_) => return Some((draft?, popup)),
            Base::Play(_) | Base::Puzzle(_) => Route::Play(attempt, record),
            Base::Puzzles => gallery_puzzles::play_some(context).map(|()| Route::Puzzles)?,
            Base::Peek => {
                let mut screen = router::screen(Route::Play(attempt, record), context)?;
                screen.resize(context);
                screen.input(Input::Shortcut(Shortcut::Peek), context);
                return Some((screen, None));
            }
            Base::Sample(file) => Route::file(Record::read(file.as_bytes()).ok()?),
            Base::Answer => gallery_puzzles::answer(attempt, context)?,
            Base::PuzzleWait => return Some((Box::new(Waiting::for_ever()), None)),
            Base::Challenge => {
                let (attempt, friends) = gallery_sharing::challenge(&attempt, &record)?;
                Route::Challenge(attempt, friends)
            }
            Base::Ghost(_) => Route::Play(gallery_sharing::challenge(&attempt, &record)?.0, record),
            Base::Versus => gallery_sharing::versus(&attempt, &record)?,
            Base::RoadWait => return Some((Box::new(RoadWait::default()), None)),
            Base::Pack => sample_pack(&record, context)?,
            Base::Market(stages) => {
                let profile = context.player.profile_mut();
                for level in 0..(0..=stages).map(Market::cost).sum::<u64>().div_ceil(3) {
                    profile.submit_level(Swap, &level.to_string(), 3, None);
                }
                profile.build(stages);
                Route::Market
            }
            Base::Stress => {
                Route::Stress { sprites: 1000, path: Default::default(), has_buttons: true }
            }
            Base::Replay => {
                Route::Replay(Box::new(Viewing { record: *record, attempt, back: None }))
            }
            Base::ShowMe => {
                let Record::Stack(game) = &*record else { return None };
                let line = game.level().solution().unwrap_or_default().iter().copied();
                let record =
                    Record::Stack(Game::replay(game.level().clone(), line.map(Move::Pick)).ok()?);
                Route::Replay(Box::new(Viewing { record, attempt, back: Some(Route::Home) }))
            }
            Base::Review(_) => {
                Route::Review(attempt, Box::new(played_carelessly(*record)?), Box::new(Route::Home))
            }
            Base::Map(game, won) => {
                let stars = [3, 2, 3, 3, 1, 2].into_iter().cycle();
                for (level, stars) in JourneyLevel::all(game).take(won).zip(stars) {
                    level.add_win(stars, None, context.player.profile_mut());
                }
                Route::Map(game, None)
            }
            Base::Result if attempt.game == Stack => {
                let (figure, help) = (Figure::of(Stack, 125_000), Help::Solution);
                let Outcome { score, standing } = outcome(Standing::Assisted, &record);
                let score = Score { title: Text::Cleared, figure, stars: 2, help, ..score };
                Route::Result(attempt, record, Outcome { score, standing })
            }
            Base::Result => {
                let outcome = outcome(Standing::NewBest, &record);
                Route::Result(attempt, record, outcome)
            }
            Base::LevelResult => {
                let level = JourneyLevel::nearest(Swap, WON);
                let first_win = outcome(Standing::FirstWin(Some(level.number() + 1)), &record);
                Route::Result(Attempt::new(Swap, level.origin()), record, first_win)
            }
        };
        Some((router::screen(route, context)?, popup))
    }
}

fn dealt(attempt: &Attempt, context: &mut Context) -> Option<Box<Record>> {
    Some(match modes::of(attempt.game, &attempt.origin).level(context)? {
        LevelSource::Ready(record) => record,
        LevelSource::Dealer(mut dealer) => {
            Box::new(Record::Stack(Game::new(dealer.finish().level)))
        }
    })
}

fn sample_pack(level: &Record, context: &mut Context) -> Option<Route> {
    let (count, label) = (24, Label::new(context.ui.text(Text::Journey), ""));
    let pack = context.player.receive_pack(&Pack::new(label, vec![level.clone(); count]).ok()?);
    for (index, stars) in [3, 2, 3, 3, 1, 2].into_iter().enumerate() {
        context.player.submit_to_library(pack, index, stars, None);
    }
    Some(Route::Pack(pack))
}

/// It is opened before its popup, which looks at its draft.
fn editor(
    game: GameName,
    attempt: &Attempt,
    record: &Record,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    let template = if game == Swap { Template::FrozenHeart } else { Template::Heart };
    let route = match attempt.origin {
        Origin::File(_) if game == attempt.game => Route::EditCopy(Box::new(record.clone())),
        _ => new_draft(&Sketch::read(template.text()).ok()?, record.label(), context),
    };
    router::screen(route, context)
}

/// A score that earns two stars on this level.
fn outcome(standing: Standing, record: &Record) -> Outcome {
    let marks = match record {
        Record::Swap(game) => game.position().star_scores(),
        Record::Stack(_) => None,
    };
    let tally = marks.map_or(2024, |[_, two, three]| two.midpoint(three));
    let (title, figure, help) = (Text::TwoStars, Figure::Score(tally), Help::None);
    let score = Score { title, figure, stars: 2, tally, tools: 0, help, is_ranked: true };
    Outcome { score, standing }
}

fn failed(attempt: Attempt, record: Box<Record>, context: &mut Context) -> Option<Box<dyn Screen>> {
    router::screen(Route::Lost(attempt, with_goals(record)), context)
}

fn with_goals(record: Box<Record>) -> Box<Record> {
    let has_goals = matches!(&*record, Record::Swap(game) if !game.level().goals().is_empty());
    let sample = Record::read(WITH_GOALS.as_bytes()).ok().filter(|_| !has_goals);
    sample.map_or(record, Box::new)
}

/// Gives the draft a jar and new incense, so that every row shows.
fn editor_extras(_: Attempt, _: Box<Record>, context: &mut Context) -> Option<Box<dyn Screen>> {
    let (brush, points) = (Brush::Obstacle(Obstacle::Jar, 3), vec![Point { x: 3, y: 3 }]);
    let jar = Stroke { brush, points, ..context.editing.as_ref()?.pen.clone() };
    for edit in [Edit::Paint(jar), Edit::NewIncense(Some(Default::default()))] {
        context.edit_draft(|session| session.apply(&edit));
    }
    router::screen(Route::EditorPage(EditorPage::Extras), context)
}

/// Gives a game that has no moves some to review.
fn played_carelessly(record: Record) -> Option<Record> {
    Some(match record {
        Record::Swap(mut game) if game.played().is_empty() => {
            while game.played().len() < 20
                && let Some(&first) = game.position().legal_moves().first()
            {
                game.apply(first).ok()?;
            }
            Record::Swap(game)
        }
        Record::Stack(game) if game.played().is_empty() => {
            let play = |seed| {
                let picks = Bot::Casual.play(game.level(), &[], seed).into_iter().map(Move::Pick);
                Game::<stack::Stack>::replay(game.level().clone(), picks).ok()
            };
            let lost = (0..20).filter_map(play).find(|it| it.status() == Status::Lost);
            Record::Stack(fill_tray(lost.unwrap_or(game))?)
        }
        Record::Swap(_) | Record::Stack(_) => record,
    })
}

fn lost(attempt: Attempt, record: Box<Record>, context: &mut Context) -> Option<Box<dyn Screen>> {
    let Record::Stack(game) = *record else { return None };
    router::screen(Route::Lost(attempt, Box::new(Record::Stack(fill_tray(game)?))), context)
}

/// Picks the free tile that the tray holds fewest of, until the game ends.
fn fill_tray(mut game: Game<stack::Stack>) -> Option<Game<stack::Stack>> {
    while game.status() == Status::Playing {
        let position = game.position();
        let held = |tile| {
            position.tray().iter().filter(move |&&it| position.kind(it) == position.kind(tile))
        };
        let Some(worst) = position.pickable().min_by_key(|&tile| held(tile).count()) else { break };
        game.apply(Move::Pick(worst)).ok()?;
    }
    Some(game)
}

/// Saves the game given and some others, so that the list has two pages.
fn unfinished(
    attempt: Attempt,
    record: Box<Record>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    let today = context.player.wall_clock.today;
    let dailies = [(Stack, -2), (Swap, -1), (Stack, 0), (Swap, 0)].map(|(game, days)| {
        Attempt::new(game, Origin::Daily(today.add_days(days).unwrap_or(today)))
    });
    for (mut attempt, record) in
        dailies.map(|it| (it, None)).into_iter().chain([(attempt, Some(record))])
    {
        let record = record.or_else(|| dealt(&attempt, context))?;
        attempt.is_changed = true;
        context.player.keep(&mut attempt, &record);
    }
    router::screen(Route::Unfinished, context)
}
