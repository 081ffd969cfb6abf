//! The words that maps use, and what each means. This is the one place that knows other games' vocabulary.

use std::sync::LazyLock;

use bitflags::bitflags;

use super::role::Role::{
    self, Actor, Background, Foreground, Hazard, Ladder, OneWay, Solid, Start, Water,
};
use super::role::Trust::{self, Plain, Strong, Weak};
use super::words::{Phrases, Words};
use crate::game::View::{self, Side, Top};

bitflags! {
    /// Where a name was found.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Seen: u8 {
        /// On a tile layer.
        const TILES = 1;
        /// On an object layer.
        const OBJECTS = 2;
        /// As the class or name of an object or tile.
        const KIND = 4;
        /// As a property that is true.
        const FLAG = 8;
        /// On a tileset, a picture, an image layer or the map's own file.
        const ART = 16;
    }
}

const OBJECTS: Seen = Seen::OBJECTS;
const KIND: Seen = Seen::KIND;
const ART: Seen = Seen::ART;
const LAYER: Seen = Seen::TILES.union(OBJECTS);
const SHAPE: Seen = OBJECTS.union(KIND);
const NAME: Seen = LAYER.union(KIND);
const ANY: Seen = NAME.union(Seen::FLAG);
const BOTH: Option<View> = None;
const SIDE: Option<View> = Some(Side);
const TOP: Option<View> = Some(Top);

/// What a name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meaning {
    /// What the thing is for.
    pub role: Role,
    /// How sure that is.
    pub trust: Trust,
    /// The view in which it holds, if not both.
    pub only: Option<View>,
}

