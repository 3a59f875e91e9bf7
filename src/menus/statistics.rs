//! Games, wins, streaks, bests and recent results.

use crate::assets::Text;
use crate::engine::gfx::Align;
use crate::games::{Figure, names};
use crate::modes::journey::Summary;
use crate::rules::Mode;
use crate::save::{Contest, Ended, GameName, StackWay, SwapWay};
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Chart, Control, Row, style};

/// Holds the game whose page is open.
pub struct Statistics(pub GameName);

impl Statistics {
    /// For each way: its name, and its best in each mode that it has.
    fn bests(&self, context: &Context) -> [(Text, Vec<Option<Figure>>); 3] {
        let (profile, modes) = (context.player.profile(), Mode::ALL.iter().copied());
        match self.0 {
            GameName::Swap => SwapWay::ALL.map(|way| {
                let best = |mode| profile.best_score(Contest::Swap(way, mode)).map(Figure::Score);
                (names::swap_way(way).0, modes.clone().map(best).collect())
            }),
            GameName::Stack => StackWay::ALL.map(|way| {
                let best = |mode| profile.best_time(Contest::Stack(way, mode)).map(Figure::Time);
                let count = if way == StackWay::Climb { 1 } else { Mode::ALL.len() };
                (names::stack_way(way).0, modes.clone().take(count).map(best).collect())
            }),
        }
    }
}

impl Form for Statistics {
    type Action = GameName;
    const TITLE: Text = Text::Statistics;

    fn name(&self) -> &'static str {
        "statistics"
    }

    fn rows(&self, context: &Context) -> Vec<Row<GameName>> {
        let progress = context.player.profile().progress(self.0);
        let (totals, recent) = (progress.log.totals(), progress.log.recent());
        let small = style::BODY.sized(14.0);
        let cells = |row: Row<GameName>, texts: Vec<String>, style| {
            texts.into_iter().fold(row, |row, text| row.with(Control::Text(text, style)))
        };
        let words =
            |texts: &[Text]| texts.iter().map(|&text| context.ui.text(text).to_owned()).collect();
        let line = |name| {
            Row::new(19.0).joined().with_fixed(
                58.0,
                Control::Text(
                    context.ui.text(name).to_owned(),
                    style::bold(15.0, style::BRONZE).aligned(Align::Left),
                ),
            )
        };
        let plotted = match self.0 {
            GameName::Swap => Text::RecentScores,
            GameName::Stack => Text::RecentTiles,
        };
        let figures = [totals.games, totals.wins, totals.streak, totals.best_streak]
            .map(|figure| figure.to_string());
        let bars = recent[recent.len().saturating_sub(Chart::BARS)..]
            .iter()
            .map(|&Ended(_, figure, won)| (figure, won));

        let headings = [Text::Games, Text::Wins, Text::Streak, Text::BestStreak];
        let modes: Vec<_> = Mode::ALL.iter().map(|&mode| names::mode(mode)).collect();
        let paired = |headings: &[Text], figures: &[String]| {
            names::list(
                headings.iter().zip(figures).map(|(&name, it)| names::pair(name, it, &context.ui)),
            )
        };
        let recent_figures = names::list(bars.clone().map(|(figure, _)| figure.to_string()));

        let mut rows = vec![
            rows::games(&context.ui, self.0).wide(),
            cells(
                Row::new(32.0).spoken(paired(&headings, &figures)),
                figures.into(),
                style::bold(27.0, style::CINNABAR),
            ),
            cells(Row::new(18.0).spoken(""), words(&headings), small),
            Row::new(2.0),
            cells(
                line(Text::Bests).spoken(context.ui.text(Text::Bests)),
                words(&modes),
                style::bold(14.0, style::BRONZE),
            ),
        ];
        for (way, bests) in self.bests(context) {
            let shown = |best: Option<Figure>| {
                best.map_or("–".to_owned(), |best| best.shown(1.0).to_string())
            };
            let bests: Vec<_> = bests.into_iter().map(shown).collect();
            let spoken = if bests.len() > 1 { paired(&modes, &bests) } else { bests.concat() };
            rows.push(cells(
                line(way).spoken(names::pair(way, spoken, &context.ui)),
                bests,
                style::BODY.sized(15.0),
            ));
        }
        let journey = Summary::of(self.0, context.player.profile());
        let journey =
            [(Text::LevelTotal, journey.levels_line()), (Text::StarTotal, journey.stars_line())]
                .map(|(text, line)| context.ui.strings.about(text, &line));
        rows.extend([
            cells(line(Text::Journey), journey.into(), style::BODY.sized(15.0)),
            Row::text(22.0, context.ui.text(plotted), style::bold(16.0, style::BRONZE)),
            Row::new(130.0).spoken(recent_figures).with(Control::Chart(Chart {
                bars: bars.collect(),
                empty: context.ui.text(Text::NoGames).to_owned(),
            })),
            Row::note(
                24.0,
                context.ui.strings.count(
                    Text::DailyStreak,
                    progress.daily.streak(context.player.wall_clock.today),
                ),
            ),
        ]);
        rows
    }

    fn act(&mut self, game: GameName, _context: &mut Context) -> Option<Go> {
        self.0 = game;
        None
    }
}
