//! Turns the state of a gamepad into the app's input.

use std::time::Duration;

use glam::Vec2;
use web_time::Instant;

use crate::ui::{Direction, Input, Shortcut};

/// How far the stick goes to count, and how far back it comes to stop counting.
const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.35;
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const LATER_REPEATS: Duration = Duration::from_millis(120);

/// What each button does, by its number in the web's standard layout.
const BUTTONS: [(u32, Input); 12] = [
    (0, Input::Confirm),
    (1, Input::Back),
    (2, Input::Shortcut(Shortcut::Undo)),
    (3, Input::Shortcut(Shortcut::Hint)),
    (4, Input::Previous),
    (5, Input::Next),
    (6, Input::Shortcut(Shortcut::Peek)),
    (7, Input::Shortcut(Shortcut::Peek)),
    (8, Input::Shortcut(Shortcut::Read)),
    (9, Input::Shortcut(Shortcut::Pause)),
    (10, Input::Shortcut(Shortcut::ZoomOut)),
    (11, Input::Shortcut(Shortcut::ZoomIn)),
];
const CROSS: [(u32, Direction); 4] =
    [(12, Direction::Up), (13, Direction::Down), (14, Direction::Left), (15, Direction::Right)];

/// The combined state of all connected gamepads.
#[derive(Default)]
pub struct Gamepad {
    held: u32,
    /// The direction that is held, and when it next repeats.
    way: Option<(Direction, Instant)>,
}

impl Gamepad {
    /// `held` has a bit for each button of the web's standard layout. The stick's y is down.
    pub fn update(
        &mut self,
        held: u32,
        stick: Vec2,
        now: Instant,
    ) -> impl Iterator<Item = Input> + use<> {
        let pressed = held & !std::mem::replace(&mut self.held, held);
        let last = self.way.map(|(way, _)| way);
        let crossed =
            CROSS.into_iter().filter(|(button, _)| held >> button & 1 == 1).map(|(_, way)| way);
        // A thumb that rolls onto a diagonal keeps the direction that it had.
        let crossed = crossed.max_by_key(|&way| Some(way) == last);
        let push = |way: &Direction| stick.dot(way.vector());
        let strongest =
            CROSS.map(|(_, way)| way).into_iter().max_by(|a, b| push(a).total_cmp(&push(b)));
        let pushed =
            last.filter(|way| push(way) > RELEASED).or(strongest.filter(|way| push(way) > PUSHED));
        let step = match (crossed.or(pushed), self.way) {
            (Some(way), Some((last, due))) if way == last => {
                (now >= due).then_some((way, LATER_REPEATS))
            }
            (way, _) => {
                self.way = None;
                way.map(|way| (way, FIRST_REPEAT))
            }
        };
        self.way = step.map(|(way, wait)| (way, now + wait)).or(self.way);
        let presses = BUTTONS.into_iter().filter(move |(button, _)| pressed >> button & 1 == 1);
        presses.map(|(_, input)| input).chain(step.map(|(way, _)| Input::Step(way)))
    }

    /// When to update again even if nothing has changed.
    pub fn next_repeat(&self) -> Option<Instant> {
        self.way.map(|(_, due)| due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(states: &[(u64, u32, [f32; 2])]) -> Vec<(u64, Input)> {
        let (mut pad, start) = (Gamepad::default(), Instant::now());
        let mut update = |&(ms, held, stick): &(u64, u32, [f32; 2])| {
            let now = start + Duration::from_millis(ms);
            pad.update(held, stick.into(), now).map(move |input| (ms, input))
        };
        states.iter().flat_map(&mut update).collect()
    }

    #[test]
    fn a_button_counts_once_and_a_held_way_repeats() {
        let held = [0, 100, 379, 380, 499, 500].map(|ms| (ms, 1 | 1 << 15, [0.0; 2]));
        let right = Input::Step(Direction::Right);
        assert_eq!(inputs(&held), [(0, Input::Confirm), (0, right), (380, right), (500, right)]);
    }

    #[test]
    fn a_stick_that_trembles_or_rolls_steps_once() {
        let path =
            [[0.3, 0.0], [0.6, 0.1], [0.5, 0.1], [0.6, 0.7], [0.2, 0.9], [0.0, 0.0], [f32::NAN; 2]];
        let states: Vec<_> = (0..).zip(path).map(|(ms, stick)| (ms, 0, stick)).collect();
        assert_eq!(
            inputs(&states),
            [(1, Input::Step(Direction::Right)), (4, Input::Step(Direction::Down))]
        );
    }
}
