//! The Workshop's screen: a cabinet of my levels, received ones and packs.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::grid::Grid;
use crate::assets::{Art, Bundle, Music, Text};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::rules::pack::{PACK_LIMIT, Pack};
use crate::rules::{LABEL_LIMIT, Label};
use crate::save::{LevelId, LibraryEntry};
use crate::screen::{Activity, Context, Go, PlatformRequest, Route, Screen, rows};
use crate::ui::hud::{self, MARGIN};
use crate::ui::rabbit::Rabbit;
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Part, Role, Shortcut, TARGET, TextField, Tone,
    Viewport, Widgets, ornament, style,
};

/// The cabinet's frame.
const FRAME: f32 = 7.0;
/// The width of the column of controls in landscape.
const SIDE: f32 = 172.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Mine,
    Received,
    Packs,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Mine, Self::Received, Self::Packs];

    fn of(entry: &LibraryEntry) -> Self {
        match entry.is_mine {
            _ if entry.is_pack() => Self::Packs,
            true => Self::Mine,
            false => Self::Received,
        }
    }

    /// Its name, and what it says while it is empty.
    fn words(self) -> (Text, Text) {
        match self {
            Self::Mine => (Text::MyLevels, Text::AboutMyLevels),
            Self::Received => (Text::ReceivedLevels, Text::AboutReceivedLevels),
            Self::Packs => (Text::Packs, Text::AboutPacks),
        }
    }
}

#[derive(Clone, Copy)]
enum Action {
    /// Leaves the search, the making of a pack, or else the Workshop.
    Back,
    Home,
    Tab(Tab),
    Search,
    New,
    Open,
    Undo,
    StartPack,
    ChooseAll,
    CancelPack,
    FinishPack,
}

/// A row of controls upright, and a column in landscape.
struct Layout {
    tabs: [Rect; 3],
    search: Rect,
    cabinet: Rect,
    /// For the main button, and for the round ones before and after it.
    actions: [Rect; 3],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let mut room = viewport.rect.grown(-MARGIN);
        room.cut_top(TARGET + MARGIN);
        if viewport.landscape {
            room = room.grown_by(-Vec2::X * (room.width() - 1100.0).max(0.0) / 2.0);
            let mut side = room.cut_left(SIDE);
            room.cut_left(MARGIN);
            let main = side.cut_bottom(TARGET + 4.0);
            side.cut_bottom(4.0);
            let small = side.cut_bottom(TARGET);
            let tabs = [0, 1, 2].map(|index| {
                let top = side.min.y + (TARGET + 4.0) * index as f32;
                Rect::new(side.min.x, top, SIDE, TARGET)
            });
            let search = Rect::new(side.min.x, side.min.y, SIDE, TARGET);
            Self {
                tabs,
                search,
                cabinet: room,
                actions: [main, small.column(0, 2, 4.0), small.column(1, 2, 4.0)],
            }
        } else {
            let narrow = |row: Rect| Rect::centred(row.centre(), row.size().min(vec2(420.0, 99.0)));
            let (search, mut foot) =
                (narrow(room.cut_top(TARGET)), narrow(room.cut_bottom(TARGET + 6.0)));
            let (before, after) = (foot.cut_left(84.0), foot.cut_right(84.0));
            Self {
                tabs: [0, 1, 2].map(|index| search.column(index, 3, 4.0)),
                search,
                cabinet: room.grown_by(-Vec2::Y * MARGIN),
                actions: [foot.grown_by(-Vec2::X * MARGIN), before, after],
            }
        }
    }
}

pub struct Workshop {
    tab: Tab,
    /// The entry to bring into view as the screen opens.
    arrival: Option<LevelId>,
    grid: Grid,
    widgets: Widgets<Action>,
    /// While it is open the list is of every tab. It comes with the text that the list is for.
    search: Option<(TextField, String)>,
    /// The levels of a pack that is being made, in the order that they were chosen.
    chosen: Option<Vec<LevelId>>,
    title: String,
    is_busy: bool,
}

