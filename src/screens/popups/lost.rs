//! The popups that end a deal of Stack without leaving it: a loss, and a stage of the Climb.

use super::Form;
use super::rows::button;
use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::rules::stack::Tool;
use crate::screens::{Answer, Context, Go, Setup, hud};
use crate::ui::{Row, Tone};

pub struct Lost {
    pub tiles_left: u32,
    /// The tools that can still save the game, and their uses left if those are counted.
    pub tools: Vec<(Tool, Option<u32>)>,
    pub setup: Setup,
    pub record: Record,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Answer),
    Share,
    Exit,
}

impl Form for Lost {
    type Action = Action;
    const NAME: &'static str = "lost";
    const TITLE: Text = Text::TrayFull;
    const CLOSES: bool = false;

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>> {
        let tool = |&(tool, left): &(Tool, Option<u32>)| {
            (hud::tool_button(tool, left, context), Action::Answer(Answer::Use(tool)))
        };
        let gold =
            |text, icon, answer| (button(context, text, Tone::Gold, icon), Action::Answer(answer));
        let tile =
            |text, icon, answer| (button(context, text, Tone::Violet, icon).tile(icon), answer);
        // A level file has no other deals.
        let (dealt, (exit, exit_icon)) = (self.setup.is_dealt(), self.setup.exit_sign());
        let retry = if self.setup.journey.is_some() { Text::TryAgain } else { Text::Retry };
        let ways_on = [
            Some(tile(exit, exit_icon, Action::Exit)),
            Some(tile(Text::Share, Art::IconShare, Action::Share)),
            Some(tile(Text::ShowMe, Art::IconShow, Action::Answer(Answer::ShowMe))),
            dealt.then(|| tile(Text::NewDeal, Art::IconTiles, Action::Answer(Answer::NewGame))),
        ];
        [
            Some(Row::note(26.0, context.strings.count(Text::TilesToGo, self.tiles_left))),
            (!self.tools.is_empty()).then(|| Row::buttons(self.tools.iter().map(tool))),
            Some(Row::buttons([gold(retry, Art::IconRestart, Answer::Restart)])),
            Some(Row::buttons([gold(Text::WhereWrong, Art::IconSearch, Answer::Review)])),
            Some(Row::buttons(ways_on.into_iter().flatten()).tall(62.0)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Answer(answer) => Go::Answer(answer),
            Action::Share => Go::Open(super::new(super::Share::new(self.record.clone()))),
            Action::Exit => self.setup.exit(),
        })
    }
}

/// Holds the stage to come.
pub struct StageCleared(pub Setup);

impl Form for StageCleared {
    type Action = ();
    const NAME: &'static str = "stage-cleared";
    const TITLE: Text = Text::StageCleared;
    const CLOSES: bool = false;

    fn rows(&self, context: &Context) -> Vec<Row<()>> {
        let next = self.0.climbing().map_or(0, |climb| climb.stage as u64 + 1);
        vec![
            Row::note(44.0, context.strings.count(Text::NextStage, next)),
            Row::buttons([(button(context, Text::ClimbOn, Tone::Primary, Art::IconClimb), ())])
                .tall(58.0),
        ]
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Option<Go> {
        Some(Go::To(self.0.clone().screen()))
    }
}
