//! The list of the levels in `maps/`, with a picture of each.

use std::path::PathBuf;
use std::sync::Arc;

use super::record::draw_standing;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::picture::Picture;
use crate::content::model::progress::Standing;
use crate::content::model::sound::Effect;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::ui::toolkit::{
    KeyHint, List, ListEvent, ListRow, PixelSize, RectParts, Ui, colors,
};

const ROW_HEIGHT: f32 = 31.0;
const THUMBNAIL_SIZE: Vec2 = vec2(48.0, 27.0);

/// One level in the list.
pub(crate) struct LevelListItem {
    /// Its file.
    pub path: PathBuf,
    /// The name that its records are saved under, such as `maps/meadow-1.tmx`.
    pub progress_key: String,
    /// Where it is from, in words: its file's name, or its place in the story.
    pub origin: String,
    /// Its preview, or why it cannot be read. None until it has been read.
    pub preview: Option<Result<LevelPreview, String>>,
}

/// What the list shows of a level.
pub(crate) struct LevelPreview {
    /// Its title.
    pub title: String,
    /// Its size and view, in words.
    pub description: String,
    /// Its start, as the game shows it.
    pub picture: Arc<Picture>,
    /// The same picture, small.
    pub thumbnail: Arc<Picture>,
    /// How the player stands in this version of it.
    pub standing: Standing,
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelListRequest {
    /// To play the item with this index.
    Play(usize),
    /// To leave the list.
    Back,
}

/// Shows `items`. `folder` is where the user's own levels go.
pub(crate) fn show(
    ui: &mut Ui,
    list: &mut List,
    items: &[LevelListItem],
    folder: &str,
) -> Option<LevelListRequest> {
    ui.dimmed_background(0.7);
    ui.set_pixel_size(PixelSize::Small);
    ui.hints(&[KeyHint::accept("Play"), KeyHint::back("Back")]);
    let heading_style = TextStyle::new(2.0, colors::ACCENT).shadowed();
    ui.text_styled("Levels", vec2(12.0, 5.0), heading_style);
    let [left, right] = ui.two_panels(ui.area_below_heading(), 0.42);

    let event = list.show(ui, left.grown(-7.0), items.len(), ROW_HEIGHT, |ui, row| {
        draw_row(ui, &items[row.index], row);
    });

    let details = right.grown(-9.0);
    let advice = format_args!("Drop your own Tiled or CSV levels on this window or into {folder}");
    let advice_top = if ui.theme.is_packed {
        details.bottom()
    } else {
        ui.text_at_bottom(advice, details, colors::DIM)
    };
    if let Some(item) = items.get(list.selected) {
        let area = details.top_part(advice_top - details.y - 4.0);
        match &item.preview {
            Some(Ok(preview)) => draw_preview(ui, preview, area),
            Some(Err(error)) => ui.text_wrapped(error, area.min(), area.w, colors::BAD),
            None => {}
        }
    }

    if event.is_some_and(ListEvent::is_choice) {
        ui.sound(Effect::MenuAccept);
        return Some(LevelListRequest::Play(list.selected));
    }
    ui.back().then_some(LevelListRequest::Back)
}

fn draw_row(ui: &mut Ui, item: &LevelListItem, row: ListRow) {
    let thumbnail_area = Rect::at(row.area.min() + 2.0, THUMBNAIL_SIZE);
    ui.fill(thumbnail_area, colors::INK);
    match &item.preview {
        Some(Ok(LevelPreview { thumbnail, .. })) => {
            ui.picture(thumbnail, thumbnail.bounds(), thumbnail_area)
        }
        Some(Err(_)) => ui.icon("warning", thumbnail_area.center().floor() - 6.0),
        None => {}
    }

    let title = match &item.preview {
        Some(Ok(preview)) => &preview.title,
        Some(Err(_)) => "Cannot be read",
        None => "…",
    };
    let title_at = vec2(thumbnail_area.right() + 6.0, row.area.y + 4.0);
    let origin_at = title_at + vec2(0.0, LINE_HEIGHT);
    let width = row.area.right() - title_at.x - 18.0;
    ui.text_fitted(title, title_at, width, row.text_color(colors::TEXT));
    ui.text_fitted(
        &item.origin,
        origin_at,
        width,
        row.detail_color(colors::DIM),
    );

    if let Some(Ok(preview)) = &item.preview
        && preview.standing.record.is_some()
    {
        let at = vec2(row.area.right() - 16.0, ui.text_top(row.area));
        let medal = preview.standing.medal();
        ui.icon(medal.map_or("check", |medal| medal.name()), at);
    }
}

fn draw_preview(ui: &mut Ui, preview: &LevelPreview, area: Rect) {
    let picture_size = preview.picture.size().as_vec2();
    let space = area.size() - vec2(0.0, 2.0 * LINE_HEIGHT + 6.0);
    // The picture is enlarged by a whole number, which keeps it crisp, and then cropped to fit.
    let window_zoom = (space.x * ui.scale() / picture_size.x).ceil().max(1.0);
    let zoom = window_zoom / ui.scale();
    let crop_size = (space / zoom).min(picture_size).floor();
    let crop = Rect::around(picture_size / 2.0, crop_size).covering_pixels();
    let picture_area = Rect::at(area.min(), crop.size().as_vec2() * zoom);
    ui.picture(&preview.picture, crop, picture_area);

    let title_at = vec2(area.x, picture_area.bottom().ceil() + 5.0);
    let description_at = title_at + vec2(0.0, LINE_HEIGHT);
    let title_end = draw_standing(ui, &preview.standing, vec2(area.right(), title_at.y));
    ui.text_fitted(&preview.title, title_at, title_end - area.x, colors::ACCENT);
    ui.text_fitted(&preview.description, description_at, area.w, colors::TEXT);
}