impl Workshop {
    /// With no entry to show, it opens on the tab of the latest.
    pub fn new(arrival: Option<LevelId>, context: &Context) -> Self {
        let library = context.player.library();
        let latest = || library.iter().map(|(_, entry)| entry).max_by_key(|entry| entry.changed_ms);
        let tab = arrival.and_then(|id| library.get(id)).or_else(latest).map_or(Tab::Mine, Tab::of);
        let (grid, widgets, search, chosen, title, is_busy) = Default::default();
        Self { tab, arrival, grid, widgets, search, chosen, title, is_busy }
    }

    fn listed(&self, context: &Context) -> Vec<LevelId> {
        let wanted = self.search.as_ref().map(|(_, text)| text.trim().to_lowercase());
        context.player.library().latest_first(&|entry| match &wanted {
            Some(_) if self.chosen.is_some() && entry.is_pack() => false,
            Some(wanted) => {
                let label = entry.label();
                [label.title(), label.author()].iter().any(|it| it.to_lowercase().contains(wanted))
            }
            None => Tab::of(entry) == self.tab,
        })
    }

    fn controls(&self, layout: &Layout, context: &Context) -> Vec<(Rect, Control<Action>)> {
        let (ui, [home, corner]) = (&context.ui, hud::corner_buttons(&context.ui.viewport));
        let (name, icon) = match self.search {
            Some(_) => (Text::EndSearch, Art::IconClose),
            None => (Text::SearchLevels, Art::IconSearch),
        };
        let actions = match &self.chosen {
            Some(chosen) => {
                let finish = rows::button(ui, Text::FinishPack, Tone::Primary, Art::IconCheck);
                [
                    (Button { dull: chosen.is_empty(), ..finish }, Action::FinishPack),
                    (rows::tile(ui, Text::Cancel, Art::IconClose), Action::CancelPack),
                    (rows::tile(ui, Text::ChooseAll, Art::IconTiles), Action::ChooseAll),
                ]
            }
            None => [
                (rows::button(ui, Text::NewInWorkshop, Tone::Primary, Art::IconPlus), Action::New),
                match context.player.can_undo_deletion() {
                    true => (
                        Button { tone: Tone::Gold, ..rows::tile(ui, Text::Undo, Art::IconUndo) },
                        Action::Undo,
                    ),
                    false => (rows::tile(ui, Text::Open, Art::IconFolder), Action::Open),
                },
                (rows::tile(ui, Text::NewPack, Art::IconPack), Action::StartPack),
            ],
        };
        let tabs = Tab::ALL.into_iter().zip(layout.tabs).filter(|&(tab, _)| {
            self.search.is_none() && (tab != Tab::Packs || self.chosen.is_none())
        });
        let tabs = tabs.map(|(tab, rect)| {
            (rect, (Button::choice(ui.text(tab.words().0), tab == self.tab), Action::Tab(tab)))
        });
        let corners = [
            (home, (hud::round_button(ui, Text::Home, Art::IconHome), Action::Home)),
            (corner, (hud::round_button(ui, name, icon), Action::Search)),
        ];
        let all = corners.into_iter().chain(layout.actions.into_iter().zip(actions)).chain(tabs);
        all.map(|(rect, (button, action))| (rect, Control::Button(button, action))).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let mut revealed = None;
        match action {
            Action::Back | Action::Search if self.search.is_some() => self.search = None,
            Action::Back if self.chosen.is_some() => self.chosen = None,
            Action::Back | Action::Home => return Some(Go::To(Route::Home)),
            Action::New => return Some(Go::Open(Route::NewLevel)),
            Action::Open => return Some(Go::Open(Route::Open)),
            Action::Tab(tab) => self.tab = tab,
            Action::Search => {
                let mut field = TextField::new(Part::Field.key(0), "", LABEL_LIMIT);
                (field.is_active, context.ui.wanted_focus) = (true, Some(field.key));
                self.search = Some((field, String::new()));
            }
            Action::Undo => {
                revealed = Some(context.player.undo_deletion()?);
                context.ui.say(Text::EntryRestored);
            }
            Action::StartPack => {
                self.chosen = Some(Vec::new());
                self.tab = if self.tab == Tab::Packs { Tab::Mine } else { self.tab };
                context.ui.say(Text::ChooseInOrder);
            }
            Action::CancelPack => self.chosen = None,
            Action::ChooseAll => self.choose_all(context),
            Action::FinishPack => revealed = Some(self.finish_pack(context)?),
        }
        if let Some(entry) = revealed.and_then(|id| context.player.library().get(id)) {
            (self.tab, self.search) = (Tab::of(entry), None);
        }
        if matches!(action, Action::Tab(_) | Action::Search) {
            self.grid.scroll_to(0.0);
        }
        self.arrival = revealed;
        self.resize(context);
        revealed
            .filter(|_| matches!(action, Action::FinishPack))
            .map(|pack| Go::Open(Route::Naming(pack)))
    }

