//! The parameters of a page's address. A bad one is set aside, and the rest still count.

use std::str::FromStr;

use super::{DealOptions, TILE_SIZES, USUAL_MOVE_LIMIT};
use crate::app::Stress;
use crate::assets::Language;
use crate::rules::daily::Date;
use crate::rules::excerpt;
use crate::rules::swap::Way;
use crate::save::{Attempt, GameName, Profile};
use crate::screen::{Route, SpritePath};

/// Each as the command line spells it, and as an address does.
const GAME_OPTIONS: [(&str, &str); 19] = [
    ("daily", "daily"),
    ("game", "game"),
    ("mode", "mode"),
    ("seed", "seed"),
    ("kinds", "kinds"),
    ("rows", "rows"),
    ("columns", "columns"),
    ("duration", "duration"),
    ("move-limit", "moveLimit"),
    ("zen", "zen"),
    ("free-moves", "freeMoves"),
    ("tile-size", "tileSize"),
    ("layout", "layout"),
    ("triples", "triples"),
    ("layers", "layers"),
    ("tray", "tray"),
    ("trap", "trap"),
    ("relaxed", "relaxed"),
    ("climb", "climb"),
];

#[derive(Default)]
pub struct Query {
    /// The game to open on, if any of its options was given.
    attempt: Option<Attempt>,
    is_seeded: bool,
    opens_puzzles: bool,
    opens_workshop: bool,
    pub language: Option<Language>,
    pub mute: bool,
    pub profile: bool,
    /// How many sprites to open the stress scene with.
    pub stress: Option<u32>,
    path: SpritePath,
    /// The parameters that were set aside, as `name=value`.
    pub refused: Vec<String>,
}

#[derive(Clone, Copy)]
struct Parameter<'a> {
    option: &'static str,
    name: &'a str,
    value: &'a str,
}

