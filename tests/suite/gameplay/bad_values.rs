//! Any value of any property is harmless or is reported.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::game::classes::{self, PropertyValue};
use tilebeat::game::{Buttons, Command, DrawOptions, Level, LevelOptions};
use tilebeat::model::map::{MapObject, Value};
use tilebeat::render::Frame;

use super::yard::{HALL, Yard, line, thing};

/// Plays and draws for a moment, and gives the problems as text.
fn survive(mut level: Level) -> Vec<String> {
    let mut frame = Frame::new(ivec2(96, 54));
    for tick in 0..40 {
        level.tick(Command {
            held: Buttons::RIGHT,
            pressed: Buttons::from_bits_truncate(tick),
            digit: None,
        });
    }
    level.draw(
        &mut frame,
        &DrawOptions {
            debug: true,
            ..Default::default()
        },
    );
    assert!(level.hero().feet().is_finite() && level.actors().all(|actor| actor.feet.is_finite()));
    level.diagnostics().map(ToString::to_string).collect()
}

#[test]
fn a_number_outside_its_range_is_reported_and_one_at_its_ends_plays() {
    for class in classes::ALL {
        for property in class.properties.iter().filter(|p| {
            matches!(
                p.default,
                PropertyValue::Number(_) | PropertyValue::Whole(_)
            )
        }) {
            let (least, most) = property.range;
            let bad = [
                Value::from(least - 1.0),
                1e30.into(),
                1e300.into(),
                f64::NAN.into(),
                "inf".into(),
                "fast".into(),
            ];
            let good = [least, most, least.max(0.0)].map(Value::from);
            let tiny = matches!(property.default, PropertyValue::Number(_))
                .then(|| Value::from(least.max(1e-40)));
            let values = bad
                .into_iter()
                .map(|value| (value, true))
                .chain(good.into_iter().chain(tiny).map(|value| (value, false)));
            for (value, is_bad) in values {
                let shapes = [
                    thing(class.name, 2, 7),
                    line(class.name, &[vec2(30.0, 120.0), vec2(90.0, 100.0)]),
                ];
                let yard = shapes.into_iter().fold(Yard::side(HALL), |yard, object| {
                    yard.with(object.with(property.name, value.clone()))
                });
                let diagnostics = survive(yard.level(LevelOptions::default()));
                let names_it = |text: &String| {
                    text.starts_with("maps/yard.tmx: layer 'things', object")
                        && text.contains(&format!("'{}'", property.name))
                };
                assert_eq!(
                    diagnostics.iter().any(names_it),
                    is_bad,
                    "{}.{} = {value}: {diagnostics:?}",
                    class.name,
                    property.name
                );
            }
        }
    }
}

#[test]
fn boxes_and_lines_of_any_size_play() {
    let far = 16_000_000.0;
    for view in ["side", "top"] {
        for class in classes::ALL
            .iter()
            .map(|class| class.name)
            .filter(|name| *name != "player")
        {
            let areas = [
                Rect::default(),
                Rect::new(40.0, 120.0, -9.0, 0.01),
                Rect::new(-far, -far, 2.0 * far, 2.0 * far),
                Rect::new(far, far, 9.0, 9.0),
            ];
            let lines = [
                &[][..],
                &[vec2(9.0, 9.0)],
                &[vec2(9.0, 9.0); 3],
                &[vec2(-far, 0.0), vec2(far, far)],
            ];
            let objects = areas
                .map(|area| MapObject::new(class, area))
                .into_iter()
                .chain(lines.map(|points| line(class, points)));
            survive(
                objects
                    .fold(Yard::new(view, ivec2(16, 16), HALL), Yard::with)
                    .level(LevelOptions::default()),
            );
        }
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
        let diagnostics = survive(
            Yard::side(HALL)
                .with(thing(class, 5, 7).with(name, word))
                .level(LevelOptions::default()),
        );
        assert!(
            diagnostics.len() == 1 && diagnostics[0].contains(expected),
            "{diagnostics:?}"
        );
    }
}

#[test]
fn all_spawners_together_are_bounded() {
    let spawner = thing("spawner", 20, 2)
        .with("spawns", "coin")
        .with("every", 0.05)
        .with("max", 32);
    let mut player = (0..70)
        .fold(Yard::side(HALL), |yard, _| yard.with(spawner.clone()))
        .play();
    assert_eq!(player.wait(110).all("coin").len(), 2000);
    assert!(
        player
            .level
            .diagnostics()
            .next()
            .unwrap()
            .message
            .contains("only 2000")
    );
}
