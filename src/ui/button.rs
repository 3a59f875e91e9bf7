//! The look of a button.

use glam::{Vec2, vec2};

use super::style::{self, BRONZE, INK, IVORY, SHADOW};
use super::{Canvas, Key, Outline, Role, ornament};
use crate::assets::Art;
use crate::engine::anim::wave;
use crate::engine::gfx::{
    Align, Colour, Panel, PanelPart, Placement, Rect, TextStyle, Transform, Typeface,
};

/// How far a button stands up from its base.
const THICKNESS: f32 = 5.0;
/// The width of a medal's picture, in the art's pixels.
const MEDAL: f32 = 96.0;
/// The height of a landmark's sign.
const SIGN: f32 = 33.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The screen's main button, which Enter presses.
    Primary,
    Jade,
    Gold,
    Cinnabar,
    Violet,
    /// A dark ground for a picture.
    Night,
    /// An option that is not selected.
    Plain,
}

impl Tone {
    /// The colours of the face's top and bottom, the side, and the outline.
    fn colours(self) -> [Colour; 4] {
        match self {
            Self::Primary | Self::Jade => [0x5fe3a8, 0x1fa877, 0x127a5c, 0x0b4a3c],
            Self::Gold => [0xffdc73, 0xf59e2a, 0xb86a1a, 0x73380e],
            Self::Cinnabar => [0xff8360, 0xe03a28, 0xa31f22, 0x66101c],
            Self::Violet => [0x9a7cf5, 0x6244cf, 0x43299c, 0x241560],
            Self::Night => [0x3a2c8e, 0x1f1860, 0x15104a, 0x0a0628],
            Self::Plain => [0xfffdf6, 0xf7e8c8, 0xdcbd8a, 0xb98c56],
        }
        .map(Colour::hex)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// The button's name. A round button does not draw it.
    pub label: String,
    pub tone: Tone,
    pub icon: Option<Art>,
    pub shape: Shape,
    /// A count in the top right corner.
    pub badge: Option<String>,
    /// A button that cannot act is drawn dull. It still takes presses, so the screen can say why.
    pub dull: bool,
    /// For one of several options, whether it is selected.
    pub chosen: Option<bool>,
    /// What a screen reader adds to the label.
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Bar,
    Round,
    /// A smaller round body, over the label.
    Named,
    /// The label beside a switch that is on or off.
    Switch(bool),
    /// The icon over a small label.
    Tile,
    /// Layers of art in place of the label, as large as fits.
    Picture(Vec<Art>),
    /// The label over a line in small type.
    Captioned(String),
    /// A picture beside or over the label, and a line beneath that.
    Card(Art, String),
    /// The icon beside a heading, over a progress bar with a line of text on it.
    Gauge {
        heading: String,
        line: String,
        part: f32,
    },
    /// A picture in place of the body, with a number on it.
    Medal(Art, String),
    /// A picture in place of the body, over a sign with the label on it. With `None` the screen
    /// draws the picture.
    Landmark(Option<Art>),
    /// A level's number over three stars, of which so many are won.
    Starred(u64, u8),
}

/// The body of a [`Shape::Named`] button.
fn disc(rect: Rect) -> Rect {
    const SIDE: f32 = 44.0;
    Rect::centred(rect.at(0.5, 0.0) + Vec2::Y * (SIDE / 2.0 + 1.0), Vec2::splat(SIDE))
}

impl Button {
    pub fn new(label: impl Into<String>, tone: Tone) -> Self {
        let (icon, badge, dull, chosen, detail) = Default::default();
        Self { label: label.into(), tone, icon, shape: Shape::Bar, badge, dull, chosen, detail }
    }

    pub fn switch(label: impl Into<String>, on: bool) -> Self {
        Self { shape: Shape::Switch(on), ..Self::new(label, Tone::Plain) }
    }

    /// One of several choices.
    pub fn choice(label: impl Into<String>, chosen: bool) -> Self {
        Self {
            chosen: Some(chosen),
            ..Self::new(label, if chosen { Tone::Gold } else { Tone::Plain })
        }
    }

    pub fn icon(self, icon: Art) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn round(self, icon: Art) -> Self {
        Self { shape: Shape::Round, ..self.icon(icon) }
    }

    pub fn tile(self, icon: Art) -> Self {
        Self { shape: Shape::Tile, ..self.icon(icon) }
    }

    pub fn picture(self, layers: Vec<Art>) -> Self {
        Self { shape: Shape::Picture(layers), ..self }
    }

    /// A choice that is shown as a picture, on a dark ground unless it is chosen.
    pub fn swatch(self, layers: Vec<Art>) -> Self {
        let tone = if self.chosen == Some(true) { Tone::Gold } else { Tone::Night };
        Self { tone, ..self.picture(layers) }
    }

