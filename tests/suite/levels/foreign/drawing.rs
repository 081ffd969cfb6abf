//! What is drawn otherwise than in the editor.

use super::*;

#[test]
fn notes_in_flat_tiles_are_not_drawn_but_a_hidden_room_of_art_is() {
    let drawing = course(2);
    let is_hidden = |tile: u32| {
        let ground = numbered_layer("ground", &drawing, |each| 2 * u32::from(each == '#'));
        let notes = numbered_layer("hidden", &drawing, |each| tile * u32::from(each == 'G'));
        let map = blank(&drawing).with_layer(ground).with_layer(notes);
        plan(with_flat_tile(map, Color::hex(0xff00ff))).layers[1].hidden
    };
    assert!(is_hidden(1));
    assert!(!is_hidden(2));
}

#[test]
fn black_art_gets_a_pale_sky_unless_the_map_has_a_background() {
    let background = |map| plan(map).background;
    let black = with_flat_tile(foreign_course(2), Color::BLACK);
    assert!(background(black.clone()).is_some_and(|sky| sky.b > 200));
    assert_eq!(background(foreign_course(2)), None);
    let stated = Some(Color::hex(0x102030));
    assert_eq!(
        background(Map {
            background: stated,
            ..black
        }),
        stated
    );
}

#[test]
fn only_what_has_no_art_gets_a_stand_in() {
    assert!(plan(foreign_course(2)).stand_ins.is_empty());
    let objects = vec![named("spikes", 5, 14), named("wall", 9, 14)];
    let plan = plan(with_objects(foreign_course(2), objects));
    let surfaces: Vec<Surface> = plan.stand_ins.iter().map(|each| each.surface).collect();
    assert_eq!(surfaces, [Surface::HAZARD]);
}

#[test]
fn in_the_void_around_a_floor_only_a_hazard_gets_a_stand_in() {
    let map = foreign("floor", "....... .###... .###... .......").with("view", "top");
    let objects = vec![
        named("hero", 1, 1),
        named("wall", 4, 1),
        named("spikes", 4, 2),
    ];
    let plan = plan(with_objects(map, objects));
    let surfaces: Vec<Surface> = plan.stand_ins.iter().map(|each| each.surface).collect();
    assert_eq!(surfaces, [Surface::HAZARD]);
}
