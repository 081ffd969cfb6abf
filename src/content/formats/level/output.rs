//! The state that all writers share while one level is written. Nothing is saved here: the files are only collected.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{self, Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::paths::{ending_in_name, is_absolute, safe_name, stem};
use super::sidecar::{self, READER_KEYS};
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::sprites::file_named_by;
use crate::content::formats::{Files, absolute, beside, picture, text};
use crate::content::model::map::{Image, ImageSource, Map, Sidecar, Value};

/// Where a file really is, in its true letter case; none if it is built in or missing.
pub type OnDisk<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

/// A converted level, not yet saved.
#[derive(Debug, Default)]
pub struct ConvertedLevel {
    /// Each file and its content, the level itself last. Only the level's own files replace ones that exist.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// What was left out.
    pub warnings: Vec<Diagnostic>,
}

/// What a writer works with. It hands this the level's bytes, and tells it what the format cannot hold.
pub(crate) struct LevelOutput<'a> {
    /// The files that exist already.
    pub files: &'a dyn Files,
    /// The file or folder to write.
    pub path: &'a Path,
    on_disk: OnDisk<'a>,
    /// The absolute folder that references start from.
    folder: PathBuf,
    level_files: Vec<(PathBuf, Vec<u8>)>,
    /// New files that the level needs beside it: pictures, tilesets and its sidecar.
    companion_files: BTreeMap<PathBuf, Vec<u8>>,
    sidecar: toml::Table,
    warnings: Vec<Diagnostic>,
}

impl<'a> LevelOutput<'a> {
    /// An empty output for the level at `path`.
    pub(crate) fn new(files: &'a dyn Files, path: &'a Path, on_disk: OnDisk<'a>) -> Self {
        let mut folder = absolute(path);
        folder.pop();
        Self {
            files,
            path,
            on_disk,
            folder,
            level_files: Vec::new(),
            companion_files: BTreeMap::new(),
            sidecar: toml::Table::new(),
            warnings: Vec::new(),
        }
    }

    /// Whether the level is to be a folder.
    pub(crate) fn is_folder(&self) -> bool {
        self.path.to_string_lossy().ends_with(path::is_separator)
    }

    /// Gives the level's content.
    pub(crate) fn write(&mut self, bytes: Vec<u8>) {
        self.level_files.push((self.path.to_owned(), bytes));
    }

    /// Gives one file of a level that is a folder.
    pub(crate) fn write_inside(&mut self, file_name: &str, bytes: Vec<u8>) {
        self.level_files.push((self.path.join(file_name), bytes));
    }

    /// Sets a key of the level's sidecar.
    pub(crate) fn set_sidecar_key(&mut self, key: &str, value: impl Into<toml::Value>) {
        self.sidecar.insert(key.to_owned(), value.into());
    }

