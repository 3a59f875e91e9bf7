//! Where to go next, as data. `app::router` turns a route into a screen.

use std::ops::Range;

use crate::assets::Text;
use crate::games::{Figure, Rescue, Score, names};
use crate::rules::Record;
use crate::rules::invitation::Invitation;
use crate::rules::pack::{Files, Pack};
use crate::rules::swap::Swap;
use crate::save::{Attempt, GameName, LevelId, Origin, PuzzleResult, SavedGame, Series, Stamp};

pub enum Go {
    To(Route),
    /// Opens a popup over what is there.
    Open(Route),
    /// Closes the top popup.
    Close,
    /// Closes every popup, and passes this to the screen.
    Answer(Answer),
}

#[derive(Clone, Debug)]
pub enum Route {
    Home,
    Map(GameName, Option<Arrival>),
    /// Goes on with the unfinished try of this level if there is one. Otherwise it plays the game
    /// given, or with none, deals.
    Start(Attempt, Option<Box<Record>>),
    /// Plays the level that the attempt's mode gives.
    Deal(Attempt),
    /// Plays this game as a new try, with other refills if the attempt's mode reseeds it.
    NewTry(Attempt, Box<Record>),
    /// Plays this game from where its moves leave it.
    Play(Attempt, Box<Record>),
    /// Plays this game from after so many of its moves. The rest are numbered on the board.
    PlayOn(Attempt, Box<Record>, usize),
    Resume(GameName, Stamp),
    /// Reads a level file or a share code first.
    Read(Vec<u8>, Purpose),
    /// Reads the files of a folder, which has this name, as one pack.
    ReadFolder(String, Files),
    /// A saved pack's list of levels.
    Pack(LevelId),
    /// Holds the level's index.
    PackLevel(LevelId, usize),
    /// The library, with this entry in view.
    Workshop(Option<LevelId>),
    /// Plays a level of the library.
    PlayEntry(LevelId),
    Replay(Box<Viewing>),
    /// A replay to step through, with its reason.
    Explain(Box<Viewing>, Explanation),
    Market,
    Puzzles,
    /// The puzzle of a series that is open, or else a new one.
    NextPuzzle(GameName, Series),
    /// Holds a try at the puzzle.
    PuzzleAnswer(Attempt, Box<Record>),
    /// Holds the attempt that playing on continues, the game, and the way back.
    Review(Attempt, Box<Record>, Box<Route>),
    Result(Attempt, Box<Record>, Outcome),
    /// Finds an invitation's level. Holds a cap on the size of its cells too.
    Invitation(Box<Invitation>, Option<u16>),
    /// The result to beat. Holds the friend's game.
    Challenge(Attempt, Box<Record>),
    Versus(Box<Duel>),
    Editor(LevelId),
    /// Opens a new draft that starts as this level does.
    EditCopy(Box<Record>),
    /// A benchmark has no buttons.
    Stress {
        sprites: u32,
        path: SpritePath,
        has_buttons: bool,
    },

    // Popups.
    Pause(Attempt, Box<Record>),
    Lost(Attempt, Box<Record>),
    /// The offer in a level of Swap that has just been lost.
    MoreMoves(Box<Swap>),
    /// Holds the attempt at the stage to come, and that stage's number.
    StageCleared(Attempt, u64),
    Share(Box<Record>),
    ShareResult(Attempt, Box<Record>),
    PuzzleEnding(Attempt, Box<Record>, PuzzleResult),
    MissedPuzzles(GameName),
    ShareAsIs(Shared),
    /// Holds the link.
    QrCode(String),
    /// An entry of the library.
    Entry(LevelId),
    Choose(GameName),
    Custom(GameName),
    Daily,
    /// Holds the level's index.
    LevelCard(GameName, usize),
    JourneysEnd(GameName),
    /// The title and author of an entry of the library.
    Naming(LevelId),
    NewLevel,
    EditorPage(EditorPage),
    Unfinished,
    Statistics,
    Achievements,
    Wardrobe,
    /// Holds the stalls of the market that have just opened.
    Gifts(Range<usize>),
    Open,
    Help(HelpPage),
    Settings,
    Credits,
}

impl Route {
    pub fn deal(game: GameName, origin: Origin) -> Self {
        Self::Deal(Attempt::new(game, origin))
    }

    /// A level file, which goes on from its moves.
    pub fn file(record: Record) -> Self {
        Self::Start(Attempt::of_file(&record), Some(Box::new(record)))
    }

    /// A share code, which is there to be watched if it has moves.
    pub fn code(record: Record) -> Self {
        let level = record.without_moves();
        if level == record {
            return Self::file(record);
        }
        Self::Replay(Box::new(Viewing { record, attempt: Attempt::of_file(&level), back: None }))
    }

    pub fn resume((game, saved): (GameName, &SavedGame)) -> Self {
        Self::Resume(game, saved.stamp)
    }

