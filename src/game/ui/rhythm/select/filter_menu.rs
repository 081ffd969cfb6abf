//! The menu that sorts and filters the song list. The list behind it follows each change.

use std::fmt::{self, Display};

use crate::base::{Micros, Rect};
use crate::content::model::chart::{
    Arrangement, GradeFilter, KeyMode, Rating, SongFilter, SongOrder, TitleScript,
};
use crate::game::rhythm::Rank;
use crate::game::ui::format::{Capitalised, MinutesSeconds};
use crate::game::ui::toolkit::{Menu, MenuRow, Ui, stepped_index};

/// The values that an end of a range can have: every multiple of `step` up to `max`.
#[derive(Clone, Copy)]
struct FilterScale {
    step: u32,
    max: u32,
}

const RATINGS: FilterScale = FilterScale {
    step: Rating::STAR / 2,
    max: 10 * Rating::STAR,
};
const TEMPOS: FilterScale = FilterScale { step: 20, max: 400 };
const LENGTHS: FilterScale = FilterScale { step: 30, max: 600 };

impl FilterScale {
    /// The value that is `steps` on from `value`. Past either end comes `None`, which is no limit.
    fn stepped(self, value: Option<u32>, steps: i32) -> Option<u32> {
        let count = self.max / self.step + 1;
        let index = value.unwrap_or(0) / self.step;
        let next = stepped_index(index as usize, steps, count as usize) as u32;
        (next > 0).then_some(next * self.step)
    }
}

#[derive(Clone, Copy)]
enum FilterRow {
    Order,
    Mode,
    MinRating,
    MaxRating,
    MinTempo,
    MaxTempo,
    MinLength,
    MaxLength,
    Grade,
    Favourites,
    Script,
    Clear,
}

/// A filter's value on screen.
struct OrAny<T>(Option<T>);

impl<T: Display> Display for OrAny<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("Any"),
        }
    }
}

struct GradeName(GradeFilter);

impl Display for GradeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            GradeFilter::Any => f.write_str("Any"),
            GradeFilter::NotPlayed => f.write_str("Not played"),
            GradeFilter::Failed => f.write_str("Failed"),
            GradeFilter::Passed => f.write_str("Passed"),
            GradeFilter::Below(rank) => write!(f, "Below {}", Rank::from_index(rank).letter()),
        }
    }
}

/// Shows the menu in `area`. `modes` are those that the library has. Returns the new arrangement, if it was changed.
pub(super) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    area: Rect,
    arrangement: Arrangement,
    modes: &[KeyMode],
) -> Option<Arrangement> {
    let filter = arrangement.filter;
    let time = |seconds: u32| MinutesSeconds(Micros::from_seconds(seconds.into()));
    let order = Capitalised(arrangement.order.name());
    let mode = OrAny(filter.mode);
    let min_rating = OrAny(filter.rating.min.map(Rating));
    let max_rating = OrAny(filter.rating.max.map(Rating));
    let min_tempo = OrAny(filter.tempo.min);
    let max_tempo = OrAny(filter.tempo.max);
    let min_length = OrAny(filter.length.min.map(time));
    let max_length = OrAny(filter.length.max.map(time));
    let grade = GradeName(filter.grade);
    let is_romanised = arrangement.script == TitleScript::Romanised;
    let rows = [
        MenuRow::choice(FilterRow::Order, "Sort by", &order),
        MenuRow::choice(FilterRow::Mode, "Keys", &mode),
        MenuRow::choice(FilterRow::MinRating, "Rating from", &min_rating),
        MenuRow::choice(FilterRow::MaxRating, "Rating up to", &max_rating),
        MenuRow::choice(FilterRow::MinTempo, "Tempo from", &min_tempo),
        MenuRow::choice(FilterRow::MaxTempo, "Tempo up to", &max_tempo),
        MenuRow::choice(FilterRow::MinLength, "Length from", &min_length),
        MenuRow::choice(FilterRow::MaxLength, "Length up to", &max_length),
        MenuRow::choice(FilterRow::Grade, "Grade", &grade),
        MenuRow::toggle(
            FilterRow::Favourites,
            "Only favourites",
            filter.favourites_only,
        ),
        MenuRow::toggle(FilterRow::Script, "Romanised titles", is_romanised),
        MenuRow::button(FilterRow::Clear, "Clear the filters"),
    ];
    let event = menu.show(ui, area, &rows)?;
    Some(changed(arrangement, event.id, event.steps, modes))
}

fn changed(
    mut arrangement: Arrangement,
    row: FilterRow,
    steps: i32,
    modes: &[KeyMode],
) -> Arrangement {
    let filter = &mut arrangement.filter;
    let SongFilter {
        rating,
        tempo,
        length,
        ..
    } = *filter;
    match row {
        FilterRow::Order => arrangement.order = stepped(&SongOrder::ALL, arrangement.order, steps),
        FilterRow::Mode => {
            let mut choices = vec![None];
            choices.extend(modes.iter().copied().map(Some));
            filter.mode = stepped(&choices, filter.mode, steps);
        }
        FilterRow::MinRating => filter.rating.set_min(RATINGS.stepped(rating.min, steps)),
        FilterRow::MaxRating => filter.rating.set_max(RATINGS.stepped(rating.max, steps)),
        FilterRow::MinTempo => filter.tempo.set_min(TEMPOS.stepped(tempo.min, steps)),
        FilterRow::MaxTempo => filter.tempo.set_max(TEMPOS.stepped(tempo.max, steps)),
        FilterRow::MinLength => filter.length.set_min(LENGTHS.stepped(length.min, steps)),
        FilterRow::MaxLength => filter.length.set_max(LENGTHS.stepped(length.max, steps)),
        FilterRow::Grade => filter.grade = stepped(&GradeFilter::ALL, filter.grade, steps),
        FilterRow::Favourites => filter.favourites_only = !filter.favourites_only,
        FilterRow::Script => arrangement.script = arrangement.script.other(),
        FilterRow::Clear => *filter = SongFilter::default(),
    }
    arrangement
}

/// The choice that is `steps` on from `current`, around the ends.
fn stepped<T: Copy + PartialEq>(choices: &[T], current: T, steps: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current);
    choices[stepped_index(index.unwrap_or(0), steps, choices.len())]
}
