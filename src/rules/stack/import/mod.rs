//! Reads other games' layouts, which are known by their content. `docs/layouts.md` has the formats.

mod json;
mod kmahjongg;
mod kyodai;
mod mah;
mod sheep;

use super::draft::{Deck, Draft, Slot};
use super::tile::Spot;
use super::{Kind, TILE_COUNTS, TILE_SIZE};
use crate::rules::file::Fault;
use crate::rules::make::Note;
use crate::rules::text::{NOT_UTF8, is_stray};
use crate::rules::{FileError, Label};

/// The mahjong formats count in half tiles.
const HALF_TILE: i64 = TILE_SIZE as i64 / 2;

/// A game whose layouts can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sheep,
    KMahjongg,
    Kyodai,
    Mah,
}

impl Format {
    /// The format that `text` seems meant to have. The file may still be at fault.
    pub(crate) fn of(text: &str) -> Option<Self> {
        // Zeros are skipped so that UTF-16 with no mark is known, and gets advice.
        let text = text.replace('\0', "");
        let lines = || text.split(['\n', '\r']);
        if lines().any(kmahjongg::is_header) {
            Some(Self::KMahjongg)
        } else if lines().any(kyodai::is_header) {
            Some(Self::Kyodai)
        } else if sheep::is_in(&text) {
            Some(Self::Sheep)
        } else {
            mah::is_in(&text).then_some(Self::Mah)
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Sheep => "Sheep a Sheep",
            Self::KMahjongg => "KMahjongg",
            Self::Kyodai => "Kyodai",
            Self::Mah => "mah",
        }
    }

    /// Reads the board with this number, from 1, or else the first. `text` is `bytes` decoded.
    pub(crate) fn read(
        self,
        text: &str,
        bytes: &[u8],
        number: Option<usize>,
        notes: &mut Vec<Note>,
    ) -> Result<Draft, FileError> {
        // A file of an old DOS editor may end with zeros, but UTF-16 has them all through.
        if text.trim_end_matches('\0').contains('\0') {
            return Err(FileError::whole_file(Fault::NotUtf8, NOT_UTF8));
        }
        let board = match self {
            Self::Sheep => sheep::read(choose(&sheep::maps(text)?, number, notes)?),
            Self::Mah => mah::read(choose(&mah::boards(text)?, number, notes)?),
            Self::KMahjongg => {
                let layouts = sections(text, kmahjongg::is_header);
                choose(&layouts, number, notes).and_then(|lines| kmahjongg::read(lines))
            }
            Self::Kyodai => {
                let text = kyodai::decode(text, bytes);
                choose(&sections(&text, kyodai::is_header), number, notes)
                    .and_then(|lines| kyodai::read(lines))
            }
        };
        board?.into_draft(notes)
    }
}

/// The board with this number, from 1. Without one it is the first, and a note says if there are more.
pub(crate) fn choose<'a, T>(
    boards: &'a [T],
    number: Option<usize>,
    notes: &mut Vec<Note>,
) -> Result<&'a T, FileError> {
    let count = boards.len();
    if number.is_none() && count > 1 {
        notes.push(Note::FirstOfBoards(count));
    }
    let number = number.unwrap_or(1);
    boards.get(number.wrapping_sub(1)).ok_or_else(|| match count {
        0 => damaged("the file holds no board"),
        1 => damaged(format!("there is no board {number}; the file has only one")),
        _ => damaged(format!("there is no board {number}; the file has boards 1 to {count}")),
    })
}

fn damaged(reason: impl Into<String>) -> FileError {
    FileError::whole_file(Fault::DamagedLayout, reason)
}

/// A line of a text format, trimmed, with its number from 1.
type Line<'a> = (usize, &'a str);

