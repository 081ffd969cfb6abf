//! Keeps the pictures of the skin that the player has chosen.

use std::sync::Arc;

use crate::base::Diagnostic;
use crate::content::formats::Files;
use crate::content::library::songs;
use crate::content::model::chart::NoteSkin;

/// The skin that was last read.
#[derive(Default)]
pub(crate) struct ChosenSkin {
    pub pictures: Arc<NoteSkin>,
    name: Option<String>,
    /// Whether its files may have changed since.
    has_changed: bool,
}

impl ChosenSkin {
    /// Reads the skin called `name`, unless it is the one that is kept. Returns the warnings about its files.
    pub(crate) fn choose(&mut self, files: &dyn Files, name: Option<&str>) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        if self.has_changed || self.name.as_deref() != name {
            self.has_changed = false;
            let skin = name.map(|name| songs::read_skin(files, name, &mut warnings));
            self.pictures = Arc::new(skin.unwrap_or_default());
            self.name = name.map(str::to_owned);
        }
        warnings
    }

    /// Has the skin read again when it is next chosen.
    pub(crate) fn mark_changed(&mut self) {
        self.has_changed = true;
    }
}
