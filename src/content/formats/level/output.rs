//! What the writers of all formats share while one level is written.

use std::fmt::Display;
use std::path::{self, Path, PathBuf};

use path_clean::PathClean;
use rustc_hash::FxHashMap;

use super::loader::is_absolute;
use super::sidecar;
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::{Files, picture};
use crate::content::model::map::{Image, ImageSource, Map};

/// Where a file really is, in its true letter case; none if it is built in or missing.
pub type OnDisk<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

/// A converted level, not yet saved.
#[derive(Debug, Default)]
pub struct Written {
    /// Each file and its content, the level itself last. Only its own files replace ones that exist.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// What was left out.
    pub warnings: Vec<Diagnostic>,
}

/// Where a level is going, and what goes with it.
pub struct Output<'a> {
    pub files: &'a dyn Files,
    pub path: &'a Path,
    on_disk: OnDisk<'a>,
    /// The absolute folder that references start from.
    folder: PathBuf,
    level: Vec<(PathBuf, Vec<u8>)>,
    companions: FxHashMap<PathBuf, Vec<u8>>,
    settings: toml::Table,
    warnings: Vec<Diagnostic>,
}

impl<'a> Output<'a> {
    pub fn new(files: &'a dyn Files, path: &'a Path, on_disk: OnDisk<'a>) -> Self {
        let folder = absolute(path)
            .parent()
            .map(Path::to_owned)
            .unwrap_or_default();
        let (level, companions, settings, warnings) = Default::default();
        Self {
            files,
            path,
            on_disk,
            folder,
            level,
            companions,
            settings,
            warnings,
        }
    }

    /// Whether the level is to be a folder.
    pub fn is_folder(&self) -> bool {
        self.path.to_string_lossy().ends_with(path::is_separator)
    }

    /// Gives the level's content.
    pub fn write(&mut self, bytes: Vec<u8>) {
        self.level.push((self.path.to_owned(), bytes));
    }

    /// Gives one file of a level that is a folder.
    pub fn write_inside(&mut self, file_name: &str, bytes: Vec<u8>) {
        self.level.push((self.path.join(file_name), bytes));
    }

    /// Sets a key of the level's sidecar.
    pub fn set(&mut self, key: &str, value: toml::Value) {
        self.settings.insert(key.to_owned(), value);
    }

    pub fn warn(&mut self, message: impl Display) {
        let warning = Diagnostic::warning(message).in_file(self.path);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn left_out(&mut self, what: impl Display) {
        self.warn(format_args!("this format has no place for {what}"));
    }

    /// The path by which other programs can find a file; none if it is only built in.
    pub fn linkable(&self, file: &Path) -> Option<PathBuf> {
        (self.on_disk)(file).or_else(|| (!self.files.is_file(file)).then(|| file.to_owned()))
    }

    /// How the level names a file: from its own folder, with forward slashes.
    pub fn reference(&self, file: &Path) -> String {
        let text = file.to_string_lossy();
        // Another system's path means nothing here, and is passed on as it came.
        if text.is_empty() || is_absolute(&text) && !file.is_absolute() {
            return text.into_owned();
        }
        let relative =
            pathdiff::diff_paths(absolute(file), &self.folder).unwrap_or_else(|| absolute(file));
        let text = relative.to_string_lossy().replace('\\', "/");
        if text.is_empty() || is_absolute(&text) && relative.is_relative() {
            format!("./{text}")
        } else {
            text
        }
    }

    /// The file of a picture. One that has none on disk is saved beside the level, as `name` if it has no name.
    pub fn picture_file(&mut self, image: &Image, name: &str) -> Result<PathBuf> {
        let (name, bytes) = match &image.source {
            ImageSource::File(path) => match self.linkable(path) {
                Some(real) => return Ok(real),
                None => (
                    path.file_stem().unwrap_or_default().to_string_lossy(),
                    self.files.read(path)?.into_owned(),
                ),
            },
            ImageSource::Embedded(bytes) => (name.into(), bytes.to_vec()),
            ImageSource::Memory => (name.into(), picture::encode_png(&image.picture)?),
        };
        Ok(self.add_beside(&name, picture::extension_of(&bytes).unwrap_or("png"), bytes))
    }

    /// Saves a file beside the level, under a name that is free or already holds the same.
    pub fn add_beside(&mut self, name: &str, extension: &str, bytes: Vec<u8>) -> PathBuf {
        let (name, folder) = (
            safe_name(name),
            sidecar::named(self.path).with_file_name(""),
        );
        let plain = folder.join(format!("{name}.{extension}"));
        let by_content = |salt| {
            folder.join(format!(
                "{name}-{:08x}.{extension}",
                xxhash_rust::xxh3::xxh3_64_with_seed(&bytes, salt) as u32
            ))
        };
        let is_free = |path: &PathBuf| match (self.companions.get(path), (self.on_disk)(path)) {
            (Some(added), _) => *added == bytes,
            (None, Some(real)) => {
                real.file_name() == path.file_name()
                    && self.files.read(&real).is_ok_and(|old| *old == bytes)
            }
            (None, None) => true,
        };
        let path = [plain]
            .into_iter()
            .chain((0..).map(by_content))
            .find(is_free)
            .unwrap_or_default();
        if (self.on_disk)(&path).is_none() {
            self.companions.insert(path.clone(), bytes);
        }
        path
    }

    /// Adds the sidecar, and the warnings that come from the reading of `map`.
    pub fn finish(mut self, map: &Map) -> Result<Written> {
        sidecar::carry_over(map, &mut self);
        let sidecar = sidecar::path_for(self.path);
        let text = toml::to_string(&self.settings).map_err(Diagnostic::error)?;
        let old = (self.on_disk)(&sidecar)
            .map(|real| crate::content::formats::text::toml(&self.files.read(&real)?, &real));
        match old.map(Result::<toml::Table>::unwrap_or_default) {
            _ if self.settings.is_empty() => {}
            None => drop(self.companions.insert(sidecar, text.into_bytes())),
            Some(old)
                if self
                    .settings
                    .iter()
                    .all(|(key, value)| old.get(key) == Some(value)) => {}
            Some(_) => {
                let lines = text.lines().collect::<Vec<_>>().join("; ");
                self.warn(format_args!(
                    "'{}' is kept as it is, but should say: {lines}",
                    sidecar.display()
                ));
            }
        }
        let inherited = map.diagnostics.iter().chain(&map.unread);
        let inherited = inherited.map(|diagnostic| Diagnostic {
            severity: diagnostic.severity.min(Severity::Warning),
            ..diagnostic.clone()
        });
        let mut files: Vec<_> = self.companions.into_iter().collect();
        files.sort();
        files.extend(self.level);
        Ok(Written {
            files,
            warnings: inherited.chain(self.warnings).collect(),
        })
    }
}

/// A file name made from a map's text, which must not be able to choose another folder.
pub fn safe_name(text: &str) -> String {
    let safe = |character: char| {
        if character.is_alphanumeric() || " -_".contains(character) {
            character
        } else {
            '_'
        }
    };
    let name: String = text.chars().take(50).map(safe).collect();
    if name.trim().is_empty() {
        "unnamed".to_owned()
    } else {
        name.trim().to_owned()
    }
}

pub fn absolute(path: &Path) -> PathBuf {
    path::absolute(path)
        .unwrap_or_else(|_| path.to_owned())
        .clean()
}
