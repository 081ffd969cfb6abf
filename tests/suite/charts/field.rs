//! The note field as it is drawn: where notes are, what colour they have, and what the player's settings move.

use proptest::prelude::*;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm;

use super::inputs::{first_chart, sm};
use crate::base::{Color, Micros, Rect, ivec2};
use crate::content::formats::picture::encode_png;
use crate::content::model::chart::{FeedbackPlace, NoteColoring, Preferences};
use crate::content::model::input::Key;
use crate::content::model::picture::{Picture, unpremultiply};
use crate::engine::render::{Quad, rasterise};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, seeded};

/// In the rig's window, with the default settings.
const HIT_LINE: f32 = 605.0;
const PIXELS_PER_SECOND: f32 = 504.0;

/// Plays `text` as the chart `name` up to a song time, with the preferences that `set_up` makes.
pub fn play_until(
    sandbox: &Sandbox,
    name: &str,
    text: &str,
    seconds: f64,
    set_up: impl Fn(&mut Preferences) + Send + 'static,
) -> Rig {
    sandbox.write(name, text);
    let options = PlayOptions {
        autoplay: true,
        ..PlayOptions::default()
    };
    let mut rig = Rig::playing(sandbox, name, options);
    rig.app.services.rhythm.preferences.change(set_up);
    while rig.song_time() < seconds - 0.05 {
        rig.step(Micros::from_millis(40));
    }
    rig.step(Micros::from_seconds(seconds - rig.song_time()));
    rig
}

/// The quads that show a clip of a built-in sheet, from the top of the window.
fn sprites<'a>(rig: &'a Rig, sheet: &str, clip: &str) -> Vec<&'a Quad> {
    let sheet = rig.app.services.art.sheet(sheet);
    let source = sheet.frame(sheet.clip(clip).first);
    let mut found = Vec::new();
    for quad in rig.frame.overlay.quads() {
        if quad.source == source && quad.picture.as_ref() == Some(&sheet.picture) {
            found.push(quad);
        }
    }
    found.sort_by(|a, b| a.destination.y.total_cmp(&b.destination.y));
    found
}

/// How far each note of the first lane is above the hit line, in seconds of normal scrolling.
fn seconds_above_line(rig: &Rig) -> Vec<f32> {
    let mut seconds = Vec::new();
    for quad in sprites(rig, "notes", "shape_0").iter().rev() {
        let pixels = HIT_LINE - quad.destination.center().y;
        seconds.push((pixels / PIXELS_PER_SECOND * 100.0).round() / 100.0);
    }
    seconds
}

/// Notes in the first lane at 1, 2, 3 and 4 seconds.
fn ssc(tags: &str) -> String {
    let notes = "1000\n1000\n1000\n1000\n";
    format!(
        "#VERSION:0.83;#OFFSET:-1;#BPMS:0=60;{tags}#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n{notes};"
    )
}

fn lanes_area(rig: &Rig) -> Rect {
    let first = sprites(rig, "notes", "receptor_0")[0].destination;
    let last = sprites(rig, "notes", "receptor_3")[0].destination;
    Rect::new(first.x, 0.0, last.right() - first.x, 720.0)
}

#[test]
fn notes_are_drawn_where_the_chart_scrolls_them() {
    let sandbox = Sandbox::new();
    let at = |tags: &str, is_constant: bool| {
        let rig = play_until(&sandbox, "a.ssc", &ssc(tags), 0.8, move |new| {
            new.field.constant_speed = is_constant;
        });
        seconds_above_line(&rig)
    };
    assert_eq!(at("", false), [0.2, 1.2]);
    assert_eq!(at("#SPEEDS:0=0.25;", false), [0.05, 0.3, 0.55, 0.8]);
    // The second note is far out of view, and the chart then runs back to the third.
    let there_and_back = "#SCROLLS:0=1,0.5=20,1=-10,2=9;";
    assert_eq!(at(there_and_back, false), [0.2, 0.7]);
    assert_eq!(at(there_and_back, true), [0.2, 1.2]);
    assert_eq!(at("#SPEEDS:0=0;", false), [0.0; 4]);
}

#[test]
fn the_scroll_time_is_the_way_from_the_edge_to_the_receptors() {
    let sandbox = Sandbox::new();
    for (position, scroll_up) in [(6, false), (40, false), (25, true)] {
        let rig = play_until(&sandbox, "a.ssc", &ssc(""), 0.5, move |new| {
            new.scroll_time = Micros::from_millis(500);
            new.scroll_up = scroll_up;
            new.field.receptor_position = position;
        });
        let far_edge = if scroll_up { 720.0 } else { 0.0 };
        let note = sprites(&rig, "notes", "shape_0")[0].destination.center();
        let receptor = sprites(&rig, "notes", "receptor_0")[0].destination.center();
        let way = 7.2 * f32::from(100 - position);
        assert!((note.y - far_edge).abs() <= 1.0, "{note}");
        assert!(
            ((receptor.y - far_edge).abs() - way).abs() <= 1.0,
            "{receptor}"
        );
    }
}

