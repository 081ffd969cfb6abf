//! The panel beside the song list, with the selected song's cover, difficulties and latest plays.

use std::ops::Range;

use super::SongSelectView;
use super::chart_choice::same_mode;
use crate::base::{PixelRect, Rect, vec2};
use crate::content::model::chart::{ListedChart, ListedSong, Rate, TitleScript};
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::rhythm::difficulties::rows::{self, ROW_HEIGHT};
use crate::game::ui::rhythm::song_list::{ArrangedSongs, Cover};
use crate::game::ui::toolkit::{ListRow, RectParts, Ui, colors};

const GRAPH_HEIGHT: f32 = 44.0;
const MAX_VISIBLE_CHARTS: usize = 6;
/// The most characters of a warning that are shown.
const MAX_WARNING: usize = 160;

/// Shows a song with its chart number `selected` highlighted. Returns the number of the chart that was clicked.
pub(crate) fn show(
    ui: &mut Ui,
    song: &ListedSong,
    cover: Option<&Cover>,
    selected: Option<usize>,
    area: Rect,
    view: SongSelectView,
) -> Option<usize> {
    let bottom = draw_footnote(ui, &song.skipped, area, view.folder);
    let script = view.library.arrangement.script;
    let banner = draw_banner(ui, song, song.title_in(script), cover, area);
    let mut y = banner.bottom() + 2.0;
    if let Some(error) = &song.error {
        let message = format_args!("{}\n\n{error}", song.path.display());
        ui.text_wrapped(message, vec2(area.x, y), area.w, colors::BAD);
        return None;
    }

    y = draw_subtitle(ui, song, area.row(y, LINE_HEIGHT), script) + 4.0;
    let Some(selected) = selected else {
        let advice =
            "Its charts are being made. You need not wait for them: choose Play or Run the song.";
        ui.text_wrapped(advice, vec2(area.x, y), area.w, colors::DIM);
        return None;
    };

    let in_mode = same_mode(&song.charts, selected);
    let mut clicked = None;
    if in_mode.len() < song.charts.len() {
        clicked = show_mode_tabs(ui, &song.charts, selected, area.row(y, LINE_HEIGHT + 1.0));
        y += ROW_HEIGHT;
    }
    let visible = visible_charts(&in_mode, selected, bottom - y - GRAPH_HEIGHT - 6.0);
    if visible.len() < in_mode.len() {
        let position = format_args!("{}/{}", selected - in_mode.start + 1, in_mode.len());
        let at = vec2(area.right(), y - LINE_HEIGHT - 2.0);
        ui.text_right(position, at, colors::DIM);
    }
    for index in visible {
        let row = ListRow {
            index,
            area: area.row(y, ROW_HEIGHT),
            is_selected: index == selected,
        };
        if row.is_selected {
            ui.highlight(row.area);
        }
        let chart = &song.charts[index];
        let rating = match view.modifiers.rate {
            Rate::NORMAL => Some(chart.rating),
            _ => view.ratings_at_rate.get(index).copied(),
        };
        rows::draw_chart(ui, chart, rating, row, view.scores);
        if ui.clicked(row.area) {
            clicked = Some(index);
        }
        y += ROW_HEIGHT;
    }

    let selected_chart = &song.charts[selected];
    let graph = area.row(y + 5.0, GRAPH_HEIGHT);
    rows::draw_density_graph(ui, selected_chart, view.modifiers.rate, graph);
    let plays_top = graph.bottom() + 5.0;
    let plays_area = area.row(plays_top, bottom - plays_top - 2.0);
    draw_latest_plays(ui, selected_chart, plays_area, view);
    clicked
}

/// Draws the artist, and the title in the other script if there is one. Returns the bottom of what was drawn.
fn draw_subtitle(ui: &mut Ui, song: &ListedSong, line: Rect, script: TitleScript) -> f32 {
    let mut at = line.min();
    let other_title = song.title_in(script.other());
    if other_title != song.title_in(script) {
        ui.text_fitted(other_title, at, line.w, colors::DIM);
        at.y += LINE_HEIGHT;
    }
    let subtitle = match song.audio {
        Some(_) if song.is_recording() => "The game charts this recording",
        Some(_) => song.artist_in(script),
        None => "No audio was found, so it plays to a click",
    };
    if !subtitle.is_empty() {
        ui.text_fitted(subtitle, at, line.w, colors::TEXT);
        at.y += LINE_HEIGHT;
    }
    at.y
}

/// Shows a tab for each mode that `charts` have. Returns the first chart of the one that was clicked.
fn show_mode_tabs(
    ui: &mut Ui,
    charts: &[ListedChart],
    selected: usize,
    line: Rect,
) -> Option<usize> {
    const PADDING: f32 = 4.0;
    let tab_width = |ui: &Ui, index: usize| ui.text_width(charts[index].mode()) + 2.0 * PADDING;
    let is_first_of_mode = |&index: &usize| same_mode(charts, index).start == index;
    let selected_tab = same_mode(charts, selected).start;
    let mut tabs = (0..charts.len()).filter(is_first_of_mode).peekable();

    // Tabs are left out at the start until the selected one is in view.
    let up_to_selected = tabs.clone().take_while(|&tab| tab <= selected_tab);
    let mut needed: f32 = up_to_selected.map(|tab| tab_width(ui, tab)).sum();
    while let Some(tab) = tabs.next_if(|&tab| needed > line.w && tab < selected_tab) {
        needed -= tab_width(ui, tab);
    }

    let mut clicked = None;
    let mut x = line.x;
    for tab in tabs {
        let area = line.column(x, tab_width(ui, tab));
        if area.right() > line.right() {
            break;
        }
        let mut color = colors::DIM;
        if tab == selected_tab {
            ui.fill_rounded(area, colors::DUSK);
            color = colors::TEXT;
        } else if ui.clicked(area) {
            clicked = Some(tab);
        }
        ui.text(charts[tab].mode(), vec2(x + PADDING, line.y), color);
        x = area.right();
    }
    clicked
}

/// As many of `charts` as fit in `height`, with the selected one near their middle.
fn visible_charts(charts: &Range<usize>, selected: usize, height: f32) -> Range<usize> {
    let rows_that_fit = (height / ROW_HEIGHT) as usize;
    let visible = rows_that_fit.clamp(1, MAX_VISIBLE_CHARTS).min(charts.len());
    let centred = selected.saturating_sub(visible / 2);
    let first = centred.clamp(charts.start, charts.end - visible);
    first..first + visible
}

/// Draws a folder's name, and as many of its titles as fit.
pub(super) fn draw_folder(ui: &mut Ui, songs: &ArrangedSongs, folder: usize, area: Rect) {
    let folder = &songs.folders[folder];
    ui.heading(&folder.name, area.min(), area.w);
    let mut at = area.min() + vec2(0.0, 28.0);
    let lines_that_fit = ((area.bottom() - at.y) / LINE_HEIGHT - 2.0) as usize;
    for item in folder.items.clone().take(lines_that_fit) {
        let title = songs
            .item(item)
            .entry
            .song
            .title_in(songs.arrangement.script);
        ui.text_fitted(title, at, area.w, colors::TEXT);
        at.y += LINE_HEIGHT;
    }
    let left_out = folder.items.len().saturating_sub(lines_that_fit);
    if left_out > 0 {
        ui.text(format_args!("and {left_out} more"), at, colors::DIM);
    }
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
fn draw_banner(
    ui: &mut Ui,
    song: &ListedSong,
    title: &str,
    cover: Option<&Cover>,
    area: Rect,
) -> Rect {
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
    ui.heading(title, title_at, banner.w - 10.0);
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