/// The first row that matches decides. See [`Phrases`] for `*` and `=`.
#[rustfmt::skip]
const ROLES: &[(Role, Trust, Option<View>, Seen, &str)] = &[
    // Names that only look like the ones further down.
    (Background, Strong, BOTH, ANY, "no collis*, no collid*, non collis*, non collid*, not collid*, non solid, \
        not solid, sin colis*, sem colis*, sans collis*, passable, walkable, camera, enemy collis*, enemy collid*, \
        enemy solid, enemy wall, enemy bound*, enemy block*, enemy limit, enemy path, enemy turn, enemy stop, npc collis*, \
        fake wall, fake floor, fake platform, secret wall, waterfall, floorspace"),
    (Start, Plain, BOTH, ANY, "=player, =main player, =hero, =start, =start point, =starting point, \
        =start position, =start pos, =player start, =start player, =player spawn, =spawn player, =spawn point, \
        =player spawn point, =player start point, =player start position, =player position, =player pos, \
        =player entity, =player spawner, =hero spawn, =hero start, =level start, =jugador, =joueur, =spieler, \
        =jogador, =giocatore, =gracz, =inicio, =depart, =игрок, =старт, =玩家, =出生点, =プレイヤー"),
    (Start, Weak, BOTH, NAME, "=spawn, =entrance, =entry, =entrada, =respawn, =begin, =character"),
    (OneWay, Plain, SIDE, ANY, "one way, jump through, jump thru, pass through, drop through, fall through, \
        semi solid, semi collid*, top only, half solid, soft platform, thin platform, =ledge"),
    (Actor("moving_platform"), Plain, SIDE, SHAPE, "moving platform, move platform, elevator, =lift"),
    (Ladder, Plain, SIDE, ANY, "ladder, climb*, =rope, =vine, escalera, echelle, leiter, escada, drabina, \
        лестниц*, 梯子*, はしご*"),
    (Hazard, Plain, BOTH, ANY, "hazard*, spike, lava, saw, trap, acid, thorn, bomb, deadly, death, lethal, kill, \
        killer, killing, kill zone, dead zone, death zone, danger*, harmful, hurt, dont touch, =damage, =pit, pincho, \
        espinho, pique, piege, trampa, stachel*, peligro, muerte, kolce, шип*, лава, ловушк*, 陷阱*, トゲ*"),
    (OneWay, Plain, SIDE, KIND, "=platform"),
    (Solid, Strong, BOTH, ANY, "collis*, collid*, colis*, colid*, colliz*, kollis*, koliz*, coliz*, solid, solido, \
        solide, blocked, blocking, impassable, impassible, unpassable, unwalkable, not walkable, non walkable, \
        no walk, =meta, =physics, =hitbox, коллиз*, столкнов*, 碰撞*, 衝突*, 当たり*, 충돌*"),
    (Actor("checkpoint"), Plain, BOTH, ANY, "checkpoint, save point"),
    (Solid, Plain, SIDE, NAME, "coin block, coin box, question block, item block, bonus block"),
    (Actor("coin"), Plain, BOTH, ANY, "coin, gem, diamond, fruit, collect*, pickup, =gold, =silver, =star, =ring, \
        =cherry, =jewel, =crystal, =money, =treasure, moneda, moeda, =piece, munze, munzen, moneta, монет*, 金币*, コイン*"),
    (Actor("flyer"), Plain, BOTH, SHAPE, "bat, fly, bee, wasp, flying enemy, ghost"),
    (Actor("enemy"), Plain, BOTH, Seen::TILES, "=enemy, =monster, =mob, =enemy spawn, =enemigo, =ennemi, =inimigo"),
    (Actor("enemy"), Plain, BOTH, SHAPE, "enemy, monster, mob, baddy, foe, slime, blob, goomba, koopa, turtle, zombie, \
        zomby, skeleton, goblin, orc, spider, snake, snail, enemigo, ennemi, inimigo, gegner, nemico, nemici, враг*, 敌人*, 敵*"),
    (Actor("portal"), Plain, BOTH, Seen::FLAG, "transition teleport"),
    (Actor("portal"), Plain, BOTH, SHAPE, "portal, warp, teleport*, transition, level entity, door, puerta, porte, porta"),
    (Actor("goal"), Plain, BOTH, ANY, "goal, exit, finish, =flag, flagpole, =end, level end, end level, end point, \
        end flag, =win, victory, next level, salida, sortie, saida, ziel, ausgang, выход, финиш, 终点*, ゴール*"),
    (Actor("key"), Plain, BOTH, NAME, "=key, =llave, =chave, =schlussel, =ключ"),
    (Actor("spring"), Plain, SIDE, NAME, "=spring, springboard, trampoline, jump pad, bounce pad, =bouncer"),
    (Actor("sign"), Plain, BOTH, KIND, "=sign, =signpost"),
    (Water, Plain, BOTH, ANY, "=water, =liquid, =swim, swimmable, surfable, water zone, water area, deep water, =agua, \
        =eau, =wasser, =acqua, =woda, =вода, =水"),
    (Foreground, Plain, BOTH, LAYER.union(Seen::FLAG), "foreground, fore ground, fg, front, over, overlay, overhead, \
        above, roof, canopy, tree top, premier plan, primer plano, vordergrund, frente, передний, 前景*"),
    (Background, Plain, BOTH, NAME, "background, back ground, bg, back, backdrop, behind, below, deco*, deko*, \
        detail, scenery, shadow, shading, sky, cloud, parallax, fringe, fond, fondo, fundo, hintergrund, sfondo, \
        фон, декор*, 背景*"),
    (Solid, Plain, BOTH, ANY, "obstac*, obstruct*, blocker, barrier, hindernis*, препятств*, 障碍*"),
    (Solid, Plain, BOTH, SHAPE.union(Seen::FLAG), "wall, block, boundary, pared, parede, mur, muro, wand"),
    (OneWay, Weak, SIDE, ANY, "platform, plattform*, plataforma, plateforme, platforme, piattaform*, platforma, \
        платформ*, 平台*"),
    (Solid, Weak, BOTH, NAME, "wall, block, border, boundary, bound, rock, crate, box, pared, paredes, parede, mur, \
        muro, muri, wand, wande, mauer, bloque, bloco, bloc, sciany, стен*, блок*, 墙*, 壁*, 벽*"),
    (Solid, Weak, SIDE, ANY, "ground, terrain, floor, land, earth, dirt, brick, pipe, slope, ramp, ceiling, bridge, \
        midground, =world, =level, =main, =stage, =static, suelo, piso, terreno, tierra, =sol, chao, boden, ziemia, \
        земл*, =пол, 地面*, 地形*"),
    (Solid, Weak, TOP, LAYER, "building, house, tree, fence, cliff, mountain, furniture, hedge, arbol*, arbre, casa"),
];

