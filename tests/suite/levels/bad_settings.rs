//! Settings that are wrong are named, and the level still plays.

use super::drawn::{mentions, plan};
use super::settings::read;

const CASES: [(&str, &[&str]); 16] = [
    ("veiw = 'side'", &["key 'veiw'", "did you mean 'view'"]),
    ("zzz = 1", &["key 'zzz'", "unknown key"]),
    (
        "view = 'sideways-ish'\nsolids = ['walls']",
        &["key 'solids'", "did you mean 'solid'"],
    ),
    (
        "view = 'up'",
        &["key 'view'", "'side' or 'top'", "not 'up'"],
    ),
    ("view = [1]", &["key 'view'", "'side' or 'top'"]),
    (
        "solid = ['wals']",
        &[
            "key 'solid'",
            "'wals' matches no layer",
            "did you mean 'walls'",
        ],
    ),
    ("solid = ['4294967295-4294967295']", &["matches no layer"]),
    ("solid = true", &["key 'solid'", "a list"]),
    (
        "start = [9, 9]",
        &["key 'start'", "cell 9,9 is outside the map"],
    ),
    ("start = [2147483647, -2147483648]", &["outside the map"]),
    ("start = [1]", &["key 'start'", "a cell such as [3, 8]"]),
    (
        "start = 'gat'",
        &["no object is named 'gat'", "did you mean 'gate'"],
    ),
    ("start = [1, 2]", &["key 'start'", "inside a wall"]),
    ("bpm = 0", &["key 'bpm'", "from 20 to 400"]),
    ("scale = 1e30", &["key 'scale'", "from 0.25 to 64"]),
    (
        "ambience = \"\\u001b[2J\"",
        &["key 'ambience'", "one of pollen", "\\u{1b}"],
    ),
];

#[test]
fn each_is_reported_with_its_file_key_and_cause() {
    for (sidecar, words) in CASES {
        let plan = plan(read("", sidecar, "").unwrap());
        assert!(
            mentions(&plan.diagnostics, &[words, &["a.tmx.toml"]].concat()),
            "{sidecar}: {:?}",
            plan.diagnostics
        );
        assert_eq!(plan.free_near(plan.start), Some(plan.start), "{sidecar}");
    }
}
