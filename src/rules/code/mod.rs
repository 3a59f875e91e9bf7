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
pub(super) use packing::{ELAPSED_MS, PLAYED, Packer, Tag, Unpacker};
pub(super) use search::looks_like_code;

use super::replay::Unplayed;
use super::{FILE_SIZE_LIMIT, Record, stack, swap};

/// The version that is written. All before it are still read.
pub(super) const VERSION: u8 = b'3';
const BEST_COMPRESSION: u8 = 9;

const SWAP: u64 = 0;
const STACK: u64 = 1;
pub(super) const PACK: u64 = 2;
pub(super) const INVITATION: u64 = 3;

pub(super) fn write(record: &Record) -> String {
    seal(&pack(record))
}

pub(super) fn pack(record: &Record) -> Vec<u8> {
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
    packer.finish()
}

pub(super) fn seal(bytes: &[u8]) -> String {
    envelope::seal(VERSION, compress_to_vec(bytes, BEST_COMPRESSION))
}

/// Reads the first whole code in `text`, and counts the different ones.
pub(super) fn read(text: &str) -> Result<(Unplayed, usize), CodeError> {
    let (version, bytes, count) = unseal(text)?;
    Ok((unpack(version, &bytes)?, count))
}

/// The version and the bytes of the first whole code in `text`, and the count of different ones.
pub(super) fn unseal(text: &str) -> Result<(u8, Vec<u8>, usize), CodeError> {
    if text.len() > FILE_SIZE_LIMIT {
        return Err(CodeError::TooLarge);
    }
    let ((version, compressed), count) = search::first_whole_code(text)?;
    if version > VERSION {
        return Err(CodeError::Newer);
    }
    let bytes = decompress_to_vec_with_limit(&compressed, FILE_SIZE_LIMIT).map_err(|error| {
        match error.status == TINFLStatus::HasMoreOutput {
            true => CodeError::TooLarge,
            false => CodeError::invalid("its data is not DEFLATE"),
        }
    })?;
    Ok((version, bytes, count))
}

pub(super) fn unpack(version: u8, bytes: &[u8]) -> Result<Unplayed, CodeError> {
    let mut unpacker = Unpacker::new(bytes);
    let games = if version == VERSION { SWAP..=u64::MAX } else { SWAP..=STACK };
    Ok(match unpacker.number("game", games)? {
        SWAP => {
            Unplayed::swap(swap::code::unpack(unpacker.with_order(version, swap::code::UNTAGGED))?)
        }
        STACK => Unplayed::stack(stack::code::unpack(
            unpacker.with_order(version, stack::code::UNTAGGED),
        )?),
        PACK => return Err(CodeError::Pack),
        INVITATION => return Err(CodeError::Invitation),
        _ => return Err(CodeError::Newer),
    })
}
