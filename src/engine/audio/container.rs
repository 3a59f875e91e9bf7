//! Finds the Vorbis stream in an Ogg file from its page headers alone, and sees that it is whole.

use super::DecodeError;

const HEADER_BYTES: usize = 27;
const LAST_PAGE: u8 = 4;

pub struct Stream {
    pub serial: u32,
    /// The position of its last frame, as its last page states it.
    pub end: u64,
}

struct Page<'a> {
    flags: u8,
    position: u64,
    serial: u32,
    number: u32,
    body: &'a [u8],
}

/// Takes one page off the front, unless what is there is cut short or is no page.
fn next_page<'a>(rest: &mut &'a [u8]) -> Option<Page<'a>> {
    let header = rest.split_off(..HEADER_BYTES).filter(|header| header.starts_with(b"OggS"))?;
    let segments = rest.split_off(..usize::from(header[26]))?;
    let body = rest.split_off(..segments.iter().map(|&length| usize::from(length)).sum())?;
    Some(Page {
        flags: header[5],
        position: u64::from_le_bytes(*header[6..].first_chunk()?),
        serial: u32::from_le_bytes(*header[14..].first_chunk()?),
        number: u32::from_le_bytes(*header[18..].first_chunk()?),
        body,
    })
}

/// If other files are chained on, this is the first.
pub fn find_vorbis(mut file: &[u8]) -> Result<Stream, DecodeError> {
    if !file.starts_with(b"OggS") {
        return Err(DecodeError::NotOgg);
    }
    let mut pages = std::iter::from_fn(|| next_page(&mut file)).peekable();
    pages.peek().ok_or(DecodeError::Truncated)?;
    let first =
        pages.find(|page| page.body.starts_with(b"\x01vorbis")).ok_or(DecodeError::NotVorbis)?;
    let mut expected = first.number;
    for page in pages.filter(|page| page.serial == first.serial) {
        expected = expected.wrapping_add(1);
        if page.number != expected {
            break;
        }
        if page.flags & LAST_PAGE != 0 {
            return Ok(Stream { serial: first.serial, end: page.position });
        }
    }
    Err(DecodeError::Truncated)
}
