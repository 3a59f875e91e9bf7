//! The floating islands of a map, and the stepping stones between them.

use glam::{Vec2, vec2};

use super::chapter::Chapter;
use super::sky;
use super::trail::Trail;
use crate::assets::Art;
use crate::engine::anim::{scatter, wave};
use crate::engine::gfx::{Colour, Placement, Rect};
use crate::save::GameName;
use crate::ui::{Canvas, style};

/// Layout units to one of the art's pixels.
pub const SCALE: f32 = 0.6;
// How far from its foot any part of a thing reaches, in layout units.
const LARGE: f32 = 200.0;
pub const SMALL: f32 = 90.0;
/// What is not yet reached lies in this shade.
const UNLIT: Colour = Colour::hex(0xa9a2d6);
// From the foot of a gate, and of a lantern post, in the art's pixels.
const LAMP: Vec2 = vec2(30.0, -80.0);
const PLAQUE: Vec2 = vec2(0.0, -128.0);

/// A map at one moment.
pub struct Terrain {
    pub game: GameName,
    pub trail: Trail,
    /// The part of it that is on screen.
    pub view: Rect,
    /// How far along the path the rabbit has come.
    pub reached: f64,
}

impl Terrain {
    pub fn shows(&self, place: Vec2, reach: f32) -> bool {
        self.view.grown(reach).contains(place)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let chapters = self.trail.chapters();
        for from in Trail::gate(chapters.start)..Trail::gate(chapters.end) {
            if self.shows(self.trail.waypoint(from), 2.0 * LARGE) {
                self.stones(canvas, from);
            }
        }
        self.moon(canvas);
        for index in chapters {
            self.sights(canvas, index);
        }
        for index in self.gates() {
            let foot = self.trail.waypoint(Trail::gate(index));
            if self.shows(foot, LARGE) {
                let placement = self.placement(index, foot);
                self.ground(canvas, [Art::Island, Art::IslandTop], index, placement);
            }
        }
    }

    /// The gates that the rabbit has passed through, or else those that it has not. It is drawn
    /// between the two.
    pub fn draw_gates(&self, canvas: &mut Canvas, passed: bool) {
        for index in self.gates() {
            if passed == (self.reached > Trail::gate(index) as f64) {
                self.gate(canvas, index);
            }
        }
    }

    /// The clouds that the road runs into where the map ends.
    pub fn draw_clouds(&self, canvas: &mut Canvas) {
        let foot = self.trail.waypoint(self.trail.end());
        if !self.shows(foot, 3.0 * LARGE) {
            return;
        }
        let (along, now) = (-self.trail.axis(), canvas.ambient());
        let width = self.view.size().dot(along.perp()).abs();
        // A cloud is three times as wide as it is tall.
        let (pitch, nearest) =
            if along.x == 0.0 { (vec2(52.0, 130.0), 135.0) } else { (vec2(120.0, 52.0), 175.0) };
        let (banks, sides) = ((200.0 / pitch.x) as i32, (0.5 * width / pitch.y) as i32 + 1);
        let cells = (0..=banks).flat_map(|bank| (-sides..=sides).map(move |side| (bank, side)));
        let mut clouds = Vec::from_iter(cells.map(|(bank, side)| {
            let random = scatter(bank as u32, side as u32);
            let ahead = nearest + pitch.x * (bank as f32 + 0.5 * random);
            let aside = pitch.y * (side as f32 + 0.5 * (bank % 2) as f32);
            (foot + along * ahead + along.perp() * aside, random)
        }));
        clouds.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        for (place, random) in clouds {
            let place = place + Vec2::X * 8.0 * wave(now, 9.0, 9.0 * random);
            let cloud = sky::CLOUDS[(random * 99.0) as usize % sky::CLOUDS.len()];
            canvas.art(cloud, Placement::at(place).scaled(SCALE).tinted(UNLIT));
        }
    }

    /// The chapters whose gates are laid out.
    fn gates(&self) -> impl Iterator<Item = usize> {
        let chapters = self.trail.chapters();
        (chapters.start..=chapters.end).filter(|&index| Trail::gate(index) != self.trail.moon())
    }

    /// The rock under a level's button.
    pub fn islet(&self, canvas: &mut Canvas, level: usize, foot: Vec2) {
        let chapter = level / Chapter::LEVELS;
        let placement = self.placement(chapter, foot).stretched(mirror(level));
        self.ground(canvas, [Art::Islet, Art::IsletTop], chapter, placement);
    }

