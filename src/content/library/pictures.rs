//! Reads a picture file in one call.

use std::path::Path;
use std::sync::Arc;

use super::GameFiles;
use crate::base::Result;
use crate::content::formats::{Files, picture};
use crate::content::model::picture::Picture;

/// Reads a PNG, JPEG, GIF, BMP or Aseprite file. A path that starts with `assets/` may also name a built-in picture.
pub fn load_picture(path: impl AsRef<Path>) -> Result<Arc<Picture>> {
    let path = path.as_ref();
    let files = GameFiles::default();
    let bytes = files.read(path)?;
    let picture = picture::decode(&bytes, None).map_err(|error| error.in_file(path))?;
    Ok(Arc::new(picture))
}
