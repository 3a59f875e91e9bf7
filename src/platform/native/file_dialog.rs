//! The system's file dialog, which stays over the window while the game goes on drawing.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use rfd::{AsyncFileDialog, FileHandle};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::messages::Message;

pub struct FileDialog {
    proxy: EventLoopProxy<Message>,
    /// The thread that waits for the player's choice.
    waiting: Option<JoinHandle<()>>,
}

impl FileDialog {
    pub fn new(proxy: EventLoopProxy<Message>) -> Self {
        Self { proxy, waiting: None }
    }

    /// Shows the dialog that `pick` starts, unless one is open. The `files` of the choice reach the
    /// loop as [`Message::FilesChosen`].
    pub fn show<T: 'static, Choice: Future<Output = Option<T>> + Send + 'static>(
        &mut self,
        window: &Window,
        pick: impl FnOnce(AsyncFileDialog) -> Choice,
        files: fn(T) -> Vec<FileHandle>,
    ) {
        if self.waiting.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        // macOS shows a dialog only from the main thread, so it starts here.
        let (choice, proxy) = (pick(AsyncFileDialog::new().set_parent(window)), self.proxy.clone());
        let wait = move || {
            let chosen = pollster::block_on(choice).into_iter().flat_map(files);
            _ = proxy.send_event(Message::FilesChosen(chosen.map(PathBuf::from).collect()));
        };
        self.waiting = thread::Builder::new().name("file dialog".to_owned()).spawn(wait).ok();
        if self.waiting.is_none() {
            _ = self.proxy.send_event(Message::FilesChosen(Vec::new()));
        }
    }
}
