//! The scenes of the rhythm mode.

mod calibration;
mod covers;
mod kept;
mod lobby;
mod mode;
mod old_scores;
mod options;
mod performance;
mod piece;
mod play;
mod practice;
mod preview;
mod report;
mod select;

use std::path::{Path, PathBuf};

use super::{PlayOptions, Scene, Services};
use crate::base::Result;
use crate::content::formats;
use crate::content::model::chart::ListedChart;
pub use kept::RhythmSaves;
use lobby::Lobby;
use piece::Piece;
use play::PlayScene;

/// Plays what the command line names. If there are several charts and none is chosen, it asks which.
pub fn play(path: &Path, options: &PlayOptions, services: &mut Services) -> Result<Box<dyn Scene>> {
    let song = formats::chart::read(&*services.files, path)?;
    services
        .diagnostics
        .extend(song.diagnostics.iter().cloned());
    if song.charts.len() > 1 && options.chart.is_none() && !options.direct {
        return Ok(Box::new(Lobby::with(song, options.clone(), services)));
    }
    let chart = formats::chart::nth_chart(&song, options.chart.unwrap_or(0))
        .map_err(|error| error.in_file(path))?;
    old_scores::search_among(&[ListedChart::new(chart, 0)], services);
    let piece = Piece::load(&*services.files, &song.title, chart.clone())?;
    Ok(Box::new(PlayScene::as_asked(piece, options, services)))
}

/// Asks for a difficulty of the song at `path` and plays it. It leaves as cleared if the song was passed.
pub fn open_song(path: PathBuf, services: &mut Services) -> Box<dyn Scene> {
    Box::new(Lobby::open(path, services))
}

/// The list of the songs in `charts/`.
pub fn song_select(services: &mut Services) -> Box<dyn Scene> {
    Box::new(select::SelectScene::open(services))
}

/// The options of the rhythm mode.
pub fn options(_: &mut Services) -> Box<dyn Scene> {
    Box::new(options::OptionsScene::new(4))
}
