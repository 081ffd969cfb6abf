//! A private X server, for tests of the real window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::{NamedTempFile, TempDir};
use tilebeat::base::{IVec2, PixelRect, ivec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::model::picture::Picture;

/// Long enough for a debug build on a busy machine. A test that passes never waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);
const POLL_PERIOD: Duration = Duration::from_millis(25);
const MISSING_TOOLS: &str =
    "the window tests need Xvfb and xdotool (on Debian: apt-get install xvfb xdotool)";
const SCREEN: IVec2 = ivec2(1400, 900);

/// An Xvfb server with no window manager. It is stopped when dropped.
pub struct Display {
    server: Child,
    name: String,
    /// Where the server keeps its screen, as a file.
    folder: TempDir,
}

impl Display {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        // It picks a free display number, and prints that on standard output.
        command.args(["-displayfd", "1"]);
        command.args(["-nolisten", "tcp", "-noreset", "-nocursor"]);
        command.args(["-screen", "0", &format!("{}x{}x24", SCREEN.x, SCREEN.y)]);
        command.arg("-fbdir").arg(folder.path());
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.spawn().expect(MISSING_TOOLS);
        let mut number = String::new();
        let mut stdout = BufReader::new(server.stdout.as_mut().unwrap());
        stdout.read_line(&mut number).unwrap();
        let display = Self {
            server,
            name: format!(":{}", number.trim()),
            folder,
        };
        assert!(!number.is_empty(), "Xvfb did not start");
        display
    }

    /// What `DISPLAY` has to be for a program to use it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts `command` here, waits for its window to show, and gives that the keyboard.
    pub fn launch(&self, mut command: Command) -> Running<'_> {
        let stdout = NamedTempFile::new().unwrap();
        let stderr = NamedTempFile::new().unwrap();
        command
            .env("DISPLAY", self.name())
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap());
        let mut running = Running {
            display: self,
            child: command.spawn().unwrap(),
            window: String::new(),
            stdout,
            stderr,
        };
        running.window = wait_for("the window", || {
            assert!(
                running.is_running(),
                "it ended before its window showed: {}",
                running.messages()
            );
            let found = self.xdotool(&["search", "--onlyvisible", "--name", "^tilebeat"])?;
            found.lines().next().map(str::to_owned)
        });
        running.focus();
        running
    }

    /// What xdotool printed, if it succeeded.
    pub fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.name)
            .output()
            .expect(MISSING_TOOLS);
        if !output.status.success() {
            return None;
        }
        Some(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// A part of the screen. The file is in XWD format: a header of big-endian words, a palette, then the pixels.
    fn capture(&self, area: PixelRect) -> Picture {
        const HEADER_BYTES: usize = 0;
        const BYTES_PER_ROW: usize = 12;
        const PALETTE_COLORS: usize = 19;
        const BYTES_PER_COLOR: usize = 12;
        const OPAQUE: u32 = 0xff00_0000;

        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let (words, _) = file.as_chunks::<4>();
        let header = |field: usize| u32::from_be_bytes(words[field]) as usize;
        let first_pixel = (header(HEADER_BYTES) + BYTES_PER_COLOR * header(PALETTE_COLORS)) / 4;
        let stride = header(BYTES_PER_ROW) / 4;

        let area = area.intersection(PixelRect::at(IVec2::ZERO, SCREEN));
        let mut pixels = Vec::new();
        for y in area.y..area.bottom() {
            let start = first_pixel + y as usize * stride + area.x as usize;
            for word in &words[start..start + area.w as usize] {
                pixels.push(u32::from_ne_bytes(*word) | OPAQUE);
            }
        }
        Picture::from_pixels(area.size(), pixels)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // SIGTERM, unlike SIGKILL, lets it remove its socket.
        terminate(&self.server);
        let _ = self.server.wait();
    }
}

/// A program with a window on a [`Display`]. It is killed when dropped.
pub struct Running<'a> {
    display: &'a Display,
    child: Child,
    window: String,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Running<'_> {
    /// Presses and releases a key, by its X name: `Return`, `space`, `z`, `Right`.
    pub fn press(&self, key: &str) {
        self.send(&["key", key]);
    }

    pub fn key_down(&self, key: &str) {
        self.send(&["keydown", key]);
    }

    pub fn key_up(&self, key: &str) {
        self.send(&["keyup", key]);
    }

    pub fn click(&self, at: IVec2) {
        let x = at.x.to_string();
        let y = at.y.to_string();
        self.send(&["mousemove", "--window", &self.window, &x, &y, "click", "1"]);
    }

    pub fn resize(&self, size: IVec2) {
        let width = size.x.to_string();
        let height = size.y.to_string();
        self.send(&["windowsize", &self.window, &width, &height]);
    }

    pub fn focus(&self) {
        self.send(&["windowfocus", "--sync", &self.window]);
    }

    pub fn title(&self) -> String {
        let line = self.send(&["getwindowname", &self.window]);
        line.trim_end().to_owned()
    }

    /// What the window shows now.
    pub fn screenshot(&self) -> Picture {
        let geometry = self.send(&["getwindowgeometry", "--shell", &self.window]);
        let value = |name: &str| -> i32 {
            let text = geometry.lines().find_map(|line| line.strip_prefix(name));
            text.unwrap().parse().unwrap()
        };
        let area = PixelRect::new(value("X="), value("Y="), value("WIDTH="), value("HEIGHT="));
        self.display.capture(area)
    }

    /// The first screenshot that is `wanted`. If none comes, the last one is saved for a look.
    pub fn wait_for_picture(
        &self,
        what: &str,
        mut wanted: impl FnMut(&Picture) -> bool,
    ) -> Picture {
        let found = poll(|| {
            let screenshot = self.screenshot();
            wanted(&screenshot).then_some(screenshot)
        });
        if let Some(screenshot) = found {
            return screenshot;
        }
        let name = format!("window-{}.png", self.child.id());
        let path = std::env::temp_dir().join(name);
        fs::write(&path, encode_png(&self.screenshot()).unwrap()).unwrap();
        let messages = self.messages();
        panic!("gave up waiting for {what}; the window is in {path:?}. {messages}")
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// What it has written to standard error so far.
    pub fn messages(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap()).into_owned()
    }

    /// Waits for it to end.
    pub fn finish(mut self) -> Output {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        Output {
            status,
            stdout: fs::read(&self.stdout).unwrap(),
            stderr: fs::read(&self.stderr).unwrap(),
        }
    }

    /// Sends SIGTERM, which the game takes as its window being closed, and waits for it to end.
    pub fn quit(mut self) -> Output {
        if self.is_running() {
            terminate(&self.child);
        }
        self.finish()
    }

    fn send(&self, arguments: &[&str]) -> String {
        self.display
            .xdotool(arguments)
            .unwrap_or_else(|| panic!("xdotool {arguments:?} failed: {}", self.messages()))
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Calls `answer` until it returns something. Panics after a minute.
pub fn wait_for<T>(what: &str, answer: impl FnMut() -> Option<T>) -> T {
    poll(answer).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn poll<T>(mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(answer) = answer() {
            return Some(answer);
        }
        thread::sleep(POLL_PERIOD);
    }
    None
}

fn terminate(child: &Child) {
    let kill = format!("kill {}", child.id());
    let _ = Command::new("sh").args(["-c", &kill]).status();
}
