//! The lesson before a story's first song. It plays a few notes as that song will show them, and waits at each
//! until its key is pressed, so it cannot be failed.

use std::sync::Arc;

use super::hit_sounds;
use super::loaded_chart::LoadedChart;
use super::play::SongScene;
use crate::base::{Micros, Result};
use crate::content::model::chart::{
    Chart, DrumNote, DrumPart, DrumSound, LaneEvent, MAX_LANES, Note, NoteKind, Preset,
};
use crate::content::model::input::KeyEvent;
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::game::app::{Next, PlayOptions, Scene, Services};
use crate::game::rhythm::{Judge, Rules, SongStyle};
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::hud::PlayInfo;
use crate::game::ui::screens::lesson::{self, LessonRequest, LessonStep};
use crate::game::ui::toolkit::Ui;

const FIRST_NOTE: Micros = Micros::from_millis(2500);
const NOTE_GAP: Micros = Micros::from_millis(1500);
const LONG_NOTE_LENGTH: Micros = Micros::from_millis(1000);
/// A press counts from this long before its note. Any earlier one is ignored.
const EARLIEST_PRESS: Micros = Micros::from_millis(60);
const LATEST_SECOND_HAND: Micros = Micros::from_millis(50);
/// How long the picture goes on after the last note.
const OUTRO: Micros = Micros::from_millis(2500);
const DRUM_LESSON: [DrumNote; 4] = [
    DrumNote::Small(DrumSound::Don),
    DrumNote::Small(DrumSound::Ka),
    DrumNote::Big(DrumSound::Don),
    DrumNote::Roll,
];
/// It sets how fast a drum's notes move.
const DRUM_BPM: f64 = 80.0;

pub(crate) struct LessonScene {
    /// What the player's progress knows it by.
    name: String,
    loaded: LoadedChart,
    judge: Judge,
    /// The time in the lesson's chart. It stands still while a key is waited for.
    time: Micros,
    /// The monotonic clock at the last update.
    clock: Option<Micros>,
    /// The index of the note that is being taught.
    next: usize,
    /// Whether that note is a hold or a roll that has been begun.
    has_begun: bool,
    held: [bool; MAX_LANES],
    /// The song that follows, until it has begun.
    song: Option<LoadedChart>,
    options: PlayOptions,
    request: Option<LessonRequest>,
}

impl LessonScene {
    /// The scene that plays `song`: its lesson first, unless the player has had that one.
    pub(crate) fn before(
        song: LoadedChart,
        options: &PlayOptions,
        services: &mut Services,
    ) -> Result<Box<dyn Scene>> {
        let lanes = song.chart.lanes;
        let style = song.style();
        let (name, chart) = match style {
            SongStyle::Run => ("run".to_owned(), lane_lesson(&song.chart)),
            SongStyle::Notes if song.chart.drum.is_some() => {
                ("drum".to_owned(), drum_lesson(&song.chart))
            }
            SongStyle::Notes => (format!("{lanes} lanes"), lane_lesson(&song.chart)),
        };
        if services.progress.lessons.contains(&name) {
            return Ok(Box::new(SongScene::from_options(song, options, services)));
        }
        let loaded = LoadedChart::load(&*services.files, &song.title, chart, style)?;
        let rules = Rules::new(Preset::default(), &loaded.chart).failing(false);
        Ok(Box::new(Self {
            name,
            judge: Judge::new(Arc::clone(&loaded.chart), rules),
            loaded,
            time: Micros::ZERO,
            clock: None,
            next: 0,
            has_begun: false,
            held: [false; MAX_LANES],
            song: Some(song),
            options: options.clone(),
            request: None,
        }))
    }

    fn note(&self) -> Option<Note> {
        self.loaded.chart.notes.get(self.next).copied()
    }

    /// What the note that is being taught asks of a drummer, if the song is played on a drum.
    fn drum_note(&self) -> Option<DrumNote> {
        self.judge.drum()?.part.notes.get(self.next).copied()
    }

    /// Whether the key of `lane` plays the note that is being taught.
    fn is_right_key(&self, note: Note, lane: usize) -> bool {
        match self.drum_note() {
            Some(drum_note) => drum_note
                .sound()
                .is_none_or(|sound| sound == DrumSound::OF_KEYS[lane]),
            None => usize::from(note.lane) == lane,
        }
    }

    /// Whether a press of `lane` now is the second hand on a big note, which the first hand has already finished.
    fn is_second_hand(&self, lane: usize) -> bool {
        let (Some(drum), Some(previous)) = (self.judge.drum(), self.next.checked_sub(1)) else {
            return false;
        };
        let is_in_time = self.time <= self.loaded.chart.notes[previous].time + LATEST_SECOND_HAND;
        is_in_time && drum.part.notes[previous] == DrumNote::Big(DrumSound::OF_KEYS[lane])
    }

