//! The terminal that started the game, if one did. Only on Windows must a program attach to it.

/// A Windows program that opens no console of its own has none to print to, until it joins that of
/// whoever started it. Says whether there is now somewhere for messages to go.
#[cfg(windows)]
pub fn join_console() -> bool {
    use std::os::windows::io::AsRawHandle;

    const PARENT: u32 = u32::MAX;
    // SAFETY: this is its signature in kernel32. It takes no pointer, and any number is allowed.
    #[expect(unsafe_code)]
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT) != 0 || !std::io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
pub fn join_console() -> bool {
    true
}

/// Shows an error in a dialog, for a player who started the game from its icon and has no terminal.
pub fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Tercet").set_description(super::terminal::brief(message)).show();
}
