//! The lobby's part for a recording: it charts it in the background, and again whenever the player corrects the beat.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::base::Result;
use crate::content::formats::chart::{ChartedRecording, HeardRecording};
use crate::content::model::chart::{BeatCorrection, Song};
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::beat::{self, BeatDialog, BeatRequest};
use crate::game::ui::toolkit::Ui;

/// How far into the song the music starts while the dialog is open, from 0 to 1.
const MUSIC_POSITION: f64 = 0.3;

/// What a job gives back.
struct ChartingResult {
    heard: Arc<HeardRecording>,
    correction: BeatCorrection,
    charted: ChartedRecording,
}

/// The beat that the charts are on now.
struct CurrentBeat {
    heard: Arc<HeardRecording>,
    correction: BeatCorrection,
    bpm: f64,
    is_unsure: bool,
}

pub(super) struct Charter {
    job: Job<ChartingResult>,
    percent_heard: Arc<AtomicU32>,
    current: Option<CurrentBeat>,
    dialog: Option<BeatDialog>,
    wants_dialog: bool,
    request: Option<BeatRequest>,
}

impl Charter {
    /// Starts to listen to the recording at `path`. That ends early if the charter is dropped.
    pub(super) fn start(path: PathBuf, services: &Services) -> Self {
        let percent_heard = Arc::new(AtomicU32::new(0));
        let progress = Arc::downgrade(&percent_heard);
        let mut report = move |share: f32| {
            let Some(percent) = progress.upgrade() else {
                return ControlFlow::Break(());
            };
            percent.store((share * 100.0) as u32, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        let files = services.files.clone();
        let saved = services.rhythm.beats.snapshot();
        let job = services.jobs.start(move || {
            let heard = HeardRecording::read(&*files, &path, &mut report)?;
            let correction = saved.get(&heard);
            chart(Arc::new(heard), correction)
        });
        Self {
            job,
            percent_heard,
            current: None,
            dialog: None,
            wants_dialog: false,
            request: None,
        }
    }

    /// Gives the song each time that it has been charted, or the error if it cannot be charted at all.
    pub(super) fn update(&mut self, services: &mut Services) -> Option<Result<Song>> {
        if std::mem::take(&mut self.wants_dialog) {
            self.open_dialog(services);
        }
        if let Some(request) = self.request.take() {
            self.handle(request, services);
        }
        match self.job.take()? {
            Ok(result) => Some(Ok(self.accept(result, services))),
            Err(error) if self.current.is_none() => Some(Err(error)),
            Err(error) => {
                // A correction that leaves no notes is not kept.
                services.show_diagnostic(error);
                None
            }
        }
    }

    fn accept(&mut self, result: ChartingResult, services: &mut Services) -> Song {
        let beats = &mut services.rhythm.beats;
        let correction = result.correction;
        if beats.get(&result.heard) != correction {
            let name = result.heard.saved_name();
            beats.change(move |saved| saved.set(&name, correction));
        }
        self.current = Some(CurrentBeat {
            heard: result.heard,
            correction,
            bpm: result.charted.bpm,
            is_unsure: !result.charted.song.diagnostics.is_empty(),
        });
        result.charted.song
    }

    fn open_dialog(&mut self, services: &mut Services) {
        if let Some(current) = &self.current {
            let track = &current.heard.track;
            let start = track.length().scaled(MUSIC_POSITION);
            services.sound.preview(track, start, services.now);
            self.dialog = Some(BeatDialog::default());
        }
    }

    fn handle(&mut self, request: BeatRequest, services: &mut Services) {
        let Some(current) = &self.current else {
            return;
        };
        let mut correction = current.correction;
        match request {
            BeatRequest::Tempo(bpm) if BeatCorrection::BPM_RANGE.contains(&bpm) => {
                correction.bpm = Some(bpm);
                correction.is_shifted = false;
            }
            BeatRequest::Tempo(_) => {
                let (slowest, fastest) = BeatCorrection::BPM_RANGE.into_inner();
                services.notify(format_args!(
                    "The tempo is from {slowest} to {fastest} bpm."
                ));
                return;
            }
            BeatRequest::Shift => correction.is_shifted = !correction.is_shifted,
            BeatRequest::Reset => correction = BeatCorrection::default(),
            BeatRequest::Close => {
                self.dialog = None;
                services.sound.stop_music();
                return;
            }
        }
        let heard = Arc::clone(&current.heard);
        self.job = services.jobs.start(move || chart(heard, correction));
    }

    /// Shows the progress bar. Returns whether the player has given up waiting.
    pub(super) fn show_progress(&self, ui: &mut Ui) -> bool {
        let percent = self.percent_heard.load(Ordering::Relaxed);
        beat::show_progress(ui, percent as f32 / 100.0)
    }

    /// Whether its dialog takes the place of the difficulties.
    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Shows the dialog if it is open, and else the tempo, once that is known.
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let Some(current) = &self.current else {
            return;
        };
        match &mut self.dialog {
            Some(dialog) => self.request = dialog.show(ui, current.bpm),
            None => self.wants_dialog = beat::show_tempo(ui, current.bpm, current.is_unsure),
        }
    }
}

fn chart(heard: Arc<HeardRecording>, correction: BeatCorrection) -> Result<ChartingResult> {
    Ok(ChartingResult {
        charted: heard.chart(correction)?,
        heard,
        correction,
    })
}
