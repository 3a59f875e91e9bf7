//! Turns a route into its screen or popup. Only this file and the gallery name them all.

use super::stress::Stress;
use crate::assets::Text;
use crate::games::GameView;
use crate::games::stack::StackView;
use crate::games::swap::SwapView;
use crate::menus::achievements::AchievementList;
use crate::menus::credits::Credits;
use crate::menus::help::Help;
use crate::menus::home::Home;
use crate::menus::market::gift::Gifts;
use crate::menus::market::screen::MarketScreen;
use crate::menus::market::wardrobe::Wardrobe;
use crate::menus::open::Open;
use crate::menus::settings::Settings;
use crate::menus::statistics::Statistics;
use crate::menus::unfinished::UnfinishedGames;
use crate::modes::daily::calendar::DailyCalendar;
use crate::modes::invitation::card::ChallengeCard;
use crate::modes::invitation::opening::InvitationOpening;
use crate::modes::invitation::versus::Versus;
use crate::modes::journey::card::LevelCard;
use crate::modes::journey::ending::JourneysEnd;
use crate::modes::journey::map::Map;
use crate::modes::journey::wait::RoadWait;
use crate::modes::pack::{self, levels::PackLevels};
use crate::modes::puzzles::ending::PuzzleEnding;
use crate::modes::puzzles::missed::MissedPuzzles;
use crate::modes::puzzles::pause::PuzzlePause;
use crate::modes::puzzles::screen::PuzzlesScreen;
use crate::modes::puzzles::series;
use crate::modes::puzzles::waiting::Waiting;
use crate::modes::single::choose::{ChooseStack, ChooseSwap};
use crate::modes::single::custom_stack::CustomStackForm;
use crate::modes::single::custom_swap::CustomSwapForm;
use crate::modes::workshop::card::EntryCard;
use crate::modes::workshop::editor::{
    self, BoardForm, Editor, ExtrasForm, GoalsForm, NewLevel, ProofForm,
};
use crate::modes::workshop::naming::Naming;
use crate::modes::workshop::screen::Workshop;
use crate::modes::workshop::{self, LibraryLevel};
use crate::modes::{self, journey::JourneyLevel};
use crate::play::dealing::Dealing;
use crate::play::opening::{Opened, OpeningScreen};
use crate::play::popups::failed::Failed;
use crate::play::popups::lost::Lost;
use crate::play::popups::more_moves::MoreMoves;
use crate::play::popups::pause::Pause;
use crate::play::popups::qr_code::QrPopup;
use crate::play::popups::share::Share;
use crate::play::popups::share_result::ShareResult;
use crate::play::popups::stage_cleared::StageCleared;
use crate::play::result::ResultScreen;
use crate::play::review::ReviewScreen;
use crate::play::{GameMode, LevelSource, PlayScreen};
use crate::rules::{Game, Record};
use crate::save::{Attempt, GameName};
use crate::screen::{
    Context, EditorPage, Explanation, Purpose, Route, Screen, Standing, Viewing, popup,
};
use crate::ui::QrCode;

fn mode(attempt: &Attempt, context: &Context) -> Box<dyn GameMode> {
    match LibraryLevel::of(attempt, &context.player) {
        Some(level) => Box::new(level),
        None => modes::of(attempt.game, &attempt.origin),
    }
}

pub fn home() -> Box<dyn Screen> {
    Box::new(Home::default())
}

