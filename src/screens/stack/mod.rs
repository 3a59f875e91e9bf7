//! Stack's screen.
//!
//! Taps go to the rules at once. `table` turns the events into steps, `tiles` draws the sprites that
//! those move, and `coach` works beside them a slice a frame.

mod coach;
mod dealing;
mod layout;
mod scenery;
mod table;
mod tiles;

use std::time::Duration;

use glam::Vec2;

pub use dealing::Dealing;

use super::popups::{self, Lost, Pause, StageCleared};
use super::replay::Performer;
use super::result::{Figure, Outcome, ResultScreen, Standing};
use super::setup::{Climb, Role};
use super::{Answer, Context, Go, Screen, Setup, hud, names};
use crate::anim::Property;
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::gfx::Rect;
use crate::rules::stack::{Kind, Move, Place, Refusal, Stack, TileId, Tool};
use crate::rules::{Game, Record, Status};
use crate::ui::{Button, Canvas, Control, Input, Phase, Pointer, Tone, Widgets};
use coach::{Advice, Coach};
use scenery::Scenery;
use table::{Cue, Table};

const TOOLS: [Tool; 3] = [Tool::Undo, Tool::Shelve, Tool::Shuffle];

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Use(Tool),
    Hint,
}

pub struct StackScreen {
    setup: Setup,
    game: Game<Stack>,
    elapsed: Duration,
    table: Table,
    coach: Coach,
    scenery: Scenery,
    widgets: Widgets<Action>,
    /// Where the mouse is.
    hover: Option<Vec2>,
    standing: Standing,
    ending_is_due: bool,
}

impl StackScreen {
    pub(super) fn new(game: Game<Stack>, setup: Setup) -> Self {
        let (table, elapsed) =
            (Table::new(game.position()), Duration::from_millis(game.elapsed_ms()));
        let (coach, scenery, widgets) =
            (Coach::default(), Scenery::new(game.position()), Widgets::default());
        Self {
            setup,
            game,
            elapsed,
            table,
            coach,
            scenery,
            widgets,
            hover: None,
            standing: Standing::Unranked,
            ending_is_due: false,
        }
    }

    pub fn game(&self) -> &Game<Stack> {
        &self.game
    }

    /// Whether nothing is moving and the coach is not at work.
    pub fn is_ready(&self) -> bool {
        self.table.timeline.still_at() <= self.table.timeline.now() && !self.coach.is_busy()
    }

    /// Where a tile is seen, in layout units, unless it has been cleared.
    pub fn tile_shown(&self, tile: TileId) -> Option<Rect> {
        self.table.shown(tile).map(|(_, pose)| tiles::footprint(pose))
    }

    /// The kind that a tile shows, unless it shows its back, and whether it is darkened.
    pub fn face_shown(&self, tile: TileId) -> Option<(Option<Kind>, bool)> {
        self.table.shown(tile).map(|(look, pose)| (look.shows, pose[Property::Shade] > 0.0))
    }

    /// The middle of a slot in the tray.
    pub fn slot_centre(&self, slot: usize) -> Vec2 {
        self.table.layout.slot(slot).centre()
    }

    /// The tile that the coach marks as good, and the one that it marks as the mistake.
    pub fn marks(&self) -> (Option<TileId>, Option<TileId>) {
        (self.coach.good, self.coach.mistake)
    }

    /// The same deal after the first `keep` moves.
    fn rewound(&self, keep: usize) -> Self {
        let kept = self.game.played().iter().take(keep).cloned();
        let level = self.game.level();
        let game = Game::replay(level.clone(), kept).unwrap_or_else(|_| Game::new(level.clone()));
        let elapsed = if keep > 0 { self.elapsed } else { Duration::ZERO };
        // Starting over is another game, unless it is a stage of the Climb. Going back is the same one.
        let id = self.setup.id.filter(|_| keep > 0 || self.setup.climbing().is_some());
        Self { elapsed, ..Self::new(game, Setup { id, ..self.setup.clone() }) }
    }

