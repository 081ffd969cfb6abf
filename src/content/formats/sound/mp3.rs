//! Measures what comes before the music in an MP3.

use memchr::memmem;

use crate::base::Micros;
use crate::content::model::sound::Mp3Start;

/// A header frame has no sound: at least seven bytes of empty side information lead up to its name.
const INFO_FRAMES: [&[u8]; 2] = [b"\0\0\0\0\0\0\0Info", b"\0\0\0\0\0\0\0VBRI"];
/// No MP3 frame is longer.
const MAX_FRAME_BYTES: usize = 1441;

/// Describes the start of `file`. Symphonia skips a header frame without saying which kind it was, so that frame is
/// looked up in front of `first_packet`.
pub(super) fn start(
    file: &[u8],
    first_packet: &[u8],
    dropped_frames: i64,
    is_tagged: bool,
    rate: u32,
) -> Mp3Start {
    let sound_starts = memmem::find(file, first_packet).unwrap_or(0);
    let before = &file[sound_starts.saturating_sub(MAX_FRAME_BYTES)..sound_starts];
    let has_info_frame = INFO_FRAMES
        .iter()
        .any(|name| memmem::find(before, name).is_some());
    // MPEG-2, which has the rates below 32 kHz, has frames of half the length.
    let frame_length = if rate < 32_000 { 576 } else { 1152 };
    let time = |frames: i64| Micros::from_seconds(frames as f64 / f64::from(rate));
    let info_frame = if has_info_frame {
        time(frame_length)
    } else {
        Micros::ZERO
    };
    Mp3Start {
        delay: time(dropped_frames),
        is_tagged,
        info_frame,
    }
}
