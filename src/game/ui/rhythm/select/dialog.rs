//! The dialogs that Tab opens over the song list: more to do with a chart, and its replays.

use super::{SongSelectRequest, SongSelectView};
use crate::base::vec2;
use crate::content::model::chart::{Modifiers, ScoreRecord};
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::difficulties::rows::{self, ROW_HEIGHT};
use crate::game::ui::toolkit::{List, Menu, MenuEvent, MenuRow, Ui};

const MAX_VISIBLE_REPLAYS: usize = 12;

#[derive(Clone, Copy)]
enum MoreRow {
    Ask(SongSelectRequest),
    Replays(SongStyle),
    Rate,
}

pub(crate) enum ChartDialog {
    More(Menu),
    Replays(SongStyle, List),
}

impl ChartDialog {
    /// Shows the dialog for a chart with these `plays`, oldest first.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        plays: &[ScoreRecord],
        is_favourite: bool,
        view: SongSelectView,
    ) -> Option<SongSelectRequest> {
        let records_of = |style: SongStyle| match style {
            SongStyle::Notes => plays,
            SongStyle::Run => view.runs,
        };
        let event = match self {
            Self::More(menu) => show_more(ui, menu, plays, is_favourite, view)?,
            Self::Replays(style, list) => {
                let index = show_replays(ui, list, records_of(*style), view.today)?;
                return Some(SongSelectRequest::Watch(*style, index));
            }
        };
        match event.id {
            MoreRow::Rate => Some(SongSelectRequest::Modify(Modifiers {
                rate: view.modifiers.rate.stepped(event.steps),
                ..view.modifiers
            })),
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
    is_favourite: bool,
    view: SongSelectView,
) -> Option<MenuEvent<MoreRow>> {
    use SongSelectRequest::{Autoplay, Modify, Options, Practise, Random, ToggleFavourite};
    use SongStyle::{Notes, Run};
    let plays_label = if plays.is_empty() {
        "No replays yet"
    } else {
        "Replays"
    };
    let runs_label = if view.runs.is_empty() {
        "No runs yet"
    } else {
        "Scores and replays of runs"
    };
    let Modifiers { rate, mirror } = view.modifiers;
    let other_way = Modify(Modifiers {
        rate,
        mirror: !mirror,
    });
    let rows = [
        MenuRow::button(MoreRow::Ask(Practise(Notes)), "Practise"),
        MenuRow::button(MoreRow::Ask(Autoplay(Notes)), "Autoplay"),
        MenuRow::button(MoreRow::Replays(Notes), plays_label),
        MenuRow::button(MoreRow::Ask(Options), "Options"),
        MenuRow::choice(MoreRow::Rate, "Rate", &rate),
        MenuRow::toggle(MoreRow::Ask(other_way), "Mirror", mirror),
        MenuRow::toggle(MoreRow::Ask(ToggleFavourite), "Favourite", is_favourite),
        MenuRow::button(MoreRow::Ask(Random), "Pick a song at random"),
        MenuRow::button(MoreRow::Ask(Practise(Run)), "Practise the run"),
        MenuRow::button(MoreRow::Ask(Autoplay(Run)), "Autoplay the run"),
        MenuRow::button(MoreRow::Replays(Run), runs_label),
    ];
    menu.show_dialog(ui, "More", 170.0, &rows)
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
