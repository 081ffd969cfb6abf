//! Keeps a command's outputs from destroying the user's files.
//!
//! A command tells its [`OutputGuard`] what it reads, and then asks about each output before it starts its work.

mod needed_files;
mod output_kind;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

pub(crate) use self::needed_files::{CommandInput, NeededFiles};
pub(crate) use self::output_kind::OutputKind;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, absolute};
use crate::content::library::{GameFiles, check_replaceable, prepare_to_write, real_path};

/// The inputs and outputs of one command.
pub(crate) struct OutputGuard {
    /// The files that an output could replace or hide.
    files: GameFiles,
    /// Whether a packed game is running, none of whose own files is on disk.
    is_packed: bool,
    inputs: Vec<CommandInput>,
    /// Finding these reads many files, so it is put off until an output turns out to exist.
    needed: Option<NeededFiles>,
    /// The real paths of the outputs so far, in lower case.
    outputs: FxHashSet<PathBuf>,
    /// The real paths of their folders.
    output_folders: FxHashSet<PathBuf>,
}

impl OutputGuard {
    /// Protects `inputs` and all the files that they need.
    pub(crate) fn new(files: &GameFiles, inputs: Vec<CommandInput>) -> Self {
        let is_packed = files.is_packed();
        Self {
            files: if is_packed {
                GameFiles::default()
            } else {
                files.clone()
            },
            is_packed,
            inputs,
            needed: None,
            outputs: FxHashSet::default(),
            output_folders: FxHashSet::default(),
        }
    }

    /// Refuses `output` unless it can be written, and is new or replaces a file of `kind` that no input needs.
    pub(crate) fn check(&mut self, output: &Path, kind: OutputKind) -> Result<()> {
        self.check_output(output, kind)
            .map_err(|error| error.in_file(output))
    }

    fn check_output(&mut self, output: &Path, kind: OutputKind) -> Result<()> {
        let target = real_path(output);
        self.check_unique(&target)?;
        check_replaceable(&target)?;
        // The game finds a name in any letter case and in any root, so a new file can also hide an old one.
        for old in [&target, &absolute(output)] {
            if self.files.is_file(old) {
                self.check_old_file(old, kind)?;
            }
        }
        let folder = target.parent().unwrap_or(&target);
        let is_new_folder = self.output_folders.insert(folder.to_owned());
        if is_new_folder {
            prepare_to_write(folder)?;
        }
        Ok(())
    }

    /// Refuses a path that is an earlier output, or is inside one, or is a folder above one.
    fn check_unique(&mut self, target: &Path) -> Result<()> {
        let lower_case = PathBuf::from(target.to_string_lossy().to_lowercase());
        let mut ancestors = lower_case.ancestors();
        let is_at_or_below = ancestors.any(|path| self.outputs.contains(path));
        let mut folders = self.output_folders.iter();
        let is_above = folders.any(|folder| folder.starts_with(target));
        if is_at_or_below || is_above {
            return Err(Diagnostic::error(
                "two outputs have this name; give each its own",
            ));
        }
        self.outputs.insert(lower_case);
        Ok(())
    }

    fn check_old_file(&mut self, old: &Path, kind: OutputKind) -> Result<()> {
        // A companion is often a copy of the built-in file that has its name.
        if kind == OutputKind::Companion && self.files.on_disk(old).is_none() {
            return Ok(());
        }
        let needed = self.needed.get_or_insert_with(|| {
            if self.is_packed {
                NeededFiles::named_by_player(&self.files, &self.inputs)
            } else {
                NeededFiles::find(&self.files, &self.inputs)
            }
        });
        if needed.contains(old) {
            return Err(refusal("this is an input, or a file that one needs"));
        }
        if !kind.may_replace(&self.files, old) {
            let kind = kind.description();
            return Err(refusal(&format!("the file that is there is not {kind}")));
        }
        Ok(())
    }
}

fn refusal(reason: &str) -> Diagnostic {
    Diagnostic::error(format!(
        "{reason}, so it is not replaced; choose another name"
    ))
}
