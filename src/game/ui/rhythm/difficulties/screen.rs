//! The screen that asks which difficulty of one song to play.

use super::rows::{self, PresetScores, ROW_HEIGHT};
use crate::base::vec2;
use crate::content::model::chart::ListedChart;
use crate::content::model::input::Key;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::toolkit::{KeyHint, List, ListEvent, RectParts, Ui, colors};

const MAX_VISIBLE_ROWS: usize = 7;
const GRAPH_HEIGHT: f32 = 40.0;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DifficultyRequest {
    /// To play the chart in this row.
    Play(usize, SongStyle),
    /// To see the options.
    Options,
    /// To leave.
    Back,
}

/// Asks which of a song's `charts` to play. The accept key plays it in the `usual` style.
pub(crate) fn show(
    ui: &mut Ui,
    list: &mut List,
    backdrop: &Backdrop,
    title: &str,
    charts: &[ListedChart],
    scores: PresetScores,
    usual: SongStyle,
) -> Option<DifficultyRequest> {
    backdrop.draw(ui, 0.0);
    ui.dim_world(0.25);
    let play = KeyHint::accept("Play");
    let options = KeyHint::new(Key::TAB, Key::PAD_Y, "Options");
    let back = KeyHint::back("Back");
    if usual == SongStyle::Run {
        ui.hints(&[play, options, back]);
    } else {
        ui.hints(&[play, rows::run_hint(), options, back]);
    }
    let list_height = charts.len().min(MAX_VISIBLE_ROWS) as f32 * ROW_HEIGHT;
    let content = ui.dialog("", vec2(250.0, list_height + GRAPH_HEIGHT + 4.0));

    // The dialog's own title would not be cut short, and a song's title can be of any length.
    let title_width = ui.text_width(title).min(content.w);
    let title_at = vec2(content.center().x - title_width / 2.0, content.y - 17.0);
    ui.text_fitted(title, title_at.floor(), content.w, colors::ACCENT);

    let list_area = content.top_part(content.h - GRAPH_HEIGHT - 4.0);
    let event = list.show(ui, list_area, charts.len(), ROW_HEIGHT, |ui, row| {
        let chart = &charts[row.index];
        rows::draw_chart(ui, chart, Some(chart.rating), row, scores);
    });
    let selected = charts.get(list.selected)?;
    rows::draw_density_graph(ui, selected, scores.rate, content.bottom_part(GRAPH_HEIGHT));

    if event.is_some_and(ListEvent::is_choice) {
        Some(DifficultyRequest::Play(list.selected, usual))
    } else if rows::asks_for_run(ui) {
        Some(DifficultyRequest::Play(list.selected, SongStyle::Run))
    } else if ui.pressed(Key::TAB) {
        Some(DifficultyRequest::Options)
    } else {
        ui.back().then_some(DifficultyRequest::Back)
    }
}
