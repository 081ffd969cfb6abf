//! The note field beside the options. It plays itself, so that each change can be seen in motion.

use std::sync::Arc;

use crate::base::{Micros, Rect};
use crate::content::model::chart::{
    Chart, LaneEvent, Note, NoteKind, Preferences, Preset, Section, TempoMap,
};
use crate::engine::main_loop::Pace;
use crate::game::rhythm::{Judge, Rules, autoplay};
use crate::game::ui::rhythm::field::{FieldLayout, NoteField, PlayView};
use crate::game::ui::rhythm::judgement;
use crate::game::ui::toolkit::Ui;

const BPM: f64 = 120.0;
const PATTERN_BEATS: f64 = 8.0;
/// The pattern is written out this often. All but the last are played, so the view is full when it starts again.
const PATTERNS: usize = 40;
/// Each note's beat, its length in beats and its kind: eighths, sixteenths, triplets and one of each other kind.
const PATTERN: [(f64, f64, NoteKind); 17] = [
    (0.0, 0.0, NoteKind::Tap),
    (0.5, 0.0, NoteKind::Tap),
    (1.0, 0.0, NoteKind::Tap),
    (1.25, 0.0, NoteKind::Tap),
    (1.5, 0.0, NoteKind::Tap),
    (1.75, 0.0, NoteKind::Tap),
    (2.0, 0.75, NoteKind::Hold),
    (3.0, 0.0, NoteKind::Tap),
    (3.0 + 1.0 / 3.0, 0.0, NoteKind::Tap),
    (3.0 + 2.0 / 3.0, 0.0, NoteKind::Tap),
    (4.0, 0.0, NoteKind::Tap),
    (4.5, 0.0, NoteKind::Tap),
    (5.0, 1.0, NoteKind::Roll),
    (6.5, 0.0, NoteKind::Mine),
    (7.0, 0.0, NoteKind::Tap),
    (7.5, 0.0, NoteKind::Tap),
    (7.75, 0.0, NoteKind::Tap),
];

/// A short pattern of notes, played perfectly again and again.
pub(super) struct FieldPreview {
    judge: Judge,
    field: NoteField,
    events: Vec<LaneEvent>,
    /// How many of the events the judge has been given.
    events_played: usize,
    /// The screen's clock when it was first drawn.
    start_seconds: Option<f64>,
}

impl FieldPreview {
    pub(super) fn new(lanes: usize) -> Self {
        let chart = Arc::new(preview_chart(lanes));
        let rules = Rules::new(Preset::default(), &chart);
        Self {
            field: NoteField::new(&chart),
            events: autoplay(&chart),
            events_played: 0,
            start_seconds: None,
            judge: Judge::new(chart, rules),
        }
    }

    pub(super) fn lanes(&self) -> usize {
        self.judge.chart().lanes
    }

    /// Draws it in `space`, which is in UI pixels. With a `lit_lane`, only that lane's key is shown as down.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        space: Rect,
        preferences: &Preferences,
        lit_lane: Option<usize>,
    ) {
        ui.animate(Pace::Smooth);
        let time = self.play_until(ui.seconds());
        let held = std::array::from_fn(|lane| match lit_lane {
            Some(lit) => lane == lit,
            None => lane < self.lanes() && self.judge.is_down(lane),
        });
        let play = PlayView {
            judge: &self.judge,
            time,
            held,
            preferences,
        };
        let layout = FieldLayout::new(ui.to_window(space), &play);
        self.field.draw(ui, &layout, &play);
        judgement::draw_around_field(ui, &play, &layout, space);
    }

    /// Returns the song time that it has reached.
    fn play_until(&mut self, screen_seconds: f64) -> Micros {
        let last_pattern = time_of((PATTERNS - 1) as f64 * PATTERN_BEATS);
        let start = *self.start_seconds.get_or_insert(screen_seconds);
        let time = Micros::from_seconds(screen_seconds - start);
        if time >= last_pattern {
            *self = Self::new(self.lanes());
            return Micros::ZERO;
        }
        while let Some(&event) = self.events.get(self.events_played)
            && event.time <= time
        {
            self.judge.handle(event);
            self.events_played += 1;
        }
        self.judge.advance(time);
        time
    }
}

fn time_of(beat: f64) -> Micros {
    Micros::from_seconds(beat * 60.0 / BPM)
}

fn preview_chart(lanes: usize) -> Chart {
    let mut notes = Vec::new();
    for pattern in 0..PATTERNS {
        for (beat, length, kind) in PATTERN {
            let beat = pattern as f64 * PATTERN_BEATS + beat;
            notes.push(Note {
                time: time_of(beat),
                end: time_of(beat + length),
                lane: (notes.len() % lanes) as u8,
                kind,
            });
        }
    }
    let mut tempo = TempoMap::default();
    tempo.push(Section::in_four(Micros::ZERO, BPM));
    Chart {
        lanes,
        notes,
        tempo: Arc::new(tempo),
        ..Chart::default()
    }
}
