//! Links between objects: one names another in a property, and can then send it a signal.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::model::map::MapObject;

/// Which objects of a level send signals to which.
///
/// It is filled before any object is spawned, since a sender may come before or after its receiver in the file.
#[derive(Default)]
pub(crate) struct SignalLinks {
    /// A number for each name or id that a sender gives.
    signals: FxHashMap<String, u32>,
    /// The names and the ids of all objects that can receive a signal.
    receivers: FxHashSet<String>,
    /// The signals that were sent on an earlier visit.
    sent_earlier: FxHashSet<u32>,
}

impl SignalLinks {
    pub(crate) fn add_sender(&mut self, target: String, has_sent: bool) {
        if is_unset(&target) {
            return;
        }
        let next_number = self.signals.len() as u32;
        let signal = *self.signals.entry(target).or_insert(next_number);
        if has_sent {
            self.sent_earlier.insert(signal);
        }
    }

    /// Call this after all senders have been added.
    pub(crate) fn add_receiver(&mut self, object: &MapObject) {
        let id = object.id.to_string();
        // A receiver listens for one signal, so those who give its id send the same as those who give its name.
        if let Some(&by_name) = self.signals.get(object.name.as_str())
            && let Some(by_id) = self.signals.get_mut(&id)
        {
            if self.sent_earlier.contains(by_id) {
                self.sent_earlier.insert(by_name);
            }
            *by_id = by_name;
        }
        self.receivers.insert(object.name.to_string());
        self.receivers.insert(id);
    }

    pub(crate) fn has_receiver(&self, target: &str) -> bool {
        self.receivers.contains(target)
    }

    /// The signal that the object with the index `sender` sends to `target`.
    pub(crate) fn signal_from(&self, sender: u32, target: &str) -> u32 {
        // Linked signals count up from 0, so a sender with no target takes a number from the other end.
        let unlinked = u32::MAX - sender;
        self.signals.get(target).copied().unwrap_or(unlinked)
    }

    /// The signal that `receiver` listens for, if any sender names it.
    pub(crate) fn signal_to(&self, receiver: &MapObject) -> Option<u32> {
        let by_name = self.signals.get(receiver.name.as_str());
        let by_id = self.signals.get(&receiver.id.to_string());
        by_name.or(by_id).copied()
    }

    pub(crate) fn was_sent_earlier(&self, signal: u32) -> bool {
        self.sent_earlier.contains(&signal)
    }
}

/// Whether a reference to an object names none. Tiled writes an unset one as 0.
pub(crate) fn is_unset(target: &str) -> bool {
    target.is_empty() || target == "0"
}
