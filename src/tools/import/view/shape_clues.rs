//! The clues to the view in a map's shape and colours.

use super::clue::ViewClue;
use super::side_profile::SideProfile;
use crate::base::IVec2;

/// The clues that hold for a map.
///
/// Each row has a weight for our own maps and one for foreign maps, above zero for the side. In a foreign map, a floor
/// that is seen from above is easily taken for the ground, so what is solid there counts for less. Its weights were
/// fitted to public games' maps by logistic regression.
#[rustfmt::skip]
pub(crate) fn shape_clues(map: &SideProfile<'_>, is_foreign: bool) -> Vec<ViewClue> {
    let floor = map.floor_coverage();
    let ceiling = map.ceiling_coverage();
    let has_floor = floor > 0.5 && ceiling < 0.25;
    let has_broken_floor = !map.is_cropped && (0.25..=0.5).contains(&floor) && ceiling < 0.1;
    let floors = map.count_faces(IVec2::NEG_Y);
    let has_uneven_floor = ceiling > 0.5 && floors >= 6 && floors >= 2 * map.count_faces(IVec2::Y);
    let has_many_ledges = map.ledges >= 3 && map.ledges >= 3 * map.posts;
    let has_some_ledges = !has_many_ledges && map.ledges > 2 * map.posts;
    let has_many_posts = map.posts >= 2 && map.posts * 3 >= map.ledges * 2;
    let has_little_ground = (0.001..0.4).contains(&map.solid_column_fraction());
    let is_bottom_heavy = !map.is_cropped && map.center_of_mass() > 0.62;
    let bare = map.bare_fraction();
    let is_bare = bare > 0.6 && map.solid_fraction() > 0.04;
    let aspect = map.size.x as f32 / map.size.y as f32;

    let rows = [
        // ours, foreign
        ( 3.0,  0.0, "a floor under an open top",             has_floor),
        ( 1.5,  0.0, "a broken floor under an open top",      has_broken_floor),
        ( 2.5,  2.6, "thin ledges that float",                has_many_ledges),
        ( 1.0,  0.0, "more ledges than posts",                has_some_ledges),
        ( 2.5,  1.2, "an uneven floor under a level ceiling", has_uneven_floor),
        ( 2.5,  1.7, "things that stand on the ground",       map.things.mostly_stand()),
        ( 1.0,  1.8, "a start on the ground",                 map.start_stands),
        ( 1.5,  0.4, "decoration that stands on the ground",  map.decoration_stands()),
        ( 2.0,  1.7, "grass on top of the ground",            map.grass_topped_fraction() > 0.4),
        ( 1.5,  0.0, "a blue sky",                            map.has_blue_sky()),
        ( 1.2,  0.0, "no tiles in the open spaces",           is_bare),
        ( 1.0,  1.6, "most of its weight low down",           is_bottom_heavy),
        ( 2.0,  3.7, "its length",                            aspect >= 3.0),
        ( 1.5,  0.0, "its great length",                      aspect >= 6.0),
        ( 0.5,  0.0, "its width",                             (2.0..3.0).contains(&aspect)),
        ( 0.0,  1.4, "its width",                             (1.7..3.0).contains(&aspect)),
        ( 0.0, -1.0, "its compact shape",                     aspect < 1.7),
        (-1.5, -1.8, "as many upright walls as level ones",   has_many_posts),
        (-1.5,  0.0, "things in the open",                    map.things.mostly_float()),
        (-1.5,  0.0, "little to stand on",                    has_little_ground),
        (-2.0, -3.2, "grass in the open spaces",              map.open_grass_fraction() > 0.4),
        (-0.7, -0.8, "tiles all over the open spaces",        bare < 0.05),
    ];
    let mut clues = Vec::new();
    for (ours, foreign, text, holds) in rows {
        let side_score = if is_foreign { foreign } else { ours };
        if holds && side_score != 0.0 {
            clues.push(ViewClue::from_side_score(side_score, text));
        }
    }
    clues
}
