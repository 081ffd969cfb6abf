//! Any value of any property is harmless or is reported.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::game::classes::{self, ObjectClass, Property, PropertyValue};
use tilebeat::game::{Buttons, Command, DrawOptions};
use tilebeat::model::map::{MapObject, Value};
use tilebeat::render::Frame;

use super::test_map::{HALL, TestMap, hall, line, object};

/// Plays and draws for a moment, and returns the diagnostics as text.
fn play_briefly(map: TestMap) -> Vec<String> {
    let mut level = map.level();
    for tick in 0..40 {
        level.tick(Command {
            held: Buttons::RIGHT,
            pressed: Buttons::from_bits_truncate(tick),
            digit: None,
        });
    }
    let options = DrawOptions {
        debug: true,
        ..DrawOptions::default()
    };
    level.draw(&mut Frame::new(ivec2(96, 54)), &options);
    assert!(level.hero().feet().is_finite());
    assert!(level.actors().all(|actor| actor.feet.is_finite()));
    level.diagnostics().map(ToString::to_string).collect()
}

/// Whether this value, on a box and on a line, gets a diagnostic that names the map, the object and the property.
fn is_reported(class: &ObjectClass, property: Property, value: &Value) -> bool {
    let as_box = object(class.name, 2, 7);
    let as_line = line(class.name, &[vec2(30.0, 120.0), vec2(90.0, 100.0)]);
    let map = TestMap::side(HALL)
        .with(as_box.with(property.name, value.clone()))
        .with(as_line.with(property.name, value.clone()));
    let quoted_name = format!("'{}'", property.name);
    let names_it = |text: &String| {
        text.starts_with("maps/test.tmx: layer 'things', object") && text.contains(&quoted_name)
    };
    play_briefly(map).iter().any(names_it)
}

fn number_properties() -> Vec<(&'static ObjectClass, Property)> {
    let mut found = Vec::new();
    for class in classes::all() {
        for property in class.properties().iter().map(|own| own.property) {
            if let PropertyValue::Number(_) | PropertyValue::Whole(_) = property.default {
                found.push((class, property));
            }
        }
    }
    found
}

#[test]
fn a_number_outside_its_range_is_reported() {
    for (class, property) in number_properties() {
        let (min, _) = property.range;
        for value in [
            Value::from(min - 1.0),
            1e30.into(),
            1e300.into(),
            f64::NAN.into(),
            "inf".into(),
            "fast".into(),
        ] {
            let case = format!("{}.{} = {value}", class.name, property.name);
            assert!(is_reported(class, property, &value), "{case}");
        }
    }
}

#[test]
fn a_number_at_the_ends_of_its_range_plays() {
    const TINY: f32 = 1e-40;
    for (class, property) in number_properties() {
        let (min, max) = property.range;
        let mut numbers = vec![min, max, min.max(0.0)];
        if let PropertyValue::Number(_) = property.default {
            numbers.push(min.max(TINY));
        }
        for number in numbers {
            let case = format!("{}.{} = {number}", class.name, property.name);
            assert!(!is_reported(class, property, &number.into()), "{case}");
        }
    }
}

/// Objects that are empty, inside out, huge or far away.
fn extreme_objects(class: &str) -> [MapObject; 8] {
    let far = 16_000_000.0;
    [
        MapObject::new(class, Rect::default()),
        MapObject::new(class, Rect::new(40.0, 120.0, -9.0, 0.01)),
        MapObject::new(class, Rect::new(-far, -far, 2.0 * far, 2.0 * far)),
        MapObject::new(class, Rect::new(far, far, 9.0, 9.0)),
        line(class, &[]),
        line(class, &[vec2(9.0, 9.0)]),
        line(class, &[vec2(9.0, 9.0); 3]),
        line(class, &[vec2(-far, 0.0), vec2(far, far)]),
    ]
}

#[test]
fn boxes_and_lines_of_any_size_play() {
    for class in classes::all() {
        if class.traits.marks_start {
            continue;
        }
        play_briefly(TestMap::side(HALL).with_all(extreme_objects(class.name)));
        play_briefly(TestMap::top(HALL).with_all(extreme_objects(class.name)));
    }
}

#[test]
fn a_wrong_word_is_reported_with_the_nearest_right_one() {
    for (class, name, word, expected) in [
        ("enemy", "direction", "rihgt", "did you mean 'right'?"),
        ("enemy", "sprite", "hund", "did you mean 'hound'?"),
        ("spawner", "spawns", "spawner", "must be enemy, chaser"),
        ("bell", "opens", "gate", "names no door: 'gate'"),
        ("backdrop", "layer", "sky", "an image layer's name"),
        ("obstacle", "breakable", "perhaps", "true or false"),
    ] {
        let wrong = object(class, 5, 7).with(name, word);
        let diagnostics = play_briefly(TestMap::side(HALL).with(wrong));
        assert_eq!(diagnostics.len(), 1, "{diagnostics:?}");
        assert!(diagnostics[0].contains(expected), "{diagnostics:?}");
    }
}

#[test]
fn a_wrong_direction_gives_the_default_of_the_objects_own_class() {
    for class in ["moving_platform", "enemy", "flyer"] {
        let plain = object(class, 12, 7);
        let wrong = plain.clone().with("direction", "sideways");
        let expected = hall([plain]).wait(30).all(class);
        assert_eq!(hall([wrong]).wait(30).all(class), expected, "{class}");
    }
}

#[test]
fn all_spawners_together_are_bounded() {
    let spawner = object("spawner", 20, 2)
        .with("spawns", "coin")
        .with("every", 0.05)
        .with("max", 32);
    let mut player = hall(vec![spawner; 70]);
    assert_eq!(player.wait(110).all("coin").len(), 2000);
    let warning = player.level.diagnostics().next().unwrap();
    assert!(warning.message.contains("only 2000"));
}
