//! Draws all parts of a drum's screen, from back to front.

use super::layout::DrumLayout;
use super::{notes, sprite};
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::chart::DrumSound;
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::{DrumPlay, Grade};
use crate::game::ui::format::Capitalised;
use crate::game::ui::rhythm::backdrop::Backdrop;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::hud::{self, PlayInfo};
use crate::game::ui::rhythm::{dancer, skin};
use crate::game::ui::toolkit::{PixelSize, RectParts, Ui, colors};

const WINE: Color = Color::hex(0x6e_2444);
/// The clip that lights the drum for each lane's key.
const KEY_LIGHTS: [&str; 4] = ["left_rim", "left_head", "right_head", "right_rim"];
const KEY_SIZE: Vec2 = vec2(20.0, 13.0);
const HELP_MARGIN: f32 = 4.0;
const HELP_WIDTH: f32 = 104.0;

const LIGHT_SECONDS: f32 = 0.14;
const BURST_SECONDS: f32 = 0.2;
/// How long the count of a roll's strikes stays after the last.
const COUNT_SECONDS: f32 = 0.8;

/// Shows a play on a drum. Returns the song time that was clicked on its progress bar.
pub(crate) fn show(
    ui: &mut Ui,
    backdrop: &Backdrop,
    play: &PlayView,
    drum: &DrumPlay,
    info: &PlayInfo,
) -> Option<Micros> {
    ui.set_pixel_size(PixelSize::Small);
    let layout = DrumLayout::new(ui.area(), play, drum);
    let is_scenery = backdrop.draw_dimmed(ui, play.time.seconds(), &play.preferences.field);
    if is_scenery {
        dancer::draw(ui, ui.frame.size.x as f32 / 2.0, play);
    }

    draw_track(ui, &layout, play, drum);
    notes::draw(ui, &layout, play, drum);
    draw_drum(ui, &layout, play, drum);
    draw_bursts(ui, &layout, play, drum);
    draw_life_bar(ui, layout.life_bar, play.judge.score_sheet().life());
    draw_title(ui, &layout, play, info.title);
    notes::draw_flying(ui, &layout, play, drum);
    draw_roll_count(ui, &layout, play, drum);
    let text_center = vec2(layout.target.x, layout.band.y - 40.0);
    hud::show_over_run(ui, play, info, text_center)
}

/// The free space for help, at the left below the track.
pub(crate) fn space_below_track(ui: &Ui, play: &PlayView, drum: &DrumPlay) -> Rect {
    let top = DrumLayout::new(ui.area(), play, drum).band.bottom() + HELP_MARGIN;
    Rect::new(HELP_MARGIN, top, HELP_WIDTH, ui.area().h - top)
}

/// How bright the light of a lane's key is, from 0 to 1.
fn light(play: &PlayView, drum: &DrumPlay, key: usize) -> f32 {
    let Some(struck_at) = drum.struck_at[key] else {
        return 0.0;
    };
    let age = play.seconds_since(struck_at) / LIGHT_SECONDS;
    (1.0 - age * age).max(0.0)
}

fn draw_track(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let band = layout.band;
    ui.fill(band, colors::INK);
    for (index, color) in skin::BORDER.into_iter().enumerate() {
        let gap = index as f32;
        ui.fill(band.row(band.y - gap - 1.0, 1.0), color);
        ui.fill(band.row(band.bottom() + gap, 1.0), color);
    }

    let is_go_go = drum.part.is_go_go(play.time);
    let mut color = colors::NIGHT;
    if is_go_go {
        let pulse = (1.0 - play.beat().rem_euclid(1.0) as f32).powi(2);
        color = color.mixed(WINE, 0.4 + 0.15 * pulse);
    }
    ui.fill(layout.track, color);
    ui.fill(layout.track.top_part(2.0), colors::INK.faded(0.5));
    ui.fill(layout.track.bottom_part(1.0), colors::DUSK);
    notes::draw_bar_lines(ui, layout, drum, play.time);
    if is_go_go {
        let seconds = play.time.seconds().abs() as f32;
        sprite::draw_at_time(ui, "go_go", seconds, layout.target, Color::WHITE);
    }
    sprite::draw(ui, "target", layout.target, Color::WHITE);
}