impl Query {
    /// Takes decoded names and values. Unknown names are passed over, as links gather those.
    pub fn read<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
        usual_seed: u64,
        today: Date,
    ) -> Self {
        let (mut query, mut parameters) = (Self::default(), Vec::new());
        for (name, value) in pairs {
            let value = value.trim();
            let understood = match name {
                "lang" => Language::of_locale(value).map(|found| query.language = Some(found)),
                // The page has acted on this before it fetched the game.
                "backend" => {
                    ["webgpu", "webgl"].iter().find(|it| it.eq_ignore_ascii_case(value)).map(drop)
                }
                "workshop" => flag(value).map(|opens| query.opens_workshop = opens),
                "puzzle" => flag(value).map(|opens| query.opens_puzzles = opens),
                "mute" => flag(value).map(|mute| query.mute = mute),
                "profile" => flag(value).map(|profile| query.profile = profile),
                "stress" => {
                    let usual = value.is_empty().then_some(Stress::USUAL_COUNT);
                    query.stress = usual.or_else(|| Stress::parse_count(value));
                    query.stress.map(drop)
                }
                "moved" => flag(value).map(|on| query.choose_path(SpritePath::Moved, on)),
                "retained" => flag(value).map(|on| query.choose_path(SpritePath::Retained, on)),
                _ => {
                    let known = GAME_OPTIONS.iter().find(|(_, spelt)| *spelt == name);
                    parameters.extend(known.map(|&(option, _)| Parameter { option, name, value }));
                    Some(())
                }
            };
            if understood.is_none() {
                query.refuse(name, value);
            }
        }
        if !parameters.is_empty() {
            query.attempt = query.deal(parameters, usual_seed, today);
        }
        query
    }

    fn choose_path(&mut self, path: SpritePath, is_chosen: bool) {
        if is_chosen {
            self.path = path;
        }
    }

    /// Where the page opens. A reload must not deal anew, so a game with a random seed is saved as
    /// soon as it is dealt, and the address goes on with the latest game of the same choices.
    pub fn route(&self, profile: &Profile) -> Route {
        let mut attempt = match (self.stress, &self.attempt) {
            (Some(sprites), _) => {
                return Route::Stress { sprites, path: self.path, has_buttons: true };
            }
            (None, _) if self.opens_workshop => return Route::Workshop(None),
            (None, _) if self.opens_puzzles => return Route::Puzzles,
            (None, Some(attempt)) => attempt.clone(),
            (None, None) => return Route::Home,
        };
        if let Some(choices) = attempt.origin.reseeded(0).filter(|_| !self.is_seeded) {
            let mut saved =
                profile.unfinished(Some(attempt.game)).into_iter().map(|(_, it)| &it.origin);
            match saved.find(|origin| origin.reseeded(0).as_ref() == Some(&choices)) {
                Some(origin) => attempt.origin = origin.clone(),
                None => attempt.is_changed = true,
            }
        }
        Route::Start(attempt, None)
    }

    /// Sets parameters aside, one at a time, until the rest make a game.
    fn deal(
        &mut self,
        mut parameters: Vec<Parameter<'_>>,
        usual_seed: u64,
        today: Date,
    ) -> Option<Attempt> {
        // A bad option of Stack's still says that Stack is wanted.
        let mut game = parameters.iter().find_map(|parameter| {
            let is_stacks = ["layout", "triples", "layers", "tray", "trap", "relaxed", "climb"];
            is_stacks.contains(&parameter.option).then_some(GameName::Stack)
        });
        loop {
            let mut given_options = DealOptions { game, ..DealOptions::default() };
            let unreadable =
                parameters.iter().position(|given| given_options.take(*given, today).is_none());
            let blamed = match unreadable {
                Some(blamed) => blamed,
                None => match given_options.attempt(usual_seed) {
                    Ok(attempt) => {
                        self.is_seeded = given_options.seed.is_some();
                        return Some(attempt);
                    }
                    Err(error) => {
                        game = Some(given_options.game());
                        let named =
                            parameters.iter().rposition(|given| given.option == error.option());
                        // A default can be at fault, where another option leaves it no room.
                        named.or(parameters.iter().rposition(|given| given.option != "game"))?
                    }
                },
            };
            let Parameter { name, value, .. } = parameters.remove(blamed);
            self.refuse(name, value);
        }
    }

    fn refuse(&mut self, name: &str, value: &str) {
        let equals = if value.is_empty() { "" } else { "=" };
        self.refused.push(format!("{name}{equals}{}", excerpt(value)));
    }
}

impl DealOptions {
    /// `None` if the value cannot be read, or names a second way to play.
    fn take(&mut self, Parameter { option, value, .. }: Parameter<'_>, today: Date) -> Option<()> {
        match option {
            "game" if value.eq_ignore_ascii_case("swap") => self.game = Some(GameName::Swap),
            "game" if value.eq_ignore_ascii_case("stack") => self.game = Some(GameName::Stack),
            "daily" => self.daily = Some(if value.is_empty() { today } else { parsed(value)? }),
            "mode" => self.mode = Some(parsed(value)?),
            "seed" => self.seed = Some(parsed(value)?),
            "kinds" => self.kinds = Some(parsed(value)?),
            "rows" => self.rows = Some(parsed(value)?),
            "columns" => self.columns = Some(parsed(value)?),
            "zen" if flag(value) == Some(false) => {}
            "duration" | "move-limit" | "zen" if self.way.is_some() => return None,
            "duration" => self.way = Some(Way::Timed { seconds: parsed(value)? }),
            "move-limit" => {
                let limit = parsed(if value.is_empty() { USUAL_MOVE_LIMIT } else { value })?;
                self.way = Some(Way::Moves { limit });
            }
            "zen" => self.way = Some(flag(value).and(Some(Way::Zen))?),
            "free-moves" => self.free_moves = flag(value)?,
            "tile-size" => {
                self.tile_size = Some(parsed(value).filter(|size| TILE_SIZES.contains(size))?)
            }
            "layout" => self.layout = Some(parsed(value)?),
            "triples" => self.triples = Some(parsed(value)?),
            "layers" => self.layers = Some(parsed(value)?),
            "tray" => self.tray = Some(parsed(value)?),
            "trap" => self.trap = flag(value)?,
            "climb" => self.climb = flag(value)?,
            "relaxed" => self.relaxed = flag(value)?,
            _ => return None,
        }
        Some(())
    }
}

