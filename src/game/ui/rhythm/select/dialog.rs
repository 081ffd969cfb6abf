//! The dialogs that Tab opens over the song list: more ways to play a chart, and its replays.

use super::SongSelectRequest;
use crate::base::vec2;
use crate::content::model::chart::ScoreRecord;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::difficulties::rows::{self, ROW_HEIGHT};
use crate::game::ui::toolkit::{List, Menu, MenuRow, Ui};

const MAX_VISIBLE_REPLAYS: usize = 12;

#[derive(Clone, Copy)]
enum MoreRow {
    Ask(SongSelectRequest),
    Replays(SongStyle),
}

pub(crate) enum ChartDialog {
    More(Menu),
    Replays(SongStyle, List),
}

impl ChartDialog {
    /// Shows the dialog for a chart with these `plays` and `runs`, oldest first. `today` is in seconds since 1970.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        plays: &[ScoreRecord],
        runs: &[ScoreRecord],
        today: u64,
    ) -> Option<SongSelectRequest> {
        let records_of = |style: SongStyle| match style {
            SongStyle::Notes => plays,
            SongStyle::Run => runs,
        };
        let row = match self {
            Self::More(menu) => show_more(ui, menu, plays, runs)?,
            Self::Replays(style, list) => {
                let index = show_replays(ui, list, records_of(*style), today)?;
                return Some(SongSelectRequest::Watch(*style, index));
            }
        };
        match row {
            MoreRow::Ask(request) => Some(request),
            MoreRow::Replays(style) => {
                if !records_of(style).is_empty() {
                    *self = Self::Replays(style, List::default());
                }
                None
            }
        }
    }
}

fn show_more(
    ui: &mut Ui,
    menu: &mut Menu,
    plays: &[ScoreRecord],
    runs: &[ScoreRecord],
) -> Option<MoreRow> {
    use SongSelectRequest::{Autoplay, Options, Practise};
    use SongStyle::{Notes, Run};
    let plays_label = if plays.is_empty() {
        "No replays yet"
    } else {
        "Replays"
    };
    let runs_label = if runs.is_empty() {
        "No runs yet"
    } else {
        "Scores and replays of runs"
    };
    let rows = [
        MenuRow::button(MoreRow::Ask(Practise(Notes)), "Practise"),
        MenuRow::button(MoreRow::Ask(Autoplay(Notes)), "Autoplay"),
        MenuRow::button(MoreRow::Replays(Notes), plays_label),
        MenuRow::button(MoreRow::Ask(Options), "Options"),
        MenuRow::button(MoreRow::Ask(Practise(Run)), "Practise the run"),
        MenuRow::button(MoreRow::Ask(Autoplay(Run)), "Autoplay the run"),
        MenuRow::button(MoreRow::Replays(Run), runs_label),
    ];
    let event = menu.show_dialog(ui, "More", 170.0, &rows)?;
    Some(event.id)
}

/// Lists the plays with the newest first. Returns the number of the one that was chosen.
fn show_replays(ui: &mut Ui, list: &mut List, plays: &[ScoreRecord], today: u64) -> Option<usize> {
    let height = plays.len().min(MAX_VISIBLE_REPLAYS) as f32 * ROW_HEIGHT;
    let content = ui.dialog("Replays", vec2(260.0, height));
    let play_in_row = |row: usize| plays.len() - 1 - row;
    let event = list.show(ui, content, plays.len(), ROW_HEIGHT, |ui, row| {
        rows::draw_play(ui, &plays[play_in_row(row.index)], row, today);
    })?;
    event.is_choice().then(|| play_in_row(list.selected))
}
