//! The note field, in window pixels. Each position is worked out from the song's time, so any moment can be shown.

use std::sync::{Arc, LazyLock};

use super::look::{self, note_sprite};
use crate::base::{Color, Micros, Rect, Vec2, ivec2, vec2};
use crate::content::model::chart::{Chart, MAX_LANES, Note, NoteKind, Preferences};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;
use crate::game::rhythm::{Grade, Judge, NoteState};
use crate::game::ui::toolkit::{Ui, colors};

/// The width of a lane and of a note, in the note's own pixels.
const LANE_WIDTH: f32 = 36.0;
const NOTE_WIDTH: f32 = 32.0;
/// Past this many in view, notes in a lane or beat lines only cover each other.
const MAX_IN_VIEW: usize = 96;
const BURST_SECONDS: f32 = 0.22;
const DEAD: Color = Color::hex(0x4f_5573);

/// White that fades out from the bottom row to the top.
static FADE: LazyLock<Arc<Picture>> = LazyLock::new(|| {
    Arc::new(Picture::from_fn(ivec2(1, 32), |point| {
        Color::WHITE.faded((point.y as f32 / 31.0).powi(2))
    }))
});

/// A moment of a play.
#[derive(Clone, Copy)]
pub struct PlayView<'a> {
    /// The play.
    pub judge: &'a Judge,
    /// The song time to show.
    pub time: Micros,
    /// Which lanes' keys are down.
    pub held: [bool; MAX_LANES],
    /// The player's settings.
    pub preferences: &'a Preferences,
}

impl PlayView<'_> {
    /// Real seconds since a moment of the song; infinite if it is still to come.
    pub(super) fn since(&self, time: Micros) -> f32 {
        // A hit is judged by the sound's clock, which may be a little ahead of the picture's.
        let seconds = ((self.time - time).seconds() / self.judge.rules().rate) as f32;
        if seconds < -0.25 {
            f32::INFINITY
        } else {
            seconds.max(0.0)
        }
    }
}

/// Where the field is, in window pixels.
#[derive(Clone, Copy, Debug)]
pub struct FieldLayout {
    /// All lanes.
    pub area: Rect,
    /// Where notes are due.
    pub line: f32,
    /// Which way notes move: 1 is down the window and -1 up.
    pub way: f32,
    /// Window pixels for each of a note's.
    pub zoom: f32,
    lane_width: f32,
    pixels_per_second: f32,
}

impl FieldLayout {
    /// The field for `moment`, in the middle of `room` and as high as it.
    pub fn new(room: Rect, moment: &PlayView) -> Self {
        let lanes = moment.judge.chart().lanes as f32;
        let fitting = (room.h / 280.0).min(room.w / lanes / LANE_WIDTH);
        let zoom = if fitting >= 1.0 {
            (fitting * 2.0).floor() / 2.0
        } else {
            fitting
        };
        let lane_width = (LANE_WIDTH * zoom).round();
        let area = Rect {
            x: (room.center().x - lanes * lane_width / 2.0).round(),
            w: lanes * lane_width,
            ..room
        };
        let way = if moment.preferences.scroll_up {
            -1.0
        } else {
            1.0
        };
        let slowest = Preferences::MIN_SCROLL_SPEED;
        let fastest = Preferences::MAX_SCROLL_SPEED;
        let speed = f32::from(moment.preferences.scroll_speed.clamp(slowest, fastest)) / 10.0;
        let pixels_per_second = room.h * speed / moment.judge.rules().rate as f32;
        Self {
            area,
            line: (room.center().y + way * room.h * 0.34).round(),
            way,
            zoom,
            lane_width,
            pixels_per_second,
        }
    }

    fn lane(&self, lane: usize) -> Rect {
        Rect {
            x: self.area.x + lane as f32 * self.lane_width,
            w: self.lane_width,
            ..self.area
        }
    }

    fn y(&self, ahead: Micros) -> f32 {
        let margin = NOTE_WIDTH * self.zoom;
        let y = self.line - self.way * ahead.seconds() as f32 * self.pixels_per_second;
        y.clamp(self.area.y - margin, self.area.bottom() + margin)
            .round()
    }

    /// The first and last times in view.
    fn span(&self, now: Micros) -> (Micros, Micros) {
        let reach = |share: f32| {
            (self.area.h * share + NOTE_WIDTH * self.zoom / 2.0) / self.pixels_per_second
        };
        (
            now - Micros::from_seconds(reach(0.16).into()),
            now + Micros::from_seconds(reach(0.84).into()),
        )
    }

    /// A strip of `area` that fades out over `length` from the line, against the notes' way.
    fn glow(&self, ui: &mut Ui, area: Rect, length: f32, color: Color) {
        let strip = Rect {
            y: self.line.min(self.line - self.way * length),
            h: length,
            ..area
        };
        ui.frame.overlay.push(
            Quad::new(&FADE, FADE.bounds(), strip)
                .flipped(false, self.way < 0.0)
                .colored(color),
        );
    }
}

