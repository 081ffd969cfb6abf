//! The clues to the view in a map's shape and colours.
//!
//! Each clue is a test, a weight and the words that the designer is shown.

use super::clue::ViewClue;
use super::side_profile::SideProfile;
use crate::base::IVec2;
use crate::game::View::{Side, Top};

/// The clues that hold for a map.
pub(crate) fn shape_clues(map: &SideProfile<'_>) -> Vec<ViewClue> {
    let mut clues = side_clues(map);
    clues.extend(top_clues(map));
    clues
}

fn side_clues(map: &SideProfile<'_>) -> Vec<ViewClue> {
    let mut clues = Vec::new();
    let mut add = |weight, text| clues.push(ViewClue::new(Side, weight, text));

    let floor = map.floor_coverage();
    let ceiling = map.ceiling_coverage();
    if floor > 0.5 && ceiling < 0.25 {
        add(3.0, "a floor under an open top");
    } else if !map.is_cropped && (0.25..=0.5).contains(&floor) && ceiling < 0.1 {
        add(1.5, "a broken floor under an open top");
    }

    if map.ledges >= 3 && map.ledges >= 3 * map.posts {
        add(2.5, "thin ledges that float");
    } else if map.ledges > 2 * map.posts {
        add(1.0, "more ledges than posts");
    }

    let floors = map.count_faces(IVec2::NEG_Y);
    let ceilings = map.count_faces(IVec2::Y);
    if ceiling > 0.5 && floors >= 6 && floors >= 2 * ceilings {
        add(2.5, "an uneven floor under a level ceiling");
    }

    let things = &map.things;
    if things.standing >= 2
        && things.standing * 2 >= things.total
        && things.standing >= 3 * things.hanging
    {
        add(2.5, "things that stand on the ground");
    }
    if map.start_stands {
        add(1.0, "a start on the ground");
    }
    if map.decoration_stands() {
        add(1.5, "decoration that stands on the ground");
    }

    if map.grass_topped_fraction() > 0.4 {
        add(2.0, "grass on top of the ground");
    }
    if map.has_blue_sky() {
        add(1.5, "a blue sky");
    }
    if map.bare_fraction() > 0.6 && map.solid_fraction() > 0.04 {
        add(1.2, "no tiles in the open spaces");
    }
    if !map.is_cropped && map.center_of_mass() > 0.62 {
        add(1.0, "most of its weight low down");
    }

    let aspect_ratio = map.size.x / map.size.y;
    if aspect_ratio >= 3 {
        add(2.0, "its length");
    }
    if aspect_ratio >= 6 {
        add(1.5, "its great length");
    }
    if aspect_ratio == 2 {
        add(0.5, "its width");
    }
    clues
}

fn top_clues(map: &SideProfile<'_>) -> Vec<ViewClue> {
    let mut clues = Vec::new();
    let mut add = |weight, text| clues.push(ViewClue::new(Top, weight, text));

    if map.posts >= 2 && map.posts * 3 >= map.ledges * 2 {
        add(1.5, "as many upright walls as level ones");
    }
    if map.things.total >= 3 && map.things.standing * 3 < map.things.total {
        add(1.5, "things in the open");
    }
    let solid_columns = map.solid_column_fraction();
    if (0.001..0.4).contains(&solid_columns) {
        add(1.5, "little to stand on");
    }
    if map.open_grass_fraction() > 0.4 {
        add(2.0, "grass in the open spaces");
    }
    if map.bare_fraction() < 0.05 {
        add(0.7, "tiles all over the open spaces");
    }
    clues
}
