//! The words that maps use, and what each means. This is the one place that lists other games' vocabulary.

use std::sync::LazyLock;

use bitflags::bitflags;

use super::words::{NameWords, PhraseList, WordList, is_number, split_words};
use crate::game::View::{self, Side, Top};
use crate::tools::import::role::Confidence::{self, Normal, Strong, Weak};
use crate::tools::import::role::Role::{
    self, Actor, Background, Bridge, Foreground, Hazard, Ignore, Ladder, OneWay, Solid, Start,
    Water,
};

// The classes for which an object of another game needs more translation than its name.
pub(crate) const DOOR: &str = "door";
pub(crate) const GOAL: &str = "goal";
pub(crate) const KEY: &str = "key";
pub(crate) const PORTAL: &str = "portal";
pub(crate) const SIGN: &str = "sign";
pub(crate) const SPRING: &str = "spring";

bitflags! {
    /// Where in a map a name is.
    #[derive(Clone, Copy, Debug)]
    pub struct NameSite: u8 {
        /// On a tile layer.
        const TILE_LAYER = 1;
        /// On an object layer.
        const OBJECT_LAYER = 2;
        /// As the class or name of an object or tile.
        const KIND = 4;
        /// As a property that is true.
        const FLAG = 8;
        /// On a tileset, a picture, an image layer or the map's own file.
        const ART = 16;
    }
}

// Short names for the tables.
const TILES: NameSite = NameSite::TILE_LAYER;
const KIND: NameSite = NameSite::KIND;
const FLAG: NameSite = NameSite::FLAG;
const ART: NameSite = NameSite::ART;
const LAYER: NameSite = TILES.union(NameSite::OBJECT_LAYER);
const SHAPE: NameSite = KIND.union(NameSite::OBJECT_LAYER);
const NAME: NameSite = LAYER.union(KIND);
const ANY: NameSite = NAME.union(FLAG);
const BOTH: Option<View> = None;
const SIDE: Option<View> = Some(Side);
const TOP: Option<View> = Some(Top);

/// What a name means.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NameMeaning {
    pub role: Role,
    pub confidence: Confidence,
    /// The view in which it holds, if not both.
    pub only_in: Option<View>,
}

impl NameMeaning {
    pub(crate) fn in_both_views(role: Role, confidence: Confidence) -> Self {
        Self {
            role,
            confidence,
            only_in: None,
        }
    }
}

/// The view that a name suggests, and how strongly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ViewVote {
    pub view: View,
    pub weight: f32,
}

/// A row of a table: one of `phrases`, at one of `sites`, gives `result`.
struct NameRule<T> {
    result: T,
    sites: NameSite,
    phrases: PhraseList,
    is_foreign_only: bool,
}

impl<T> NameRule<T> {
    /// Keeps a row from changing the maps that are made for us.
    fn foreign_only(mut self) -> Self {
        self.is_foreign_only = true;
        self
    }

    fn matches(&self, name: &NameWords, site: NameSite, is_foreign: bool) -> bool {
        let applies = self.sites.intersects(site) && (is_foreign || !self.is_foreign_only);
        applies && self.phrases.matches(name)
    }
}

fn rule(
    role: Role,
    confidence: Confidence,
    only_in: Option<View>,
    sites: NameSite,
    phrases: &str,
) -> NameRule<NameMeaning> {
    NameRule {
        result: NameMeaning {
            role,
            confidence,
            only_in,
        },
        sites,
        phrases: PhraseList::parse(phrases),
        is_foreign_only: false,
    }
}

fn vote(view: View, weight: f32, sites: NameSite, phrases: &str) -> NameRule<ViewVote> {
    NameRule {
        result: ViewVote { view, weight },
        sites,
        phrases: PhraseList::parse(phrases),
        is_foreign_only: false,
    }
}

