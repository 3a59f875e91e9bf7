//! Finds a theme's files however their names are typed, and accounts for every one of them.

use std::collections::BTreeMap;

use super::picture::{SIGNATURE_BYTES, format_of};
use super::{Cause, Skipped, Source, name};

pub(super) const SIZE_LIMIT: u64 = 256 << 20;
/// The folders that a theme reads without being told to.
const OWN_FOLDERS: [&str; 4] = ["faces/", "pieces/", "music/", "effects/"];
/// Zipping and unzipping each tend to wrap a theme in one more folder.
const MOST_WRAPPERS: usize = 4;

/// What has become of a file.
enum Fate {
    Used,
    Skipped,
    /// Passed over, though another set may still use it.
    Spare(Cause),
}

struct Entry {
    name: String,
    /// The last part of the name, as it is compared.
    key: String,
}

pub(super) struct Files<'a, S> {
    pub source: &'a mut S,
    /// The folder that holds the theme: the top, or one that is wrapped in it.
    root: String,
    /// Each folder that was looked in, in natural order.
    listings: BTreeMap<String, Vec<Entry>>,
    fates: BTreeMap<String, Fate>,
    skipped: Vec<Skipped>,
}

impl<'a, S: Source> Files<'a, S> {
    pub async fn open(source: &'a mut S) -> Self {
        let (root, listings, fates, skipped) = Default::default();
        let mut files = Self { source, root, listings, fates, skipped };
        for _ in 0..MOST_WRAPPERS {
            let Some(inner) = files.wrapped_folder().await else { break };
            files.root = inner;
        }
        files
    }

    /// The root's only folder, if the root holds nothing of a theme itself.
    async fn wrapped_folder(&mut self) -> Option<String> {
        let root = self.root.clone();
        let folders = self.visible(&root).filter(|entry| entry.key.ends_with('/'));
        let [only] = folders.collect::<Vec<_>>()[..] else { return None };
        let only = Some(only.name.clone()).filter(|_| !OWN_FOLDERS.contains(&&*only.key))?;
        for file in self.within("") {
            if name::is_manifest(&file) || name::is_sound(&file) || self.is_picture(&file).await {
                return None;
            }
        }
        Some(only)
    }

    /// The files directly in one of the theme's folders; none if there is no such folder.
    pub fn within(&mut self, folder: &str) -> Vec<String> {
        let Some(folder) = self.resolve(folder) else { return Vec::new() };
        let names = self.visible(&folder).map(|entry| entry.name.clone());
        names.filter(|name| !name.ends_with('/')).collect()
    }

    /// The true name of a file that `theme.toml` lists. A missing one is skipped.
    pub fn find_listed(&mut self, path: &str) -> Option<String> {
        let found = self.resolve(path).ok_or(Cause::Missing);
        self.or_skip(path, found)
    }

    /// Whether a file was meant as a picture, by its name or else by its start.
    pub async fn is_picture(&mut self, file: &str) -> bool {
        name::is_picture(file) || {
            let start = self.source.read(file, SIGNATURE_BYTES).await.unwrap_or_default();
            format_of(&start) != Err(Cause::NotAPicture)
        }
    }

    pub async fn read(&mut self, file: &str) -> Result<Vec<u8>, Cause> {
        if self.source.size(file)? > SIZE_LIMIT {
            return Err(Cause::FileTooLarge);
        }
        // A zip may understate a size.
        let bytes = self.source.read(file, SIZE_LIMIT as usize + 1).await?;
        if bytes.len() as u64 > SIZE_LIMIT { Err(Cause::FileTooLarge) } else { Ok(bytes) }
    }

    /// Notes that a file is part of the theme, or why it is not.
    pub fn use_or_skip<T>(&mut self, file: &str, result: Result<T, Cause>) -> Option<T> {
        let value = self.or_skip(file, result)?;
        self.fates.insert(file.to_owned(), Fate::Used);
        Some(value)
    }

    /// A file is named once, however many uses it had.
    pub fn skip(&mut self, file: &str, cause: Cause) {
        let is_named = match self.fates.get(file) {
            Some(Fate::Skipped) => true,
            Some(Fate::Used) => self.skipped.iter().any(|skipped| skipped.file == file),
            _ => {
                self.fates.insert(file.to_owned(), Fate::Skipped);
                false
            }
        };
        if !is_named {
            self.skipped.push(Skipped { file: file.to_owned(), cause });
        }
    }

    /// Gives the cause to name a file with, should nothing else use it.
    pub fn pass_over(&mut self, file: String, cause: Cause) {
        self.fates.entry(file).or_insert(Fate::Spare(cause));
    }

    /// The files that were used, and all else that is in the folders that were looked in.
    pub fn finish(mut self) -> (Vec<String>, Vec<Skipped>) {
        let mut used = Vec::new();
        let listings = std::mem::take(&mut self.listings);
        for Entry { name: file, key } in listings.values().flatten() {
            let cause = match self.fates.remove(file) {
                Some(Fate::Used) => {
                    used.push(file.clone());
                    continue;
                }
                Some(Fate::Skipped) => continue,
                Some(Fate::Spare(cause)) => cause,
                None if listings.contains_key(file) || name::is_litter(key) => continue,
                None if file.ends_with('/') && self.visible(file).next().is_none() => continue,
                None if file.ends_with('/') => Cause::OtherFolder,
                None if name::is_picture(file) || name::is_sound(file) => Cause::Unused,
                None => Cause::OtherFile,
            };
            self.skipped.push(Skipped { file: file.clone(), cause });
        }
        (used, self.skipped)
    }

    fn or_skip<T>(&mut self, file: &str, result: Result<T, Cause>) -> Option<T> {
        result.map_err(|cause| self.skip(file, cause)).ok()
    }

    /// Follows a path part by part. The exact spelling wins over another that compares equal.
    fn resolve(&mut self, path: &str) -> Option<String> {
        path.split_inclusive('/').try_fold(self.root.clone(), |folder, part| {
            let (exact, key) = (format!("{folder}{part}"), name::key(part));
            let alike = self.list(&folder).iter().filter(|entry| entry.key == key);
            alike.map(|entry| &entry.name).min_by_key(|&name| (*name != exact, name)).cloned()
        })
    }

    fn visible(&mut self, folder: &str) -> impl Iterator<Item = &Entry> {
        self.list(folder).iter().filter(|entry| !name::is_litter(&entry.key))
    }

    fn list(&mut self, folder: &str) -> &[Entry] {
        if !self.listings.contains_key(folder) {
            let names = self.source.list(folder);
            let mut names = self.or_skip(folder, names).unwrap_or_default();
            names.sort_by_cached_key(|name| name::natural_key(name));
            let entries = names.into_iter().map(|name| Entry { key: name::key(&name), name });
            self.listings.insert(folder.to_owned(), entries.collect());
        }
        &self.listings[folder]
    }
}
