//! The shape of `src/`: imports go one way, and each type name means one thing.

mod modules;

use std::collections::{BTreeMap, BTreeSet};

use modules::Modules;

/// Each folder, and what it may import besides itself and `base`. A file belongs to the last row that it is under.
const LAYERS: &[(&str, &[&str])] = &[
    ("base", &[]),
    ("content/model", &[]),
    ("content/charting", &["content/model"]),
    ("content/formats", &["content/model", "content/charting"]),
    ("content/library", &["content"]),
    ("engine", &["content"]),
    ("engine/physics", &[]),
    ("engine/input", &["content/model", "engine/actor"]),
    ("engine/audio", &["content/model"]),
    ("engine/render", &["content/model"]),
    (
        "engine/actor",
        &["content/model", "engine/physics", "engine/render"],
    ),
    (
        "engine/components",
        &["content", "engine/actor", "engine/physics", "engine/render"],
    ),
    (
        "engine/platform",
        &["content/model", "engine/audio", "engine/render"],
    ),
    (
        "game",
        &[
            "content/model",
            "engine/actor",
            "engine/components",
            "engine/input",
            "engine/physics",
            "engine/render",
        ],
    ),
    ("game/rhythm", &["content/model"]),
    ("game/ui", &["content/model", "engine", "game"]),
    ("game/app", &["content", "engine", "game"]),
    (
        "tools/import",
        &[
            "content",
            "engine/physics",
            "engine/render",
            "game",
            "tools/solver",
        ],
    ),
    ("tools/solver", &["content/model", "engine", "game"]),
    ("tools/cli", &["content", "engine", "game", "tools"]),
];

/// Folders that only the folders listed with them may import, whatever [`LAYERS`] allows.
const GUARDED: &[(&str, &[&str])] = &[
    ("engine/platform", &["engine", "tools/cli"]),
    ("game/rhythm", &["game/ui", "game/app", "tools/cli"]),
    ("game/ui", &["game/app", "tools/cli"]),
    ("game/app", &["tools/cli"]),
];

/// Names from outside the crate, and the only folders that may use them.
const OUTSIDE_WORLD: &[(&str, &[&str])] = &[
    ("sdl2", &["engine/platform"]),
    ("fs", &["content/library", "tools/cli"]),
    (
        "Instant",
        &["content/library", "engine/platform", "tools/cli"],
    ),
];

fn is_under(file: &str, folder: &str) -> bool {
    file.strip_prefix(folder)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn is_under_any(file: &str, folders: &[&str]) -> bool {
    folders.iter().any(|folder| is_under(file, folder))
}

fn may_import(from: &str, to: &str) -> bool {
    let is_kept_out = |(guarded, users): &(&str, &[&str])| {
        is_under(to, guarded) && !is_under(from, guarded) && !is_under_any(from, users)
    };
    let Some((own, others)) = LAYERS.iter().rfind(|(folder, _)| is_under(from, folder)) else {
        return false;
    };
    (is_under_any(to, &[own, "base"]) || is_under_any(to, others))
        && !GUARDED.iter().any(is_kept_out)
}

#[test]
fn folders_import_only_what_the_table_allows() {
    let mut refused = Vec::new();
    for (from, targets) in Modules::read().imports() {
        for to in targets.iter().filter(|to| !may_import(&from, to)) {
            refused.push(format!("{from} imports {to}"));
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

/// The files that `start` imports, directly or through others.
fn all_imports_of<'a>(
    start: &str,
    imports: &'a BTreeMap<String, BTreeSet<String>>,
) -> BTreeSet<&'a String> {
    let mut found = BTreeSet::new();
    let mut waiting: Vec<&String> = imports[start].iter().collect();
    while let Some(file) = waiting.pop() {
        if found.insert(file) {
            waiting.extend(&imports[file]);
        }
    }
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = Modules::read().imports();
    let reach: BTreeMap<_, _> = imports
        .keys()
        .map(|file| (file, all_imports_of(file, &imports)))
        .collect();
    let mut circles = BTreeSet::new();
    for (file, reached) in &reach {
        let circle: Vec<&str> = reached
            .iter()
            .filter(|other| reach[*other].contains(file))
            .map(|other| other.as_str())
            .collect();
        if !circle.is_empty() {
            circles.insert(circle.join(" "));
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn only_the_outer_folders_touch_sdl_the_disk_or_the_clock() {
    for (path, module) in Modules::read().0 {
        let file = path.join("/");
        for (name, users) in OUTSIDE_WORLD {
            let names_it = module.paths.iter().flatten().any(|segment| segment == name);
            assert!(
                !names_it || is_under_any(&file, users),
                "{file} uses {name}"
            );
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut files_by_name = BTreeMap::<String, Vec<String>>::new();
    for (path, module) in Modules::read().0 {
        for name in module.types {
            files_by_name.entry(name).or_default().push(path.join("/"));
        }
    }
    let shared = files_by_name.iter().filter(|(_, files)| files.len() > 1);
    let lines: Vec<String> = shared
        .map(|(name, files)| format!("{name}: {}", files.join(" ")))
        .collect();
    assert!(lines.is_empty(), "{lines:#?}");
}
