//! Starts the app in the engine's main loop, with a window or without one.

use std::sync::{Arc, OnceLock};

use crate::base::{IVec2, Micros};
use crate::content::library::{Folders, Wake};
use crate::engine::audio;
use crate::engine::main_loop::{FrameTimes, LoopOptions, MainLoop, run_headless};
use crate::engine::platform::{NoDisplayError, Waker, WindowOptions, now};
use crate::game::app::{App, Services};
use crate::tools::import;

/// The app after its last frame.
pub(crate) struct FinishedRun {
    /// The app.
    pub app: App,
    /// The size of its window, or of the one that it would have had.
    pub size: IVec2,
    /// How long its frames took.
    pub times: FrameTimes,
}

/// Runs an app tick by tick, as fast as it goes.
pub(crate) fn headless(mut app: App, size: IVec2) -> FinishedRun {
    let times = run_headless(&mut app);
    FinishedRun { app, size, times }
}

/// Opens the window, and runs the app that `start` makes until it is over.
pub(crate) fn windowed(
    folders: Folders,
    size: IVec2,
    fps_cap: Option<u32>,
    time_limit: Option<Micros>,
    start: impl FnOnce(Services) -> anyhow::Result<App>,
) -> anyhow::Result<FinishedRun> {
    let (sound, mixer) = audio::channel();
    // The window opens only once the file is known to be good, and jobs may finish before that.
    let waker = Arc::new(OnceLock::new());
    let levels = import::level_source(folders.files());
    let mut services = Services::live(folders, levels, sound, wake_once_open(Arc::clone(&waker)))?;
    services.now = now();
    let mut app = start(services)?;

    let window = WindowOptions {
        size,
        fullscreen: app.services.settings.full_screen,
        title: window_title(&app.services),
        icon: app.services.game.info.icon.clone(),
        ..WindowOptions::default()
    };
    let options = LoopOptions {
        window,
        fps_cap,
        time_limit,
    };
    let mut main_loop = MainLoop::open(options).map_err(add_advice)?;
    waker.get_or_init(|| main_loop.window().waker());
    main_loop.connect_audio(mixer);
    let times = main_loop.run(&mut app)?;
    let size = main_loop.window().size();
    Ok(FinishedRun { app, size, times })
}

fn wake_once_open(waker: Arc<OnceLock<Waker>>) -> Wake {
    Arc::new(move || {
        if let Some(waker) = waker.get() {
            waker.wake();
        }
    })
}

/// Tells a user with no display what works without one.
fn add_advice(error: anyhow::Error) -> anyhow::Error {
    if !error.is::<NoDisplayError>() {
        return error;
    }
    anyhow::anyhow!(
        "{error}. Without one, `tilebeat render LEVEL -o OUT.png` draws a level, and \
         `tilebeat play PATH --headless` plays a level or a song"
    )
}

/// A game in a folder is named beside the program that plays it, and a packed game alone.
fn window_title(services: &Services) -> String {
    let title = services.game.info.title.replace(char::is_control, " ");
    let is_in_folder = services.files.game_folder().is_some() && !services.files.is_packed();
    if is_in_folder {
        format!("tilebeat: {title}")
    } else {
        title
    }
}
