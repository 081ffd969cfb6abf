//! Settings that are wrong are named, and the level still plays.

use super::drawn::assert_mentions;
use super::settings::plan_with_sidecar;

/// Checks that a sidecar gets a message with its file's name and all of `words`, and that the start is still free.
#[track_caller]
fn assert_reported(sidecar: &str, words: &[&str]) {
    let plan = plan_with_sidecar(sidecar);
    assert_mentions(&plan.diagnostics, &[words, &["a.tmx.toml"]].concat());
    assert_eq!(plan.free_near(plan.start), Some(plan.start));
}

#[test]
fn an_unknown_key_is_named_with_the_nearest_known_one() {
    assert_reported("veiw = 'side'", &["key 'veiw'", "did you mean 'view'"]);
    assert_reported("zzz = 1", &["key 'zzz'", "unknown key"]);
    assert_reported(
        "view = 'sideways-ish'\nsolids = ['walls']",
        &["key 'solids'", "did you mean 'solid'"],
    );
}

#[test]
fn a_bad_view_is_told_the_choices() {
    assert_reported(
        "view = 'up'",
        &["key 'view'", "'side' or 'top'", "not 'up'"],
    );
    assert_reported("view = [1]", &["key 'view'", "'side' or 'top'"]);
}

#[test]
fn a_list_has_to_be_a_list_of_things_in_the_map() {
    assert_reported(
        "solid = ['wals']",
        &[
            "key 'solid'",
            "'wals' matches no layer",
            "did you mean 'walls'",
        ],
    );
    assert_reported("solid = ['4294967295-4294967295']", &["matches no layer"]);
    assert_reported("solid = true", &["key 'solid'", "a list"]);
}

#[test]
fn a_start_has_to_be_a_free_place_in_the_map() {
    assert_reported(
        "start = [9, 9]",
        &["key 'start'", "cell 9,9 is outside the map"],
    );
    assert_reported("start = [2147483647, -2147483648]", &["outside the map"]);
    assert_reported("start = [1]", &["key 'start'", "a cell such as [3, 8]"]);
    assert_reported(
        "start = 'gat'",
        &["no object is named 'gat'", "did you mean 'gate'"],
    );
    assert_reported("start = [1, 2]", &["key 'start'", "inside a wall"]);
}

#[test]
fn a_number_out_of_range_is_told_the_range() {
    assert_reported("bpm = 0", &["key 'bpm'", "from 20 to 400"]);
    assert_reported("scale = 1e30", &["key 'scale'", "from 0.25 to 64"]);
}

#[test]
fn control_codes_in_a_bad_value_are_escaped() {
    assert_reported(
        r#"ambience = "\u001b[2J""#,
        &["key 'ambience'", "one of pollen", r"\u{1b}"],
    );
}
