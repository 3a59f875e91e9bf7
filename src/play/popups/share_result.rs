//! Sending a result as a picture and a sentence, alone or as a challenge.

use std::rc::Rc;

use crate::assets::{Art, Bundle, Text};
use crate::engine::gfx::Rect;
use crate::play::GameMode;
use crate::play::post::{Post, Poster};
use crate::rules::Record;
use crate::save::Attempt;
use crate::screen::{
    Context, Form, Go, Outlet, PICTURE_PIXELS, Picture, PlatformRequest, Route, rows,
};
use crate::ui::{Drawing, Row, Tone, ornament, style};

/// What a popup's frame takes of the screen's height, in units.
const FRAME: f32 = 92.0;
const TALLEST_PREVIEW: f32 = 296.0;

#[derive(Clone, Copy)]
pub enum Action {
    Challenge,
    Send(Outlet),
    Sentence,
    Code,
}

pub struct ShareResult {
    record: Record,
    post: Post,
    /// The challenge, or the plain result while the challenge is chosen.
    other: Option<Post>,
    is_challenge: bool,
    picture: Drawing,
    /// Whether the platform has been asked to draw this picture.
    is_ordered: bool,
    /// Where the picture goes as soon as it is ready.
    outlet: Option<Outlet>,
}

fn picture(post: &Post, record: &Record, context: &Context) -> Drawing {
    let poster = Poster::new(post, record, context);
    Rc::new(move |canvas, rect| poster.draw(canvas, rect))
}

impl ShareResult {
    /// The answer to a challenge starts as a challenge too.
    pub fn new(attempt: &Attempt, mode: &dyn GameMode, record: Record, context: &Context) -> Self {
        let plain = Post::new(attempt, mode, &record, context);
        let (post, other, is_challenge) = match plain.as_challenge(mode, &record) {
            Some(challenge) if mode.challenge().is_some() => (challenge, Some(plain), true),
            challenge => (plain, challenge, false),
        };
        let picture = picture(&post, &record, context);
        Self { record, post, other, is_challenge, picture, is_ordered: false, outlet: None }
    }

    fn preview(&self, context: &Context) -> Row<Action> {
        let (picture, shape) = (Rc::clone(&self.picture), PICTURE_PIXELS.as_vec2());
        let height = (context.ui.viewport.rect.height() - FRAME).min(TALLEST_PREVIEW);
        Row::drawing(height, move |canvas, rect| {
            let sheet = Rect::centred(rect.centre(), shape * (rect.height() - 6.0) / shape.y);
            picture(canvas, sheet);
            ornament::gold_rim(canvas, sheet.grown(2.6), 5.0, 3.6);
        })
        .spoken(self.post.account(&context.ui.strings))
    }

    /// Asks for the picture if that is still to do, and sends it if it is ready and wanted.
    fn serve(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_ordered, true) {
            context.platform.picture = Picture::Wanted(Rc::clone(&self.picture), self.bundles());
        }
        match (&context.platform.picture, self.outlet) {
            (Picture::Ready, Some(outlet)) => {
                let name = format!("tercet-{}.png", context.player.wall_clock.today);
                let sentence = self.post.sentence(context);
                context.platform.requests.push(PlatformRequest::SendPicture {
                    outlet,
                    name,
                    sentence,
                });
            }
            (Picture::Missing, Some(_)) => context.ui.say(Text::NoPicture),
            (Picture::Wanted(..) | Picture::Drawn, _) | (_, None) => return,
        }
        self.outlet = None;
    }
}

fn outlet_name(outlet: Outlet) -> (Text, Art) {
    match outlet {
        Outlet::ShareSheet => (Text::SharePicture, Art::IconShare),
        Outlet::Clipboard => (Text::CopyPicture, Art::IconCopy),
        Outlet::File => (Text::SavePicture, Art::IconSave),
    }
}

impl Form for ShareResult {
    type Action = Action;
    const TITLE: Text = Text::Share;

    fn name(&self) -> &'static str {
        "share-result"
    }

    fn bundles(&self) -> &'static [Bundle] {
        match self.record {
            Record::Swap(_) => &[Bundle::Preload, Bundle::Common, Bundle::Scenery, Bundle::Swap],
            Record::Stack(_) => &[Bundle::Preload, Bundle::Common, Bundle::Scenery, Bundle::Stack],
        }
    }

    fn work(&mut self, context: &mut Context) -> bool {
        self.serve(context);
        false
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, mut all) = (&context.ui, vec![self.preview(context)]);
        if self.other.is_some() {
            let switch = rows::switch(ui, Text::AsChallenge, self.is_challenge);
            all.push(Row::buttons([(switch, Action::Challenge)]));
        }
        let about =
            if self.is_challenge { Text::AboutChallengeLink } else { Text::AboutResultLink };
        all.push(Row::text(38.0, ui.text(about), style::BODY.sized(15.0)).joined());
        let mut outlets = context.platform.device.outlets.iter().map(|&it| (outlet_name(it), it));
        all.extend(outlets.next().map(|((text, icon), outlet)| {
            let button = rows::button(ui, text, Tone::Primary, icon);
            Row::buttons([(button, Action::Send(outlet))]).tall(58.0)
        }));
        let others = outlets.map(|(name, outlet)| (name, Action::Send(outlet))).chain([
            ((Text::CopySentence, Art::IconLink), Action::Sentence),
            ((Text::LevelCode, Art::IconQr), Action::Code),
        ]);
        let tiles = others.map(|((text, icon), action)| (rows::tile(ui, text, icon), action));
        all.push(Row::buttons(tiles).tall(62.0));
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Challenge => {
                std::mem::swap(&mut self.post, self.other.as_mut()?);
                self.picture = picture(&self.post, &self.record, context);
                (self.is_challenge, self.is_ordered) = (!self.is_challenge, false);
            }
            Action::Send(outlet) => {
                self.is_ordered &= !matches!(context.platform.picture, Picture::Missing);
                self.outlet = Some(outlet);
            }
            Action::Sentence => {
                context.platform.requests.push(PlatformRequest::Copy(self.post.sentence(context)));
            }
            Action::Code => return Some(Go::Open(Route::Share(Box::new(self.record.clone())))),
        }
        self.serve(context);
        None
    }
}
