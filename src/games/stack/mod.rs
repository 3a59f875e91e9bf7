//! Stack's screen.
//!
//! Taps go to the rules at once. `table` turns the events into steps, `tiles` draws the sprites that
//! those move, and `coach` works beside them a slice a frame.

mod coach;
mod dealing;
mod ending;
mod exposure;
mod layout;
mod lesson;
mod scenery;
mod spoken;
mod table;
mod thumbnail;
mod tiles;

use std::time::Duration;

use glam::Vec2;

pub use dealing::Dealing;
pub use thumbnail::Thumbnail;

use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::anim::{self, Property};
use crate::engine::gfx::Rect;
use crate::rules::stack::{Kind, Move, Refusal, Stack, TileId, Tool};
use crate::rules::{Game, Record, Status};
use crate::screens::outcome::Standing;
use crate::screens::popups::{self, Pause};
use crate::screens::replay::{Figures, Performer};
use crate::screens::setup::{Climb, Role};
use crate::screens::{Activity, Answer, Context, Go, Screen, Setup, hud, names};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Phase, Pointer, Shape, Shortcut, Tone, Widgets,
};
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
    pub(crate) fn new(game: Game<Stack>, setup: Setup) -> Self {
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
            let button = hud::tool_button(tool, position.tools_left(tool), context);
            let dull = position.can_use(tool).is_err();
            (Button { shape: Shape::Tile, dull, ..button }, Action::Use(tool))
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
                spoken::tell(&events, context);
                self.coach.position_changed();
                self.note_move(context);
                self.describe(context);
            }
            Err(Refusal::Covered { .. }) if context.comfort().reduced_motion => {
                context.play(Sfx::Blocked)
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
            Advice::Marked => {
                context.play(Sfx::Hint);
                context.wanted_focus = self.coach.good.map(spoken::key);
                if let Some(kind) = self.coach.good.and_then(|tile| self.game.position().kind(tile))
                {
                    context.announce(|context| {
                        names::pair(Text::Hint, names::face(kind, context), context)
                    });
                }
            }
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
        self.pick(self.table.tile_at(pointer.position), context);
    }

    /// While a win is being shown, any pick takes over instead.
    fn pick(&mut self, tile: Option<TileId>, context: &mut Context) {
        if self.coach.is_showing() {
            self.coach = Coach::default();
            context.say(Text::YourTurn);
        } else if let Some(tile) = tile {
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
        self.table.timeline.set_speed(context.profile().display.speed.percent());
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
        let action = match input {
            Input::Shortcut(Shortcut::Pause) => Some(Action::Pause),
            Input::Shortcut(Shortcut::Undo) => Some(Action::Use(Tool::Undo)),
            Input::Shortcut(Shortcut::Hint) => Some(Action::Hint),
            _ => context.press(&mut self.widgets, input),
        };
        match (action, input) {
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
            (None, Input::Press(key)) => self.pick(spoken::tile(key), context),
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
        self.draw_lesson(canvas);
        self.scenery.draw_effects(canvas, &self.table, &self.coach);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        self.outline_figures(outline, context);
        self.outline_tiles(outline, context);
        self.widgets.outline(outline);
    }

    fn record(&self) -> Option<Record> {
        Some(self.snapshot())
    }

    fn activity(&self) -> Activity {
        if self.is_ready() { Activity::Idle } else { Activity::Busy }
    }

    fn motion(&self) -> anim::TimelineStats {
        self.table.timeline.stats()
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
