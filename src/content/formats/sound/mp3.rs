//! Measures what comes before the music in an MP3.

use memchr::memmem;

use crate::base::Micros;
use crate::content::model::sound::Mp3Start;

/// A header frame has no sound: at least seven bytes of empty side information lead up to its name.
const INFO_FRAMES: [&[u8]; 2] = [b"\0\0\0\0\0\0\0Info", b"\0\0\0\0\0\0\0VBRI"];
/// The silence that opens an MP3 whose header does not state it: 576 frames from LAME and 529 from the decoder.
pub(super) const USUAL_DELAY_FRAMES: i64 = 576 + 529;
/// Lower sample rates are MPEG-2, whose MP3 frames hold half as many samples.
const MIN_MPEG1_RATE: u32 = 32_000;
const MPEG1_FRAME_SAMPLES: i64 = 1152;
/// No MP3 frame is longer.
const MAX_FRAME_BYTES: usize = 1441;

/// Describes the start of `file`, of whose decoded sound `dropped_frames` are not played.
pub(super) fn describe_start(
    file: &[u8],
    first_packet: &[u8],
    dropped_frames: i64,
    is_tagged: bool,
    rate: u32,
) -> Mp3Start {
    let duration = |frames: i64| Micros::from_seconds(frames as f64 / f64::from(rate));
    let info_frame_samples = if !has_info_frame(file, first_packet) {
        0
    } else if rate < MIN_MPEG1_RATE {
        MPEG1_FRAME_SAMPLES / 2
    } else {
        MPEG1_FRAME_SAMPLES
    };
    Mp3Start {
        delay: duration(dropped_frames),
        is_tagged,
        info_frame: duration(info_frame_samples),
    }
}

/// Symphonia skips a header frame without saying which kind it was, so it is looked for in front of `first_packet`.
fn has_info_frame(file: &[u8], first_packet: &[u8]) -> bool {
    let sound_start = memmem::find(file, first_packet).unwrap_or(0);
    let before = &file[sound_start.saturating_sub(MAX_FRAME_BYTES)..sound_start];
    INFO_FRAMES
        .iter()
        .any(|name| memmem::find(before, name).is_some())
}