/// The names that give a role. The first row that matches decides. See [`PhraseList`] for `*` and `=`.
#[rustfmt::skip]
static ROLE_RULES: LazyLock<Vec<NameRule<NameMeaning>>> = LazyLock::new(|| vec![
    // Names that only look like the ones further down.
    rule(Background, Strong, BOTH, ANY, "no collis*, no collid*, non collis*, non collid*, not collid*, non solid, \
        not solid, sin colis*, sem colis*, sans collis*, passable, walkable, camera, enemy collis*, enemy collid*, \
        enemy solid, enemy wall, enemy bound*, enemy block*, enemy limit, enemy path, enemy turn, enemy stop, \
        npc collis*, fake wall, fake floor, fake platform, secret wall, waterfall, floorspace, \
        below player"),
    rule(Background, Strong, BOTH, ANY, "no wall, no block*, non block*, no obstac*, enemy stopper, enemy barrier")
        .foreign_only(),
    rule(Ignore, Strong, BOTH, NAME, "particle, emitter, fx, vfx, sfx, sound, audio, hidden, guide, debug, helper, \
        =note, comment, route, waypoint, patrol path, =patrol").foreign_only(),
    rule(Ignore, Strong, BOTH, SHAPE, "path").foreign_only(),
    rule(Start, Normal, BOTH, ANY, "=player, =hero, =start, =starting, =begin, =player start, =start player, \
        =player spawn, =spawn player, =spawn point, =player spawner, =hero spawn, =hero start, =player spawnpoint, \
        =spawn start, =startpoint, =startpos, =startposition, =player start end, =jugador, =joueur, =spieler, \
        =jogador, =giocatore, =gracz, =inicio, =depart, =игрок, =старт, =玩家, =出生点, =プレイヤー"),
    rule(Start, Normal, BOTH, NAME, "player spawn, player spawnpoint, player start, spawn player, spawnpoint player, \
        start player, hero spawn, hero start, =player init, =mario, =avatar, =protagonist, =heros, =heroe, =heroi, \
        =personnage, =perso, =personaje, =personagem, =debut, =comeco, =anfang").foreign_only(),
    rule(Start, Weak, BOTH, NAME, "=spawn, =entrance, =entry, =entrada, =respawn, =character"),
    rule(Bridge, Weak, BOTH, TILES, "bridge, footbridge, drawbridge, plank, pier, jetty, boardwalk, puente, pont, \
        ponte, brucke, мост*").foreign_only(),
    rule(OneWay, Normal, SIDE, ANY, "one way, jump through, jump thru, pass through, drop through, fall through, \
        semi solid, semi collid*, top only, half solid, soft platform, thin platform, =ledge"),
    rule(Actor("moving_platform"), Normal, SIDE, SHAPE, "moving platform, move platform, elevator, =lift"),
    rule(Ladder, Normal, SIDE, ANY, "ladder, climb*, =rope, =vine, escalera, echelle, leiter, escada, drabina, \
        лестниц*, 梯子*, はしご*"),
    rule(Hazard, Normal, BOTH, ANY, "hazard*, spike, lava, saw, trap, acid, thorn, bomb, deadly, death, lethal, kill, \
        killer, killing, kill zone, dead zone, death zone, danger*, harmful, hurt, dont touch, =damage, =pit, pincho, \
        espinho, pique, piege, trampa, stachel*, peligro, muerte, kolce, шип*, лава, ловушк*, 陷阱*, トゲ*"),
    rule(Hazard, Normal, BOTH, NAME, "=dead, dead block, dead line, =mort, =morte, out of bound, =oob").foreign_only(),
    rule(OneWay, Normal, SIDE, KIND, "=platform"),
    rule(Solid, Strong, BOTH, ANY, "collis*, collid*, colis*, colid*, colliz*, kollis*, koliz*, coliz*, solid, solido, \
        solide, blocked, blocking, impassable, impassible, unpassable, unwalkable, not walkable, non walkable, \
        no walk, =meta, =physics, =hitbox, коллиз*, столкнов*, 碰撞*, 衝突*, 当たり*, 충돌*"),
    rule(Actor("checkpoint"), Normal, BOTH, ANY, "checkpoint, save point"),
    rule(Solid, Normal, SIDE, NAME, "coin block, coin box, question block, item block, bonus block"),
    rule(Actor("coin"), Normal, BOTH, ANY, "coin, gem, diamond, fruit, collect*, pickup, =gold, =silver, =star, =ring, \
        =cherry, =jewel, =crystal, =money, =treasure, moneda, moeda, =piece, munze, munzen, moneta, монет*, 金币*, \
        コイン*"),
    rule(Actor("flyer"), Normal, BOTH, SHAPE, "bat, fly, bee, wasp, flying enemy, ghost"),
    rule(Actor("enemy"), Normal, BOTH, TILES, "=enemy, =monster, =mob, =enemy spawn, =enemigo, =ennemi, =inimigo"),
    rule(Actor("enemy"), Normal, BOTH, SHAPE, "enemy, monster, mob, baddy, foe, slime, blob, goomba, koopa, turtle, \
        zombie, zomby, skeleton, goblin, orc, spider, snake, snail, enemigo, ennemi, inimigo, gegner, nemico, nemici, \
        враг*, 敌人*, 敵*"),
    rule(Actor(PORTAL), Normal, BOTH, FLAG, "transition teleport"),
    rule(Actor(PORTAL), Normal, BOTH, SHAPE, PORTALS),
    rule(Actor(PORTAL), Normal, BOTH, TILES, PORTALS).foreign_only(),
    rule(Actor(GOAL), Normal, BOTH, ANY, "goal, finish, =flag, flagpole, =end, level end, end level, end point, \
        end flag, =win, victory, next level, ziel, финиш, 终点*, ゴール*"),
    rule(Actor(GOAL), Normal, BOTH, ANY, "=final, game over, =trophy, win, =ending, end gate, level complete, \
        level clear, =fin, =fim, =ende, =arrivee, victoire, =chegada, next stage").foreign_only(),
    // An exit may lead to another map as well as end a level.
    rule(Actor(GOAL), Weak, BOTH, ANY, "exit, salida, sortie, saida, ausgang, выход"),
    rule(Actor(GOAL), Weak, BOTH, ANY, "=leave, =escape, exitdoor, uscita, wyjscie, level change, change level, \
        level changer").foreign_only(),
    rule(Actor(KEY), Normal, BOTH, NAME, "=key, =llave, =chave, =schlussel, =ключ"),
    rule(Actor(SPRING), Normal, SIDE, NAME, "=spring, springboard, trampoli*, jump pad, bounce pad, =bouncer"),
    rule(Actor(SPRING), Normal, SIDE, NAME, "bounce, bouncer, bouncy, launcher, launch pad, =jumper").foreign_only(),
    rule(Actor(SIGN), Normal, BOTH, KIND, "=sign, =signpost"),
    rule(Water, Normal, BOTH, ANY, "=water, =liquid, =swim, swimmable, surfable, water zone, water area, deep water, \
        =agua, =eau, =wasser, =acqua, =woda, =вода, =水"),
    rule(Foreground, Normal, BOTH, LAYER.union(FLAG), "foreground, fore ground, fg, front, over, overlay, overhead, \
        above, roof, canopy, tree top, premier plan, primer plano, vordergrund, frente, передний, 前景*"),
    rule(Background, Normal, BOTH, NAME, "background, back ground, bg, back, backdrop, behind, below, deco*, deko*, \
        detail, scenery, shadow, shading, sky, cloud, parallax, fringe, fond, fondo, fundo, hintergrund, sfondo, фон, \
        декор*, 背景*"),
    rule(Solid, Normal, BOTH, ANY, "obstac*, obstruct*, blocker, barrier, bloqueo, bloqueio, blocage, hindernis*, \
        препятств*, 障碍*"),
    rule(Solid, Normal, BOTH, ANY, "=invisible").foreign_only(),
    rule(Solid, Normal, BOTH, SHAPE.union(FLAG), "wall, block, boundary, pared, parede, mur, muro, wand"),
    rule(OneWay, Weak, SIDE, ANY, "platform, plattform*, plataforma, plateforme, platforme, piattaform*, platforma, \
        платформ*, 平台*"),
    rule(Solid, Weak, BOTH, NAME, "wall, block, border, boundary, bound, rock, crate, box, pared, paredes, parede, \
        mur, muro, muri, wand, wande, mauer, bloque, bloco, bloc, sciany, стен*, блок*, 墙*, 壁*, 벽*"),
    rule(Solid, Weak, SIDE, ANY, "ground, terrain, floor, land, earth, dirt, brick, pipe, slope, ramp, ceiling, \
        bridge, surface, midground, =world, =level, =main, =stage, =static, suelo, piso, terreno, tierra, =sol, chao, boden, \
        ziemia, земл*, =пол, 地面*, 地形*"),
    rule(Solid, Weak, TOP, LAYER, "building, house, tree, fence, cliff, mountain, furniture, hedge, arbol*, arbre, \
        casa"),
    rule(Solid, Weak, TOP, SHAPE, "building, house, tree, fence, cliff, lake, river, pond, ocean, sea").foreign_only(),
]);

