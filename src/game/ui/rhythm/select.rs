//! The song list, with the chosen song's difficulties and scores beside it.

use super::difficulties::{self, PresetScores, ROW_HEIGHT};
use super::song_list::{Cover, SongEntry, SongList};
use super::{look, song_card};
use crate::base::{Rect, vec2};
use crate::content::model::chart::{ListedChart, ListedSong};
use crate::content::model::input::Key;
use crate::content::model::sound::Effect;
use crate::game::ui::toolkit::{Density, List, Menu, Pace, Pick, Row, Ui, colors};

const SONG_HEIGHT: f32 = 27.0;
const MARGIN: f32 = 10.0;

/// What the player wants. All but the last two are about the chosen chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SongSelectRequest {
    /// To play it.
    Play,
    /// To practise it.
    Practise,
    /// To watch the game play it.
    Autoplay,
    /// To watch its play of this number, oldest first.
    Watch(usize),
    /// To see the options.
    Options,
    /// To leave the list.
    Back,
}

/// What the screen is told each frame.
#[derive(Clone, Copy)]
pub struct SongSelectView<'a> {
    /// The scores.
    pub records: PresetScores<'a>,
    /// Where the player's own songs go.
    pub folder: &'a str,
    /// Whether more songs may still be found.
    pub is_scanning: bool,
    /// Seconds since 1970.
    pub today: u64,
}

#[derive(Default)]
enum Dialog {
    #[default]
    None,
    More(Menu),
    Replays(List),
}

/// The song select screen.
#[derive(Default)]
pub struct SongSelectScreen {
    songs: SongList,

    query: String,
    list: List,
    chart: usize,
    dialog: Dialog,
}

impl SongSelectScreen {
    /// The chosen song.
    pub fn song(&self) -> Option<&ListedSong> {
        self.songs.get(self.list.selected)
    }

    /// The chosen difficulty.
    pub fn chart(&self) -> Option<&ListedChart> {
        let charts = &self.song()?.charts;
        charts.get(self.chart).or(charts.last())
    }

    /// A song in view that has no cover yet. The chosen one comes first.
    pub fn song_without_cover(&self) -> Option<&ListedSong> {
        let rows = std::iter::once(self.list.selected).chain(self.list.visible_rows());
        rows.filter_map(|row| self.songs.get(row)).find(|song| {
            song.error.is_none() && !song.charts.is_empty() && self.songs.cover(song).is_none()
        })
    }

    /// Adds songs to the list.
    pub fn add_songs(&mut self, entries: Vec<SongEntry>) {
        self.change_songs(|songs| songs.add(entries));
    }

    /// Lists these songs in place of all others.
    pub fn replace_songs(&mut self, entries: Vec<SongEntry>) {
        self.change_songs(|songs| {
            songs.clear();
            songs.add(entries);
        });
    }

    /// Keeps the cover of `song`.
    pub fn add_cover(&mut self, song: ListedSong, cover: Cover) {
        self.songs.add_cover(song, cover);
    }

    /// Changes the songs, and keeps to the chosen one if it is still shown.
    fn change_songs(&mut self, change: impl FnOnce(&mut SongList)) {
        let chosen = self
            .song()
            .map(|song| (song.path.clone(), song.audio.clone()));
        change(&mut self.songs);
        self.songs.search(&self.query);
        let row = chosen.and_then(|(path, audio)| {
            self.songs
                .row_of(|song| song.path == path && song.audio == audio)
        });
        self.list.selected = row.unwrap_or(0);
    }

