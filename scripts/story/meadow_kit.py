"""The Meadow's brushes, and a road that joins scenes from left to right and plants them."""

import math
from dataclasses import dataclass

from layout import TILE, Backdrop, Level, Stamp, Strip, Terrain, characters, neighbours, rectangle, rows_of
from things import Thing

SCENERY = ["scenery", "scenery 2", "scenery 3", "scenery 4"]
LAYERS = {
    "back wall": "background",
    "sea": "background",
    **dict.fromkeys(SCENERY, "background"),
    "fixtures": None,
    "ground": None,
    "details": "background",
    "water": "water",
}
BACKDROPS = [Backdrop("far", -222, (0.1, 0.08)), Backdrop("middle", -222, (0.25, 0.16)), Backdrop("near", -222, (0.5, 0.3))]
SOLID = "#SV/\\"
WALLS = {",": "Cave wall", ";": "Stone wall"}
SKY_ROWS = 7
DEEP_ROWS = 2
# How far the sea lies under the ground of the start.
SEA_DEPTH = 3


@dataclass
class Prop:
    """Scenery that stands on the middle of the cell, in the first layer that has room for it."""

    tile: int
    width: int = 1
    height: int = 1
    lift: int = 0

    def paint(self, level, x, y):
        left, bottom = x - self.width // 2, y - self.lift
        cells = rectangle(left, bottom - self.height + 1, self.width, self.height)
        for layer in SCENERY:
            if not any(cell in level.tiles[layer] for cell in cells):
                return Stamp(layer, self.tile, self.width, self.height).paint(level, left, bottom)


class Ferry:
    """A platform that starts at the cell, and goes `across` and `down` from there in so many beats."""

    def __init__(self, across, down, beats, phase=0, width=3):
        self.route, self.width = [(0, 0), (across, down)], width
        self.properties = {"beats": beats, "phase": phase}

    def paint(self, level, x, y):
        level.add("moving_platform", x + self.width / 2, y, route=self.route, width=self.width * TILE, **self.properties)


@dataclass
class Ring:
    """Platforms that follow each other round a loop, whose points count from the cell's top left corner."""

    route: list
    count: int
    beats: int
    phase: int = 0
    width: int = 3

    def paint(self, level, x, y):
        for number in range(self.count):
            phase = self.phase + number * self.beats / self.count
            properties = {"width": self.width * TILE, "beats": self.beats, "phase": phase}
            level.add("moving_platform", x, y, route=self.route, is_ring=True, **properties)


MILL = [Prop(587, 4, 7), Prop(591, 6, 6, lift=2)]


def mill_wheel(beats, count=4, phase=0, width=2, radius=4):
    """A windmill with platforms that go clockwise round its hub."""
    angles = [step * math.tau / 16 for step in range(16)]
    route = [(round(radius * math.sin(angle), 2), round(-4 - radius * math.cos(angle), 2)) for angle in angles]
    return MILL + [Ring(route, count, beats, phase, width)]


def saw(across, down, beats, phase=0):
    """A saw that starts in the middle of its cell."""
    return Thing("hazard", sprite="saw", beats=beats, phase=phase, route=[(0.5, 0.5), (0.5 + across, 0.5 + down)])