#[test]
fn a_note_splits_the_beat_as_its_row_does() {
    let rows = ["1000"; 48].join(" ");
    let chart = first_chart(
        "a.sm",
        sm("#BPMS:0=173,1=91;#STOPS:0.25=0.4;#DELAYS:0.5=0.3;", &rows),
    );
    for (row, note) in chart.notes.iter().enumerate() {
        let expected = [1, 12, 6, 4, 3, 12, 2, 12, 3, 4, 6, 12][row % 12];
        assert_eq!(
            chart.tempo.beat_division(note.time),
            Some(expected),
            "{row}"
        );
    }

    let text = "[General]\nMode:3\n[TimingPoints]\n100,333.333333\n[HitObjects]\n0,0,99,1,0";
    let tempo = first_chart("a.osu", format!("osu file format v14\n{text}")).tempo;
    let divisions =
        [99, 183, 211, 266, 1432, 1440].map(|ms| tempo.beat_division(Micros::from_millis(ms)));
    assert_eq!(
        divisions,
        [Some(1), Some(4), Some(3), Some(2), Some(1), None]
    );
}

#[test]
fn colour_by_rhythm_repeats_with_the_beat() {
    let chart = sm("#OFFSET:-1;#BPMS:0=240;", &["1000"; 16].join(" "));
    let rig = play_until(&Sandbox::new(), "a.sm", &chart, 0.9, |new| {
        new.field.coloring = NoteColoring::Rhythm;
    });
    let notes = sprites(&rig, "notes", "shape_0");
    let colors: Vec<Color> = notes.iter().rev().map(|quad| quad.color).collect();
    assert_eq!(colors[..4], colors[4..8]);
    assert_eq!(colors[1], colors[3]);
    assert!(colors[0] != colors[1] && colors[1] != colors[2] && colors[2] != colors[0]);
}

#[test]
fn both_hands_see_the_same_lanes() {
    for lanes in 5..=10 {
        let header =
            format!("osu file format v14\n[General]\nMode:3\n[Difficulty]\nCircleSize:{lanes}");
        let chart = format!("{header}\n[HitObjects]\n0,0,9000,1,0");
        let rig = play_until(&Sandbox::new(), "a.osu", &chart, 0.0, |_| ());
        let mut receptors = Vec::new();
        for shape in 0..5 {
            receptors.extend(sprites(&rig, "notes", &format!("receptor_{shape}")));
        }
        receptors.sort_by(|a, b| a.destination.x.total_cmp(&b.destination.x));
        let looks: Vec<_> = receptors
            .iter()
            .map(|quad| (quad.source, quad.color))
            .collect();
        assert_eq!(looks.len(), lanes);
        assert!(looks.iter().eq(looks.iter().rev()), "{lanes}");
        assert!(
            looks[..lanes.div_ceil(2)]
                .windows(2)
                .all(|pair| pair[0] != pair[1])
        );
    }
}

#[test]
fn a_hold_has_one_head_and_ends_at_its_time() {
    let chart = sm("#OFFSET:-1;#BPMS:0=120;", "2000 3000 0000 0000");
    let rig = play_until(&Sandbox::new(), "a.sm", &chart, 0.5, |_| ());
    assert_eq!(seconds_above_line(&rig), [0.5]);
    let tail = sprites(&rig, "long_note", "tail")[0].destination;
    let body = sprites(&rig, "long_note", "body")[0].destination;
    assert_eq!(tail.y, HIT_LINE - PIXELS_PER_SECOND);
    assert_eq!(body.y, tail.bottom());
    assert_eq!(body.bottom(), HIT_LINE - PIXELS_PER_SECOND / 2.0);
}

#[test]
fn the_cover_hides_notes_and_lanes_get_wider() {
    let sandbox = Sandbox::new();
    let plain = play_until(&sandbox, "a.ssc", &ssc(""), 0.0, |_| ());
    let covered = play_until(&sandbox, "a.ssc", &ssc(""), 0.0, |new| {
        new.field.lane_cover = 40
    });
    let note = sprites(&plain, "notes", "shape_0")[0]
        .destination
        .center()
        .as_ivec2();
    let shows_note = |rig: &Rig| {
        let picture = rasterise(&rig.frame);
        picture.pixel(note.x, note.y) != picture.pixel(note.x + 90, note.y)
    };
    assert!(shows_note(&plain) && !shows_note(&covered));

    let wide = play_until(&sandbox, "a.ssc", &ssc(""), 0.0, |new| {
        new.field.lane_width = 200
    });
    assert_eq!(lanes_area(&wide).w, 2.0 * lanes_area(&plain).w);
}

