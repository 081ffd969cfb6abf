//! What the names of clips mean: which are the same, and which can stand in for which.

/// The clip that holds all frames of an Aseprite file with no tags.
pub(crate) const UNTAGGED: &str = "all";

/// The names in a row are one clip. Of several that a sheet has, the one that was asked for is first, and then
/// the leftmost.
const SYNONYMS: &[&[&str]] = &[
    &["idle", "stand", "standing", "still", "default"],
    &[
        "walk", "move", "run", "walking", "moving", "running", "fly", "flying", "crawl",
    ],
    &["walk_up", "move_up", "run_up", "up"],
    &["walk_down", "move_down", "run_down", "down"],
    &["jump", "jumping", "hop"],
    &["rise", "rising", "jump_up"],
    &["fall", "falling", "jump_down"],
    &["climb", "climbing", "ladder"],
    &["swim", "swimming"],
    &[
        "punch",
        "attack",
        "attacking",
        "attack1",
        "attack_1",
        "slash",
    ],
    &["hurt", "hit", "damage", "damaged"],
    &["cheer", "win", "victory"],
    &["talk", "talking", "speak"],
    &["shut", "closed", "close", "locked"],
    &["open", "opening", "opened"],
    &["on", "active", "lit", "pressed"],
    &["off", "inactive", "unlit"],
];

/// Each clip with the one that is most like it.
const STAND_INS: &[(&str, &str)] = &[
    ("walk_up", "walk"),
    ("walk_down", "walk"),
    ("move_up", "move"),
    ("move_down", "move"),
    ("climb", "walk"),
    ("swim", "walk"),
    ("dash", "walk"),
    ("rise", "jump"),
    ("fall", "jump"),
    ("jump", "rise"),
    ("double_jump", "rise"),
    ("glide", "fall"),
    ("pound", "fall"),
    ("wall_slide", "fall"),
    ("call", "talk"),
    ("on_b", "on"),
    ("off_b", "off"),
];
/// Enough steps through [`STAND_INS`] to get from `glide` to `rise`.
const MAX_STAND_INS: usize = 3;

/// Clips after which the game expects a sprite to stay as it is.
const PLAYED_ONCE: [&str; 7] = ["open", "bounce", "punch", "play", "burst", "bow", "chime"];

/// `name`, and then the other names for the same clip.
pub(super) fn synonyms(name: &str) -> impl Iterator<Item = &str> {
    let row = SYNONYMS.iter().find(|row| row.contains(&name));
    let others = row.into_iter().flat_map(|row| row.iter().copied());
    std::iter::once(name).chain(others)
}

/// `name`, and then ever less similar clips.
pub(super) fn with_stand_ins(name: &str) -> impl Iterator<Item = &str> {
    let next = |name: &&str| {
        let (_, stand_in) = STAND_INS.iter().find(|(clip, _)| clip == name)?;
        Some(*stand_in)
    };
    std::iter::successors(Some(name), next).take(1 + MAX_STAND_INS)
}

/// Whether a tag of this name holds its last frame, even if it does not say how often it repeats.
pub(crate) fn plays_once(name: &str) -> bool {
    synonyms(name).any(|synonym| PLAYED_ONCE.contains(&synonym))
}
