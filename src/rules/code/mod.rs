//! Share codes: a record packed into bytes, compressed, and spelled in letters and digits.
//!
//! `docs/sharing-format.md` gives the format, which every later release must read.

mod base62;
mod envelope;
mod error;
mod packing;
mod search;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub use error::CodeError;
pub(super) use packing::{Packer, Unpacker};
pub(super) use search::is_hinted_at;

use super::{FILE_SIZE_LIMIT, Record, stack, swap};

const FIRST_VERSION: u8 = b'1';
/// Written only for a level that needs it, so that older releases still read the rest.
const EXTENDED_VERSION: u8 = b'2';
const BEST_COMPRESSION: u8 = 9;

const SWAP: u8 = 0;
const STACK: u8 = 1;

pub(super) fn write(record: &Record) -> String {
    let mut packer = Packer::default();
    match record {
        Record::Swap(game) => {
            packer.number(SWAP);
            swap::code::pack(game, &mut packer);
        }
        Record::Stack(game) => {
            packer.number(STACK);
            stack::code::pack(game, &mut packer);
        }
    }
    let (bytes, is_extended) = packer.finish();
    let version = if is_extended { EXTENDED_VERSION } else { FIRST_VERSION };
    envelope::seal(version, compress_to_vec(&bytes, BEST_COMPRESSION))
}

pub(super) fn read(text: &str) -> Result<Record, CodeError> {
    if text.len() > FILE_SIZE_LIMIT {
        return Err(CodeError::TooLarge);
    }
    let (version, compressed) = search::first_whole_code(text)?;
    if version > EXTENDED_VERSION {
        return Err(CodeError::Newer);
    }
    let bytes =
        decompress_to_vec_with_limit(&compressed, FILE_SIZE_LIMIT).map_err(|error| match error
            .status
        {
            TINFLStatus::HasMoreOutput => CodeError::TooLarge,
            _ => CodeError::invalid("its data is not DEFLATE"),
        })?;
    let mut unpacker = Unpacker::new(&bytes, version == EXTENDED_VERSION);
    match unpacker.number("game", SWAP..=STACK)? {
        SWAP => swap::code::unpack(unpacker).map(Record::Swap),
        _ => stack::code::unpack(unpacker).map(Record::Stack),
    }
}