/// The names that suggest a view. Of the rows that match, the one with the most weight counts.
#[rustfmt::skip]
static VIEW_RULES: LazyLock<Vec<NameRule<ViewVote>>> = LazyLock::new(|| vec![
    vote(Side, 4.0, ANY, "platform, plattform*, plataforma, plateforme, платформ*, 平台*, one way, jump through, \
        semi solid, climbable, killing floor, gravity, goomba, koopa"),
    vote(Side, 4.0, ART, "platformer, side scroll*, side view, metroid*, mario, sonic, megaman, castlevania"),
    vote(Side, 2.5, ANY.union(ART), "parallax, sky, cloud, slope, ciel, cielo, himmel, небо"),
    vote(Side, 2.5, ANY, "ladder, escalera, echelle, =spring, trampoline, jump, body type, pipe"),
    vote(Side, 1.5, ART, "platform"),
    vote(Side, 1.7, ART, "level, lvl, stage, nivel, niveau").foreign_only(),
    vote(Side, 0.7, ANY, "spike, coin, checkpoint, =flag, saw, fruit, lava"),
    vote(Top, 4.0, ANY, "fringe, above player, below player, floorspace, enter from, surfable, encounter"),
    vote(Top, 3.0, ART, "top down, overworld, rpg, roguelike, zelda, pokemon, sokoban, pacman, bomberman, \
        tower defense"),
    vote(Top, 2.0, NAME, "=over, =overhead, warp, =roof, furniture, carpet, road, waypoint"),
    vote(Top, 1.5, ART, "interior, indoor, town, village, farm, maze, tank, dungeon"),
    vote(Top, 1.0, LAYER, "=floor, =path, =grass, =sand, building, house, npc, shadow"),
]);