/// `None` if the route leads nowhere, and the player has then been told why.
pub fn screen(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Home => home(),
        Route::Map(game, arrival) => Box::new(Map::new(game, arrival)),
        Route::Start(attempt, record) => return start(attempt, record, context),
        Route::Deal(attempt) => return deal(attempt, context),
        Route::NewTry(attempt, record) => new_try(attempt, *record, context),
        Route::Play(attempt, record) => play(attempt, *record, None, context),
        Route::Workshop(entry) => Box::new(Workshop::new(entry, context)),
        Route::PlayEntry(id) => {
            let Some(route) = workshop::play(id, &context.player) else {
                context.ui.say(Text::EntryGone);
                return None;
            };
            return screen(route, context);
        }
        Route::Replay(viewing) => watch(*viewing, None, context),
        Route::Explain(viewing, explanation) => watch(*viewing, Some(explanation), context),
        Route::Market => Box::new(MarketScreen::default()),
        Route::Puzzles => Box::new(PuzzlesScreen::default()),
        Route::NextPuzzle(game, series) => match series::next(game, series, context) {
            Some(route) => return screen(route, context),
            None => Box::new(Waiting::for_puzzle(game, series)),
        },
        Route::PuzzleAnswer(attempt, record) => Box::new(Waiting::for_answer(&attempt, &record)),
        Route::PlayOn(attempt, record, keep) => match (mode(&attempt, context), &*record) {
            (mode, Record::Swap(line)) => {
                Box::new(PlayScreen::<SwapView>::guided(attempt, mode, line, keep)?)
            }
            (mode, Record::Stack(line)) => {
                Box::new(PlayScreen::<StackView>::guided(attempt, mode, line, keep)?)
            }
        },
        Route::Review(attempt, record, back) => match *record {
            Record::Swap(game) => Box::new(ReviewScreen::<SwapView>::new(attempt, game, *back)),
            Record::Stack(game) => Box::new(ReviewScreen::<StackView>::new(attempt, game, *back)),
        },
        Route::Resume(game, stamp) => {
            let Some(saved) = context.player.saved(game, stamp) else {
                context.ui.say(Text::PlayedElsewhere);
                return None;
            };
            let purpose = Purpose::Resume(Attempt::resuming(game, saved));
            return screen(Route::Read(saved.level.clone().into(), purpose), context);
        }
        Route::Read(bytes, purpose) => {
            return opened(OpeningScreen::begin(&bytes, purpose, context), context);
        }
        Route::ReadFolder(name, files) => {
            return opened(OpeningScreen::begin_folder(name, files, context), context);
        }
        Route::Pack(id) => {
            PackLevels::new(id, context).map_or_else(|| pack_is_gone(context), popup)
        }
        Route::PackLevel(id, index) => match pack::read_level(id, index, context) {
            Some(route) => return screen(route, context),
            None => pack_is_gone(context),
        },
        Route::Result(attempt, record, outcome) => {
            let mode = mode(&attempt, context);
            Box::new(ResultScreen::new(outcome, attempt, mode, *record))
        }
        Route::Invitation(invitation, tile_size) => {
            Box::new(InvitationOpening::new(*invitation, tile_size, context)?)
        }
        Route::Challenge(attempt, game) => {
            let mode = mode(&attempt, context);
            popup(ChallengeCard::new(attempt, mode, &game, context)?)
        }
        Route::Versus(duel) => {
            let mode = mode(&duel.attempt, context);
            popup(Versus::new(*duel, mode, context)?)
        }
        Route::Editor(id) => Box::new(Editor::open(id, context)?),
        Route::EditCopy(record) => return screen(editor::copy_of(&record, context)?, context),
        Route::Stress { sprites, path, has_buttons } => {
            Box::new(Stress::new(sprites, path, has_buttons))
        }

        Route::Pause(attempt, record) if mode(&attempt, context).is_puzzle() => {
            popup(PuzzlePause::new(attempt, *record))
        }
        Route::Pause(attempt, record) => popup(Pause {
            exit: mode(&attempt, context).exit(Standing::Unranked),
            attempt,
            record: *record,
        }),
        Route::Lost(attempt, record) => lost(attempt, *record, context),
        Route::MoreMoves(position) => popup(MoreMoves(*position)),
        Route::StageCleared(attempt, number) => popup(StageCleared { attempt, number }),
        Route::Share(record) => popup(Share::new(*record)),
        Route::ShareResult(attempt, record) => {
            popup(ShareResult::new(&attempt, mode(&attempt, context).as_ref(), *record, context))
        }
        Route::PuzzleEnding(attempt, record, result) => {
            popup(PuzzleEnding::new(attempt, *record, result, context))
        }
        Route::MissedPuzzles(game) => popup(MissedPuzzles::new(game)),
        Route::Choose(GameName::Swap) => popup(ChooseSwap),
        Route::Choose(GameName::Stack) => popup(ChooseStack),
        Route::Custom(GameName::Swap) => popup(CustomSwapForm),
        Route::Custom(GameName::Stack) => popup(CustomStackForm),
        Route::Daily => popup(DailyCalendar(None)),
        Route::LevelCard(game, index) => {
            let level = JourneyLevel::nearest(game, index);
            context.next_place = level.place();
            popup(LevelCard(level))
        }
        Route::JourneysEnd(game) => popup(JourneysEnd(game)),
        Route::ShareAsIs(shared) => popup(Share::as_is(shared)),
        Route::QrCode(link) => popup(QrPopup(QrCode::new(&link)?.into())),
        Route::Entry(id) => popup(EntryCard::new(id, context)?),
        Route::Naming(id) => Box::new(Naming::new(id, context)?),
        Route::NewLevel => popup(NewLevel::default()),
        Route::EditorPage(EditorPage::Board) => popup(BoardForm),
        Route::EditorPage(EditorPage::Extras) => popup(ExtrasForm),
        Route::EditorPage(EditorPage::Goals) => popup(GoalsForm),
        Route::EditorPage(EditorPage::Proof) => popup(ProofForm::new(context)),
        Route::Unfinished => popup(UnfinishedGames::default()),
        Route::Statistics => popup(Statistics(GameName::Swap)),
        Route::Achievements => popup(AchievementList(0)),
        Route::Wardrobe => popup(Wardrobe),
        Route::Gifts(stalls) => popup(Gifts(stalls)),
        Route::Open => popup(Open),
        Route::Help(page) => popup(Help(page)),
        Route::Settings => popup(Settings::General),
        Route::Credits => popup(Credits),
    })
}

