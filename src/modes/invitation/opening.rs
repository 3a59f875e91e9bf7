//! The wait while an invitation's level is fetched, dealt or checked.

use std::time::Duration;

use glam::Vec2;

use super::origin_of;
use crate::assets::{Bundle, Text};
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::engine::timing::{self, Work};
use crate::modes;
use crate::play::{LevelSource, SLICE};
use crate::rules::invitation::{Invitation, InvitedLevel, LevelName};
use crate::rules::{CodeError, Game, Job, OpenError, Opening, Record};
use crate::save::{Attempt, GameName, Origin};
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud};

enum Search {
    Carried(Box<Opening>),
    /// With the level's source, once its mode has been asked.
    Named(GameName, Origin, Option<LevelSource>),
}

pub struct InvitationOpening {
    invitation: Invitation,
    search: Search,
    tile_size: Option<u16>,
    age: Duration,
}

fn refuse(error: &OpenError, context: &mut Context) {
    let (text, what) = context.ui.strings.level_refused("", error);
    context.ui.say_about(text, &what);
}

impl InvitationOpening {
    /// `None` if it has no level for this release, and the player has then been told why.
    pub fn new(
        invitation: Invitation,
        tile_size: Option<u16>,
        context: &mut Context,
    ) -> Option<Self> {
        let search = match &invitation.level {
            InvitedLevel::Carried(level) => level.open().map(|job| Search::Carried(Box::new(job))),
            InvitedLevel::Named(name) => (origin_of(name).ok_or(CodeError::Newer))
                .map(|(game, origin)| Search::Named(game, origin, None)),
        };
        let search = search.map_err(|error| refuse(&error.into(), context)).ok()?;
        Some(Self { invitation, search, tile_size, age: Duration::ZERO })
    }

    /// Does a frame's work, and says where the invitation leads once that is known.
    fn work(&mut self, context: &mut Context) -> Option<Result<Route, OpenError>> {
        timing::scope!(Work::Search);
        let level = match &mut self.search {
            Search::Carried(job) => job.step(SLICE)?.map(|record| record.without_moves()),
            Search::Named(game, origin, source @ None) => {
                let mode = modes::of(*game, origin);
                if self.invitation.challenge.is_none() && mode.is_reached(&context.player) {
                    return Some(Ok(Route::Start(Attempt::new(*game, origin.clone()), None)));
                }
                *source = mode.level(context);
                return source.is_none().then(|| Err(CodeError::Newer.into()));
            }
            Search::Named(.., Some(LevelSource::Ready(record))) => Ok((**record).clone()),
            Search::Named(.., Some(LevelSource::Dealer(dealer))) => {
                Ok(Record::Stack(Game::new(dealer.step(SLICE)?.level)))
            }
        };
        Some(level.and_then(|level| Ok(self.route(level, context)?)))
    }

    fn route(&self, own: Record, context: &mut Context) -> Result<Route, CodeError> {
        let origin = Origin::Invited(self.invitation.to_code());
        let mut attempt = Attempt::new(GameName::of(&own), origin);
        attempt.tile_size = self.tile_size;
        let Some(challenge) = &self.invitation.challenge else {
            return Ok(Route::Start(attempt, Some(Box::new(own))));
        };
        let Some(level) = challenge.level_from(own) else {
            let name = self.invitation.name().ok_or(CodeError::Damaged)?;
            context.ui.say(Text::LevelChanged);
            return Ok(Route::Invitation(Box::new(Invitation::to(name.clone())), self.tile_size));
        };
        let game = challenge.game(&level)?;
        if self.invitation.name().is_none() {
            context.player.receive_level(&level);
        }
        Ok(match context.player.profile().unfinished_try(attempt.game, &attempt.origin) {
            Some(_) => Route::Start(attempt, None),
            None => Route::Challenge(attempt, Box::new(game)),
        })
    }
}

impl Screen for InvitationOpening {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn bundles(&self) -> &'static [Bundle] {
        match self.invitation.name() {
            Some(LevelName::SwapJourney(_)) => &[Bundle::SwapLevels],
            Some(LevelName::StackJourney(_)) => &[Bundle::StackLevels],
            _ => &[],
        }
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        let route = self.work(context)?.map_err(|error| refuse(&error, context));
        Some(Go::To(route.unwrap_or(Route::Home).with_tile_size(self.tile_size)))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        (input == Input::Back).then_some(Go::To(Route::Home))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let per_mille = match &self.search {
            Search::Carried(job) => job.progress(),
            Search::Named(.., Some(LevelSource::Dealer(dealer))) => dealer.progress(),
            Search::Named(..) => 0,
        };
        // It is usually over before this would be seen.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let bar = canvas.viewport.rect.centre() + Vec2::Y * 80.0;
            hud::draw_wait(canvas, bar, Text::Loading, f32::from(per_mille) / 1000.0);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Loading).to_owned());
    }

    fn is_wait(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Busy
    }
}
