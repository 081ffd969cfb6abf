//! A skin: the pictures that notes are drawn with, and the rule that picks one for a lane.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::note::MAX_LANES;
use crate::content::model::picture::Picture;

/// What a skin's picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SkinPart {
    /// A tap, or the head of a long note.
    Note,
    Receptor,
    Mine,
    /// Stretched from the head of a long note to its tail.
    Body,
    Tail,
    /// Repeated along a roll.
    Bead,
}

/// Where a lane's arrow points. They go clockwise, an eighth of a turn apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ArrowDirection {
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
    Right,
    DownRight,
    Center,
}

impl ArrowDirection {
    /// As on the dance pads that have this many `lanes`.
    fn of_lane(lane: usize, lanes: usize) -> Self {
        use ArrowDirection::*;
        #[rustfmt::skip]
        const PADS: [&[ArrowDirection]; MAX_LANES] = [
            &[Center],
            &[Left, Right],
            &[UpLeft, Down, UpRight],
            &[Left, Down, Up, Right],
            &[DownLeft, UpLeft, Center, UpRight, DownRight],
            &[Left, UpLeft, Down, Up, UpRight, Right],
            &[Left, UpLeft, Down, Center, Up, UpRight, Right],
            &[Left, Down, Up, Right, Left, Down, Up, Right],
            &[Left, Down, Up, Right, Center, Left, Down, Up, Right],
            &[DownLeft, UpLeft, Center, UpRight, DownRight, DownLeft, UpLeft, Center, UpRight, DownRight],
        ];
        PADS[lanes - 1][lane]
    }
}

/// The lanes that a skin's picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SkinLanes {
    All,
    Pointing(ArrowDirection),
    /// One `lane`, from 0, in charts with this many `lanes`.
    One {
        lane: usize,
        lanes: usize,
    },
}

/// One picture of a skin.
#[derive(Debug)]
pub(crate) struct SkinPicture {
    pub picture: Arc<Picture>,
    /// A grey picture takes the colour of its note.
    pub is_grey: bool,
}

/// A skin's picture, and the eighths of a clockwise turn that make it fit a lane.
pub(crate) struct TurnedPicture<'a> {
    pub source: &'a SkinPicture,
    pub eighths: u8,
}

/// The pictures of a skin. The default has none, so every part is drawn with the game's own art.
#[derive(Debug, Default)]
pub(crate) struct NoteSkin {
    pub pictures: BTreeMap<(SkinPart, SkinLanes), SkinPicture>,
}

impl NoteSkin {
    /// The picture of `part` that is most particular to a `lane` of so many `lanes`.
    pub(crate) fn find(
        &self,
        part: SkinPart,
        lane: usize,
        lanes: usize,
    ) -> Option<TurnedPicture<'_>> {
        let turned = |which: SkinLanes, eighths: u8| {
            let source = self.pictures.get(&(part, which))?;
            Some(TurnedPicture { source, eighths })
        };
        let direction = ArrowDirection::of_lane(lane, lanes);
        let exact = turned(SkinLanes::One { lane, lanes }, 0)
            .or_else(|| turned(SkinLanes::Pointing(direction), 0));
        if exact.is_some() {
            return exact;
        }

        let down = SkinLanes::Pointing(ArrowDirection::Down);
        if direction == ArrowDirection::Center {
            return turned(SkinLanes::All, 0).or_else(|| turned(down, 0));
        }
        // Quarter turns keep pixels sharp, so a diagonal is made from another diagonal if there is one.
        let eighths = direction as u8;
        let is_diagonal = eighths % 2 == 1;
        let down_left = SkinLanes::Pointing(ArrowDirection::DownLeft);
        if is_diagonal && let Some(found) = turned(down_left, eighths - 1) {
            return Some(found);
        }
        turned(down, eighths).or_else(|| turned(SkinLanes::All, 0))
    }
}
