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

    /// Shows the dialog that `pick` starts, unless one is open. The choice, or `None` for none,
    /// reaches the loop as `answer`'s message.
    pub fn show<Choice: Future<Output = Option<FileHandle>> + Send + 'static>(
        &mut self,
        window: &Window,
        pick: impl FnOnce(AsyncFileDialog) -> Choice,
        answer: fn(Option<PathBuf>) -> Message,
    ) {
        if self.waiting.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        // macOS shows a dialog only from the main thread, so it starts here.
        let (choice, proxy) = (pick(AsyncFileDialog::new().set_parent(window)), self.proxy.clone());
        let wait = move || _ = proxy.send_event(answer(pollster::block_on(choice).map(Into::into)));
        self.waiting = thread::Builder::new().name("file dialog".to_owned()).spawn(wait).ok();
        if self.waiting.is_none() {
            _ = self.proxy.send_event(answer(None));
        }
    }
}
