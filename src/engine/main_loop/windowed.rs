//! The main loop in a window.

use anyhow::Result;

use super::pacing::Pacer;
use super::presenter::Presenter;
use super::{FrameTimes, Game, Pace, WindowMode};
use crate::base::Micros;
use crate::content::model::input::{InputEvent, KeyLabels};
use crate::engine::audio::Mixer;
use crate::engine::platform::{Speaker, Window, WindowOptions, console, now};

/// More events than come between two frames, so that their list never has to grow.
const RESERVED_EVENTS: usize = 256;

/// Opens a window with `title`, and runs `game` in it until the game is over.
pub fn run_in_window(title: &str, game: &mut impl Game) -> Result<()> {
    let mut options = LoopOptions::default();
    options.window.title = title.to_owned();
    MainLoop::open(options)?.run(game)?;
    Ok(())
}

/// How a [`MainLoop`] runs.
#[derive(Clone, Debug, Default)]
pub struct LoopOptions {
    /// How the window opens.
    pub window: WindowOptions,
    /// Frames a second, with vsync off; 0 is as many as can be drawn. With `None`, frames follow the display.
    pub fps_cap: Option<u32>,
    /// Stop this long after the first frame, even if the game is not over.
    pub time_limit: Option<Micros>,
}

/// An open window that can run a [`Game`].
pub struct MainLoop {
    speaker: Option<Speaker>,
    window: Window,
    options: LoopOptions,
    is_visible: bool,
}

impl MainLoop {
    /// Opens the window.
    pub fn open(mut options: LoopOptions) -> Result<Self> {
        if options.fps_cap.is_some() {
            options.window.vsync = false;
        }
        Ok(Self {
            speaker: None,
            window: Window::open(&options.window)?,
            options,
            is_visible: true,
        })
    }

    /// The window, for its size or a [`Waker`](crate::engine::platform::Waker).
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Plays `mixer` on the audio device. The game gets an [`InputEvent::Notice`] when a device goes or comes.
    pub fn connect_audio(&mut self, mixer: Mixer) {
        self.speaker = Some(Speaker::open(mixer));
    }

    /// Runs `game` until it is over.
    pub fn run(&mut self, game: &mut impl Game) -> Result<FrameTimes> {
        self.send_key_labels(game);
        let mut times = FrameTimes::default();
        let mut presenter = Presenter::new(self.window.size());
        let mut events = Vec::with_capacity(RESERVED_EVENTS);
        let mut mode = WindowMode::default();
        let mut needs_redraw = true;
        let mut pacer = Pacer::new(self.options.fps_cap);
        let end = self.options.time_limit.map(|limit| now() + limit);

        loop {
            let start = now();
            if let Some(speaker) = &mut self.speaker
                && let Some(notice) = speaker.poll(start)
            {
                console::tell(&notice);
                game.handle(InputEvent::Notice(notice));
                needs_redraw = true;
            }
            // The update that brings a game to rest has still to be shown.
            let was_moving = game.pace() > Pace::Still;
            game.update(start);
            let is_moving = game.pace() > Pace::Still;
            for diagnostic in game.take_diagnostics() {
                console::report(&diagnostic);
                // The game may want to show it too.
                needs_redraw = true;
            }

            let should_draw = self.is_visible && (needs_redraw || was_moving || is_moving);
            if should_draw
                && let Some(finish) = presenter.draw(game, &mut self.window, needs_redraw)?
            {
                game.set_frame_time(finish - start);
                times.add(finish - start);
            }
            if game.is_over() || end.is_some_and(|end| start >= end) {
                return Ok(times);
            }
            self.change_mode(mode, game.window_mode());
            mode = game.window_mode();

            let window = &mut self.window;
            window.poll_pads_in_background(self.is_visible && game.pace() == Pace::Smooth);
            needs_redraw = pacer.wait(window, start, game.pace(), self.is_visible, &mut events);
            for event in events.drain(..) {
                self.send_event(game, event);
            }
        }
    }

    fn send_event(&mut self, game: &mut impl Game, event: InputEvent) {
        match event {
            InputEvent::Visible(is_visible) => self.is_visible = is_visible,
            InputEvent::LayoutChanged => self.send_key_labels(game),
            _ => {}
        }
        game.handle(event);
    }

    fn send_key_labels(&self, game: &mut impl Game) {
        game.set_key_labels(KeyLabels::new(|key| self.window.key_label(key)));
    }

    fn change_mode(&mut self, old: WindowMode, new: WindowMode) {
        if new.fullscreen != old.fullscreen {
            self.window.set_fullscreen(new.fullscreen);
        }
        if let Some(area) = new.text_area
            && new.text_area != old.text_area
        {
            self.window.set_text_area(area);
        }
        if new.text_input != old.text_input {
            self.window.set_text_input(new.text_input);
        }
        if self.uses_vsync(new) != self.uses_vsync(old) {
            self.window.set_vsync(self.uses_vsync(new));
        }
    }

    fn uses_vsync(&self, mode: WindowMode) -> bool {
        // Where a key gets its time only when it is read, a wait for the display would make that time late.
        let would_delay_keys = mode.exact_key_times && !self.window.keys_carry_times();
        self.options.window.vsync && !would_delay_keys
    }
}
