//! The whole app under random input and resizes. `SOAK_INPUTS=1000000` makes it a long run.

use std::collections::BTreeSet;

use glam::{UVec2, Vec2};
use tercet::engine::anim::scatter;
use tercet::games::stack::StackView;
use tercet::games::swap::SwapView;
use tercet::play::PlayScreen;
use tercet::rules::Status;
use tercet::save::WallClock;
use tercet::screen::PlatformRequest;
use tercet::screen::Route;
use tercet::ui::{Direction, Input, Phase, Shortcut};

use crate::support::{Player, launch, ms, read_profile};
use crate::{stack_screen, swap_screen};

const KEYS: [Input; 10] = [
    Input::Confirm,
    Input::Next,
    Input::Previous,
    Input::Step(Direction::Up),
    Input::Step(Direction::Left),
    Input::Step(Direction::Down),
    Input::Step(Direction::Right),
    Input::Shortcut(Shortcut::Undo),
    Input::Shortcut(Shortcut::Hint),
    Input::Shortcut(Shortcut::Read),
];

#[test]
fn random_input_never_panics_and_the_view_keeps_to_the_rules() {
    let inputs: u32 = std::env::var("SOAK_INPUTS").map_or(20_000, |count| count.parse().unwrap());
    let (mut game, mut clipboard) = (launch(Route::Home), String::new());
    let (mut visited, mut compared) = (BTreeSet::new(), 0);
    game.app.set_listening(true);
    for input in 0..inputs {
        let random = |salt| scatter(input, salt);
        let place = Vec2::new(random(0), random(1)) * game.app.viewport().rect.size();
        let buttons: Vec<_> =
            game.app.buttons().iter().map(|button| button.rect.centre()).collect();
        // In a game, mostly play. Elsewhere, mostly press buttons.
        let in_game = matches!(game.screen(), "swap" | "stack");
        match (random(2) * 200.0) as u32 {
            0 => game.app.resize(
                UVec2::new((random(3) * 790.0) as u32, (random(4) * 790.0) as u32),
                0.5 + 3.0 * random(5),
            ),
            1 => game
                .app
                .input([Input::Back, Input::Confirm, Input::FocusLost][(random(3) * 3.0) as usize]),
            2 if random(3) < 0.1 => game.app.open("", clipboard.as_bytes()),
            3 => game
                .mouse([Phase::Down, Phase::Up, Phase::Cancel][(random(3) * 3.0) as usize], place),
            190.. => game.app.input(KEYS[(random(3) * KEYS.len() as f32) as usize]),
            roll if !buttons.is_empty() && (roll < 8 || !in_game && roll < 150) => {
                game.click(buttons[(random(3) * buttons.len() as f32) as usize])
            }
            4..100 => game.drag(place, place + Vec2::from_angle(7.0 * random(3)) * 40.0),
            _ => game.click(place),
        }
        game.app.set_wall_clock(WallClock::new(1_800_000_000_000 + u64::from(input) * 9000, 0));
        game.app.update(ms((random(6) * 250.0) as u64));
        game.heard();
        // Screen readers refuse a tree in which two nodes have one id.
        if let Some(reading) = game.app.take_reading() {
            let ids: BTreeSet<_> =
                reading.outline.nodes.iter().map(|node| reading.id(node.key)).collect();
            assert_eq!(ids.len(), reading.outline.nodes.len(), "on {}", game.screen());
        }
        for request in game.app.take_requests() {
            if let PlatformRequest::Copy(text) = request {
                clipboard = text;
            }
        }
        visited.insert(game.screen());

        if game.front::<PlayScreen<SwapView>>().is_some_and(|screen| screen.view().is_ready()) {
            swap_screen::assert_view_matches_rules(&game);
            compared += 1;
        } else if game
            .front::<PlayScreen<StackView>>()
            .filter(|screen| !screen.view().is_peeking())
            .is_some_and(|screen| screen.is_at_rest() && screen.game().status() == Status::Playing)
        {
            stack_screen::assert_view_matches_rules(&game);
            compared += 1;
        }
        if input % 500 == 0 {
            game.app.draw();
            read_profile(game.app.profile().to_json().as_bytes());
        }
        if input % 100_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            println!(
                "after {input} inputs: {}",
                status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("memory unknown")
            );
        }
    }
    assert!(compared > inputs / 50 && visited.len() >= 15, "{compared} comparisons on {visited:?}");
}
