//! Joins the app to a window and a speaker, or to a clock of its own.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::frame_times::FrameTimes;
use super::output;
use crate::base::{IVec2, Micros};
use crate::content::formats::{self, Files};
use crate::content::library::{self, Folders};
use crate::content::model::input::{InputEvent, KeyLabels};
use crate::engine::audio;
use crate::engine::platform::speaker::Speaker;
use crate::engine::platform::{Waker, Window, WindowOptions, now};
use crate::engine::render::{Frame, Quad};
use crate::game::app::{App, Services};
use crate::game::ui::toolkit::Pace;

/// The time between frames of scenery that nobody is touching.
const AMBIENT_PERIOD: Micros = Micros::from_millis(125);
/// How often a still screen looks after its sound and its devices.
const IDLE_PERIOD: Micros = Micros::from_millis(250);

/// How a run ended.
pub struct Ended {
    pub app: App,
    pub size: IVec2,
    pub times: FrameTimes,
}

/// How the window is to run.
pub struct Pacing {
    /// Frames a second with vsync off; 0 is as many as can be drawn.
    pub cap: Option<u32>,
    /// When to stop, from the first frame.
    pub seconds: Option<Micros>,
}

/// Runs an app tick by tick, as fast as it goes.
pub fn headless(mut app: App, size: IVec2) -> Ended {
    let mut times = FrameTimes::new();
    for tick in 0.. {
        let start = now();
        app.update(Micros::from_ticks(tick));
        times.add(now() - start);
        report_troubles(&mut app);
        if app.is_over() {
            break;
        }
    }
    Ended { app, size, times }
}

/// Opens the window, and runs the app that `start` makes until it is over.
pub fn windowed(
    folders: Folders,
    size: IVec2,
    pacing: &Pacing,
    start: impl FnOnce(Services) -> anyhow::Result<App>,
) -> anyhow::Result<Ended> {
    let (sound, mixer) = audio::channel();
    // The window opens only once the file is known to be good, and jobs may finish before that.
    let waker = Arc::new(OnceLock::<Waker>::new());
    let wake = Arc::clone(&waker);
    let mut services = Services::live(
        folders,
        sound,
        Arc::new(move || wake.get().map_or((), Waker::wake)),
    )?;
    services.now = now();
    let mut app = start(services)?;

    let icon = library::built_in()
        .read("assets/icon.png".as_ref())
        .and_then(|icon| formats::picture::decode(&icon, None));
    let mut window = Window::open(&WindowOptions {
        title: "tilebeat".into(),
        size,
        fullscreen: app.services.settings.full_screen,
        vsync: pacing.cap.is_none(),
        icon: icon.ok().map(Arc::new),
    })?;
    waker.get_or_init(|| window.waker());
    app.set_key_labels(KeyLabels::new(|key| window.key_label(key)));
    let mut speaker = Speaker::open(mixer);
    let times = run(&mut app, &mut window, &mut speaker, pacing)?;
    Ok(Ended {
        app,
        size: window.size(),
        times,
    })
}

fn run(
    app: &mut App,
    window: &mut Window,
    speaker: &mut Speaker,
    pacing: &Pacing,
) -> anyhow::Result<FrameTimes> {
    let (mut times, mut frame, mut events) = (
        FrameTimes::new(),
        Frame::new(window.size()),
        Vec::with_capacity(256),
    );
    let mut modes = Modes::of(app, window, pacing);
    let (mut is_visible, mut is_stale, mut shown) = (true, true, None);
    let (began, mut slot) = (now(), now());
    loop {
        let start = now();
        if let Some(notice) = speaker.poll(start) {
            output::tell(&notice);
            app.handle(InputEvent::Notice(notice));
        }
        app.update(start);
        if is_visible && (is_stale || app.pace() > Pace::Still) {
            frame.reset(window.size());
            app.draw(&mut frame);
            let drawn = now();
            // Slow scenery often has not moved a pixel since the last frame.
            let looks = (app.pace() < Pace::Smooth).then(|| fingerprint(&frame));
            if std::mem::replace(&mut shown, looks) != looks || looks.is_none() || is_stale {
                window.present(&frame)?;
                // With vsync, presenting is mostly sleep.
                app.services.frame_work = if window.has_vsync() { drawn } else { now() } - start;
                times.add(app.services.frame_work);
            }
        }
        report_troubles(app);
        if app.is_over()
            || pacing
                .seconds
                .is_some_and(|seconds| start - began >= seconds)
        {
            return Ok(times);
        }
        modes.change_to(Modes::of(app, window, pacing), window);

        let period = match pacing.cap {
            Some(0) => Micros::ZERO,
            Some(cap) => Micros(1_000_000 / i64::from(cap)),
            // Half a period, in case a driver only claims to wait.
            None if window.has_vsync() && is_visible => window.refresh_period().scaled(0.5),
            None => window.refresh_period(),
        };
        // Slots keep their rhythm, unless a whole one has been missed.
        slot = if start - slot < period {
            slot + period
        } else {
            start + period
        };
        let rest = start
            + if is_visible && app.pace() == Pace::Ambient {
                AMBIENT_PERIOD
            } else {
                IDLE_PERIOD
            };
        is_stale = false;
        loop {
            let until = if is_stale || is_visible && app.pace() == Pace::Smooth {
                slot
            } else {
                rest
            };
            window.wait(until, &mut events);
            let woke = now();
            is_stale |= woke < until || !events.is_empty();
            if woke >= until {
                break;
            }
        }
        for event in events.drain(..) {
            match event {
                InputEvent::Visible(visible) => is_visible = visible,
                InputEvent::LayoutChanged => {
                    app.set_key_labels(KeyLabels::new(|key| window.key_label(key)))
                }
                _ => {}
            }
            app.handle(event);
        }
    }
}

/// What the app wants of the window.
#[derive(Clone, Copy)]
struct Modes {
    full_screen: bool,
    typing: bool,
    vsync: bool,
}

impl Modes {
    fn of(app: &App, window: &Window, pacing: &Pacing) -> Self {
        // Where keys are stamped as they are read, a wait for the display would make them late.
        let may_wait = window.keys_carry_times() || !app.needs_exact_keys();
        Self {
            full_screen: app.services.settings.full_screen,
            typing: app.is_typing(),
            vsync: pacing.cap.is_none() && may_wait,
        }
    }

    fn change_to(&mut self, wanted: Self, window: &mut Window) {
        let old = std::mem::replace(self, wanted);
        if wanted.full_screen != old.full_screen {
            window.set_fullscreen(wanted.full_screen);
        }
        if wanted.typing != old.typing {
            window.set_text_input(wanted.typing);
        }
        if wanted.vsync != old.vsync {
            window.set_vsync(wanted.vsync);
        }
    }
}

/// A number that differs between two frames that look different.
fn fingerprint(frame: &Frame) -> u64 {
    let mut hasher = DefaultHasher::new();
    for Quad {
        picture,
        source,
        destination: area,
        flip_x,
        flip_y,
        rotation,
        color,
        ..
    } in frame.world.quads().iter().chain(frame.overlay.quads())
    {
        let place = [area.x, area.y, area.w, area.h, *rotation].map(f32::to_bits);
        (
            picture.as_ref().map(|picture| picture.revision()),
            source,
            place,
            flip_x,
            flip_y,
            color,
        )
            .hash(&mut hasher);
    }
    hasher.finish()
}

fn report_troubles(app: &mut App) {
    app.services
        .diagnostics
        .drain(..)
        .for_each(|diagnostic| output::report(&diagnostic));
}
