//! How to play.

use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, TextStyle};
use crate::games::names;
use crate::games::stack::mechanics::picture;
use crate::games::swap::{gates, obstacles, stream};
use crate::rules::stack::{Lock, Mechanic};
use crate::rules::swap::{Aim, Direction, GateEnd};
use crate::screen::{Context, Form, Go, HelpPage, rows};
use crate::ui::{Button, Control, Row, TARGET, Tone, style};

/// The height of every page, so that the tabs stay where they are.
const PAGE: f32 = 396.0;
const LANDSCAPE_PAGE: f32 = 216.0;
/// Every page would grow by this part of that for larger text.
const GROWTH: f32 = 0.5;

/// The sixth place has the button that turns the page.
const GOALS_ON_A_PAGE: usize = 5;

/// Holds the page that is open.
pub struct Help(pub HelpPage);

impl Form for Help {
    type Action = HelpPage;
    const TITLE: Text = Text::HowToPlay;

    fn name(&self) -> &'static str {
        match self.0 {
            HelpPage::Swap => "help",
            HelpPage::Goals => "help-goals",
            HelpPage::MoreGoals => "help-more-goals",
            HelpPage::Stack => "help-stack",
            HelpPage::MoreStack => "help-more-stack",
            HelpPage::Puzzles => "help-puzzles",
            HelpPage::Keys => "help-keys",
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<HelpPage>> {
        let tabs = [
            (HelpPage::Swap, Text::Swap),
            (HelpPage::Goals, Text::Goals),
            (HelpPage::Stack, Text::Stack),
            (HelpPage::Puzzles, Text::Puzzles),
            (HelpPage::Keys, Text::Keys),
        ];
        let tabs = tabs.into_iter().fold(Row::new(TARGET).wide(), |row, (page, name)| {
            let is_open = match self.0 {
                HelpPage::MoreGoals => page == HelpPage::Goals,
                HelpPage::MoreStack => page == HelpPage::Stack,
                open => page == open,
            };
            let tab = Control::Button(Button::choice(context.ui.text(name), is_open), page);
            // Upright, a long name needs all the room that the others can spare.
            match context.ui.text(name).chars().count() > 5 && !context.ui.viewport.landscape {
                true => row.with_fixed(68.0, tab),
                false => row.with(tab),
            }
        });
        let page: &[(&[Art], Text)] = match self.0 {
            HelpPage::Swap => &[
                (&[Art::Jewel1], Text::HelpSwap),
                (&[Art::SpecialRow], Text::HelpLine),
                (&[Art::SpecialBlast], Text::HelpBlast),
                (&[Art::SpecialColour], Text::HelpColour),
                (&[Art::SpecialFirefly], Text::HelpFirefly),
                (&[Art::Star], Text::HelpPairs),
            ],
            HelpPage::Goals => &goals()[..GOALS_ON_A_PAGE],
            HelpPage::MoreGoals => &goals()[GOALS_ON_A_PAGE..],
            HelpPage::Stack => &[
                (&[Art::Tile, Art::Face1], Text::HelpPick),
                (&[Art::Tile, Art::Face2], Text::HelpTray),
                (&[Art::TileBack], Text::HelpWinnable),
                (&[Art::Tile, Art::Face3], Text::HelpTools),
                (&[Art::Star], Text::HelpStars),
            ],
            HelpPage::MoreStack => &[
                (picture(Mechanic::Ice(2)), Text::HelpTileIce),
                (picture(Mechanic::Lock(Lock::Heart)), Text::HelpTileLock),
                (picture(Mechanic::Key(Lock::Heart)), Text::HelpTileKey),
                (picture(Mechanic::Ribbon(0)), Text::HelpTileRibbon),
                (&[Art::Tile, Art::Face11, Art::TileChains], Text::HelpStuck),
            ],
            HelpPage::Puzzles => &[
                (&[Art::AllPieces], Text::HelpSwapPuzzle),
                (&[Art::Tile, Art::Face4], Text::HelpPeek),
                (&[Art::PlacePuzzles], Text::HelpRating),
                (&[Art::Crown], Text::HelpStreak),
                (&[Art::Star], Text::HelpMissed),
            ],
            HelpPage::Keys => return [tabs].into_iter().chain(keys(context)).collect(),
        };

        let turn = match self.0 {
            HelpPage::Goals => Some((Text::NextPage, Art::IconRight, HelpPage::MoreGoals)),
            HelpPage::MoreGoals => Some((Text::PreviousPage, Art::IconLeft, HelpPage::Goals)),
            HelpPage::Stack => Some((Text::NextPage, Art::IconRight, HelpPage::MoreStack)),
            HelpPage::MoreStack => Some((Text::PreviousPage, Art::IconLeft, HelpPage::Stack)),
            _ => None,
        };
        let count = page.len() + usize::from(turn.is_some());

        // In two columns of three, a page of five leaves its last place empty.
        let (places, pitch) = match context.ui.viewport.landscape {
            true => (6, LANDSCAPE_PAGE / 3.0),
            false => (count, PAGE / count as f32),
        };
        let blank = |_| Row::note(pitch - 6.0, "").spoken("");
        let lines = page.iter().map(|&(picture, text)| {
            let words = Control::Text(
                context.ui.text(text).to_owned(),
                style::BODY.sized(16.0).aligned(Align::Left),
            );
            Row::new(pitch - 6.0).with_fixed(56.0, Control::Picture(picture)).with(words)
        });
        let turn = turn.map(|(text, icon, to)| {
            Row::buttons([(rows::button(&context.ui, text, Tone::Violet, icon), to)])
                .tall(pitch - 6.0)
        });
        let lines = lines.chain(turn).chain((count..places).map(blank));
        [tabs].into_iter().chain(lines.map(|line| line.growing(GROWTH * pitch))).collect()
    }

    fn act(&mut self, page: HelpPage, _context: &mut Context) -> Option<Go> {
        self.0 = page;
        None
    }
}

/// The lines of both pages on Swap's goals.
fn goals() -> Vec<(&'static [Art], Text)> {
    let views = obstacles::ALL.map(obstacles::view).map(|it| (it.help_picture, it.tip));
    let paths = [
        (gates::picture(GateEnd::Out), Text::HelpGates),
        (stream::picture(Direction::Right), Text::HelpStream),
    ];
    [&[(names::aim(Aim::Score), Text::HelpGoals)], &views[..], &paths].concat()
}

/// A table of what to do, the keys for it, and the gamepad's buttons.
fn keys(context: &Context) -> Vec<Row<HelpPage>> {
    let table = [
        [Text::DoMove, Text::KeyMove, Text::PadMove],
        [Text::DoPress, Text::KeyPress, Text::PadPress],
        [Text::DoNext, Text::KeyNext, Text::PadNext],
        [Text::DoBack, Text::KeyBack, Text::PadBack],
        [Text::Pause, Text::KeyPause, Text::PadPause],
        [Text::Undo, Text::KeyUndo, Text::PadUndo],
        [Text::Hint, Text::KeyHint, Text::PadHint],
        [Text::DoRead, Text::KeyRead, Text::PadRead],
    ];
    let cell = |text, style: TextStyle| {
        Control::Text(context.ui.text(text).to_owned(), style.aligned(Align::Left))
    };
    let (name, plain) = (style::bold(15.0, style::BRONZE), style::BODY.sized(15.0));
    // Across two columns the note does not grow, so the lines take its share.
    let (note, share) = match context.ui.viewport.landscape {
        true => (LANDSCAPE_PAGE - 5.0 * 34.0, LANDSCAPE_PAGE / 5.0),
        false => (PAGE - 9.0 * 34.0, 34.0),
    };
    let row = move |[what, key, pad]: [Text; 3], style| {
        Row::new(28.0)
            .growing(GROWTH * share)
            .with_fixed(76.0, cell(what, name))
            .with_fixed(118.0, cell(key, style))
            .with(cell(pad, style))
    };
    let mut rows = Vec::from(table.map(|texts @ [what, key, pad]| {
        let ways = [(Text::Keyboard, key), (Text::Gamepad, pad)]
            .map(|(device, text)| names::pair(device, context.ui.text(text), &context.ui));
        row(texts, plain)
            .spoken(names::list([context.ui.text(what).to_owned()].into_iter().chain(ways)))
    }));
    let strong = style::bold(16.0, style::CINNABAR);
    let heading = || row([Text::DoWhat, Text::Keyboard, Text::Gamepad], strong).spoken("");
    if context.ui.viewport.landscape {
        rows.insert(table.len() / 2, heading());
    }
    rows.insert(0, heading());
    rows.push(
        Row::text(note - 6.0, context.ui.text(Text::HelpKeys), plain).growing(GROWTH * note).wide(),
    );
    rows
}
