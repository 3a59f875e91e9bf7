//! The pictures, fonts and levels that have been loaded, and those still wanted.

use glam::{U16Vec2, Vec2};
use image::RgbaImage;

use super::manifest::SHEETS;
use super::{
    Art, Asset, Bundle, Campaign, FontFile, Language, Levels, Looks, NearPlaces, Place, Request,
    Resolution, Theme,
};
use crate::engine::gfx::{Atlas, Font, Frame, Mipmaps, Region, Typesetter};
use crate::engine::timing::{self, Work};

/// The side that a player's picture is drawn at, where ours fill most of a 128 px canvas.
const THEMED_FACE: f32 = 104.0;
const THEMED_PIECE: f32 = 114.0;

pub struct Library {
    pub atlas: Atlas,
    pub typesetter: Typesetter,
    pub levels: Levels,
    /// A theme's picture, to be drawn in place of the night market.
    pub background: Option<Frame>,
    /// A theme's title, to be drawn in place of the logo.
    pub title: Option<String>,
    /// Screens wait for the fonts of this language only.
    pub language: Language,
    pub looks: Looks,
    /// Kept to be uploaded again if the GPU is lost.
    theme: Theme,
    /// The theme's room in the atlas, which the next theme takes over.
    theme_regions: Vec<Region>,
    resolution: Resolution,
    /// What is drawn: a theme's picture if there is one, and otherwise our `own`.
    frames: [Option<Frame>; Art::ALL.len()],
    own: Vec<Option<Frame>>,
    sheets: Vec<Option<Resolution>>,
    near: NearPlaces,
    /// The places' sheets that are in the atlas, and their room there.
    place_sheets: Vec<(usize, Region)>,
    /// Fonts are tried in a fixed order, so any that arrive early wait here for the rest.
    early_fonts: Vec<(FontFile, Font)>,
    fonts_added: usize,
    requested: Vec<Request>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            atlas: Atlas::default(),
            typesetter: Typesetter::default(),
            levels: Levels::default(),
            background: None,
            title: None,
            language: Language::default(),
            looks: Looks::default(),
            theme: Theme::default(),
            theme_regions: Vec::new(),
            resolution: Resolution::Single,
            frames: [None; Art::ALL.len()],
            own: vec![None; Art::ALL.len()],
            sheets: vec![None; SHEETS.len()],
            near: NearPlaces::default(),
            place_sheets: Vec::new(),
            early_fonts: Vec::new(),
            fonts_added: 0,
            requested: Vec::new(),
        }
    }
}

impl Library {
    /// `None` until its bundle has loaded.
    #[inline(always)]
    pub fn frame(&self, art: Art) -> Option<&Frame> {
        self.frames[art as usize].as_ref()
    }

    /// The back that the player has chosen for tiles, or until that has loaded, the usual one.
    pub fn tile_back(&self) -> Art {
        let chosen = self.looks.tile_back.map(|back| back.art);
        chosen.filter(|&art| self.frame(art).is_some()).unwrap_or(Art::TileBack)
    }

    /// Asks for sharper pictures, drawing the old ones until they load. It never lowers the
    /// resolution.
    pub fn raise_resolution(&mut self, resolution: Resolution) {
        self.resolution = self.resolution.max(resolution);
    }

    /// How much of these bundles can be drawn, from 0 to 1.
    pub fn progress(&self, bundles: &[Bundle]) -> f32 {
        let needed =
            SHEETS.iter().zip(&self.sheets).filter(|(sheet, _)| bundles.contains(&sheet.bundle));
        let has_fonts = self.fonts_added >= FontFile::needed_for(self.language).len();
        let campaigns = bundles.iter().filter_map(|&bundle| Campaign::of(bundle));
        let levels = campaigns.map(|campaign| self.levels.has(campaign));
        let parts = needed.map(|(_, loaded)| loaded.is_some()).chain(levels).chain([has_fonts]);
        let (done, all) = parts.fold((0, 0), |(done, all), part| (done + u16::from(part), all + 1));
        f32::from(done) / f32::from(all as u16)
    }

    pub fn has(&self, bundles: &[Bundle]) -> bool {
        self.progress(bundles) >= 1.0
    }

    pub fn near_places(&self) -> impl Iterator<Item = Place> + use<> {
        self.near.into_iter().flatten()
    }

    /// A theme's background stands in for every place.
    fn wanted_places(&self) -> impl Iterator<Item = Place> + use<> {
        let has_theme = self.background.is_some();
        self.near_places().filter(move |_| !has_theme)
    }

    /// Wants the art of these places, and frees that of all others.
    pub fn keep_places(&mut self, near: NearPlaces) {
        self.near = near;
        let is_far = |library: &Self, sheet: usize| {
            library.wanted_places().all(|place| SHEETS[sheet].place() != Some(place))
        };
        while let Some(at) = self.place_sheets.iter().position(|&(sheet, _)| is_far(self, sheet)) {
            let (sheet, region) = self.place_sheets.swap_remove(at);
            self.atlas.remove(region);
            self.sheets[sheet] = None;
            self.requested.retain(|request| *request != Request::Sheet(sheet, Resolution::Double));
            for art in Art::ALL.into_iter().filter(|art| art.on_sheet().sheet == sheet) {
                (self.own[art as usize], self.frames[art as usize]) = (None, None);
            }
        }
    }

    /// The next file to fetch: the preload bundle's first, then those of `urgent`, then those of
    /// the near places, then the rest.
    pub fn next_request(&mut self, urgent: &[Bundle]) -> Option<Request> {
        let first = [Bundle::Preload].iter().chain(urgent).copied();
        let bundles = first.chain(self.wanted_places().map(Bundle::Place)).chain(Bundle::ALL);
        self.next_of(FontFile::OWN, bundles, self.resolution)
    }

