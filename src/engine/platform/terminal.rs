//! Lets a Windows program that opens no console of its own still print to the terminal that started it.

/// Sends standard output and standard error to the parent's console, unless they go to a pipe or a file.
#[cfg(windows)]
pub(crate) fn attach() {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };

    let mut redirected = Vec::new();
    // SAFETY: these calls take no pointers but handles, and Windows checks those.
    unsafe {
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            let handle = GetStdHandle(stream);
            if GetFileType(handle) != FILE_TYPE_UNKNOWN {
                redirected.push((stream, handle));
            }
        }
        // This fails after a double click, when there is no console. Otherwise it may replace all three handles.
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected {
            SetStdHandle(stream, handle);
        }
    }
}

/// Other systems leave a program its terminal.
#[cfg(not(windows))]
pub(crate) fn attach() {}

/// Shows `message` in a box if standard error leads nowhere, as after a double click.
#[cfg(windows)]
pub(crate) fn show_if_unseen(message: &str) {
    use std::os::windows::io::AsRawHandle;

    use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

    if std::io::stderr().as_raw_handle().is_null() {
        let text = crate::base::printable(message).to_string();
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "tilebeat", &text, None);
    }
}

/// Other systems keep what a program prints.
#[cfg(not(windows))]
pub(crate) fn show_if_unseen(_message: &str) {}
