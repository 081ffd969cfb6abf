//! What the Windows program does differently under Wine.

use std::thread;
use std::time::Duration;

/// Longer than the game's threads take to notice that they are no longer needed.
const TIME_TO_END: Duration = Duration::from_millis(250);

/// Whether the program runs under Wine.
#[cfg(windows)]
pub(super) fn is_wine() -> bool {
    use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
    use windows_sys::{s, w};

    // SAFETY: both names end in a NUL, and every program has this library loaded.
    unsafe { GetProcAddress(GetModuleHandleW(w!("ntdll.dll")), s!("wine_get_version")).is_some() }
}

/// Only the Windows program can run under Wine.
#[cfg(not(windows))]
fn is_wine() -> bool {
    false
}

/// Call it last, when all has been dropped. Wine 8 can crash if a thread ends just as the program does.
///
/// It sleeps and does not join, because the thread that watches files belongs to a library and has no handle.
pub(crate) fn let_threads_end() {
    if is_wine() {
        thread::sleep(TIME_TO_END);
    }
}
