//! What a level format consists of.
//!
//! To add one, write a file in this folder with a constant `FORMAT: LevelFormat`, and list it in `FORMATS` in
//! `mod.rs`. The game, every command and the level list then know it. `docs/formats.md` has a whole one to copy.
//! The reader of a format that holds only tile numbers takes these steps:
//!
//! 1. Get the file's bytes from [`Loader::read`].
//! 2. Get each layer's cells from `loader.budget.take_cells`, which refuses a level that is too large. Spend
//!    `loader.budget.layers` and `loader.budget.objects` too, if the file chooses how many there are.
//! 3. Fill them with [`Gid`](crate::content::model::map::Gid)s: 0 is empty, and the tileset's first tile is 1.
//! 4. Let `LevelTileset::choose` find the tileset, given a `TilesetRequest` with what the file tells of it.
//! 5. Pass the layers to `LevelTileset::into_map`.
//!
//! Return an error for what stops the reading; the file's name is added to it later. Pass what does not stop it to
//! [`Loader::report`]. Read sidecar keys with [`Loader::setting`], and add any new one to `sidecar::READER_KEYS`.
//!
//! `quoyle.rs` is the example of a binary format and of a writer.

use std::path::Path;

use super::loader::ReadFn;
use super::output::LevelOutput;
use crate::base::Result;
use crate::content::formats::extension;
use crate::content::model::map::Map;

/// Turns a map into bytes and hands them to [`LevelOutput::write`].
pub(crate) type WriteFn = fn(&Map, &mut LevelOutput<'_>) -> Result<()>;

/// One kind of level file.
pub(crate) struct LevelFormat {
    /// What `inspect` calls it.
    pub name: &'static str,
    /// Extensions that only this format uses, in lower case and without the dot.
    pub extensions: &'static [&'static str],
    /// Extensions that other files use too, such as `txt`. Such a file is listed as a level only if it is recognised.
    pub shared_extensions: &'static [&'static str],
    /// Whether a file's content looks like this format. It also picks the format for an unknown extension.
    pub recognises: fn(&[u8]) -> bool,
    /// The reader.
    pub read: ReadFn,
    /// The writer, if `convert` can write this format.
    pub write: Option<WriteFn>,
}

impl LevelFormat {
    /// All its extensions, the usual one first.
    pub(crate) fn all_extensions(&self) -> impl Iterator<Item = &'static str> {
        let all = self.extensions.iter().chain(self.shared_extensions);
        all.copied()
    }

    /// Whether `path` ends in one of its extensions, shared or not.
    pub(crate) fn matches_name(&self, path: &Path) -> bool {
        let extension = extension(path);
        self.all_extensions().any(|known| known == extension)
    }
}