fn parsed<T: FromStr>(value: &str) -> Option<T> {
    value.parse().ok()
}

fn flag(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "" | "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Query {
        Query::read(
            query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))),
            1,
            Date::MIN,
        )
    }

    fn game(query: &str) -> String {
        format!("{:?}", read(query).attempt.unwrap())
    }

    #[test]
    fn parameters_mean_what_the_options_mean() {
        let given_options = DealOptions {
            rows: Some(8),
            tile_size: Some(60),
            free_moves: true,
            mode: "hard".parse().ok(),
            way: Some(Way::MOVES),
            ..DealOptions::default()
        };
        let expected = format!("{:?}", given_options.attempt(1).unwrap());
        assert_eq!(game("rows=8&tileSize=60&freeMoves&mode=hard&moveLimit"), expected);
    }

    #[test]
    fn without_game_options_no_game_opens() {
        let query = read("lang=zh&mute&utm_source=friend");
        assert!(query.attempt.is_none() && query.mute && query.refused.is_empty());
        assert_eq!(query.language, Some(Language::Chinese));
    }

    #[test]
    fn workshop_opens_the_workshop() {
        let opens = |query| matches!(read(query).route(&Profile::default()), Route::Workshop(None));
        assert!(opens("workshop") && opens("game=stack&workshop=1") && !opens("workshop=0"));
    }

    #[test]
    fn puzzle_opens_the_puzzles_screen() {
        let opens = |query| matches!(read(query).route(&Profile::default()), Route::Puzzles);
        assert!(opens("puzzle") && opens("game=stack&puzzle=1") && !opens("puzzle=0"));
        assert_eq!(read("puzzle=perhaps").refused, ["puzzle=perhaps"]);
    }

    #[test]
    fn the_profiler_and_the_stress_scene_have_parameters() {
        let query = read("profile&stress=5000");
        assert!(query.profile && query.stress == Some(5000) && query.attempt.is_none());
        assert_eq!(read("stress").stress, Some(100_000));
        for bad in ["stress=0", "stress=4000001", "stress=many"] {
            assert_eq!((read(bad).stress, read(bad).refused), (None, vec![bad.to_owned()]));
        }
    }

    #[test]
    fn a_bad_parameter_is_named_and_the_rest_count() {
        let cases = [
            ("rows=99&columns=5", "rows=99", "columns=5"),
            ("rows=-1&columns=5", "rows=-1", "columns=5"),
            ("tileSize=1", "tileSize=1", "game=swap"),
            ("game=chess", "game=chess", "game=swap"),
            ("seed=9223372036854775808", "seed=9223372036854775808", "game=swap"),
            ("duration=30&zen", "zen", "duration=30"),
            ("freeMoves=perhaps&zen", "freeMoves=perhaps", "zen"),
            ("tray=99", "tray=99", "game=stack"),
            ("layout=heap", "layout=heap", "game=stack"),
            ("tray=5&rows=5", "rows=5", "tray=5"),
            ("game=swap&trap", "trap", "game=swap"),
            ("mode=easy&trap", "trap", "game=stack&mode=easy"),
            ("climb", "climb", "game=stack"),
            ("daily&climb&tray=5", "tray=5", "game=stack&daily&climb"),
            ("daily&seed=4", "seed=4", "daily=2000-01-01"),
            ("daily=2027-02-30&zen", "daily=2027-02-30", "zen"),
            ("backend=vulkan&backend=WebGL&zen", "backend=vulkan", "zen"),
            ("lang=fr&zen", "lang=fr", "zen"),
        ];
        for (query, refused, same_as) in cases {
            assert_eq!(read(query).refused, [refused], "{query}");
            assert_eq!(game(query), game(same_as), "{query}");
        }
    }
}
