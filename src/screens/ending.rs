//! Where a game leads when it ends or is left.

use super::home::Home;
use super::journey::Map;
use super::popups::{self, Failed};
use super::{Figure, Go, Outcome, ResultScreen, Setup, Standing};
use crate::assets::{Art, Text};
use crate::rules::swap::Swap;
use crate::rules::{Game, Record, Status};

impl Setup {
    /// The result, or over a level whose goals were not met, what was missing.
    pub(crate) fn swap_ending(&self, game: &Game<Swap>, standing: Standing) -> Go {
        let (position, record) = (game.position(), Record::Swap(game.clone()));
        if game.status() == Status::Lost {
            return Go::Open(popups::new(Failed { setup: self.clone(), record }));
        }
        let (figure, stars) = (Figure::Score(position.score()), position.stars());
        let title =
            [Text::NoStars, Text::OneStar, Text::TwoStars, Text::ThreeStars][usize::from(stars)];
        Go::to(ResultScreen::new(Outcome { title, figure, stars, standing }, self.clone(), record))
    }

    /// The name and icon of the button that leaves the game.
    pub(crate) fn exit_sign(&self) -> (Text, Art) {
        match self.journey {
            Some(_) => (Text::Map, Art::IconMap),
            None => (Text::Home, Art::IconHome),
        }
    }

    pub(crate) fn exit(&self) -> Go {
        self.journey.map_or_else(|| Go::to(Home::default()), |stop| Go::to(Map::at(stop, false)))
    }
}
