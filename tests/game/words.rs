//! Both languages are whole, can be drawn, and fit.

use std::collections::BTreeSet;

use tercet::assets::{Art, Language, Strings, Text};
use tercet::save::DisplaySettings;
use tercet::screens::{Exhibit, Start};

use crate::support::{DESKTOP, PHONE, exhibited, launch, ms};

fn placeholders(message: &str) -> BTreeSet<&str> {
    message.split("{$").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn every_message_is_in_both_languages_and_every_drawn_character_in_our_subsets() {
    let (mut game, style) = (launch(Start::Home), tercet::ui::style::BODY);
    let [english, chinese] = Language::ALL.map(Strings::new);
    for text in Text::ALL {
        assert_ne!(chinese.get(text), text.name(), "not translated");
        // English may choose a form by a number that it does not show.
        let [ours, theirs] = [&english, &chinese].map(|strings| placeholders(strings.get(text)));
        assert!(ours == theirs || text == Text::SayOnFrost, "{text:?}");
        for strings in [&english, &chinese].into_iter().filter(|_| !text.name().starts_with("say-"))
        {
            game.app.library.typesetter.width(&strings.count(text, 1_u32), &style);
            game.app.library.typesetter.width(strings.get(text), &style);
            assert_eq!(game.app.library.typesetter.missing(), None, "run scripts/subset-fonts");
        }
    }
    assert_eq!(english.count(Text::TilesToGo, 42_u32), "42 tiles still to clear");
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
                game.app.library.typesetter.cramped = Some(Vec::new());
                game.app.draw();
                let found = game.app.library.typesetter.cramped.take().unwrap();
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
            game.app.library.typesetter.cramped = Some(Vec::new());
            game.app.draw();
            cramped.extend(game.app.library.typesetter.cramped.take().unwrap());
        }
    }
    assert!(cramped.is_empty(), "{cramped:#?}");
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