    pub fn card(self, picture: Art, line: impl Into<String>) -> Self {
        let detail = line.into();
        Self { shape: Shape::Card(picture, detail.clone()), detail, ..self }
    }

    pub fn captioned(self, line: String) -> Self {
        Self { shape: Shape::Captioned(line.clone()), detail: line, ..self }
    }

    pub fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn outline(&self, key: Key, rect: Rect, outline: &mut Outline) {
        let role = match (&self.shape, self.chosen) {
            (Shape::Switch(on), _) => Role::Switch(*on),
            (_, Some(chosen)) => Role::Choice(chosen),
            _ => Role::Button { dull: self.dull },
        };
        let detail = outline.words(|| self.detail.clone());
        let is_in_corner = !matches!(self.shape, Shape::Landmark(_));
        let node = outline.add(key, role, rect, || self.label.clone());
        (node.radius, node.has_badge, node.detail) =
            (self.radius(rect), self.badge.is_some() && is_in_corner, detail);
    }

    fn radius(&self, rect: Rect) -> f32 {
        match self.shape {
            Shape::Round | Shape::Medal(..) => rect.height(),
            Shape::Card(..) | Shape::Landmark(_) => 24.0,
            Shape::Bar
            | Shape::Switch(_)
            | Shape::Named
            | Shape::Tile
            | Shape::Picture(_)
            | Shape::Captioned(_)
            | Shape::Starred(..)
            | Shape::Gauge { .. } => 15.0,
        }
    }

    /// `hover` and `press` run from 0 to 1.
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, hover: f32, press: f32) {
        let swell = 1.0 + (3.5 * hover - 2.5 * press) / rect.size().max_element();
        canvas.within(Transform::about(rect.centre(), swell), |canvas| {
            let face = match self.shape {
                Shape::Medal(..) | Shape::Landmark(_) => rect.moved(Vec2::Y * 2.0 * press),
                Shape::Named => self.draw_body(canvas, disc(rect), hover, press),
                _ => self.draw_body(canvas, rect.grown(-1.0), hover, press),
            };
            match &self.shape {
                Shape::Round => self.draw_icon(canvas, face.centre(), face.height() * 0.62),
                Shape::Named => {
                    self.draw_icon(canvas, face.centre(), face.height() * 0.62);
                    let style = style::heading(13.0, SHADOW).outlined(0.14, SHADOW);
                    canvas.label(&self.label, rect.at(0.5, 0.87), rect.width() - 2.0, &style);
                }
                Shape::Bar => self.draw_bar(canvas, face),
                Shape::Switch(on) => self.draw_switch(canvas, face, *on),
                Shape::Tile => {
                    self.draw_icon(canvas, face.at(0.5, 0.36), face.height() * 0.5);
                    canvas.label(
                        &self.label,
                        face.at(0.5, 0.79),
                        face.width() - 8.0,
                        &self.type_style(14.5),
                    );
                }
                Shape::Picture(layers) => {
                    if let Some(&first) = layers.first() {
                        let place = canvas.fitted(first, face.centre(), 0.86 * face.height());
                        layers.iter().for_each(|&art| canvas.art(art, place));
                    }
                }
                Shape::Captioned(line) => {
                    let room = face.width() - 14.0;
                    canvas.label(&self.label, face.at(0.5, 0.35), room, &self.type_style(18.0));
                    canvas.label(line, face.at(0.5, 0.7), room, &self.type_style(14.5));
                }
                &Shape::Starred(number, stars) => {
                    canvas.value(
                        number,
                        face.at(0.5, 0.36),
                        face.width() - 8.0,
                        &self.type_style(21.0),
                    );
                    for star in 0..3 {
                        let art = if star < stars { Art::Star } else { Art::StarEmpty };
                        let place = face.at(0.5, 0.77) + Vec2::X * 14.0 * (f32::from(star) - 1.0);
                        canvas.art(art, Placement::at(place).scaled(0.105));
                    }
                }
                Shape::Card(picture, line) => self.draw_card(canvas, face, *picture, line, hover),
                Shape::Gauge { heading, line, part } => {
                    self.draw_gauge(canvas, face, heading, line, *part)
                }
                Shape::Landmark(picture) => {
                    self.draw_landmark(canvas, face, *picture, hover, press)
                }
                Shape::Medal(picture, figure) => {
                    let light = Colour::WHITE.faded(0.14 * hover.clamp(0.0, 1.0));
                    let medal = Placement::at(face.centre()).scaled(face.width() / MEDAL);
                    canvas.art(*picture, medal.flashed(light));
                    let style = self.type_style((60.0 / figure.len() as f32).min(26.0));
                    canvas.label(figure, face.centre(), 0.58 * face.width(), &style);
                }
            }
            if let Some(badge) = &self.badge {
                let rect = match self.shape {
                    Shape::Named => disc(rect).grown(2.0),
                    Shape::Landmark(_) => Rect { min: rect.max - SIGN, ..rect },
                    _ => rect,
                };
                let spot = Rect::centred(rect.at(1.0, 0.0) + vec2(-7.0, 5.0), Vec2::splat(21.0));
                let [top, bottom, _, edge] = self.palette(Tone::Cinnabar);
                let [top, bottom] =
                    if canvas.comfort.high_contrast { [edge; 2] } else { [top, bottom] };
                canvas.panel(Panel::new(spot, 11.0, top).down_to(bottom));
                canvas.panel(Panel::new(spot, 11.0, IVORY).rim(1.6));
                canvas.label(badge, spot.centre(), 16.0, &style::heading(15.0, edge));
            }
        });
    }