EARTH = Terrain("ground", "Earth")
STONE = Terrain("ground", "Stone")
LEGEND = {
    "#": EARTH,
    "/": EARTH,
    "\\": EARTH,
    "S": STONE,
    "V": [STONE, Stamp("details", 454, 2, 2)],
    "=": Strip("fixtures", 268, 269, 271),
    "H": Stamp("fixtures", 272),
    # These depend on their neighbours: thorns, water, a waterfall, the back walls, signs and checkpoints.
    **dict.fromkeys("^~|,;?C", []),
    "@": Thing("player"),
    "G": Thing("goal", 2, 2),
    "o": Thing("coin"),
    "P": Thing("page"),
    "x": Thing("obstacle", breakable=True),
    "%": Thing("cracked_slab", 2),
    "c": Thing("crumbling_block"),
    "g": Thing("ghost_block"),
    "s": Thing("spring"),
    "b": Thing("enemy", range=48),
    "h": Thing("chaser"),
    "m": Thing("flyer", range=24),
    "v": Thing("flyer", range=24, direction="up"),
    "f": Thing("hopper", range=24),
    "L": Thing("lamp", 1, 2),
    "T": Prop(480, 6, 7),
    "Y": Prop(518, 5, 5),
    "A": Prop(475, 4, 5),
    "I": Prop(568, 3, 6),
    "M": MILL,
    "K": Prop(998, 6, 5),
    "R": Prop(460, 6, 4),
    "W": Prop(454, 2, 2),
    "Q": Prop(362, 3, 2),
    "U": Prop(357, 3, 3),
    "l": Prop(472, 3, 3, lift=-2),
    "y": Prop(360, 2, 2),
    "k": Prop(426, 2, 3),
    "n": Prop(344, 3),
    "e": Prop(433, 2),
    "u": Prop(351, 1, 2),
    "i": Prop(384, 1, 2),
    "w": Prop(431),
    "r": Prop(428),
}
GRASS = [Prop(tile) for tile in (320, 320, 324, 324, 328, 332, 334, 336, 338)] + [None] * 6
SHRUBS = [Prop(352, 2), Prop(352, 2), Prop(354, 3, 2), Prop(342, 2), Prop(378, lift=1)] + [None] * 20
CAVE_FLOOR = [Prop(340), Prop(340), Prop(341)] + [None] * 6
HANGING = [Prop(347, 1, 2, -1), Prop(348, 1, 2, -1), Prop(349), Prop(350)] + [None] * 7
BURIED = [(365, 2, 1), (367, 2, 2), (369, 3, 2), (373, 2, 1), (375, 1, 1)] * 2 + [(376, 2, 2), (381, 2, 2), (404, 3, 2)]


def ground_row(rows, x):
    """The top of the ground that reaches up from a drawing's last row, at column `x`."""
    y = len(rows)
    while rows[y - 1][x] in SOLID:
        y -= 1
    return y


class Road:
    """A level made of scenes. Each begins at the height where the last one ended, and its last row goes on downward."""

    def __init__(self, name, title, medals, horizon=-3, has_sea=False):
        self.name, self.horizon, self.has_sea = name, horizon, has_sea
        self.properties = {"title": title, "medals": str(medals), "view": "side", "ambience": "pollen"}
        if has_sea:
            # The sea is only a picture: a hero who falls into it falls off the map.
            self.properties["ignore"] = "sea"
        self.scenes = []
        self.width = self.ground = 0

    def scene(self, drawing, *signs, **legend):
        """Adds a scene. `signs` are the texts of its `?`, from left to right."""
        rows = rows_of(drawing)
        top = self.ground - ground_row(rows, 0)
        self.scenes.append((self.width, top, rows, signs, legend))
        self.width += len(rows[0])
        self.ground = top + ground_row(rows, -1)

    def save(self):
        shift = SKY_ROWS - min(top for _, top, *_ in self.scenes)
        height = shift + max(top + len(rows) for _, top, rows, *_ in self.scenes) + DEEP_ROWS
        size = (self.width, height)
        horizon = shift + self.horizon
        level = Level(self.name, "meadow", size, LAYERS, LEGEND, "#5499d8", BACKDROPS, horizon, **self.properties)
        cells = {}
        for left, top, rows, signs, legend in self.scenes:
            top += shift
            rows = rows + [rows[-1]] * (height - top - len(rows))
            drawn = characters(rows, left, top)
            level.draw(drawn, legend)
            for (x, y), text in zip(sorted(place for place in drawn if drawn[place] == "?"), signs, strict=True):
                level.add("sign", x, y, text=text)
            cells.update(drawn)
        gardener = Gardener(level, cells)
        gardener.finish()
        if self.has_sea:
            gardener.sea(shift + SEA_DEPTH)
        level.save()


