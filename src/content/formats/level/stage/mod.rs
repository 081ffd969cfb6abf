//! The stage file of the tool mkstg: one tile layer and a list of events, in a fixed number of bytes.

mod layout;
mod read;
mod write;

use self::layout::StageHeader;
use super::format::LevelFormat;

/// The entry for the table of formats.
pub(crate) const FORMAT: LevelFormat = LevelFormat {
    name: "mkstg stage",
    extensions: &["stg"],
    shared_extensions: &["bin"],
    recognises: |bytes| StageHeader::parse(bytes).is_ok(),
    read: read::read,
    write: Some(write::write),
};
