//! [`App`], which the main loop runs. It passes input to the top scene, updates that scene and draws it.

use std::path::PathBuf;
use std::sync::Arc;

use super::input_queue::InputQueue;
use super::level::LevelScene;
use super::scene_stack::SceneStack;
use super::{Next, PlayReport, Scene, Services, rhythm};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::named_game;
use crate::content::model::input::{InputEvent, Key, KeyEvent, KeyLabels};
use crate::engine::main_loop::{Game, Pace, WindowMode};
use crate::engine::render::Frame;
use crate::game::playthrough::LevelChoice;
use crate::game::ui::toolkit::{Feedback, InputDevice, MenuInput, Theme, Ui};
use crate::game::ui::{notices, wipe};

/// A longer gap between two frames of a moving picture interrupts the scene, since nobody can have played through it.
const MAX_FRAME_GAP: Micros = Micros::from_millis(1500);
/// The lower edge of the message about a broken `game.toml`, in UI pixels.
const GAME_ERROR_BOTTOM: f32 = 160.0;

/// The whole program except for its window: events go in, and frames come out.
pub struct App {
    /// What the scenes use.
    pub services: Services,
    theme: Theme,
    stack: SceneStack,
    input_queue: InputQueue,
    /// The input for the menu of the next frame that is drawn.
    menu_input: Option<MenuInput>,
    /// What the last frame that was drawn asked for.
    feedback: Feedback,
    is_alt_held: bool,
    is_window_closed: bool,
}

impl App {
    /// An app that starts with `scene`.
    pub fn new(services: Services, scene: Box<dyn Scene>) -> Self {
        let mut theme = Theme::new(services.art.clone(), services.font.clone());
        theme.is_packed = services.files.is_packed();
        Self {
            theme,
            services,
            stack: SceneStack::new(scene),
            input_queue: InputQueue::new(),
            menu_input: None,
            feedback: Feedback::default(),
            is_alt_held: false,
            is_window_closed: false,
        }
    }

    /// The state of the lowest play on the stack, which is the one that the command line started.
    pub fn report(&self) -> Option<PlayReport> {
        self.stack.scenes().iter().find_map(|scene| scene.report())
    }

    /// An error if the keys in [`Self::report`] would not repeat the play.
    pub(crate) fn check_recording(&self) -> Result<()> {
        self.stack.scenes()[0].check_recording()
    }

    fn handle_key(&mut self, event: KeyEvent) {
        if event.key == Key::LEFT_ALT || event.key == Key::RIGHT_ALT {
            self.is_alt_held = event.down;
        }
        if event.down {
            let is_alt_return = event.key == Key::RETURN && self.is_alt_held;
            if event.key == Key::F11 || is_alt_return {
                self.toggle_full_screen();
                return;
            }
            self.theme.device = InputDevice::from_key(event.key);
        }
        self.input_queue.add_key(event);
    }

    fn toggle_full_screen(&mut self) {
        let settings = &mut self.services.settings;
        let wanted = !settings.full_screen;
        settings.change(move |settings| settings.full_screen = wanted);
    }

    fn open_dropped_file(&mut self, path: PathBuf) {
        if named_game(&*self.services.files, &path).is_some() {
            let advice = format_args!(
                "That is a whole game. To play it, run: tilebeat {}",
                path.display()
            );
            self.services.notify(advice);
            return;
        }
        if self.stack.top().has_unsaved_work() {
            self.services
                .notify("First save these changes, or throw them away.");
            return;
        }
        self.interrupt();
        let next = match kind::detect(&*self.services.files, &path) {
            FileKind::Chart => Next::Push(rhythm::open_song(path, &mut self.services)),
            FileKind::Level => Next::push(LevelScene::open(LevelChoice::at(path), &self.services)),
        };
        self.go_to(next);
    }

    /// Carries out what the player asked for in the last frame, and plays the menu's sound for it.
    fn handle_request(&mut self) {
        let next = self.stack.top_mut().handle_request(&mut self.services);
        if let Some(effect) = self.feedback.sound.take() {
            self.services.sound.play(effect);
        }
        self.go_to(next);
    }

    fn interrupt(&mut self) {
        // The request came first. If it was to resume a play, the play must stop again.
        self.handle_request();
        self.feedback.pace = Pace::Still;
        self.input_queue.stop_repeating();
        self.stack.top_mut().interrupted(&mut self.services);
    }

    fn close(&mut self) {
        self.is_window_closed = !self.stack.top().has_unsaved_work();
        self.stack.top_mut().closing(&mut self.services);
    }

