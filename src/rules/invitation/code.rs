//! An invitation's part of a share code.

use super::{CarriedLevel, Challenge, Invitation, InvitedLevel, LevelName};
use crate::rules::code::{self, ELAPSED_MS, INVITATION, PLAYED, Packer, Tag, Unpacker, VERSION};
use crate::rules::daily::{Date, Stage};
use crate::rules::{CodeError, FILE_SIZE_LIMIT, LABEL_LIMIT};

const SEED: Tag = 2;
const CHECKSUM: Tag = 3;
const HELP: Tag = 4;
const TRY: Tag = 5;
const CARRIED: Tag = 16;
const SWAP_DAILY: Tag = 17;
const STACK_DAILY: Tag = 18;
const DAILY_CLIMB: Tag = 19;
const SWAP_JOURNEY: Tag = 20;
const STACK_JOURNEY: Tag = 21;

const MOST_HELP: u8 = 2;

pub(super) fn write(invitation: &Invitation) -> String {
    let mut packer = Packer::default();
    packer.number(INVITATION);
    let bytes = |packer: &mut Packer, tag, bytes: &[u8]| {
        packer.field(tag).count(bytes.len()).bytes(bytes.iter().copied());
    };
    if let Some(challenge) = &invitation.challenge {
        packer.optional(ELAPSED_MS, challenge.elapsed_ms, 0);
        bytes(&mut packer, PLAYED, &challenge.moves);
        challenge.seed.map(|seed| packer.field(SEED).number(seed));
        challenge.checksum.map(|checksum| packer.field(CHECKSUM).number(checksum));
        packer.optional(HELP, challenge.help, 0);
        packer.optional(TRY, challenge.try_number, 0);
    }
    let days = |date: &Date| date.days_since(Date::MIN).unsigned_abs();
    match &invitation.level {
        InvitedLevel::Carried(level) => bytes(&mut packer, CARRIED, &level.0),
        InvitedLevel::Named(name) => match name {
            LevelName::SwapDaily(date) => _ = packer.field(SWAP_DAILY).number(days(date)),
            LevelName::StackDaily(date) => _ = packer.field(STACK_DAILY).number(days(date)),
            LevelName::DailyClimb(date, stage) => {
                packer.field(DAILY_CLIMB).number(days(date)).number(*stage == Stage::Tower);
            }
            LevelName::SwapJourney(name) => bytes(&mut packer, SWAP_JOURNEY, name.as_bytes()),
            LevelName::StackJourney(name) => bytes(&mut packer, STACK_JOURNEY, name.as_bytes()),
        },
    }
    code::seal(&packer.finish())
}

pub(super) fn read(text: &str) -> Result<Invitation, CodeError> {
    let (version, bytes, _) = code::unseal(text)?;
    let unpacker = &mut Unpacker::new(&bytes);
    if version != VERSION || unpacker.any_number()? != INVITATION {
        return Err(CodeError::invalid("it is no invitation"));
    }
    let (mut challenge, mut level) = (Challenge::default(), None);
    while let Some(tag) = unpacker.next_tag()? {
        match tag {
            ELAPSED_MS => challenge.elapsed_ms = unpacker.any_number()?,
            PLAYED => challenge.moves = unpack_bytes(unpacker, FILE_SIZE_LIMIT)?,
            SEED => challenge.seed = Some(unpacker.any_number()?),
            CHECKSUM => challenge.checksum = Some(unpacker.number("a checksum", 0..=u32::MAX)?),
            HELP => challenge.help = unpacker.number("help", 0..=MOST_HELP)?,
            TRY => challenge.try_number = unpacker.number("the try", 0..=u32::MAX)?.into(),
            _ if level.replace(unpack_level(tag, unpacker)?).is_none() => {}
            _ => return Err(CodeError::invalid("it has two levels")),
        }
    }
    let level = level.ok_or_else(|| CodeError::invalid("it has no level"))?;
    Ok(Invitation { level, challenge: Some(challenge).filter(|it| !it.moves.is_empty()) })
}

fn unpack_level(tag: Tag, unpacker: &mut Unpacker<'_>) -> Result<InvitedLevel, CodeError> {
    Ok(InvitedLevel::Named(match tag {
        CARRIED => {
            let level = CarriedLevel(unpack_bytes(unpacker, FILE_SIZE_LIMIT)?);
            return Ok(InvitedLevel::Carried(level));
        }
        SWAP_DAILY => LevelName::SwapDaily(unpack_date(unpacker)?),
        STACK_DAILY => LevelName::StackDaily(unpack_date(unpacker)?),
        DAILY_CLIMB => {
            let (date, is_tower) = (unpack_date(unpacker)?, unpacker.flag("the stage")?);
            LevelName::DailyClimb(date, if is_tower { Stage::Tower } else { Stage::Opener })
        }
        SWAP_JOURNEY => LevelName::SwapJourney(unpack_name(unpacker)?),
        STACK_JOURNEY => LevelName::StackJourney(unpack_name(unpacker)?),
        _ => return Err(CodeError::Newer),
    }))
}

fn unpack_bytes(unpacker: &mut Unpacker<'_>, limit: usize) -> Result<Vec<u8>, CodeError> {
    let length = unpacker.number("a length", 0..=limit)?;
    Ok(unpacker.bytes(length)?.to_vec())
}

fn unpack_name(unpacker: &mut Unpacker<'_>) -> Result<String, CodeError> {
    String::from_utf8(unpack_bytes(unpacker, LABEL_LIMIT)?)
        .map_err(|_| CodeError::invalid("its level's name is not UTF-8"))
}

fn unpack_date(unpacker: &mut Unpacker<'_>) -> Result<Date, CodeError> {
    let date = Date::MIN.add_days(unpacker.number("a date", 0..=i32::MAX)?);
    date.ok_or_else(|| CodeError::invalid("its date is after 9999"))
}
