//! The screens around a level. Each shows itself and returns what the player asked for.

pub mod about;
pub mod ending;
pub mod hud;
pub mod level_list;
pub mod loading;
pub mod options;
pub mod pause;
pub mod results;
pub mod title;
pub mod world_map;

use std::fmt::{self, Display};

use super::toolkit::{Ui, colors};
use crate::base::{Micros, Vec2, vec2};
use crate::content::model::progress::Record;

/// A time as `m:ss.cc`.
#[derive(Clone, Copy)]
pub struct Stopwatch(pub Micros);

impl Display for Stopwatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = self.0.0 / 10_000;
        write!(
            f,
            "{}:{:02}.{:02}",
            hundredths / 6000,
            hundredths / 100 % 60,
            hundredths % 100
        )
    }
}

/// Draws a level's best time and coins in one line, up to the top right corner `at`.
fn draw_record(ui: &mut Ui, record: &Record, mut at: Vec2) {
    let mut figure = |icon: &str, text: &dyn Display, color| {
        at.x -= ui.text_right(text, at, color) + 14.0;
        ui.icon(icon, at);
        at -= vec2(8.0, 0.0);
    };
    if record.coins_in_level > 0 {
        let color = if record.coins >= record.coins_in_level {
            colors::ACCENT
        } else {
            colors::TEXT
        };
        figure(
            "coin",
            &format_args!("{}/{}", record.coins, record.coins_in_level),
            color,
        );
    }
    if let Some(time) = record.time {
        figure("clock", &Stopwatch(time), colors::TEXT);
    }
}
