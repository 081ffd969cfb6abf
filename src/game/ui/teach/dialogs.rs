//! The questions that are asked over the map.

use std::path::PathBuf;

use super::request::TeachRequest;
use crate::base::{Rect, vec2};
use crate::content::model::map::SaveScope;
use crate::game::plan::Kind;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, RectParts, Ui, colors};

const WIDTH: f32 = 200.0;
const MESSAGE_WIDTH: f32 = 440.0;
const QUERY_HEIGHT: f32 = 18.0;

/// A question, and the request that each answer makes.
pub(crate) struct TeachDialog {
    title: String,
    message: String,
    answers: Vec<(String, TeachRequest)>,
    list: AnswerList,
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

    /// Asks which of `maps` the `kinds` lead to, or whether they stay in this map.
    pub(crate) fn door(kinds: &[Kind], maps: Vec<PathBuf>) -> Self {
        let mut dialog = Self::new(match kinds {
            [kind] => format!("From {kind} to where?"),
            _ => "To where?".to_owned(),
        });
        dialog.list = AnswerList::searchable();
        for map in maps {
            let name = map.file_name().unwrap_or_default().display().to_string();
            dialog = dialog.with(&name, TeachRequest::MakeDoor(kinds.to_vec(), map));
        }
        dialog.with(
            "A place in this map",
            TeachRequest::ChooseDoorPlace(kinds.to_vec()),
        )
    }

    fn new(title: String) -> Self {
        Self {
            title,
            message: String::new(),
            answers: Vec::new(),
            list: AnswerList::default(),
        }
    }

    fn with(mut self, label: &str, request: TeachRequest) -> Self {
        self.answers.push((label.to_owned(), request));
        self
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<TeachRequest> {
        let labels: Vec<&str> = self.answers.iter().map(|(label, _)| &**label).collect();
        match self.list.ask(ui, &self.title, &self.message, &labels) {
            Some(index) => Some(self.answers[index].1.clone()),
            None => ui.back().then_some(TeachRequest::CloseDialog),
        }
    }
}

/// The state of a dialog's buttons between frames.
#[derive(Default)]
pub(super) struct AnswerList {
    menu: Menu,
    /// What has been typed, if the list can be searched.
    query: Option<String>,
}

impl AnswerList {
    /// A list that typing narrows down.
    pub(super) fn searchable() -> Self {
        Self {
            menu: Menu::default(),
            query: Some(String::new()),
        }
    }

    /// Shows a dialog with a button for each label. Returns the index of the one that was chosen.
    pub(super) fn ask(
        &mut self,
        ui: &mut Ui,
        title: &str,
        message: &str,
        labels: &[&str],
    ) -> Option<usize> {
        self.read_typing(ui);
        ui.fill(ui.area(), colors::INK.faded(0.55));
        ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Back")]);
        let mut rows = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            rows.push(MenuRow::button(index, label));
        }
        let mut above_rows = vec2(WIDTH.max(ui.text_width(title)), 0.0);
        if self.query.is_some() {
            above_rows.y = QUERY_HEIGHT;
        } else if !message.is_empty() {
            let height = ui.wrapped_size(message, MESSAGE_WIDTH).y + 6.0;
            above_rows = vec2(MESSAGE_WIDTH, height);
        }
        let content = ui.dialog(title, above_rows + vec2(0.0, Menu::height(&rows)));
        ui.text_wrapped(message, content.min(), content.w, colors::TEXT);
        if let Some(query) = &self.query {
            let wanted = query.trim().to_lowercase();
            let place_in = |index: usize| labels[index].to_lowercase().find(&wanted);
            rows.retain(|row| place_in(row.id).is_some());
            rows.sort_by_key(|row| place_in(row.id) != Some(0));
            draw_query(ui, content.top_part(QUERY_HEIGHT - 3.0), query);
        }
        let rows_area = Rect::between(content.min() + vec2(0.0, above_rows.y), content.max());
        Some(self.menu.show(ui, rows_area, &rows)?.id)
    }

    fn read_typing(&mut self, ui: &mut Ui) {
        if let Some(query) = &mut self.query {
            let old_length = query.len();
            ui.edit_text(query);
            if query.len() != old_length {
                self.menu = Menu::default();
            }
        }
    }
}

fn draw_query(ui: &mut Ui, area: Rect, query: &str) {
    ui.fill_rounded(area, colors::INK);
    ui.set_text_area(area);
    let at = vec2(area.x + 5.0, ui.text_top(area));
    if query.is_empty() {
        ui.text("Type to search", at, colors::DIM);
    } else {
        ui.text_fitted(query, at, area.w - 10.0, colors::TEXT);
    }
}
