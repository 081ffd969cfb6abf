//! Takes key times from Wine's messages. Unlike those of Windows they are exact, being the X server's.
//!
//! A thread that waits for keys would not do, since Wine passes on no key while the window's thread is busy.

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetMessageTime, KF_EXTENDED, WM_KEYDOWN, WM_KEYUP,
};

use super::clock::KeyClock;
use super::log::{KeyListener, Receipt};
use super::scan_codes::{EXTENDED_PREFIX, key_with_code};
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::platform::wine::is_wine;

/// If this is set, Wine is taken for Windows, so that the way of timing keys there can be measured under Wine.
const AS_ON_WINDOWS_VARIABLE: &str = "TILEBEAT_AS_ON_WINDOWS";

type MessageHook = extern "C" fn(*mut c_void, HWND, u32, u64, i64);

unsafe extern "C" {
    fn SDL_SetWindowsMessageHook(hook: Option<MessageHook>, data: *mut c_void);
}

thread_local! {
    /// Each key that has moved, whether it went down, and Wine's time in milliseconds.
    static MOVES: RefCell<Vec<(Key, bool, u32)>> = const { RefCell::new(Vec::new()) };
}

/// The listener, for the thread that has the window.
pub(super) struct WineKeys {
    clock: KeyClock,
}

impl WineKeys {
    /// `None` if this is not Wine.
    pub(super) fn start() -> Option<Self> {
        if !is_wine() || std::env::var_os(AS_ON_WINDOWS_VARIABLE).is_some() {
            return None;
        }
        // SAFETY: the hook needs no data.
        unsafe { SDL_SetWindowsMessageHook(Some(hear), null_mut()) };
        Some(Self {
            clock: KeyClock::default(),
        })
    }
}

impl KeyListener for WineKeys {
    fn read(&mut self, receipt: Receipt, keys: &mut Vec<KeyEvent>) {
        MOVES.with_borrow_mut(|moves| {
            for (key, down, millis) in moves.drain(..) {
                let time = self.clock.convert(millis, receipt.time, receipt.ended_wait);
                keys.push(KeyEvent { time, key, down });
            }
        });
    }
}

extern "C" fn hear(_: *mut c_void, _: HWND, message: u32, _: u64, details: i64) {
    if message != WM_KEYDOWN && message != WM_KEYUP {
        return;
    }
    let flags = (details >> 16) as u32;
    let prefix = if flags & KF_EXTENDED == 0 {
        0
    } else {
        EXTENDED_PREFIX
    };
    if let Some(key) = key_with_code(prefix | (flags & 0xff)) {
        // SAFETY: it has no preconditions.
        let millis = unsafe { GetMessageTime() } as u32;
        MOVES.with_borrow_mut(|moves| moves.push((key, message == WM_KEYDOWN, millis)));
    }
}