    fn describe(&mut self, context: &Context) {
        let (position, layout) = (self.game.position(), &self.table.layout);
        let tools = TOOLS.map(|tool| {
            let (name, icon) = names::tool(tool);
            let badge = position.tools_left(tool).map(|left| left.to_string());
            let button = Button::new(context.text(name), Tone::Jade).tile(icon);
            (Button { badge, dull: position.can_use(tool).is_err(), ..button }, Action::Use(tool))
        });
        let hint =
            (Button::new(context.text(Text::Hint), Tone::Gold).tile(Art::IconHint), Action::Hint);
        let row = tools.into_iter().chain([hint]).enumerate();
        let row = row.map(|(index, (button, action))| {
            (layout.tools.column(index, 4, 9.0), Control::Button(button, action))
        });
        let pause =
            Control::Button(hud::round_button(context, Text::Pause, Art::IconPause), Action::Pause);
        let all = row.chain([(hud::corner_buttons(&context.viewport)[1], pause)]);
        self.widgets.set(all.filter(|_| self.setup.role == Role::Player));
    }

    fn play(&mut self, played: Move, context: &mut Context) {
        match self.game.apply(played) {
            Ok(events) => {
                self.table.follow(&events);
                self.coach.position_changed();
                self.note_move(context);
                self.describe(context);
            }
            Err(Refusal::Covered { tile, .. }) => self.table.shake(tile),
            Err(Refusal::AlreadyWon | Refusal::TrayFull) => {}
            Err(refusal) => {
                context.play(Sfx::Refuse);
                context.say(names::refusal(refusal));
            }
        }
    }

    fn heed(&mut self, advice: Advice, context: &mut Context) -> Option<Go> {
        match advice {
            Advice::Say(text) => context.say(text),
            Advice::Marked => context.play(Sfx::Hint),
            Advice::Pick(tile) => self.play(Move::Pick(tile), context),
            Advice::Rewind { keep, coach, text } => {
                context.say(text);
                return Some(Go::to(Self { coach, ..self.rewound(keep) }));
            }
            Advice::NoAnswer(text) => {
                context.say(text);
                return self.ending(context);
            }
        }
        None
    }

    /// Where the game leads, if it is over.
    fn ending(&mut self, context: &mut Context) -> Option<Go> {
        let position = self.game.position();
        match position.status() {
            Status::Won if self.coach.is_showing() => {
                context.say(Text::YourTurn);
                Some(Go::to(self.rewound(0)))
            }
            Status::Won => Some(match self.setup.next_stage(self.elapsed) {
                Some(next) => Go::Open(popups::new(StageCleared(next))),
                None => {
                    let outcome = Outcome {
                        title: Text::Cleared,
                        figure: Figure::Time(self.time()),
                        stars: self.stars(),
                        standing: self.standing,
                    };
                    Go::to(ResultScreen::new(outcome, self.setup.clone(), self.snapshot()))
                }
            }),
            Status::Lost => {
                let tools =
                    self.lifelines().map(|tool| (tool, position.tools_left(tool))).collect();
                Some(Go::Open(popups::new(Lost {
                    tiles_left: self.scenery.tiles_left,
                    tools,
                    dealt: self.setup.is_dealt(),
                    record: self.snapshot(),
                })))
            }
            Status::Playing | Status::Finished => None,
        }
    }

    fn time(&self) -> Duration {
        self.elapsed + self.setup.climbing().map_or(Duration::ZERO, |climb| climb.time)
    }

    fn stars(&self) -> u8 {
        let tools_used =
            self.game.played().iter().filter(|played| !matches!(played, Move::Pick(_))).count();
        3 - (tools_used + usize::from(self.setup.assisted)).min(2) as u8
    }

    /// The tools that can still save a lost game.
    fn lifelines(&self) -> impl Iterator<Item = Tool> {
        [Tool::Undo, Tool::Revive]
            .into_iter()
            .filter(|&tool| self.game.position().can_use(tool).is_ok())
    }

    /// Whether there is more of this game to come back to: the Climb goes on after a win.
    fn is_under_way(&self) -> bool {
        match self.game.status() {
            Status::Won => self.setup.next_stage(self.elapsed).is_some(),
            Status::Lost => self.lifelines().next().is_some(),
            Status::Playing | Status::Finished => true,
        }
    }

    /// Whether the moves on the table are the player's own.
    fn is_played(&self) -> bool {
        self.setup.role == Role::Player && !self.coach.is_showing()
    }

    /// Enters an ending as soon as it is known, so that closing the window cannot lose it.
    fn note_move(&mut self, context: &mut Context) {
        self.save(context);
        let (position, is_final) = (self.game.position(), !self.is_under_way());
        let won = position.status() == Status::Won;
        if self.is_played() && (is_final || position.status() == Status::Lost) {
            let cleared = position
                .level()
                .ids()
                .filter(|&tile| position.place(tile) == Some(Place::Gone))
                .count();
            self.setup.count(cleared as u64, won, is_final, context);
            if won {
                let assisted = self.setup.assisted || self.game.level().relaxed();
                self.standing =
                    self.setup.enter(Figure::Time(self.time()), self.stars(), assisted, context);
            }
        }
    }

