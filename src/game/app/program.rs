//! The scene stack, and one frame of it.

use std::path::PathBuf;

use super::inbox::Inbox;
use super::level::{LevelChoice, LevelScene};
use super::{Next, PlayReport, Scene, Services, rhythm};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::library::kind::{self, FileKind};
use crate::content::model::input::{InputEvent, Key, KeyLabels};
use crate::engine::main_loop::{Game, Pace, WindowMode};
use crate::engine::render::Frame;
use crate::game::ui::toolkit::{Feedback, MenuInput, Theme, Ui};
use crate::game::ui::wipe;

/// How long the curtain takes to shut, and again to open.
const WIPE: Micros = Micros::from_millis(160);
/// A gap between frames that the player cannot have played through.
const STALL: Micros = Micros::from_millis(1500);

/// The whole program but for its window: events go in, frames come out.
pub struct App {
    /// What the scenes use.
    pub services: Services,
    theme: Theme,
    /// Never empty.
    scenes: Vec<Box<dyn Scene>>,
    inbox: Inbox,
    input: Option<MenuInput>,
    feedback: Feedback,
    /// The change of scene that waits behind the curtain, and when that is shut.
    change: Option<Next>,
    curtain_shut: Option<Micros>,
    alt_held: bool,
    has_quit: bool,
}

impl App {
    /// An app that starts with `scene`.
    pub fn new(services: Services, scene: Box<dyn Scene>) -> Self {
        Self {
            theme: Theme::new(services.art.clone(), services.font.clone()),
            services,
            scenes: vec![scene],
            inbox: Inbox::new(),
            input: None,
            feedback: Feedback::default(),
            change: None,
            curtain_shut: None,
            alt_held: false,
            has_quit: false,
        }
    }

    /// The state of the play that the app started with.
    pub fn report(&self) -> Option<PlayReport> {
        self.scenes.iter().find_map(|scene| scene.report())
    }

    /// Why the keys in [`Self::report`] would not repeat the play, if they would not.
    pub fn check_recording(&self) -> Result<()> {
        self.scenes
            .first()
            .map_or(Ok(()), |scene| scene.check_recording())
    }

    fn open_dropped(&mut self, path: PathBuf) {
        self.interrupt();
        let scene = match kind::detect(&*self.services.files, &path) {
            FileKind::Chart => rhythm::open_song(path, &mut self.services),
            FileKind::Level => {
                Box::new(LevelScene::open(LevelChoice::at(path), &mut self.services))
            }
        };
        self.go(Next::Push(scene));
    }

    /// Carries out what the player asked for in the last frame, and plays the menu's sound for it.
    fn handle_request(&mut self) {
        let next = top(&mut self.scenes).handle_request(&mut self.services);
        if let Some(effect) = self.feedback.sound.take() {
            self.services.sound.play(effect);
        }
        self.go(next);
    }

    fn interrupt(&mut self) {
        // The request came first. If it was to resume a play, the play must stop again.
        self.handle_request();
        self.feedback.pace = Pace::Still;
        self.inbox.stop_repeating();
        top(&mut self.scenes).interrupted(&mut self.services);
    }

    fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) && self.change.is_none() {
            self.change = Some(next);
            self.curtain_shut = Some(self.services.now + WIPE);
            self.inbox.stop_repeating();
        }
    }

    fn change_scene(&mut self, change: Next) {
        self.services.music.hold();
        match change {
            Next::Stay => {}
            Next::Push(scene) => self.scenes.push(scene),
            Next::Replace(scene) => *top(&mut self.scenes) = scene,
            Next::Back(outcome) if self.scenes.len() > 1 => {
                self.scenes.pop();
                top(&mut self.scenes).resumed(outcome, &mut self.services);
            }
            Next::Back(_) | Next::Quit => self.has_quit = true,
        }
    }
}

impl Game for App {
    fn set_key_labels(&mut self, labels: KeyLabels) {
        self.theme.labels = labels;
    }

    fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Key(event) => {
                if [Key::LEFT_ALT, Key::RIGHT_ALT].contains(&event.key) {
                    self.alt_held = event.down;
                }
                if event.down
                    && (event.key == Key::F11 || event.key == Key::RETURN && self.alt_held)
                {
                    let wanted = !self.services.settings.full_screen;
                    return self
                        .services
                        .settings
                        .change(move |settings| settings.full_screen = wanted);
                }
                if event.down {
                    self.theme.gamepad = event.key.is_gamepad();
                }
                self.inbox.add_key(event);
            }
            InputEvent::Text(typed) => self.inbox.add(MenuInput::Text(typed)),
            InputEvent::PointerMoved(point) => self.inbox.add(MenuInput::Point(point)),
            InputEvent::Click(point) => self.inbox.add(MenuInput::Click(point)),
            InputEvent::RightClick => self.inbox.add(MenuInput::Key(Key::ESCAPE)),
            InputEvent::Wheel(notches) => self.inbox.add(MenuInput::Wheel(notches)),
            InputEvent::FileDropped(path) => self.open_dropped(path),
            InputEvent::Focus(false) | InputEvent::Visible(false) => self.interrupt(),
            InputEvent::Notice(text) => self.services.notify(text),
            InputEvent::Quit => self.has_quit = true,
            InputEvent::Focus(true) | InputEvent::Visible(true) => self.inbox.forget_pointer(),
            InputEvent::Redraw | InputEvent::LayoutChanged => {}
        }
    }

    fn update(&mut self, now: Micros) {
        self.handle_request();
        let gap = now - std::mem::replace(&mut self.services.now, now);
        if self.feedback.pace == Pace::Smooth && gap > STALL {
            self.services.notify(format_args!(
                "The game was held up for {:.0} seconds.",
                gap.seconds()
            ));
            self.interrupt();
        }
        if self.curtain_shut.is_some_and(|shut| now >= shut)
            && let Some(change) = self.change.take()
        {
            self.change_scene(change);
            self.curtain_shut = Some(now);
        }
        let (services, scene) = (&mut self.services, top(&mut self.scenes));
        if self.change.is_none() && self.input.is_none() {
            self.input = self
                .inbox
                .deliver(now, |event| scene.handle_key(event, services));
        }
        services.update();
        let next = scene.update(services);
        self.go(next);
    }

    fn draw(&mut self, frame: &mut Frame) {
        let (now, input) = (self.services.now, self.input.take());
        let mut ui = Ui::new(frame, &self.theme, input, now);
        top(&mut self.scenes).show(&mut ui, &self.services);
        self.services.notices.show(&mut ui, now);
        self.curtain_shut
            .take_if(|shut| self.change.is_none() && now >= *shut + WIPE);
        if let Some(shut) = self.curtain_shut {
            wipe::draw(&mut ui, ((now - shut).seconds() / WIPE.seconds()) as f32);
        }
        self.feedback = ui.feedback;
        if input.is_some() {
            // What the input changed shows only in the next frame.
            self.feedback.pace = Pace::Smooth;
        }
    }

    fn pace(&self) -> Pace {
        if self.inbox.is_busy() || self.change.is_some() {
            Pace::Smooth
        } else {
            self.feedback.pace
        }
    }

    fn window_mode(&self) -> WindowMode {
        WindowMode {
            fullscreen: self.services.settings.full_screen,
            text_input: self.feedback.typing,
            exact_key_times: self
                .scenes
                .last()
                .is_some_and(|scene| scene.needs_exact_keys()),
        }
    }

    fn set_frame_time(&mut self, time: Micros) {
        self.services.frame_work = time;
    }

    fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.services.diagnostics)
    }

    fn is_over(&self) -> bool {
        self.has_quit || self.scenes.last().is_some_and(|scene| scene.is_over())
    }
}

fn top(scenes: &mut [Box<dyn Scene>]) -> &mut Box<dyn Scene> {
    scenes.last_mut().expect("the last scene is never removed")
}