    fn palette(&self, tone: Tone) -> [Colour; 4] {
        let grey = [0x9d97b8, 0x746d96, 0x544e78, 0x35305a].map(Colour::hex);
        if self.dull && tone != Tone::Plain { grey } else { tone.colours() }
    }

    /// Draws the button without its label, and returns the rectangle of its face.
    fn draw_body(&self, canvas: &mut Canvas, rect: Rect, hover: f32, press: f32) -> Rect {
        let is_round = matches!(self.shape, Shape::Round | Shape::Named);
        let radius = if is_round { rect.height() } else { self.radius(rect) };
        let is_stark = canvas.comfort.high_contrast;
        let [top, bottom, side, edge] = match self.palette(self.tone) {
            [_, _, side, _] if is_stark && self.tone == Tone::Plain => {
                [Colour::WHITE, Colour::WHITE, side, Colour::BLACK]
            }
            [top, _, side, edge] if is_stark => [side.mix(edge, 0.6), edge, top, Colour::BLACK],
            colours => colours,
        };
        let body = Rect { min: rect.min + Vec2::Y * (THICKNESS - 1.5) * press, ..rect };
        if self.tone != Tone::Plain {
            canvas.panel(
                Panel::new(rect.moved(Vec2::Y * 2.5).grown(-1.0), radius, SHADOW.faded(0.3))
                    .soft(3.5)
                    .hollow(4.0),
            );
        }
        canvas.panel(Panel::new(body, radius, edge).hollow(2.5));
        // The face covers all of the side but its foot and the corners there.
        let whole_side = Panel::new(body.grown(-1.5), radius - 1.5, side);
        match THICKNESS + radius {
            depth if depth < whole_side.rect.height() / 2.0 => {
                canvas.list.panel_strips(whole_side, depth, &[PanelPart::Bottom])
            }
            _ => canvas.panel(whole_side),
        }
        let face =
            Rect { min: body.min, max: body.min + rect.size() - Vec2::Y * THICKNESS }.grown(-1.5);
        let lit = |colour: Colour| colour.mix(Colour::WHITE, 0.14 * hover.clamp(0.0, 1.0));
        canvas.panel(Panel::new(face, radius - 1.5, lit(top)).down_to(lit(bottom)));
        if is_stark {
            canvas.panel(Panel::new(face, radius - 1.5, side).rim(1.6));
            return face;
        }
        let lustre = if self.tone == Tone::Night { 0.35 } else { 1.0 };
        let shine = |alpha: f32| Colour::WHITE.faded(lustre * alpha);
        canvas.panel(Panel::new(face, radius - 1.5, shine(0.6)).down_to(shine(0.08)).rim(1.4));
        let inset = if is_round { 9.0 } else { 5.0 };
        let gloss = Rect::new(
            face.min.x + inset,
            face.min.y + 3.0,
            face.width() - 2.0 * inset,
            face.height().min(60.0) * 0.42,
        );
        canvas.panel(Panel::new(gloss, radius - 5.0, shine(0.34)).down_to(shine(0.03)));
        face
    }

    fn type_style(&self, size: f32) -> TextStyle {
        match self.tone {
            Tone::Plain => style::bold(size, INK.faded(if self.dull { 0.3 } else { 0.85 })),
            tone => style::heading(size, self.palette(tone)[3]),
        }
    }

    fn draw_icon(&self, canvas: &mut Canvas, centre: Vec2, size: f32) {
        let Some(icon) = self.icon else { return };
        let at = |offset: Vec2| Placement::at(centre + offset).scaled(size / 64.0);
        if self.tone == Tone::Plain {
            return canvas
                .art(icon, at(Vec2::ZERO).tinted(BRONZE.faded(if self.dull { 0.3 } else { 1.0 })));
        }
        // Offset copies of the icon give it the same outline and shadow as the letters.
        for offset in
            [vec2(-1.1, -0.6), vec2(1.1, -0.6), vec2(-1.0, 1.4), vec2(1.0, 1.4), vec2(0.0, 2.4)]
        {
            canvas.art(icon, at(offset).tinted(self.palette(self.tone)[3]));
        }
        canvas.art(icon, at(Vec2::ZERO).tinted(IVORY));
    }