    fn snapshot(&self) -> Record {
        let mut game = self.game.clone();
        game.set_elapsed_ms(self.elapsed.as_millis() as u64);
        Record::Stack(game)
    }

    fn pause_menu(&self) -> Go {
        Go::Open(popups::new(Pause { setup: self.setup.clone(), record: self.snapshot() }))
    }

    fn run_cues(&mut self, context: &mut Context) {
        while let Some(cue) = self.table.next_cue() {
            self.scenery.answer(cue, &self.table, context);
            self.ending_is_due |= cue == Cue::Over;
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) {
        self.hover = pointer.hover();
        if pointer.phase != Phase::Down || self.widgets.covers(pointer.position) {
            return;
        }
        if self.coach.is_showing() {
            self.coach = Coach::default();
            context.say(Text::YourTurn);
        } else if let Some(tile) = self.table.tile_at(pointer.position) {
            self.play(Move::Pick(tile), context);
        }
    }
}

impl Performer for StackScreen {
    fn is_ready(&self) -> bool {
        self.table.timeline.is_idle()
    }

    fn perform(&mut self, record: &Record, index: usize, context: &mut Context) {
        if let Record::Stack(game) = record
            && let Some(played) = game.played().get(index)
        {
            self.play(played.clone(), context);
        }
    }
}

impl Screen for StackScreen {
    fn name(&self) -> &'static str {
        "stack"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Stack]
    }

    fn resize(&mut self, context: &mut Context) {
        self.table.resize(&context.viewport);
        // Behind a popup no update comes to move the tiles.
        self.run_cues(context);
        self.scenery.caption = names::caption(&self.setup, &context.strings);
        if let Some(climb) = self.setup.climbing() {
            self.scenery.caption += &format!(" {}/{}", climb.stage + 1, Climb::STAGES);
        }
        self.describe(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.play_music(Music::Stack);
        self.table.deal(self.game.status());
    }

    fn save(&mut self, context: &mut Context) {
        if self.is_played() && self.is_under_way() && !self.game.played().is_empty() {
            self.setup.keep(&self.snapshot(), context);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.hover = None;
        context.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if self.game.status() == Status::Playing {
            self.elapsed += elapsed;
        }
        self.table.timeline.advance(elapsed);
        self.run_cues(context);
        // A quick undo may have taken back the loss that this was queued for.
        if std::mem::take(&mut self.ending_is_due)
            && let Some(go) = self.ending(context)
        {
            return Some(go);
        }
        self.scenery.update(&self.table, context.now);
        let advice = self.coach.work(elapsed)?;
        self.heed(advice, context)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let playing = self.game.status() == Status::Playing;
        match (context.press(&mut self.widgets, input), input) {
            (Some(Action::Pause), _) | (_, Input::Back) => {
                return Some(self.pause_menu());
            }
            (_, Input::FocusLost) if playing => {
                return Some(self.pause_menu());
            }
            (Some(_), _) if self.coach.is_showing() => {}
            (Some(Action::Use(tool)), _) => self.play(Move::Use(tool), context),
            (Some(Action::Hint), _) if playing => {
                self.setup.assisted = true;
                self.coach.hint(self.game.position());
                self.save(context);
            }
            (None, Input::Pointer(pointer)) => self.point(pointer, context),
            _ => {}
        }
        None
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Go> {
        self.setup.assisted |= matches!(answer, Answer::Review | Answer::ShowMe);
        match answer {
            Answer::Restart => return Some(Go::to(self.rewound(0))),
            Answer::NewGame => return Some(Go::To(self.setup.next_screen(context))),
            Answer::Use(tool) => self.play(Move::Use(tool), context),
            Answer::Review => self.coach.review(&self.game),
            Answer::ShowMe => self.coach.show_me(self.game.level()),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw_furniture(canvas, &self.table, self.elapsed);
        self.widgets.draw(canvas);
        let hovered = self.hover.and_then(|point| self.table.tile_at(point));
        tiles::draw(canvas, &self.table, hovered, &self.coach);
        self.scenery.draw_effects(canvas, &self.table, &self.coach);
    }

    fn buttons(&self) -> Vec<(Rect, &Button)> {
        self.widgets.buttons().collect()
    }

    fn record(&self) -> Option<Record> {
        Some(self.snapshot())
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
