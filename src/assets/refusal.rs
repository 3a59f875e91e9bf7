//! Why a level file or a share code was refused, in the player's language.

use super::{Language, Strings, Text};
use crate::rules::file::Fault;
use crate::rules::pack::PACK_LIMIT;
use crate::rules::stack::TILE_COUNTS;
use crate::rules::{CodeError, FILE_SIZE_LIMIT, FileError, LABEL_LIMIT, OpenError};

impl Strings {
    /// The notice for a level that could not be opened, and its `$what`. Pasted text has no `name`.
    pub fn level_refused(&self, name: &str, error: &OpenError) -> (Text, String) {
        let reason = match error {
            OpenError::Code(CodeError::NoCode) if name.is_empty() => {
                return (Text::NoCode, String::new());
            }
            OpenError::Code(CodeError::NoCode) => return (Text::NotALevel, name.into()),
            OpenError::Code(CodeError::Damaged) => return (Text::CodeDamaged, String::new()),
            OpenError::Code(CodeError::Newer) => return (Text::CodeNewer, String::new()),
            OpenError::File(error) => self.file_error(error),
            OpenError::Code(_) if self.language() == Language::English => error.to_string(),
            OpenError::Code(CodeError::TooLarge) => self.fault(&Fault::TooLarge),
            OpenError::Code(CodeError::Pack) => self.fault(&Fault::Pack),
            OpenError::Code(CodeError::InvalidLevel(_) | CodeError::Invitation) => {
                self.get(Text::RefusedBadCode).into()
            }
        };
        let named = Some(name).filter(|name| !name.is_empty());
        (Text::FileRefused, self.at_key(named, reason))
    }

    /// The line, the key and the fault. In English the error's own sentence says the most.
    pub fn file_error(&self, error: &FileError) -> String {
        if self.language() == Language::English {
            return error.to_string();
        }
        let reason = self.at_key(error.key.as_deref(), self.fault(&error.fault));
        let Some(line) = error.line else { return reason };
        self.fill(Text::RefusedAtLine, &[("n", &line.to_string()), ("what", &reason)])
    }

    fn at_key(&self, key: Option<&str>, reason: String) -> String {
        let Some(key) = key else { return reason };
        self.fill(Text::RefusedAtKey, &[("key", key), ("what", &reason)])
    }

    fn fault(&self, fault: &Fault) -> String {
        let plain = |text| self.get(text).to_owned();
        let count = |text, count: usize| self.count(text, count as u64);
        match fault {
            Fault::TooLarge => count(Text::RefusedTooLarge, FILE_SIZE_LIMIT >> 20),
            Fault::Empty => plain(Text::RefusedEmpty),
            Fault::NotUtf8 => plain(Text::RefusedNotUtf8),
            Fault::Syntax => plain(Text::RefusedSyntax),
            Fault::UnknownFormat => plain(Text::RefusedUnknownFormat),
            Fault::UnknownKey(None) => plain(Text::RefusedUnknownKey),
            Fault::UnknownKey(Some(near)) => self.about(Text::RefusedMisspeltKey, near),
            Fault::MissingKey => plain(Text::RefusedMissingKey),
            Fault::OutOfRange(ends) => {
                self.fill(Text::RefusedOutOfRange, &[("least", &ends[0]), ("most", &ends[1])])
            }
            Fault::TooManyItems(limit) => count(Text::RefusedTooManyItems, *limit),
            Fault::WrongValue => plain(Text::RefusedWrongValue),
            Fault::Conflict => plain(Text::RefusedConflict),
            Fault::BoardSize => plain(Text::RefusedBoardSize),
            Fault::GridSize => plain(Text::RefusedGridSize),
            Fault::UnevenRow => plain(Text::RefusedUnevenRow),
            Fault::UnknownCell(cell) => self.about(Text::RefusedUnknownCell, cell),
            Fault::BlankCell => plain(Text::RefusedBlankCell),
            Fault::PipesBetweenCells => plain(Text::RefusedPipes),
            Fault::Misplaced(cell) => self.about(Text::RefusedMisplaced, &cell.to_string()),
            Fault::LoneGate(cell) => self.about(Text::RefusedLoneGate, &cell.to_string()),
            Fault::GateLoop(cell) => self.about(Text::RefusedGateLoop, &cell.to_string()),
            Fault::BrokenStream(cell) => self.about(Text::RefusedBrokenStream, &cell.to_string()),
            Fault::NoMove => plain(Text::RefusedNoMove),
            Fault::ImpossibleGoal => plain(Text::RefusedImpossibleGoal),
            Fault::AlreadyWon => plain(Text::RefusedAlreadyWon),
            Fault::TilesOverlap(tiles) => {
                let [first, second] = tiles.map(|tile| tile.to_string());
                self.fill(Text::RefusedTilesOverlap, &[("first", &first), ("second", &second)])
            }
            Fault::UnevenKind(kind) => self.count(Text::RefusedUnevenKind, *kind),
            Fault::TileMechanic(tile) => count(Text::RefusedTileMechanic, *tile),
            Fault::IllegalMove(number) => count(Text::RefusedIllegalMove, *number),
            Fault::SolutionLoses => plain(Text::RefusedSolutionLoses),
            Fault::TextTooLong => count(Text::RefusedTextTooLong, LABEL_LIMIT),
            Fault::Pack => plain(Text::RefusedPack),
            Fault::PackSize => count(Text::RefusedPackSize, PACK_LIMIT),
            Fault::Draft => plain(Text::RefusedDraft),
            Fault::DamagedLayout => plain(Text::RefusedDamagedLayout),
            Fault::SpecialTile => plain(Text::RefusedSpecialTile),
            Fault::TileCount => count(Text::RefusedTileCount, *TILE_COUNTS.end()),
            Fault::LayoutTooLarge => plain(Text::RefusedLayoutTooLarge),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Record;

    #[test]
    fn a_refusal_keeps_its_line_and_key_in_every_language() {
        let [english, chinese] = [Language::English, Language::Chinese].map(Strings::new);
        let swap =
            |keys| format!("format = 1\ngame = 'swap'\nboard = \"1121\\n2312\\n3123\"\n{keys}");
        let stack = |tiles| format!("format = 1\ngame = 'stack'\ntiles = {tiles}");
        for (file, expected) in [
            (swap("kinds = 9"), "第 4 行：kinds：必须是 3 到 8 的整数"),
            (swap("movelimit = 9"), "第 4 行：movelimit：没有这一项，是不是 move_limit？"),
            (swap("played = ['0,3-0,2', '9,9']"), "第 4 行：played：第 2 步写错了，或不能这样走"),
            (
                stack("[[0, 0, 0, 1], [1, 0, 0, 1], [20, 0, 0, 1]]"),
                "第 3 行：tiles：牌 0 和牌 1 在同一层重叠",
            ),
            (
                stack("[[0, 0, 0, 1], [8, 0, 0, 1], [20, 0, 0, 19]]"),
                "第 3 行：tiles：必须是 1 到 18 的整数",
            ),
            ("format = 1".into(), "game：缺少这一项"),
        ] {
            let error = Record::open(file.as_bytes()).unwrap_err();
            assert_eq!(
                chinese.level_refused("a.toml", &error),
                (Text::FileRefused, format!("a.toml：{expected}"))
            );
            assert_eq!(english.level_refused("", &error), (Text::FileRefused, error.to_string()));
        }
    }
}
