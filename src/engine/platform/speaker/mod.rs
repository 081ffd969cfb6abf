//! The audio device.

use sdl2::AudioSubsystem;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use crate::base::Micros;
use crate::engine::audio::{Mixer, SAMPLE_RATE};

/// Ten milliseconds. SDL's `dummy` and `disk` drivers sleep whole milliseconds, so they keep time best with this.
const BUFFER_FRAMES: u16 = 480;
/// How often to look whether the device has gone or another has come.
const LOOK_EVERY: Micros = Micros::from_millis(250);
/// Opening can be slow and can make the system print complaints, so each failure doubles the wait, up to a minute.
const FIRST_RETRY: Micros = Micros::from_millis(1000);
const LAST_RETRY: Micros = Micros::from_millis(60_000);

struct Callback(Mixer);

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples.as_chunks_mut().0, super::now());
    }
}

/// Plays a [`Mixer`] on the system's default device, whenever there is one.
pub struct Speaker {
    /// The mixer is in the device while there is one, and here while there is none.
    idle: Option<Mixer>,
    device: Option<AudioDevice<Callback>>,
    subsystem: Option<AudioSubsystem>,
    /// How many devices SDL listed at the last attempt.
    listed: Option<u32>,
    next_look: Micros,
    next_retry: Micros,
    retry_wait: Micros,
    notice: Option<String>,
}

impl Speaker {
    /// Opens the device, or goes on without one. Call it on the thread that has the window.
    pub fn open(mixer: Mixer) -> Self {
        let now = super::now();
        let mut speaker = Self {
            idle: Some(mixer),
            device: None,
            subsystem: None,
            listed: None,
            next_look: now,
            next_retry: now,
            retry_wait: FIRST_RETRY,
            notice: None,
        };
        speaker.notice = speaker
            .connect(now)
            .err()
            .map(|cause| format!("No sound: no audio device opens ({cause})"));
        speaker
    }

    /// Follows devices that go and come, and says when one has. Call it once a frame.
    pub fn poll(&mut self, now: Micros) -> Option<String> {
        if let Some(mixer) = &mut self.idle {
            mixer.idle();
        }
        if self.notice.is_some() || now < self.next_look {
            return self.notice.take();
        }
        self.next_look = now + LOOK_EVERY;
        // SDL reports a device that has been unplugged as stopped.
        if let Some(device) = self
            .device
            .take_if(|device| device.status() == AudioStatus::Stopped)
        {
            self.idle = Some(device.close_and_get_callback().0);
            // A device that fails again as soon as it opens keeps its growing wait.
            if now > self.next_retry {
                self.retry_wait = FIRST_RETRY;
            }
            self.next_retry = now + self.retry_wait;
            return Some("The audio device was unplugged; the game goes on".to_owned());
        }
        let is_worth_trying = self.device.is_none() && self.may_have_device(now);
        (is_worth_trying && self.connect(now).is_ok())
            .then(|| "An audio device was found; sound is on".to_owned())
    }

    fn may_have_device(&self, now: Micros) -> bool {
        let listed = self
            .subsystem
            .as_ref()
            .and_then(AudioSubsystem::num_audio_playback_devices);
        listed != Some(0) && (listed != self.listed || now >= self.next_retry)
    }

    fn connect(&mut self, now: Micros) -> Result<(), String> {
        self.next_retry = now + self.retry_wait;
        self.retry_wait = (self.retry_wait + self.retry_wait).min(LAST_RETRY);
        let subsystem = match &self.subsystem {
            Some(subsystem) => subsystem,
            None => self.subsystem.insert(sdl2::init()?.audio()?),
        };
        self.listed = subsystem.num_audio_playback_devices();
        // SDL converts for a device that wants another rate or format, so the mixer never has to change.
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        let device = subsystem.open_playback(None, &wanted, |_| {
            let mut mixer = self
                .idle
                .take()
                .expect("the mixer is here while there is no device");
            mixer.idle();
            Callback(mixer)
        })?;
        device.resume();
        self.device = Some(device);
        Ok(())
    }
}
