//! The board's timeline, and when a move that the player has asked for may start.

mod sight;

use std::time::Duration;

use super::advice::Advice;
use super::board;
use super::choreography::Choreographer;
use super::cue::{Cue, Step, SwapTimeline, sound};
use super::schedule;
use super::spoken::News;
use crate::assets::Sfx;
use crate::games::ViewOptions;
use crate::rules::swap::{Cell, Event, MORE_MOVES, Move, PieceId, Swap, Way};
use crate::rules::{Game, Rules, Status};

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
    /// Where the queued steps lead.
    pub position: Swap,
    pub timeline: SwapTimeline,
    /// Waiting for their cells, oldest first.
    pub held: Vec<Request>,
    pub advice: Advice,
    /// As the player sees it: the rules spend them all at once in a finale.
    pub moves_left: Option<u32>,
    /// When `moves_left` last changed.
    pub moved: Option<Duration>,
    /// When the last word on an ended game is done. Five more moves are counted up from then.
    over_at: Duration,
    choreographer: Choreographer,
    /// In a game against the clock.
    pub time_left: Option<Duration>,
    pub is_puzzle: bool,
    /// In a review only the coach points at moves.
    pub is_reviewed: bool,
    opened: bool,
    /// Counts the player's actions, so that a hint that was due before the last one is dropped.
    actions: u32,
    /// Whether a held request may have become ripe.
    may_release: bool,
    wants_undo: bool,
    /// The request whose move is with the rules.
    released: Option<Request>,
    /// What came of the last request, until a screen reader has been told.
    pub news: Option<News>,
}