fn opened(opened: Opened, context: &mut Context) -> Option<Box<dyn Screen>> {
    match opened {
        Opened::To(route) => screen(route, context),
        Opened::Slow(screen) => Some(Box::new(screen)),
        Opened::Refused => None,
    }
}

fn pack_is_gone(context: &mut Context) -> Box<dyn Screen> {
    context.ui.say(Text::PackNotKept);
    home()
}

fn start(
    mut attempt: Attempt,
    record: Option<Box<Record>>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    if record.is_none()
        && let Some(later) = mode(&attempt, context).skips_to(&context.player)
    {
        attempt.origin = later;
    }
    let route =
        match (context.player.profile().unfinished_try(attempt.game, &attempt.origin), record) {
            (Some(saved), _) => {
                let mut resumed = Attempt::resuming(attempt.game, saved);
                resumed.tile_size = attempt.tile_size.or(resumed.tile_size);
                Route::Read(saved.level.clone().into(), Purpose::Resume(resumed))
            }
            (None, Some(record)) => Route::Play(attempt, record),
            (None, None) => Route::Deal(attempt),
        };
    screen(route, context)
}

fn deal(attempt: Attempt, context: &mut Context) -> Option<Box<dyn Screen>> {
    if let Some(wait) = RoadWait::before(&attempt, context) {
        return Some(Box::new(wait));
    }
    let mode = mode(&attempt, context);
    match mode.level(context) {
        Some(LevelSource::Ready(record)) => Some(new_try(attempt, *record, context)),
        Some(LevelSource::Dealer(dealer)) => {
            let tells_rating = mode.contest().is_none() && mode.tries_line(context).is_none();
            Some(Box::new(Dealing::new(Some(dealer), attempt, tells_rating)))
        }
        None => {
            context.ui.say(Text::CannotDeal);
            None
        }
    }
}

fn new_try(attempt: Attempt, record: Record, context: &mut Context) -> Box<dyn Screen> {
    match &record {
        Record::Swap(game) if mode(&attempt, context).reseeds(game.level(), &context.player) => {
            Box::new(Dealing::reseeding(game.level(), context.player.fresh_seed(), attempt))
        }
        Record::Swap(_) | Record::Stack(_) => play(attempt, record, None, context),
    }
}

fn watch(viewing: Viewing, explanation: Option<Explanation>, context: &Context) -> Box<dyn Screen> {
    play(viewing.attempt, viewing.record, Some((viewing.back, explanation)), context)
}

/// A replay's way back and its explanation, if it has them.
type Watched = (Option<Route>, Option<Explanation>);

fn play(
    attempt: Attempt,
    record: Record,
    watched: Option<Watched>,
    context: &Context,
) -> Box<dyn Screen> {
    fn with<V: GameView>(
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        game: Game<V::Rules>,
        watched: Option<Watched>,
    ) -> Box<dyn Screen> {
        Box::new(match watched {
            Some((back, why)) => PlayScreen::<V>::watching(attempt, mode, game, back, why),
            None => PlayScreen::<V>::new(attempt, mode, game),
        })
    }
    let mode = mode(&attempt, context);
    match record {
        Record::Swap(game) => with::<SwapView>(attempt, mode, game, watched),
        Record::Stack(game) => with::<StackView>(attempt, mode, game, watched),
    }
}

fn lost(attempt: Attempt, record: Record, context: &Context) -> Box<dyn Screen> {
    let mode = mode(&attempt, context);
    let is_challenge = mode.challenge().is_some();
    let (exit, retry) = (mode.exit(Standing::Unranked), mode.retry_text());
    match record {
        Record::Swap(game) => popup(Failed { game, exit, attempt, is_challenge }),
        Record::Stack(game) => {
            let tries = mode.tries_line(context);
            let has_other_deals = attempt.origin.reseeded(0).is_some();
            popup(Lost { game, tries, retry, has_other_deals, exit, attempt, is_challenge })
        }
    }
}
