//! Making charts: reloading on save, and tapping along.

use std::fs;

use tilebeat::formats::chart;
use tilebeat::game::app::{PlayOptions, rhythm};
use tilebeat::game::rhythm::TappedNotes;
use tilebeat::library::Folders;
use tilebeat::model::chart::{Chart, LaneEvent};
use tilebeat::model::input::Key;

use super::inputs::{first_chart, notes, sm};
use super::scenes::start_playing;
use super::timeline::ms;
use crate::suite::support::Sandbox;
use crate::suite::support::display::wait_for;
use crate::suite::support::rig::Rig;

/// Eight bars, each with the `row` on every beat.
fn eight_bars(bpm: u32, row: &str) -> String {
    let bar = [row; 4].join(" ");
    sm(&format!("#BPMS:0={bpm};"), &vec![bar; 8].join(" , "))
}

fn start_practice(rig: &mut Rig) {
    rig.press(&[Key::ESCAPE, Key::DOWN, Key::DOWN, Key::RETURN, Key::RETURN]);
}

fn read_take(sandbox: &Sandbox, name: &str) -> Chart {
    let files = Folders::at(sandbox.path("")).files();
    let path = sandbox.path("charts/My charts").join(name);
    chart::read(&files, &path).unwrap().charts.remove(0)
}

#[test]
fn a_saved_chart_goes_on_at_the_same_bar_and_a_broken_one_changes_nothing() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("a.sm", eight_bars(120, "1000"));
    let mut rig = Rig::watching(&sandbox, |services| {
        let options = PlayOptions {
            no_fail: true,
            ..PlayOptions::default()
        };
        rhythm::play(&path, &options, services).unwrap()
    });
    // This is in the fourth bar.
    rig.wait(2.1 + 7.0);

    // The watch starts on another thread, so the first saves may be missed.
    wait_for("the error", || {
        rig.step(ms(0));
        let has_error = !rig.app.services.diagnostics.is_empty();
        has_error.then_some(()).or_else(|| {
            sandbox.write("a.sm", "#BPMS:0=120;");
            std::thread::sleep(std::time::Duration::from_millis(50));
            None
        })
    });
    assert_eq!(rig.state()["hits"][0]["lane"], 0);

    sandbox.write("a.sm", eight_bars(60, "0010"));
    wait_for("the new chart", || {
        rig.step(ms(0));
        (rig.state()["hits"][0]["lane"] == 2).then_some(())
    });
    // At the new tempo that bar starts at 12 s, and the count-in leads up to it.
    assert!((rig.song_time() - (12.0 - 2.1)).abs() < 0.1);
    rig.tap_at(12.0, Key::C);
    assert_eq!(rig.offsets()[12], Some(0.0));
}

#[test]
fn taps_in_practice_are_snapped_and_saved_as_a_new_chart_each_time() {
    let sandbox = Sandbox::new();
    let original = eight_bars(120, "1000");
    let mut rig = start_playing(&sandbox, "a.sm", &original);
    start_practice(&mut rig);
    rig.press(&[Key::R]);
    rig.tap_at(1.03, Key::X);
    rig.tap_at(1.6, Key::V);
    rig.key_at(1.97, Key::C, true);
    rig.key_at(3.02, Key::C, false);
    rig.press(&[Key::R, Key::R]);
    rig.tap_at(5.0, Key::Z);
    drop(rig);

    let first = read_take(&sandbox, "a/take 1.sm");
    assert_eq!(notes(&first), "1/1 1.625/3 2/2:hold-3");
    assert_eq!(notes(&read_take(&sandbox, "a/take 2.sm")), "5/0");
    assert_eq!(sandbox.read_text("a.sm"), original);
}

#[test]
fn a_take_of_a_built_in_song_gets_a_copy_of_its_music() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, |services| {
        let options = PlayOptions::default();
        rhythm::play("charts/meadow/easy.csv".as_ref(), &options, services).unwrap()
    });
    start_practice(&mut rig);
    rig.press(&[Key::R]);
    rig.tap_at(2.52, Key::X);
    rig.press(&[Key::ESCAPE]);

    let mut songs = fs::read_dir(sandbox.path("charts/My charts")).unwrap();
    let folder = songs.next().unwrap().unwrap().path();
    let take = read_take(&sandbox, folder.join("take 1.sm").to_str().unwrap());
    assert_eq!(notes(&take), "2.5/1");
    assert!(folder.join(take.audio.unwrap()).is_file());
}

#[test]
fn a_second_pass_adds_only_the_notes_that_overlap_none_of_the_first() {
    let mut chart = first_chart("a.sm", eight_bars(120, "1000"));
    let mut tapped = TappedNotes::default();
    for (down, up) in [(1000, 2000), (990, 1040), (1500, 1550), (2500, 2550)] {
        tapped.add(LaneEvent::press(ms(down), 0), &chart.tempo, 2, 1.0);
        tapped.add(LaneEvent::release(ms(up), 0), &chart.tempo, 2, 1.0);
    }
    chart.notes = tapped.to_notes();
    assert_eq!(notes(&chart), "1/0:hold-2 2.5/0");
}
