//! Measures the audio offset and then the visual offset.

use crate::base::Micros;
use crate::content::model::chart::Preferences;
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Track;
use crate::game::app::{Next, Scene, Services};
use crate::game::rhythm::Calibration;
use crate::game::ui::rhythm::calibration::{self, CalibrationRequest, CalibrationStep};
use crate::game::ui::toolkit::{Menu, Ui};

/// Twenty minutes of them.
const CLICKS: i64 = 1600;
/// A player who is in the swing of it taps once or twice too often, which must not work the menu.
const RUN_ON: Micros = Micros::from_millis(1000);
const MENU_KEYS: [Key; 4] = [Key::ESCAPE, Key::TAB, Key::PAD_START, Key::PAD_BACK];

pub struct CalibrationScene {
    sense: CalibrationStep,
    taps: Calibration,
    last_tap: Micros,
    has_started: bool,
    menu: Menu,
    request: Option<CalibrationRequest>,
}

impl CalibrationScene {
    pub fn new() -> Self {
        Self::of(CalibrationStep::Audio)
    }

    fn of(sense: CalibrationStep) -> Self {
        Self {
            sense,
            taps: Calibration::default(),
            last_tap: Micros::ZERO,
            has_started: false,
            menu: Menu::default(),
            request: None,
        }
    }

    /// A moment on the beat's clock: the song's for the clicks, and the frame's for the picture.
    fn time(&self, at: Micros, services: &Services) -> Micros {
        if self.sense == CalibrationStep::Audio {
            services.sound.song_time(at)
        } else {
            at
        }
    }
}

impl Scene for CalibrationScene {
    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        if !event.down || MENU_KEYS.contains(&event.key) {
            return false;
        }
        if self.taps.is_complete() {
            return event.time < self.last_tap + RUN_ON;
        }
        self.taps.tap(self.time(event.time, services));
        self.last_tap = event.time;
        if self.taps.is_complete() {
            services.sound.stop_song();
        }
        true
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if !std::mem::replace(&mut self.has_started, true) && self.sense == CalibrationStep::Audio {
            let clicks =
                Track::clicks((0..CLICKS).map(|beat| Micros(beat * Calibration::PERIOD.0)));
            services
                .sound
                .play_song(&clicks, -Calibration::PERIOD, 1.0, services.now);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let (sense, time) = (self.sense, self.time(services.now, services));
        self.request = calibration::show(ui, &mut self.menu, sense, &self.taps, time);
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        let sense = self.sense;
        let Some(request) = self.request.take() else {
            return Next::Stay;
        };
        services.sound.stop_song();
        if let CalibrationRequest::Keep(offset) = request {
            services
                .rhythm
                .preferences
                .change(move |preferences| match sense {
                    CalibrationStep::Audio => {
                        preferences.audio_offset = Preferences::round_offset(offset)
                    }
                    CalibrationStep::Visual => {
                        preferences.visual_offset = Preferences::round_offset(offset)
                    }
                });
        }
        match (request, sense) {
            (CalibrationRequest::Again, _) => *self = Self::of(sense),
            (CalibrationRequest::Keep(_) | CalibrationRequest::Skip, CalibrationStep::Audio) => {
                *self = Self::of(CalibrationStep::Visual)
            }
            _ => return Next::LEAVE,
        }
        Next::Stay
    }

    fn needs_exact_keys(&self) -> bool {
        true
    }
}
