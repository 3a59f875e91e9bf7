//! The coach's reasons as sentences.

use super::swap::obstacles;
use crate::assets::{Strings, Text};
use crate::rules::review::Reason;
use crate::rules::stack::Kind;
use crate::rules::swap::{Aim, Special};
use crate::ui::UiContext;

/// Why a hint is good. A triple `is_hidden` if it needs a tile that does not show yet.
pub fn hint(reason: Reason, is_hidden: bool, ui: &UiContext) -> String {
    let triple = if is_hidden { Text::HintHiddenTriple } else { Text::HintTriple };
    let words = Words { strings: &ui.strings, themed: ui.themed, is_hint: true };
    words.sentence(reason, triple)
}

/// Why a line was better than the move played. `themed` is as in [`UiContext`].
pub fn review(reason: Reason, strings: &Strings, themed: (usize, usize)) -> String {
    Words { strings, themed, is_hint: false }.sentence(reason, Text::WhyTriple)
}

struct Words<'a> {
    strings: &'a Strings,
    themed: (usize, usize),
    is_hint: bool,
}

impl Words<'_> {
    fn sentence(&self, reason: Reason, triple: Text) -> String {
        let text = match reason {
            Reason::Triple { kind, picks, room } => {
                return self.fill(triple, &self.faces(kind), &[("picks", picks), ("room", room)]);
            }
            Reason::Triples { kind, triples, picks, room } => {
                let numbers = [("triples", triples), ("picks", picks), ("room", room)];
                return self.fill(Text::WhyTriples, &self.faces(kind), &numbers);
            }
            Reason::Pair { kind } => return self.fill(Text::WhyPair, &self.faces(kind), &[]),
            Reason::Goal { aim, count, played } => {
                let (text, what) = self.goal(aim);
                return self.compare(text, &what, count, played);
            }
            Reason::Clears { count, played } => {
                return self.compare(Text::WhyClears, "", count, played);
            }
            Reason::OnlyWin if self.is_hint => Text::HintWins,
            Reason::OnlyWin => Text::WhyOnlyWin,
            Reason::LastGoal => Text::WhyLastGoal,
            Reason::Combination => Text::WhyCombination,
            Reason::Makes(Special::Row | Special::Column) => Text::WhyRocket,
            Reason::Makes(Special::Blast) => Text::WhyFirework,
            Reason::Makes(Special::Colour) => Text::WhyElixir,
            Reason::Makes(Special::Firefly) => Text::WhyFirefly,
            Reason::Incense => Text::WhyUrgentIncense,
            Reason::Cascade => Text::WhyCascade,
        };
        self.strings.get(text).to_owned()
    }

    /// A clause about `count`, ended with what the move played came to if there was one.
    fn compare(&self, clause: Text, what: &str, count: u32, played: u32) -> String {
        let clause = self.fill(clause, what, &[("count", count as usize)]);
        let ending = if self.is_hint { Text::WhyAlone } else { Text::WhyAgainst };
        self.fill(ending, &clause, &[("played", played as usize)])
    }

    fn goal(&self, aim: Aim) -> (Text, String) {
        match (aim, aim.obstacle()) {
            (_, Some(obstacle)) => (obstacles::view(obstacle).reason, String::new()),
            (Aim::Kind(kind), None) => {
                (Text::WhyCollects, self.plural(Text::JewelsOfKind, kind.number(), self.themed.0))
            }
            (_, None) => (Text::WhyClears, String::new()),
        }
    }

    fn faces(&self, kind: Kind) -> String {
        self.plural(Text::FacesOfKind, kind.number(), self.themed.1)
    }

    /// A kind that a theme has replaced has no name, and is asked for as kind 0.
    fn plural(&self, names: Text, number: u8, themed: usize) -> String {
        self.strings.count(names, if usize::from(number) <= themed { 0 } else { number })
    }

    /// Numbers are spelt as the language spells them in a sentence.
    fn fill(&self, text: Text, what: &str, numbers: &[(&str, usize)]) -> String {
        let spell = |&(_, number): &(_, usize)| self.strings.count(Text::NumberWord, number as u64);
        let spelt: Vec<_> = numbers.iter().map(spell).collect();
        let named = numbers.iter().zip(&spelt).map(|((name, _), word)| (*name, word.as_str()));
        self.strings.fill(text, &named.chain([("what", what)]).collect::<Vec<_>>())
    }
}
