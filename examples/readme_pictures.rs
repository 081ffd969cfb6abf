//! Makes the README's pictures again from real play: `cargo run --release --example readme_pictures`.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use tilebeat::base::{IVec2, Micros, ivec2};
use tilebeat::formats::{self, Files};
use tilebeat::game::app::level::{LevelChoice, LevelScene};
use tilebeat::game::app::{App, PlayOptions, Scene, Services, rhythm, title};
use tilebeat::import;
use tilebeat::library::Folders;
use tilebeat::main_loop::Game;
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::render::{Frame, rasterise};

const FOLDER: &str = "docs/pictures";
const FILM_SIZE: IVec2 = ivec2(768, 432);
const STILL_SIZE: IVec2 = ivec2(1152, 648);
const TICKS_A_FILM_FRAME: u64 = 3;

/// What the film shows: a level's recorded win or a chart's autoplay, from one second to another.
const CLIPS: [(&str, f64, f64); 5] = [
    ("maps/meadow-2.tmx", 27.6, 29.8),
    ("maps/market-1.tmx", 3.3, 4.4),
    ("maps/cistern-2.tmx", 40.8, 42.0),
    ("maps/belfry-1.tmx", 25.0, 26.4),
    ("charts/belfry/hard.tja", 20.0, 21.3),
];
const STILLS: [(&str, &str, f64); 3] = [
    ("title", "", 0.0),
    ("market", "maps/market-1.tmx", 9.0),
    ("rhythm", "charts/meadow/hard.tja", 30.2),
];

/// The game with no window, on a clock that the caller turns.
struct Take {
    app: App,
    tick: u64,
}

impl Take {
    fn of(path: &str) -> Result<Self> {
        let folders = Folders::find();
        let levels = import::level_source(folders.files());
        let mut services = Services::headless(folders, levels)?;
        services
            .settings
            .change(|settings| settings.key_hints = false);
        let mut options = PlayOptions {
            direct: true,
            autoplay: true,
            ..Default::default()
        };
        let scene: Box<dyn Scene> = if path.starts_with("maps") {
            let keys = format!("{path}.keys");
            options.input = Some(formats::keys::read(
                &services.files.read(keys.as_ref())?,
                keys.as_ref(),
            )?);
            Box::new(LevelScene::open_now(
                LevelChoice::at(path),
                options,
                &mut services,
            )?)
        } else if path.starts_with("charts") {
            rhythm::play(path.as_ref(), &options, &mut services)?
        } else {
            title::scene(&mut services)
        };
        Ok(Self {
            app: App::new(services, scene),
            tick: 0,
        })
    }

    fn picture_at(&mut self, tick: u64, size: IVec2) -> Picture {
        while self.tick <= tick {
            self.app.update(Micros::from_ticks(self.tick));
            self.tick += 1;
        }
        let mut frame = Frame::new(size);
        self.app.draw(&mut frame);
        rasterise(&frame)
    }
}

fn tick_at(seconds: f64) -> u64 {
    Micros::from_seconds(seconds).ticks()
}

fn main() -> Result<()> {
    let folder = Path::new(FOLDER);
    fs::create_dir_all(folder)?;
    for (name, path, seconds) in STILLS {
        let picture = Take::of(path)?.picture_at(tick_at(seconds), STILL_SIZE);
        fs::write(
            folder.join(format!("{name}.png")),
            formats::picture::encode_png(&picture)?,
        )?;
    }

    let [width, height] = FILM_SIZE.as_u16vec2().to_array();
    let mut film = gif::Encoder::new(File::create(folder.join("play.gif"))?, width, height, &[])?;
    film.set_repeat(gif::Repeat::Infinite)?;
    for (path, from, to) in CLIPS {
        let mut take = Take::of(path)?;
        for tick in (tick_at(from)..tick_at(to)).step_by(TICKS_A_FILM_FRAME as usize) {
            let picture = take.picture_at(tick, FILM_SIZE);
            let colors = picture.pixels().iter().map(|pixel| unpremultiply(*pixel));
            let rgb: Vec<u8> = colors
                .flat_map(|color| [color.r, color.g, color.b])
                .collect();
            let hundredths = (Micros::from_ticks(TICKS_A_FILM_FRAME).millis() / 10.0) as u16;
            film.write_frame(&gif::Frame {
                delay: hundredths,
                ..gif::Frame::from_rgb_speed(width, height, &rgb, 10)
            })?;
        }
    }
    Ok(())
}