/// Tilesets whose tiles only mark things and are not art.
const MARKER_TILESETS: &str = "collis*, collid*, colis*, kollis*, meta, marker";
/// Solid things that, seen from the side, stand on a ground rather than being it.
const PROPS: &str =
    "crate, box, rock, pipe, bridge, bound, border, boundary, blocker, coin, question, item, bonus";
/// What the ground may be made of. From the side, an IntGrid value of such a name is solid.
const MATERIALS: &str = "stone, metal, steel, iron, wood, grass, sand, snow, concrete, soil, mud";
/// Tile layers that are drawn among the actors, sorted by depth.
const DEPTH_SORTED_LAYERS: &str = "fringe, y sort, y sorted";

/// The words for a way to another place.
const PORTALS: &str = "portal, warp, teleport*, teletransport*, transition, level entity, door, gateway, puerta, porte, porta";
// Words in the names of objects and properties that may name another map.
/// An object is a way to somewhere.
#[rustfmt::skip]
pub(crate) const DOORWAY_WORDS: WordList = WordList(&[
    "door", "doorway", "gate", "gateway", "portal", "warp", "teleport", "teleporter", "tp", "transition", "stair",
    "enter", "entry", "entrance", "exit", "leave", "to", "goto", "next", "backto", "change", "switch", "link",
    "go", "into", "ver", "entree", "sortie", "porte", "puerta", "porta", "salida", "entrada",
]);
/// It is where the hero comes in.
pub(crate) const ARRIVAL_WORDS: WordList =
    WordList(&["from", "spawn", "arrival", "arrive", "start"]);
/// It leads into something.
#[rustfmt::skip]
pub(crate) const ENTERING_WORDS: WordList = WordList(&["enter", "entry", "entrance", "entree", "entrer", "entrada"]);
/// It leads out of something, and may be named after that.
pub(crate) const LEAVING_WORDS: WordList =
    WordList(&["exit", "leave", "sortie", "salida", "saida", "ausgang"]);
/// It says nothing of what is left.
#[rustfmt::skip]
const PLAIN_EXIT_WORDS: WordList = WordList(&[
    "door", "level", "map", "point", "zone", "area", "trigger", "player", "hero",
]);
/// A property may name a map.
#[rustfmt::skip]
pub(crate) const MAP_WORDS: WordList = WordList(&[
    "map", "level", "room", "roomnum", "scene", "stage", "area", "dest", "destination", "target", "to", "goto",
    "next",
]);
/// It is a place in that map.
#[rustfmt::skip]
pub(crate) const COORDINATE_WORDS: WordList = WordList(&[
    "x", "y", "row", "col", "column", "door", "spawn", "point", "po",
]);
/// It names something else, which is often called after a map.
#[rustfmt::skip]
pub(crate) const ASSET_WORDS: WordList = WordList(&[
    "music", "song", "sound", "sprite", "image", "texture", "tileset", "background", "text", "message", "dialog",
    "dialogue", "type", "group", "item",
]);

