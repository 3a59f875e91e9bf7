//! What a frame cost the GPU.

/// Later draw calls are counted, but not listed.
const MOST_CALLS: usize = 16;

/// Why a draw call could not be part of the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Break {
    #[default]
    FrameStart,
    /// Another texture to draw into.
    Target,
    /// Another shader.
    Pipeline,
}

impl Break {
    pub fn reason(self) -> &'static str {
        match self {
            Self::FrameStart => "frame start",
            Self::Target => "new target",
            Self::Pipeline => "new pipeline",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawCall {
    /// Its pipeline's label.
    pub pipeline: &'static str,
    pub after: Break,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub draw_calls: u32,
    pub instances: u32,
    pub upload_bytes: usize,
    calls: [DrawCall; MOST_CALLS],
}

impl FrameStats {
    pub fn calls(&self) -> impl Iterator<Item = &DrawCall> {
        self.calls.iter().take(self.draw_calls as usize)
    }

    pub(super) fn count_call(&mut self, pipeline: &'static str, first_in_pass: bool) {
        let after = match self.draw_calls {
            0 => Break::FrameStart,
            _ if first_in_pass => Break::Target,
            _ => Break::Pipeline,
        };
        if let Some(call) = self.calls.get_mut(self.draw_calls as usize) {
            *call = DrawCall { pipeline, after };
        }
        self.draw_calls += 1;
    }
}