    /// For slow connections: the next file that `urgent` cannot be drawn without, at single
    /// resolution.
    pub fn next_needed(&mut self, urgent: &[Bundle]) -> Option<Request> {
        let bundles = Bundle::ALWAYS_NEEDED.iter().chain(urgent).copied();
        self.next_of(FontFile::needed_for(self.language), bundles, Resolution::Single)
    }

    fn next_of(
        &mut self,
        fonts: &[FontFile],
        bundles: impl Iterator<Item = Bundle>,
        resolution: Resolution,
    ) -> Option<Request> {
        let for_missing_character: &[_] = match self.typesetter.missing() {
            Some(_) if self.fonts_added == FontFile::OWN.len() => &[FontFile::FALLBACK],
            Some(_) => FontFile::OWN,
            None => &[],
        };
        let fonts = fonts.iter().chain(for_missing_character).copied();
        let loaded = &self.sheets;
        let files = bundles.flat_map(|bundle| {
            // A place is baked at double resolution alone.
            let resolution =
                if let Bundle::Place(_) = bundle { Resolution::Double } else { resolution };
            let sheets = (0..SHEETS.len()).filter(move |&sheet| {
                SHEETS[sheet].bundle == bundle && loaded[sheet] < Some(resolution)
            });
            let levels = Campaign::of(bundle).map(Request::Levels);
            sheets.map(move |sheet| Request::Sheet(sheet, resolution)).chain(levels)
        });
        let mut wanted = fonts.map(Request::Font).chain(files);
        let request = wanted.find(|request| !self.requested.contains(request))?;
        self.requested.push(request);
        Some(request)
    }

    pub fn insert(&mut self, asset: Asset) {
        timing::scope!(Work::Load);
        match asset {
            Asset::Sheet(sheet, resolution, picture) => {
                self.insert_sheet(sheet, resolution, picture)
            }
            Asset::Levels(campaign, files) => self.levels.insert(campaign, files),
            Asset::Font(file, font) if file == FontFile::FALLBACK => {
                self.typesetter.add_font(file.typefaces, font)
            }
            Asset::Font(file, font) => {
                self.early_fonts.push((file, font));
                while let Some(due) = FontFile::OWN.get(self.fonts_added)
                    && let Some(at) = self.early_fonts.iter().position(|(file, _)| file == due)
                {
                    self.typesetter.add_font(due.typefaces, self.early_fonts.swap_remove(at).1);
                    self.fonts_added += 1;
                }
            }
        }
    }

    /// Empties the atlas, so that everything in it is asked for and uploaded again.
    pub fn reload_pictures(&mut self) {
        self.atlas = Atlas::default();
        self.typesetter.forget_glyphs(&mut self.atlas);
        self.theme_regions.clear();
        self.place_sheets.clear();
        self.own.fill(None);
        self.sheets.fill(None);
        self.requested.retain(|request| !matches!(request, Request::Sheet(..)));
        self.apply_theme(self.theme.clone());
    }

    /// Replaces the theme before. The default one restores our own pictures.
    pub fn apply_theme(&mut self, theme: Theme) {
        // Last first, so that the free room joins up again as it was.
        self.theme_regions.drain(..).rev().for_each(|region| self.atlas.remove(region));
        self.theme = theme.clone();
        self.frames.copy_from_slice(&self.own);
        // The largest picture goes first, which packs tighter.
        self.background = theme.background.and_then(|picture| self.add_picture(picture, 1.0));
        let sets = [
            (&Art::FACES[..], theme.faces, THEMED_FACE),
            (&Art::JEWELS[..], theme.pieces, THEMED_PIECE),
        ];
        for (arts, pictures, side) in sets {
            for (&art, picture) in arts.iter().zip(pictures) {
                self.frames[art as usize] = self.add_picture(picture, side);
            }
        }
        self.title = theme.title;
    }

    /// A frame of a whole picture, whose longer side is drawn at `side`. A theme shrinks its pictures
    /// as it loads, so none is too large.
    fn add_picture(&mut self, picture: RgbaImage, side: f32) -> Option<Frame> {
        let texels = U16Vec2::new(picture.width() as u16, picture.height() as u16);
        // Half a texel in from the edge, filtering would reach whatever lies next in the atlas.
        let inner = texels.saturating_sub(U16Vec2::splat(2)).max(U16Vec2::ONE);
        let whole = self.atlas.add(Mipmaps::new(picture).ok()?);
        self.atlas.name(whole, "theme".to_owned());
        self.theme_regions.push(whole);
        let region = whole.part([1, 1, inner.x, inner.y]);
        let size = inner.as_vec2() * side / f32::from(inner.max_element());
        Some(Frame { region, size, centre: Vec2::ZERO })
    }

    fn insert_sheet(&mut self, sheet: usize, resolution: Resolution, picture: Mipmaps) {
        if self.sheets[sheet] >= Some(resolution) {
            return;
        }
        self.sheets[sheet] = Some(resolution);
        let whole = self.atlas.add(picture);
        self.place_sheets.extend(SHEETS[sheet].place().map(|_| (sheet, whole)));
        for art in Art::ALL.into_iter().filter(|art| art.on_sheet().sheet == sheet) {
            let place = art.on_sheet();
            let size = U16Vec2::new(place.rect[2], place.rect[3]).as_vec2();
            let region = whole.part(place.rect.map(|length| length * resolution as u16));
            self.atlas.name(region, format!("{art:?}"));
            let frame = Some(Frame { region, size, centre: size / 2.0 - Vec2::from(place.pivot) });
            if self.frames[art as usize] == std::mem::replace(&mut self.own[art as usize], frame) {
                self.frames[art as usize] = frame;
            }
        }
    }
}
