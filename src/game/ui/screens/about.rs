//! The page that F1 opens in a level: the keys, what is wrong with the level, and what was guessed about it.

use super::hud::LevelView;
use crate::base::{Color, Rect, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::playthrough::{FLIP_VIEW_KEY, RESTART_KEY, TILE_SIZE_KEY};
use crate::game::ui::teach::TEACH_KEY;
use crate::game::ui::toolkit::{KeyHint, List, ListRow, PixelSize, Theme, Ui, colors};
use crate::game::{Action, Level};

/// The keys that cannot be rebound.
const FIXED_KEYS: [(Key, &str); 5] = [
    (RESTART_KEY, "Restart"),
    (Key::EQUALS, "Zoom in"),
    (Key::MINUS, "Zoom out"),
    (Key::F11, "Full screen"),
    (Key::ESCAPE, "Pause"),
];
/// The keys for trying out levels.
const DESIGNER_KEYS: [(Key, &str); 4] = [
    (Key::M, "Whole map"),
    (FLIP_VIEW_KEY, "Side or top view"),
    (Key::F3, "Debug overlay"),
    (TEACH_KEY, "Put the map right"),
];
/// Only a level that can be read with several tile sizes has this one.
const TILE_SIZE_ENTRY: (Key, &str) = (TILE_SIZE_KEY, "Next tile size");
const KEY_COLUMNS: usize = 4;
const KEY_ROW_HEIGHT: f32 = 15.0;

/// A diagnostic or a guess.
struct LevelNote {
    text: String,
    color: Color,
}

/// The page about a level.
pub(crate) struct AboutScreen {
    notes: Vec<LevelNote>,
    list: List,
}

impl AboutScreen {
    /// The page for `level` as it is now.
    pub(crate) fn new(level: &Level) -> Self {
        let mut notes = Vec::new();
        for diagnostic in level.diagnostics() {
            notes.push(LevelNote {
                text: diagnostic.to_string(),
                color: colors::BAD,
            });
        }
        for guess in &level.plan().guesses {
            notes.push(LevelNote {
                text: guess.to_string(),
                color: colors::TEXT,
            });
        }
        Self {
            notes,
            list: List::default(),
        }
    }

    /// Shows the page. Returns whether the player has closed it.
    pub(crate) fn show(&mut self, ui: &mut Ui, view: LevelView) -> bool {
        ui.dim_world(0.55);
        ui.set_pixel_size(PixelSize::Small);
        ui.hints(&[KeyHint::back("Back")]);
        let keys_height =
            key_entries(ui.theme, view).count().div_ceil(KEY_COLUMNS) as f32 * KEY_ROW_HEIGHT;
        if view.is_for_players {
            let content = ui.dialog("Keys", vec2(500.0, keys_height));
            draw_keys(ui, view, content);
        } else {
            let content = ui.dialog(&view.level.plan().title, vec2(500.0, 236.0));
            draw_keys(ui, view, content);
            let notes_top = content.y + keys_height + 6.0;
            self.show_notes(ui, Rect::between(vec2(content.x, notes_top), content.max()));
        }
        ui.back() || ui.pressed(Key::F1)
    }

    fn show_notes(&mut self, ui: &mut Ui, area: Rect) {
        let heading = if self.notes.is_empty() {
            "Nothing had to be guessed about this level."
        } else {
            "What was guessed, and what is wrong"
        };
        ui.text(heading, area.min(), colors::ACCENT);

        // Three lines are kept below the list, to show in full a selected note that is too long for its row.
        let list_area = Rect::between(
            area.min() + vec2(0.0, 15.0),
            area.max() - vec2(0.0, 3.0 * LINE_HEIGHT + 4.0),
        );
        let draw_row = |ui: &mut Ui, row: ListRow| {
            let note = &self.notes[row.index];
            let at = row.area.min() + vec2(3.0, 0.0);
            ui.text_fitted(&note.text, at, row.area.w - 6.0, row.text_color(note.color));
        };
        self.list
            .show(ui, list_area, self.notes.len(), LINE_HEIGHT + 1.0, draw_row);

        if let Some(note) = self.notes.get(self.list.selected)
            && ui.text_width(&note.text) > area.w - 10.0
        {
            let at = vec2(area.x, list_area.bottom() + 4.0);
            ui.text_wrapped(&note.text, at, area.w, colors::COOL);
        }
    }
}

/// The label and the meaning of each key.
fn key_entries<'a>(
    theme: &'a Theme,
    view: LevelView<'a>,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let basic_actions = Action::ALL
        .into_iter()
        .filter(|action| *action != Action::Dash);
    let actions = basic_actions
        .map(|action| (action, action.name()))
        .chain(view.special_moves())
        .map(move |(action, meaning)| (view.key_label(theme, action), meaning));
    let animations = [("0-9", view.number_keys_meaning())];
    let designer_keys: &[_] = if view.is_for_players {
        &[]
    } else {
        &DESIGNER_KEYS
    };
    let has_tile_sizes = view.level.plan().map.tile_size_choices.len() > 1;
    let tile_size_key = (has_tile_sizes && !view.is_for_players).then_some(&TILE_SIZE_ENTRY);
    let fixed_keys = FIXED_KEYS.iter().chain(designer_keys).chain(tile_size_key);
    let fixed_keys = fixed_keys.map(|(key, meaning)| (theme.labels.label(*key), *meaning));
    actions.chain(animations).chain(fixed_keys)
}

/// Draws a table of all keys at the top of `area`.
fn draw_keys(ui: &mut Ui, view: LevelView, area: Rect) {
    let cell_size = vec2(area.w / KEY_COLUMNS as f32, KEY_ROW_HEIGHT);
    for (index, (label, meaning)) in key_entries(ui.theme, view).enumerate() {
        let cell = vec2((index % KEY_COLUMNS) as f32, (index / KEY_COLUMNS) as f32);
        let at = (area.min() + cell * cell_size).floor();
        let cap_width = ui.key_cap(label, at);
        ui.text(meaning, at + vec2(cap_width + 4.0, 0.0), colors::TEXT);
    }
}
