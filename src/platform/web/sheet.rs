//! Prepares a sheet of art a strip at a time. All at once would hold up the sound.

use super::host::{Picture, pixels};
use crate::assets::{Asset, Resolution};
use crate::engine::gfx::Mipmaps;

const STRIP_ROWS: u32 = 64;

pub struct SheetJob {
    sheet: usize,
    resolution: Resolution,
    picture: Picture,
    rows_done: u32,
    mipmaps: Option<Mipmaps>,
}

impl SheetJob {
    pub fn new(sheet: usize, resolution: Resolution, picture: Picture) -> Self {
        Self { sheet, resolution, picture, rows_done: 0, mipmaps: None }
    }

    /// Does one strip, and gives the sheet after the last.
    pub fn step(&mut self) -> Option<Asset> {
        let count = STRIP_ROWS.min(self.picture.height() - self.rows_done);
        let strip = Mipmaps::new(pixels(&self.picture.rows(self.rows_done, count)));
        self.rows_done += count;
        match &mut self.mipmaps {
            Some(above) => above.append(strip),
            None => self.mipmaps = Some(strip),
        }
        let whole = self.mipmaps.take_if(|_| self.rows_done == self.picture.height())?;
        self.picture.close();
        Some(Asset::Sheet(self.sheet, self.resolution, whole))
    }
}