    /// The time that the lesson cannot pass until the player does something.
    fn time_limit(&self) -> Micros {
        match self.note() {
            None => self.loaded.chart.end() + OUTRO,
            Some(note) if !self.has_begun => note.time,
            Some(note) if note.kind == NoteKind::Roll => note.end,
            Some(note) if self.held[usize::from(note.lane)] => note.end,
            Some(_) => self.time,
        }
    }

    fn judge_key(&mut self, lane: u8, down: bool) {
        let time = self.time;
        self.judge.handle(LaneEvent { time, lane, down });
    }

    fn strike_drum(&mut self, lane: u8, services: &mut Services) {
        let press = LaneEvent {
            time: self.time,
            lane,
            down: true,
        };
        self.judge.handle(press);
        self.judge_key(lane, false);
        hit_sounds::play(press, None, &self.judge, &self.loaded, services);
    }

    fn finish_note(&mut self, note: Note) {
        self.judge_key(note.lane, false);
        self.has_begun = false;
        self.next += 1;
    }
}

/// A tap in each lane of `song`, and then a hold.
fn lane_lesson(song: &Chart) -> Chart {
    let mut notes = Vec::new();
    let mut time = FIRST_NOTE;
    for lane in 0..song.lanes {
        notes.push(Note::tap(time, lane as u8));
        time += NOTE_GAP;
    }
    notes.push(Note {
        end: time + LONG_NOTE_LENGTH,
        kind: NoteKind::Hold,
        ..Note::tap(time, 0)
    });
    lesson_chart(song, notes)
}

fn drum_lesson(song: &Chart) -> Chart {
    let mut notes = Vec::new();
    let mut time = FIRST_NOTE;
    for drum_note in DRUM_LESSON {
        let mut note = Note::tap(time, 0);
        if drum_note == DrumNote::Roll {
            note.kind = NoteKind::Roll;
            note.end = time + LONG_NOTE_LENGTH;
        }
        notes.push(note);
        time += NOTE_GAP;
    }
    let part = DrumPart {
        notes: DRUM_LESSON.to_vec(),
        usual_bpm: DRUM_BPM,
        ..DrumPart::default()
    };
    Chart {
        name: "Drum".to_owned(),
        drum: Some(Arc::new(part)),
        ..lesson_chart(song, notes)
    }
}

/// It has the file of `song`, so that it gets that song's scenery.
fn lesson_chart(song: &Chart, notes: Vec<Note>) -> Chart {
    Chart {
        name: "Lesson".to_owned(),
        lanes: song.lanes,
        notes,
        file: song.file.clone(),
        ..Chart::default()
    }
}

impl Scene for LessonScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(LessonRequest::Back) => Next::LEAVE,
            Some(LessonRequest::StartSong) => {
                let Some(song) = self.song.take() else {
                    return Next::Stay;
                };
                let name = self.name.clone();
                services.progress.change(move |progress| {
                    progress.lessons.insert(name.clone());
                });
                Next::Replace(Box::new(SongScene::from_options(
                    song,
                    &self.options,
                    services,
                )))
            }
        }
    }

    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let preferences = &services.rhythm.preferences;
        let Some(lane) = preferences.lane_of(self.loaded.chart.lanes, event.key) else {
            return false;
        };
        self.held[lane] = event.down;
        if event.down && self.is_second_hand(lane) {
            self.strike_drum(lane as u8, services);
            return true;
        }
        let Some(note) = self.note() else {
            return false;
        };
        let is_due = self.time >= note.time - EARLIEST_PRESS;
        if !event.down || !is_due || !self.is_right_key(note, lane) {
            return true;
        }
        if self.judge.drum().is_some() {
            self.strike_drum(lane as u8, services);
        } else if !self.has_begun {
            services.sound.play(Effect::Coin);
            self.judge_key(note.lane, true);
        }
        self.has_begun = true;
        if !note.kind.is_long() {
            self.finish_note(note);
        }
        true
    }

    fn update(&mut self, services: &mut Services) -> Next {
        let elapsed = services.now - self.clock.unwrap_or(services.now);
        self.clock = Some(services.now);
        self.time = self.time_limit().min(self.time + elapsed);
        self.judge.advance(self.time);
        if let Some(note) = self.note()
            && self.has_begun
            && self.time >= note.end
        {
            services.sound.play(Effect::Bell);
            self.finish_note(note);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let view = PlayView {
            judge: &self.judge,
            time: self.time,
            held: self.held,
            preferences: &services.rhythm.preferences,
        };
        let info = PlayInfo {
            title: "Lesson",
            mode: None,
            span: self.loaded.span.clone(),
            looped: None,
            banner: None,
            remark: None,
        };
        ui.without_input(|ui| self.loaded.draw(ui, &view, &info));
        ui.animate(Pace::Smooth);
        let step = LessonStep {
            note: self.note(),
            drum_note: self.drum_note(),
            is_first: self.next == 0,
            is_run: self.loaded.style() == SongStyle::Run,
        };
        self.request = lesson::show(ui, &view, step);
    }
}
