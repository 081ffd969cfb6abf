//! The panel beside the song list, with the selected song's cover, difficulties and latest plays.

use std::ops::Range;

use crate::base::{PixelRect, Rect, vec2};
use crate::content::model::chart::{ListedChart, ListedSong, ScoreRecord};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::rhythm::difficulties::rows::{self, PresetScores, ROW_HEIGHT};
use crate::game::ui::rhythm::song_list::Cover;
use crate::game::ui::toolkit::{ListRow, RectParts, Ui, colors};

const GRAPH_HEIGHT: f32 = 44.0;
const MAX_VISIBLE_CHARTS: usize = 6;
/// The most characters of a warning that are shown.
const MAX_WARNING: usize = 160;

/// What the song select screen needs to know each frame.
#[derive(Clone, Copy)]
pub(crate) struct SongSelectView<'a> {
    /// The scores.
    pub scores: PresetScores<'a>,
    /// The runs through the selected chart, oldest first. They are known only while a dialog is open.
    pub runs: &'a [ScoreRecord],
    /// Where the player's own songs go.
    pub folder: &'a str,
    /// Whether more songs may still be found.
    pub is_scanning: bool,
    /// Seconds since 1970.
    pub today: u64,
}

/// Shows a song with its chart number `selected` highlighted. Returns the number of the chart that was clicked.
pub(crate) fn show(
    ui: &mut Ui,
    song: &ListedSong,
    cover: Option<&Cover>,
    selected: usize,
    area: Rect,
    view: SongSelectView,
) -> Option<usize> {
    let bottom = draw_footnote(ui, &song.skipped, area, view.folder);
    let banner = draw_banner(ui, song, cover, area);
    let mut y = banner.bottom() + 2.0;
    if let Some(error) = &song.error {
        let message = format_args!("{}\n\n{error}", song.path.display());
        ui.text_wrapped(message, vec2(area.x, y), area.w, colors::BAD);
        return None;
    }

    let subtitle = match song.audio {
        Some(_) if song.is_recording() => "The game charts this recording",
        Some(_) => &song.artist,
        None => "No audio was found, so it plays to a click",
    };
    ui.text_fitted(subtitle, vec2(area.x, y), area.w, colors::TEXT);
    if !subtitle.is_empty() {
        y += LINE_HEIGHT;
    }
    y += 4.0;

    let selected_chart = song.charts.get(selected)?;
    let visible = visible_charts(song.charts.len(), selected, bottom - y - GRAPH_HEIGHT - 6.0);
    if visible.len() < song.charts.len() {
        let position = format_args!("{}/{}", selected + 1, song.charts.len());
        let at = vec2(area.right(), y - LINE_HEIGHT - 2.0);
        ui.text_right(position, at, colors::DIM);
    }
    let mut clicked = None;
    for index in visible {
        let row = ListRow {
            index,
            area: area.row(y, ROW_HEIGHT),
            is_selected: index == selected,
        };
        if row.is_selected {
            ui.highlight(row.area);
        }
        rows::draw_chart(ui, &song.charts[index], row, view.scores);
        if ui.clicked(row.area) {
            clicked = Some(index);
        }
        y += ROW_HEIGHT;
    }

    let graph = area.row(y + 5.0, GRAPH_HEIGHT);
    rows::draw_density_graph(ui, selected_chart, graph);
    let plays_top = graph.bottom() + 5.0;
    let plays_area = area.row(plays_top, bottom - plays_top - 2.0);
    draw_latest_plays(ui, selected_chart, plays_area, view);
    clicked
}

/// As many of `count` charts as fit in `height`, with the selected one near their middle.
fn visible_charts(count: usize, selected: usize, height: f32) -> Range<usize> {
    let rows_that_fit = (height / ROW_HEIGHT) as usize;
    let visible = rows_that_fit.clamp(1, MAX_VISIBLE_CHARTS).min(count);
    let first = selected.saturating_sub(visible / 2).min(count - visible);
    first..first + visible
}

/// Draws at the bottom of `area` what was `skipped` of a song or, if nothing was, where songs go. Returns its top.
pub(crate) fn draw_footnote(ui: &mut Ui, skipped: &[String], area: Rect, folder: &str) -> f32 {
    match skipped {
        [] if ui.theme.is_packed => area.bottom(),
        [] => {
            let advice = format_args!("Drop songs, packs, .osz or .zip files into {folder}");
            ui.text_at_bottom(advice, area, colors::DIM.mixed(colors::NIGHT, 0.35))
        }
        [only] => ui.text_at_bottom(format_args!("{only:.MAX_WARNING$}"), area, colors::BAD),
        [first, others @ ..] => {
            let more = others.len();
            let text =
                format_args!("{first:.MAX_WARNING$} (and {more} more, which tilebeat check lists)");
            ui.text_at_bottom(text, area, colors::BAD)
        }
    }
}

/// Draws the song's title over its cover at the top of `area`. Returns the part of `area` that they take.
fn draw_banner(ui: &mut Ui, song: &ListedSong, cover: Option<&Cover>, area: Rect) -> Rect {
    let is_tall = song.error.is_none() && area.h > 220.0;
    let height = if is_tall {
        (area.h * 0.24).floor()
    } else {
        22.0
    };
    let banner = area.top_part(height);
    if let Some(cover) = cover {
        // The picture is enlarged by a whole number, which keeps it crisp, and then cropped to fit.
        let picture_size = cover.banner.size().as_vec2();
        let window_zoom = (banner.size() * ui.scale() / picture_size)
            .max_element()
            .ceil();
        let zoom = window_zoom / ui.scale();
        let crop_size = banner.size() / zoom;
        let crop_corner = (picture_size - crop_size) / 2.0;
        let crop = PixelRect::at(crop_corner.as_ivec2(), crop_size.as_ivec2());
        ui.picture(&cover.banner, crop, banner);
        ui.fill(banner.bottom_part(24.0), colors::INK.faded(0.55));
    }
    let title_at = vec2(banner.x + 5.0, banner.bottom() - 23.0);
    ui.heading(&song.title, title_at, banner.w - 10.0);
    banner
}

/// Draws a heading and as many plays as fit below it, newest first.
fn draw_latest_plays(ui: &mut Ui, chart: &ListedChart, area: Rect, view: SongSelectView) {
    let rows_that_fit = (area.h / ROW_HEIGHT) as usize;
    if rows_that_fit < 2 {
        return;
    }
    let plays = view.scores.plays(chart);
    let heading = if plays.is_empty() {
        "Not played yet"
    } else {
        "Latest plays"
    };
    ui.text(heading, vec2(area.x, area.y + 2.0), colors::COOL);
    for (index, play) in plays.iter().rev().take(rows_that_fit - 1).enumerate() {
        let y = area.y + (index + 1) as f32 * ROW_HEIGHT;
        let row = ListRow {
            index,
            area: area.row(y, ROW_HEIGHT),
            is_selected: false,
        };
        rows::draw_play(ui, play, row, view.today);
    }
}
