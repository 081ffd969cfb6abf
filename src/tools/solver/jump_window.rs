//! How much room for error a jump leaves, and the verdict on a level's route for a player who does not keep the beat.

use super::budget::{Budget, OutOfBudget};
use super::moves::{Move, MoveProgress};
use super::room_layout::RoomLayout;
use super::state_tree;
use crate::base::{Diagnostic, Micros, Vec2, vec2};
use crate::game::Outcome;
use crate::game::playthrough::Playthrough;

/// The windows that are tried, in ticks, from the narrowest. Every jump has the first.
const WINDOWS: [u32; 5] = [1, 3, 6, 9, 12];
/// The place in [`WINDOWS`] of the narrowest that is fair, which is 100 ms.
const FAIR: usize = 2;
/// How far from the end of a jump a late one may end, in pixels on 16 px tiles.
const SAME_LANDING: Vec2 = vec2(32.0, 12.0);

/// A move that has been played, and what it led to.
pub(crate) struct PlayedMove<'a> {
    pub chosen: Move,
    pub before: &'a Playthrough,
    pub after: &'a Playthrough,
    pub ticks: usize,
}

impl PlayedMove<'_> {
    /// Whether its jump, if it has one, goes as well on each of `window` ticks in a row.
    pub(crate) fn has_window(
        &self,
        window: u32,
        layout: &RoomLayout,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        for lateness in (1..window).rev() {
            if let Some(late) = self.chosen.late_by(lateness)
                && !self.is_matched_by(late, layout, budget)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_matched_by(
        &self,
        late: Move,
        layout: &RoomLayout,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let wanted = self.after.level();
        let mut playthrough = self.before.clone();
        let mut progress = MoveProgress::default();
        for _ in 0..2 * self.ticks + WINDOWS[WINDOWS.len() - 1] as usize {
            let held = playthrough.held_buttons();
            let Some(command) = late.command(&mut progress, playthrough.level(), layout, held)
            else {
                break;
            };
            state_tree::play(&mut playthrough, command, budget)?;
            let level = playthrough.level();
            if level.outcome() == Outcome::Dead || level.tally().health < wanted.tally().health {
                return Ok(false);
            }
            // A jump that ends in the air, on a spring or at a goal, is matched by passing that place.
            if wanted.hero().stance.is_airborne() && self.is_at_end(&playthrough) {
                return Ok(true);
            }
        }
        Ok(self.is_at_end(&playthrough))
    }

    fn is_at_end(&self, playthrough: &Playthrough) -> bool {
        let level = playthrough.level();
        let wanted = self.after.level();
        let gap = (level.hero().feet() - wanted.hero().feet()).abs();
        let is_near = gap.cmple(SAME_LANDING * level.metrics().stretch).all();
        let is_same_room = playthrough.room().identity == self.after.room().identity;
        is_near && is_same_room && level.outcome() == wanted.outcome()
    }
}

/// Finds the widest window with which `search` wins. Its error says where a search that fails got to.
pub(crate) fn judge_route(
    has_jumps: bool,
    mut search: impl FnMut(u32) -> Result<(), String>,
) -> Diagnostic {
    let millis = |ticks: u32| (Micros::from_ticks(ticks.into()).seconds() * 1000.0).round();
    let fair = millis(WINDOWS[FAIR]);
    let Err(stuck_at) = search(WINDOWS[FAIR]) else {
        if !has_jumps {
            return Diagnostic::note("it can be won off the beat");
        }
        let wider = WINDOWS[FAIR + 1..]
            .iter()
            .take_while(|&&window| search(window).is_ok());
        let widest = millis(*wider.last().unwrap_or(&WINDOWS[FAIR]));
        return Diagnostic::note(format!(
            "it can be won off the beat, with {widest} ms or more for each jump"
        ));
    };
    let narrower = WINDOWS[..FAIR]
        .iter()
        .rev()
        .find(|&&window| has_jumps && search(window).is_ok());
    Diagnostic::warning(match narrower {
        Some(&window) => format!(
            "off the beat, the best way that was found leaves {} ms for a jump; with {fair} ms the search got to {stuck_at}",
            millis(window)
        ),
        None => format!("no way to win off the beat was found; the search got to {stuck_at}"),
    })
}
