//! An engine and its scene, as the runner drives them.

use std::time::Duration;

use glam::{UVec2, Vec2};

use super::{Engine, Scene};
use crate::engine::gfx::{Atlas, Canvas, DrawList, Rect, Transform};
use crate::engine::input::{Event, Wheel};
use crate::engine::profiler::{Area, Profiler};
use crate::engine::runner::FrameSource;
use crate::engine::timing::{self, Work};

pub(super) struct Host {
    pub engine: Engine,
    pub scene: Box<dyn Scene>,
}

impl Engine {
    pub(super) fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        if pixels.min_element() > 0 && scale_factor.is_normal() {
            (self.pixels, self.scale_factor) = (pixels, scale_factor);
            self.size = pixels.as_vec2() / scale_factor;
        }
    }

    pub(super) fn advance(&mut self, scene: &mut dyn Scene, elapsed: Duration) {
        timing::scope!(Work::Update);
        let elapsed = self.profiler.game_time(elapsed);
        self.now += elapsed;
        scene.update(elapsed, self);
    }

    pub(super) fn record(&mut self, scene: &mut dyn Scene) -> (&DrawList, &mut Atlas) {
        self.record_once(scene);
        if self.typesetter.recover(&mut self.pictures.atlas) {
            self.record_once(scene);
        }
        (&self.list, &mut self.pictures.atlas)
    }

    fn record_once(&mut self, scene: &mut dyn Scene) {
        self.list.begin(self.pixels);
        self.list.transform(Transform::new(Vec2::ZERO, self.scale_factor));
        let (list, atlas, typesetter) =
            (&mut self.list, &mut self.pictures.atlas, &mut self.typesetter);
        let canvas = &mut Canvas { list, atlas, typesetter };
        canvas.scoped(|canvas| {
            timing::scope!(Work::Record);
            scene.draw(canvas, self.now);
        });
        let whole = Rect { min: Vec2::ZERO, max: self.size };
        self.profiler.draw(canvas, Area { whole, safe: whole, logical_pixel: 1.0 });
    }

    pub(super) fn lose_graphics(&mut self) {
        self.pictures.upload_again();
        self.typesetter.forget_glyphs(&mut self.pictures.atlas);
    }
}

impl FrameSource for Host {
    fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        self.engine.resize(pixels, scale_factor);
    }

    fn input(&mut self, mut event: Event) {
        match &mut event {
            Event::Pointer(pointer) => pointer.position /= self.engine.scale_factor,
            Event::Wheel(Wheel::Pixels(by)) => *by /= self.engine.scale_factor,
            Event::Wheel(Wheel::Notches(_))
            | Event::Key(_)
            | Event::KeyUp(_)
            | Event::FocusLost => {}
        }
        self.scene.input(event, &mut self.engine);
    }

    fn update(&mut self, elapsed: Duration) {
        self.engine.advance(&mut *self.scene, elapsed);
    }

    fn draw(&mut self) -> (&DrawList, &mut Atlas) {
        self.engine.record(&mut *self.scene)
    }

    fn profiler(&mut self) -> &mut Profiler {
        &mut self.engine.profiler
    }

    fn lose_graphics(&mut self) {
        self.engine.lose_graphics();
    }
}
