//! The profile's entries in localStorage.

use std::io;

use wasm_bindgen::JsValue;

use crate::save::Storage;

pub struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full or forbidden")
}

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| refused(JsValue::NULL))
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&self.label(name)).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        storage()?.set_item(&self.label(name), &String::from_utf8_lossy(bytes)).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&self.label(name)).map_err(refused)
    }

    fn label(&self, name: &str) -> String {
        format!("tercet-{name}")
    }
}
