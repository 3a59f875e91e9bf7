//! How a game on screen goes into the profile, and how a saved one comes back.

use std::time::Duration;

use super::journey::Stop;
use super::outcome::{Figure, Standing};
use super::setup::{Climb, Source};
use super::{Context, Setup};
use crate::rules::Record;
use crate::save::{
    Contest, DayResult, Ended, GameId, GameName, LastChoice, Origin, Profile, SavedGame,
};

impl Setup {
    /// The game as it was left. A profile's games have been checked, so this finds one.
    pub(crate) fn resumed(saved: &SavedGame) -> Option<Self> {
        let record = saved.record().ok()?;
        let relaxed = matches!(&record, Record::Stack(game) if game.level().relaxed());
        let started = match saved.origin {
            Origin::Swap(LastChoice { way, mode }) => {
                Self::standard(Contest::Swap(way, mode), false, 0).ok()
            }
            Origin::Stack(LastChoice { way, mode }) => {
                Self::standard(Contest::Stack(way, mode), relaxed, 0).ok()
            }
            Origin::Climb { seed, stage, earlier_ms } => {
                let climb = Climb {
                    seed,
                    relaxed,
                    stage: stage.into(),
                    time: Duration::from_millis(earlier_ms),
                };
                (climb.stage < Climb::STAGES).then(|| Self::of(Source::Climb(climb)))
            }
            Origin::Daily(date) => Self::daily(GameName::of(&record), date).ok(),
            Origin::Journey(ref name) => Stop::named(GameName::of(&record), name)
                .map(|stop| Self { journey: Some(stop), ..Self::file(record.clone()) }),
            Origin::Other => None,
        };
        let started = started
            .filter(|setup| setup.game() == GameName::of(&record))
            .unwrap_or_else(|| Self::file(record.clone()));
        Some(Self {
            resume: Some(Box::new(record)),
            id: Some(saved.id),
            assisted: saved.assisted,
            ..started
        })
    }

    /// A daily puzzle goes on from where it was left, if it was.
    pub(crate) fn or_saved(self, profile: &Profile) -> Self {
        let mut saved = profile.progress(self.game()).games.games();
        let same = saved.find(|saved| self.daily.is_some() && saved.origin == self.origin());
        same.and_then(Self::resumed).unwrap_or(self)
    }

    /// The try of a Journey level that was left unfinished, if there is one.
    pub(crate) fn left_at(stop: Stop, profile: &Profile) -> Option<Self> {
        tries_left_at(stop, profile).next().and_then(Self::resumed)
    }

    /// The game in progress that this one has taken, or will take, the place of.
    pub(crate) fn previous(&self, context: &Context) -> Option<SavedGame> {
        context.profile().progress(self.game()).games.other_than(self.id).cloned()
    }

    fn origin(&self) -> Origin {
        match (self.daily, self.climbing(), self.contest()) {
            _ if let Some(stop) = self.journey => Origin::Journey(stop.name().to_owned()),
            (Some(date), ..) => Origin::Daily(date),
            (_, Some(Climb { seed, stage, time, .. }), _) => {
                Origin::Climb { seed, stage: stage as u8, earlier_ms: time.as_millis() as u64 }
            }
            (.., Some(Contest::Swap(way, mode))) => Origin::Swap(LastChoice { way, mode }),
            (.., Some(Contest::Stack(way, mode))) => Origin::Stack(LastChoice { way, mode }),
            _ => Origin::Other,
        }
    }

    /// A game is named at its first move, which is also what makes it a try.
    fn id(&mut self, context: &mut Context) -> GameId {
        if let (None, Some(stop)) = (self.id, self.journey) {
            context.profile_mut().progress_mut(stop.game()).journey.count_try(stop.name());
        }
        *self.id.get_or_insert_with(|| context.fresh_id())
    }

    /// Saves the game as the one in progress.
    pub(crate) fn keep(&mut self, record: &Record, context: &mut Context) {
        let saved = SavedGame {
            id: self.id(context),
            origin: self.origin(),
            assisted: self.assisted,
            level: record.to_toml(),
        };
        let now = context.wall_clock.unix_ms;
        context.profile_mut().progress_mut(self.game()).games.keep(saved, now);
    }

    /// Counts the game in the statistics. Unless it can still be saved by a tool, it is forgotten.
    pub(crate) fn count(&mut self, figure: u64, won: bool, is_final: bool, context: &mut Context) {
        let (id, now) = (self.id(context), context.wall_clock.unix_ms);
        let progress = context.profile_mut().progress_mut(self.game());
        progress.log.add(Ended(id, figure, won));
        if is_final {
            progress.games.finish(id, now);
        }
    }

    /// Enters a result for a Journey, the day's puzzle or the record, and says how it stands.
    pub(crate) fn enter(
        &self,
        figure: Figure,
        stars: u8,
        assisted: bool,
        context: &mut Context,
    ) -> Standing {
        if let Some(stop) = self.journey {
            return self.enter_level(stop, (!assisted).then_some(figure), stars, context);
        }
        let today = context.wall_clock.today;
        if let Some(date) = self.daily {
            // A puzzle that was begun before midnight may be finished after it.
            let on_time =
                date == today || self.id.is_some_and(|id| context.wall_clock.date_of(id.0) == date);
            let result = DayResult { stars, figure: figure.as_number(), on_time };
            context.profile_mut().submit_daily(self.game(), date, result);
            return Standing::Streak(context.profile().progress(self.game()).daily.streak(today));
        }
        let contest = match self.contest() {
            _ if assisted => return Standing::Assisted,
            Some(contest) => contest,
            None => return Standing::Unranked,
        };
        let profile = context.profile_mut();
        let (is_best, best) = match figure {
            Figure::Score(score) => (
                profile.submit_score(contest, score),
                profile.best_score(contest).map(Figure::Score),
            ),
            Figure::Time(time) => {
                (profile.submit_time(contest, time), profile.best_time(contest).map(Figure::Time))
            }
        };
        if is_best { Standing::NewBest } else { best.map_or(Standing::Unranked, Standing::Best) }
    }

    fn enter_level(
        &self,
        stop: Stop,
        figure: Option<Figure>,
        stars: u8,
        context: &mut Context,
    ) -> Standing {
        if stars == 0 {
            return Standing::Unranked;
        }
        let now = context.wall_clock.unix_ms;
        let profile = context.profile_mut();
        let (is_first, old_best) = (stop.stars(profile) == 0, stop.best(profile));
        profile.submit_level(stop.game(), stop.name(), stars, figure.map(Figure::as_number));

        // Tries that were left unfinished count as lost, so that Continue never leads back to one.
        let left: Vec<_> = tries_left_at(stop, profile).map(|saved| saved.id).collect();
        let progress = profile.progress_mut(stop.game());
        for id in left.into_iter().filter(|&id| Some(id) != self.id) {
            progress.log.add(Ended(id, 0, false));
            progress.games.finish(id, now);
        }
        match stop.best(profile) {
            _ if is_first => Standing::FirstWin,
            best if best != old_best => Standing::NewBest,
            best => best.map_or(Standing::Assisted, Standing::Best),
        }
    }
}

fn tries_left_at(stop: Stop, profile: &Profile) -> impl Iterator<Item = &SavedGame> {
    let saved = profile.progress(stop.game()).games.games();
    saved.filter(move |saved| matches!(&saved.origin, Origin::Journey(name) if name == stop.name()))
}
