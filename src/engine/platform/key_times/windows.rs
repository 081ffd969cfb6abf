//! Hears keys on a thread that does nothing but wait for Windows' raw input.
//!
//! The time in a Windows message moves in steps of about 16 ms, so the thread reads the clock as each key wakes it.

use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{mem, thread};

use windows_sys::Win32::System::Threading::{
    GetCurrentThread, GetCurrentThreadId, SetThreadPriority, THREAD_PRIORITY_TIME_CRITICAL,
};
use windows_sys::Win32::UI::Input::{
    GetRawInputData, RAWINPUT, RAWINPUTDEVICE, RAWINPUTHEADER, RID_INPUT, RIM_TYPEKEYBOARD,
    RegisterRawInputDevices,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DispatchMessageW, GetMessageW, HWND_MESSAGE, MSG, PostThreadMessageW,
    RI_KEY_BREAK, RI_KEY_E0, WM_INPUT, WM_QUIT,
};
use windows_sys::w;

use super::log::{KeyListener, Receipt};
use super::scan_codes::{EXTENDED_PREFIX, key_with_code};
use crate::base::Micros;
use crate::content::model::input::KeyEvent;
use crate::engine::platform::now;

/// What USB calls a keyboard.
const GENERIC_DESKTOP_PAGE: u16 = 1;
const KEYBOARD_USAGE: u16 = 6;

/// The listener. Its thread ends when it is dropped.
pub(super) struct RawKeys {
    heard: Arc<Mutex<Vec<KeyEvent>>>,
    thread_id: u32,
}

impl RawKeys {
    /// `None` if Windows gives this program no raw input.
    pub(super) fn start() -> Option<Self> {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let for_thread = Arc::clone(&heard);
        let (started, wait_for_start) = mpsc::channel();
        thread::spawn(move || {
            if ask_for_raw_keys() {
                // SAFETY: it has no preconditions.
                let _ = started.send(unsafe { GetCurrentThreadId() });
                listen(&for_thread);
            }
        });
        let thread_id = wait_for_start.recv().ok()?;
        Some(Self { heard, thread_id })
    }
}

impl KeyListener for RawKeys {
    fn read(&mut self, _: Receipt, keys: &mut Vec<KeyEvent>) {
        keys.append(&mut self.heard.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Drop for RawKeys {
    fn drop(&mut self) {
        // SAFETY: the message holds no pointer.
        unsafe { PostThreadMessageW(self.thread_id, WM_QUIT, 0, 0) };
    }
}

/// Has keys sent to this thread too, but only while the game is in the foreground. Returns whether that worked.
fn ask_for_raw_keys() -> bool {
    // SAFETY: the pointers are valid or may be null. Windows destroys the window when the thread ends.
    unsafe {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
        // A window that only receives messages, of a class that Windows has built in.
        #[rustfmt::skip]
        let window = CreateWindowExW(0, w!("Message"), null(), 0, 0, 0, 0, 0, HWND_MESSAGE, null_mut(), null_mut(), null());
        let keyboards = RAWINPUTDEVICE {
            usUsagePage: GENERIC_DESKTOP_PAGE,
            usUsage: KEYBOARD_USAGE,
            dwFlags: 0,
            hwndTarget: window,
        };
        let size = size_of::<RAWINPUTDEVICE>() as u32;
        !window.is_null() && RegisterRawInputDevices(&keyboards, 1, size) != 0
    }
}

fn listen(heard: &Mutex<Vec<KeyEvent>>) {
    let mut message = MSG::default();
    // SAFETY: `message` is valid for a write.
    while unsafe { GetMessageW(&mut message, null_mut(), 0, 0) } > 0 {
        if let Some(event) = key_event(&message, now()) {
            let mut heard = heard.lock().unwrap_or_else(PoisonError::into_inner);
            heard.push(event);
        }
        // SAFETY: Windows has filled the message in. Dispatching it frees its raw input.
        unsafe { DispatchMessageW(&message) };
    }
}

fn key_event(message: &MSG, time: Micros) -> Option<KeyEvent> {
    if message.message != WM_INPUT {
        return None;
    }
    let mut size = size_of::<RAWINPUT>() as u32;
    let header_size = size_of::<RAWINPUTHEADER>() as u32;
    // SAFETY: there is room for `size` bytes, and the header says which field of the union they fill.
    let keyboard = unsafe {
        let mut input: RAWINPUT = mem::zeroed();
        let handle = message.lParam as _;
        let room = (&raw mut input).cast();
        GetRawInputData(handle, RID_INPUT, room, &mut size, header_size);
        if input.header.dwType != RIM_TYPEKEYBOARD {
            return None;
        }
        input.data.keyboard
    };
    let flags = u32::from(keyboard.Flags);
    let prefix = if flags & RI_KEY_E0 == 0 {
        0
    } else {
        EXTENDED_PREFIX
    };
    let key = key_with_code(prefix | u32::from(keyboard.MakeCode))?;
    let down = flags & RI_KEY_BREAK == 0;
    Some(KeyEvent { time, key, down })
}
