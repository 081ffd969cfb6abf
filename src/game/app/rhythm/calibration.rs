//! The scene that measures the audio offset and then the visual offset.

use crate::base::Micros;
use crate::content::model::chart::Preferences;
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Track;
use crate::game::app::{Next, Scene, Services};
use crate::game::rhythm::Calibration;
use crate::game::ui::rhythm::calibration::{self, CalibrationRequest, CalibrationStep};
use crate::game::ui::toolkit::{Menu, Ui};

/// Enough for twenty minutes.
const CLICKS: i64 = 1600;
/// Players often tap once or twice too many. So for this long after the last tap, keys do not reach the menu.
const EXTRA_TAPS_TIME: Micros = Micros::from_millis(1000);
/// Keys that never count as taps.
const MENU_KEYS: [Key; 4] = [Key::ESCAPE, Key::TAB, Key::PAD_START, Key::PAD_BACK];

pub(crate) struct CalibrationScene {
    step: CalibrationStep,
    taps: Calibration,
    last_tap: Micros,
    must_start_clicks: bool,
    menu: Menu,
    request: Option<CalibrationRequest>,
}

impl CalibrationScene {
    pub(crate) fn new() -> Self {
        Self::at_step(CalibrationStep::Audio)
    }

    fn at_step(step: CalibrationStep) -> Self {
        Self {
            step,
            taps: Calibration::default(),
            last_tap: Micros::ZERO,
            must_start_clicks: step == CalibrationStep::Audio,
            menu: Menu::default(),
            request: None,
        }
    }

    /// Converts a time on the monotonic clock to the clock that the beat follows.
    fn beat_time(&self, time: Micros, services: &Services) -> Micros {
        match self.step {
            CalibrationStep::Audio => services.sound.song_time(time),
            CalibrationStep::Visual => time,
        }
    }

    fn save_offset(&self, measured: Micros, services: &mut Services) {
        let step = self.step;
        let offset = Preferences::round_offset(measured);
        services
            .rhythm
            .preferences
            .change(move |preferences| match step {
                CalibrationStep::Audio => preferences.audio_offset = offset,
                CalibrationStep::Visual => preferences.visual_offset = offset,
            });
    }

    fn go_to_next_step(&mut self) -> Next {
        match self.step {
            CalibrationStep::Audio => {
                *self = Self::at_step(CalibrationStep::Visual);
                Next::Stay
            }
            CalibrationStep::Visual => Next::LEAVE,
        }
    }
}

impl Scene for CalibrationScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        let Some(request) = self.request.take() else {
            return Next::Stay;
        };
        services.sound.stop_song();
        match request {
            CalibrationRequest::Keep(offset) => {
                self.save_offset(offset, services);
                self.go_to_next_step()
            }
            CalibrationRequest::Skip => self.go_to_next_step(),
            CalibrationRequest::Again => {
                *self = Self::at_step(self.step);
                Next::Stay
            }
            CalibrationRequest::Back => Next::LEAVE,
        }
    }

    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        if !event.down || MENU_KEYS.contains(&event.key) {
            return false;
        }
        if self.taps.is_complete() {
            return event.time < self.last_tap + EXTRA_TAPS_TIME;
        }
        self.taps.tap(self.beat_time(event.time, services));
        self.last_tap = event.time;
        if self.taps.is_complete() {
            services.sound.stop_song();
        }
        true
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if self.must_start_clicks {
            self.must_start_clicks = false;
            let beats = (0..CLICKS).map(|beat| Micros(beat * Calibration::PERIOD.0));
            let track = Track::clicks(beats);
            services
                .sound
                .play_song(&track, -Calibration::PERIOD, 1.0, services.now);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let time = self.beat_time(services.now, services);
        self.request = calibration::show(ui, &mut self.menu, self.step, &self.taps, time);
    }

    fn needs_exact_keys(&self) -> bool {
        true
    }
}
