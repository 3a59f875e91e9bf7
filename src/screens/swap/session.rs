//! One game as it is played: the rules, the clock, and when a requested move may start.

use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL};
use super::choreography::Choreographer;
use super::cue::{Cue, Step, SwapTimeline, sound};
use crate::anim::{Property, seconds};
use crate::assets::{Sfx, Text};
use crate::rules::swap::{Cell, Move, Piece, PieceId, Swap, Way};
use crate::rules::{Game, Record, Status};

// Seconds.
const IDLE_BEFORE_HINT: f32 = 5.0;
const READY: f32 = 0.55;
const GO: f32 = 1.45;
/// How long the last word stands before the result.
const LAST_WORD: f32 = 1.35;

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
    /// A legal move to wiggle, and since when.
    pub hint: Option<(Request, Duration)>,
    choreographer: Choreographer,
    /// When a timed game's clock starts, and when it runs out.
    clock: Option<(Duration, Duration)>,
    opened: bool,
    doings: u32,
    /// Whether a move has been played since this was last cleared.
    pub unsaved: bool,
}

impl Session {
    /// A game that is only watched has no clock: its record says when time is up.
    pub fn new(game: Game<Swap>, has_clock: bool) -> Self {
        let mut timeline = SwapTimeline::default();
        let choreographer = Choreographer::new(game.position().board(), &mut timeline);
        let (held, hint) = Default::default();
        let mut session = Self {
            game,
            timeline,
            held,
            hint,
            choreographer,
            clock: None,
            opened: false,
            doings: 0,
            unsaved: false,
        };
        match session.game.level().way() {
            _ if session.game.status() != Status::Playing => session.wind_up(),
            Way::Timed { seconds } if has_clock => {
                session.start_clock(Duration::from_secs(seconds.into()))
            }
            _ => session.later(Duration::ZERO, Step::Cue(Cue::Open)),
        }
        session
    }

    fn start_clock(&mut self, whole: Duration) {
        let (start, left) =
            (seconds(GO), whole.saturating_sub(Duration::from_millis(self.game.elapsed_ms())));
        self.clock = Some((start, start + left));
        let call = |text, effect| Step::all([Step::Cue(Cue::Announce(text)), sound(effect)]);
        self.later(seconds(READY), call(Text::Ready, Sfx::Ready));
        self.later(start, Step::all([call(Text::Go, Sfx::Go), Step::Cue(Cue::Open)]));
        for count in 1..=5 {
            if let Some(wait) = left.checked_sub(Duration::from_secs(count.into())) {
                self.later(start + wait, Step::Cue(Cue::Countdown(count)));
            }
        }
        self.later(start + left, Step::Cue(Cue::TimeUp));
    }

    /// Schedules cues that are no part of the board's motion.
    fn later(&mut self, delay: Duration, step: Step) {
        self.timeline.remind(self.timeline.now() + delay, step);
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

    /// The pieces on view, and where they are in board units.
    pub fn shown(&self) -> impl Iterator<Item = (Piece, Vec2)> {
        let visible = self.timeline.stage.iter().filter(|(_, _, pose)| pose[Property::Alpha] > 0.0);
        visible.map(|(_, piece, pose)| (*piece, pose.position()))
    }

    /// The piece that the player sees at a point, wherever the rules have put it since.
    pub fn piece_at(&self, point: Vec2) -> Option<(Piece, Vec2)> {
        let board = self.game.position().board();
        let cell = board::cell_at(point).filter(|_| board::area(self.game.level()).contains(point));
        cell.filter(|&cell| !board.is_hole(cell))?;
        let away = |position: Vec2| (position - point).abs().max_element();
        let near = self.shown().filter(|(_, position)| away(*position) <= 0.6 * CELL);
        near.min_by(|a, b| away(a.1).total_cmp(&away(b.1)))
    }

    pub fn position_of(&self, id: PieceId) -> Option<Vec2> {
        self.shown().find(|(piece, _)| piece.id == id).map(|(_, position)| position)
    }

    /// Notes that the player is not stuck, and puts the hint off.
    pub fn stir(&mut self) {
        self.hint = None;
        self.doings = self.doings.wrapping_add(1);
        let busy = self.timeline.idle_at().saturating_sub(self.timeline.now());
        self.later(busy + seconds(IDLE_BEFORE_HINT), Step::Cue(Cue::Idle(self.doings)));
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
            Cue::Reface(sprite, face) => {
                if let Some(piece) = self.timeline.stage.look_mut(sprite) {
                    piece.face = face;
                }
            }
            Cue::Open => {
                self.opened = true;
                self.stir();
            }
            Cue::Settled => self.release(),
            Cue::Idle(doings) if doings == self.doings => self.offer_hint(),
            Cue::TimeUp => _ = self.play(Move::TimeUp),
            _ => {}
        }
        Some(cue)
    }

    fn offer_hint(&mut self) {
        let position = self.game.position();
        let id = |cell| position.board().piece(cell).map(|piece| piece.id);
        let request = match position.hint() {
            Some(Move::Swap(from, to)) => {
                id(from).zip(id(to)).map(|(first, second)| Request::Swap(first, second))
            }
            Some(Move::Tap(cell)) => id(cell).map(Request::Tap),
            _ => None,
        };
        self.hint = request.map(|request| (request, self.timeline.now()));
    }

    /// Plays or refuses each held request whose outcome can now be seen.
    fn release(&mut self) {
        while let Some(index) = self.held.iter().position(|&request| self.is_ripe(request)) {
            let request = self.held.remove(index);
            let cells = request.pieces().map(|piece| self.game.position().board().find(piece));
            let played = match (request, cells) {
                (Request::Swap(..), [Some(from), Some(to)]) => self.play(Move::Swap(from, to)),
                (Request::Tap(_), [Some(cell), _]) => self.play(Move::Tap(cell)),
                _ => false,
            };
            if !played {
                let pieces = cells
                    .into_iter()
                    .flatten()
                    .filter_map(|cell| Some((cell, self.game.position().board().piece(cell)?)));
                self.choreographer.refuse(&pieces.collect::<Vec<_>>(), &mut self.timeline);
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
                let mut matchable = board
                    .iter()
                    .filter(|&(other, _)| in_line(other) && other.steps_to(cell) <= reach);
                matchable.all(|(other, _)| self.timeline.is_free(board::lane(other)))
            }
        })
    }

    pub fn play(&mut self, played: Move) -> bool {
        let Ok(events) = self.game.apply(played) else { return false };
        self.unsaved = true;
        self.choreographer.follow(&events, &mut self.timeline);
        self.stir();
        if self.game.status() != Status::Playing {
            self.wind_up();
        }
        true
    }

    /// Lets the cascade under way finish, then says that the game is over.
    fn wind_up(&mut self) {
        self.held.clear();
        let timed = matches!(self.game.level().way(), Way::Timed { .. });
        let word = Step::Cue(Cue::Announce(if timed { Text::TimeUp } else { Text::OutOfMoves }));
        let busy = self.timeline.idle_at().saturating_sub(self.timeline.now());
        self.later(
            busy,
            Step::sequence([word, sound(Sfx::TimeUp), Step::wait(LAST_WORD), Step::Cue(Cue::Over)]),
        );
    }
}
