//! The picture of a result. It shows the board as it was dealt, so it gives away no move.

use glam::{Vec2, vec2};

use super::{Post, Report};
use crate::assets::{Art, Text};
use crate::engine::anim::scatter;
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::games::{Progress, thumbnail};
use crate::rules::Record;
use crate::screen::{Context, PICTURE_PIXELS};
use crate::ui::rabbit::Rabbit;
use crate::ui::sparks::CONFETTI;
use crate::ui::{Canvas, Comfort, Drawing, QrCode, logo, ornament, style};

/// The whole picture, in its own units.
const SHEET: Rect = Rect::new(0.0, 0.0, 360.0, 480.0);
const SCROLL: Rect = Rect::new(12.0, 90.0, 336.0, 266.0);
const BOARD: Rect = Rect::new(29.0, 144.0, 172.0, 196.0);
const FIGURES: Rect = Rect::new(209.0, 142.0, 122.0, 198.0);
const QR_CODE: Rect = Rect::new(242.0, 366.0, 104.0, 104.0);
/// A longer link would get under three pixels to a module, which a chat app's JPEG blurs.
const MOST_LINK_BYTES: usize = 792;
/// A loss from this many percent on is a near miss.
const NEAR_MISS: u64 = 75;

pub struct Poster {
    headline: Text,
    level: String,
    board: Drawing,
    report: Report,
    is_puzzle: bool,
    notes: Vec<String>,
    dare: Text,
    qr_code: Option<QrCode>,
}

impl Poster {
    pub fn new(post: &Post, record: &Record, context: &Context) -> Self {
        let &Post { report, is_puzzle, is_challenge, .. } = post;
        let headline = match report.is_lost() {
            true if report.progress.percent() >= Some(NEAR_MISS) => Text::SoClose,
            true if is_puzzle => Text::NotSolved,
            true => Text::NotThisTime,
            false if is_puzzle => Text::Solved,
            false => report.score.title,
        };
        let dare = match report.is_lost() {
            _ if is_challenge => Text::DareChallenge,
            false if !is_puzzle => Text::DareWon,
            _ => Text::DareLost,
        };
        let link = context.link(&post.code).filter(|link| link.len() <= MOST_LINK_BYTES);
        Self {
            headline,
            level: post.level.clone(),
            board: thumbnail(&record.without_moves()),
            report,
            is_puzzle,
            notes: report.notes(&context.ui.strings),
            dare,
            qr_code: link.and_then(|link| QrCode::new(&link)),
        }
    }

    /// Draws it as large as fits, and the same whatever the sender's display settings are.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (comfort, viewport) = (canvas.comfort, canvas.viewport);
        canvas.comfort = Comfort { reduced_motion: true, ..Comfort::default() };
        // The QR code is laid on the picture's pixels, even in a small preview.
        canvas.viewport.pixels_per_unit = PICTURE_PIXELS.x as f32 / SHEET.width();
        canvas.viewport.whole = SHEET;
        canvas.within(Transform::fitting(SHEET, rect), |canvas| {
            canvas.list.clip(SHEET);
            draw_night_market(canvas);
            if !self.report.is_lost() {
                draw_confetti(canvas);
            }
            logo::draw(canvas, Rect::centred(vec2(180.0, 33.0), vec2(120.0, 60.0)));
            ornament::scroll(canvas, SCROLL, canvas.strings.get(self.headline));
            let name = style::bold(19.0, style::LACQUER);
            canvas.user_text(&self.level, vec2(180.0, 128.0), 296.0, &name);
            (self.board)(canvas, BOARD);
            self.draw_figures(canvas);
            self.draw_dare(canvas);
        });
        (canvas.comfort, canvas.viewport) = (comfort, viewport);
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let (Report { score, progress, .. }, mut room) = (self.report, FIGURES);
        let prize = room.cut_top(46.0).at(0.5, 0.44);
        if self.is_puzzle {
            let crown = Placement::at(prize).scaled(0.48);
            let unearned = crown.flashed(Colour::hex(0xe8cf9f));
            canvas.art(Art::Crown, if self.report.is_lost() { unearned } else { crown });
        } else {
            ornament::stars(canvas, prize, 0.27, score.stars, ornament::star_socket);
        }

        let plaque = room.cut_top(if progress.whole().is_some() { 50.0 } else { 74.0 });
        ornament::plaque(canvas, plaque, 18.0);
        let (big, width) = (style::gilded(36.0), plaque.width() - 16.0);
        match progress.percent().filter(|_| self.report.is_lost() || self.is_puzzle) {
            Some(percent) => canvas.value(format_args!("{percent}%"), plaque.centre(), width, &big),
            None if progress.whole().is_some() => {
                canvas.value(score.figure.shown(1.0), plaque.centre(), width, &big);
            }
            None => {
                let name = canvas.strings.get(Text::Score);
                canvas.label(name, plaque.at(0.5, 0.22), width, &style::CAPTION);
                canvas.value(score.figure.shown(1.0), plaque.at(0.5, 0.62), width, &big);
            }
        }