    /// Caps the cells of the game that this starts, in logical pixels.
    pub fn with_tile_size(mut self, tile_size: Option<u16>) -> Self {
        if let Some(attempt) = self.attempt_mut() {
            attempt.tile_size = tile_size;
        }
        self
    }

    /// Makes the game that this starts count as `origin`, if there is one.
    pub fn with_origin(mut self, origin: Option<Origin>) -> Self {
        if let Some((attempt, origin)) = self.attempt_mut().zip(origin) {
            attempt.origin = origin;
        }
        self
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self {
            Self::Start(attempt, _) | Self::Deal(attempt) => Some(attempt),
            Self::Replay(viewing) => Some(&mut viewing.attempt),
            _ => None,
        }
    }
}

/// A popup of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorPage {
    Board,
    /// Swap's fireflies, gifts and new incense.
    Extras,
    Goals,
    Proof,
}

/// Why a level is being read.
#[derive(Clone, Debug)]
pub enum Purpose {
    /// The player has brought it. Pasted text has no name.
    Open {
        name: String,
        tile_size: Option<u16>,
    },
    /// A watched file has changed. The library does not keep each version.
    Reload {
        name: String,
        tile_size: Option<u16>,
    },
    Resume(Attempt),
    /// It is the level of an attempt that is to be [started](Route::Start).
    Start(Attempt),
}

/// A level or a pack that is to be shared.
#[derive(Clone, Debug)]
pub struct Shared {
    pub code: String,
    pub is_pack: bool,
    pub lacks_proof: bool,
}

impl Shared {
    /// The code has none of the game's moves.
    pub fn level(record: &Record) -> Self {
        let code = record.without_moves().to_code();
        Self { code, is_pack: false, lacks_proof: record.lacks_proof() }
    }

    pub fn pack(pack: &Pack) -> Self {
        let lacks_proof = pack.levels().iter().any(Record::lacks_proof);
        Self { code: pack.to_code(), is_pack: true, lacks_proof }
    }
}

/// A game to watch.
#[derive(Clone, Debug)]
pub struct Viewing {
    pub record: Record,
    /// What "Try it" begins.
    pub attempt: Attempt,
    /// In Show me, the way back to the player's own game.
    pub back: Option<Route>,
}

/// The player's side of a challenge that has ended.
#[derive(Clone, Debug)]
pub struct Duel {
    pub attempt: Attempt,
    pub record: Record,
    pub standing: Standing,
    /// Whether the friend's replay has been watched since.
    pub has_watched: bool,
}

/// Why the moves of a replay are the right ones.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub sentence: String,
    /// How many of the moves lead up to the question, and are not shown.
    pub given_moves: usize,
    /// After how many moves another one tempts, and that move as a level file spells it.
    pub trap: Option<(usize, String)>,
}

/// The way back to a map from one of its levels.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub level: usize,
    pub is_first_win: bool,
    /// Whether to go on to the next level's card or, after the last written level, to the ending.
    pub goes_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Swap,
    /// Swap's goals and obstacles.
    Goals,
    /// The rest of them, with gates and streams.
    MoreGoals,
    Stack,
    /// Stack's ice, locks and ribbons.
    MoreStack,
    Puzzles,
    Keys,
}

impl HelpPage {
    pub fn about(record: &Record) -> Self {
        match record {
            Record::Swap(game) if game.level().goals().is_empty() => Self::Swap,
            Record::Swap(game) => match names::tip(game.position()) {
                Some(Text::HelpFirefly) => Self::Swap,
                Some(Text::HelpMist | Text::HelpJars | Text::HelpIncense) => Self::MoreGoals,
                Some(Text::HelpGates | Text::HelpStream) => Self::MoreGoals,
                _ => Self::Goals,
            },
            Record::Stack(game) if game.level().has_mechanics() => Self::MoreStack,
            Record::Stack(_) => Self::Stack,
        }
    }
}

/// What the player chose in a popup over a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Restart,
    NewDeal,
    Rescue(Rescue),
    /// Turns down five more moves.
    Decline,
    Review,
    ShowMe,
    /// Lets the loss of a challenge stand, and compares the results.
    Concede,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: Score,
    pub standing: Standing,
}

/// How a result stands among the player's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NewBest,
    /// The record that still stands.
    Best(Figure),
    /// A daily puzzle, and the days in a row that have now been played.
    Streak(u32),
    /// A Journey level that had not been won before, and the number of the level that it opens.
    FirstWin(Option<u64>),
    Assisted,
    Unranked,
}

/// How the stress scene's sprites reach the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SpritePath {
    /// Recorded and uploaded whole in every frame.
    #[default]
    Immediate,
    /// In a layer, of which the positions and rotations are uploaded in every frame.
    Moved,
    /// In a layer that is uploaded once, and moved by the shader.
    Retained,
}
