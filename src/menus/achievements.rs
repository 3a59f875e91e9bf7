//! The list of achievements, a page at a time.

use glam::vec2;

use crate::assets::{Bundle, Text};
use crate::engine::gfx::{Align, Colour, Rect};
use crate::play::achievements::{ACHIEVEMENTS, Achievement};
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Canvas, Row, badge, ornament, style};

const ON_A_PAGE: usize = 6;

/// Holds the page that is open, from 0.
pub struct AchievementList(pub usize);

fn row(achievement: &'static Achievement, context: &Context) -> Row<usize> {
    let (ui, is_earned) = (&context.ui, achievement.is_earned(&context.player));
    let draw = move |canvas: &mut Canvas, mut rect: Rect| {
        badge::draw(canvas, achievement.emblem, rect.cut_left(54.0).at(0.5, 0.45), 50.0, is_earned);
        rect.cut_left(6.0);
        let name = style::bold(18.0, if is_earned { style::CINNABAR } else { style::INK });
        let (line, strings) = (rect.cut_top(21.0), canvas.strings);
        canvas.label(
            strings.get(achievement.name),
            line.at(0.0, 0.6),
            line.width(),
            &name.aligned(Align::Left),
        );
        let task = style::BODY.sized(14.5).aligned(Align::Left);
        canvas.paragraph(strings.get(achievement.task), rect, &task);
    };
    let words = [("name", ui.text(achievement.name)), ("what", ui.text(achievement.task))];
    let spoken =
        ui.strings.fill(if is_earned { Text::SayEarned } else { Text::SayNotEarned }, &words);
    Row::drawing(58.0, draw).growing(10.0).spoken(spoken)
}

impl Form for AchievementList {
    type Action = usize;
    const TITLE: Text = Text::Achievements;

    fn name(&self) -> &'static str {
        "achievements"
    }

    fn rows(&self, context: &Context) -> Vec<Row<usize>> {
        let earned = ACHIEVEMENTS.iter().filter(|it| it.is_earned(&context.player)).count();
        let line = format!("{earned} / {}", ACHIEVEMENTS.len());
        let spoken = context.ui.strings.about(Text::SayEarnedCount, &line);
        let meter = Row::drawing(17.0, move |canvas, rect| {
            let (rect, edge) = (rect.grown_by(vec2(-20.0, 0.0)), Colour::hex(0x73380e));
            let part = earned as f32 / ACHIEVEMENTS.len() as f32;
            ornament::meter(canvas, rect, part, edge, [style::JADE, Colour::hex(0x14865f)]);
            canvas.text(&line, rect.centre(), &style::heading(13.5, edge));
        });
        let page = ACHIEVEMENTS.iter().skip(self.0 * ON_A_PAGE).take(ON_A_PAGE);
        let last = ACHIEVEMENTS.len().div_ceil(ON_A_PAGE) - 1;
        let mut rows = vec![meter.spoken(spoken).wide()];
        rows.extend(page.map(|achievement| row(achievement, context)));
        rows.push(rows::pager(&context.ui, self.0, last, |page| page));
        rows
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Market, Bundle::Swap, Bundle::Stack, Bundle::Puzzles]
    }

    fn act(&mut self, page: usize, _context: &mut Context) -> Option<Go> {
        self.0 = page;
        None
    }
}
