//! A song as the list shows it: its row, and its details beside the list.

use std::fmt;

use super::difficulties::{self, PresetScores, ROW_HEIGHT};
use super::look;
use super::select::SongSelectView;
use super::song_list::Cover;
use crate::base::{Color, PixelRect, Rect, Vec2, vec2};
use crate::content::model::chart::ListedSong;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::toolkit::{Ui, colors};

const PLOT_HEIGHT: f32 = 44.0;
const MAX_CHART_ROWS: usize = 6;
/// The most characters of a warning that are shown.
const MAX_FOOTNOTE: usize = 160;

/// Draws a song with its difficulty number `chart` chosen. Returns the difficulty that was clicked.
pub fn show_details(
    ui: &mut Ui,
    song: Option<&ListedSong>,
    cover: Option<&Cover>,
    chart: usize,
    area: Rect,
    facts: SongSelectView,
) -> Option<usize> {
    let bottom = draw_footnote(
        ui,
        song.map_or(&[], |song| &song.skipped),
        area,
        facts.folder,
    );
    let song = song?;
    let banner = Rect {
        h: if song.error.is_none() && area.h > 220.0 {
            (area.h * 0.24).floor()
        } else {
            22.0
        },
        ..area
    };
    if let Some(cover) = cover {
        draw_banner(ui, cover, banner);
    }
    look::heading(
        ui,
        &song.title,
        vec2(area.x + 5.0, banner.bottom() - 23.0),
        area.w - 10.0,
    );
    let mut y = banner.bottom() + 2.0;
    if let Some(diagnostic) = &song.error {
        ui.text_wrapped(
            format_args!("{}\n\n{diagnostic}", song.path.display()),
            vec2(area.x, y),
            area.w,
            colors::BAD,
        );
        return None;
    }
    let about = if song.audio.is_some() {
        &song.artist
    } else {
        "No audio was found, so it plays to a click"
    };
    ui.text_fitted(about, vec2(area.x, y), area.w, colors::TEXT);
    y += if about.is_empty() {
        4.0
    } else {
        LINE_HEIGHT + 4.0
    };

    let chosen = chart.min(song.charts.len().checked_sub(1)?);
    let room = ((bottom - y - PLOT_HEIGHT - 6.0) / ROW_HEIGHT) as usize;
    let shown = room.clamp(1, MAX_CHART_ROWS).min(song.charts.len());
    let first = chosen
        .saturating_sub(shown / 2)
        .min(song.charts.len() - shown);
    if shown < song.charts.len() {
        let place = format_args!("{}/{}", chosen + 1, song.charts.len());
        ui.text_right(
            place,
            vec2(area.right(), y - LINE_HEIGHT - 2.0),
            colors::DIM,
        );
    }
    let mut clicked = None;
    for (index, chart) in song.charts.iter().enumerate().skip(first).take(shown) {
        let row = Rect {
            y,
            h: ROW_HEIGHT,
            ..area
        };
        if index == chosen {
            ui.highlight(row);
        }
        difficulties::draw_chart(ui, chart, row, index == chosen, facts.records);
        clicked = ui.clicked(row).map(|_| index).or(clicked);
        y += ROW_HEIGHT;
    }
    difficulties::draw_density(
        ui,
        &song.charts[chosen],
        Rect {
            y: y + 5.0,
            h: PLOT_HEIGHT,
            ..area
        },
    );
    y += PLOT_HEIGHT + 10.0;
    let plays = facts.records.scores.plays(song.charts[chosen].fingerprint);
    let rows = ((bottom - y - 2.0) / ROW_HEIGHT) as usize;
    if rows > 1 {
        ui.text(
            if plays.is_empty() {
                "Not played yet"
            } else {
                "Latest plays"
            },
            vec2(area.x, y + 2.0),
            colors::COOL,
        );
    }
    for (slot, play) in (1..rows).zip(plays.iter().rev()) {
        let row = Rect {
            y: y + slot as f32 * ROW_HEIGHT,
            h: ROW_HEIGHT,
            ..area
        };
        difficulties::draw_play(ui, play, row, false, facts.today);
    }
    clicked
}

