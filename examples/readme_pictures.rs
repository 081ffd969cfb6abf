//! Makes the README's pictures again from real play: `cargo run --release --example readme_pictures`.

use std::fs::{self, File};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tilebeat::base::{IVec2, Micros, TICKS_PER_SECOND, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::game::rhythm::SongStyle;
use tilebeat::import;
use tilebeat::internals::{
    App, Folders, LevelScene, PlayOptions, Scene, Services, song_scene, title_scene,
};
use tilebeat::main_loop::Game;
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::render::{Frame, rasterise};

const FOLDER: &str = "docs/pictures";
const STILL_SIZE: IVec2 = ivec2(1152, 648);
const FILM_SIZE: IVec2 = ivec2(768, 432);
const TICKS_PER_FRAME: u16 = 4;

/// What a picture shows.
#[derive(Clone, Copy)]
enum Subject {
    Title,
    /// A level, played by the recorded win that ships beside it.
    Level(&'static str),
    /// A chart, played by the game.
    Chart(&'static str),
    /// A run through a chart, played by the game.
    Run(&'static str),
}

/// Each still's name, its subject, and the second that it shows.
const STILLS: [(&str, Subject, f64); 4] = [
    ("run", Subject::Run("charts/market/hard.tja"), 12.0),
    ("title", Subject::Title, 0.0),
    ("market", Subject::Level("maps/market-1.tmx"), 54.0),
    ("rhythm", Subject::Chart("charts/meadow/hard.tja"), 30.2),
];

/// The parts of the film: each one's subject, and the seconds that it shows.
const CLIPS: [(Subject, Range<f64>); 6] = [
    (Subject::Run("charts/meadow/hard.tja"), 12.0..14.4),
    (Subject::Level("maps/meadow-2.tmx"), 121.0..122.2),
    (Subject::Level("maps/market-1.tmx"), 53.0..54.1),
    (Subject::Level("maps/cistern-2.tmx"), 26.5..27.4),
    (Subject::Level("maps/great-bell.tmx"), 88.0..89.0),
    (Subject::Chart("charts/belfry/hard.tja"), 20.0..21.0),
];

fn main() -> Result<()> {
    let folder = Path::new(FOLDER);
    fs::create_dir_all(folder)?;
    for (name, subject, seconds) in STILLS {
        let mut game = HeadlessGame::start(subject)?;
        let picture = game.picture_at(tick_at(seconds), STILL_SIZE);
        let png = formats::picture::encode_png(&picture)?;
        fs::write(folder.join(format!("{name}.png")), png)?;
    }
    write_film(&folder.join("play.png"))
}

/// An animated PNG, which holds pixel art in less room than a GIF does.
fn write_film(path: &Path) -> Result<()> {
    let mut frames = Vec::new();
    for (subject, seconds) in CLIPS {
        let mut game = HeadlessGame::start(subject)?;
        let ticks = tick_at(seconds.start)..tick_at(seconds.end);
        for tick in ticks.step_by(TICKS_PER_FRAME.into()) {
            frames.push(rgb_bytes(&game.picture_at(tick, FILM_SIZE)));
        }
    }
    let size = FILM_SIZE.as_uvec2();
    let mut encoder = png::Encoder::new(File::create(path)?, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    // A filter would turn the few colours into many differences.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_frame_delay(TICKS_PER_FRAME, TICKS_PER_SECOND as u16)?;
    let mut writer = encoder.write_header()?;
    for frame in frames {
        writer.write_image_data(&frame)?;
    }
    Ok(writer.finish()?)
}

fn tick_at(seconds: f64) -> u64 {
    Micros::from_seconds(seconds).ticks()
}

fn rgb_bytes(picture: &Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    for pixel in picture.pixels() {
        let color = unpremultiply(*pixel);
        bytes.extend([color.r, color.g, color.b]);
    }
    bytes
}

/// The game with no window. It runs only as far as a picture needs.
struct HeadlessGame {
    app: App,
    next_tick: u64,
}

impl HeadlessGame {
    fn start(subject: Subject) -> Result<Self> {
        let folders = Folders::find();
        let levels = import::level_source(folders.files());
        let mut services = Services::headless(folders, levels)?;
        let settings = &mut services.settings;
        settings.change(|settings| settings.key_hints = false);
        let scene = open_scene(subject, &mut services)?;
        Ok(Self {
            app: App::new(services, scene),
            next_tick: 0,
        })
    }

    fn picture_at(&mut self, tick: u64, size: IVec2) -> Picture {
        while self.next_tick <= tick {
            self.app.update(Micros::from_ticks(self.next_tick));
            self.next_tick += 1;
        }
        let mut frame = Frame::new(size);
        self.app.draw(&mut frame);
        rasterise(&frame)
    }
}

fn open_scene(subject: Subject, services: &mut Services) -> Result<Box<dyn Scene>> {
    let mut options = PlayOptions {
        direct: true,
        ..PlayOptions::default()
    };
    match subject {
        Subject::Title => Ok(title_scene(services)),
        Subject::Level(path) => {
            let keys_path = PathBuf::from(format!("{path}.keys"));
            let bytes = services.files.read(&keys_path)?;
            options.input = Some(formats::keys::read(&bytes, &keys_path)?);
            let scene = LevelScene::open_now(LevelChoice::at(path), options, services)?;
            Ok(Box::new(scene))
        }
        Subject::Chart(path) | Subject::Run(path) => {
            if matches!(subject, Subject::Run(_)) {
                options.style = SongStyle::Run;
            }
            options.autoplay = true;
            Ok(song_scene(Path::new(path), &options, services)?)
        }
    }
}