    /// Adds a level to the end of the pack that is being made, or takes it out.
    fn choose(&mut self, id: LevelId, context: &mut Context) {
        let is_playable = context.player.library().get(id).and_then(LibraryEntry::record).is_some();
        let Some(chosen) = &mut self.chosen else { return };
        match chosen.iter().position(|&it| it == id) {
            Some(index) => _ = chosen.remove(index),
            None if !is_playable => context.ui.say(Text::FinishFirst),
            None if chosen.len() == PACK_LIMIT => context.ui.say(Text::PackFull),
            None => chosen.push(id),
        }
        self.resize(context);
    }

    /// Adds the listed levels that can be played, the oldest first.
    fn choose_all(&mut self, context: &mut Context) {
        let Some(chosen) = &mut self.chosen else { return };
        for &id in self.grid.ids.iter().rev() {
            if !chosen.contains(&id)
                && context.player.library().get(id).and_then(LibraryEntry::record).is_some()
            {
                if chosen.len() == PACK_LIMIT {
                    return context.ui.say(Text::PackFull);
                }
                chosen.push(id);
            }
        }
    }

    fn finish_pack(&mut self, context: &mut Context) -> Option<LevelId> {
        let (chosen, library) = (self.chosen.as_ref()?, context.player.library());
        let fault = if chosen.is_empty() { Text::ChooseInOrder } else { Text::PackTooLarge };
        let levels = chosen.iter().filter_map(|&id| library.get(id)?.record());
        let pack = Pack::new(Label::default(), levels).map_err(|_| context.ui.say(fault)).ok()?;
        self.chosen = None;
        Some(context.player.new_pack(&pack))
    }

    fn empty_words(&self) -> Text {
        if self.search.is_some() { Text::AboutNoMatch } else { self.tab.words().1 }
    }

    fn draw_empty(&self, canvas: &mut Canvas) {
        let room = self.grid.rect;
        let height = (0.5 * room.height()).min(170.0);
        let feet = room.centre() + Vec2::Y * (height / 2.0 - 52.0);
        Rabbit::default().draw_on_cloud(canvas, feet, height);
        let words =
            Rect::centred(feet + Vec2::Y * 68.0, vec2(room.width().min(400.0) - 36.0, 76.0));
        canvas.paragraph(
            canvas.strings.get(self.empty_words()),
            words,
            &style::CAPTION.sized(17.0),
        );
    }
}

