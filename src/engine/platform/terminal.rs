//! Lets a Windows program that opens no console of its own still print to the terminal that started it.

#[cfg(windows)]
use windows_sys::Win32::Foundation::HANDLE;
#[cfg(windows)]
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
#[cfg(windows)]
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Sends standard output and standard error to the parent's console, unless they go to a pipe or a file.
#[cfg(windows)]
pub(crate) fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let redirected = streams.map(open_handle);
    // This fails after a double click, when there is no console. Otherwise it may replace all three handles.
    // SAFETY: it has no preconditions.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    for (stream, handle) in streams.into_iter().zip(redirected) {
        if let Some(handle) = handle {
            // SAFETY: the handle is still open.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}

/// Other systems leave a program its terminal.
#[cfg(not(windows))]
pub(crate) fn attach() {}

/// Shows `message` in a box if standard error leads nowhere, as after a double click.
#[cfg(windows)]
pub(crate) fn show_if_unseen(message: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
    use windows_sys::w;

    if open_handle(STD_ERROR_HANDLE).is_none() {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a NUL.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                text.as_ptr(),
                w!("tilebeat"),
                MB_ICONERROR,
            )
        };
    }
}

/// Other systems keep what a program prints.
#[cfg(not(windows))]
pub(crate) fn show_if_unseen(_message: &str) {}

/// The handle of a standard stream, if that leads anywhere.
#[cfg(windows)]
fn open_handle(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: Windows checks the handle.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}