/// A chart's notes by lane, arranged so that a frame looks only at those in view.
pub struct NoteField {
    /// Each note's index, after the latest end of the lane's notes up to it.
    lanes: Vec<Vec<(Micros, usize)>>,
}

impl NoteField {
    /// The field of `chart`.
    pub fn new(chart: &Chart) -> Self {
        let mut lanes = vec![Vec::<(Micros, usize)>::new(); chart.lanes];
        for (index, note) in chart.notes.iter().enumerate() {
            let lane = &mut lanes[usize::from(note.lane)];
            lane.push((
                lane.last()
                    .map_or(note.end, |(reach, _)| note.end.max(*reach)),
                index,
            ));
        }
        Self { lanes }
    }

    /// Draws the lanes, their keys and the notes.
    pub fn draw(&self, ui: &mut Ui, layout: &FieldLayout, moment: &PlayView) {
        draw_board(ui, layout, moment);
        let ((first, last), notes) = (layout.span(moment.time), &moment.judge.chart().notes);
        for (index, lane) in self.lanes.iter().enumerate() {
            draw_receptor(ui, layout, moment, index);
            let coming = &lane[lane.partition_point(|(reach, _)| *reach < first)..];
            let in_view = coming
                .partition_point(|(_, note)| notes[*note].time <= last)
                .min(MAX_IN_VIEW);
            for &(_, note) in coming[..in_view].iter().rev() {
                draw_note(
                    ui,
                    layout,
                    moment,
                    &notes[note],
                    moment.judge.note_states()[note],
                );
            }
            draw_bursts(ui, layout, moment, index);
        }
    }
}

fn draw_board(ui: &mut Ui, layout: &FieldLayout, moment: &PlayView) {
    let (area, chart, pixel) = (
        layout.area,
        moment.judge.chart(),
        layout.zoom.floor().max(1.0),
    );
    let list = &mut ui.frame.overlay;
    list.fill(area, colors::INK);
    for lane in (1..chart.lanes).map(|lane| layout.lane(lane)) {
        list.fill(
            Rect {
                x: lane.x - (pixel / 2.0).floor(),
                w: pixel,
                ..area
            },
            colors::NIGHT,
        );
    }
    for (step, color) in [colors::BRASS, colors::BRONZE, colors::INK]
        .into_iter()
        .enumerate()
    {
        let out = step as f32 * pixel;
        list.fill(
            Rect {
                x: area.x - out - pixel,
                w: pixel,
                ..area
            },
            color,
        );
        list.fill(
            Rect {
                x: area.right() + out,
                w: pixel,
                ..area
            },
            color,
        );
    }
    let (first, last) = layout.span(moment.time);
    for beat in chart.tempo.beat_lines(first, last).take(MAX_IN_VIEW) {
        let color = if beat.starts_bar {
            colors::DUSK
        } else {
            colors::NIGHT
        };
        list.fill(
            Rect {
                y: layout.y(beat.time - moment.time),
                h: pixel,
                ..area
            },
            color,
        );
    }
    let beat = super::backdrop::beat(moment);
    let pulse = (1.0 - beat.rem_euclid(1.0) as f32).powi(3);
    layout.glow(
        ui,
        area,
        (area.h * 0.12).round(),
        colors::DIM.faded(0.12 + 0.14 * pulse),
    );
    ui.frame.overlay.fill(
        Rect {
            y: layout.line - pixel,
            h: 2.0 * pixel,
            ..area
        },
        colors::DIM.mixed(colors::TEXT, pulse),
    );
}

fn draw_receptor(ui: &mut Ui, layout: &FieldLayout, moment: &PlayView, lane: usize) {
    let (area, look) = (layout.lane(lane), look::lane(lane));
    let center = vec2(area.center().x, layout.line);
    let is_astray = moment.judge.last_press_was_stray(lane);
    if moment.held[lane] {
        let color = if is_astray { DEAD } else { look.color };
        layout.glow(ui, area, (area.h * 0.45).round(), color.faded(0.45));
    }
    let color = if moment.held[lane] {
        Color::WHITE
    } else {
        look.color.mixed(colors::DUSK, 0.3)
    };
    note_sprite(ui, look.receptor, 0.0, center, layout.zoom, color);
    if moment.held[lane] {
        note_sprite(
            ui,
            look.note,
            0.0,
            center,
            layout.zoom * 0.6,
            if is_astray { DEAD } else { look.color },
        );
    }
    let keys = moment
        .preferences
        .lane_keys(moment.judge.chart().lanes, ui.theme.gamepad);
    let name = ui.theme.labels.label(keys[lane]).trim_start_matches("Pad ");
    let room = area.w / ui.scale() - 7.0;
    // A long name, such as "Left Shift", gives way to as much of its last word as fits.
    let word = if ui.theme.font.width(name) > room {
        name.rsplit(' ').next().unwrap_or(name)
    } else {
        name
    };
    let mut cuts = word
        .char_indices()
        .map(|(at, letter)| &word[..at + letter.len_utf8()])
        .rev();
    let label = cuts
        .find(|cut| ui.theme.font.width(cut) <= room)
        .unwrap_or("");
    let size = vec2((ui.theme.font.width(label) + 6.0).max(11.0), 12.0);
    let place = (center
        + Vec2::Y * layout.way * (NOTE_WIDTH * layout.zoom / 2.0 + 12.0 * ui.scale()))
        / ui.scale();
    ui.key_cap(
        label,
        (place - size / 2.0).round() + Vec2::Y * f32::from(moment.held[lane]),
    );
}

