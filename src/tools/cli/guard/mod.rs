//! Keeps a command's outputs from destroying the user's files.
//!
//! A command tells its [`Guard`] what it reads, and then asks about each output before it starts its work.

mod content;
mod needs;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use self::content::Content;
use self::needs::Input;
use crate::base::{Diagnostic, Result};
use crate::content::formats::Files;
use crate::content::library::kind::FileKind;
use crate::content::library::{GameFiles, prepare_to_write, real_path};
use crate::content::model::map::Map;

/// The inputs and outputs of one command.
pub struct Guard<'a> {
    files: &'a GameFiles,
    inputs: Vec<Input>,
    /// The inputs and all that they need. Finding that reads files, so it waits for an output that exists.
    needed: Option<Vec<PathBuf>>,
    /// The real paths of the outputs so far, in lower case.
    outputs: FxHashSet<PathBuf>,
    writable_folders: FxHashSet<PathBuf>,
}

impl<'a> Guard<'a> {
    pub fn new(files: &'a GameFiles) -> Self {
        Self {
            files,
            inputs: Vec::new(),
            needed: None,
            outputs: FxHashSet::default(),
            writable_folders: FxHashSet::default(),
        }
    }

    /// Protects a level or a chart, and the files that it needs.
    pub fn protect(&mut self, path: &Path, kind: FileKind) {
        self.add(match kind {
            FileKind::Level => Input::Level(path.to_owned()),
            FileKind::Chart => Input::Chart(path.to_owned()),
        });
    }

    /// Protects a level that has been read already, and the files that it needs.
    pub fn protect_map(&mut self, map: &Arc<Map>) {
        self.add(Input::Map(Arc::clone(map)));
    }

    /// Protects one file.
    pub fn protect_file(&mut self, path: &Path) {
        self.add(Input::File(path.to_owned()));
    }

    /// Refuses `output` unless it can be written, and is either new or an earlier file of the same kind that no
    /// input needs. None is no output.
    pub fn allow(&mut self, output: Option<&Path>, content: Content) -> Result<()> {
        let Some(output) = output else { return Ok(()) };
        self.check(output, content)
            .map_err(|error| error.in_file(output))
    }

    fn add(&mut self, input: Input) {
        self.inputs.push(input);
        self.needed = None;
    }

    fn check(&mut self, output: &Path, content: Content) -> Result<()> {
        let target = real_path(output);
        self.claim(&target)?;
        if target.exists() && !target.is_file() {
            return Err(Diagnostic::error(
                "cannot be written: it is a folder, a device or a pipe",
            ));
        }
        // The game finds a name in any letter case and on any shelf, so a new file can also hide an old one.
        for old in [&target, output] {
            if self.files.is_file(old) {
                self.check_old_file(old, content)?;
            }
        }
        let folder = target.parent().unwrap_or(&target);
        if self.writable_folders.insert(folder.to_owned()) {
            prepare_to_write(folder)?;
        }
        Ok(())
    }

    /// Refuses a path that an earlier output has, or goes through.
    fn claim(&mut self, target: &Path) -> Result<()> {
        let folded = PathBuf::from(target.to_string_lossy().to_lowercase());
        let is_below_an_output = folded.ancestors().any(|path| self.outputs.contains(path));
        let is_above_an_output = self
            .writable_folders
            .iter()
            .any(|folder| folder.starts_with(target));
        if is_below_an_output || is_above_an_output {
            return Err(Diagnostic::error(
                "two outputs have this name; give each its own",
            ));
        }
        self.outputs.insert(folded);
        Ok(())
    }

    fn check_old_file(&mut self, old: &Path, content: Content) -> Result<()> {
        let files = self.files;
        // A companion is only written under a name that is free on disk, and may well be a copy of a built-in file.
        if content == Content::Companion && files.on_disk(old).is_none() {
            return Ok(());
        }
        let needed = self
            .needed
            .get_or_insert_with(|| needs::of_inputs(files, &self.inputs));
        if needed.iter().any(|input| files.is_same_file(input, old)) {
            return Err(refusal("this is an input, or a file that one needs"));
        }
        if !content.is_in(files, old) {
            return Err(refusal(&format!(
                "the file that is there is not {}",
                content.name()
            )));
        }
        Ok(())
    }
}

fn refusal(why: &str) -> Diagnostic {
    Diagnostic::error(format!("{why}, so it is not replaced; choose another name"))
}
