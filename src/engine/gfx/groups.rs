//! Named groups of a frame's quads, so that the profiler can tell which part of a scene costs most.

use std::ops::Range;
use std::time::Duration;

use web_time::Instant;

use super::DrawList;

/// The group of whatever is drawn before the first is opened.
const UNNAMED: &str = "other";

/// A place in [`Groups::named`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GroupId(u32);

impl GroupId {
    pub const UNNAMED: Self = Self(0);
}

struct Group {
    name: &'static str,
    recording: Duration,
}

/// Quads of one group that were recorded one after another. It ends where the next run starts.
pub(super) struct Run {
    pub group: GroupId,
    pub first: usize,
}

/// What one group cost in a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GroupCost {
    pub name: &'static str,
    pub sprites: usize,
    /// A pixel counts once for each quad that shades it.
    pub pixels: f32,
    pub recording: Duration,
}

#[derive(Default)]
pub(super) struct Groups {
    is_watched: bool,
    hidden: Vec<&'static str>,
    /// In the order in which this frame first opened them.
    named: Vec<Group>,
    pub runs: Vec<Run>,
    /// When the last run began. `None` unless this frame's groups are being recorded.
    since: Option<Instant>,
}

impl Groups {
    pub fn begin(&mut self) {
        self.named.clear();
        self.runs.clear();
        self.since = self.is_watched.then(Instant::now);
        if self.is_watched {
            self.named.push(Group { name: UNNAMED, recording: Duration::ZERO });
            self.runs.push(Run { group: GroupId::UNNAMED, first: 0 });
        }
    }

    /// Whether the quads that are being recorded will be dropped.
    pub fn is_hiding(&self) -> bool {
        self.runs
            .last()
            .is_some_and(|run| self.hidden.contains(&self.named[run.group.0 as usize].name))
    }
}

impl DrawList {
    /// A group stays open until another is opened or an earlier state is restored, and may be
    /// opened any number of times in a frame.
    #[inline]
    pub fn group(&mut self, name: &'static str) {
        if self.groups.since.is_some() {
            self.open_group(name);
        }
    }

    #[cold]
    fn open_group(&mut self, name: &'static str) {
        let named = &mut self.groups.named;
        let index = named.iter().position(|group| group.name == name).unwrap_or(named.len());
        if index == named.len() {
            named.push(Group { name, recording: Duration::ZERO });
        }
        self.switch_group(GroupId(index as u32));
    }

    #[cold]
    pub(super) fn switch_group(&mut self, group: GroupId) {
        if group != self.state.group
            && let Some(now) = self.end_run()
        {
            self.groups.runs.push(Run { group, first: self.instances.len() });
            (self.groups.since, self.state.group) = (Some(now), group);
        }
    }

    /// Charges the last run's time to its group, and drops the run's quads if that is hidden.
    pub(super) fn end_run(&mut self) -> Option<Instant> {
        let (since, &Run { group, first }) = (self.groups.since.take()?, self.groups.runs.last()?);
        let now = Instant::now();
        self.groups.named[group.0 as usize].recording += now - since;
        if self.groups.is_hiding() {
            self.truncate(first);
        }
        Some(now)
    }

    /// Says whether the frames after this one record their groups, and which they leave out.
    pub(crate) fn watch_groups(&mut self, is_watched: bool, hidden: &[&'static str]) {
        self.groups.is_watched = is_watched;
        hidden.clone_into(&mut self.groups.hidden);
    }

    /// The scene's runs in order: each one's group, and the indices of its quads.
    fn runs(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        let (Groups { named, runs, .. }, all) = (&self.groups, self.scene().len());
        let ends = runs.iter().skip(1).map(|run| run.first).chain([all]);
        runs.iter().zip(ends).map(move |(run, end)| {
            (named[run.group.0 as usize].name, run.first.min(all)..end.min(all))
        })
    }

    /// Each run's group, and how many sprites have been drawn by its end.
    pub(crate) fn run_ends(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.runs().map(|(name, quads)| (name, self.sprites_before(quads.end)))
    }

    /// What each group of a finished frame cost. A group that drew nothing is left out, unless it
    /// is hidden. There are none unless groups were watched.
    pub(crate) fn group_costs(&self) -> impl Iterator<Item = GroupCost> {
        let costs = self.groups.named.iter().map(|&Group { name, recording }| {
            let mut cost = GroupCost { name, recording, ..GroupCost::default() };
            for (_, quads) in self.runs().filter(|(group, _)| *group == name) {
                cost.sprites += quads.len() + self.layers.extra_sprites(quads.clone());
                cost.pixels += self.pixels_shaded(quads);
            }
            cost
        });
        costs.filter(|cost| cost.sprites > 0 || self.groups.hidden.contains(&cost.name))
    }
}
