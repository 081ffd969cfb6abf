"""Turns drawings in text into the Tiled maps of the story.

meadow.py, market.py, cistern.py and belfry.py each write the maps of one world into maps/ again.
A legend says which brush each character of a drawing stands for. Places and sizes are in tiles.
"""

import math
import random
import xml.etree.ElementTree as xml
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TILE = 16
VIEW_WIDTH = 384
TALLEST_VIEW = 270
BACKDROP_HEIGHT = 384
TEMPOS = {"meadow": 96.0, "market": 116.0, "cistern": 84.0, "belfry": 148.0}
# The neighbours of a cell in the order of Tiled's terrain sets: clockwise from the top.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
FLIPPED = 1 << 31


def rectangle(left, top, width, height):
    """Its cells."""
    return {(x, y) for x in range(left, left + width) for y in range(top, top + height)}


def neighbours(x, y):
    """The eight cells around a cell, in the order of `NEIGHBOURS`."""
    return [(x + across, y + down) for across, down in NEIGHBOURS]


def rows_of(drawing):
    """A drawing's rows, which white space separates."""
    rows = drawing.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError("rows of unequal length:\n" + "\n".join(f"{row} {len(row)}" for row in rows))
    return rows


def characters(rows, left, top):
    """The character in each cell, row by row, of a drawing whose top left corner is at `left`, `top`."""
    return {(x, y): character for y, row in enumerate(rows, top) for x, character in enumerate(row, left)}


@dataclass
class Terrain:
    """A brush that picks each tile from a terrain set of the tileset, to fit its neighbours."""

    layer: str
    name: str

    def paint(self, level, x, y):
        level.terrains.setdefault((self.layer, self.name), set()).add((x, y))


@dataclass
class Stamp:
    """A brush for a block of the tileset, given by its top left tile. It stands on the cell, and reaches to the right."""

    layer: str
    tile: int
    width: int = 1
    height: int = 1
    flipped: bool = False

    def paint(self, level, x, y):
        top = y - self.height + 1
        for row in range(self.height):
            for column in range(self.width):
                tile = self.tile + row * level.tileset.columns + column
                if self.flipped:
                    level.set_tile(self.layer, x + self.width - 1 - column, top + row, tile | FLIPPED)
                else:
                    level.set_tile(self.layer, x + column, top + row, tile)


@dataclass
class Scatter:
    """A brush that uses one of several others, by chance. None among them leaves the cell as it is."""

    brushes: list

    def paint(self, level, x, y):
        brush = level.dice(x, y).choice(self.brushes)
        if brush:
            brush.paint(level, x, y)


@dataclass(frozen=True)
class Strip:
    """A brush for a plank, whose first and last tiles differ from those between."""

    layer: str
    first: int
    middle: int
    last: int

    def paint(self, level, x, y):
        level.strips.setdefault(self, set()).add((x, y))


@dataclass
class Backdrop:
    """One of a world's pictures behind the tiles. `top` is in pixels from the horizon, and `parallax` is across and down."""

    name: str
    top: int
    parallax: tuple
    repeats_down: bool = False


class Tileset:
    """The terrain sets of one world's tileset."""

    def __init__(self, world):
        root = xml.parse(ROOT / f"assets/worlds/{world}.tsx").getroot()
        self.columns = int(root.get("columns"))
        self.chances = {int(tile.get("id")): float(tile.get("probability", 1)) for tile in root.findall("tile")}
        self.terrain_tiles = {}
        for terrain in root.iter("wangset"):
            for tile in terrain.iter("wangtile"):
                key = (terrain.get("name"), tile.get("wangid"))
                self.terrain_tiles.setdefault(key, []).append(int(tile.get("tileid")))

    def pick(self, terrain, has_neighbour, dice):
        """A tile of `terrain` for a cell, given which of its eight neighbours have that terrain too."""
        joins = list(has_neighbour)
        for corner in (1, 3, 5, 7):
            joins[corner] = joins[corner] and joins[corner - 1] and joins[(corner + 1) % 8]
        key = ",".join(str(int(join)) for join in joins)
        # Tiled cannot list a tile that joins nothing. It is the one before the terrain's first.
        if not any(joins):
            return min(min(tiles) for (name, _), tiles in self.terrain_tiles.items() if name == terrain) - 1
        tiles = self.terrain_tiles[(terrain, key)]
        return dice.choices(tiles, [self.chances.get(tile, 1) for tile in tiles])[0]


