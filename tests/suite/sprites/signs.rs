//! A player can read all that a sign says.

use std::fs;

use tilebeat::base::Color;
use tilebeat::formats::picture;
use tilebeat::model::picture::{Picture, premultiply};

use crate::suite::support::Sandbox;

const PAPER: Color = Color::hex(0xff_f0cf);
const LINE_COUNT: usize = 300;
const LINES_PER_PAGE: usize = 6;
const SECONDS_PER_PAGE: f32 = 13.2;

/// A level 40 cells high, in whose `row` the hero starts at a sign.
fn with_sign(text: &str, row: i32) -> Sandbox {
    let y = row * 16;
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.tmx",
        format!(
            r#"<map width="40" height="40" tilewidth="16" tileheight="16">
              <properties><property name="view" value="top"/></properties>
              <objectgroup>
                <object class="player" x="320" y="{y}" width="16" height="16"/>
                <object class="sign" x="330" y="{y}" width="16" height="16">
                  <properties><property name="text">{text}</property></properties>
                </object>
              </objectgroup>
            </map>"#
        ),
    );
    sandbox
}

fn screen_after(sandbox: &Sandbox, seconds: f32) -> Picture {
    sandbox.succeeds(&[
        "a.tmx",
        "--headless",
        "--seconds",
        &seconds.to_string(),
        "--screenshot",
        "shot.png",
    ]);
    picture::decode(&fs::read(sandbox.path("shot.png")).unwrap(), None).unwrap()
}

/// A long text, in which the line `marked` differs from the others.
fn long_text(marked: Option<usize>) -> String {
    let mut lines: Vec<String> = (0..LINE_COUNT)
        .map(|index| format!("line {index}"))
        .collect();
    if let Some(index) = marked {
        lines[index] = "HERE".to_owned();
    }
    lines.join("\n")
}

#[test]
fn a_long_sign_shows_every_line_in_turn_and_then_starts_over() {
    let plain = with_sign(&long_text(None), 20);
    for (line, round) in [(0, 0), (161, 0), (299, 0), (3, 1)] {
        let marked = with_sign(&long_text(Some(line)), 20);
        let page = (round * LINE_COUNT + line) / LINES_PER_PAGE;
        let seconds = (page as f32 + 0.5) * SECONDS_PER_PAGE;
        let marked_screen = screen_after(&marked, seconds);
        let plain_screen = screen_after(&plain, seconds);
        assert_ne!(marked_screen, plain_screen, "line {line} never shows");
    }
}

#[test]
fn a_bubble_near_the_top_does_not_fade_over_the_hero() {
    let paper = premultiply(PAPER);
    for row in 0..8 {
        let screen = screen_after(&with_sign(&long_text(None), row), 1.0);
        let paper_pixels = screen.pixels().iter().filter(|&&pixel| pixel == paper);
        assert!(paper_pixels.count() > 10_000, "row {row}");
    }
}

#[test]
fn a_sign_past_the_limit_is_reported() {
    let message = with_sign(&"word ".repeat(2001), 20).fails(&["check", "a.tmx"]);
    assert!(
        message.contains("'text' is cut at 10000 characters"),
        "{message}"
    );
}
