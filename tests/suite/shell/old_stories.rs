//! Progress from the story of twelve stops, in each format that it was saved in, goes on in today's story.

use serde_json::Value;
use tilebeat::game::app::title;
use tilebeat::model::sound::{Voice, Voices};
use tilebeat::model::story::StopAccess;

use super::story::read_story;
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// Each file, with the voices and the coins that its player had won.
const OLD_SAVES: [(&str, usize, u32); 3] = [
    (include_str!("saved/progress-1.json"), 1, 12),
    (include_str!("saved/progress-2.json"), 2, 39),
    (include_str!("saved/progress-3.json"), 4, 45),
];

#[test]
fn stops_voices_and_coins_of_old_saves_still_count() {
    let story = read_story();
    for (file, voices, coins) in OLD_SAVES {
        let sandbox = Sandbox::new();
        sandbox.write("progress.json", file);
        let rig = Rig::new(&sandbox, title::scene);
        let progress = &rig.app.services.progress;
        assert_eq!(rig.app.services.diagnostics, []);
        assert_eq!(story.voices_heard(progress), Voices::won(voices));
        assert_eq!(story.purse(progress), coins);

        let access = story.access(progress);
        for cleared in &progress.cleared {
            let index = story.index_of(cleared).expect(cleared);
            let next = story.next_main_stop(index).unwrap_or(index);
            assert_eq!([access[index], access[next]], [StopAccess::Open; 2]);
        }
        let flags = story.earned_flags(&story.stops[0].progress_key, progress);
        for (index, voice) in Voice::WON.into_iter().enumerate() {
            assert_eq!(flags.get(voice.name()), i32::from(index < voices));
        }
    }
}

#[test]
fn saving_again_drops_nothing() {
    for (file, ..) in &OLD_SAVES[1..] {
        let sandbox = Sandbox::new();
        sandbox.write("progress.json", file);
        let mut rig = Rig::new(&sandbox, title::scene);
        rig.app.services.progress.change(|_| ());
        drop(rig);
        let old: Value = serde_json::from_str(file).unwrap();
        let new: Value = serde_json::from_str(&sandbox.read_text("progress.json")).unwrap();
        assert_eq!(new["version"], 4);
        for (name, value) in old["data"].as_object().unwrap() {
            assert_eq!(&new["data"][name], value, "{name}");
        }
    }
}