/// Names that hint at a view, with how much each counts. A view's best word counts in full, and others a little.
#[rustfmt::skip]
const VIEW_WORDS: &[(View, f32, Seen, &str)] = &[
    (Side, 4.0, ANY, "platform, plattform*, plataforma, plateforme, платформ*, 平台*, one way, jump through, semi solid, \
        climbable, killing floor, gravity, goomba, koopa"),
    (Side, 4.0, ART, "platformer, side scroll*, side view, metroid*, mario, sonic, megaman, castlevania"),
    (Side, 2.5, ANY.union(ART), "parallax, sky, cloud, slope, ciel, cielo, himmel, небо"),
    (Side, 2.5, ANY, "ladder, escalera, echelle, =spring, trampoline, jump, body type, pipe"),
    (Side, 1.5, ART, "platform"),
    (Side, 0.7, ANY, "spike, coin, checkpoint, =flag, saw, fruit, lava"),
    (Top, 4.0, ANY, "fringe, above player, below player, floorspace, enter from, surfable, encounter"),
    (Top, 3.0, ART, "top down, overworld, rpg, roguelike, zelda, pokemon, sokoban, pacman, bomberman, tower defense"),
    (Top, 2.0, NAME, "=over, =overhead, warp, =roof, furniture, carpet, road, waypoint"),
    (Top, 1.5, ART, "interior, indoor, town, village, farm, maze, tank, dungeon"),
    (Top, 1.0, LAYER, "=floor, =path, =grass, =sand, building, house, npc, shadow"),
];

/// Tilesets whose tiles only mark things and are not art.
const MARKER_ART: &str = "collis*, collid*, colis*, kollis*, meta, marker";
/// Solid things that, seen from the side, stand on a ground rather than being it.
const PROPS: &str =
    "crate, box, rock, pipe, bridge, bound, border, boundary, blocker, coin, question, item, bonus";
/// Tile layers that are drawn among the actors, by depth.
const AMONG_ACTORS: &str = "fringe, y sort, y sorted";
/// Properties whose text says what kind of thing this is.
pub const KIND_PROPERTIES: [&str; 8] = [
    "type",
    "kind",
    "class",
    "name",
    "tag",
    "collision",
    "collider",
    "entity",
];
/// Properties that make a thing solid by being false or empty.
pub const OPEN_PROPERTIES: [&str; 6] = [
    "walkable",
    "passable",
    "iswalkable",
    "canwalk",
    "traversable",
    "enter_from",
];
/// How a script in a property begins if it moves the hero to `MAP,X,Y`.
pub const TELEPORT_SCRIPT: &str = "transition_teleport ";
/// Properties that name the map a door leads to.
pub const MAP_PROPERTIES: [&str; 10] = [
    "map",
    "level",
    "dest_map",
    "destmap",
    "target_map",
    "targetmap",
    "to_map",
    "next_level",
    "nextlevel",
    "destination",
];

/// What `name` means where it was `seen`.
pub fn meaning(name: &Words, seen: Seen) -> Option<Meaning> {
    static PHRASES: LazyLock<Vec<Phrases>> =
        LazyLock::new(|| ROLES.iter().map(|row| Phrases::new(row.4)).collect());
    let (&(role, trust, only, ..), _) = ROLES
        .iter()
        .zip(&*PHRASES)
        .find(|(row, phrases)| row.3.intersects(seen) && phrases.found_in(name))?;
    Some(Meaning { role, trust, only })
}

/// The view that `name` hints at, and how much.
pub fn view_hint(name: &Words, seen: Seen) -> Option<(View, f32)> {
    static PHRASES: LazyLock<Vec<Phrases>> =
        LazyLock::new(|| VIEW_WORDS.iter().map(|row| Phrases::new(row.3)).collect());
    let rows = VIEW_WORDS.iter().zip(&*PHRASES);
    let matching = rows.filter(|(row, phrases)| row.2.intersects(seen) && phrases.found_in(name));
    matching
        .map(|(row, _)| (row.0, row.1))
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Whether a tileset of this name only marks things.
pub fn is_marker_art(name: &str) -> bool {
    static PHRASES: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(MARKER_ART));
    PHRASES.found_in(&Words::of(name))
}

/// Whether something solid of this name is a prop rather than the ground.
pub fn is_prop(name: &str) -> bool {
    static PHRASES: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(PROPS));
    PHRASES.found_in(&Words::of(name))
}

/// Whether a tile layer of this name is drawn among the actors.
pub fn is_among_actors(name: &str) -> bool {
    static PHRASES: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(AMONG_ACTORS));
    PHRASES.found_in(&Words::of(name))
}