    fn draw_bar(&self, canvas: &mut Canvas, face: Rect) {
        let size = if self.tone == Tone::Primary {
            25.0
        } else if face.width() < 76.0 {
            16.0
        } else if face.width() < 100.0 {
            18.0
        } else {
            20.0
        };
        let (style, icon) =
            (self.type_style(size), if self.icon.is_some() { size * 1.45 } else { 0.0 });
        let room = face.width() - icon - (0.15 * face.width()).min(14.0);
        let left = face.centre()
            - Vec2::X * (canvas.text_width(&self.label, &style).min(room) + icon) / 2.0;
        self.draw_icon(canvas, left + Vec2::X * size * 0.55, size * 1.15);
        canvas.label(&self.label, left + Vec2::X * icon, room, &style.aligned(Align::Left));
    }

    fn draw_switch(&self, canvas: &mut Canvas, face: Rect, on: bool) {
        let mut row = face.grown_by(-Vec2::X * 11.0);
        let groove = Rect::centred(row.cut_right(50.0).centre(), vec2(50.0, 27.0));
        canvas.label(
            &self.label,
            row.at(0.0, 0.5),
            row.width() - 6.0,
            &self.type_style(19.0).aligned(Align::Left),
        );
        ornament::meter(
            canvas,
            groove,
            on.into(),
            Colour::hex(0xdcc298),
            [style::JADE, style::MINT],
        );
        let knob = Rect::centred(groove.at(if on { 0.73 } else { 0.27 }, 0.5), Vec2::splat(21.0));
        ornament::shadow(canvas, knob, 11.0, 1.5);
        canvas.panel(Panel::new(knob, 11.0, Colour::WHITE).down_to(style::PARCHMENT));
        canvas.art(
            Art::IconCheck,
            Placement::at(knob.centre()).scaled(0.24).tinted(style::JADE.faded(on.into())),
        );
    }

    fn draw_gauge(&self, canvas: &mut Canvas, face: Rect, heading: &str, line: &str, part: f32) {
        let mut rest = face.grown_by(vec2(-7.0, -4.0));
        self.draw_icon(canvas, rest.cut_left(34.0).centre(), 34.0);
        rest.cut_left(4.0);
        let (meter, edge) = (rest.cut_bottom(17.0), self.palette(self.tone)[3]);
        canvas.label(heading, rest.centre(), rest.width(), &self.type_style(22.0));
        ornament::meter(canvas, meter, part, edge, [style::JADE, Colour::hex(0x14865f)]);
        canvas.label(line, meter.centre(), meter.width() - 10.0, &style::heading(13.5, edge));
    }

    fn draw_landmark(
        &self,
        canvas: &mut Canvas,
        mut rect: Rect,
        picture: Option<Art>,
        hover: f32,
        press: f32,
    ) {
        let sign = rect.cut_bottom(SIGN);
        if let Some(picture) = picture {
            rect.max.y += 14.0;
            let height = canvas.library.frame(picture).map_or(1.0, |frame| frame.size.y);
            let sway = 0.04 * wave(canvas.ambient(), 3.4, 0.0) - 0.08 * hover;
            canvas.glow(rect.centre(), 1.7 * rect.height(), style::AMBER.faded(0.4 + 0.3 * hover));
            canvas.art(
                picture,
                Placement::at(rect.centre()).scaled(rect.height() / height).turned(sway),
            );
        }
        let face = self.draw_body(canvas, sign, hover, press);
        canvas.label(&self.label, face.centre(), face.width() - 10.0, &self.type_style(18.0));
    }

    fn draw_card(&self, canvas: &mut Canvas, face: Rect, picture: Art, line: &str, hover: f32) {
        let mut window = face.grown(-7.0);
        let caption = window.cut_bottom(52.0);
        canvas.panel(Panel::new(window, 17.0, style::NIGHT).down_to(Colour::hex(0x4a2f9c)));
        canvas.glow(
            window.centre(),
            window.size().min_element() * 1.3,
            style::GOLD.faded(0.3 + 0.25 * hover),
        );
        ornament::gold_rim(canvas, window, 17.0, 2.6);
        let scale = (window.size() / vec2(232.0, 182.0)).min_element() * (1.0 + 0.1 * hover);
        canvas.art(picture, Placement::at(window.centre()).scaled(scale).turned(-0.04 * hover));
        canvas.label(&self.label, caption.at(0.5, 0.38), caption.width(), &self.type_style(30.0));
        let small =
            TextStyle::new(Typeface::BODY, 14.0, IVORY).shadowed(0.08, self.palette(self.tone)[3]);
        canvas.label(line, caption.at(0.5, 0.85), caption.width(), &small);
    }
}
