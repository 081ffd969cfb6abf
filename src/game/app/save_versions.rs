//! The format versions of the saved settings, progress and attempts.

use std::collections::BTreeMap;

use crate::content::library::saves::Saved;
use crate::content::model::input::Key;
use crate::content::model::progress::Progress;
use crate::engine::input::Action;
use crate::game::playthrough::SavedAttempt;
use crate::game::ui::settings::Settings;

/// The attempt that the player has left unfinished in each level of the story, by the level's progress key.
pub(crate) type SavedAttempts = BTreeMap<String, SavedAttempt>;

/// For a player who had put the default keys of talk or dash to other use.
const SPARE_KEYS: [Key; 8] = [
    Key::F,
    Key::Q,
    Key::L,
    Key::T,
    Key::G,
    Key::H,
    Key::U,
    Key::PAD_L2,
];

impl Saved for Settings {
    const VERSION: u32 = 3;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        let mut settings: Self = serde_json::from_str(json)?;
        if version < 2 {
            settings.bindings.make_way(Action::Talk, &SPARE_KEYS);
            settings.bindings.make_way(Action::Dash, &SPARE_KEYS);
        }
        Ok(settings)
    }
}

impl Saved for SavedAttempts {
    const VERSION: u32 = 1;
}

impl Saved for Progress {
    const VERSION: u32 = 4;

    fn from_json(version: u32, json: &str) -> serde_json::Result<Self> {
        if version < 2 {
            Self::from_version_1(json)
        } else {
            serde_json::from_str(json)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_were_bound_before_talk_and_dash_stay_bound() {
        let json = r#"{"bindings": {"jump": ["E", "Pad Y"], "attack": ["K", "F", "Pad X"]}}"#;
        let bindings = Settings::from_json(1, json).unwrap().bindings;
        assert_eq!(bindings.keys(Action::Jump), [Key::E, Key::PAD_Y]);
        assert_eq!(bindings.keys(Action::Attack), [Key::K, Key::F, Key::PAD_X]);
        assert_eq!(bindings.keys(Action::Talk), [Key::Q, Key::PAD_L2]);
        assert_eq!(bindings.keys(Action::Dash), [Key::LEFT_SHIFT, Key::PAD_R2]);
    }

    #[test]
    fn old_settings_with_the_usual_keys_get_the_usual_new_ones() {
        assert_eq!(Settings::from_json(1, "{}").unwrap(), Settings::default());
    }
}
