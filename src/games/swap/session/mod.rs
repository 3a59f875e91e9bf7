//! One game as it is played: the rules, the clock, and when a requested move may start.

mod sight;

use std::time::Duration;

use super::advice::Advice;
use super::board;
use super::choreography::Choreographer;
use super::cue::{Cue, Step, SwapTimeline, sound};
use super::schedule;
use super::spoken::News;
use crate::assets::Sfx;
use crate::rules::swap::{Cell, Move, PieceId, Swap, Way};
use crate::rules::{Game, Record, Status};

/// With this many moves left the player is warned.
pub const LAST_MOVES: u32 = 5;

/// What a player asks for, by piece, because the pieces may move before it can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Swap(PieceId, PieceId),
    Tap(PieceId),
}

impl Request {
    pub fn pieces(self) -> [PieceId; 2] {
        match self {
            Self::Swap(first, second) => [first, second],
            Self::Tap(piece) => [piece; 2],
        }
    }
}

pub struct Session {
    pub game: Game<Swap>,
    pub timeline: SwapTimeline,
    /// Waiting for their cells, oldest first.
    pub held: Vec<Request>,
    pub advice: Advice,
    /// As the player sees it: the rules spend them all at once in a finale.
    pub moves_left: Option<u32>,
    /// When `moves_left` last changed.
    pub moved: Option<Duration>,
    choreographer: Choreographer,
    /// When a timed game's clock starts, and when it runs out.
    clock: Option<(Duration, Duration)>,
    opened: bool,
    doings: u32,
    /// Whether a move has been played since this was last cleared.
    pub unsaved: bool,
    /// What came of the last request, until a screen reader has been told.
    pub news: Option<News>,
}

impl Session {
    /// A game that is only watched has no lessons, and no clock: its record says when time is up.
    pub fn new(game: Game<Swap>, is_played: bool) -> Self {
        let mut timeline = SwapTimeline::default();
        let mut session = Self {
            choreographer: Choreographer::new(game.position(), &mut timeline),
            advice: Advice::new(&game, is_played),
            moves_left: game.position().moves_left(),
            moved: None,
            game,
            timeline,
            held: Vec::with_capacity(16),
            clock: None,
            opened: false,
            doings: 0,
            unsaved: false,
            news: None,
        };
        match session.game.level().way() {
            _ if session.game.status() != Status::Playing => session.wind_up(),
            Way::Timed { seconds } if is_played => {
                let used = Duration::from_millis(session.game.elapsed_ms());
                let left = Duration::from_secs(seconds.into()).saturating_sub(used);
                session.clock = Some(schedule::clock(left, &mut session.timeline));
            }
            _ => session.later(Duration::ZERO, Step::Cue(Cue::Open)),
        }
        session
    }

    /// Schedules cues that are no part of the board's motion.
    fn later(&mut self, delay: Duration, step: Step) {
        self.timeline.schedule_at(self.timeline.now() + delay, step);
    }

    /// Like `later`, from when the board comes to rest.
    fn at_rest(&mut self, delay: Duration, step: Step) {
        self.timeline.schedule_at(self.timeline.idle_at().max(self.timeline.now()) + delay, step);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let finale = self.choreographer.finale.as_ref();
        let elapsed = finale.map_or(elapsed, |finale| finale.stretch(elapsed, &self.timeline));
        self.timeline.advance(elapsed);
    }

    /// Whether the player has seen the last goal met.
    pub fn is_seen_won(&self) -> bool {
        let finale = self.choreographer.finale.as_ref();
        finale.map_or(self.game.status() == Status::Won, |it| it.has_begun(self.timeline.now()))
    }

    pub fn can_hurry(&self) -> bool {
        self.choreographer.finale.as_ref().is_some_and(|finale| finale.can_hurry(&self.timeline))
    }

    /// How many times as fast as usual a finale is making things go.
    pub fn speed(&self) -> u32 {
        self.choreographer.finale.as_ref().map_or(1, |finale| finale.speed(&self.timeline))
    }

    pub fn hurry(&mut self) {
        if let Some(finale) = &mut self.choreographer.finale {
            finale.hurry(&self.timeline);
        }
    }