/// The name of the door that the hero comes in by, in maps that mark no other start.
pub(crate) const MAIN_DOOR: &str = "main";
/// The property that makes a thing solid by having the value [`STATIC_BODY`].
pub(crate) const BODY_PROPERTY: &str = "bodyType";
pub(crate) const STATIC_BODY: &str = "static";
/// Properties that hold what a sign says.
pub(crate) const TEXT_PROPERTIES: [&str; 4] = ["text", "message", "dialog", "dialogue"];
/// The properties that hold the column and the row that a door leads to.
pub(crate) const CELL_PROPERTIES: [&str; 2] = ["dest_x", "dest_y"];
/// Properties whose text says what kind of thing this is.
pub(crate) const KIND_PROPERTIES: [&str; 8] = [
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
pub(crate) const WALKABLE_PROPERTIES: [&str; 7] = [
    "movable",
    "walkable",
    "passable",
    "iswalkable",
    "canwalk",
    "traversable",
    "enter_from",
];
/// Properties that make a thing solid by saying something, such as the sides on which it blocks.
pub(crate) const BLOCKING_PROPERTIES: [&str; 3] = ["block", "blocker", "blockers"];
/// What such a property says of a thing that does not block.
pub(crate) const BLOCKS_NOTHING: [&str; 3] = ["", "none", "never"];
/// How a script in a property begins if it moves the hero to `MAP,X,Y`.
pub(crate) const TELEPORT_SCRIPT: &str = "transition_teleport ";
/// Properties that name the map a door leads to.
pub(crate) const MAP_PROPERTIES: [&str; 10] = [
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

/// What `name` means at `site`.
pub(crate) fn meaning(name: &NameWords, site: NameSite, is_foreign: bool) -> Option<NameMeaning> {
    let mut rules = ROLE_RULES.iter();
    let rule = rules.find(|rule| rule.matches(name, site, is_foreign))?;
    Some(rule.result)
}

/// What the name of an IntGrid value means. Such values are never art, so each is as sure as real collision.
pub(crate) fn grid_value_meaning(name: &NameWords, is_foreign: bool) -> Option<NameMeaning> {
    static PHRASES: LazyLock<PhraseList> = LazyLock::new(|| PhraseList::parse(MATERIALS));
    match meaning(name, KIND, is_foreign) {
        Some(known) => Some(NameMeaning {
            confidence: Strong,
            ..known
        }),
        None => PHRASES.matches(name).then_some(NameMeaning {
            role: Solid,
            confidence: Strong,
            only_in: SIDE,
        }),
    }
}

/// The view that `name` suggests at `site`.
pub(crate) fn view_vote(name: &NameWords, site: NameSite, is_foreign: bool) -> Option<ViewVote> {
    VIEW_RULES
        .iter()
        .filter(|rule| rule.matches(name, site, is_foreign))
        .map(|rule| rule.result)
        .max_by(|a, b| a.weight.total_cmp(&b.weight))
}

/// Whether this is the name of an exit from one particular place, such as `exit_house`.
pub(crate) fn is_named_exit(name: &str) -> bool {
    let words = split_words(name);
    let is_a_place =
        |word: &String| !LEAVING_WORDS.has(word) && !PLAIN_EXIT_WORDS.has(word) && !is_number(word);
    LEAVING_WORDS.has_any(&words) && words.iter().any(is_a_place)
}

/// Whether a tileset of this name only marks things.
pub(crate) fn is_marker_tileset(name: &str) -> bool {
    static PHRASES: LazyLock<PhraseList> = LazyLock::new(|| PhraseList::parse(MARKER_TILESETS));
    PHRASES.matches(&NameWords::new(name))
}

/// Whether something solid of this name is a prop rather than the ground.
pub(crate) fn is_prop(name: &str) -> bool {
    static PHRASES: LazyLock<PhraseList> = LazyLock::new(|| PhraseList::parse(PROPS));
    PHRASES.matches(&NameWords::new(name))
}

/// Whether a tile layer of this name is drawn among the actors.
pub(crate) fn is_depth_sorted(name: &str) -> bool {
    static PHRASES: LazyLock<PhraseList> = LazyLock::new(|| PhraseList::parse(DEPTH_SORTED_LAYERS));
    PHRASES.matches(&NameWords::new(name))
}
