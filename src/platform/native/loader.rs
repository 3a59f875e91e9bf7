//! Decodes pictures and fonts on a thread of their own, in the order that the app asks for them.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::embedded;
use crate::app::App;
use crate::assets::{Asset, AssetError, Request};

/// Enough to keep the thread busy between frames, and few enough that an urgent bundle is soon next.
const IN_FLIGHT: usize = 6;

pub struct Loader {
    requests: Sender<Request>,
    assets: Receiver<Result<Asset, AssetError>>,
    in_flight: usize,
}

impl Loader {
    pub fn start() -> io::Result<Self> {
        let ((requests, asked), (done, assets)) = (channel(), channel());
        let work = move || {
            asked.into_iter().try_for_each(|request| done.send(embedded::load(request))).is_ok()
        };
        std::thread::Builder::new().name("loader".to_owned()).spawn(work)?;
        Ok(Self { requests, assets, in_flight: 0 })
    }

    /// Hands over what has been decoded, and asks for more.
    pub fn serve(&mut self, app: &mut App) -> Result<(), AssetError> {
        for asset in self.assets.try_iter() {
            self.in_flight -= 1;
            app.library.insert(asset?);
        }
        while self.in_flight < IN_FLIGHT
            && let Some(request) = app.next_request()
        {
            let stopped =
                |_| AssetError { path: request.path(), cause: "the loader has stopped".to_owned() };
            self.requests.send(request).map_err(stopped)?;
            self.in_flight += 1;
        }
        Ok(())
    }
}