/// Says at the foot of `area` what was `skipped` of a song or, if nothing was, where songs go. Returns its top.
fn draw_footnote(ui: &mut Ui, skipped: &[String], area: Rect, folder: &str) -> f32 {
    let advice = colors::DIM.mixed(colors::NIGHT, 0.35);
    match skipped {
        [] => draw_at_foot(
            ui,
            format_args!("Drop songs, packs, .osz or .zip files into {folder}"),
            area,
            advice,
        ),
        [only] => draw_at_foot(ui, format_args!("{only:.MAX_FOOTNOTE$}"), area, colors::BAD),
        [first, rest @ ..] => {
            let text = format_args!(
                "{first:.MAX_FOOTNOTE$} (and {} more, which tilebeat check lists)",
                rest.len()
            );
            draw_at_foot(ui, text, area, colors::BAD)
        }
    }
}

fn draw_at_foot(ui: &mut Ui, text: fmt::Arguments, area: Rect, color: Color) -> f32 {
    let top = area.bottom() - ui.wrapped_size(text, area.w).y;
    ui.text_wrapped(text, vec2(area.x, top), area.w, color);
    top
}

fn draw_banner(ui: &mut Ui, cover: &Cover, area: Rect) {
    let size = cover.banner.size().as_vec2();
    // A whole number of window pixels for each of its own keeps it crisp.
    let zoom = (area.size() * ui.scale() / size).max_element().ceil() / ui.scale();
    let part = PixelRect::at(
        ((size - area.size() / zoom) / 2.0).as_ivec2(),
        (area.size() / zoom).as_ivec2(),
    );
    ui.picture(&cover.banner, part, area, Color::WHITE);
    ui.fill(
        Rect {
            y: area.bottom() - 24.0,
            h: 24.0,
            ..area
        },
        colors::INK.faded(0.55),
    );
}

pub fn draw_row(
    ui: &mut Ui,
    song: &ListedSong,
    cover: Option<&Cover>,
    row: Rect,
    selected: bool,
    records: PresetScores,
) {
    let (text, dim) = if selected {
        (colors::INK, colors::DUSK)
    } else {
        (colors::TEXT, colors::DIM)
    };
    let middle = ui.text_top(row);
    let frame = Rect::at(row.min() + 2.0, Cover::THUMBNAIL.as_vec2() / 2.0);
    ui.fill(frame, colors::INK);
    match cover {
        Some(Cover { thumbnail, .. }) => {
            ui.picture(thumbnail, thumbnail.bounds(), frame, Color::WHITE)
        }
        None => ui.icon(
            if song.error.is_some() {
                "warning"
            } else {
                "note"
            },
            frame.center().floor() - 6.0,
        ),
    }
    let (at, width) = (
        vec2(frame.right() + 6.0, row.y + 2.0),
        row.w - frame.w - 33.0,
    );
    ui.text_fitted(&song.title, at, width, text);
    let below = at + Vec2::Y * (LINE_HEIGHT - 1.0);
    match (&song.error, song.artist.as_str(), song.pack.as_str()) {
        (Some(diagnostic), ..) => ui.text_fitted(
            diagnostic,
            below,
            width,
            if selected { dim } else { colors::BAD },
        ),
        (_, "", "") => {
            let count = song.charts.len();
            ui.text_fitted(
                format_args!("{count} {}", if count == 1 { "chart" } else { "charts" }),
                below,
                width,
                dim,
            );
        }
        (_, one, "") | (_, "", one) => ui.text_fitted(one, below, width, dim),
        (_, artist, pack) => ui.text_fitted(format_args!("{artist} • {pack}"), below, width, dim),
    }
    if let Some(best) = song
        .charts
        .iter()
        .rev()
        .find_map(|chart| records.best(chart))
    {
        difficulties::draw_rank(ui, best, vec2(row.right() - 4.0, middle));
    }
}
