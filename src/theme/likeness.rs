//! Tells whether two sprites are one picture, though it was saved in another format or size.

use image::RgbaImage;

/// Fine enough to tell a 3 from an 8 in the corner of a card.
const CELL: u32 = 8;
/// What compression may do to a cell, in levels of 255. It keeps brightness far better than hue.
const BRIGHTNESS_SLACK: i32 = 14;
const COLOUR_SLACK: i32 = 64;
/// Its errors cancel out over a whole picture.
const MEAN_SLACK: i32 = 3;

/// The mean colour of each cell, premultiplied.
#[derive(Clone)]
pub(super) struct Likeness {
    grid: [u32; 2],
    cells: Vec<[i32; 4]>,
}

impl Likeness {
    pub fn of(sprite: &RgbaImage) -> Self {
        let grid = [sprite.width(), sprite.height()].map(|side| (side + CELL / 2) / CELL);
        let mut sums = vec![([0; 4], 0); (grid[0] * grid[1]) as usize];
        for (x, y, pixel) in sprite.enumerate_pixels() {
            let cell = y * grid[1] / sprite.height() * grid[0] + x * grid[0] / sprite.width();
            let ((sum, count), [red, green, blue, alpha]) = (&mut sums[cell as usize], pixel.0);
            for (sum, channel) in sum.iter_mut().zip([red, green, blue, 255]) {
                *sum += i32::from(channel) * i32::from(alpha);
            }
            *count += 255;
        }
        let cells = sums.into_iter().map(|(sum, count)| sum.map(|sum| sum / count)).collect();
        Self { grid, cells }
    }

    pub fn matches(&self, other: &Self) -> bool {
        let mut total = [0; 4];
        let is_close = |(ours, theirs): (&[i32; 4], &[i32; 4])| {
            let apart @ [red, green, blue, alpha] = [0, 1, 2, 3].map(|at| ours[at] - theirs[at]);
            total = [0, 1, 2, 3].map(|at| total[at] + apart[at]);
            ((30 * red + 59 * green + 11 * blue) / 100).abs().max(alpha.abs()) <= BRIGHTNESS_SLACK
                && apart.iter().all(|channel| channel.abs() <= COLOUR_SLACK)
        };
        self.grid == other.grid
            && self.cells.iter().zip(&other.cells).all(is_close)
            && total.iter().all(|total| total.abs() <= MEAN_SLACK * self.cells.len() as i32)
    }
}
