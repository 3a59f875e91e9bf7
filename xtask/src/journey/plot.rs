//! The picture: a panel for each campaign, in the game's own colours.

use super::rates::Rate;
use super::{Campaign, LEVELS_IN_A_CHAPTER};

const WIDTH: f64 = 920.0;
const HEADER: f64 = 72.0;
/// The height of a panel with its title above and its level numbers below.
const PANEL_PITCH: f64 = 304.0;
const PLOT_LEFT: f64 = 68.0;
const PLOT_WIDTH: f64 = 824.0;
const PLOT_HEIGHT: f64 = 190.0;

const NIGHT: &str = "#1b1747";
const INK: &str = "#fff3dc";
const FAINT_INK: &str = "#b3acd9";

struct Bot {
    name: &'static str,
    colour: &'static str,
    /// The fill of the curve's dots, which tells the curves apart without colour.
    dot_fill: &'static str,
    rate: fn(&Rate) -> f64,
}

const SKILLED: Bot =
    Bot { name: "skilled bot", colour: "#5fdcb4", dot_fill: NIGHT, rate: |rate| rate.skilled };
const CASUAL: Bot =
    Bot { name: "casual bot", colour: "#ffc552", dot_fill: "#ffc552", rate: |rate| rate.casual };

/// The whole SVG document.
pub fn draw(curves: &[(&Campaign, Vec<Rate>)], games: u32) -> String {
    let height = HEADER + PANEL_PITCH * curves.len() as f64;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="'Trebuchet MS', 'DejaVu Sans', sans-serif">"#
        ),
        "<title>The bots' win rates on each Journey level</title>".into(),
        format!(r#"<rect width="{WIDTH}" height="{height}" rx="18" fill="{NIGHT}"/>"#),
        heading(38.0, 21, "Journey: how often the bots win"),
        label(28.0, 60.0, "start", &format!("{games} games for each bot on each level")),
    ];
    for (x, bot) in [(660.0, &CASUAL), (785.0, &SKILLED)] {
        parts.push(line(bot, &format!("{x},33 {},33", x + 28.0)));
        parts.push(dot(bot, x + 14.0, 33.0));
        parts.push(label(x + 36.0, 37.0, "start", bot.name));
    }
    for (index, (campaign, rates)) in curves.iter().enumerate() {
        let top = HEADER + PANEL_PITCH * index as f64;
        let panel = Panel { top: top + 76.0, levels: rates.len() };
        parts.push(heading(top + 24.0, 16, campaign.title));
        parts.extend(panel.chapters(campaign));
        parts.extend(panel.axes());
        parts.push(panel.shade(&CASUAL, rates));
        parts.extend([SKILLED, CASUAL].iter().flat_map(|bot| panel.curve(bot, rates)));
    }
    parts.push("</svg>\n".into());
    parts.join("\n")
}

struct Panel {
    /// The y of the 100% line.
    top: f64,
    levels: usize,
}

impl Panel {
    /// The left edge of the slot of a level, counted from 0.
    fn edge(&self, level: usize) -> f64 {
        PLOT_LEFT + PLOT_WIDTH * level as f64 / self.levels as f64
    }

    fn x(&self, level: usize) -> f64 {
        self.edge(level).midpoint(self.edge(level + 1))
    }

    fn y(&self, rate: f64) -> f64 {
        self.top + PLOT_HEIGHT * (1.0 - rate)
    }

    fn chapters(&self, campaign: &Campaign) -> Vec<String> {
        let (y, height) = (self.top - 42.0, PLOT_HEIGHT + 42.0);
        let mut parts = Vec::new();
        for (first, name) in (0..).step_by(LEVELS_IN_A_CHAPTER).zip(campaign.chapters) {
            let left = self.edge(first) + 1.5;
            let right = self.edge(first + LEVELS_IN_A_CHAPTER) - 1.5;
            parts.push(format!(
                r#"<rect x="{left:.1}" y="{y}" width="{:.1}" height="{height}" rx="7" fill="{INK}" opacity="0.055"/>"#,
                right - left
            ));
            // On one line a name is wider than its chapter.
            let (start, last_word) = name.rsplit_once(' ').unwrap_or((name, ""));
            parts.push(label(left.midpoint(right), y + 16.0, "middle", start));
            parts.push(label(left.midpoint(right), y + 31.0, "middle", last_word));
        }
        parts
    }

    fn axes(&self) -> Vec<String> {
        let mut parts = Vec::new();
        for percent in (0..=100).step_by(20) {
            let y = self.y(f64::from(percent) / 100.0);
            parts.push(format!(
                r#"<path d="M{PLOT_LEFT} {y:.1}h{PLOT_WIDTH}" stroke="{INK}" opacity="0.1"/>"#
            ));
            parts.push(label(PLOT_LEFT - 8.0, y + 4.0, "end", &format!("{percent}%")));
        }
        for number in (1..=self.levels).filter(|number| *number == 1 || number % 5 == 0) {
            parts.push(label(
                self.x(number - 1),
                self.y(0.0) + 19.0,
                "middle",
                &number.to_string(),
            ));
        }
        parts
    }

    fn places(&self, bot: &Bot, rates: &[Rate]) -> impl Iterator<Item = (f64, f64)> {
        rates.iter().enumerate().map(|(level, rate)| (self.x(level), self.y((bot.rate)(rate))))
    }

    fn points(&self, bot: &Bot, rates: &[Rate]) -> String {
        self.places(bot, rates).map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
    }

    fn shade(&self, bot: &Bot, rates: &[Rate]) -> String {
        let (left, right, floor) = (self.x(0), self.x(self.levels - 1), self.y(0.0));
        let (points, colour) = (self.points(bot, rates), bot.colour);
        format!(
            r#"<polygon points="{left:.1},{floor} {points} {right:.1},{floor}" fill="{colour}" opacity="0.12"/>"#
        )
    }

    fn curve(&self, bot: &Bot, rates: &[Rate]) -> Vec<String> {
        let dots = self.places(bot, rates).map(|(x, y)| dot(bot, x, y));
        std::iter::once(line(bot, &self.points(bot, rates))).chain(dots).collect()
    }
}

fn line(Bot { colour, .. }: &Bot, points: &str) -> String {
    format!(
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>"#
    )
}

fn dot(Bot { colour, dot_fill, .. }: &Bot, x: f64, y: f64) -> String {
    format!(
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.2" fill="{dot_fill}" stroke="{colour}" stroke-width="1.5"/>"#
    )
}

fn heading(y: f64, size: u32, words: &str) -> String {
    format!(
        r#"<text x="28" y="{y}" font-size="{size}" font-weight="bold" fill="{INK}">{words}</text>"#
    )
}

fn label(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="11.5" text-anchor="{anchor}" fill="{FAINT_INK}">{words}</text>"#
    )
}
