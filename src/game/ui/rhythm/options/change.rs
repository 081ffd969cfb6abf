//! A change that the options screen makes to the player's preferences.

use crate::content::model::chart::Preferences;
use crate::content::model::input::Key;

/// Gives one of the [`Preferences`] a new value. It is applied to the saved file too, and leaves the rest of that alone.
pub(crate) type PreferenceChange = Box<dyn Fn(&mut Preferences) + Send>;

/// Puts `value` in the place that `place` picks.
pub(super) fn set<T: Clone + Send + 'static>(
    value: T,
    place: fn(&mut Preferences) -> &mut T,
) -> PreferenceChange {
    Box::new(move |preferences| *place(preferences) = value.clone())
}

/// Sets the keys, or the gamepad buttons, for charts with as many lanes as there are `keys`.
pub(super) fn bind(keys: Vec<Key>) -> PreferenceChange {
    Box::new(move |preferences| {
        if keys.iter().any(|key| key.is_gamepad()) {
            preferences.buttons.insert(keys.len(), keys.clone());
        } else {
            preferences.keys.insert(keys.len(), keys.clone());
        }
    })
}

/// Goes back to the default keys and buttons for this number of lanes.
pub(super) fn default_keys(lanes: usize) -> PreferenceChange {
    Box::new(move |preferences| {
        preferences.keys.remove(&lanes);
        preferences.buttons.remove(&lanes);
    })
}