/// The lines of each layout in `text`, from its header to the next header or Markdown fence. Blank
/// ones are left out.
fn sections(text: &str, is_header: fn(&str) -> bool) -> Vec<Vec<Line<'_>>> {
    let (mut sections, mut is_open) = (Vec::new(), false);
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(trim)) {
        if is_header(line) {
            sections.push(Vec::new());
            is_open = true;
        }
        is_open &= !line.starts_with("```");
        if is_open
            && !line.is_empty()
            && let Some(section) = sections.last_mut()
        {
            section.push((number, line));
        }
    }
    sections
}

/// Also takes off a second byte-order mark, and what DOS put at the end of a file.
fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}')
}

/// A tile where its file puts it. `x` and `y` are in eighths of a tile.
#[derive(Clone, Copy)]
struct Place {
    x: i64,
    y: i64,
    layer: i64,
    kind: Option<Kind>,
}

/// One layout, in its file's own coordinates.
#[derive(Default)]
struct Board {
    places: Vec<Place>,
    deck: Deck,
    title: String,
    author: String,
}

impl Board {
    fn add(&mut self, place: Place) -> Result<(), FileError> {
        // Two more could still be dropped to make whole triples.
        if self.places.len() == TILE_COUNTS.end() + 2 {
            let reason =
                format!("the layout has over {} tiles, which is the limit", TILE_COUNTS.end());
            return Err(FileError::whole_file(Fault::TileCount, reason));
        }
        self.places.push(place);
        Ok(())
    }

    /// Adds a tile with no kind, at a column and row of half tiles.
    fn add_at_halves(&mut self, column: i64, row: i64, layer: i64) -> Result<(), FileError> {
        self.add(Place { x: column * HALF_TILE, y: row * HALF_TILE, layer, kind: None })
    }

    fn into_draft(mut self, notes: &mut Vec<Note>) -> Result<Draft, FileError> {
        self.places.sort_by_key(|place| (place.layer, place.y, place.x));
        let slots = self.slots()?;
        self.check_overlaps(&slots)?;
        let mut draft = Draft::new(slots, notes).map_err(|flaw| flaw.in_whole_file())?;
        let [title, author] =
            [&self.title, &self.author].map(|text| match text.contains(is_stray) {
                true => None,
                false => Some(text.trim()),
            });
        notes.extend(title.and(author).is_none().then_some(Note::NameLeftOut));
        let label = Label::new(title.unwrap_or_default(), author.unwrap_or_default());
        (draft.level, draft.deck) = (draft.level.with_label(label), self.deck);
        Ok(draft)
    }

    /// The places, moved all together so that no margin is left.
    fn slots(&self) -> Result<Vec<Slot>, FileError> {
        let least = |of: fn(&Place) -> i64| self.places.iter().map(of).min().unwrap_or(0);
        let (left, top, bottom) = (least(|it| it.x), least(|it| it.y), least(|it| it.layer));
        let within = |offset: i64, limit: &str| {
            u8::try_from(offset).map_err(|_| {
                let reason = format!("the layout is too large: Stack has room for {limit}");
                FileError::whole_file(Fault::LayoutTooLarge, reason)
            })
        };
        let slot = |place: &Place| {
            let spot = Spot {
                x: within(place.x - left, "32 tiles across")?,
                y: within(place.y - top, "32 tiles down")?,
                layer: within(place.layer - bottom, "256 layers")?,
            };
            Ok(Slot { spot, kind: place.kind, face_down: false, mechanic: None })
        };
        self.places.iter().map(slot).collect()
    }

    /// Names two overlapping tiles by their places, since the file gives them no ids of ours.
    fn check_overlaps(&self, slots: &[Slot]) -> Result<(), FileError> {
        let spots: Vec<_> = slots.iter().map(|slot| slot.spot).collect();
        let Some(pair) = super::level::first_overlap(&spots) else { return Ok(()) };
        let [first, second] = pair.map(|tile| self.places[tile.index()]);
        let reason = format!(
            "two tiles of layer {} overlap: at {}, {} and at {}, {}, in eighths of a tile",
            first.layer, first.x, first.y, second.x, second.y
        );
        Err(FileError::whole_file(Fault::TilesOverlap(pair.map(|tile| tile.index())), reason))
    }
}
