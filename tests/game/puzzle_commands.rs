//! `tercet puzzle`, and what `solve`, `replay` and `rate` say of puzzles.

use serde_json::json;

use crate::commands::{assert_refused, object, run, text};

#[test]
fn a_printed_puzzle_is_solved_replayed_and_rated_as_it_says() {
    for game in ["swap", "stack"] {
        let arguments = format!("puzzle --game {game} --rating 800 --seed 3");
        let (made, file) = (object(&arguments, ""), text(&arguments, ""));
        assert_eq!(made["level"], file);
        assert!(file.contains(&format!("\nrating = {}\n", made["rating"])), "{file}");

        let solved = object("solve -", &file);
        assert_eq!(solved["verdict"], "winnable");
        assert_eq!(
            object("replay -", &format!("played = {}\n{file}", solved["moves"]))["status"],
            "won"
        );

        let rated = &object("rate - --games 4 --ladder", &file)["levels"][0];
        assert_eq!(rated["puzzle"]["rating"], made["rating"]);
        assert_eq!(rated["ladder"]["6"], 1.0);
        let said = text("rate - --games 4 --ladder", &file);
        assert!(said.contains("6 ahead 100.0%"), "{said}");
        assert!(said.contains(&format!("puzzle rating {}", made["rating"])), "{said}");
    }
}

#[test]
fn a_board_that_cannot_be_cleared_is_unwinnable_and_has_no_rating() {
    let file = "format = 2\ngame = 'swap'\nmove_limit = 5\nrefill = 'none'\ngoals.pieces = 'all'
        board = '''\n....\n2312\n1123'''\n";
    assert_eq!(object("solve -", file)["verdict"], "unwinnable");
    let rated = &object("rate - --games 2", file)["levels"][0];
    assert_eq!(rated["puzzle"], json!({ "rating": null, "unrated": "no moves win" }));
    let said = text("replay -", &format!("{file}played = ['1,2-2,2']"));
    assert!(
        said.contains("lost (no move is possible)") && said.contains("pieces: 5 left"),
        "{said}"
    );
}

#[test]
fn a_rating_or_seed_out_of_range_is_refused_with_the_range() {
    for rating in ["599", "2601", "-5", "hard"] {
        assert_refused(&run(&format!("puzzle --rating {rating}"), ""), 2, &["600 to 2600"]);
    }
    let output = run("puzzle --seed 9223372036854775808", "");
    assert_refused(&output, 2, &["seed", "9223372036854775807"]);
}