#[test]
fn combo_and_judgement_keep_off_the_lanes_unless_they_are_put_there() {
    let sandbox = Sandbox::new();
    let shot = |place: Option<FeedbackPlace>| {
        let rig = play_until(&sandbox, "a.ssc", &ssc(""), 3.3, move |new| {
            let defaults = Preferences::default().field;
            new.field.combo_place = place.unwrap_or(defaults.combo_place);
            new.field.judgement_place = place.unwrap_or(defaults.judgement_place);
        });
        (rasterise(&rig.frame), lanes_area(&rig).covering_pixels())
    };
    let (hidden, lanes) = shot(Some(FeedbackPlace::Hidden));
    let covers_lanes = |picture: &Picture| {
        assert_ne!(*picture, hidden);
        lanes
            .points()
            .any(|at| picture.pixel(at.x, at.y) != hidden.pixel(at.x, at.y))
    };
    assert!(!covers_lanes(&shot(None).0));
    assert!(!covers_lanes(&shot(Some(FeedbackPlace::Right)).0));
    assert!(covers_lanes(&shot(Some(FeedbackPlace::Lanes)).0));
}

#[test]
fn a_songs_background_is_dimmed_and_a_banner_is_not_used() {
    let sandbox = Sandbox::new();
    let red = Color::hex(0xc8_0000);
    for (name, size) in [
        ("Big.png", ivec2(640, 480)),
        ("banner.png", ivec2(418, 164)),
    ] {
        sandbox.write(name, encode_png(&Picture::from_fn(size, |_| red)).unwrap());
    }
    sandbox.write("broken.png", "not a picture");
    let corner = |name: &str, dim: u8, is_wanted: bool| {
        let chart = ssc(&format!("#BACKGROUND:{name};"));
        let rig = play_until(&sandbox, "a.ssc", &chart, 0.0, move |new| {
            new.field.background_dim = dim;
            new.field.song_background = is_wanted;
        });
        unpremultiply(rasterise(&rig.frame).pixel(2, 717))
    };
    assert_eq!(corner("big.PNG", 0, true), red);
    assert!((99..=101).contains(&corner("Big.png", 50, true).r));
    let scenery = corner("Big.png", 0, false);
    assert_ne!(scenery, red);
    for name in ["banner.png", "broken.png", "missing.png"] {
        assert_eq!(corner(name, 0, true), scenery, "{name}");
    }
}

#[test]
fn the_preview_moves_and_follows_the_options() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, rhythm::options);
    let before = seconds_above_line(&rig);
    rig.wait(0.1);
    assert_ne!(seconds_above_line(&rig), before);
    rig.step(Micros::from_millis(1_000_000));
    rig.wait(0.1);
    assert!(!seconds_above_line(&rig).is_empty());

    rig.press(&[Key::DOWN, Key::DOWN, Key::RIGHT]);
    let skin = &rig.app.services.rhythm.preferences.field.skin;
    assert_eq!(skin.as_deref(), Some("arrows"));
    assert!(sprites(&rig, "notes", "receptor_0").is_empty());
}

#[test]
fn a_field_with_every_setting_changed_allocates_nothing() {
    let sandbox = Sandbox::new();
    let picture = Picture::from_fn(ivec2(640, 480), |_| Color::WHITE);
    sandbox.write("bg.png", encode_png(&picture).unwrap());
    let tags = "#BACKGROUND:bg.png;#BPMS:0=240,30=120;#STOPS:20=0.5;#SCROLLS:18=-1,19=2;#SPEEDS:22=0.5=4=0;";
    let chart = sm(tags, &["1240 0001 M300 1030"; 20].join(" , "));
    let mut rig = play_until(&sandbox, "a.sm", &chart, 4.0, |new| {
        new.field.skin = Some("arrows".into());
        new.field.coloring = NoteColoring::Rhythm;
        new.field.lane_cover = 30;
    });
    assert_eq!(allocation_counter::measure(|| rig.wait(6.0)).count_total, 0);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_saved_numbers_and_any_scrolling_can_be_drawn(
        numbers: [u8; 5],
        factors in prop::array::uniform3(prop::sample::select(vec![0.0, -1.0, 1e-9, 0.5, 1e12, -1e12])),
        window in (1..400, 1..300),
    ) {
        let [scroll, later_scroll, speed] = factors;
        let tags = format!("#BPMS:0=240;#SCROLLS:0={scroll},2={later_scroll};#SPEEDS:0=1,1={speed}=1=0;");
        let chart = sm(&tags, "1240 0001 M300 1030");
        let mut rig = play_until(&Sandbox::new(), "a.sm", &chart, 0.0, move |new| {
            new.field.lane_width = numbers[0];
            new.field.receptor_position = numbers[1];
            new.field.lane_cover = numbers[2];
            new.field.background_dim = numbers[3];
            new.field.combo_height = numbers[4];
        });
        rig.frame.size = window.into();
        for _ in 0..4 {
            rig.wait(0.2);
            rasterise(&rig.frame);
            for quad in rig.frame.overlay.quads() {
                prop_assert!(quad.destination.max().is_finite());
            }
        }
    }
}
