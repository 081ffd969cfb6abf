//! The state of the song select screen, its search box, and what its keys do.

use std::path::Path;

use super::dialog::ChartDialog;
use super::{SongSelectRequest, SongSelectView, details, song_row};
use crate::base::{Rect, vec2};
use crate::content::model::chart::{ListedChart, ListedSong};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::difficulties::rows;
use crate::game::ui::rhythm::song_list::{Cover, SongEntry, SongList};
use crate::game::ui::toolkit::{
    KeyHint, List, ListEvent, ListRow, Menu, PixelSize, Ui, colors, stepped_index,
};

/// The song select screen.
#[derive(Default)]
pub(crate) struct SongSelectScreen {
    songs: SongList,
    query: String,
    list: List,
    /// The number of the chart that the player last chose. It carries over to other songs, which may have fewer.
    wanted_chart: usize,
    dialog: Option<ChartDialog>,
}

impl SongSelectScreen {
    /// The selected song.
    pub(crate) fn song(&self) -> Option<&ListedSong> {
        self.songs.get(self.list.selected)
    }

    /// The selected difficulty of that song.
    pub(crate) fn chart(&self) -> Option<&ListedChart> {
        self.song()?.charts.get(self.selected_chart())
    }

    /// Whether a dialog about that difficulty is open.
    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// The song at `path`, to fill in what was not known when it was listed.
    pub(crate) fn song_at_mut(&mut self, path: &Path) -> Option<&mut ListedSong> {
        self.songs.song_at_mut(path)
    }

    fn is_playable(&self) -> bool {
        self.chart_count() > 0 || self.song().is_some_and(ListedSong::is_recording)
    }

    fn chart_count(&self) -> usize {
        self.song().map_or(0, |song| song.charts.len())
    }

    fn selected_chart(&self) -> usize {
        self.wanted_chart.min(self.chart_count().saturating_sub(1))
    }

    /// A song in view that has no cover yet. The selected one comes first.
    pub(crate) fn song_without_cover(&self) -> Option<&ListedSong> {
        let visible = self
            .list
            .visible_rows()
            .filter_map(|row| self.songs.get(row));
        let mut songs = self.song().into_iter().chain(visible);
        songs.find(|song| self.needs_cover(song))
    }

    fn needs_cover(&self, song: &ListedSong) -> bool {
        song.error.is_none() && !song.charts.is_empty() && self.songs.cover(song).is_none()
    }

    /// Keeps the cover of `song`.
    pub(crate) fn add_cover(&mut self, song: ListedSong, cover: Cover) {
        self.songs.add_cover(song, cover);
    }

    /// Adds songs to the list.
    pub(crate) fn add_songs(&mut self, entries: Vec<SongEntry>) {
        let selected = self.song().cloned();
        self.songs.add(entries);
        self.search_and_select(selected);
    }

    /// Lists these songs in place of all others.
    pub(crate) fn replace_songs(&mut self, entries: Vec<SongEntry>) {
        let selected = self.song().cloned();
        self.songs.clear();
        self.songs.add(entries);
        self.search_and_select(selected);
    }

    /// Searches again, and selects `song` if it still matches, or else the first row.
    fn search_and_select(&mut self, song: Option<ListedSong>) {
        self.songs.search(&self.query);
        let row = song.and_then(|song| self.songs.row_of(&song));
        self.list.selected = row.unwrap_or(0);
    }

    /// Shows the screen.
    pub(crate) fn show(&mut self, ui: &mut Ui, view: SongSelectView) -> Option<SongSelectRequest> {
        ui.dimmed_background(0.7);
        ui.set_pixel_size(PixelSize::Small);
        if self.dialog.is_some() {
            ui.without_input(|ui| self.show_panels(ui, view));
            return self.show_dialog(ui, view);
        }
        let query_changed = ui.edit_text(&mut self.query);
        if query_changed {
            self.search_and_select(self.song().cloned());
        }
        self.show_panels(ui, view)
    }

    fn show_dialog(&mut self, ui: &mut Ui, view: SongSelectView) -> Option<SongSelectRequest> {
        ui.fill(ui.area(), colors::INK.faded(0.6));
        ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Back")]);
        let plays = match self.chart() {
            Some(chart) => view.scores.plays(chart),
            None => &[],
        };
        let request = self.dialog.as_mut()?.show(ui, plays, view.runs, view.today);
        if request.is_some() || ui.back() || ui.pressed(Key::TAB) {
            self.dialog = None;
        }
        request
    }