    fn advance_clock(&mut self, now: Micros) {
        let gap = now - self.services.now;
        self.services.now = now;
        if self.feedback.pace == Pace::Smooth && gap > MAX_FRAME_GAP {
            let seconds = gap.seconds();
            let message = format_args!("The game was held up for {seconds:.0} seconds.");
            self.services.notify(message);
            self.interrupt();
        }
    }

    /// Gives the waiting keys to the top scene, until one is left for its menu.
    fn deliver_input(&mut self) {
        if self.stack.is_changing() || self.menu_input.is_some() {
            return;
        }
        let now = self.services.now;
        let scene = self.stack.top_mut();
        let offer_to_scene = |event| scene.handle_key(event, &mut self.services);
        self.menu_input = self.input_queue.next_menu_input(now, offer_to_scene);
    }

    /// Starts a change of scene, unless one is under way already.
    fn go_to(&mut self, next: Next) {
        if matches!(next, Next::Stay) || self.stack.is_changing() {
            return;
        }
        self.stack.start_change(next, self.services.now);
        // A scene that is being left must make no more requests, or it would carry them out when it is resumed.
        self.menu_input = None;
        self.input_queue.stop_repeating();
    }
}

impl Game for App {
    fn handle(&mut self, event: InputEvent) {
        let queue = &mut self.input_queue;
        match event {
            InputEvent::Key(event) => self.handle_key(event),
            InputEvent::Text(typed) => queue.add(MenuInput::Text(typed)),
            InputEvent::PointerMoved(point) => {
                self.services.pointer = Some(point);
                queue.move_pointer(point);
            }
            InputEvent::Click(point) => queue.add(MenuInput::Click(point)),
            InputEvent::Release(point) => queue.add(MenuInput::Release(point)),
            InputEvent::RightClick => queue.add(MenuInput::Key(Key::ESCAPE)),
            InputEvent::Wheel(notches) => queue.add(MenuInput::Wheel(notches)),
            InputEvent::FileDropped(_) if self.services.files.is_packed() => {}
            InputEvent::FileDropped(path) => self.open_dropped_file(path),
            InputEvent::Focus(false) | InputEvent::Visible(false) => self.interrupt(),
            InputEvent::Focus(true) | InputEvent::Visible(true) => queue.forget_pointer(),
            InputEvent::Notice(text) => self.services.notify(text),
            InputEvent::Quit => self.close(),
            InputEvent::Redraw | InputEvent::LayoutChanged => {}
        }
    }

    fn update(&mut self, now: Micros) {
        self.handle_request();
        self.advance_clock(now);
        self.stack.update(&mut self.services);
        self.deliver_input();
        self.services.update();
        let next = self.stack.top_mut().update(&mut self.services);
        self.go_to(next);
    }

    fn draw(&mut self, frame: &mut Frame) {
        let now = self.services.now;
        let input = self.menu_input.take();
        self.theme.game = Arc::clone(&self.services.game.info);
        self.theme.note_skin = Arc::clone(&self.services.skin.pictures);
        let mut ui = Ui::new(frame, &self.theme, input, now);
        self.stack.top_mut().show(&mut ui, &self.services);
        if let Some(error) = &self.services.game.error {
            notices::draw_reload_error(&mut ui, error, GAME_ERROR_BOTTOM);
        }
        self.services.notices.show(&mut ui, now);
        if let Some(progress) = self.stack.wipe_progress(now) {
            wipe::draw(&mut ui, progress);
        }
        if input.is_some() {
            // The next update carries out what the input asked for, and the frame after it shows the result.
            ui.animate(Pace::Smooth);
        }
        self.feedback = ui.feedback;
    }

    fn is_over(&self) -> bool {
        self.is_window_closed || self.stack.has_quit() || self.stack.top().is_over()
    }

    fn pace(&self) -> Pace {
        if self.input_queue.is_busy() || self.stack.is_changing() {
            Pace::Smooth
        } else {
            self.feedback.pace
        }
    }

    fn window_mode(&self) -> WindowMode {
        WindowMode {
            fullscreen: self.services.settings.full_screen,
            text_input: self.feedback.is_typing,
            text_area: self.feedback.text_area,
            exact_key_times: self.stack.top().needs_exact_keys(),
        }
    }

    fn set_key_labels(&mut self, labels: KeyLabels) {
        self.theme.labels = labels;
    }

    fn set_frame_time(&mut self, time: Micros) {
        self.services.frame_time = time;
    }

    fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.services.diagnostics)
    }
}