        if let Some(percent) = progress.percent() {
            let bar = room.cut_top(30.0).grown_by(vec2(0.0, -5.0)).moved(Vec2::Y * 2.0);
            let fill = [style::MINT, style::JADE];
            ornament::meter(canvas, bar, percent as f32 / 100.0, style::VIOLET, fill);
            let text = match progress {
                Progress::Tiles { .. } => Text::TilesReached,
                Progress::Goals(_) | Progress::Score(_) => Text::GoalsReached,
            };
            let words = canvas.strings.about(text, &progress.to_string());
            canvas.label(&words, bar.centre(), width, &style::heading(13.0, style::NIGHT));
        }

        room.cut_top(2.0);
        let pitch = room.height() / self.notes.len() as f32;
        for note in &self.notes {
            let size = vec2(room.width(), (pitch - 4.0).min(28.0));
            let tag = Rect::centred(room.cut_top(pitch).centre(), size);
            canvas
                .panel(Panel::new(tag, 9.0, Colour::hex(0xfff6dc)).down_to(Colour::hex(0xf3d9a4)));
            canvas.panel(Panel::new(tag, 9.0, style::AMBER).down_to(style::BRONZE).rim(1.2));
            canvas.label(note, tag.centre(), tag.width() - 10.0, &style::bold(14.0, style::INK));
        }
    }

    fn draw_dare(&self, canvas: &mut Canvas) {
        let right = if self.qr_code.is_some() { QR_CODE.min.x - 10.0 } else { SCROLL.max.x };
        let mut bubble = Rect { min: vec2(106.0, 380.0), max: vec2(right, 456.0) };
        ornament::plaque(canvas, bubble, 18.0);
        if let Some(qr_code) = &self.qr_code {
            qr_code.draw(canvas, QR_CODE);
            let (line, small) = (bubble.cut_bottom(22.0), style::CAPTION.sized(13.0));
            canvas.label(canvas.strings.get(Text::ScanToPlay), line.at(0.5, 0.2), 110.0, &small);
        }
        let letters = style::gilded(if self.qr_code.is_some() { 18.0 } else { 28.0 });
        canvas.paragraph(
            canvas.strings.get(self.dare),
            bubble.grown_by(vec2(-8.0, -4.0)),
            &letters,
        );
        let rabbit = if self.report.is_lost() { Rabbit::worried() } else { Rabbit::joyful() };
        rabbit.draw_on_cloud(canvas, vec2(56.0, 458.0), 116.0);
    }
}

fn draw_night_market(canvas: &mut Canvas) {
    canvas.panel(Panel::new(SHEET.grown(1.0), 0.0, style::NIGHT).down_to(Colour::hex(0x9a54a4)));
    for star in 0..40 {
        let place = Placement::at(SHEET.at(scatter(star, 0), 0.2 * scatter(star, 1)));
        canvas.art(Art::Spark, place.scaled(0.04 + 0.12 * scatter(star, 2).powi(3)).glowing());
    }
    let moon = vec2(312.0, 54.0);
    canvas.glow(moon, 260.0, Colour::hex(0xffc98a).faded(0.45));
    canvas.art(Art::Moon, Placement::at(moon).scaled(0.3));
    canvas.art(Art::Cloud3, Placement::at(moon + vec2(16.0, 24.0)).scaled(0.36));
    for (hills, down) in [(Art::HillsFar, 372.0), (Art::HillsMid, 410.0), (Art::HillsNear, 436.0)] {
        canvas.art(hills, Placement::at(vec2(180.0, down)).scaled(0.46));
    }
    for (lantern, hook, scale) in
        [(Art::Lantern, vec2(34.0, -4.0), 0.5), (Art::LanternGold, vec2(82.0, -8.0), 0.38)]
    {
        canvas.glow(hook + Vec2::Y * 66.0 * scale, 300.0 * scale, style::AMBER.faded(0.45));
        canvas.art(lantern, Placement::at(hook).scaled(scale));
    }
}

fn draw_confetti(canvas: &mut Canvas) {
    let pieces = CONFETTI.into_iter().flat_map(|tint| Art::CONFETTI.map(|art| (art, tint)));
    for (piece, (art, tint)) in (0..72).zip(pieces.cycle()) {
        let random = |salt: u32| scatter(piece, 20 + salt);
        let place = Placement::at(SHEET.at(random(0), random(1))).turned(6.0 * random(2));
        canvas.art(art, place.scaled(0.22 + 0.16 * random(3)).tinted(tint));
    }
}