    pub fn is_open(&self) -> bool {
        self.opened && self.game.status() == Status::Playing
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|(start, end)| end.saturating_sub(self.timeline.now().max(start)))
    }

    /// The game, with its clock brought up to date.
    pub fn record(&self) -> Record {
        let mut game = self.game.clone();
        if let (Way::Timed { seconds }, Some(left)) = (game.level().way(), self.time_left()) {
            game.set_elapsed_ms(
                Duration::from_secs(seconds.into()).saturating_sub(left).as_millis() as u64,
            );
        }
        Record::Swap(game)
    }

    /// Notes that the player is not stuck, and puts the hint off.
    pub fn stir(&mut self) {
        let patience = self.advice.put_off();
        self.doings = self.doings.wrapping_add(1);
        self.at_rest(patience, Step::Cue(Cue::Idle(self.doings)));
    }

    pub fn sound(&mut self, effect: Sfx) {
        self.later(Duration::ZERO, sound(effect));
    }

    pub fn request(&mut self, request: Request) {
        if self.is_open() && !self.held.contains(&request) {
            self.held.push(request);
            self.release();
        }
    }

    pub fn undo(&mut self) {
        self.held.clear();
        if !self.play(Move::Undo) {
            self.sound(Sfx::Refuse);
        }
    }

    /// Runs the timeline up to its next cue.
    pub fn next_cue(&mut self) -> Option<Cue> {
        let cue = self.timeline.next_cue()?;
        match cue {
            Cue::Restyle(sprite, look) => {
                if let Some(old) = self.timeline.stage.look_mut(sprite) {
                    *old = look;
                }
            }
            Cue::MovesLeft(left) => self.count_moves(left),
            Cue::Won => self.moves_left = self.game.position().moves_left(),
            Cue::Open => {
                self.opened = true;
                self.stir();
            }
            Cue::Settled => self.release(),
            Cue::Idle(doings) if doings == self.doings => self.advice.show(self.timeline.now()),
            Cue::TimeUp => _ = self.play(Move::TimeUp),
            _ => {}
        }
        Some(cue)
    }

    fn count_moves(&mut self, left: u32) {
        (self.moves_left, self.moved) = (Some(left), Some(self.timeline.now()));
    }

    /// Plays or refuses each held request whose outcome can now be seen.
    fn release(&mut self) {
        while let Some(index) = self.held.iter().position(|&request| self.is_ripe(request)) {
            let request = self.held.remove(index);
            let cells = request.pieces().map(|piece| self.game.position().board().find(piece));
            let played = match (request, cells) {
                (Request::Swap(..), [Some(from), Some(to)]) => {
                    self.play(self.advice.as_taught(Move::Swap(from, to)))
                }
                (Request::Tap(_), [Some(cell), _]) => self.play(Move::Tap(cell)),
                _ => false,
            };
            if !played {
                let pieces = cells
                    .into_iter()
                    .flatten()
                    .filter_map(|cell| Some((cell, self.game.position().board().piece(cell)?)));
                self.choreographer.refuse(&pieces.collect::<Vec<_>>(), &mut self.timeline);
                self.news = Some(News::NoMatch);
                self.stir();
            }
        }
    }

    /// Whether each piece has either left the view, or rests among cells that rest and are final.
    fn is_ripe(&self, request: Request) -> bool {
        let reach = if matches!(request, Request::Tap(_)) { 0 } else { 2 };
        let board = self.game.position().board();
        request.pieces().into_iter().all(|piece| match board.find(piece) {
            None => self.position_of(piece).is_none(),
            Some(cell) => {
                let in_line = |other: Cell| other.row == cell.row || other.column == cell.column;
                let mut matchable =
                    board.cells().filter(|&other| in_line(other) && other.steps_to(cell) <= reach);
                matchable.all(|other| self.timeline.is_free(board::lane(other)))
            }
        })
    }

    pub fn play(&mut self, played: Move) -> bool {
        let Ok(events) = self.game.apply(played) else { return false };
        (self.unsaved, self.news) = (true, Some(News::of(&events)));
        self.choreographer.follow(&events, self.game.position().board(), &mut self.timeline);
        self.advice.prepare(&self.game, self.timeline.now());
        self.stir();
        if let Some(before) = self.moves_left {
            self.count_moves(before.saturating_sub(1));
        }
        if self.game.status() != Status::Playing {
            self.wind_up();
        } else if self.moves_left == Some(LAST_MOVES) {
            self.at_rest(Duration::ZERO, Step::Cue(Cue::LastMoves));
        }
        true
    }

    /// Lets the cascade under way finish, then says that the game is over.
    fn wind_up(&mut self) {
        self.held.clear();
        schedule::ending(&self.game, &mut self.timeline);
    }
}