impl Screen for Workshop {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap, Bundle::Stack, Bundle::Editor]
    }

    fn resize(&mut self, context: &mut Context) {
        let layout = Layout::new(&context.ui.viewport);
        self.widgets.set(self.controls(&layout, context));
        if let Some((field, _)) = &mut self.search {
            let (name, hint) =
                (context.ui.text(Text::SearchLevels), context.ui.text(Text::SearchHint));
            (field.rect, field.name, field.hint) = (layout.search, name.into(), hint.into());
        }
        self.title = match &self.chosen {
            Some(chosen) => context.ui.strings.count(Text::LevelsChosen, chosen.len() as u64),
            None => context.ui.text(Text::Workshop).to_owned(),
        };
        self.grid.arrange(layout.cabinet.grown(-FRAME), self.listed(context), context);
        if let Some(id) = self.arrival.take() {
            self.grid.reveal(id, &mut context.ui);
        }
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        context.platform.requests.push(PlatformRequest::LeaveLink);
    }

    fn hide(&mut self, context: &mut Context) {
        context.player.forget_deletions();
    }

    fn pause(&mut self, context: &mut Context) {
        self.search.take_if(|(field, _)| field.text().is_empty());
        self.input(Input::FocusLost, context);
    }

    fn text_fields(&mut self) -> &mut [TextField] {
        self.search.as_mut().map_or(&mut [], |(field, _)| std::slice::from_mut(field))
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if let Some((field, listed)) =
            self.search.as_mut().filter(|(field, listed)| field.text() != listed)
        {
            field.text().clone_into(listed);
            self.grid.scroll_to(0.0);
            self.resize(context);
        }
        self.is_busy = self.grid.update(elapsed, context);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        if self.search.as_mut().is_some_and(|(field, _)| field.input(input, context.ui.now))
            && !self.grid.ids.is_empty()
        {
            self.search.iter_mut().for_each(|(field, _)| field.is_active = false);
            self.grid.reveal(self.grid.ids[0], &mut context.ui);
        }
        match self.grid.input(input, context) {
            Some(id) if self.chosen.is_some() => self.choose(id, context),
            Some(id) => return Some(Go::Open(Route::Entry(id))),
            None => {}
        }
        let action = match input {
            Input::Back => Action::Back,
            Input::Shortcut(Shortcut::Undo) if self.chosen.is_none() => Action::Undo,
            _ => context.ui.press(&mut self.widgets, input)?,
        };
        self.act(action, context)
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        if self.is_busy { Activity::Busy } else { Activity::Idle }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let title = canvas.viewport.rect.at(0.5, 0.0) + Vec2::Y * (MARGIN + TARGET / 2.0);
        canvas.art(Art::Banner, Placement::at(title).scaled(0.44));
        canvas.label(&self.title, title, 150.0, &style::heading(26.0, style::LACQUER));

        let (inside, cabinet) = (self.grid.rect, self.grid.rect.grown(FRAME));
        ornament::shadow(canvas, cabinet, 18.0, 8.0);
        canvas.panel(Panel::new(inside.grown(2.0), 10.0, style::NIGHT).down_to(style::VIOLET));
        match self.grid.ids.is_empty() {
            true => self.draw_empty(canvas),
            false => self.grid.draw(canvas, self.chosen.as_deref().unwrap_or_default()),
        }
        let lacquer =
            Panel::new(cabinet, 18.0, Colour::hex(0xd63a2a)).down_to(Colour::hex(0x8c1a20));
        canvas.panel(lacquer.rim(FRAME + 0.5));
        ornament::gold_rim(canvas, cabinet, 18.0, 2.6);
        canvas
            .panel(Panel::new(inside.grown(1.0), 12.0, style::GOLD).down_to(style::AMBER).rim(1.6));
        ornament::corners(canvas, cabinet.grown(2.0), 26.0);

        self.search.iter().for_each(|(field, _)| field.draw(canvas));
        self.widgets.draw(canvas);
        self.widgets.draw_tip(canvas, Vec2::Y);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        let ui = &context.ui;
        outline.entitle(|| ui.text(Text::Workshop).to_owned());
        self.widgets.outline(outline);
        self.search.iter().for_each(|(field, _)| field.outline(outline));
        let name = if self.search.is_some() { Text::SearchLevels } else { self.tab.words().0 };
        outline.fact(Role::Text, self.grid.rect, || match self.grid.ids.len() {
            0 => ui.text(self.empty_words()).to_owned(),
            _ if self.chosen.is_some() => self.title.clone(),
            count => ui.strings.count(Text::SayListed, count as u64),
        });
        if !self.grid.ids.is_empty() {
            self.grid.outline(outline, ui.text(name), self.chosen.as_deref());
        }
    }

    fn dusk(&self) -> f32 {
        0.15
    }
}
