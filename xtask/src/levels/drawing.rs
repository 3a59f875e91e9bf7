//! Reads a drawing: sheets of marks, dropped one on another. docs/stack.md has the format.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use tercet::rules::stack::{Kind, TILE_COUNTS, TILE_SIZE};

/// A column and a line of a sheet, from 0.
type Cell = [usize; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    idea: String,
    kinds: String,
    casual: u8,
    skilled: Option<u8>,
    tray: Option<usize>,
    #[serde(default)]
    seed: u64,
    step: Option<[u8; 2]>,
    #[serde(default)]
    teach: Vec<Cell>,
    order: String,
    #[serde(default)]
    sheets: BTreeMap<String, String>,
    #[serde(default)]
    trails: BTreeMap<String, Trail>,
}

/// Tiles along a line, each on the one before.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trail {
    mark: char,
    /// The longest gap between neighbouring tiles, in eighths of a tile.
    every: NonZeroU8,
    through: Vec<Cell>,
}

/// A position in eighths of a tile.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

/// A place for a tile.
#[derive(Clone, Copy)]
pub struct Slot {
    pub at: Point,
    pub layer: u8,
    /// `None` lets the deal choose the kind.
    pub kind: Option<Kind>,
    pub face_down: bool,
}

pub struct Drawing {
    pub idea: String,
    /// The slots, each listed after all those that it covers.
    pub slots: Vec<Slot>,
    /// The kinds that the deal may use.
    pub kinds: Vec<Kind>,
    pub tray: usize,
    pub seed: u64,
    /// The casual bot's win rate to aim for, in thousandths.
    pub casual: u16,
    /// The skilled bot's least acceptable win rate, in thousandths.
    pub skilled: u16,
    /// The slots that the solution starts with.
    pub teach: Vec<usize>,
}

impl Point {
    pub fn overlaps(self, other: Self) -> bool {
        self.x.abs_diff(other.x) < TILE_SIZE && self.y.abs_diff(other.y) < TILE_SIZE
    }

    /// The point `step` of `steps` along the way to `end`.
    fn towards(self, end: Self, step: u8, steps: u8) -> Self {
        let along = |from: u8, to: u8| {
            let gone = (i32::from(to) - i32::from(from)) * i32::from(step) / i32::from(steps);
            (i32::from(from) + gone) as u8
        };
        Self { x: along(self.x, end.x), y: along(self.y, end.y) }
    }
}

impl Drawing {
    pub fn read(text: &str) -> Result<Self> {
        let source: Source = toml::from_str(text)?;
        ensure!(!source.idea.contains(char::is_control), "`idea` must be one line");
        let slots = source.slots()?;
        let count = slots.len();
        ensure!(count > 0 && count % 3 == 0, "{count} tiles do not make whole triples");
        let kinds = source.kinds.chars().map(kind).collect::<Result<Vec<_>>>();
        Ok(Self {
            teach: source.taught(&slots).context("`teach`")?,
            slots,
            kinds: kinds.context("`kinds`")?,
            tray: source.tray.unwrap_or(7),
            seed: source.seed,
            casual: per_mille(source.casual).context("`casual`")?,
            skilled: per_mille(source.skilled.unwrap_or(80)).context("`skilled`")?,
            idea: source.idea,
        })
    }
}

impl Source {
    fn slots(&self) -> Result<Vec<Slot>> {
        let mut slots = Vec::new();
        for name in self.order.split_whitespace() {
            match (self.sheets.get(name), self.trails.get(name)) {
                (Some(sheet), None) => self.lay_sheet(sheet, &mut slots),
                (None, Some(trail)) => self.lay_trail(trail, &mut slots),
                _ => bail!("`{name}` in `order` must name one sheet or one trail"),
            }
            .with_context(|| format!("`{name}`"))?;
        }
        Ok(slots)
    }

    fn lay_sheet(&self, sheet: &str, slots: &mut Vec<Slot>) -> Result<()> {
        for (line, marks) in sheet.lines().enumerate() {
            for (column, mark) in marks.chars().enumerate() {
                lay_mark(slots, self.point([column, line])?, mark)?;
            }
        }
        Ok(())
    }

    fn lay_trail(&self, trail: &Trail, slots: &mut Vec<Slot>) -> Result<()> {
        let mut from = self.point(*trail.through.first().context("`through` is empty")?)?;
        lay_mark(slots, from, trail.mark)?;
        for &cell in &trail.through {
            let to = self.point(cell)?;
            let steps =
                from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).div_ceil(trail.every.get());
            for step in 1..=steps {
                lay_mark(slots, from.towards(to, step, steps), trail.mark)?;
            }
            from = to;
        }
        Ok(())
    }

    fn point(&self, [column, line]: Cell) -> Result<Point> {
        let [across, down] = self.step.unwrap_or([2, 4]);
        let eighths = |cells: usize, step: u8| u8::try_from(cells).ok()?.checked_mul(step);
        match (eighths(column, across), eighths(line, down)) {
            (Some(x), Some(y)) => Ok(Point { x, y }),
            _ => bail!("[{column}, {line}] is more than 255 eighths of a tile from the corner"),
        }
    }

    /// The slots of the `teach` cells. Each cell means the top tile there that is not yet picked.
    fn taught(&self, slots: &[Slot]) -> Result<Vec<usize>> {
        let mut picks = Vec::new();
        for &cell in &self.teach {
            let at = self.point(cell)?;
            let top = (0..slots.len()).rfind(|id| slots[*id].at == at && !picks.contains(id));
            picks.push(top.with_context(|| format!("no tile at {cell:?}"))?);
        }
        Ok(picks)
    }
}

fn lay_mark(slots: &mut Vec<Slot>, at: Point, mark: char) -> Result<()> {
    match mark {
        '.' | ' ' => Ok(()),
        '?' => drop_tile(slots, at, None, true),
        '1'..='9' => ('1'..=mark).try_for_each(|_| drop_tile(slots, at, None, false)),
        _ => drop_tile(slots, at, Some(kind(mark)?), false),
    }
}

/// Lets a tile fall onto whatever lies under it.
fn drop_tile(slots: &mut Vec<Slot>, at: Point, kind: Option<Kind>, face_down: bool) -> Result<()> {
    ensure!(slots.len() < *TILE_COUNTS.end(), "over {} tiles", TILE_COUNTS.end());
    let under = slots.iter().filter(|slot| slot.at.overlaps(at)).map(|slot| slot.layer).max();
    let layer = under.map_or(Some(0), |layer| layer.checked_add(1)).context("over 256 layers")?;
    slots.push(Slot { at, layer, kind, face_down });
    Ok(())
}

fn kind(letter: char) -> Result<Kind> {
    let found = ('a'..).zip(Kind::all()).find(|&(name, _)| name == letter);
    found.map(|(_, kind)| kind).with_context(|| format!("{letter:?} is no kind; they are a to r"))
}

fn per_mille(percent: u8) -> Result<u16> {
    ensure!(percent <= 100, "{percent} is over 100 percent");
    Ok(10 * u16::from(percent))
}