class Gardener:
    """Paints what follows from a cell's neighbours."""

    def __init__(self, level, cells):
        self.level, self.cells = level, cells

    def at(self, x, y):
        return self.cells.get((x, y), ".")

    def behind(self, x, y):
        """The air, wall or water that a cell's object is in, going by the cells beside it or else above it."""
        if self.at(x, y) in ".,;~" + SOLID:
            return self.at(x, y)
        for across in (1, -1):
            if self.at(x + across, y) in ".,;~":
                return self.at(x + across, y)
        above = self.behind(x, y - 1)
        return self.behind(x - 1, y) if above in SOLID else above

    def finish(self):
        for (x, y), cell in self.cells.items():
            behind = self.behind(x, y)
            if behind in WALLS:
                self.wall(x, y, WALLS[behind])
            if behind == "~":
                is_deep = self.behind(x, y - 1) in "~" + SOLID
                self.wall(x, y, "Cave wall")
                self.level.set_tile("water", x, y, 280 + (self.level.dice(x, y).random() < 0.2) if is_deep else 274)
            if cell == "^":
                self.level.set_tile("fixtures", x, y, 303 + x % 2)
            elif cell == "C":
                self.checkpoint(x, y)
            elif cell == "|":
                self.waterfall(x, y)
            elif cell in "/\\":
                self.slope(x, y, cell)
            elif cell == "=" and behind == "." and self.at(x - 1, y) + self.at(x + 1, y) != "==":
                self.post(x, y + 1)
            elif cell == "#":
                self.plant(x, y)

    def wall(self, x, y, name):
        """A back wall also goes under the ground around it, so that no sky shows at the joint."""
        under = [place for place in neighbours(x, y) if self.at(*place) in "#SV"]
        for place in [(x, y), *under]:
            Terrain("back wall", name).paint(self.level, *place)

    def sea(self, top):
        """Fills each drop from the row `top` down, and goes a cell behind the cliffs."""
        for x in range(1, self.level.width - 1):
            if any(self.at(x + across, self.level.height - 1) == "." for across in (-1, 0, 1)):
                depth = self.level.height - top - 1
                self.level.set_tile("sea", x, top, 274)
                self.level.fill(Stamp("sea", 280), x, top + 1, 1, depth)
                self.level.fill(Terrain("back wall", "Cave wall"), x, top, 1, depth + 1)

    def checkpoint(self, x, y):
        """It reaches up to the ceiling, so that no jump passes over it."""
        height = next((up for up in range(1, 9) if self.at(x, y - up) in SOLID), 9)
        self.level.add("checkpoint", x, y + 1 - height, 1, height)

    def waterfall(self, x, y):
        Prop(287).paint(self.level, x, y)
        if self.at(x, y + 1) != "|":
            Prop(291, 3).paint(self.level, x, y)

    def slope(self, x, y, cell):
        """One mark is a steep slope, and two side by side are a gentle one."""
        steep, left_half, right_half = (64, 68, 72) if cell == "/" else (65, 73, 69)
        tile = left_half if self.at(x + 1, y) == cell else right_half if self.at(x - 1, y) == cell else steep
        self.level.set_tile("ground", x, y, tile)
        self.level.set_tile("ground", x, y + 1, tile + 2)

    def post(self, x, y):
        """A plank gets a post where there is ground under it."""
        length = next((down for down in range(13) if self.at(x, y + down) in SOLID + "="), 0)
        self.level.fill(Prop(305), x, y, 1, length)

    def plant(self, x, y):
        dice = self.level.dice(x, y)
        above = self.at(x, y - 1)
        if above == ".":
            is_wide = all(self.at(x + across, y) == "#" and self.at(x + across, y - 1) == "." for across in (-1, 1))
            self.sow(dice.choice(SHRUBS) if is_wide else None, x, y - 1)
            self.sow(dice.choice(GRASS), x, y - 1)
        elif above == ",":
            self.sow(dice.choice(CAVE_FLOOR), x, y - 1)
        if y + 1 < self.level.height and self.at(x, y + 1) in ".,":
            self.sow(dice.choice(HANGING), x, y + 1)
        tile, width, height = dice.choice(BURIED)
        around = rectangle(x - 1, y - height, width + 2, height + 2)
        has_room = all(self.at(*place) == "#" and place not in self.level.tiles["details"] for place in around)
        if dice.random() < 0.07 and has_room:
            Stamp("details", tile, width, height).paint(self.level, x, y)

    def sow(self, prop, x, y):
        if prop:
            prop.paint(self.level, x, y)