    fn placement(&self, chapter: usize, foot: Vec2) -> Placement {
        let lit = (self.reached + 1.0 - Trail::gate(chapter) as f64).clamp(0.0, 1.0) as f32;
        Placement::at(foot).scaled(SCALE).tinted(UNLIT.mix(Colour::WHITE, lit))
    }

    fn ground(&self, canvas: &mut Canvas, [rock, top]: [Art; 2], chapter: usize, at: Placement) {
        let colour = Chapter::of(self.game, chapter).ground;
        canvas.art(rock, at);
        let shade = if at.tint == Colour::WHITE { 0.0 } else { 0.3 };
        canvas.art(top, at.tinted(colour.mix(style::VIOLET, shade)));
    }

    /// A chapter's landmark and props, which float.
    fn sights(&self, canvas: &mut Canvas, index: usize) {
        let (chapter, now) = (Chapter::of(self.game, index), canvas.ambient());
        let floating = |foot: Vec2, phase: f32| foot + Vec2::Y * 3.0 * wave(now, 5.0, phase);
        let foot = self.trail.landmark(index);
        if self.shows(foot, 1.5 * LARGE) {
            let placement = self.placement(index, floating(foot, 0.0));
            canvas.glow(foot - Vec2::Y * 50.0, 330.0, chapter.ground.faded(0.35));
            self.ground(canvas, [Art::Island, Art::IslandTop], index, placement);
            canvas.art(chapter.landmark, placement);
        }
        for (prop, foot) in self.trail.props(index).into_iter().enumerate() {
            if self.shows(foot, SMALL) {
                let size = 0.95 + 0.15 * scatter(prop as u32, index as u32);
                let placement = self.placement(index, floating(foot, 0.3 * prop as f32));
                let placement = placement.scaled(size);
                self.ground(canvas, [Art::Islet, Art::IsletTop], index, placement.scaled(0.85));
                let pair = [(prop, vec2(-10.0, 0.0), 1.0), (prop + 1, vec2(21.0, 5.0), 0.62)];
                for (which, offset, size) in pair {
                    let position = placement.position + offset;
                    draw_prop(
                        canvas,
                        chapter.props[which % 2],
                        Placement { position, ..placement }.scaled(size),
                    );
                }
            }
        }
    }

    fn gate(&self, canvas: &mut Canvas, index: usize) {
        let foot = self.trail.waypoint(Trail::gate(index));
        if self.shows(foot, LARGE) {
            canvas.art(Art::Gate, self.placement(index, foot));
            let name = canvas.strings.get(Chapter::of(self.game, index).name);
            canvas.label(name, foot + PLAQUE * SCALE, 176.0 * SCALE, &style::gilded(17.0));
        }
    }

    fn stones(&self, canvas: &mut Canvas, from: usize) {
        for stone in self.trail.stones(from) {
            let place = self.trail.on_path(stone);
            if self.shows(place, SMALL) {
                let lit = (6.0 * (self.reached - stone)).clamp(0.0, 1.0) as f32;
                let placement = Placement::at(place).scaled(0.8 * SCALE);
                if lit > 0.0 {
                    canvas.glow(place, 46.0, style::AMBER.faded(0.5 * lit));
                }
                canvas.art(
                    Art::Stone,
                    placement.tinted(Colour::hex(0x9488dc).mix(Colour::hex(0xffe08a), lit)),
                );
            }
        }
    }

    fn moon(&self, canvas: &mut Canvas) {
        let foot = self.trail.waypoint(self.trail.moon());
        if self.shows(foot, 2.0 * LARGE) {
            let centre = foot - Vec2::Y * 62.0;
            let breath = 1.0 + 0.04 * wave(canvas.ambient(), 7.0, 0.0);
            canvas.glow(centre, 620.0 * breath, Colour::hex(0xffc98a).faded(0.5));
            canvas.art(Art::Moon, Placement::at(centre).scaled(SCALE));
            canvas.art(Art::Ledge, Placement::at(foot).scaled(SCALE));
        }
    }
}

fn draw_prop(canvas: &mut Canvas, prop: Art, placement: Placement) {
    canvas.art(prop, placement);
    if prop == Art::LanternPost {
        let flicker = 0.5 + 0.08 * wave(canvas.ambient(), 1.3, placement.scale.x * 90.0);
        let lamp = placement.position + LAMP * placement.scale;
        canvas.glow(lamp, 170.0 * placement.scale.x, style::AMBER.faded(flicker));
    }
}

fn mirror(index: usize) -> Vec2 {
    vec2(if scatter(index as u32, 7) < 0.5 { -1.0 } else { 1.0 }, 1.0)
}
