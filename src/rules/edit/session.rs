//! A sketch while it is edited: its undo history and its live proof.

use std::collections::VecDeque;

use super::{Edit, Proof, Sketch};

const MOST_UNDOS: usize = 200;

pub struct Session {
    sketch: Sketch,
    earlier: VecDeque<Sketch>,
    undone: Vec<Sketch>,
    proof: Proof,
}

impl Session {
    pub fn new(sketch: Sketch) -> Self {
        Self { sketch, earlier: VecDeque::new(), undone: Vec::new(), proof: Proof::default() }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Says whether the edit changed anything, as do `undo` and `redo`.
    pub fn apply(&mut self, edit: &Edit) -> bool {
        let Some(edited) = self.sketch.edited(edit) else { return false };
        self.undone.clear();
        self.go_on_to(edited);
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop_back() else { return false };
        let undone = self.replace(earlier);
        self.undone.push(undone);
        true
    }

    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|later| self.go_on_to(later)).is_some()
    }

    /// Works on the proof for about `budget` steps of a job. Says whether it has added to the sketch.
    pub fn work(&mut self, budget: u32) -> bool {
        let Some(proved) = self.proof.step(&self.sketch, budget) else { return false };
        let before = self.sketch.clone();
        self.sketch.adopt(&proved);
        self.sketch != before
    }

    fn go_on_to(&mut self, sketch: Sketch) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        let earlier = self.replace(sketch);
        self.earlier.push_back(earlier);
    }

    fn replace(&mut self, sketch: Sketch) -> Sketch {
        self.proof = Proof::default();
        std::mem::replace(&mut self.sketch, sketch)
    }
}
