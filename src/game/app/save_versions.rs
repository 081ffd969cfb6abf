//! The format versions of the saved settings and progress.

use crate::content::library::saves::Saved;
use crate::content::model::progress::Progress;
use crate::game::ui::settings::Settings;

impl Saved for Settings {
    const VERSION: u32 = 1;
}

impl Saved for Progress {
    const VERSION: u32 = 2;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            Self::from_version_1(json)
        } else {
            serde_json::from_str(json)
        }
    }
}
