//! Parses lines of numbered notation (jianpu) into timed notes.

use std::iter::Peekable;
use std::str::Chars;

use anyhow::{Context, Result, bail, ensure};

/// Semitones above the tonic for the degrees 1 to 7.
const DEGREES: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// Each dynamic mark and its force, as a share of the highest MIDI velocity.
const DYNAMICS: [(&str, f32); 6] =
    [("pp", 0.42), ("p", 0.53), ("mp", 0.62), ("mf", 0.70), ("f", 0.79), ("ff", 0.88)];
const DEFAULT_FORCE: f32 = 0.70;

/// A written note or chord. Times are in beats, pitches in semitones above the part's tonic.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    pub start: f32,
    pub length: f32,
    pub pitches: Vec<i32>,
    pub graces: Vec<i32>,
    pub force: f32,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Accent,
    Soft,
    Staccato,
    Vibrato,
    Tremolo,
    Scoop,
    Fall,
    Glissando,
    Roll,
}

#[derive(Debug)]
pub struct Line {
    pub notes: Vec<Written>,
    pub beats: usize,
}

enum Slot {
    Note(Written),
    Hold,
    Rest,
}

struct Dynamic {
    beat: f32,
    force: f32,
    /// Whether the force moves gradually to that of the next mark.
    hairpin: bool,
}

/// Parses a line. With a `metre`, every bar must have that many beats.
pub fn parse(text: &str, metre: Option<usize>) -> Result<Line> {
    let mut notes: Vec<Written> = Vec::new();
    let mut dynamics = Vec::new();
    let mut previous_bar = Vec::new();
    let (mut beats, mut sounding) = (0, false);
    for (number, bar) in (1..).zip(text.split('|').filter(|bar| !bar.trim().is_empty())) {
        let mut words: Vec<&str> = bar.split_whitespace().collect();
        if let Some(at) = words.iter().position(|&word| word == "%") {
            words.splice(at..=at, previous_bar.iter().copied());
        }
        previous_bar.clear();
        for word in words {
            let name = word.trim_end_matches(['<', '>']);
            if let Some(&(_, force)) = DYNAMICS.iter().find(|(mark, _)| *mark == name) {
                dynamics.push(Dynamic { beat: beats as f32, force, hairpin: name != word });
                continue;
            }
            let slots = beat(word).with_context(|| format!("in `{word}`, bar {number}"))?;
            let length = 1.0 / slots.len() as f32;
            for (index, slot) in slots.into_iter().enumerate() {
                let start = beats as f32 + index as f32 * length;
                match (slot, notes.last_mut()) {
                    (Slot::Note(note), _) => {
                        notes.push(Written { start, length, ..note });
                        sounding = true;
                    }
                    (Slot::Hold, Some(held)) if sounding => held.length += length,
                    _ => sounding = false,
                }
            }
            previous_bar.push(word);
            beats += 1;
        }
        if let Some(metre) = metre {
            let found = previous_bar.len();
            ensure!(found == metre, "bar {number} has {found} beats instead of {metre}");
        }
    }
    for note in &mut notes {
        note.force = force_at(&dynamics, note.start);
    }
    Ok(Line { notes, beats })
}

fn force_at(dynamics: &[Dynamic], beat: f32) -> f32 {
    let (before, after) = dynamics.split_at(dynamics.partition_point(|mark| mark.beat <= beat));
    match (before.last(), after.first()) {
        (Some(from), Some(to)) if from.hairpin => {
            from.force + (to.force - from.force) * (beat - from.beat) / (to.beat - from.beat)
        }
        (Some(from), _) => from.force,
        (None, _) => DEFAULT_FORCE,
    }
}

/// Splits one beat into the slots that share it evenly.
fn beat(word: &str) -> Result<Vec<Slot>> {
    let mut chars = word.chars().peekable();
    let mut slots = Vec::new();
    while chars.peek().is_some() {
        slots.push(match chars.next_if(|c| "-0".contains(*c)) {
            Some('-') => Slot::Hold,
            Some(_) => Slot::Rest,
            None => Slot::Note(note(&mut chars)?),
        });
    }
    Ok(slots)
}

