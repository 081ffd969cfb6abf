//! Reads the `[roles]` tables of a level's sidecars. Unlike a list, a line there leaves all other guesses as they are.

use rustc_hash::FxHashSet;

use super::cell_line::parse_cell_line;
use super::origin::{SettingOrigin, SettingsFile};
use super::role_list::{ListEntry, parse_tile_range};
use crate::base::{Diagnostic, did_you_mean};
use crate::content::model::map::{Map, Properties, Sidecar, Value};
use crate::game::plan::{CellArea, KindTable, ROLES_KEY};
use crate::tools::import::role::{Role, spells};

/// The lines of all `[roles]` tables, those of the nearest file first.
#[derive(Default)]
pub(super) struct RoleLines<'a> {
    /// Those about layers, tiles and objects.
    pub entries: Vec<ListEntry<'a>>,
    /// Those about cells.
    pub cell_areas: Vec<CellArea>,
}

pub(super) fn read_role_tables<'a>(
    map: &'a Map,
    own_classes: &[&'static str],
    diagnostics: &mut Vec<Diagnostic>,
) -> RoleLines<'a> {
    let mut reader = RoleTableReader {
        map,
        own_classes,
        diagnostics,
        lines: RoleLines::default(),
        seen_cells: FxHashSet::default(),
    };
    for sidecar in &map.sidecars {
        reader.read_sidecar(sidecar);
    }
    reader.lines
}

struct RoleTableReader<'a, 'r> {
    map: &'a Map,
    own_classes: &'r [&'static str],
    diagnostics: &'r mut Vec<Diagnostic>,
    lines: RoleLines<'a>,
    /// The keys of the lines about cells that have been read.
    seen_cells: FxHashSet<&'a str>,
}

impl<'a> RoleTableReader<'a, '_> {
    fn read_sidecar(&mut self, sidecar: &'a Sidecar) {
        let Some(value) = sidecar.properties.get(ROLES_KEY) else {
            return;
        };
        let Value::Class(tables) = value else {
            self.report_misplaced(sidecar, ROLES_KEY);
            return;
        };
        for (key, value) in tables.iter() {
            let table = KindTable::ALL.into_iter().find(|table| table.key() == key);
            if let Some(table) = table
                && let Value::Class(lines) = value
            {
                match table {
                    KindTable::Cells => self.read_cells(sidecar, lines),
                    _ => self.read_table(sidecar, table, lines),
                }
            } else {
                self.report_misplaced(sidecar, &format!("{ROLES_KEY}.{key}"));
            }
        }
    }

    fn read_table(&mut self, sidecar: &'a Sidecar, table: KindTable, lines: &Properties) {
        let first = self.lines.entries.len();
        for (name, value) in lines.iter() {
            let word = value.to_text();
            let Some(role) = self.role_named(&word) else {
                let known = Role::words().chain(self.own_classes.iter().copied());
                let suggestion = did_you_mean(&word, known);
                let error = Diagnostic::error(format!("unknown role '{word}'{suggestion}"));
                let key = format!("{ROLES_KEY}.{}.{name}", table.key());
                self.diagnostics.push(sidecar.locate(&key, error));
                continue;
            };
            let mut tiles = None;
            if table == KindTable::Tiles {
                tiles = parse_tile_range(self.map, name);
            }
            self.lines.entries.push(ListEntry {
                role,
                name: name.trim().to_owned(),
                tiles,
                table: Some(table),
                origin: SettingOrigin {
                    path: &sidecar.path,
                    file: SettingsFile::from_sidecar(&sidecar.path),
                    key: ROLES_KEY,
                },
            });
        }
        // The first match is used, and one tile is an exception to a range that holds it.
        let width = |entry: &ListEntry| entry.tiles.clone().map(Iterator::count);
        self.lines.entries[first..].sort_by_key(width);
    }

    /// Of lines with the same key, the nearest file's is used.
    fn read_cells(&mut self, sidecar: &Sidecar, lines: &'a Properties) {
        let grid = &self.map.grid;
        let has_edges = !grid.infinite && !self.map.is_world();
        for (name, value) in lines.iter() {
            let key = format!("{ROLES_KEY}.{}.{name}", KindTable::Cells.key());
            let mut report = |diagnostic| self.diagnostics.push(sidecar.locate(&key, diagnostic));
            match parse_cell_line(name, &value.to_text(), self.own_classes) {
                Err(message) => report(Diagnostic::error(message)),
                Ok(Some(area)) if has_edges && !area.cells.overlaps(grid.cells()) => {
                    report(Diagnostic::warning(format!("'{name}' is outside the map")));
                }
                Ok(area) => {
                    let is_nearest = self.seen_cells.insert(name.trim());
                    if is_nearest {
                        self.lines.cell_areas.extend(area);
                    }
                }
            }
        }
    }

    fn role_named(&self, word: &str) -> Option<Role> {
        let mut own_classes = self.own_classes.iter().copied();
        let own_class = own_classes.find(|class| spells(word.trim(), class));
        Role::from_word(word).or(own_class.map(Role::Actor))
    }

    fn report_misplaced(&mut self, sidecar: &Sidecar, key: &str) {
        let error = Diagnostic::error(
            "a role belongs under a line [roles.layers], [roles.tiles], [roles.objects] or [roles.cells]",
        );
        self.diagnostics.push(sidecar.locate(key, error));
    }
}
