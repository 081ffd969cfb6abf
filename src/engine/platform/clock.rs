//! The monotonic clock.

use crate::base::Micros;

/// The time on a clock that never jumps. Only differences between its readings mean anything.
///
/// It is the system's own monotonic clock, which is also what an X server stamps keys with.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub fn now() -> Micros {
    let mut time = std::mem::MaybeUninit::<libc::timespec>::zeroed();
    // SAFETY: the pointer is valid for a write, and all zeroes is a valid `timespec` should the call fail.
    let time = unsafe {
        libc::clock_gettime(libc::CLOCK_MONOTONIC, time.as_mut_ptr());
        time.assume_init()
    };
    let since_boot = std::time::Duration::new(time.tv_sec as u64, time.tv_nsec as u32);
    Micros(since_boot.as_micros() as i64)
}

/// The time on a clock that never jumps. Only differences between its readings mean anything.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub fn now() -> Micros {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Micros(START.elapsed().as_micros() as i64)
}
