//! The popup for the live proof: the verdict, the win to watch, how each bot fares, and the
//! buttons that set a level to a difficulty.

use glam::{Vec2, vec2};

use super::status::Status;
use super::{Trial, prove};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Panel, Rect};
use crate::games::names;
use crate::rules::edit::{Board, Edit, Finding, Proof};
use crate::rules::ladder::Planner;
use crate::rules::{Game, Mode, Record, stack};
use crate::screen::{Context, Form, Go, Route, Viewing, rows};
use crate::ui::{Button, Row, Tone, UiContext, ornament, style};

#[derive(Clone)]
pub enum Action {
    Watch,
    Edit(Edit),
    DealAgain,
}

pub struct ProofForm {
    /// The status that its rows were made for.
    shown: Status,
    is_stack: bool,
}

impl ProofForm {
    pub fn new(context: &Context) -> Self {
        let board = context.editing.as_ref().map(|it| &it.session.sketch().board);
        Self { shown: Status::default(), is_stack: matches!(board, Some(Board::Stack(_))) }
    }
}

/// A bar for each bot's share of wins, from the casual one up the ladder.
fn ladder(proof: &Proof, ui: &UiContext) -> Row<Action> {
    let planners = Planner::ALL.iter().map(|it| ui.strings.count(Text::LooksAhead, it.lookahead()));
    let bots: Vec<_> = [ui.text(Text::CasualBot).to_owned()].into_iter().chain(planners).collect();
    let wins =
        proof.difficulty().map(|it| [it.casual()].into_iter().chain(it.planners().map(|it| it.1)));
    let wins: Vec<_> = wins.into_iter().flatten().map(|won| (won + 5) / 10).collect();
    let said = bots.iter().zip(&wins).map(|(bot, won)| format!("{bot} {won}%"));
    let words = match proof.is_done() && !wins.is_empty() {
        true => names::pair(Text::BotsWin, names::list(said), ui),
        false => String::new(),
    };
    Row::drawing(146.0, move |canvas, rect| {
        ornament::well(canvas, rect);
        let mut rest = rect.grown(-7.0);
        let heading = rest.cut_top(24.0).centre();
        canvas.label(
            canvas.strings.get(Text::BotsWin),
            heading,
            rest.width(),
            &style::gilded(17.0),
        );
        for (index, bot) in bots.iter().enumerate() {
            let mut column = rest.column(index, bots.len(), 1.0);
            let small = style::CAPTION.sized(11.5);
            canvas.label(bot, column.cut_bottom(18.0).centre(), column.width(), &small);
            let figure = column.cut_top(18.0).centre();
            let mut groove = Rect::centred(column.centre(), vec2(22.0, column.height() - 2.0));
            canvas.panel(Panel::new(groove, 7.0, style::SHADOW.faded(0.5)));
            let Some(&won) = wins.get(index) else { continue };
            let bar = groove.cut_bottom(groove.height() * f32::from(won) / 100.0);
            canvas.panel(Panel::new(bar.grown_by(-Vec2::X), 6.0, style::MINT).down_to(style::JADE));
            canvas.value(
                format_args!("{won}%"),
                figure,
                column.width(),
                &style::bold(14.0, style::IVORY),
            );
        }
    })
    .spoken(words)
}

/// The level with its solution played.
fn won(level: &Record) -> Option<Record> {
    Some(match level {
        Record::Swap(game) => {
            let line = game.level().solution()?.iter().copied();
            Record::Swap(Game::replay(game.level().clone(), line).ok()?)
        }
        Record::Stack(game) => {
            let line = game.level().solution()?.iter().copied().map(stack::Move::Pick);
            Record::Stack(Game::replay(game.level().clone(), line).ok()?)
        }
    })
}

impl Form for ProofForm {
    type Action = Action;
    const TITLE: Text = Text::Proof;

    fn name(&self) -> &'static str {
        if self.is_stack { "editor-deal" } else { "editor-proof" }
    }

    fn work(&mut self, context: &mut Context) -> bool {
        prove(context);
        let Some(editing) = &context.editing else { return false };
        let status = Status::of(editing.session.proof(), &context.ui);
        std::mem::replace(&mut self.shown, status) != self.shown
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (Some(editing), ui) = (&context.editing, &context.ui) else { return Vec::new() };
        let (sketch, proof) = (editing.session.sketch(), editing.session.proof());
        let status = Status::of(proof, ui);
        let words = status.spoken(ui);
        let watch = rows::button(ui, Text::WatchWin, Tone::Jade, Art::IconShow);
        let mut all = vec![
            Row::drawing(54.0, move |canvas, rect| {
                ornament::plaque(canvas, rect, 16.0);
                status.draw(canvas, rect.grown_by(-Vec2::X * 4.0));
            })
            .spoken(words),
            ladder(proof, ui).joined(),
            Row::buttons([(
                Button { dull: proof.finding() != Finding::Winnable, ..watch },
                Action::Watch,
            )]),
        ];
        let heading = |text| Row::text(26.0, ui.text(text), style::bold(18.0, style::CINNABAR));
        let tune = |mode| Action::Edit(Edit::Tune(mode));
        let note = |text: String| {
            let text = if proof.misses_aim() { ui.text(Text::NearestFound).into() } else { text };
            Row::text(42.0, text, style::BODY.sized(15.0)).joined()
        };
        match &sketch.board {
            Board::Swap(board) => {
                let button =
                    |&mode| (Button::new(ui.text(names::mode(mode)), Tone::Gold), tune(mode));
                let moves = board.moves().map(|moves| ui.strings.count(Text::MoveCount, moves));
                let stars = board.stars().map(|stars| {
                    let [_, two, three] = stars.map(|score| score.to_string());
                    ui.strings.fill(Text::StarsAt, &[("two", &two), ("three", &three)])
                });
                all.extend([
                    heading(Text::SetMovesFor),
                    Row::buttons(Mode::ALL.iter().map(button)).joined(),
                    note(Vec::from_iter(moves.into_iter().chain(stars)).join("\n")),
                ]);
            }
            Board::Stack(board) => {
                let open = board.tiles().iter().filter(|tile| tile.kind.is_none()).count();
                let button = |text, is_live: bool| Button {
                    dull: !is_live,
                    ..Button::new(ui.text(text), Tone::Violet)
                };
                all.extend([
                    heading(Text::DealFor),
                    rows::modes(ui, Mode::ALL, sketch.mode, tune).joined(),
                    note(ui.strings.count(Text::TilesDealt, open as u64)),
                    Row::buttons([
                        (button(Text::NewDeal, open > 0), Action::DealAgain),
                        (
                            button(Text::FreeKinds, open < board.tiles().len()),
                            Action::Edit(Edit::FreeKinds),
                        ),
                    ])
                    .joined(),
                ]);
            }
        }
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let edit = match action {
            Action::Edit(edit) => edit,
            Action::DealAgain => Edit::Reseed(context.player.fresh_seed()),
            Action::Watch => {
                let editing = context.editing.as_ref()?;
                let Some(record) = editing.session.sketch().level().as_ref().and_then(won) else {
                    context.ui.say(Text::NoWinToWatch);
                    return None;
                };
                let (attempt, back) =
                    (Trial(editing.id).attempt(&record), Some(Route::Editor(editing.id)));
                return Some(Go::To(Route::Replay(Box::new(Viewing { record, attempt, back }))));
            }
        };
        context.edit_draft(|session| session.apply(&edit));
        None
    }
}