fn note(chars: &mut Peekable<Chars>) -> Result<Written> {
    let mut note = Written::default();
    while note.pitches.is_empty() {
        match chars.next_if(|c| "/^([{".contains(*c)) {
            Some('/') => note.marks.push(Mark::Scoop),
            Some('^') => note.marks.push(Mark::Glissando),
            Some('(') => note.graces = group(chars, ')')?,
            Some('[') => note.pitches = group(chars, ']')?,
            Some(_) => {
                note.pitches = group(chars, '}')?;
                note.marks.push(Mark::Roll);
            }
            None => note.pitches.push(pitch(chars)?),
        }
    }
    loop {
        note.marks.push(match chars.peek() {
            Some('!') => Mark::Accent,
            Some('?') => Mark::Soft,
            Some('.') => Mark::Staccato,
            Some('~') => Mark::Vibrato,
            Some('*') => Mark::Tremolo,
            Some('\\') => Mark::Fall,
            _ => return Ok(note),
        });
        chars.next();
    }
}

fn group(chars: &mut Peekable<Chars>, close: char) -> Result<Vec<i32>> {
    let mut pitches = vec![pitch(chars)?];
    while chars.next_if_eq(&close).is_none() {
        pitches.push(pitch(chars).with_context(|| format!("`{close}` is missing"))?);
    }
    Ok(pitches)
}

fn pitch(chars: &mut Peekable<Chars>) -> Result<i32> {
    let mut pitch = match chars.next() {
        Some('x') => 0,
        Some(degree @ '1'..='7') => DEGREES[degree as usize - '1' as usize],
        Some(other) => bail!("expected a degree from 1 to 7, found `{other}`"),
        None => bail!("expected a degree from 1 to 7"),
    };
    while let Some(octave) = chars.next_if(|c| "',".contains(*c)) {
        pitch += if octave == ',' { -12 } else { 12 };
    }
    Ok(pitch)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timings(text: &str) -> Vec<(f32, f32, i32)> {
        let notes = parse(text, None).unwrap().notes;
        notes.iter().map(|note| (note.start, note.length, note.pitches[0])).collect()
    }

    #[test]
    fn notes_share_their_beat_and_holds_cross_bar_lines() {
        let expected = [(0.0, 0.5, -5), (0.5, 0.5, -3), (1.0, 1.5, 4), (2.5, 0.5, 12)];
        assert_eq!(timings("5,6, 3 | -1' 0 -"), expected);
    }

    #[test]
    fn a_percent_sign_repeats_the_bar() {
        assert_eq!(timings("1 23 | % | p %"), timings("1 23 | 1 23 | 1 23"));
    }

    #[test]
    fn ornaments_take_no_time() {
        let notes = parse("(23)/5~{135}!", None).unwrap().notes;
        assert_eq!((&notes[0].graces, notes[0].length), (&vec![2, 4], 0.5));
        assert_eq!(notes[0].marks, [Mark::Scoop, Mark::Vibrato]);
        assert_eq!(notes[1].pitches, [0, 4, 7]);
        assert_eq!(notes[1].marks, [Mark::Roll, Mark::Accent]);
    }

    #[test]
    fn a_hairpin_moves_to_the_next_mark() {
        let notes = parse("p< 1 1 f 1 1", Some(4)).unwrap().notes;
        let forces: Vec<f32> = notes.iter().map(|note| (note.force * 100.0).round()).collect();
        assert_eq!(forces, [53.0, 66.0, 79.0, 79.0]);
    }

    #[test]
    fn mistakes_name_their_bar() {
        let error = |text| format!("{:#}", parse(text, Some(2)).unwrap_err());
        assert_eq!(error("1 2 | 3"), "bar 2 has 1 beats instead of 2");
        assert!(error("1 8").starts_with("in `8`, bar 1"));
        assert!(error("1 [35").contains("`]` is missing"));
        assert!(error("1 (3)").contains("expected a degree"));
    }
}