impl Session {
    /// A puzzle has no countdown, and nor has a replay, whose record says when time is up.
    pub fn new(game: &Game<Swap>, ViewOptions { is_played, is_puzzle, .. }: ViewOptions) -> Self {
        let (mut timeline, position) = (SwapTimeline::default(), game.position());
        let mut session = Self {
            choreographer: Choreographer::new(position, &mut timeline),
            position: position.clone(),
            advice: Advice::default(),
            moves_left: position.moves_left(),
            moved: None,
            over_at: Duration::ZERO,
            timeline,
            held: Vec::with_capacity(16),
            time_left: None,
            is_puzzle,
            is_reviewed: false,
            opened: false,
            actions: 0,
            may_release: false,
            wants_undo: false,
            released: None,
            news: None,
        };
        session.advice.prepare(position, None, Duration::ZERO);
        match game.level().way() {
            _ if game.status() != Status::Playing => session.wind_up(),
            Way::Timed { seconds } if is_played && !is_puzzle => {
                let used = Duration::from_millis(game.elapsed_ms());
                let left = Duration::from_secs(seconds.into()).saturating_sub(used);
                schedule::countdown(left, &mut session.timeline);
            }
            Way::Timed { .. } | Way::Moves { .. } | Way::Zen => {
                session.later(Duration::ZERO, Step::Cue(Cue::Open))
            }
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
        finale.map_or(self.position.status() == Status::Won, |it| it.has_begun(self.timeline.now()))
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

    /// Where nothing falls in, any move that is pointed out may give the answer away, or lose.
    pub fn allows_idle_hints(&self) -> bool {
        !self.is_puzzle && !self.is_reviewed && self.position.level().refills()
    }

    /// With this many moves left the gauge turns red. A board with no refills has few in all.
    pub fn few_moves(&self) -> u32 {
        if self.position.level().refills() { LAST_MOVES } else { 1 }
    }

    pub fn is_open(&self) -> bool {
        self.opened && self.position.status() == Status::Playing
    }

    /// Notes that the player is not stuck, and puts the hint off.
    pub fn stir(&mut self) {
        let patience = self.advice.put_off();
        self.actions = self.actions.wrapping_add(1);
        self.at_rest(patience, Step::Cue(Cue::Idle(self.actions)));
    }

    pub fn sound(&mut self, effect: Sfx) {
        self.later(Duration::ZERO, sound(effect));
    }

    pub fn request(&mut self, request: Request) {
        if self.is_open() && !self.held.contains(&request) {
            self.held.push(request);
            self.may_release = true;
        }
    }

    pub fn undo(&mut self) {
        self.held.clear();
        self.wants_undo = true;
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
            Cue::Won => self.moves_left = self.position.moves_left(),
            Cue::Open => {
                self.opened = true;
                self.stir();
            }
            Cue::Settled => self.may_release = true,
            Cue::Idle(actions) if actions == self.actions => self.advice.show(self.timeline.now()),
            Cue::Idle(_)
            | Cue::Sound(..)
            | Cue::Burst(..)
            | Cue::Flourish(_)
            | Cue::Splash(_)
            | Cue::Shake(_)
            | Cue::Rattle(_)
            | Cue::Cheer
            | Cue::Combo(_)
            | Cue::Announce(_)
            | Cue::AddScore(_)
            | Cue::SetScore(_)
            | Cue::Count(_)
            | Cue::Countdown(_)
            | Cue::LastMoves
            | Cue::Over => {}
        }
        Some(cue)
    }

    fn count_moves(&mut self, left: u32) {
        (self.moves_left, self.moved) = (Some(left), Some(self.timeline.now()));
    }

    /// `moves_left`, less those of five more moves that have yet to be counted up.
    pub fn moves_shown(&self) -> Option<u32> {
        let is_counting = self.position.took_more_moves() && self.moved == Some(self.over_at);
        let age = self.timeline.now().checked_sub(self.over_at);
        let counted =
            age.map_or(0, |age| 1 + (age.as_secs_f32() / schedule::EACH_MORE_MOVE) as u32);
        let awaited = if is_counting { MORE_MOVES.saturating_sub(counted) } else { 0 };
        Some(self.moves_left?.saturating_sub(awaited))
    }

    /// The move of the oldest held request whose outcome can now be seen.
    pub fn release(&mut self) -> Option<Move> {
        if std::mem::take(&mut self.wants_undo) {
            return Some(Move::Undo);
        }
        while std::mem::take(&mut self.may_release) {
            let index = self.held.iter().position(|&request| self.is_ripe(request))?;
            let request = self.held.remove(index);
            (self.may_release, self.released) = (true, Some(request));
            match (request, self.cells_of(request)) {
                (Request::Swap(..), [Some(from), Some(to)]) => {
                    return Some(self.advice.as_taught(Move::Swap(from, to)));
                }
                (Request::Tap(_), [Some(cell), _]) => return Some(Move::Tap(cell)),
                _ => self.refuse(),
            }
        }
        None
    }

    pub fn cells_of(&self, request: Request) -> [Option<Cell>; 2] {
        request.pieces().map(|piece| self.position.board().find(piece))
    }

    /// Shows that the move that was last released cannot be played.
    pub fn refuse(&mut self) {
        let Some(request) = self.released.take() else { return self.sound(Sfx::Refuse) };
        let cells = self.cells_of(request).into_iter().flatten();
        let pieces = cells.filter_map(|cell| Some((cell, self.position.board().piece(cell)?)));
        self.choreographer.refuse(&pieces.collect::<Vec<_>>(), &mut self.timeline);
        self.news = Some(News::NoMatch);
        self.stir();
    }

    /// Whether each piece has either left the view, or rests among cells that rest and are final.
    fn is_ripe(&self, request: Request) -> bool {
        let reach = if matches!(request, Request::Tap(_)) { 0 } else { 2 };
        let (board, has_squares) = (self.position.board(), self.position.level().fireflies());
        request.pieces().into_iter().all(|piece| match board.find(piece) {
            None => self.position_of(piece).is_none(),
            Some(cell) => {
                let in_line = |other: Cell| other.row == cell.row || other.column == cell.column;
                // Two steps off its lines are the corners of the squares that it may complete.
                let mut matchable = board.cells().filter(|&other| {
                    (has_squares || in_line(other)) && other.steps_to(cell) <= reach
                });
                matchable.all(|other| self.timeline.is_free(board::lane(other)))
            }
        })
    }

    /// Queues the whole of one move, which has led to `position`.
    pub fn follow(&mut self, events: &[Event], position: &Swap) {
        self.position.clone_from(position);
        (self.released, self.news) = (None, Some(News::of(events, position, !self.is_puzzle)));
        let more_moves = matches!(events, [Event::MoreMoves { .. }]);
        self.choreographer.follow(events, position.board(), &mut self.timeline);
        self.advice.prepare(position, None, self.timeline.now());
        self.stir();
        if more_moves {
            // A replay plays it at once, and must first show that the game was lost.
            self.over_at = self.over_at.max(self.timeline.now());
            (self.moves_left, self.moved) = (position.moves_left(), Some(self.over_at));
            return schedule::more_moves(position, self.over_at, &mut self.timeline);
        }
        if let Some(before) = self.moves_left {
            self.count_moves(before.saturating_sub(1));
        }
        if self.position.status() != Status::Playing {
            self.wind_up();
        } else if self.moves_left == Some(LAST_MOVES) && self.few_moves() == LAST_MOVES {
            self.at_rest(Duration::ZERO, Step::Cue(Cue::LastMoves));
        }
    }

    /// Lets the cascade under way finish, then says that the game is over.
    fn wind_up(&mut self) {
        self.held.clear();
        self.over_at = schedule::ending(&self.position, &mut self.timeline);
    }
}