fn draw_note(ui: &mut Ui, layout: &FieldLayout, moment: &PlayView, note: &Note, fate: NoteState) {
    let look = look::lane(note.lane.into());
    let (start, is_alive) = match fate {
        NoteState::Waiting => (note.time, true),
        NoteState::Holding(_) => (moment.time.max(note.time).min(note.end), true),
        NoteState::Judged(verdict) if verdict.grade == Grade::MISS => (note.time, false),
        NoteState::Dropped(_, at) => (at.min(note.end), false),
        NoteState::Skipped => (note.time, false),
        NoteState::Judged(_) | NoteState::Exploded => return,
    };
    let (x, zoom) = (layout.lane(note.lane.into()).center().x, layout.zoom);
    let (head, tail) = (
        layout.y(start - moment.time),
        layout.y(note.end - moment.time),
    );
    let color = if is_alive { look.color } else { DEAD };
    if note.kind.is_long() {
        let is_lit = matches!(fate, NoteState::Holding(_)) && moment.held[usize::from(note.lane)];
        let body = |width: f32| {
            let half = (width * zoom / 2.0).round();
            Rect::between(
                vec2(x.round() - half, head.min(tail)),
                vec2(x.round() + half, head.max(tail)),
            )
        };
        let list = &mut ui.frame.overlay;
        list.fill(
            body(18.0),
            color.mixed(colors::INK, if is_lit { 0.0 } else { 0.2 }),
        );
        list.fill(
            body(14.0),
            color.mixed(colors::INK, if is_lit { 0.3 } else { 0.6 }),
        );
        if note.kind == NoteKind::Hold {
            list.fill(body(4.0), if is_lit { Color::WHITE } else { color });
        } else {
            // A roll is a string of beads, which move with its end.
            let (gap, end) = (
                14.0 * zoom,
                (note.end - moment.time).seconds() * f64::from(layout.pixels_per_second),
            );
            let phase = (f64::from(layout.line - head.min(tail)) - f64::from(layout.way) * end)
                .rem_euclid(gap.into());
            let beads = (0..)
                .map(|bead| head.min(tail) + phase as f32 + bead as f32 * gap)
                .take(MAX_IN_VIEW);
            for y in beads.take_while(|y| *y < head.max(tail)) {
                note_sprite(
                    ui,
                    look.note,
                    0.0,
                    vec2(x, y),
                    zoom * 0.4,
                    if is_lit { Color::WHITE } else { color },
                );
            }
        }
        note_sprite(ui, look.note, 0.0, vec2(x, tail), zoom * 0.65, color);
    }
    match note.kind {
        NoteKind::Mine => note_sprite(
            ui,
            "mine",
            0.0,
            vec2(x, head),
            zoom,
            if is_alive { Color::WHITE } else { DEAD },
        ),
        _ => note_sprite(ui, look.note, 0.0, vec2(x, head), zoom, color),
    }
}

fn draw_bursts(ui: &mut Ui, layout: &FieldLayout, moment: &PlayView, lane: usize) {
    let hit = moment
        .judge
        .last_judgement(lane)
        .filter(|verdict| verdict.grade != Grade::MISS);
    let hit = hit.map(|verdict| (verdict.at, look::grade_color(verdict.grade), 1.6));
    let blast = moment
        .judge
        .last_explosion(lane)
        .map(|at| (at, colors::BAD, 2.6));
    let center = vec2(layout.lane(lane).center().x, layout.line);
    for (at, color, size) in hit.into_iter().chain(blast) {
        let age = moment.since(at) / BURST_SECONDS;
        if age < 1.0 {
            let look = look::lane(lane);
            note_sprite(
                ui,
                look.note,
                0.0,
                center,
                layout.zoom * (1.0 + 0.4 * age),
                Color::WHITE.faded(0.9 - 1.6 * age),
            );
            note_sprite(ui, "burst", age, center, layout.zoom * size, color);
        }
    }
}
