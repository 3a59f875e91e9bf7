//! The live proof in words and as a picture.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::assets::{Art, Text};
use crate::engine::anim::cycle;
use crate::engine::gfx::{Align, Colour, Panel, Placement, Rect};
use crate::games::names;
use crate::rules::edit::{Finding, Proof};
use crate::rules::make::Difficulty;
use crate::rules::stack;
use crate::rules::swap::Face;
use crate::ui::{Canvas, UiContext, ornament, style};

#[derive(Clone, Default, PartialEq)]
pub struct Status {
    pub finding: Finding,
    headline: String,
    /// The reason, or the difficulty.
    line: String,
    figure: Option<u8>,
    pub is_done: bool,
}

impl Status {
    pub fn of(proof: &Proof, ui: &UiContext) -> Self {
        let (finding, strings) = (proof.finding(), &ui.strings);
        let plain = |text| ui.text(text).to_owned();
        let unwinnable = |why| (plain(Text::ProofUnwinnable), why);
        let (headline, line) = match finding {
            Finding::Searching => (plain(Text::ProofUnknown), plain(Text::ProofSearching)),
            Finding::Unknown => (plain(Text::ProofUnknown), plain(Text::ProofGaveUp)),
            Finding::Winnable => {
                let rated = |it: &Difficulty| {
                    format!("{} {}", ui.text(names::mode(it.mode())), it.figure())
                };
                (
                    plain(Text::ProofWinnable),
                    proof.difficulty().map_or(plain(Text::ProofRating), rated),
                )
            }
            Finding::NoGoal => (plain(Text::ProofNoGoal), plain(Text::ProofForPoints)),
            Finding::NoTiles => (plain(Text::ProofNoTiles), plain(Text::ProofLaySome)),
            Finding::Short(tiles) => {
                (strings.count(Text::ProofShort, tiles as u64), plain(Text::ProofTriples))
            }
            Finding::AlreadyWon => (plain(Text::ProofAlreadyWon), plain(Text::ProofBeforeMove)),
            Finding::NoMove => unwinnable(plain(Text::ProofNoMove)),
            Finding::LoneGate(_) => (plain(Text::ProofUnfinished), plain(Text::ProofLoneGate)),
            Finding::GateLoop(_) => (plain(Text::ProofUnfinished), plain(Text::ProofGateLoop)),
            Finding::BrokenStream(_) => {
                (plain(Text::ProofUnfinished), plain(Text::ProofBrokenStream))
            }
            Finding::GoalOutOfReach => unwinnable(plain(Text::ProofOutOfReach)),
            Finding::FewOfKind(kind, count) => {
                let (what, n) = (names::piece(Face::Plain(kind), ui), count.to_string());
                unwinnable(strings.fill(Text::ProofFewOfKind, &[("what", &what), ("n", &n)]))
            }
            Finding::NoLine(moves) => unwinnable(strings.count(Text::ProofNoLine, moves)),
            Finding::NoOrder => unwinnable(plain(Text::ProofNoOrder)),
            Finding::TileMechanic(mechanic) => unwinnable(plain(match mechanic {
                stack::Mechanic::Ice(_) => Text::ProofNeverThaws,
                stack::Mechanic::Lock(_) => Text::ProofNoKey,
                stack::Mechanic::Key(_) => Text::ProofNoLock,
                stack::Mechanic::Ribbon(_) => Text::ProofBadRibbon,
            })),
            Finding::TrayFills(slots) => {
                unwinnable(strings.count(Text::ProofTrayFills, slots as u64))
            }
        };
        let figure = proof.difficulty().map(|it| it.figure());
        Self { finding, headline, line, figure, is_done: proof.is_done() }
    }

    /// For a notice.
    pub fn sentence(&self) -> String {
        format!("{} · {}", self.headline, self.line)
    }

    /// For a screen reader, which is spared the figures on the way to the last.
    pub fn spoken(&self, ui: &UiContext) -> String {
        let line = match self.figure {
            _ if !self.is_done => String::new(),
            Some(_) => names::pair(Text::Difficulty, &self.line, ui),
            None => self.line.clone(),
        };
        names::list([self.headline.clone(), line])
    }

    /// Draws it on a dark ground.
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (colour, icon) = match self.finding {
            Finding::Winnable => (style::JADE, Art::IconCheck),
            Finding::Searching => (Colour::hex(0x7a5ce0), Art::IconSearch),
            Finding::Unknown => (style::AMBER, Art::IconHelp),
            Finding::NoGoal
            | Finding::NoTiles
            | Finding::Short(_)
            | Finding::AlreadyWon
            | Finding::LoneGate(_)
            | Finding::GateLoop(_)
            | Finding::BrokenStream(_) => (style::AMBER, Art::IconInfo),
            Finding::NoMove
            | Finding::GoalOutOfReach
            | Finding::FewOfKind(..)
            | Finding::NoLine(_)
            | Finding::NoOrder
            | Finding::TileMechanic(_)
            | Finding::TrayFills(_) => (style::CINNABAR, Art::IconClose),
        };
        let seal = Rect::centred(rect.cut_left(44.0).centre() + Vec2::X * 2.0, Vec2::splat(30.0));
        canvas.panel(Panel::new(seal, 15.0, colour.mix(Colour::WHITE, 0.2)).down_to(colour));
        canvas.panel(Panel::new(seal, 15.0, style::IVORY).rim(1.6));
        canvas.art(icon, Placement::at(seal.centre()).scaled(0.3));
        if !self.is_done {
            let spark = seal.centre() + 15.0 * Vec2::from_angle(TAU * cycle(canvas.ambient(), 1.1));
            canvas.glow(spark, 22.0, style::PALE_GOLD);
        }

        rect.cut_right(9.0);
        let headline = style::bold(18.0, colour.mix(Colour::WHITE, 0.65)).aligned(Align::Left);
        canvas.label(&self.headline, rect.at(0.0, 0.5) - Vec2::Y * 9.0, rect.width(), &headline);
        let mut line = Rect::centred(rect.centre() + Vec2::Y * 10.0, vec2(rect.width(), 10.0));
        if let Some(figure) = self.figure {
            let part = f32::from(figure) / 100.0;
            let heat = style::MINT.mix(style::GOLD, (3.0 * part).min(1.0));
            let heat = heat.mix(style::CINNABAR, (2.0 * part - 0.7).clamp(0.0, 1.0));
            let meter = line.cut_right(0.52 * line.width());
            ornament::meter(
                canvas,
                meter,
                part.max(0.01),
                style::SHADOW,
                [heat.mix(Colour::WHITE, 0.3), heat],
            );
        }
        let small = style::CAPTION.sized(14.0).aligned(Align::Left);
        canvas.label(&self.line, line.at(0.0, 0.5), line.width() - 3.0, &small);
    }
}
