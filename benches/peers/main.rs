//! Measures tilebeat beside its peers, in one run, on inputs generated from a seed.
//!
//! `cargo bench -- [--seed N] [GROUP...]` prints a Markdown table for each group.

mod actors;
mod checking;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/support/display.rs"]
mod display;
mod drawing;
mod features;
mod growth;
mod harness;
mod loading;
mod shell;
mod song_list;
mod songs;
mod sound;
mod tmx;

use clap::Parser;
use harness::Bench;

/// Measurements that make one table.
struct Group {
    name: &'static str,
    run: fn(&mut Bench),
}

const fn group(name: &'static str, run: fn(&mut Bench)) -> Group {
    Group { name, run }
}

const GROUPS: &[Group] = &[
    group("loading", loading::run),
    group("drawing", drawing::run),
    group("actors", actors::run),
    group("growth", growth::run),
    group("checking", checking::run),
    group("features", features::run),
    group("songs", songs::run),
    group("song-list", song_list::run),
    group("sound", sound::run),
    group("shell", shell::run),
    group("soak", shell::soak),
];

#[derive(Parser)]
struct Arguments {
    /// The groups to run; all if none is named.
    #[arg(value_parser = group_names())]
    groups: Vec<String>,
    /// What the inputs are generated from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    fn wants(&self, group: &Group) -> bool {
        self.groups.is_empty() || self.groups.iter().any(|name| name == group.name)
    }
}

fn group_names() -> Vec<&'static str> {
    GROUPS.iter().map(|group| group.name).collect()
}

fn main() {
    loading::processes::run_as_child_if_asked();
    let arguments = Arguments::parse();
    for group in GROUPS {
        if arguments.wants(group) {
            let mut bench = Bench::start(group.name, arguments.seed);
            (group.run)(&mut bench);
        }
    }
}
