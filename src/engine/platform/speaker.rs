//! The audio device.

use sdl2::AudioSubsystem;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use super::now;
use crate::base::Micros;
use crate::engine::audio::{Mixer, SAMPLE_RATE};

/// Ten milliseconds. SDL's `dummy` and `disk` drivers sleep whole milliseconds, so they keep time best with this.
const BUFFER_FRAMES: u16 = 480;
/// How often to check whether the device has gone, or another has come.
const CHECK_PERIOD: Micros = Micros::from_millis(250);
/// Opening a device can be slow and can make the system print errors, so retries back off exponentially.
const MIN_RETRY_DELAY: Micros = Micros::from_millis(1000);
const MAX_RETRY_DELAY: Micros = Micros::from_millis(60_000);

/// How many buffers an audio driver has left to play when it asks for the next.
fn queued_buffers(driver: &str) -> i64 {
    // SDL gives macOS four buffers of this size, and refills each one as it comes back.
    if driver == "coreaudio" { 3 } else { 1 }
}

struct MixerCallback(Mixer);

impl AudioCallback for MixerCallback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        let (frames, _) = samples.as_chunks_mut();
        self.0.fill(frames, now());
    }
}

/// Plays a [`Mixer`] on the system's default device, whenever there is one.
pub struct Speaker {
    /// The device owns the mixer while there is one. Otherwise the mixer is here.
    idle_mixer: Option<Mixer>,
    device: Option<AudioDevice<MixerCallback>>,
    subsystem: Option<AudioSubsystem>,
    /// How many devices SDL listed at the last attempt to open one.
    device_count: Option<u32>,
    next_check: Micros,
    next_retry: Micros,
    retry_delay: Micros,
    /// Why no device opened at the start, until [`Self::poll`] has reported it.
    first_notice: Option<String>,
}

impl Speaker {
    /// Opens the device, or goes on without one. Call it on the thread that has the window.
    pub fn open(mixer: Mixer) -> Self {
        let now = now();
        let mut speaker = Self {
            idle_mixer: Some(mixer),
            device: None,
            subsystem: None,
            device_count: None,
            next_check: now,
            next_retry: now,
            retry_delay: MIN_RETRY_DELAY,
            first_notice: None,
        };
        if let Err(cause) = speaker.connect(now) {
            speaker.first_notice = Some(format!("No sound: no audio device opens ({cause})"));
        }
        speaker
    }

    /// Follows devices that go and come, and returns a notice for the user when one has. Call it once a frame.
    pub fn poll(&mut self, now: Micros) -> Option<String> {
        if let Some(mixer) = &mut self.idle_mixer {
            mixer.idle();
        }
        if let Some(notice) = self.first_notice.take() {
            return Some(notice);
        }
        if now < self.next_check {
            return None;
        }
        self.next_check = now + CHECK_PERIOD;

        if self.is_unplugged() {
            self.disconnect(now);
            return Some("The audio device was unplugged; the game goes on".to_owned());
        }
        if self.device.is_none() && self.should_retry(now) {
            self.connect(now).ok()?;
            return Some("An audio device was found; sound is on".to_owned());
        }
        None
    }

    /// SDL reports a device that has been unplugged as stopped.
    fn is_unplugged(&self) -> bool {
        let status = self.device.as_ref().map(AudioDevice::status);
        status == Some(AudioStatus::Stopped)
    }

    fn disconnect(&mut self, now: Micros) {
        if let Some(device) = self.device.take() {
            let MixerCallback(mixer) = device.close_and_get_callback();
            self.idle_mixer = Some(mixer);
        }
        // A device that fails again as soon as it opens keeps its growing delay.
        if now > self.next_retry {
            self.retry_delay = MIN_RETRY_DELAY;
        }
        self.next_retry = now + self.retry_delay;
    }

    fn should_retry(&self, now: Micros) -> bool {
        let subsystem = self.subsystem.as_ref();
        let device_count = subsystem.and_then(AudioSubsystem::num_audio_playback_devices);
        if device_count == Some(0) {
            return false;
        }
        device_count != self.device_count || now >= self.next_retry
    }

    fn connect(&mut self, now: Micros) -> Result<(), String> {
        self.next_retry = now + self.retry_delay;
        self.retry_delay = self.retry_delay.scaled(2.0).min(MAX_RETRY_DELAY);
        let subsystem = match &self.subsystem {
            Some(subsystem) => subsystem,
            None => self.subsystem.insert(sdl2::init()?.audio()?),
        };
        self.device_count = subsystem.num_audio_playback_devices();
        // SDL converts for a device that wants another rate or format, so the mixer never has to change.
        let spec = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        // SDL asks for the callback only once the device is open, so a failure leaves the mixer here.
        let device = subsystem.open_playback(None, &spec, |_| {
            let mixer = self.idle_mixer.take();
            let mut mixer = mixer.expect("the mixer is idle while there is no device");
            mixer.idle();
            mixer.set_queued_buffers(queued_buffers(subsystem.current_audio_driver()));
            MixerCallback(mixer)
        })?;
        device.resume();
        self.device = Some(device);
        Ok(())
    }
}
