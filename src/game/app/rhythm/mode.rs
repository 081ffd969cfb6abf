//! Who plays a song, and by which rules.

use std::sync::Arc;

use super::kept::RhythmSaves;
use super::performance::Performance;
use super::piece::Piece;
use super::practice::Practice;
use super::report;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{Preferences, Preset, Replay, Stroke};
use crate::game::app::{PlayOptions, Services};
use crate::game::rhythm::{self, Judge, Rules};
use crate::game::ui::rhythm::results;

/// Who plays, and what for.
pub enum Mode {
    /// The player, for a score.
    Live,
    /// The player, on a part that comes round again.
    Practice(Practice),
    /// The game, from strokes that are known.
    Scripted(Box<Script>),
}

/// A play whose strokes are known.
pub struct Script {
    /// What to call it on screen.
    pub name: &'static str,
    strokes: Arc<[Stroke]>,
    rules: Rules,
    notice: Option<String>,
}

impl Mode {
    fn scripted(
        name: &'static str,
        strokes: Vec<Stroke>,
        rules: Rules,
        notice: Option<String>,
    ) -> Self {
        Self::Scripted(Box::new(Script {
            name,
            strokes: strokes.into(),
            rules,
            notice,
        }))
    }

    pub fn autoplay(piece: &Piece, preset: Preset) -> Self {
        Self::scripted(
            "Autoplay",
            rhythm::autoplay(&piece.chart),
            Rules::new(preset, &piece.chart),
            None,
        )
    }

    /// Shows again a play that has just ended.
    pub fn replay(piece: &Piece, replay: &Replay) -> Self {
        let rules = Rules::new(replay.preset, &piece.chart).failing(replay.can_fail);
        Self::scripted("Replay", replay.strokes.clone(), rules, None)
    }

    /// Shows the chart's saved play of this number. Since then the chart may have been resynced, or the rules changed.
    pub fn saved_replay(piece: &Piece, index: usize, services: &Services) -> Result<Self> {
        let gone = || {
            Diagnostic::error("the replay is gone, or the chart has changed")
                .in_file(&piece.chart.file)
        };
        let play = services
            .rhythm
            .scores
            .plays(piece.chart.fingerprint())
            .get(index)
            .ok_or_else(gone)?;
        let replay = RhythmSaves::replay(&services.saves, &play.replay);
        if *replay == Replay::default() {
            return Err(gone());
        }
        let shift = play
            .chart_start
            .map_or(Micros::ZERO, |then| piece.chart.start() - then);
        let strokes: Vec<Stroke> = replay
            .strokes
            .iter()
            .map(|&Stroke(time, lane, down)| Stroke(time + shift, lane, down))
            .collect();
        // A play that reached its end is shown to its end, even if its life runs out today.
        let rules =
            Rules::new(replay.preset, &piece.chart).failing(replay.can_fail && !play.passed);
        let today = Judge::played(Arc::clone(&piece.chart), rules.clone(), &strokes);
        let notice = results::replay_notice(play, today.score_sheet());
        Ok(Self::scripted("Replay", strokes, rules, notice))
    }

    /// What the player should be told about this play.
    pub fn notice(&self) -> Option<&str> {
        match self {
            Self::Scripted(script) => script.notice.as_deref(),
            Self::Live | Self::Practice(_) => None,
        }
    }

    /// The mode that the command line asks for.
    pub fn as_asked(piece: &Piece, options: &PlayOptions, preferences: &Preferences) -> Self {
        let preset = preset(options, preferences);
        match &options.input {
            _ if options.autoplay => Self::autoplay(piece, preset),
            Some(events) => {
                let strokes = report::strokes_of(events, piece.chart.lanes);
                Self::scripted(
                    "Input file",
                    strokes,
                    Rules::new(preset, &piece.chart),
                    None,
                )
            }
            None => Self::Live,
        }
    }

    /// A new run through `piece`, `from` a time or from its start.
    pub fn perform(
        &self,
        piece: &Piece,
        options: &PlayOptions,
        preferences: &Preferences,
        from: Option<Micros>,
    ) -> Performance {
        let rules = Rules::new(preset(options, preferences), &piece.chart);
        let mut performance = match self {
            Self::Live => Performance::of(
                piece,
                rules.failing(!preferences.no_fail && !options.direct),
                None,
                None,
            ),
            Self::Practice(practice) => practice.perform(piece, rules, from),
            Self::Scripted(script) => Performance::of(
                piece,
                script.rules.clone(),
                Some(Arc::clone(&script.strokes)),
                from,
            ),
        };
        performance.limit = options.seconds.unwrap_or(performance.limit);
        performance
    }
}

/// A play whose result the command line prints is judged alike under anyone's settings.
fn preset(options: &PlayOptions, preferences: &Preferences) -> Preset {
    options.preset.unwrap_or(if options.direct {
        Preset::default()
    } else {
        preferences.preset
    })
}
