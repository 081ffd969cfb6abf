//! The keys of a level, and all that was guessed or is wrong about it.

use std::fmt::Display;

use super::hud::{LevelView, label};
use crate::base::{Rect, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::Action;
use crate::game::ui::toolkit::{Density, List, Ui, colors};

const TOOLS: [(Key, &str); 9] = [
    (Key::R, "Restart"),
    (Key::EQUALS, "Zoom in"),
    (Key::MINUS, "Zoom out"),
    (Key::M, "Whole map"),
    (Key::F2, "Side or top view"),
    (Key::F3, "Debug overlay"),
    (Key::F4, "CSV tile size"),
    (Key::F11, "Full screen"),
    (Key::ESCAPE, "Pause"),
];
const COLUMNS: usize = 4;

/// Shows the keys and `notes`, each of which says whether it is a problem. Returns whether to close.
pub fn show(ui: &mut Ui, view: LevelView, notes: &[(String, bool)], list: &mut List) -> bool {
    ui.dim_world(0.55);
    ui.set_density(Density::Fine);
    ui.hints(&[(Key::ESCAPE, Key::PAD_B, "Back")]);
    let inside = ui.dialog(&view.plan.title, vec2(500.0, 236.0));

    let (theme, mut count) = (ui.theme, 0);
    let actions =
        Action::ALL.map(|action| (label(ui, &view.settings.bindings, action), action.name()));
    let mut key = |key: &dyn Display, meaning: &str| {
        let cell = vec2((count % COLUMNS) as f32, (count / COLUMNS) as f32);
        let at = (inside.min() + cell * vec2(inside.w / COLUMNS as f32, 15.0)).floor();
        let cap = ui.key_cap(key, at);
        ui.text(meaning, at + vec2(cap + 4.0, 0.0), colors::TEXT);
        count += 1;
    };
    actions
        .iter()
        .for_each(|(label, meaning)| key(label, meaning));
    key(&"0-9", "Animation");
    TOOLS
        .iter()
        .for_each(|(tool, meaning)| key(&theme.labels.label(*tool), meaning));

    let top = inside.y + count.div_ceil(COLUMNS) as f32 * 15.0 + 6.0;
    let heading = if notes.is_empty() {
        "Nothing had to be guessed about this level."
    } else {
        "What was guessed, and what is wrong"
    };
    ui.text(heading, vec2(inside.x, top), colors::ACCENT);
    let area = Rect::between(
        vec2(inside.x, top + 15.0),
        inside.max() - vec2(0.0, 3.0 * LINE_HEIGHT + 4.0),
    );
    list.show(
        ui,
        area,
        notes.len(),
        LINE_HEIGHT + 1.0,
        |ui, index, row, selected| {
            let (note, is_problem) = &notes[index];
            let color = if *is_problem {
                colors::BAD
            } else {
                colors::TEXT
            };
            ui.text_fitted(
                note,
                row.min() + vec2(3.0, 0.0),
                row.w - 6.0,
                if selected { colors::INK } else { color },
            );
        },
    );
    if let Some((note, _)) = notes
        .get(list.selected)
        .filter(|(note, _)| theme.font.width(note) > area.w - 10.0)
    {
        ui.text_wrapped(
            note,
            vec2(area.x, area.bottom() + 4.0),
            area.w,
            colors::COOL,
        );
    }
    ui.back() || ui.pressed(Key::F1)
}
