//! The dialogs that Tab opens over the song list: more ways to play a chart, and its replays.

use super::SongSelectRequest;
use crate::base::vec2;
use crate::content::model::chart::ScoreRecord;
use crate::game::ui::rhythm::difficulties::rows::{self, ROW_HEIGHT};
use crate::game::ui::toolkit::{List, Menu, MenuRow, Ui};

const MAX_VISIBLE_REPLAYS: usize = 12;

#[derive(Clone, Copy)]
enum MoreRow {
    Practise,
    Autoplay,
    Replays,
    Options,
}

pub(crate) enum ChartDialog {
    More(Menu),
    Replays(List),
}

impl ChartDialog {
    /// Shows the dialog for a chart with these `plays`, oldest first. `today` is in seconds since 1970.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        plays: &[ScoreRecord],
        today: u64,
    ) -> Option<SongSelectRequest> {
        let row = match self {
            Self::More(menu) => show_more(ui, menu, plays)?,
            Self::Replays(list) => return show_replays(ui, list, plays, today),
        };
        match row {
            MoreRow::Practise => Some(SongSelectRequest::Practise),
            MoreRow::Autoplay => Some(SongSelectRequest::Autoplay),
            MoreRow::Options => Some(SongSelectRequest::Options),
            MoreRow::Replays => {
                if !plays.is_empty() {
                    *self = Self::Replays(List::default());
                }
                None
            }
        }
    }
}

fn show_more(ui: &mut Ui, menu: &mut Menu, plays: &[ScoreRecord]) -> Option<MoreRow> {
    let replays_label = if plays.is_empty() {
        "No replays yet"
    } else {
        "Replays"
    };
    let rows = [
        MenuRow::button(MoreRow::Practise, "Practise"),
        MenuRow::button(MoreRow::Autoplay, "Autoplay"),
        MenuRow::button(MoreRow::Replays, replays_label),
        MenuRow::button(MoreRow::Options, "Options"),
    ];
    let event = menu.show_dialog(ui, "More", 140.0, &rows)?;
    Some(event.id)
}

/// Lists the plays with the newest first.
fn show_replays(
    ui: &mut Ui,
    list: &mut List,
    plays: &[ScoreRecord],
    today: u64,
) -> Option<SongSelectRequest> {
    let height = plays.len().min(MAX_VISIBLE_REPLAYS) as f32 * ROW_HEIGHT;
    let content = ui.dialog("Replays", vec2(260.0, height));
    let play_in_row = |row: usize| plays.len() - 1 - row;
    let event = list.show(ui, content, plays.len(), ROW_HEIGHT, |ui, row| {
        rows::draw_play(ui, &plays[play_in_row(row.index)], row, today);
    })?;
    let request = SongSelectRequest::Watch(play_in_row(list.selected));
    event.is_choice().then_some(request)
}
