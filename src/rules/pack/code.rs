//! A pack's part of a share code. Its levels are compressed together.

use super::{PACK_LIMIT, Pack};
use crate::rules::code::{self, PACK, Packer, Tag, Unpacker, VERSION};
use crate::rules::label::{AUTHOR, TITLE};
use crate::rules::replay::Unplayed;
use crate::rules::{CodeError, FILE_SIZE_LIMIT, Label};

const LEVELS: Tag = 34;

pub(super) fn write(pack: &Pack) -> String {
    let mut packer = Packer::default();
    pack.label.pack(packer.number(PACK));
    packer.list(LEVELS, &pack.levels, |level, packer| {
        let record = code::pack(level);
        packer.count(record.len()).bytes(record);
    });
    code::seal(&packer.finish())
}

/// The label, and each level's packed record.
pub(super) fn read(text: &str) -> Result<(Label, Vec<Vec<u8>>), CodeError> {
    let (version, bytes, _) = code::unseal(text)?;
    let mut unpacker = Unpacker::new(&bytes);
    if version != VERSION || unpacker.any_number()? != PACK {
        return Err(CodeError::invalid("it is one level, and no pack"));
    }
    let (mut label, mut levels) = (Label::default(), Vec::new());
    while let Some(tag) = unpacker.next_tag()? {
        match tag {
            TITLE | AUTHOR => label.unpack(tag, &mut unpacker)?,
            LEVELS => {
                for _ in 0..unpacker.number("the number of levels", 1..=PACK_LIMIT)? {
                    let length = unpacker.number("a level's length", 0..=FILE_SIZE_LIMIT)?;
                    levels.push(unpacker.bytes(length)?.to_vec());
                }
            }
            _ => return Err(CodeError::Newer),
        }
    }
    Ok((label, levels))
}

pub(super) fn unpack_level(record: &[u8]) -> Result<Unplayed, CodeError> {
    code::unpack(VERSION, record)
}
