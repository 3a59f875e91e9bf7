//! The results of a challenge, side by side.

use glam::{Vec2, vec2};

use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, Panel, Placement, Rect};
use crate::games::{Figure, Progress, names};
use crate::play::post::Report;
use crate::rules::swap::MORE_MOVES;
use crate::ui::rabbit::Rabbit;
use crate::ui::{Canvas, Row, UiContext, ornament, style};

const HEAD: f32 = 62.0;
const LINE: f32 = 22.0;
const MARGIN: f32 = 9.0;
const NAMES: f32 = 62.0;
/// Beside a single result.
const RABBIT: f32 = 92.0;

pub struct Column {
    pub heading: Text,
    pub report: Report,
    /// Whether it is the friend's, whose time, tries and help nothing can check.
    pub is_claimed: bool,
    pub is_winner: bool,
}

/// A figure's name and value, and whether it rests on the sender's word.
type Line = (Text, String, bool);

fn lines(report: &Report, ui: &UiContext) -> Vec<Line> {
    let (score, progress) = (report.score, report.progress);
    let (figure, is_timed) = (score.figure.shown(1.0), matches!(score.figure, Figure::Time(_)));
    let reached = match progress {
        Progress::Tiles { .. } => Some(Text::TilesCleared),
        Progress::Goals(_) => Some(Text::Goals),
        Progress::Score(_) => None,
    };
    let moves = match report.has_more_moves {
        true => format!("{} (+{MORE_MOVES})", report.moves),
        false => report.moves.to_string(),
    };
    let try_number = report.try_number.map_or("–".to_owned(), |number| number.to_string());
    [
        reached.map(|name| (name, progress.to_string(), false)),
        Some((if is_timed { Text::Time } else { Text::Score }, figure.to_string(), is_timed)),
        Some((Text::MovesUsed, moves, false)),
        is_timed.then(|| (Text::ToolsUsed, score.tools.to_string(), false)),
        Some((Text::Tries, try_number, true)),
        Some((Text::HelpUsed, ui.text(report.help_texts().0).to_owned(), true)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The table, and the note on its asterisks.
pub fn rows<Action>(columns: Vec<Column>, ui: &UiContext) -> [Row<Action>; 2] {
    let columns = Vec::from_iter(columns.into_iter().map(|it| (lines(&it.report, ui), it)));
    let spoken = columns.iter().map(|(lines, Column { heading, report, .. })| {
        let stars = ui.strings.count(Text::SayStars, report.score.stars);
        let figures = lines.iter().map(|(name, value, _)| names::pair(*name, value, ui));
        names::pair(*heading, names::list([stars].into_iter().chain(figures)), ui)
    });
    let spoken = Vec::from_iter(spoken).join(". ");
    let count = columns.first().map_or(0, |(lines, _)| lines.len());
    let table = Row::drawing(HEAD + LINE * count as f32 + 2.0 * MARGIN, move |canvas, rect| {
        draw(canvas, rect, &columns);
    });
    let note = Row::text(34.0, ui.text(Text::AboutClaims), style::BODY.sized(13.0));
    [table.spoken(spoken), note.joined()]
}

fn draw(canvas: &mut Canvas, rect: Rect, columns: &[(Vec<Line>, Column)]) {
    ornament::well(canvas, rect);
    let mut room = rect.grown(-MARGIN);
    if columns.len() == 1 {
        Rabbit::default().draw(canvas, room.cut_left(RABBIT).at(0.48, 0.94), 140.0);
    }
    let names = room.cut_left(NAMES);
    let down = |index: usize| room.min.y + HEAD + LINE * (index as f32 + 0.5);
    for (index, (name, ..)) in columns.iter().take(1).flat_map(|(lines, _)| lines).enumerate() {
        if index % 2 == 0 {
            let band =
                Rect::new(names.min.x, down(index) - LINE / 2.0, room.max.x - names.min.x, LINE);
            canvas.panel(Panel::new(band, 7.0, style::SHADOW.faded(0.3)));
        }
        let (place, letters) = (vec2(names.min.x + 6.0, down(index)), style::CAPTION.sized(14.0));
        canvas.label(canvas.strings.get(*name), place, NAMES - 6.0, &letters.aligned(Align::Left));
    }
    for (index, (lines, column)) in columns.iter().enumerate() {
        let cell = room.column(index, columns.len(), 2.0);
        let (top, width) = (cell.at(0.5, 0.0), cell.width() - 8.0);
        if column.is_winner {
            canvas.panel(Panel::new(cell, 10.0, style::GOLD.faded(0.14)));
            canvas.panel(Panel::new(cell, 10.0, style::GOLD).down_to(style::AMBER).rim(1.6));
            let crown = Placement::at(cell.at(1.0, 0.0) + vec2(-7.0, 1.0)).turned(0.4);
            canvas.art(Art::Crown, crown.scaled(0.32));
        }
        let heading = canvas.strings.get(column.heading);
        canvas.label(heading, top + Vec2::Y * 16.0, width, &style::gilded(20.0));
        let socket = |canvas: &mut Canvas, place| canvas.art(Art::StarEmpty, place);
        ornament::stars(canvas, top + Vec2::Y * 43.0, 0.19, column.report.score.stars, socket);
        let colour = if column.is_winner { style::PALE_GOLD } else { style::IVORY };
        for (index, (_, value, is_word)) in lines.iter().enumerate() {
            let mark = if *is_word && column.is_claimed { "*" } else { "" };
            let place = top.with_y(down(index));
            canvas.value(format_args!("{value}{mark}"), place, width, &style::bold(16.0, colour));
        }
    }
}
