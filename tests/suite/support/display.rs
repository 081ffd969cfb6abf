//! A private X server, for tests of the real window.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::{NamedTempFile, TempDir};
use tilebeat::base::{IVec2, PixelRect, ivec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::model::picture::Picture;

/// Long enough for a debug build on a busy machine. A test that passes never waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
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
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
            ])
            .arg(format!("{}x{}x24", SCREEN.x, SCREEN.y))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect(
                "the window tests need Xvfb and xdotool (on Debian: apt-get install xvfb xdotool)",
            );
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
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
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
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
            .output();
        let output = output.expect("the window tests need xdotool");
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// A part of the screen. The file is in XWD format: a header of big-endian words, a palette, then the pixels.
    fn capture(&self, area: PixelRect) -> Picture {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap()) as usize;
        let (start, stride) = (field(0) + 12 * field(19), field(12));
        let area = area.intersection(PixelRect::at(IVec2::ZERO, SCREEN));
        let mut pixels: Vec<u32> = Vec::new();
        for y in area.y..area.bottom() {
            let row =
                &file[start + y as usize * stride + area.x as usize * 4..][..area.w as usize * 4];
            pixels.extend(bytemuck::pod_collect_to_vec::<u8, u32>(row));
        }
        pixels.iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
        Picture::from_pixels(area.size(), pixels)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, so that it removes its socket.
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
        self.send(&[
            "mousemove",
            "--window",
            &self.window,
            &at.x.to_string(),
            &at.y.to_string(),
            "click",
            "1",
        ]);
    }

    pub fn resize(&self, size: IVec2) {
        self.send(&[
            "windowsize",
            &self.window,
            &size.x.to_string(),
            &size.y.to_string(),
        ]);
    }

    pub fn focus(&self) {
        self.send(&["windowfocus", "--sync", &self.window]);
    }

    pub fn title(&self) -> String {
        self.send(&["getwindowname", &self.window])
            .trim_end()
            .to_owned()
    }

    /// What the window shows now.
    pub fn screenshot(&self) -> Picture {
        let geometry = self.send(&["getwindowgeometry", "--shell", &self.window]);
        let value = |name: &str| {
            geometry
                .lines()
                .find_map(|line| line.strip_prefix(name)?.parse().ok())
                .unwrap()
        };
        self.display.capture(PixelRect::new(
            value("X="),
            value("Y="),
            value("WIDTH="),
            value("HEIGHT="),
        ))
    }

    /// The first screenshot that is `wanted`.
    pub fn wait_for_picture(
        &self,
        what: &str,
        mut wanted: impl FnMut(&Picture) -> bool,
    ) -> Picture {
        keep_asking(|| Some(self.screenshot()).filter(&mut wanted)).unwrap_or_else(|| {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join(format!("window-{}.png", self.child.id()));
            fs::write(&path, encode_png(&self.screenshot()).unwrap()).unwrap();
            panic!(
                "gave up waiting for {what}; the window is in {}. {}",
                path.display(),
                self.messages()
            )
        })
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

/// Asks again and again until there is an answer.
pub fn wait_for<T>(what: &str, answer: impl FnMut() -> Option<T>) -> T {
    keep_asking(answer).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn keep_asking<T>(mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = answer() {
            return Some(answer);
        }
        thread::sleep(Duration::from_millis(25));
    }
    None
}

fn terminate(child: &Child) {
    let _ = Command::new("sh")
        .arg("-c")
        .arg(format!("kill {}", child.id()))
        .status();
}
