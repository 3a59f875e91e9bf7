//! A result as a picture and a sentence, and where their link leads.

use image::RgbaImage;
use tercet::assets::Language;
use tercet::engine::gfx::Capture;
use tercet::modes::journey::JourneyLevel;
use tercet::platform::native::Headless;
use tercet::platform::picture::PictureTaker;
use tercet::rules::invitation::{Invitation, LevelName};
use tercet::save::{Attempt, GameName, Origin};
use tercet::screen::{Outlet, PICTURE_PIXELS, PlatformRequest, Route, Standing};
use tercet::ui::Input;

use crate::pictures::capture;
use crate::sharing::{copied, pasted};
use crate::stack_screen::{LOSING, lose, settle, tap, win};
use crate::support::{PHONE, Player, ROW, launch, launch_in, level_file, ms, play, saved};

pub const SITE: &str = "https://example.org/tercet/";

/// Presses Save picture, and runs frames as a window does until the picture is sent.
fn saved_picture(game: &mut Headless, capture: &mut Capture) -> RgbaImage {
    let (mut taker, mut picture) = (PictureTaker::default(), None);
    game.app.take_requests();
    game.press("Save picture");
    while picture.is_none() {
        assert_eq!(game.app.take_requests(), [], "nothing is sent before it is drawn");
        picture = taker.work(&mut game.app, &capture.gpu, &mut capture.renderer);
        capture.gpu.wait().unwrap();
        game.run(Headless::FRAME);
    }
    let sent = game.app.take_requests();
    assert!(matches!(sent[..], [PlatformRequest::SendPicture { outlet: Outlet::File, .. }]));
    picture.unwrap()
}

/// Reads the code as a friend gets it: through a chat app's JPEG.
fn scanned(picture: &RgbaImage) -> Option<String> {
    let corner = image::imageops::crop_imm(picture, 700, 1070, 380, 370).to_image();
    let mut jpeg = Vec::new();
    let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 60);
    image::DynamicImage::from(corner).into_rgb8().write_with_encoder(encoder).unwrap();
    let grey = image::load_from_memory(&jpeg).unwrap().into_luma8();
    let shade = |x, y| grey.get_pixel(x as u32, y as u32)[0];
    let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(380, 370, shade);
    prepared.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1))
}

fn link_in(sentence: &str) -> &str {
    &sentence[sentence.find("https://").unwrap()..]
}

fn lost_row(level: &str, picks: &[u16]) -> Headless {
    let mut game = play(level);
    tap(&mut game, picks);
    game.wait_for("lost");
    game
}

#[test]
fn the_pictures_qr_code_holds_the_link_where_that_fits() {
    let (mut game, mut capture) = (lost_row(ROW, &LOSING), capture());
    game.app.set_site(SITE.to_owned());
    game.press("Share");
    let shortest = link_in(&copied(&mut game, "Copy message")).len();
    for (length, is_challenge) in [(shortest, true), (792, false), (793, false)] {
        game.app.input(Input::Back);
        game.app.set_site(format!("{SITE}{}", "x".repeat(length - shortest)));
        game.press("Share");
        if is_challenge {
            game.press("Challenge a friend");
        }
        let sentence = copied(&mut game, "Copy message");
        assert_eq!(Invitation::from_code(&sentence).is_ok(), is_challenge);
        let picture = saved_picture(&mut game, &mut capture);
        assert_eq!(picture.dimensions(), PICTURE_PIXELS.into());
        let expected = (length <= 792).then(|| link_in(&sentence));
        assert_eq!(scanned(&picture).as_deref(), expected, "a link of {length}");
    }
}

#[test]
fn the_picture_shows_no_move_and_no_hidden_face() {
    let hidden = |kinds: [u8; 6]| {
        let tiles =
            kinds.iter().zip(0..).map(|(kind, at)| format!("[{}, 32, 0, {kind}], ", 8 * at));
        let lids = (0..6).map(|at| format!("[{}, 36, 1, 8], ", 8 * at));
        ROW.replace("\n]", &format!("{}]", String::from_iter(tiles.chain(lids))))
            .replace("[14]", "[15, 16, 17, 18, 19, 20]")
    };
    let (level, mut capture) = (hidden([6, 6, 6, 7, 7, 7]), capture());
    let [first, others @ ..] = [
        (level.clone(), LOSING),
        (hidden([7, 6, 7, 6, 7, 6]), [11, 10, 9, 8, 7, 6, 5]),
        (level.replace(", 1, 8]", ", 1, 9]"), LOSING),
    ]
    .map(|(level, picks)| {
        let mut game = lost_row(&level, &picks);
        game.press("Share");
        saved_picture(&mut game, &mut capture)
    });
    assert_eq!(others.map(|other| other == first), [true, false], "only faces that show count");
}

