//! The state of the song select screen, and what its keys do.

use std::mem;
use std::sync::Arc;

use super::chart_choice::{ChartChoice, same_mode};
use super::dialog::ChartDialog;
use super::{SongSelectRequest, SongSelectView, details, filter_menu, header, song_row};
use crate::base::{Rect, vec2};
use crate::content::model::chart::{ListedChart, SongOrder};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;
use crate::game::rhythm::SongStyle;
use crate::game::ui::rhythm::difficulties::rows;
use crate::game::ui::rhythm::song_list::{
    ArrangedSongs, BrowserRow, CoverCache, SongBrowser, SongEntry,
};
use crate::game::ui::toolkit::{
    KeyHint, ListEvent, ListRow, Menu, PixelSize, RectParts, Ui, colors, stepped_index,
};

const FAVOURITE_KEY: Key = Key::F3;
const RANDOM_KEY: Key = Key::F4;

/// The song select screen.
#[derive(Default)]
pub(crate) struct SongSelectScreen {
    /// The list.
    pub browser: SongBrowser,
    /// The pictures of its songs.
    pub covers: CoverCache,
    /// What the player has typed.
    pub query: String,
    choice: Option<ChartChoice>,
    dialog: Option<ChartDialog>,
    /// While it is open, it takes the place of the song's details.
    filter_menu: Option<Menu>,
}

impl SongSelectScreen {
    /// The selected song.
    pub(crate) fn entry(&self) -> Option<&Arc<SongEntry>> {
        Some(self.browser.selected_item()?.entry)
    }

    /// The index of the selected difficulty among that song's charts.
    pub(crate) fn chart_index(&self) -> Option<usize> {
        let item = self.browser.selected_item()?;
        match self.choice {
            Some(choice) => choice.chart_in(item),
            None => item.chart_indices.first().copied(),
        }
    }

    /// The selected difficulty.
    pub(crate) fn chart(&self) -> Option<&ListedChart> {
        self.entry()?.song.charts.get(self.chart_index()?)
    }

    /// The difficulty that a dialog is open about, if one is.
    pub(crate) fn chart_in_dialog(&self) -> Option<&ListedChart> {
        self.dialog.as_ref().and(self.chart())
    }

    /// A song in view that has no cover yet. The selected one comes first.
    pub(crate) fn song_without_cover(&self) -> Option<&Arc<SongEntry>> {
        let rows = self.browser.list.visible_rows();
        let visible = rows.filter_map(|row| self.browser.item_in(row));
        let visible = visible.map(|item| item.entry);
        let mut entries = self.entry().into_iter().chain(visible);
        entries.find(|entry| !entry.song.charts.is_empty() && self.covers.get(entry).is_none())
    }

    /// Lists `songs`, and returns what was listed before.
    pub(crate) fn replace_songs(&mut self, songs: ArrangedSongs) -> ArrangedSongs {
        let chart = self.chart_index().unwrap_or(0);
        self.browser.replace(songs, chart)
    }

    /// Empties the list, and returns what was in it.
    pub(crate) fn take_songs(&mut self) -> ArrangedSongs {
        mem::take(&mut self.browser).songs
    }

