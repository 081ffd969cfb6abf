//! The settings of how the note field looks.

use super::change::set;
use super::settings::{RhythmSetting, either, on_or_off, stepped_choice};
use crate::content::model::chart::{FeedbackPlace, NoteColoring, PercentRange, Preferences};

const COLORINGS: [NoteColoring; 3] = [NoteColoring::Lane, NoteColoring::Rhythm, NoteColoring::None];
const PLACES: [FeedbackPlace; 4] = [
    FeedbackPlace::Left,
    FeedbackPlace::Lanes,
    FeedbackPlace::Right,
    FeedbackPlace::Hidden,
];

pub(super) const COLORING: RhythmSetting = RhythmSetting {
    label: "Colour",
    help: "By rhythm, 4ths are red, 8ths blue, 12ths purple and 16ths yellow.",
    value: |now| coloring_name(now.field.coloring).to_owned(),
    step: |old, steps| {
        let coloring = stepped_choice(&COLORINGS, &old.field.coloring, steps);
        set(coloring, |new| &mut new.field.coloring)
    },
};

pub(super) const CONSTANT_SPEED: RhythmSetting = RhythmSetting {
    label: "Scroll changes",
    help: "Whether notes speed up, slow down and stop as the chart says, or keep a constant speed.",
    value: |now| either(now.field.constant_speed, "Constant", "As written"),
    step: |old, _| {
        set(!old.field.constant_speed, |new| {
            &mut new.field.constant_speed
        })
    },
};

pub(super) const LANE_WIDTH: RhythmSetting = RhythmSetting {
    label: "Lane width",
    help: "Notes grow with their lanes, as far as the window has room.",
    value: |now| percent(now.field.lane_width),
    step: |old, steps| {
        let width = PercentRange::LANE_WIDTH.stepped(old.field.lane_width, steps);
        set(width, |new| &mut new.field.lane_width)
    },
};

pub(super) const RECEPTOR_POSITION: RhythmSetting = RhythmSetting {
    label: "Receptor position",
    help: "How far from the window's edge notes are hit.",
    value: |now| percent(now.field.receptor_position),
    step: |old, steps| {
        let position = PercentRange::RECEPTOR_POSITION.stepped(old.field.receptor_position, steps);
        set(position, |new| &mut new.field.receptor_position)
    },
};

pub(super) const LANE_COVER: RhythmSetting = RhythmSetting {
    label: "Lane cover",
    help: "Hides the far end of the lanes. The time is how long you then see a note.",
    value: lane_cover_text,
    step: |old, steps| {
        let cover = PercentRange::LANE_COVER.stepped(old.field.lane_cover, steps);
        set(cover, |new| &mut new.field.lane_cover)
    },
};

pub(super) const BEAT_LINES: RhythmSetting = RhythmSetting {
    label: "Beat lines",
    help: "A line across the lanes on each beat.",
    value: |now| on_or_off(now.field.beat_lines),
    step: |old, _| set(!old.field.beat_lines, |new| &mut new.field.beat_lines),
};

pub(super) const SONG_BACKGROUND: RhythmSetting = RhythmSetting {
    label: "Background",
    help: "A song that has no picture of its own always gets the scenery.",
    value: |now| either(now.field.song_background, "The song's", "Scenery"),
    step: |old, _| {
        set(!old.field.song_background, |new| {
            &mut new.field.song_background
        })
    },
};

pub(super) const BACKGROUND_DIM: RhythmSetting = RhythmSetting {
    label: "Background dim",
    help: "At 100%, nothing moves beside the lanes.",
    value: |now| percent(now.field.background_dim),
    step: |old, steps| {
        let dim = PercentRange::BACKGROUND_DIM.stepped(old.field.background_dim, steps);
        set(dim, |new| &mut new.field.background_dim)
    },
};

pub(super) const COMBO_PLACE: RhythmSetting = RhythmSetting {
    label: "Combo",
    help: "Where your good hits in a row are counted.",
    value: |now| place_name(now.field.combo_place).to_owned(),
    step: |old, steps| {
        let place = stepped_choice(&PLACES, &old.field.combo_place, steps);
        set(place, |new| &mut new.field.combo_place)
    },
};

pub(super) const COMBO_HEIGHT: RhythmSetting = RhythmSetting {
    label: "Combo height",
    help: "From the bottom of the window.",
    value: |now| percent(now.field.combo_height),
    step: |old, steps| {
        let height = PercentRange::FEEDBACK_HEIGHT.stepped(old.field.combo_height, steps);
        set(height, |new| &mut new.field.combo_height)
    },
};

pub(super) const JUDGEMENT_PLACE: RhythmSetting = RhythmSetting {
    label: "Judgement",
    help: "Where the grade of each hit is shown.",
    value: |now| place_name(now.field.judgement_place).to_owned(),
    step: |old, steps| {
        let place = stepped_choice(&PLACES, &old.field.judgement_place, steps);
        set(place, |new| &mut new.field.judgement_place)
    },
};

pub(super) const JUDGEMENT_HEIGHT: RhythmSetting = RhythmSetting {
    label: "Judgement height",
    help: "From the bottom of the window.",
    value: |now| percent(now.field.judgement_height),
    step: |old, steps| {
        let height = PercentRange::FEEDBACK_HEIGHT.stepped(old.field.judgement_height, steps);
        set(height, |new| &mut new.field.judgement_height)
    },
};

fn percent(value: u8) -> String {
    format!("{value}%")
}

fn lane_cover_text(preferences: &Preferences) -> String {
    let cover = preferences.field.lane_cover;
    if cover == 0 {
        return "Off".to_owned();
    }
    let share_in_view = 1.0 - PercentRange::LANE_COVER.fraction(cover);
    let time_in_view = preferences.scroll_time().scaled(share_in_view.into());
    format!("{cover}%, {:.0} ms", time_in_view.millis())
}

fn coloring_name(coloring: NoteColoring) -> &'static str {
    match coloring {
        NoteColoring::Lane => "By lane",
        NoteColoring::Rhythm => "By rhythm",
        NoteColoring::None => "None",
    }
}

fn place_name(place: FeedbackPlace) -> &'static str {
    match place {
        FeedbackPlace::Left => "Left",
        FeedbackPlace::Lanes => "On the lanes",
        FeedbackPlace::Right => "Right",
        FeedbackPlace::Hidden => "Hidden",
    }
}
