//! The scenes of the rhythm mode: the song list, the choice of a difficulty, the play itself and its options.

mod attempt;
mod beat_corrections;
mod calibration;
mod charter;
mod chosen_skin;
mod covers;
mod drilling;
mod ending;
mod hit_sounds;
mod lesson;
mod loaded_chart;
mod lobby;
mod mode;
mod old_score_search;
mod old_scores;
mod options;
mod play;
mod play_screen;
mod playback;
mod practice;
mod preview;
mod reload;
mod report;
mod retired;
mod saves;
mod select;
mod selected_ratings;
mod selected_recording;
mod session;
mod song_library;
mod song_reader;
mod song_scan;
mod take;
mod tips;

use std::path::{Path, PathBuf};

use crate::base::Result;
use crate::content::formats::{self, Files};
use crate::content::model::chart::ListedChart;
use crate::game::app::{PlayOptions, Scene, Services};
use crate::game::rhythm::SongStyle;
pub(crate) use chosen_skin::ChosenSkin;
use loaded_chart::LoadedChart;
use lobby::LobbyScene;
use options::RhythmOptionsScene;
use play::SongScene;
pub(crate) use saves::RhythmSaves;
use select::SongSelectScene;
use song_reader::SongReader;

/// Plays what the command line names. If there are several charts and none is chosen, it asks which.
pub fn play(path: &Path, options: &PlayOptions, services: &mut Services) -> Result<Box<dyn Scene>> {
    let asks = options.chart.is_none() && !options.direct;
    if asks && formats::chart::is_recording(path) && services.files.is_file(path) {
        let lobby = LobbyScene::from_recording(path.to_owned(), options.clone(), services);
        return Ok(Box::new(lobby));
    }
    let song = SongReader::new(services).read(path)?;
    services.diagnostics.extend_from_slice(&song.diagnostics);
    if song.charts.len() > 1 && asks {
        let lobby = LobbyScene::from_song(song, options.clone(), services);
        return Ok(Box::new(lobby));
    }
    let index = options.chart.unwrap_or(0);
    let chart = formats::chart::nth_chart(&song, index).map_err(|error| error.in_file(path))?;
    old_scores::search_among(&[ListedChart::new(chart, index)], services);
    let loaded = LoadedChart::load(&*services.files, &song.title, chart.clone(), options.style)?;
    Ok(Box::new(SongScene::from_options(loaded, options, services)))
}

/// Asks for a difficulty of the song at `path` and plays it. The scene ends as cleared if the song was passed.
pub(crate) fn open_song(path: PathBuf, services: &mut Services) -> Box<dyn Scene> {
    Box::new(LobbyScene::open(path, services))
}

/// [`open_song`] for a stop of the story, which is played in this `style`.
pub(crate) fn open_story_song(
    path: PathBuf,
    style: SongStyle,
    services: &mut Services,
) -> Box<dyn Scene> {
    Box::new(LobbyScene::open(path, services).in_story(style))
}

/// The list of the songs in `charts/`.
pub fn song_select(services: &mut Services) -> Box<dyn Scene> {
    Box::new(SongSelectScene::new(services))
}

/// The options of the rhythm mode.
pub(crate) fn options(_: &mut Services) -> Box<dyn Scene> {
    Box::new(RhythmOptionsScene::new(None))
}