#[test]
fn a_picture_that_cannot_be_drawn_is_explained_and_tried_again() {
    let mut game = lost_row(ROW, &LOSING);
    game.press("Share");
    game.press("Copy picture");
    assert!(game.app.draw_picture().is_some());
    game.app.finish_picture(false);
    game.run(Headless::FRAME);
    assert!(game.was_told("could not be made"));
    saved_picture(&mut game, &mut capture());
}

#[test]
fn a_lost_daily_is_posted_with_its_try_and_a_short_link_that_opens_it() {
    let mut game = launch(Route::Home);
    game.app.set_site(SITE.to_owned());
    let daily = Attempt::new(GameName::Stack, Origin::Daily("2027-01-15".parse().unwrap()));
    for _ in 0..2 {
        game.app.go_to(Route::Deal(daily.clone()));
        game.wait_for("stack");
        settle(&mut game);
        lose(&mut game);
    }
    let level = game.app.game().unwrap().without_moves();
    game.press("Share");
    let sentence = copied(&mut game, "Copy message");
    let account = "% of the way through Stack · Daily 2027-01-15 (Try 2 · No help), and";
    assert!(sentence.starts_with("Tercet: I got ") && sentence.contains(account), "{sentence}");
    assert!(link_in(&sentence).len() - SITE.len() < 80);

    let mut friend = pasted(&format!("{sentence}。快来！"));
    friend.wait_for("stack");
    assert_eq!(friend.app.game().unwrap().without_moves(), level);
    settle(&mut friend);
    lose(&mut friend);
    assert_eq!(saved(&mut friend).latest_game().unwrap().1.origin, daily.origin);
}

#[test]
fn every_written_level_has_a_short_link() {
    for game in GameName::ALL {
        for level in JourneyLevel::all(game) {
            let name = tercet::modes::of(game, &level.origin()).level_name().unwrap();
            assert!(format!("#code={}", Invitation::to(name).to_code()).len() < 80, "{level:?}");
        }
    }
}

#[test]
fn a_journey_level_that_is_not_reached_opens_from_its_link_and_unlocks_nothing() {
    for (index, standing) in [(0, Standing::FirstWin(Some(2))), (2, Standing::Unranked)] {
        let level = JourneyLevel::nearest(GameName::Stack, index);
        let code =
            Invitation::to(LevelName::StackJourney(level.name().unwrap().to_owned())).to_code();
        let mut friend = pasted(&format!("{SITE}#code={code}"));
        friend.wait_for("stack");
        settle(&mut friend);
        win(&mut friend);
        assert_eq!(friend.outcome().standing, standing);
        let profile = saved(&mut friend);
        assert_eq!(level.next().unwrap().is_open(&profile), index == 0);

        // With no address, the sentence holds the code.
        friend.press("Share");
        let sentence = copied(&mut friend, "Copy message");
        let feat = format!("Tercet: I cleared Stack · Level {} in 0:", index + 1);
        assert!(sentence.starts_with(&feat) && sentence.contains("★★★ (Try 1 · No help)"));
        assert!(sentence.ends_with(&format!("paste {code} into the game")), "{sentence}");
    }
}

#[test]
fn the_sentence_counts_tries_and_owns_up_to_show_me_in_chinese_too() {
    let mut game = launch_in(level_file(ROW), PHONE, Language::Chinese);
    game.app.set_site(SITE.to_owned());
    game.run(ms(2000));
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    game.press("看演示");
    game.wait_for("show-me");
    game.press(&game.labels().pop().unwrap());
    game.wait_for("stack");
    settle(&mut game);
    tap(&mut game, &[0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14]);
    game.outcome();
    game.press("分享");
    let sentence = copied(&mut game, "复制文字");
    assert!(
        sentence.contains("★★☆") && sentence.contains("（第 2 次挑战 · 看过演示）"),
        "{sentence}"
    );
    pasted(&sentence).wait_for("stack");
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_saves_the_picture_as_a_file() {
    use crate::desktop::{Desktop, wait_for};

    let (desktop, level) =
        (Desktop::x11(), format!("{ROW}played = {:?}", LOSING.map(|it| it.to_string())));
    let file = desktop.home().join("lost.toml");
    std::fs::write(&file, &level).unwrap();
    let _game = desktop.start(&format!("play {} --mute", file.display()));
    desktop.arrange();
    let mut twin = play(&level);
    twin.wait_for("lost");
    desktop.wait_for_screen("lost");
    desktop.follow(&mut twin, "Share", "share-result");
    let png = desktop.home().join(format!("tercet-{}.png", tercet::platform::wall_clock().today));
    desktop.press(&mut twin, "Save picture", || png.exists());

    let picture = wait_for("the whole file", || image::open(&png).ok()).into_rgba8();
    assert_eq!(picture.dimensions(), PICTURE_PIXELS.into());
    let [red, _, blue, alpha] = picture.get_pixel(540, 320).0;
    assert!(red > 150 && blue < 90 && alpha == 255, "the banner is red: {red} {blue} {alpha}");
}
