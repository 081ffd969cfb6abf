//! Reads the properties that wire an object to others, and adds it to the level's circuit.

use super::links::{OPENS, is_unset, link_flag, opened_by};
use super::{Property, Spawning};
use crate::base::Diagnostic;
use crate::content::model::map::Value;
use crate::content::model::pages::page_flag;
use crate::game::wiring::{Condition, ENEMIES, FlagSetting, FlagSource, Gate, PlacedPage, Truth};
use crate::game::wiring::{parse_settings, picked};

pub(crate) const WHEN: Property = Property::text("when", "", "a condition on flags");
pub(crate) const WIRED_TO: Property = Property::object("wired_to", "an object that must be on");
pub(crate) const SETS: Property = Property::text("sets", "", "flags");

impl Spawning<'_> {
    /// Whether the object has a condition, which [`Wiring::gate`](crate::game::wiring::Wiring::gate) answers in play.
    pub(in crate::game) fn has_condition(&self) -> bool {
        self.own_gate().is_some()
    }

    /// Whether the object's condition fails for as long as any enemy is left.
    pub(in crate::game) fn waits_for_no_enemies(&self) -> bool {
        let range_of = |name: &str| match name {
            ENEMIES => (1, i32::MAX),
            _ => (i32::MIN, i32::MAX),
        };
        self.own_gate().is_some_and(|gate| {
            gate.condition.names().contains(&ENEMIES)
                && gate.condition.truth(&range_of) == Truth::No
        })
    }

    /// The doors and platforms that its `opens` property names.
    pub(in crate::game) fn opened_objects(&self) -> Vec<String> {
        if !self.class.reads(OPENS.name) {
            return Vec::new();
        }
        opened_by(self.object)
    }

    /// The condition in `text`. One that is wrong is reported, and never holds.
    pub(in crate::game) fn condition(&mut self, property: Property, text: &str) -> Condition {
        Condition::parse(text).unwrap_or_else(|why| {
            self.report_wiring(property, text, &why);
            Condition::NEVER
        })
    }

    /// The settings in `text`. If they are wrong, that is reported and there are none.
    pub(in crate::game) fn settings(&mut self, property: Property, text: &str) -> Vec<FlagSetting> {
        parse_settings(text).unwrap_or_else(|why| {
            self.report_wiring(property, text, &why);
            Vec::new()
        })
    }

    /// The number after that of the room's highest page so far.
    pub(in crate::game) fn next_page_number(&self) -> u8 {
        let pages = self.registry.circuit.music_pages.iter();
        pages.map(|page| page.number).max().unwrap_or(0) + 1
    }

    /// Makes the object the page with this number, whose flag it sets once it is taken.
    pub(in crate::game) fn declare_page(&mut self, number: u8) {
        let index = self.index;
        let circuit = &mut self.registry.circuit;
        let is_repeated = circuit.music_pages.iter().any(|page| page.number == number);
        circuit.music_pages.push(PlacedPage { index, number });
        circuit.sources.push(FlagSource {
            index,
            page: None,
            settings: vec![FlagSetting::raising(page_flag(number).to_owned())],
            follows_beat: false,
        });
        if is_repeated {
            let message = format!("another page of this room has the number {number} too");
            self.report(Diagnostic::warning(message));
        }
    }

    pub(super) fn add_wires(&mut self) {
        if self.index == Self::NO_INDEX {
            return;
        }
        self.add_gate();
        self.add_source();
    }

    fn own_gate(&self) -> Option<&Gate> {
        let last = self.registry.circuit.gates.last()?;
        (last.index == self.index).then_some(last)
    }

    fn add_gate(&mut self) {
        let mut conditions = Vec::new();
        let properties = &self.object.properties;
        for property in [WHEN, WIRED_TO] {
            let values = properties.get(property.name).map(Value::items);
            for value in values.unwrap_or_default() {
                conditions.extend(self.read_condition(property, value));
            }
        }
        if self.class.traits.can_be_opened {
            conditions.extend(self.registry.links.condition_for(self.object));
        }
        if !conditions.is_empty() {
            self.registry.circuit.gates.push(Gate {
                index: self.index,
                condition: Condition::And(conditions),
                hides: !self.class.traits.uses_condition,
            });
        }
    }

    /// Either property may hold a condition or an object that was picked in the editor.
    fn read_condition(&mut self, property: Property, value: &Value) -> Option<Condition> {
        let text = value.to_text();
        if is_unset(text.trim()) {
            return None;
        }
        if let Value::Object(_) | Value::Int(_) = value
            && let Ok(id) = text.parse()
        {
            return Some(Condition::is_set(picked(id)));
        }
        Some(self.condition(property, &text))
    }

    fn add_source(&mut self) {
        let mut settings = Vec::new();
        if let Some(value) = self.object.properties.get(SETS.name) {
            let names: Vec<_> = value.items().iter().map(Value::to_text).collect();
            settings = self.settings(SETS, &names.join(", "));
        }
        for target in self.opened_objects() {
            if !self.registry.links.has_receiver(&target) {
                let message = format!("property 'opens' names no door: '{target}'");
                self.report(Diagnostic::error(message));
            }
            settings.push(FlagSetting::raising(link_flag(&target)));
        }
        if !settings.is_empty() {
            self.registry.circuit.sources.push(FlagSource {
                index: self.index,
                page: None,
                settings,
                follows_beat: self.class.traits.follows_beat,
            });
        }
    }

    /// Reports `why` some `text` in a property cannot be read.
    pub(in crate::game) fn report_wiring(&mut self, property: Property, text: &str, why: &str) {
        let name = property.name;
        let message = format!("property '{name}': '{text}' cannot be read: {why}");
        self.report(Diagnostic::error(message));
    }
}