class Level:
    """One map.

    `layers` names its tile layers from back to front, each with its role, or None to go by its tiles' roles.
    The backdrops lie as drawn when the middle of the view is at the row `horizon`.
    """

    def __init__(self, name, world, size, layers, legend, sky, backdrops=(), horizon=0, **properties):
        self.name = name
        self.world = world
        self.width, self.height = size
        self.roles = layers
        self.legend = legend
        self.sky = sky
        self.backdrops = backdrops
        self.horizon = horizon
        self.properties = {
            "bpm": TEMPOS[world],
            "music": Path(f"../charts/{world}/{world}.score"),
            "hero.beat_moves": True,
            **properties,
        }
        self.tileset = Tileset(world)
        self.tiles = {layer: {} for layer in layers}
        self.terrains = {}
        self.strips = {}
        self.objects = []

    def dice(self, x, y):
        """Random numbers that are seeded by the cell, so that an edit elsewhere changes nothing here."""
        return random.Random(f"{self.name} {x} {y}")

    def draw(self, cells, legend):
        """Paints the character in each of `cells`. It stands for one brush or a list, and `.` for none."""
        legend = {".": [], **self.legend, **legend}
        for (x, y), character in cells.items():
            brushes = legend[character]
            for brush in brushes if isinstance(brushes, list) else [brushes]:
                brush.paint(self, x, y)

    def fill(self, brush, left, top, width, height):
        """Paints each cell of a rectangle."""
        for y in range(top, top + height):
            for x in range(left, left + width):
                brush.paint(self, x, y)

    def set_tile(self, layer, x, y, tile):
        self.tiles[layer][x, y] = tile

    def add(self, kind, x, y, width=1, height=1, /, route=None, is_ring=False, **properties):
        """Adds an object by its top left corner, or a line or ring through `route`, whose points count from there.

        The size is given by position only, since `width` and `height` are also names of properties.
        """
        element = xml.Element("object", id=str(len(self.objects) + 1), type=kind, x=pixels(x), y=pixels(y))
        add_properties(element, properties)
        if route:
            shape = "polygon" if is_ring else "polyline"
            xml.SubElement(element, shape, points=" ".join(f"{pixels(x)},{pixels(y)}" for x, y in route))
        else:
            element.set("width", pixels(width))
            element.set("height", pixels(height))
        self.objects.append(element)

    def save(self):
        """Writes the map as Tiled would."""
        self.resolve_terrains()
        self.resolve_strips()
        root = self.map_element()
        add_properties(root, self.properties)
        xml.SubElement(root, "tileset", firstgid="1", source=f"../assets/worlds/{self.world}.tsx")
        layers = [self.image_layer(backdrop) for backdrop in self.backdrops]
        layers += [self.tile_layer(name) for name in self.tiles if self.tiles[name]]
        layers.append(xml.Element("objectgroup", name="objects"))
        layers[-1].extend(self.objects)
        for number, layer in enumerate(layers, 1):
            layer.set("id", str(number))
        root.extend(layers)
        root.set("nextlayerid", str(len(layers) + 1))
        xml.indent(root, " ")
        text = xml.tostring(root, encoding="unicode")
        path = ROOT / "maps" / f"{self.name}.tmx"
        path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")

    def resolve_terrains(self):
        for (layer, terrain), cells in self.terrains.items():
            for x, y in cells:
                has_neighbour = [self.nearest_cell(*cell) in cells for cell in neighbours(x, y)]
                tile = self.tileset.pick(terrain, has_neighbour, self.dice(x, y))
                self.tiles[layer].setdefault((x, y), tile)

    def nearest_cell(self, x, y):
        """Terrain at the map's edge goes on beyond it."""
        return min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)

    def resolve_strips(self):
        for strip, cells in self.strips.items():
            for x, y in cells:
                tile = strip.middle
                if (x - 1, y) not in cells:
                    tile = strip.first
                elif (x + 1, y) not in cells:
                    tile = strip.last
                self.set_tile(strip.layer, x, y, tile)

    def map_element(self):
        attributes = {
            "version": "1.8",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": self.width,
            "height": self.height,
            "tilewidth": TILE,
            "tileheight": TILE,
            "infinite": 0,
            "parallaxoriginx": VIEW_WIDTH // 2,
            "parallaxoriginy": pixels(self.horizon),
            "backgroundcolor": self.sky,
            "nextobjectid": len(self.objects) + 1,
        }
        return xml.Element("map", {name: str(value) for name, value in attributes.items()})

    def image_layer(self, backdrop):
        top = self.horizon * TILE + backdrop.top
        # Tiled ignores `offsety` on an image layer that has no `offsetx`.
        layer = xml.Element("imagelayer", name=backdrop.name, offsetx="0", offsety=f"{top:g}", repeatx="1")
        layer.set("parallaxx", str(backdrop.parallax[0]))
        layer.set("parallaxy", str(self.vertical_parallax(backdrop)))
        if backdrop.repeats_down:
            layer.set("repeaty", "1")
        source = f"../assets/worlds/{self.world}-{backdrop.name}.png"
        xml.SubElement(layer, "image", source=source, width="768", height=str(BACKDROP_HEIGHT))
        return layer

    def vertical_parallax(self, backdrop):
        """The backdrop's own, or less for a distant one whose lower edge would come into view at the bottom of the map."""
        wanted = backdrop.parallax[1]
        travel = (self.height - self.horizon) * TILE - TALLEST_VIEW / 2
        if backdrop.repeats_down or wanted == 1 or travel <= 0:
            return wanted
        spare = BACKDROP_HEIGHT + backdrop.top - TALLEST_VIEW / 2
        return min(wanted, math.floor(100 * spare / travel) / 100)

    def tile_layer(self, name):
        layer = xml.Element("layer", name=name, width=str(self.width), height=str(self.height))
        if self.roles[name]:
            add_properties(layer, {"role": self.roles[name]})
        rows = []
        for y in range(self.height):
            gids = [self.tiles[name].get((x, y), -1) + 1 for x in range(self.width)]
            rows.append(",".join(map(str, gids)))
        xml.SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        return layer


def pixels(tiles):
    return f"{tiles * TILE:g}"


def add_properties(element, properties):
    if not properties:
        return
    group = xml.SubElement(element, "properties")
    for name, value in sorted(properties.items()):
        entry = xml.SubElement(group, "property", name=name)
        if isinstance(value, Path):
            entry.set("type", "file")
            value = value.as_posix()
        elif not isinstance(value, str):
            entry.set("type", type(value).__name__)
            value = str(value).lower()
        entry.set("value", value)
