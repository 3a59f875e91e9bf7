//! What the play screen asks of a game's board.

use std::time::Duration;

use super::GameRules;
use crate::assets::{Bundle, Music};
use crate::engine::gfx::Rect;
use crate::rules::{Game, Rules};
use crate::ui::{Canvas, Input, Outline, UiContext};

#[derive(Clone, Copy)]
pub struct ViewOptions {
    /// False in a replay, where the view has no buttons and takes no input.
    pub is_played: bool,
    /// A puzzle has no tools, hints, clock, score or stars.
    pub is_puzzle: bool,
    /// The largest that a cell may be, in logical pixels.
    pub tile_size: Option<u16>,
}

/// What a view made of some input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Response {
    Ignored,
    Taken,
    /// The player wants the coach's hint.
    AskHint,
}

/// A move to point out, until the next move is shown.
pub enum Pointing<Move> {
    Lesson(Move),
    /// A line to number on the board, of which `done` steps have been played, and the move that was
    /// played in its place.
    Advice {
        steps: Vec<Move>,
        done: usize,
        mistake: Option<Move>,
    },
}

pub type MoveOf<View> = <<View as GameView>::Rules as Rules>::Move;
type EventOf<View> = <<View as GameView>::Rules as Rules>::Event;
type RefusalOf<View> = <<View as GameView>::Rules as Rules>::Refusal;

/// A game's board, figures and own buttons.
///
/// After each `input` and `advance`, the play screen calls `next_move` until it gives `None`. It
/// plays each move on the rules, and passes the result to `show`.
pub trait GameView: 'static {
    type Rules: GameRules;
    /// The name of the screen that reviews it.
    const REVIEW_NAME: &str;
    const BUNDLES: &[Bundle];
    const MUSIC: Music;
    /// How long the view takes to call the start of a countdown.
    const LEAD_IN: Duration = Duration::ZERO;

    /// Reads the position once. From then on the view follows events.
    fn open(game: &Game<Self::Rules>, options: ViewOptions) -> Self;

    /// The name of the screen that plays it.
    fn name(&self) -> &'static str;

    /// Lays the view out. It is called before anything else, and when the language changes.
    fn resize(&mut self, caption: String, ui: &mut UiContext);

    /// In place of `resize`: lays out the board within `room`, without the cast, figures and buttons.
    fn confine(&mut self, room: Rect, ui: &mut UiContext);

    /// Reads a gesture. [`Input::FocusLost`] drops any that is under way.
    fn input(&mut self, input: Input, ui: &mut UiContext) -> Response;

    fn advance(&mut self, elapsed: Duration, ui: &UiContext);

    /// Runs the animation up to the moment of the player's next move, or else to the end of the
    /// time that has been advanced.
    fn next_move(&mut self, ui: &mut UiContext) -> Option<MoveOf<Self>>;

    /// Queues the animation of a move that has led to `position`, or of its refusal.
    fn show(
        &mut self,
        result: Result<&[EventOf<Self>], RefusalOf<Self>>,
        position: &Self::Rules,
        ui: &mut UiContext,
    );

    fn point_at(&mut self, pointing: Pointing<MoveOf<Self>>, ui: &mut UiContext);

    /// While the paw shows a lesson's move: what it is about, with the paw, and for how long it has.
    fn lesson_shown(&self) -> Option<(Rect, Duration)>;

    /// Sets the time to show, if there is one.
    fn set_clock(&mut self, shown: Option<Duration>);

    /// True once for each time that the end of the game has been shown in full.
    fn take_ending(&mut self) -> bool;

    /// Whether nothing on the board is moving.
    fn is_at_rest(&self) -> bool;

    /// Whether the last move has been shown far enough for a replay to play the next.
    fn has_shown_moves(&self) -> bool;

    fn draw(&self, canvas: &mut Canvas);

    fn outline(&self, outline: &mut Outline, ui: &UiContext);

    fn board_area(&self) -> Rect;

    /// Where a notice hides least, if that is not at the top of the screen.
    fn notice_area(&self) -> Option<Rect>;
}