    /// Shows the screen.
    pub(crate) fn show(&mut self, ui: &mut Ui, view: SongSelectView) -> Option<SongSelectRequest> {
        ui.dimmed_background(0.7);
        ui.set_pixel_size(PixelSize::Small);
        if self.dialog.is_some() {
            ui.without_input(|ui| self.show_panels(ui, view));
            return self.show_dialog(ui, view);
        }
        if self.filter_menu.is_none() {
            ui.edit_text(&mut self.query);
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
        let is_favourite = self.entry().is_some_and(|entry| view.is_favourite(entry));
        let request = self.dialog.as_mut()?.show(ui, plays, is_favourite, view);
        let is_done = match request {
            Some(SongSelectRequest::Modify(_) | SongSelectRequest::ToggleFavourite) => false,
            Some(_) => true,
            None => ui.back() || ui.pressed(Key::TAB),
        };
        if is_done {
            self.dialog = None;
        }
        request
    }

    fn show_panels(&mut self, ui: &mut Ui, view: SongSelectView) -> Option<SongSelectRequest> {
        ui.heading("Songs", vec2(12.0, 5.0), ui.area().w);
        let [left, right] = ui.two_panels(ui.area_below_heading(), 0.48);
        let search_box = Rect::between(vec2(84.0, 10.0), vec2(left.right(), 26.0));
        let songs = &self.browser.songs;
        header::draw_search_box(ui, search_box, &self.query, songs, view.is_scanning);
        let settings_line = right.row(search_box.y, search_box.h);
        header::show_order(ui, settings_line, view);
        let new_rate = header::show_rate(ui, settings_line, view.modifiers);
        if new_rate.is_some() {
            ui.sound(Effect::MenuMove);
        }
        self.show_hints(ui);

        let list_area = left.grown(-7.0);
        let details_area = right.grown(-9.0);
        if self.filter_menu.is_some() {
            ui.without_input(|ui| self.show_list(ui, list_area, view));
            return new_rate.or(self.show_filter_menu(ui, details_area, view));
        }
        let list_event = self.show_list(ui, list_area, view);
        let clicked_chart = self.show_details(ui, details_area, view);
        if let Some(chart) = clicked_chart {
            self.answer_chart_click(ui, chart)
        } else if let Some(event) = list_event {
            self.answer_list_event(ui, event)
        } else {
            new_rate.or(self.answer_other_keys(ui))
        }
    }

    fn show_hints(&self, ui: &mut Ui) {
        if self.filter_menu.is_some() {
            let change = KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Change");
            ui.hints(&[change, KeyHint::back("Done")]);
            return;
        }
        let back = KeyHint::back(if !self.query.is_empty() {
            "Clear"
        } else if self.browser.open.is_some() {
            "Fold"
        } else {
            "Back"
        });
        let random = KeyHint::new(RANDOM_KEY, Key::PAD_R3, "Random");
        if let Some(BrowserRow::Folder(folder)) = self.browser.selected() {
            let is_open = self.browser.open == Some(folder);
            let toggle = KeyHint::accept(if is_open { "Fold" } else { "Open" });
            let options = KeyHint::new(Key::TAB, Key::PAD_Y, "Options");
            ui.hints(&[toggle, random, options, back]);
            return;
        }
        ui.hints(&[
            KeyHint::accept("Play"),
            rows::run_hint(),
            KeyHint::new(Key::RIGHT, Key::PAD_RIGHT, "Chart"),
            KeyHint::new(FAVOURITE_KEY, Key::PAD_L3, "Favourite"),
            random,
            KeyHint::new(Key::TAB, Key::PAD_Y, "More"),
            back,
        ]);
    }

    fn show_filter_menu(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        view: SongSelectView,
    ) -> Option<SongSelectRequest> {
        let menu = self.filter_menu.as_mut()?;
        ui.heading("Sort and filter", area.min(), area.w);
        let menu_area = area.bottom_part(area.h - 28.0);
        let modes = &self.browser.songs.modes;
        let changed = filter_menu::show(ui, menu, menu_area, view.library.arrangement, modes);
        if ui.back() || ui.pressed(header::FILTER_KEY) {
            self.filter_menu = None;
        }
        if let Some(arrangement) = changed
            && arrangement.filter != view.library.arrangement.filter
        {
            // The chosen chart may be one that the new filter leaves out.
            self.choice = None;
        }
        changed.map(SongSelectRequest::Arrange)
    }

    fn show_list(&mut self, ui: &mut Ui, area: Rect, view: SongSelectView) -> Option<ListEvent> {
        let count = self.browser.row_count();
        if count == 0 && self.browser.songs.total_count() > 0 {
            let message = if view.library.arrangement.filter.is_active() {
                "No song passes the filters"
            } else {
                "No song matches"
            };
            ui.text_centered(message, area.center().floor(), colors::DIM);
        }
        let browser = &self.browser;
        let draw_row = |ui: &mut Ui, row: ListRow| match browser.row(row.index) {
            Some(BrowserRow::Folder(folder)) => {
                let is_open = browser.open == Some(folder);
                song_row::draw_folder(ui, &browser.songs.folders[folder], is_open, row);
            }
            Some(BrowserRow::Item(item)) => {
                let item = browser.songs.item(item);
                song_row::draw_song(ui, item, self.covers.get(item.entry), row, view);
            }
            None => {}
        };
        let mut list = browser.list.clone();
        let event = list.show(ui, area, count, song_row::HEIGHT, draw_row);
        self.browser.list = list;
        event
    }

    /// Returns the index of the chart that was clicked.
    fn show_details(&self, ui: &mut Ui, area: Rect, view: SongSelectView) -> Option<usize> {
        if let Some(entry) = self.entry() {
            let cover = self.covers.get(entry);
            return details::show(ui, &entry.song, cover, self.chart_index(), area, view);
        }
        let bottom = details::draw_footnote(ui, &[], area, view.folder);
        if let Some(BrowserRow::Folder(folder)) = self.browser.selected() {
            let area = area.top_part(bottom - area.y);
            details::draw_folder(ui, &self.browser.songs, folder, area);
        }
        None
    }

    fn choose_chart(&mut self, ui: &mut Ui, index: usize) {
        let item = self.browser.selected_item();
        self.choice = item.map(|item| ChartChoice::new(item, index));
        ui.sound(Effect::MenuMove);
    }

    /// The first click on a chart selects it, and the second plays it.
    fn answer_chart_click(&mut self, ui: &mut Ui, chart: usize) -> Option<SongSelectRequest> {
        if Some(chart) == self.chart_index() {
            return self.play(ui, SongStyle::Notes);
        }
        self.choose_chart(ui, chart);
        None
    }

    fn answer_list_event(&mut self, ui: &mut Ui, event: ListEvent) -> Option<SongSelectRequest> {
        match (self.browser.selected()?, event) {
            (BrowserRow::Folder(folder), _) => {
                self.browser.toggle_folder(folder);
                ui.sound(Effect::MenuMove);
                None
            }
            (BrowserRow::Item(_), ListEvent::Step(steps)) => {
                let next = self.stepped_chart(steps)?;
                self.choose_chart(ui, next);
                None
            }
            (BrowserRow::Item(_), _) => self.play(ui, SongStyle::Notes),
        }
    }

    /// The index of the chart that is `steps` on. It keeps to one mode if the player has asked for that mode.
    fn stepped_chart(&self, steps: i32) -> Option<usize> {
        let charts = &self.entry()?.song.charts;
        let index = self.chart_index()?;
        let arrangement = self.browser.songs.arrangement;
        let keeps_mode = arrangement.filter.mode.is_some() || arrangement.order == SongOrder::Keys;
        let choices = if keeps_mode {
            same_mode(charts, index)
        } else {
            0..charts.len()
        };
        Some(choices.start + stepped_index(index - choices.start, steps, choices.len()))
    }

    fn play(&self, ui: &mut Ui, style: SongStyle) -> Option<SongSelectRequest> {
        if !self.entry()?.song.is_playable() {
            return None;
        }
        ui.sound(Effect::MenuAccept);
        Some(SongSelectRequest::Play(style))
    }

    fn answer_other_keys(&mut self, ui: &mut Ui) -> Option<SongSelectRequest> {
        if rows::asks_for_run(ui) {
            return self.play(ui, SongStyle::Run);
        } else if ui.pressed(FAVOURITE_KEY) {
            ui.sound(Effect::MenuMove);
            return Some(SongSelectRequest::ToggleFavourite);
        } else if ui.pressed(RANDOM_KEY) {
            ui.sound(Effect::MenuMove);
            return Some(SongSelectRequest::Random);
        } else if ui.pressed(header::FILTER_KEY) {
            self.filter_menu = Some(Menu::default());
        } else if ui.pressed(Key::PAD_L2) {
            self.browser.step_folder(-1);
        } else if ui.pressed(Key::PAD_R2) {
            self.browser.step_folder(1);
        } else if ui.pressed(Key::TAB) {
            if self.chart().is_none() {
                return Some(SongSelectRequest::Options);
            }
            self.dialog = Some(ChartDialog::More(Menu::default()));
        } else if ui.back() {
            return self.go_back();
        }
        None
    }

    /// Undoes the search, or else folds the open folder, or else leaves.
    fn go_back(&mut self) -> Option<SongSelectRequest> {
        if !self.query.is_empty() {
            self.query.clear();
        } else if let Some(folder) = self.browser.open {
            self.browser.toggle_folder(folder);
        } else {
            return Some(SongSelectRequest::Back);
        }
        None
    }
}