    fn show_panels(&mut self, ui: &mut Ui, view: SongSelectView) -> Option<SongSelectRequest> {
        let back_text = if self.query.is_empty() {
            "Back"
        } else {
            "Clear"
        };
        ui.hints(&[
            KeyHint::accept("Play"),
            rows::run_hint(),
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Difficulty"),
            KeyHint::new(Key::TAB, Key::PAD_Y, "Practice, replays, options"),
            KeyHint::back(back_text),
        ]);
        ui.heading("Songs", vec2(12.0, 5.0), ui.area().w);
        let [left, right] = ui.two_panels(ui.area_below_heading(), 0.48);
        let search_box = Rect::between(vec2(84.0, 10.0), vec2(left.right(), 26.0));
        self.draw_search_box(ui, search_box, view.is_scanning);

        let list_event = self.show_list(ui, left.grown(-7.0), view);
        let clicked_chart = self.show_details(ui, right.grown(-9.0), view);
        if let Some(chart) = clicked_chart {
            self.answer_chart_click(ui, chart)
        } else if let Some(event) = list_event {
            self.answer_list_event(ui, event)
        } else {
            self.answer_other_keys(ui)
        }
    }

    fn draw_search_box(&self, ui: &mut Ui, area: Rect, is_scanning: bool) {
        ui.fill_rounded(area, colors::DUSK);
        ui.fill_rounded(area.grown(-1.0), colors::INK);
        let left = vec2(area.x + 5.0, ui.text_top(area));
        let right = vec2(area.right() - 5.0, left.y);

        let matches = self.songs.match_count();
        let total = self.songs.total_count();
        let count_width = if is_scanning {
            ui.animate(Pace::Ambient);
            ui.text_right(format_args!("{total}…"), right, colors::COOL)
        } else if self.query.is_empty() {
            ui.text_right(total, right, colors::DIM)
        } else {
            ui.text_right(format_args!("{matches}/{total}"), right, colors::DIM)
        };

        let width = area.w - count_width - 14.0;
        if self.query.is_empty() {
            ui.text_fitted("Type to search", left, width, colors::DIM);
        } else {
            ui.text_fitted(format_args!("{}_", self.query), left, width, colors::TEXT);
        }
    }

    fn show_list(&mut self, ui: &mut Ui, area: Rect, view: SongSelectView) -> Option<ListEvent> {
        let songs = &self.songs;
        if ui.pressed(Key::PAD_L2) {
            self.list.selected = songs.next_group(self.list.selected, -1);
        }
        if ui.pressed(Key::PAD_R2) {
            self.list.selected = songs.next_group(self.list.selected, 1);
        }

        let count = songs.match_count();
        if count == 0 && !view.is_scanning {
            ui.text_centered("No song matches", area.center().floor(), colors::DIM);
        }
        let draw_row = |ui: &mut Ui, row: ListRow| {
            if let Some(song) = songs.get(row.index) {
                song_row::draw(ui, song, songs.cover(song), row, view.scores);
            }
        };
        self.list.show(ui, area, count, song_row::HEIGHT, draw_row)
    }

    /// Returns the number of the chart that was clicked.
    fn show_details(&self, ui: &mut Ui, area: Rect, view: SongSelectView) -> Option<usize> {
        let Some(song) = self.song() else {
            details::draw_footnote(ui, &[], area, view.folder);
            return None;
        };
        let cover = self.songs.cover(song);
        details::show(ui, song, cover, self.selected_chart(), area, view)
    }

    /// The first click on a chart selects it, and the second plays it.
    fn answer_chart_click(&mut self, ui: &mut Ui, chart: usize) -> Option<SongSelectRequest> {
        if chart != self.selected_chart() {
            self.wanted_chart = chart;
            return None;
        }
        ui.sound(Effect::MenuAccept);
        Some(SongSelectRequest::Play(SongStyle::Notes))
    }

    fn answer_list_event(&mut self, ui: &mut Ui, event: ListEvent) -> Option<SongSelectRequest> {
        let count = self.chart_count();
        if !self.is_playable() {
            return None;
        }
        if let ListEvent::Step(steps) = event {
            if count == 0 {
                return None;
            }
            self.wanted_chart = stepped_index(self.selected_chart(), steps, count);
            ui.sound(Effect::MenuMove);
            return None;
        }
        ui.sound(Effect::MenuAccept);
        Some(SongSelectRequest::Play(SongStyle::Notes))
    }

    fn answer_other_keys(&mut self, ui: &mut Ui) -> Option<SongSelectRequest> {
        if rows::asks_for_run(ui) && self.is_playable() {
            ui.sound(Effect::MenuAccept);
            return Some(SongSelectRequest::Play(SongStyle::Run));
        } else if ui.pressed(Key::TAB) {
            if self.chart_count() == 0 {
                return Some(SongSelectRequest::Options);
            }
            self.dialog = Some(ChartDialog::More(Menu::default()));
        } else if ui.back() {
            if self.query.is_empty() {
                return Some(SongSelectRequest::Back);
            }
            self.query.clear();
            self.search_and_select(self.song().cloned());
        }
        None
    }
}
