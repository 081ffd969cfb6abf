//! The rows of the song list: folders and songs.

use super::SongSelectView;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::chart::SongOrder;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::format::{Capitalised, Counted, MinutesSeconds};
use crate::game::ui::rhythm::difficulties::rows;
use crate::game::ui::rhythm::song_list::{Cover, ListFolder, SongItem};
use crate::game::ui::toolkit::{ListRow, RectParts, Ui, colors};

pub(crate) const HEIGHT: f32 = 27.0;

/// Draws a folder's name, and how many rows it holds.
pub(super) fn draw_folder(ui: &mut Ui, folder: &ListFolder, is_open: bool, row: ListRow) {
    if !row.is_selected {
        let bar = row.area.row(row.area.y + 1.0, row.area.h - 2.0);
        ui.fill_rounded(bar, colors::DUSK);
    }
    let top = ui.text_top(row.area);
    let sign = if is_open { "-" } else { "+" };
    let color = row.text_color(if is_open {
        colors::ACCENT
    } else {
        colors::TEXT
    });
    ui.text_centered(sign, vec2(row.area.x + 9.0, top), color);
    ui.icon("folder", vec2(row.area.x + 17.0, top));
    let right = vec2(row.area.right() - 4.0, top);
    let count_width = ui.text_right(folder.items.len(), right, row.detail_color(colors::DIM));
    let at = vec2(row.area.x + 34.0, top);
    ui.text_fitted(&folder.name, at, right.x - count_width - at.x - 6.0, color);
}

/// Draws a song's thumbnail, names and ratings, and the rank of the hardest of its charts that has been played.
pub(super) fn draw_song(
    ui: &mut Ui,
    item: SongItem,
    cover: Option<&Cover>,
    row: ListRow,
    view: SongSelectView,
) {
    let song = &item.entry.song;
    let thumbnail_area = Rect::at(row.area.min() + 2.0, Cover::THUMBNAIL.as_vec2() / 2.0);
    ui.fill(thumbnail_area, colors::INK);
    if let Some(Cover { thumbnail, .. }) = cover {
        ui.picture(thumbnail, thumbnail.bounds(), thumbnail_area);
    } else {
        let icon = if song.error.is_some() {
            "warning"
        } else {
            "note"
        };
        ui.icon(icon, thumbnail_area.center().floor() - 6.0);
    }

    let left = vec2(thumbnail_area.right() + 6.0, row.area.y + 2.0);
    let mut right = vec2(row.area.right() - 4.0, left.y);
    let mut hardest_first = item.charts().rev();
    if let Some(best) = hardest_first.find_map(|chart| view.scores.best(chart)) {
        rows::draw_rank(ui, best, right);
        right.x -= 20.0;
    }
    if view.is_favourite(item.entry) {
        right.x -= 14.0;
        ui.icon("heart", right + vec2(2.0, 0.0));
    }
    let title = song.title_in(view.library.arrangement.script);
    ui.text_fitted(title, left, right.x - left.x, row.text_color(colors::TEXT));

    let left = left + vec2(0.0, LINE_HEIGHT - 1.0);
    let right = vec2(row.area.right() - 4.0, left.y);
    let figure_width = draw_figure(ui, item, row, right, view.library.arrangement.order);
    let width = right.x - figure_width - left.x - 6.0;
    draw_second_line(ui, item, row, left, width, view);
}

/// Draws the tempo or the length if the list is sorted by it, and otherwise the ratings. Returns the width.
fn draw_figure(ui: &mut Ui, item: SongItem, row: ListRow, right: Vec2, order: SongOrder) -> f32 {
    let Some(last) = item.charts().next_back() else {
        return 0.0;
    };
    let color = row.detail_color(colors::COOL);
    match (order, last.listed_bpm()) {
        (SongOrder::Tempo, Some(bpm)) => ui.text_right(format_args!("{bpm} bpm"), right, color),
        (SongOrder::Length, _) => ui.text_right(MinutesSeconds(last.end), right, color),
        _ => {
            let ratings = || item.charts().map(|chart| chart.rating);
            let lowest = ratings().min().unwrap_or_default();
            let highest = ratings().max().unwrap_or_default();
            let color = row.detail_color(rows::rating_color(highest));
            if lowest == highest {
                ui.text_right(format_args!("★{highest}"), right, color)
            } else {
                let range = format_args!("★{:.1}-{:.1}", lowest.stars(), highest.stars());
                ui.text_right(range, right, color)
            }
        }
    }
}

fn draw_second_line(
    ui: &mut Ui,
    item: SongItem,
    row: ListRow,
    at: Vec2,
    width: f32,
    view: SongSelectView,
) {
    let song = &item.entry.song;
    if let Some(error) = &song.error {
        ui.text_fitted(error, at, width, row.detail_color(colors::BAD));
        return;
    }
    let color = row.detail_color(colors::DIM);
    if let &[only] = item.chart_indices
        && song.charts.len() > 1
    {
        let chart = &song.charts[only];
        let text = format_args!("{} • {}", Capitalised(&chart.name), chart.mode());
        ui.text_fitted(text, at, width, color);
        return;
    }
    let artist = song.artist_in(view.library.arrangement.script);
    match (artist, song.pack.as_str()) {
        ("", "") if song.is_recording() => ui.text_fitted("A recording", at, width, color),
        ("", "") => ui.text_fitted(Counted(song.charts.len(), "chart"), at, width, color),
        (artist, "") => ui.text_fitted(artist, at, width, color),
        ("", pack) => ui.text_fitted(pack, at, width, color),
        (artist, pack) => ui.text_fitted(format_args!("{artist} • {pack}"), at, width, color),
    }
}