    /// Shows the screen.
    pub fn show(&mut self, ui: &mut Ui, facts: SongSelectView) -> Option<SongSelectRequest> {
        ui.backdrop(0.7);
        ui.set_density(Density::Fine);
        if matches!(self.dialog, Dialog::None) {
            return self.show_list(ui, facts);
        }
        ui.without_input(|ui| self.show_list(ui, facts));
        ui.feedback.typing = false;
        ui.fill(ui.area(), colors::INK.faded(0.6));
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Choose"),
            (Key::ESCAPE, Key::PAD_B, "Back"),
        ]);
        let request = self.show_dialog(ui, facts);
        if request.is_some() || ui.back() || ui.pressed(Key::TAB) {
            self.dialog = Dialog::None;
        }
        request
    }

    fn show_dialog(&mut self, ui: &mut Ui, facts: SongSelectView) -> Option<SongSelectRequest> {
        let plays = self.chart().map_or(&[][..], |chart| {
            facts.records.scores.plays(chart.fingerprint)
        });
        match &mut self.dialog {
            Dialog::None => None,
            Dialog::More(menu) => {
                let count = plays.len();
                let rows = [
                    Row::button(Some(SongSelectRequest::Practise), "Practise"),
                    Row::button(Some(SongSelectRequest::Autoplay), "Autoplay"),
                    Row::button(
                        None,
                        if count == 0 {
                            "No replays yet"
                        } else {
                            "Replays"
                        },
                    ),
                    Row::button(Some(SongSelectRequest::Options), "Options"),
                ];
                let (request, _) = menu.dialog(ui, "More", 140.0, &rows)?;
                if request.is_none() && count > 0 {
                    self.dialog = Dialog::Replays(List::default());
                }
                request
            }
            Dialog::Replays(list) => {
                let inside = ui.dialog(
                    "Replays",
                    vec2(260.0, plays.len().min(12) as f32 * ROW_HEIGHT),
                );
                let newest_first = |row: usize| plays.len() - 1 - row;
                let pick = list.show(
                    ui,
                    inside,
                    plays.len(),
                    ROW_HEIGHT,
                    |ui, index, row, selected| {
                        difficulties::draw_play(
                            ui,
                            &plays[newest_first(index)],
                            row,
                            selected,
                            facts.today,
                        );
                    },
                );
                matches!(pick?, Pick::Accept | Pick::Click(_))
                    .then(|| SongSelectRequest::Watch(newest_first(list.selected)))
            }
        }
    }

    fn show_list(&mut self, ui: &mut Ui, facts: SongSelectView) -> Option<SongSelectRequest> {
        if ui.edit(&mut self.query) {
            self.change_songs(|_| ());
        }
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Play"),
            (Key::RIGHT, Key::PAD_RIGHT, "Difficulty"),
            (Key::TAB, Key::PAD_Y, "Practice, replays, options"),
            (
                Key::ESCAPE,
                Key::PAD_B,
                if self.query.is_empty() {
                    "Back"
                } else {
                    "Clear"
                },
            ),
        ]);
        let window = ui.area();
        look::heading(ui, "Songs", vec2(MARGIN + 2.0, 5.0), window.w);
        let body = Rect::between(
            vec2(MARGIN, 32.0),
            window.max() - vec2(MARGIN, Ui::HINTS_HEIGHT + 6.0),
        );
        let left = Rect {
            w: (body.w * 0.48).floor(),
            ..body
        };
        let right = Rect::between(vec2(left.right() + 6.0, body.y), body.max());
        ui.panel(left);
        ui.panel(right);
        self.draw_search(
            ui,
            Rect::between(vec2(MARGIN + 74.0, 10.0), vec2(left.right(), 26.0)),
            facts.is_scanning,
        );

        for (button, ahead) in [(Key::PAD_L2, false), (Key::PAD_R2, true)] {
            if ui.pressed(button) {
                self.list.selected = self.songs.next_shelf(self.list.selected, ahead);
            }
        }
        let (songs, inside) = (&self.songs, left.grown(-7.0));

        let pick = self.list.show(
            ui,
            inside,
            songs.counts().0,
            SONG_HEIGHT,
            |ui, index, row, selected| {
                let Some(song) = songs.get(index) else { return };
                let cover = songs.cover(song);

                song_card::draw_row(ui, song, cover, row, selected, facts.records);
            },
        );
        if songs.counts().0 == 0 && !facts.is_scanning {
            ui.text_centered("No song matches", inside.center().floor(), colors::DIM);
        }
        let cover = self.song().and_then(|song| self.songs.cover(song));
        let clicked =
            song_card::show_details(ui, self.song(), cover, self.chart, right.grown(-9.0), facts);
        let count = self.song().map_or(0, |song| song.charts.len());
        let chart = self.chart.min(count.saturating_sub(1));
        match (pick, clicked) {
            (Some(Pick::Step(step)), _) if count > 0 => {
                self.chart = (chart + count).saturating_add_signed(step as isize) % count;
                ui.sound(Effect::MenuMove);
            }
            (_, Some(clicked)) if clicked != chart => self.chart = clicked,
            (Some(_), _) | (_, Some(_)) if count > 0 => {
                ui.sound(Effect::MenuAccept);
                return Some(SongSelectRequest::Play);
            }
            _ if ui.pressed(Key::TAB) => match count {
                0 => return Some(SongSelectRequest::Options),
                _ => self.dialog = Dialog::More(Menu::default()),
            },
            _ if ui.back() => match std::mem::take(&mut self.query).is_empty() {
                true => return Some(SongSelectRequest::Back),
                false => self.change_songs(|_| ()),
            },
            _ => {}
        }
        None
    }

    fn draw_search(&self, ui: &mut Ui, area: Rect, is_scanning: bool) {
        ui.plate(area, colors::DUSK);
        ui.plate(area.grown(-1.0), colors::INK);
        let (at, (shown, all)) = (vec2(area.x + 5.0, ui.text_top(area)), self.songs.counts());
        let corner = vec2(area.right() - 5.0, at.y);
        let taken = match (is_scanning, self.query.is_empty()) {
            (true, _) => {
                ui.animate(Pace::Ambient);
                ui.text_right(format_args!("{all}…"), corner, colors::COOL)
            }
            (_, true) => ui.text_right(all, corner, colors::DIM),
            (_, false) => ui.text_right(format_args!("{shown}/{all}"), corner, colors::DIM),
        };
        match self.query.is_empty() {
            true => ui.text_fitted("Type to search", at, area.w - taken - 14.0, colors::DIM),
            false => ui.text_fitted(
                format_args!("{}_", self.query),
                at,
                area.w - taken - 14.0,
                colors::TEXT,
            ),
        }
    }
}
