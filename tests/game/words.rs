//! Every language is whole, can be drawn, and fits.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use tercet::app::Exhibit;
use tercet::assets::{Art, FontFile, Language, Strings, Text};
use tercet::engine::gfx::{Font, Typesetter};
use tercet::platform::native::Headless;
use tercet::save::DisplaySettings;

use crate::support::{DESKTOP, PHONE, exhibited, ms};

fn asset(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The source of each message in one of a language's files, with all its variants, by id.
fn messages(language: Language, file: &str) -> BTreeMap<String, String> {
    let path = format!("locales/{}/{file}", language.code());
    let source = String::from_utf8(asset(&path)).unwrap();
    if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
        panic!("{path}: {errors:?}");
    }
    let (mut messages, mut id) = (BTreeMap::<String, String>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once('=').filter(|_| !line.starts_with(' ')) {
            Some((name, value)) => {
                id = name.trim();
                let earlier = messages.insert(id.to_owned(), value.trim().to_owned());
                assert_eq!(earlier, None, "{path} has {id} twice");
            }
            None => messages.get_mut(id).unwrap().push_str(line),
        }
    }
    messages
}

fn variables(message: &str) -> BTreeSet<&str> {
    let name_ends = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
    message.split('$').skip(1).filter_map(|rest| rest.split(name_ends).next()).collect()
}

#[test]
fn every_language_translates_every_message_and_keeps_its_variables() {
    for file in ["messages.ftl", "spoken.ftl"] {
        let english = messages(Language::English, file);
        assert!(english.keys().all(|id| id.starts_with("say-") == (file == "spoken.ftl")));
        for language in Language::ALL.into_iter().filter(|&it| it != Language::English) {
            let theirs = messages(language, file);
            let lacking: Vec<_> = english.keys().filter(|id| !theirs.contains_key(*id)).collect();
            let unknown: Vec<_> = theirs.keys().filter(|id| !english.contains_key(*id)).collect();
            assert_eq!((lacking, unknown), (vec![], vec![]), "{language:?}: lacking, and unknown");
            for (id, original) in &english {
                assert_eq!(variables(&theirs[id]), variables(original), "{language:?} {id}");
                let words =
                    original.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
                // A language in Latin letters may share a word with English, and keys keep their names.
                let may_match = id.starts_with("key-")
                    || id.starts_with("pad-")
                    || words.count() <= usize::from(language != Language::Chinese);
                assert!(may_match || theirs[id] != *original, "{language:?} {id} is in English");
            }
        }
    }
}

#[test]
fn every_language_has_the_page_s_words() {
    let words = |language: Language| -> BTreeMap<String, String> {
        serde_json::from_slice(&asset(&format!("locales/{}/page.json", language.code()))).unwrap()
    };
    let english = words(Language::English);
    for language in Language::ALL.into_iter().filter(|&it| it != Language::English) {
        let theirs = words(language);
        assert!(theirs.keys().eq(english.keys()), "{language:?}: {:?}", theirs.keys());
        assert!(theirs.iter().all(|(key, text)| *text != english[key]), "{language:?}");
    }
}

#[test]
fn the_fonts_that_a_language_waits_for_draw_all_of_its_messages() {
    for language in Language::ALL {
        let mut typesetter = Typesetter::default();
        for file in FontFile::needed_for(language) {
            typesetter.add_font(&[], Font::new(asset(file.path), 1.0).unwrap());
        }
        let mut first_missing = |text: &str| {
            typesetter.width(text, &tercet::ui::style::BODY);
            typesetter.missing()
        };
        for (id, message) in messages(language, "messages.ftl") {
            assert_eq!(
                first_missing(&message),
                None,
                "{language:?} {id}: run scripts/subset-fonts"
            );
        }
        assert_eq!(first_missing("a☃"), Some('☃'), "a missing character is noticed");
    }
}

#[test]
fn messages_are_filled_in_and_counted_in_each_language_s_way() {
    let [english, chinese] = [Language::English, Language::Chinese].map(Strings::new);
    assert_eq!([english.get(Text::Close), chinese.get(Text::Close)], ["Close", "关闭"]);
    let moves = [1_u32, 42].map(|count| english.count(Text::InMoves, count));
    assert_eq!(moves, ["in 1 move", "in 42 moves"]);
    assert_eq!(chinese.count(Text::SayOnFrost, 2_u32), "下有 2 层冰霜");
    let names = [Language::English, Language::Chinese].map(Language::name);
    assert_eq!(names, ["English", "简体中文"]);
}

/// Draws a frame, and returns the texts that had to shrink by more than a quarter.
fn cramped_texts(game: &mut Headless) -> Vec<String> {
    game.app.library.typesetter.cramped = Some(Vec::new());
    game.app.draw();
    game.app.library.typesetter.cramped.take().unwrap()
}

#[test]
fn no_text_on_any_screen_shrinks_by_more_than_a_quarter() {
    let mut cramped = BTreeSet::new();
    for &exhibit in Exhibit::ALL {
        for (language, larger_text) in
            Language::ALL.into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let mut game =
                exhibited(exhibit, language, DisplaySettings { larger_text, ..Default::default() });
            game.run(ms(2500));
            for size in [PHONE, DESKTOP, (568, 320).into()] {
                game.app.resize(size, 1.0);
                let found = cramped_texts(&mut game);
                cramped.extend(found.into_iter().map(|text| format!("{text} on {}", exhibit.name)));
            }
        }
    }
    assert!(cramped.is_empty(), "{cramped:#?}");
}

#[test]
fn every_notice_fits_a_phone() {
    let notices = Text::ALL.into_iter().filter(|text| {
        let message = Strings::new(Language::English).get(*text).to_owned();
        let is_shown_elsewhere =
            ["help-", "about-", "credits-", "say-"].iter().any(|it| text.name().starts_with(it));
        message.ends_with('.') && !is_shown_elsewhere
    });
    let mut cramped = Vec::new();
    let mut games =
        Language::ALL.map(|it| exhibited(Exhibit::named("home").unwrap(), it, Default::default()));
    for text in notices {
        for game in &mut games {
            game.app.say(text, "profile-damaged-1.json");
            game.run(ms(500));
            let message = game.app.strings().about(text, "profile-damaged-1.json");
            assert_eq!(
                game.app.notices().next(),
                Some(message.as_str()),
                "it is the one on screen"
            );
            cramped.extend(cramped_texts(game));
        }
    }
    assert!(cramped.is_empty(), "{cramped:#?}");

    games[0].app.say(Text::FileRefused, &"far too long ".repeat(40));
    games[0].run(ms(500));
    assert_eq!(cramped_texts(&mut games[0]).len(), 1, "a notice that does not fit is noticed");
}

#[test]
fn the_names_of_kinds_follow_one_another_as_their_pictures_do() {
    for (first, count) in [(Text::SayJewel1, Art::JEWELS.len()), (Text::SayFace1, Art::FACES.len())]
    {
        let stem = first.name().trim_end_matches('1');
        for (index, text) in Text::ALL[first as usize..][..count].iter().enumerate() {
            assert_eq!(text.name(), format!("{stem}{}", index + 1));
        }
    }
}
