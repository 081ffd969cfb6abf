//! A small game on the engine alone. `docs/tutorial.md` builds it step by step.
//!
//! Run it with `cargo run --example side_scroller`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tilebeat::prelude::*;

/// The path of one of this game's files, wherever the game is started from.
fn asset(name: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    project.join("examples/side_scroller").join(name)
}

fn sky() -> Result<Blueprint> {
    // These two pictures are built into the library.
    let far = load_picture("assets/examples/stars-far.png")?;
    let near = load_picture("assets/examples/stars-near.png")?;
    let mut sky = Blueprint::at(Vec2::ZERO);
    sky.add(BGSpriteComponent::tiled(far, -4.0).with_parallax(0.1));
    sky.add(BGSpriteComponent::tiled(near, -18.0).with_parallax(0.4));
    Ok(sky)
}

// Each clip is a range of the frames in ship.png.
const CRUISE: Clip = Clip::looping(0, 3);
const BOOST: Clip = Clip::looping(4, 7);
const ROLL: Clip = Clip::once(8, 23);
const CLOAK: Clip = Clip::once(24, 31);

/// Lets the number keys choose the animation of its actor.
#[derive(Clone)]
struct ClipKeys;

impl Component for ClipKeys {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let clip = match cx.stage.command.digit {
            Some(1) => CRUISE,
            Some(2) => BOOST,
            Some(3) => ROLL,
            Some(4) => CLOAK,
            _ => return,
        };
        if let Some(sprite) = cx.siblings.get::<AnimSpriteComponent>() {
            sprite.play(clip);
            sprite.restart();
        }
    }
}

fn ship() -> Result<Blueprint> {
    let picture = load_picture(asset("ship.png"))?;
    let sheet = Arc::new(SpriteSheet::cut(picture, ivec2(56, 22)));
    let mut ship = Blueprint::at(vec2(190.0, 140.0));
    ship.add(AnimSpriteComponent::new(&sheet, CRUISE));
    ship.add(InputComponent::steering(150.0));
    ship.add(MoveComponent::default());
    ship.add(CollisionComponent::new(ivec2(30, 20), Gait::Glide));
    ship.add(ClipKeys);
    Ok(ship)
}

/// The game, ready for a window or for a test.
pub fn new_game() -> Result<WorldGame> {
    let scenery = TileMapComponent::load(asset("scenery.csv"))?;
    let walls = TileMapComponent::load(asset("walls.csv"))?;
    let bounds = walls.bounds();

    let mut world = World::new(walls.to_terrain(), 32);
    world.spawn(Blueprint::at(Vec2::ZERO).add(scenery).add(walls));
    world.spawn(&sky()?);
    let ship = world.spawn(&ship()?);

    let mut game = WorldGame::new(world);
    game.camera.target = Some(ship);
    game.camera.bounds = Some(bounds);
    Ok(game)
}

fn main() -> Result<()> {
    let mut game = new_game()?;
    run_in_window("Arrow keys fly, 1 to 4 animate, Esc quits", &mut game)
}