/// Draws the drum over the notes that have passed, with its keys below it.
fn draw_drum(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let area = layout.drum_area();
    ui.fill(area, WINE);
    ui.fill(
        area.row(layout.track.bottom(), area.h - layout.track.h),
        colors::INK,
    );
    for (index, color) in skin::BORDER.into_iter().enumerate() {
        ui.fill(area.column(area.right() - 3.0 + index as f32, 1.0), color);
    }
    let center = vec2(area.center().x - 2.0, layout.target.y);
    sprite::draw(ui, "drum", center, Color::WHITE);

    let theme = ui.theme;
    let keys = play
        .preferences
        .lane_keys(KEY_LIGHTS.len(), theme.device.is_gamepad());
    for (lane, clip) in KEY_LIGHTS.into_iter().enumerate() {
        let light = light(play, drum, lane);
        sprite::draw(ui, clip, center, Color::WHITE.faded(light));

        let x = area.x + 1.0 + lane as f32 * (KEY_SIZE.x + 2.0);
        let cap = Rect::at(vec2(x, layout.track.bottom() + 2.0), KEY_SIZE);
        let color = sprite::sound_color(DrumSound::OF_KEYS[lane]);
        ui.fill_rounded(cap, color.mixed(Color::WHITE, 0.7 * light));
        let label = theme.short_label(keys[lane]);
        let width = ui.text_width(label).min(cap.w);
        let at = vec2((cap.center().x - width / 2.0).round(), ui.text_top(cap));
        ui.text_fitted(label, at, cap.w, colors::INK);
    }
}

/// Draws a burst on the target for the latest hit, and one on each side of it if both hands struck.
fn draw_bursts(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let mut burst = |time: Micros, offset: Vec2, color: Color| {
        let progress = play.seconds_since(time) / BURST_SECONDS;
        if progress < 1.0 {
            sprite::draw_at_time(ui, "burst", progress, layout.target + offset, color);
        }
    };
    if let Some(time) = drum.both_hands_at {
        burst(time, vec2(0.0, -16.0), Color::WHITE);
        burst(time, vec2(0.0, 16.0), Color::WHITE);
    }
    if let Some(hit) = play.judge.last_judgement(0)
        && hit.grade != Grade::MISS
    {
        burst(hit.at, Vec2::ZERO, skin::grade_color(hit.grade));
    }
    if let Some(time) = play.judge.last_explosion(0) {
        burst(time, Vec2::ZERO, colors::BAD);
    }
    if let Some(roll) = drum.latest_roll(play.time)
        && let Some(time) = roll.last_strike
    {
        if roll.is_popped() {
            burst(time, vec2(46.0, 0.0), colors::BAD);
        } else if !roll.is_balloon {
            burst(time, Vec2::ZERO, colors::ACCENT);
        }
    }
}

/// Shows how many strikes a roll has had, or how many a balloon still needs.
fn draw_roll_count(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, drum: &DrumPlay) {
    let Some(roll) = drum.latest_roll(play.time) else {
        return;
    };
    let is_fresh = |time| play.seconds_since(time) < COUNT_SECONDS;
    let is_going = roll.covers(play.time) && !roll.is_popped();
    if !is_going && !roll.last_strike.is_some_and(is_fresh) {
        return;
    }
    let color = if roll.is_complete() {
        colors::ACCENT
    } else {
        colors::TEXT
    };
    let style = TextStyle::new(2.0, color).centered().outlined();
    let at = vec2(layout.target.x, layout.band.bottom() + 6.0);
    if roll.is_popped() {
        ui.text_styled("Pop!", at, style);
    } else if roll.is_balloon {
        ui.text_styled(roll.strikes_needed - roll.strikes, at, style);
    } else {
        ui.text_styled(format_args!("×{}", roll.strikes), at, style);
    }
}

fn draw_life_bar(ui: &mut Ui, bar: Rect, life: f32) {
    const CELLS: u8 = 25;
    ui.fill_rounded(bar.grown(3.0), colors::INK);
    ui.fill_rounded(bar.grown(2.0), colors::BRONZE);
    ui.fill(bar.grown(1.0), colors::INK);
    let color = skin::life_color(life);
    let filled = bar.left_part((bar.w * life).round());
    ui.fill(bar, colors::NIGHT);
    ui.fill(filled, color.mixed(colors::INK, 0.25));
    ui.fill(filled.top_part(5.0), color);
    for cell in 1..CELLS {
        let x = (bar.x + bar.w * f32::from(cell) / f32::from(CELLS)).round();
        ui.fill(bar.column(x, 1.0), colors::INK.faded(0.6));
    }
    ui.icon(skin::life_icon(life), vec2(bar.right() + 6.0, bar.y - 2.0));
}

/// Draws the song's title and the chart's name over the life bar.
fn draw_title(ui: &mut Ui, layout: &DrumLayout, play: &PlayView, title: &str) {
    let bar = layout.life_bar;
    let name = Capitalised(&play.judge.chart().name);
    let name_width = ui.text_width(&name).min(bar.w / 3.0);
    let title_width = ui.text_width(title).min(bar.w - name_width - 20.0);
    let size = vec2(title_width + name_width + 18.0, 15.0);
    let plate = Rect::at(vec2(bar.right() + 3.0, bar.y - 5.0) - size, size);
    ui.fill_rounded(plate, colors::INK.faded(0.85));
    let at = vec2(plate.x + 5.0, ui.text_top(plate));
    ui.text_fitted(title, at, title_width, colors::ACCENT);
    ui.text_fitted(
        name,
        at + vec2(title_width + 8.0, 0.0),
        name_width,
        colors::TEXT,
    );
}
