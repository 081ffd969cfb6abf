//! Checks a level of a story with the flags that the levels before it leave.
//!
//! The earlier levels are won in order, each with the flags of the wins before it. A quick win may pass by a lever
//! that only a later level needs. So if the level is not won after those, they are won again with such flags set.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::carried_flags::{CarriedFlags, LevelCircuits};
use super::check_options::{CheckOptions, EarlierLevel};
use super::gates::FlagRanges;
use super::level_check::LevelCheck;
use super::level_links::LevelLinks;
use super::{CheckReport, Verdict};
use crate::base::Result;
use crate::game::Flags;
use crate::game::playthrough::LevelLoader;

/// A search for a win of an earlier level.
#[derive(PartialEq)]
struct WinQuery {
    level: PathBuf,
    budget: f64,
    /// The flags that the hero comes with.
    carried: Flags,
    /// The least that the win must leave.
    wanted: Flags,
}

/// The flags that each search's win left, or none if it found no win. Many later levels ask for the same search.
#[derive(Default)]
pub(crate) struct KnownWins(Mutex<Vec<(WinQuery, Option<Flags>)>>);

impl KnownWins {
    fn lock(&self) -> MutexGuard<'_, Vec<(WinQuery, Option<Flags>)>> {
        self.0
            .lock()
            .expect("nothing panics while the lock is held")
    }
}

/// An earlier level that may set flags for later ones.
struct FlagGiver<'a> {
    level: &'a EarlierLevel,
    circuits: LevelCircuits,
}

/// What a check of one level of a story works with.
pub(crate) struct StoryCheck<'a> {
    pub loader: &'a LevelLoader,
    pub links: &'a LevelLinks,
    pub known_wins: &'a KnownWins,
    pub options: &'a CheckOptions<'a>,
}

impl StoryCheck<'_> {
    /// Checks the level at `path`. The error says why it cannot be read.
    pub(crate) fn run(&self, path: &Path) -> Result<CheckReport> {
        let givers = self.flag_givers(path);
        let mut report = self.check_goal(path, &givers)?;
        let pages = self.circuits_of(path).pages();
        if pages.count() > 0 {
            let mut found = self.win_in_order(&givers, &Flags::default());
            found.add_all(&self.options.story_flags.granted_later());
            self.check_with_exactly(path, found)?
                .reach_pages(pages, &mut report);
        }
        if self.options.playtests && report.verdict != Verdict::NoGoal {
            let mut found = self.win_in_order(&givers, &Flags::default());
            let as_it_is = self.check_with_exactly(path, found.clone())?;
            report.diagnostics.extend(as_it_is.judge_blind_play());
            // So far below 0 that no pickup turns `beat_moves` on again.
            found.add("beat_moves", i16::MIN.into());
            let off_the_beat = self.check_with_exactly(path, found)?;
            report.diagnostics.push(off_the_beat.judge_jumps());
        }
        Ok(report)
    }

    fn check_with_exactly(&self, path: &Path, found: Flags) -> Result<LevelCheck<'_>> {
        let carried = CarriedFlags::exactly(found);
        LevelCheck::new(path, self.loader, self.links, self.options, carried)
    }

    fn check_goal(&self, path: &Path, givers: &[FlagGiver<'_>]) -> Result<CheckReport> {
        let possible = self.possible_flags(givers);
        let check_with = |found: &Flags| -> Result<CheckReport> {
            let carried = CarriedFlags {
                found: found.clone(),
                possible: possible.clone(),
            };
            Ok(LevelCheck::new(path, self.loader, self.links, self.options, carried)?.run())
        };

        let quick = self.win_in_order(givers, &Flags::default());
        let report = check_with(&quick)?;
        if givers.is_empty() || report.verdict != Verdict::NotDecided {
            return Ok(report);
        }
        let mut needs = Flags::default();
        self.circuits_of(path).add_needs(&mut needs);
        for giver in givers {
            giver.circuits.add_needs(&mut needs);
        }
        let thorough = self.win_in_order(givers, &needs);
        if thorough == quick {
            return Ok(report);
        }
        check_with(&thorough)
    }

    fn circuits_of(&self, path: &Path) -> LevelCircuits {
        let identity = self.loader.source.identity(path);
        LevelCircuits(self.links.circuits_from(&identity))
    }

    /// The earlier levels whose flags matter to the level at `path`, or to another of these, in the story's order.
    fn flag_givers(&self, path: &Path) -> Vec<FlagGiver<'_>> {
        let mut givers = Vec::new();
        if self.options.earlier_levels.is_empty() {
            return givers;
        }
        let mut names = self.circuits_of(path).names_that_matter();
        for level in self.options.earlier_levels.iter().rev() {
            let circuits = self.circuits_of(&level.path);
            if circuits
                .lasting_settings()
                .any(|setting| names.contains(&setting.name))
            {
                names.extend(circuits.names_that_matter());
                givers.push(FlagGiver { level, circuits });
            }
        }
        givers.reverse();
        givers
    }

    /// Each object of each earlier level may be on or off.
    fn possible_flags(&self, givers: &[FlagGiver<'_>]) -> FlagRanges {
        let mut ranges = FlagRanges::exactly(&self.loader.options.flags);
        for giver in givers {
            for setting in giver.circuits.lasting_settings() {
                ranges.widen(&setting.name, setting.amount);
            }
        }
        ranges
    }

    /// The flags after a win of each level, with its share of `needs` if such a win is found.
    /// A level that is not won adds nothing; its own check says why.
    fn win_in_order(&self, givers: &[FlagGiver<'_>], needs: &Flags) -> Flags {
        let mut flags = self.loader.options.flags.clone();
        for giver in givers {
            let wanted = giver.circuits.share_of(needs);
            let mut left = self.flags_left_by(giver.level, &flags, Flags::default());
            if left
                .as_ref()
                .is_some_and(|left| !left.has_at_least(&wanted))
            {
                left = self.flags_left_by(giver.level, &flags, wanted).or(left);
            }
            flags.add_all(&left.unwrap_or_default());
        }
        flags
    }

    fn flags_left_by(&self, level: &EarlierLevel, carried: &Flags, wanted: Flags) -> Option<Flags> {
        let query = WinQuery {
            level: level.path.clone(),
            budget: self.options.budget,
            carried: carried.clone(),
            wanted,
        };
        for (known, left) in self.known_wins.lock().iter() {
            if *known == query {
                return left.clone();
            }
        }
        let options = CheckOptions {
            budget: query.budget,
            recorded: level
                .recorded
                .as_deref()
                .map(|keys| (level.path.as_path(), keys)),
            ..CheckOptions::default()
        };
        let carried = CarriedFlags::exactly(carried.clone());
        let check =
            LevelCheck::new(&level.path, self.loader, self.links, &options, carried).ok()?;
        let left = check.flags_left_by_a_win(&query.wanted);
        self.known_wins.lock().push((query, left.clone()));
        left
    }
}
