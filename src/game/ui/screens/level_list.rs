//! The levels in `maps/`, with a picture of each.

use std::path::PathBuf;
use std::sync::Arc;

use super::draw_record;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::picture::Picture;
use crate::content::model::progress::Record;
use crate::content::model::sound::Effect;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::ui::toolkit::{Density, List, Pick, Ui, colors};

const ROW_HEIGHT: f32 = 31.0;
const THUMBNAIL: Vec2 = vec2(48.0, 27.0);
const MARGIN: f32 = 10.0;

/// One level in the list.
pub struct LevelListItem {
    /// Its file.
    pub path: PathBuf,
    /// What the player's records know it as.
    pub key: String,
    /// What is known once it has been read, or why it cannot be.
    pub preview: Option<Result<LevelPreview, String>>,
}

/// A level at a glance.
pub struct LevelPreview {
    /// Its title.
    pub title: String,
    /// Its size and view.
    pub facts: String,
    /// Its start, as the game shows it.
    pub picture: Arc<Picture>,
    /// The same, small.
    pub thumbnail: Arc<Picture>,
    /// The best that this version of it has been played.
    pub record: Option<Record>,
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelListRequest {
    /// To play the item with this index.
    Play(usize),
    /// To leave the list.
    Back,
}

/// The level list.
#[derive(Default)]
pub struct LevelListScreen {
    /// Its selection.
    pub list: List,
}

impl LevelListScreen {
    /// Shows `items`. `folder` is where the user's own levels go.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        items: &[LevelListItem],
        folder: &str,
    ) -> Option<LevelListRequest> {
        ui.backdrop(0.7);
        ui.set_density(Density::Fine);
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Play"),
            (Key::ESCAPE, Key::PAD_B, "Back"),
        ]);
        let window = ui.area();
        ui.styled(
            "Levels",
            vec2(MARGIN + 2.0, 5.0),
            TextStyle::new(2.0, colors::ACCENT).shadowed(),
        );
        let body = Rect::between(
            vec2(MARGIN, 32.0),
            window.max() - vec2(MARGIN, Ui::HINTS_HEIGHT + 6.0),
        );
        let left = Rect {
            w: (body.w * 0.42).floor(),
            ..body
        };
        let right = Rect::between(vec2(left.right() + 6.0, body.y), body.max());
        ui.panel(left);
        ui.panel(right);

        let pick = self.list.show(
            ui,
            left.grown(-7.0),
            items.len(),
            ROW_HEIGHT,
            |ui, index, row, selected| {
                draw_row(ui, &items[index], row, selected);
            },
        );

        let inside = right.grown(-9.0);
        let advice =
            format_args!("Drop your own Tiled or CSV levels on this window or into {folder}");
        let advice_top = inside.bottom() - ui.wrapped_size(advice, inside.w).y;
        ui.text_wrapped(advice, vec2(inside.x, advice_top), inside.w, colors::DIM);
        if let Some(item) = items.get(self.list.selected) {
            draw_details(
                ui,
                item,
                Rect {
                    h: advice_top - inside.y - 4.0,
                    ..inside
                },
            );
        }
        if matches!(pick, Some(Pick::Accept | Pick::Click(_))) {
            ui.sound(Effect::MenuAccept);
            return Some(LevelListRequest::Play(self.list.selected));
        }
        ui.back().then_some(LevelListRequest::Back)
    }
}

fn draw_row(ui: &mut Ui, item: &LevelListItem, row: Rect, selected: bool) {
    let (text, dim) = if selected {
        (colors::INK, colors::DUSK)
    } else {
        (colors::TEXT, colors::DIM)
    };
    let frame = Rect::at(row.min() + 2.0, THUMBNAIL);
    ui.fill(frame, colors::INK);
    let name = item.key.trim_start_matches("maps/");
    let title = match &item.preview {
        Some(Ok(preview)) => {
            ui.picture(
                &preview.thumbnail,
                preview.thumbnail.bounds(),
                frame,
                Color::WHITE,
            );
            &preview.title
        }
        Some(Err(_)) => {
            ui.icon("warning", frame.center().floor() - 6.0);
            "Cannot be read"
        }
        None => "…",
    };
    let at = vec2(frame.right() + 6.0, row.y + 4.0);
    let width = row.right() - at.x - 18.0;
    ui.text_fitted(title, at, width, text);
    ui.text_fitted(name, at + vec2(0.0, LINE_HEIGHT), width, dim);
    if matches!(
        item.preview,
        Some(Ok(LevelPreview {
            record: Some(_),
            ..
        }))
    ) {
        ui.icon("check", vec2(row.right() - 16.0, ui.text_top(row)));
    }
}

fn draw_details(ui: &mut Ui, item: &LevelListItem, area: Rect) {
    match &item.preview {
        Some(Ok(preview)) => {
            let size = preview.picture.size().as_vec2();
            let room = area.size() - vec2(0.0, 2.0 * LINE_HEIGHT + 6.0);
            // Whole window pixels for each of its own keep it crisp; what does not fit is cut off.
            let zoom = (room.x * ui.scale() / size.x).ceil().max(1.0) / ui.scale();
            let part = Rect::around(size / 2.0, (room / zoom).min(size).floor()).covering_pixels();
            let shown = Rect::at(area.min(), part.size().as_vec2() * zoom);
            ui.picture(&preview.picture, part, shown, Color::WHITE);
            let at = vec2(area.x, shown.bottom().ceil() + 5.0);
            ui.text_fitted(&preview.title, at, area.w - 120.0, colors::ACCENT);
            ui.text_fitted(
                &preview.facts,
                at + vec2(0.0, LINE_HEIGHT),
                area.w,
                colors::TEXT,
            );
            if let Some(record) = &preview.record {
                draw_record(ui, record, vec2(area.right(), at.y));
            }
        }
        Some(Err(diagnostic)) => drop(ui.text_wrapped(diagnostic, area.min(), area.w, colors::BAD)),
        None => {}
    }
}
