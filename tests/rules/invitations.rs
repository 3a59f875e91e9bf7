//! Codes that name a level or carry a challenge.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tercet::rules::daily::{self, Date};
use tercet::rules::invitation::{Invitation, InvitedLevel, LevelName};
use tercet::rules::stack::{self, Stack, Tool};
use tercet::rules::swap::{self, Swap};
use tercet::rules::{CodeError, Game, Job, Record, Status};

use crate::code_by_the_book::code_holding;

const DATE: Date = Date::new(2027, 3, 1).unwrap();
const SIX_TILES: &str = "format = 1
game = 'stack'
tiles = [[0, 0, 0, 1], [8, 0, 0, 2], [16, 0, 0, 1], [24, 0, 0, 2], [32, 0, 0, 1], [40, 0, 0, 2]]";

fn hinted(level: swap::Level) -> Record {
    let mut game = Game::<Swap>::new(level);
    while game.status() == Status::Playing {
        game.apply(game.position().hint().expect("a hint")).expect("a legal move");
    }
    Record::Swap(game)
}

/// Picks at random, and uses each tool once.
fn careless(level: stack::Level, seed: u64) -> Record {
    let (mut game, mut random) =
        (Game::<Stack>::new(level), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut tools = vec![Tool::Revive, Tool::Shelve, Tool::Shuffle, Tool::Undo];
    loop {
        let wants_tool = game.status() == Status::Lost || random.next_u32() % 3 == 0;
        if wants_tool
            && let Some(at) = tools.iter().position(|&it| game.position().can_use(it).is_ok())
            && game.apply(stack::Move::Use(tools.remove(at))).is_ok()
        {
            continue;
        }
        if game.status() != Status::Playing {
            game.set_elapsed_ms(83_250);
            return Record::Stack(game);
        }
        let free: Vec<_> = game.position().free().collect();
        game.apply(stack::Move::Pick(free[random.next_u32() as usize % free.len()]))
            .expect("a free tile");
    }
}

/// The sender's game, as a friend who has `own` under the invitation's name gets it.
fn received(code: &str, own: &Record) -> Result<Record, CodeError> {
    let Invitation { level, challenge } = Invitation::from_code(code)?;
    let challenge = challenge.expect("a challenge");
    challenge.game(&match level {
        InvitedLevel::Named(_) => challenge.level_from(own.clone()).expect("a level"),
        InvitedLevel::Carried(level) => level.open()?.finish().expect("a level"),
    })
}

#[test]
fn a_challenge_gives_back_the_senders_game() {
    let level = stack::Dealer::new(&daily::stack(DATE)).unwrap().finish().level;
    let stacks = (0..12).map(|seed| (careless(level.clone(), seed), LevelName::StackDaily(DATE)));
    let swap = (hinted(daily::swap(DATE).deal().unwrap()), LevelName::SwapDaily(DATE));
    let mut all_moves = String::new();
    for (game, name) in stacks.chain([swap]) {
        let [named, carried] =
            [Some(name), None].map(|name| Invitation::to_beat(&game, name).unwrap().to_code());
        assert!(named.len() < carried.len());
        for code in [named, carried] {
            assert_eq!(received(&code, &game.without_moves()), Ok(game.clone()));
            assert_eq!(Record::from_code(&code), Err(CodeError::Invitation));
        }
        all_moves += &game.to_toml();
    }
    assert!(
        ["\"undo", "\"shelve", "\"shuffle:", "\"revive"].iter().all(|it| all_moves.contains(it))
    );
}

#[test]
fn a_retry_of_a_journey_level_brings_its_own_refills_and_a_changed_level_is_noticed() {
    let written = daily::swap(DATE).deal().unwrap();
    let (retry, own) = (hinted(written.reseeded(77)), Record::Swap(Game::new(written.clone())));
    let name = LevelName::SwapJourney("any".into());
    let invitation = Invitation::to_beat(&retry, Some(name)).unwrap();
    assert_eq!(received(&invitation.to_code(), &own), Ok(retry));

    let changed = Record::Swap(Game::new(written.with_move_limit(16).unwrap()));
    assert_eq!(invitation.challenge.unwrap().level_from(changed), None);
}

#[test]
fn a_game_that_goes_on_is_no_challenge() {
    let game = Record::read(format!("{SIX_TILES}\nplayed = ['0']").as_bytes()).unwrap();
    assert_eq!(Invitation::to_beat(&game, None), None);
}

/// These bytes follow docs/sharing-format.md, and every later release must read them alike.
#[test]
fn the_format_is_pinned() {
    let read = |packed: &[u8]| Invitation::from_code(&code_holding('3', packed));
    for (packed, name) in [
        (&[3, 17, 0xc1, 0x4d][..], LevelName::SwapDaily(DATE)),
        (&[3, 18, 0], LevelName::StackDaily(Date::MIN)),
        (&[3, 19, 0xc1, 0x4d, 1], LevelName::DailyClimb(DATE, daily::Stage::Tower)),
        (&[3, 20, 1, b'a'], LevelName::SwapJourney("a".into())),
        (&[3, 21, 1, b'b'], LevelName::StackJourney("b".into())),
    ] {
        assert_eq!(read(packed), Ok(Invitation::to(name.clone())));
        assert_eq!(read(packed).unwrap().to_code(), Invitation::to(name).to_code());
    }

    let level = Record::read(SIX_TILES.as_bytes()).unwrap();
    let won = [3, 0, 90, 1, 8, 5, 7, 0, 6, 7, 5, 5, 5, 4, 2, 5, 3, 18, 0];
    let challenge = read(&won).unwrap().challenge.unwrap();
    let played = "elapsed_ms = 90\nplayed = ['0', '3', 'undo', '2', '4', '1', '3', '5']";
    let expected = Record::read(format!("{SIX_TILES}\n{played}").as_bytes()).unwrap();
    assert_eq!((challenge.help, challenge.try_number), (2, 3));
    assert_eq!(challenge.game(&level), Ok(expected));
}

#[test]
fn what_breaks_the_format_or_the_rules_is_refused_with_its_cause() {
    let level = Record::read(format!("relaxed = true\n{SIX_TILES}").as_bytes()).unwrap();
    let too_long = [&[3, 1, 0xd2, 0x0f][..], &[5, 0].repeat(1001), &[18, 0]].concat();
    for (packed, cause) in [
        (&[3][..], "has no level"),
        (&[3, 17, 0, 18, 0], "two levels"),
        (&[3, 17, 0xff, 0xff, 0xff, 0x07], "after 9999"),
        (&[3, 21, 1, 0xff], "not UTF-8"),
        (&[3, 21, 9, b'a'], "ends early"),
        (&[3, 22, 0], "newer release"),
        (&[3, 1, 1, 5, 18, 0], "has not ended"),
        (&[3, 1, 1, 11, 18, 0], "no free tile"),
        (&[3, 1, 1, 0, 18, 0], "move 1 is illegal"),
        (&[3, 1, 1, 2, 18, 0], "no outcome"),
        (&too_long, "over 2000 moves"),
    ] {
        let error = received(&code_holding('3', packed), &level).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_cut_challenge_is_damaged() {
    let game = hinted(daily::swap(DATE).deal().unwrap());
    let code = Invitation::to_beat(&game, Some(LevelName::SwapDaily(DATE))).unwrap().to_code();
    for end in 0..code.len() {
        let link = format!("https://example.org/#code={}", &code[..end]);
        assert_eq!(Invitation::from_code(&link), Err(CodeError::Damaged));
    }
}
