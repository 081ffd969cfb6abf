//! The questions that are asked over the map.

use std::path::PathBuf;

use super::request::TeachRequest;
use crate::base::{Rect, vec2};
use crate::content::model::map::SaveScope;
use crate::game::plan::Kind;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, Ui, colors};

const WIDTH: f32 = 200.0;
const MESSAGE_WIDTH: f32 = 440.0;

/// A question, and the request that each answer makes.
pub(crate) struct TeachDialog {
    title: String,
    message: String,
    answers: Vec<(String, TeachRequest)>,
    menu: Menu,
}

impl TeachDialog {
    /// Asks what is to become of `count` changes.
    pub(crate) fn save(count: usize) -> Self {
        let title = if count == 1 {
            "Keep this change?".to_owned()
        } else {
            format!("Keep these {count} changes?")
        };
        Self::new(title)
            .with("Save for this map", TeachRequest::Save(SaveScope::Map))
            .with(
                "Save for all maps in its folder",
                TeachRequest::Save(SaveScope::Folder),
            )
            .with("Go on teaching", TeachRequest::CloseDialog)
            .with("Throw away", TeachRequest::Discard)
    }

    /// Says why nothing was saved.
    pub(crate) fn not_saved(message: String) -> Self {
        let mut dialog = Self::new("Not saved".to_owned());
        dialog.message = message;
        dialog
            .with("Go on without saving", TeachRequest::PlayUnsaved)
            .with("Back to teaching", TeachRequest::CloseDialog)
    }

    /// Asks which of `maps` the `kinds` lead to.
    pub(crate) fn door(kinds: &[Kind], maps: Vec<PathBuf>) -> Self {
        let mut dialog = Self::new("Where does it lead?".to_owned());
        for map in maps {
            let name = map.file_name().unwrap_or_default().display().to_string();
            dialog = dialog.with(&name, TeachRequest::MakeDoor(kinds.to_vec(), map));
        }
        dialog
    }

    fn new(title: String) -> Self {
        Self {
            title,
            message: String::new(),
            answers: Vec::new(),
            menu: Menu::default(),
        }
    }

    fn with(mut self, label: &str, request: TeachRequest) -> Self {
        self.answers.push((label.to_owned(), request));
        self
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<TeachRequest> {
        let labels: Vec<&str> = self.answers.iter().map(|(label, _)| &**label).collect();
        match ask(ui, &mut self.menu, &self.title, &self.message, &labels) {
            Some(index) => Some(self.answers[index].1.clone()),
            None => ui.back().then_some(TeachRequest::CloseDialog),
        }
    }
}

/// Shows a dialog with a button for each label. Returns the index of the one that was chosen.
pub(super) fn ask(
    ui: &mut Ui,
    menu: &mut Menu,
    title: &str,
    message: &str,
    labels: &[&str],
) -> Option<usize> {
    ui.fill(ui.area(), colors::INK.faded(0.55));
    ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Back")]);
    let mut rows = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        rows.push(MenuRow::button(index, label));
    }
    let mut above_rows = vec2(WIDTH, 0.0);
    if !message.is_empty() {
        let height = ui.wrapped_size(message, MESSAGE_WIDTH).y + 6.0;
        above_rows = vec2(MESSAGE_WIDTH, height);
    }
    let content = ui.dialog(title, above_rows + vec2(0.0, Menu::height(&rows)));
    ui.text_wrapped(message, content.min(), content.w, colors::TEXT);
    let rows_area = Rect::between(content.min() + vec2(0.0, above_rows.y), content.max());
    Some(menu.show(ui, rows_area, &rows)?.id)
}
