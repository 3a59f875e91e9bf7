//! The score counting up, and the meter of stars.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, Eased, Tween, progress};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::rules::Game;
use crate::rules::swap::Swap;
use crate::ui::{Canvas, ornament, style};

pub struct Scoreboard {
    /// The points whose cues have come.
    pub score: u64,
    /// The way and mode.
    pub caption: String,
    /// How far the figure on the plaque lags behind `score`.
    lag: Eased,
    star_scores: Option<[u64; 3]>,
    /// When each star was earned.
    stars: [Option<Duration>; 3],
    /// How many of them can be earned.
    most_stars: usize,
}

impl Scoreboard {
    pub fn new(game: &Game<Swap>) -> Self {
        let (score, star_scores) = (game.position().score(), game.position().star_scores());
        let reached = star_scores.into_iter().flatten().filter(|&least| score >= least).count();
        Self {
            score,
            caption: String::new(),
            lag: Eased::default(),
            star_scores,
            stars: [0, 1, 2].map(|star| (star < reached).then_some(Duration::ZERO)),
            most_stars: 3,
        }
    }

    /// Counts towards a score, and says whether it earns a new star.
    pub fn set(&mut self, score: u64, now: Duration) -> bool {
        let gained = (i128::from(score) - i128::from(self.score)) as f32;
        self.lag.restart(self.lag.at(now) + gained, Tween::to(0.0, 0.6, Ease::QuadOut), now);
        self.score = score;
        let stars =
            self.stars[..self.most_stars].iter_mut().zip(self.star_scores.into_iter().flatten());
        let new = stars.filter(|(earned, least)| earned.is_none() && score >= *least);
        new.map(|(earned, _)| *earned = Some(now)).count() > 0
    }

    /// A win is worth a star, whatever the score.
    pub fn win(&mut self, now: Duration) {
        self.stars[0].get_or_insert(now);
    }

    /// Takes the second and third stars off the meter.
    pub fn allow_one_star(&mut self) {
        self.most_stars = 1;
    }

    fn shown(&self, now: Duration) -> u64 {
        self.score.saturating_add_signed(-self.lag.at(now) as i64)
    }

    /// The caption, the figure and the meter on one plaque, in a game with no goals.
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect, now: Duration) {
        ornament::plaque(canvas, rect, 16.0);
        rect = rect.grown_by(-vec2(13.0, 4.0));
        let (figure, side) = if canvas.viewport.landscape {
            let caption = rect.cut_top(22.0);
            canvas.caption(&self.caption, caption.at(0.5, 0.6), caption.width(), &style::CAPTION);
            (rect.cut_top(if self.star_scores.is_some() { 33.0 } else { 54.0 }), rect)
        } else {
            let figure = rect.cut_left(84.0);
            rect.cut_left(6.0);
            let caption = if self.star_scores.is_some() { rect.cut_top(18.0) } else { rect };
            canvas.caption(
                &self.caption,
                caption.at(0.5, 0.55),
                caption.width(),
                &style::CAPTION.sized(13.5),
            );
            (figure, rect)
        };
        self.draw_figure(canvas, figure, 35.0, now);
        self.draw_meter(canvas, side, now);
    }

    /// The score on a jade tablet of its own, in a level whose goals fill the plaque.
    pub fn draw_tablet(&self, canvas: &mut Canvas, rect: Rect, now: Duration) {
        let jade = Panel::new(rect.grown(-1.0), 16.0, Colour::hex(0x1f9a74));
        canvas.panel(jade.down_to(Colour::hex(0x0c4f4a)));
        ornament::gold_rim(canvas, rect, 16.0, 3.0);
        let (room, caption) = (rect.width() - 13.0, style::bold(0.2 * rect.height(), style::IVORY));
        canvas.label(canvas.strings.get(Text::Score), rect.at(0.5, 0.25), room, &caption);
        let figure = Rect::centred(rect.at(0.5, 0.62), vec2(room, 0.0));
        self.draw_figure(canvas, figure, 0.4 * rect.height(), now);
    }

    fn draw_figure(&self, canvas: &mut Canvas, rect: Rect, size: f32, now: Duration) {
        let swell = 1.0 + (self.lag.at(now).abs() / 60.0).min(0.16);
        canvas.within(Transform::new(rect.centre(), swell), |canvas| {
            canvas.value(self.shown(now), Vec2::ZERO, rect.width(), &style::gilded(size));
        });
    }

    pub fn draw_meter(&self, canvas: &mut Canvas, mut side: Rect, now: Duration) {
        let shown = self.shown(now);
        let Some([first, second, third]) = self.star_scores else { return };
        // The stars stand evenly along the meter, which runs at its own pace between each two.
        let stretches = [(0, first), (first, second), (second, third)];
        let filled = stretches.map(|(from, to)| {
            (shown.saturating_sub(from) as f32 / (to - from).max(1) as f32).min(1.0)
        });
        side.cut_right(7.0);
        let meter = Rect::centred(side.at(0.5, 0.45), vec2(side.width(), 10.0));
        ornament::meter(
            canvas,
            meter,
            filled[..self.most_stars].iter().sum::<f32>() / 3.0,
            Colour::hex(0x120e3c),
            [style::MINT, style::JADE],
        );
        for (star, earned) in self.stars[..self.most_stars].iter().enumerate() {
            let socket =
                Placement::at(meter.at((star + 1) as f32 / 3.0, 0.45) - Vec2::X * 3.0).scaled(0.15);
            canvas.art(Art::StarEmpty, socket.flashed(style::LAVENDER.faded(0.18)));
            if let Some(earned) = *earned {
                let landed = Ease::BackOut.at(progress(now - earned, 0.0, 0.45));
                canvas.art(
                    Art::Star,
                    socket.scaled(3.0 - 2.0 * landed).turned(1.0 - landed).faded(2.0 * landed),
                );
            }
        }
        if let Some((star, least)) = self.next_star() {
            draw_tag(canvas, least, meter.at((star + 1) as f32 / 3.0, 1.0) + vec2(-3.0, 13.0));
        }
    }

    /// The first star that has not been earned, from 0, and the score that earns it.
    pub fn next_star(&self) -> Option<(usize, u64)> {
        let star = self.stars[..self.most_stars].iter().position(Option::is_none)?;
        Some((star, self.star_scores?[star]))
    }
}

/// A score on a small tag, which hangs from its star.
fn draw_tag(canvas: &mut Canvas, score: u64, centre: Vec2) {
    let digits = score.checked_ilog10().unwrap_or(0) + 1;
    let tag = Rect::centred(centre, vec2(11.0 + 7.0 * digits.min(7) as f32, 15.0));
    canvas.panel(Panel::new(tag.grown(1.0), 8.0, style::LACQUER));
    canvas.panel(Panel::new(tag, 7.5, style::PALE_GOLD).down_to(style::GOLD));
    canvas.value(score, centre, tag.width() - 5.0, &style::bold(12.5, style::LACQUER));
}