    /// Adds a warning, unless the same one is there already.
    pub(crate) fn warn(&mut self, message: impl Display) {
        let warning = Diagnostic::warning(message).in_file(self.path);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Warns that the format cannot hold `what`.
    pub(crate) fn left_out(&mut self, what: impl Display) {
        self.warn(format_args!("this format has no place for {what}"));
    }

    /// The path by which other programs can find a file; none if it is only built in.
    pub(crate) fn linkable(&self, file: &Path) -> Option<PathBuf> {
        match (self.on_disk)(file) {
            Some(real) => Some(real),
            None if self.files.is_file(file) => None,
            // A missing file keeps its name, so that it is found once the user supplies it.
            None => Some(file.to_owned()),
        }
    }

    /// How the level names a file: from its own folder, with forward slashes.
    pub(crate) fn reference(&self, file: &Path) -> String {
        let text = file.to_string_lossy();
        let is_from_another_system = is_absolute(&text) && !file.is_absolute();
        if text.is_empty() || is_from_another_system {
            return text.into_owned();
        }
        let target = absolute(file);
        let relative = pathdiff::diff_paths(&target, &self.folder).unwrap_or(target);
        let text = relative.to_string_lossy().replace('\\', "/");
        let looks_like_a_drive = is_absolute(&text) && relative.is_relative();
        if text.is_empty() || looks_like_a_drive {
            format!("./{text}")
        } else {
            text
        }
    }

    /// The file of a picture. One that has none on disk is saved beside the level, as `name` if it has no name.
    pub(crate) fn picture_file(&mut self, image: &Image, name: &str) -> Result<PathBuf> {
        match &image.source {
            ImageSource::File(path) => {
                if let Some(real) = self.linkable(path) {
                    return Ok(real);
                }
                let bytes = self.files.read(path)?.into_owned();
                Ok(self.add_picture(&stem(path), bytes))
            }
            ImageSource::Embedded(bytes) => Ok(self.add_picture(name, bytes.to_vec())),
            ImageSource::Memory => {
                let bytes = picture::encode_png(&image.picture)?;
                Ok(self.add_picture(name, bytes))
            }
        }
    }

    /// Saves a file beside the level. If its name is taken by other content, a hash of the content is added to it.
    pub(crate) fn add_beside(&mut self, name: &str, extension: &str, bytes: Vec<u8>) -> PathBuf {
        let name = safe_name(name);
        let mut path = ending_in_name(self.path).with_file_name(format!("{name}.{extension}"));
        let mut seed = 0;
        while !self.is_free_for(&path, &bytes) {
            let hash = xxh3_64_with_seed(&bytes, seed) as u32;
            path.set_file_name(format!("{name}-{hash:08x}.{extension}"));
            seed += 1;
        }
        if (self.on_disk)(&path).is_none() {
            self.companion_files.insert(path.clone(), bytes);
        }
        path
    }

    /// Adds the sidecar, and the warnings that come from the reading of `map`.
    pub(crate) fn finish(mut self, map: &Map) -> Result<ConvertedLevel> {
        // Farthest first, so that nearer sidecars override.
        for source in map.sidecars.iter().rev() {
            if !sidecar::covers_by_folder(&source.path, self.path) {
                self.copy_settings(source);
            }
        }
        self.add_sidecar()?;

        let mut warnings = Vec::new();
        for diagnostic in map.diagnostics.iter().chain(&map.conversion_warnings) {
            warnings.push(Diagnostic {
                severity: diagnostic.severity.min(Severity::Warning),
                ..diagnostic.clone()
            });
        }
        warnings.extend(self.warnings);
        let mut files: Vec<_> = self.companion_files.into_iter().collect();
        files.extend(self.level_files);
        Ok(ConvertedLevel { files, warnings })
    }

    fn add_picture(&mut self, name: &str, bytes: Vec<u8>) -> PathBuf {
        let extension = picture::extension_of(&bytes).unwrap_or("png");
        self.add_beside(name, extension, bytes)
    }

    /// Whether nothing is at `path`, or a file with exactly that name and these bytes.
    fn is_free_for(&self, path: &Path, bytes: &[u8]) -> bool {
        if let Some(added) = self.companion_files.get(path) {
            return added == bytes;
        }
        let Some(real) = (self.on_disk)(path) else {
            return true;
        };
        real.file_name() == path.file_name() && self.files.read(&real).is_ok_and(|old| old == bytes)
    }

    fn copy_settings(&mut self, source: &Sidecar) {
        for (key, value) in source.properties.iter() {
            if READER_KEYS.contains(&key) {
                continue;
            }
            if key == "music"
                && let Value::Text(file) = value
            {
                let reference = self.reference(&beside(&source.path, file));
                self.set_sidecar_key(key, reference);
                continue;
            }
            match toml::Value::try_from(value) {
                Ok(mut value) => {
                    self.move_sprite_paths(key, &mut value, &source.path);
                    self.set_sidecar_key(key, value);
                }
                Err(_) => self.set_sidecar_key(key, value.to_string()),
            }
        }
    }

    /// Makes the sprite files that a `key` of `sidecar` names, at any depth, start from the new folder.
    fn move_sprite_paths(&self, key: &str, value: &mut toml::Value, sidecar: &Path) {
        match value {
            toml::Value::String(text) => {
                if let Some(path) = file_named_by(key, &text.as_str().into(), sidecar) {
                    *text = self.reference(&path);
                }
            }
            toml::Value::Array(items) => {
                for item in items {
                    self.move_sprite_paths(key, item, sidecar);
                }
            }
            toml::Value::Table(table) => {
                for (inner_key, inner) in table {
                    self.move_sprite_paths(inner_key, inner, sidecar);
                }
            }
            _ => {}
        }
    }

    /// A sidecar that exists is the user's, so it is never replaced. If it lacks something, a warning says what.
    fn add_sidecar(&mut self) -> Result<()> {
        if self.sidecar.is_empty() {
            return Ok(());
        }
        let path = sidecar::path_for(self.path);
        let content = toml::to_string(&self.sidecar).map_err(Diagnostic::error)?;
        let Some(existing) = (self.on_disk)(&path) else {
            self.companion_files.insert(path, content.into_bytes());
            return Ok(());
        };
        if !self.has_all_settings(&existing) {
            let lines: Vec<&str> = content.lines().collect();
            self.warn(format_args!(
                "'{}' is kept as it is, but should say: {}",
                path.display(),
                lines.join("; ")
            ));
        }
        Ok(())
    }

    fn has_all_settings(&self, existing: &Path) -> bool {
        let bytes = self.files.read(existing).unwrap_or_default();
        let old: toml::Table = text::toml(&bytes, existing).unwrap_or_default();
        let mut settings = self.sidecar.iter();
        settings.all(|(key, value)| old.get(key) == Some(value))
    }
}
