//! A game whose clock is stopped cannot be studied.

use tercet::assets::Language;
use tercet::engine::gfx::Capture;
use tercet::platform::native::Headless;
use tercet::ui::Input;

use crate::pictures::capture;
use crate::support::{PHONE, Player, ROW, TWO_SIDES, launch_in, level_file, ms};

const SMALL_BOARD: &str = "format = 1
game = 'swap'
kinds = 5
duration = 60
board = '''
# ? ? ? #
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
'''";
const SMALL_HEAP: &str = "format = 1
game = 'stack'
tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]";

fn pixels(game: &mut Headless, capture: &mut Capture) -> Vec<u8> {
    let (list, atlas) = game.app.draw();
    capture.picture(list, atlas).unwrap().0.into_raw()
}

/// The game in play, and then all that is seen and read from its pause until Home comes.
fn paused(level: &str) -> (Vec<u8>, Vec<(Vec<u8>, String)>) {
    let (mut game, mut capture) =
        (launch_in(level_file(level), PHONE / 2, Language::English), capture());
    game.run(ms(2500));
    let (in_play, mut seen) = (pixels(&mut game, &mut capture), Vec::new());
    game.app.input(Input::Back);
    for button in ["Help", "Close", "Share", "Close", "Home", ""] {
        for wait in [0, 60] {
            game.run(ms(wait));
            let words = if game.app.front().is_some() { game.words() } else { String::new() };
            seen.push((pixels(&mut game, &mut capture), words));
        }
        if !button.is_empty() {
            game.press(button);
        }
    }
    (in_play, seen)
}

#[test]
fn two_timed_games_look_and_read_alike_from_the_first_frame_of_their_pause() {
    for levels in [[TWO_SIDES, SMALL_BOARD], [ROW, SMALL_HEAP]] {
        let [(one_in_play, one), (other_in_play, other)] = levels.map(paused);
        assert!(one_in_play != other_in_play);
        for (moment, (one, other)) in one.iter().zip(&other).enumerate() {
            assert_eq!(one.1, other.1);
            assert!(one.0 == other.0, "the board shows at moment {moment}: {}", one.1);
        }
    }
}
