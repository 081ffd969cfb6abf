//! A song's row in the list.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::chart::ListedSong;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::format::Counted;
use crate::game::ui::rhythm::difficulties::rows::{self, PresetScores};
use crate::game::ui::rhythm::song_list::Cover;
use crate::game::ui::toolkit::{ListRow, Ui, colors};

pub(crate) const HEIGHT: f32 = 27.0;

/// Draws a song's thumbnail, title and artist, and the rank of the hardest of its charts that has been played.
pub(crate) fn draw(
    ui: &mut Ui,
    song: &ListedSong,
    cover: Option<&Cover>,
    row: ListRow,
    scores: PresetScores,
) {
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

    let title_at = vec2(thumbnail_area.right() + 6.0, row.area.y + 2.0);
    let width = row.area.w - thumbnail_area.w - 33.0;
    ui.text_fitted(&song.title, title_at, width, row.text_color(colors::TEXT));
    let second_line_at = title_at + vec2(0.0, LINE_HEIGHT - 1.0);
    draw_second_line(ui, song, row, second_line_at, width);

    let mut hardest_first = song.charts.iter().rev();
    if let Some(best) = hardest_first.find_map(|chart| scores.best(chart)) {
        let top_right = vec2(row.area.right() - 4.0, ui.text_top(row.area));
        rows::draw_rank(ui, best, top_right);
    }
}

fn draw_second_line(ui: &mut Ui, song: &ListedSong, row: ListRow, at: Vec2, width: f32) {
    if let Some(error) = &song.error {
        ui.text_fitted(error, at, width, row.detail_color(colors::BAD));
        return;
    }
    let color = row.detail_color(colors::DIM);
    match (song.artist.as_str(), song.pack.as_str()) {
        ("", "") if song.is_recording() => ui.text_fitted("A recording", at, width, color),
        ("", "") => ui.text_fitted(Counted(song.charts.len(), "chart"), at, width, color),
        (artist, "") => ui.text_fitted(artist, at, width, color),
        ("", pack) => ui.text_fitted(pack, at, width, color),
        (artist, pack) => ui.text_fitted(format_args!("{artist} • {pack}"), at, width, color),
    }
}
