"""The streets, houses, props and guards that the Market's maps are made of.

A town is a stack of streets with a row of houses between each two. A street is a row of scenes, each a drawing.
"""

from dataclasses import dataclass

from layout import Backdrop, Level, Scatter, Stamp, Terrain, characters, neighbours, rectangle, rows_of
from things import Thing, beat_block

HOUSE_HEIGHT = 6
SKY_HEIGHT = 6
# The top left tiles of the houses of each width.
HOUSES = {4: [453, 468, 645], 5: [448, 463, 640], 6: [457, 472]}
LAYERS = {
    "street": "background",
    "paving": "background",
    "mosaics": "background",
    "shadows": "background",
    "light": "background",
    "walls": None,
    "props": None,
    "details": "background",
    "front": "foreground",
    "garlands": "foreground",
    "glow": "foreground",
}
BACKDROPS = [Backdrop(name, -342, (across, 1)) for name, across in [("far", 0.1), ("middle", 0.25), ("near", 0.5)]]
COBBLES = Scatter([Stamp("street", tile) for tile in [*range(7)] * 6 + [7]])
BOARDS = Scatter([Stamp("street", tile) for tile in range(8, 12)])
FLOWERS = Scatter([Stamp("details", 542)] + [None] * 13)
RIPPLES = Scatter([Stamp("details", 15)] + [None] * 5)


@dataclass
class Tall:
    """A prop whose top `overhang` rows are drawn in front of the hero. It stands on the cell, `shift` tiles to the right."""

    tile: int
    width: int
    height: int
    overhang: int
    shift: int = 0

    def paint(self, level, x, y):
        base = self.height - self.overhang
        Stamp("front", self.tile, self.width, self.overhang).paint(level, x + self.shift, y - base)
        Stamp("props", self.tile + self.overhang * level.tileset.columns, self.width, base).paint(level, x + self.shift, y)


class Streetlamp:
    def paint(self, level, x, y):
        Tall(479, 1, 3, 2).paint(level, x, y)
        Stamp("light", 792, 5, 3).paint(level, x - 2, y + 1)
        Stamp("glow", 789, 3, 3).paint(level, x - 1, y - 1)


@dataclass
class Guard:
    """A watchman. `route` counts from its cell. Each of `phases` makes one guard."""

    route: list
    phases: list
    properties: dict

    def paint(self, level, x, y):
        for phase in self.phases:
            # A bump catches the hero too, or it would be safe from the light while it recovers.
            properties = {"hearing": 0, "damage": 20, "phase": phase, **self.properties}
            if self.route:
                level.add("watchman", x + 0.5, y + 1, route=self.route, **properties)
            else:
                level.add("watchman", x, y, **properties)


def sentry(sweep, beats=2, phase=0, **properties):
    """Stands, and looks each way of `sweep` in turn."""
    first = sweep.split(",")[0]
    return Guard([], [phase], {"sweep": sweep, "sweep_beats": beats, "direction": first, **properties})


def patrol(across, down, phase=0, **properties):
    """Marches there and back."""
    return Guard([(0, 0), (across, down)], [phase], properties)


def parade(across, down, count, clockwise=True, stride=32, **properties):
    """Evenly spaced guards, who march round a rectangle from its top left corner."""
    ring = [(0, 0), (across, 0), (across, down), (0, down), (0, 0)]
    steps = 2 * (across + down) * 16 // stride
    phases = [number * steps // count for number in range(count)]
    return Guard(ring if clockwise else ring[::-1], phases, {"stride": stride, "sight": 40, **properties})


def shutter(shut=2, lit=2, phase=0):
    """A block that comes and goes in front of a lantern."""
    return beat_block(shut, lit, phase)


def latch(flag):
    """Keeps a door open for good once the hero is through, so that it is never shut in."""
    return Thing("trigger", 1, 2, sets=flag)


def tutor(sprite, phrase, flag):
    return Thing("phrase_tutor", 1, 1.75, sprite=sprite, phrase=phrase, sets=flag)


def folk(sprite, text):
    return Thing("talker", 1, 1.75, sprite=sprite, speaker=sprite.title(), text=text)


WALLS = "#W%"
OPEN = ".Caor"
LEGEND = {
    "#": Terrain("walls", "Hedge"),
    "W": Terrain("walls", "Wall"),
    "%": Terrain("walls", "Room wall"),
    "~": Terrain("walls", "Canal"),
    "r": Terrain("paving", "Rug"),
    "+": [],  # The rest of a prop that is larger than a tile.
    "S": Scatter([Tall(tile, 3, 3, 1) for tile in (649, 652, 655, 658)]),
    "T": Scatter([Tall(797, 3, 4, 3, -1), Tall(817, 3, 4, 3, -1)]),
    "F": Tall(661, 4, 4, 1),
    "P": Tall(638, 2, 2, 1),
    "L": Streetlamp(),
    "M": Stamp("mosaics", 922, 5, 5),
    "X": Stamp("props", 834, 2, 2),
    "K": Stamp("props", 868, 3, 2),
    "B": Scatter([Stamp("props", tile, 2, 2) for tile in (928, 931, 933)]),
    "O": Stamp("props", 935, 3, 3),
    "E": Stamp("props", 946, 3, 3),
    "t": Stamp("props", 944, 2, 2),
    "x": Scatter([Stamp("props", tile) for tile in (832, 833, 833, 767)]),
    "b": Stamp("props", 766),
    "u": Stamp("props", 836),
    "v": Stamp("props", 837),
    "n": Stamp("props", 838, 2),
    "k": Stamp("details", 574),
    "@": Thing("player"),
    "C": [],  # A checkpoint: see Town.place.
    "Y": Stamp("garlands", 871, 4, 2),
    "y": Stamp("garlands", 884, 4),
    "G": Thing("goal", 2, 2),
    "o": Thing("coin"),
    "c": Thing("push_crate"),
}


class Scene:
    """A drawing with its own brushes. Its digits are `guards`, from 1. `floor` is paving, lawn or boards."""

    def __init__(self, drawing, *guards, floor="paving", **legend):
        self.drawing = drawing
        self.rows = rows_of(drawing)
        self.floor = floor
        self.legend = {**{str(number): guard for number, guard in enumerate(guards, 1)}, **legend}


LANE = Scene("... ... ... H++ ... ...", H=Thing("checkpoint", 3))


class Town(Level):
    """Is built from the top down: the skyline, then streets and houses in turn."""

    def __init__(self, name, title, width, **properties):
        size = (width, 0)
        settings = {"title": title, "view": "top", "ambience": "lanterns", **properties}
        super().__init__(name, "market", size, LAYERS, LEGEND, "#463a6b", BACKDROPS, 12, **settings)
        self.paved = set()
        self.walled = set()
        self.built = set()
        self.height = SKY_HEIGHT + 2
        self.fill(COBBLES, 0, SKY_HEIGHT + 1, self.width, 1)
        for x in range(0, self.width, 2):
            Stamp("props", 864, 2, 2).paint(self, x, SKY_HEIGHT + 1)

    def place(self, scene, left, top):
        cells = characters(scene.rows, left, top)
        self.draw(cells, scene.legend)
        for (x, y), character in cells.items():
            (BOARDS if scene.floor == "boards" else COBBLES).paint(self, x, y)
            if character == "C":
                self.add_checkpoint(scene, x - left, y - top, left, top)
            if character in WALLS:
                self.walled.add((x, y))
            if scene.floor == "paving":
                self.paved.add((x, y))
            if scene.floor == "lawn":
                Terrain("paving", "Lawn").paint(self, x, y)
                if character == ".":
                    FLOWERS.paint(self, x, y)

    def add_checkpoint(self, scene, x, y, left, top):
        """It reaches right across the way, so that it cannot be missed."""
        column = "".join(row[x] for row in scene.rows)
        above = len(column[:y]) - len(column[:y].rstrip(OPEN))
        below = len(column[y:]) - len(column[y:].lstrip(OPEN))
        self.add("checkpoint", left + x, top + y - above, 1, above + below)

    def street(self, *scenes):
        """Scenes from west to east."""
        left = 0
        for scene in scenes:
            assert len(scene.rows) == len(scenes[0].rows), scene.drawing
            self.place(scene, left, self.height)
            left += len(scene.rows[0])
        assert left == self.width
        self.height += len(scenes[0].rows)

    def houses(self, gaps):
        """A row of houses. `gaps` has the scenes that stand between them, by their left columns."""
        left = 0
        for x, scene in sorted(gaps.items()):
            self.terrace(left, x)
            self.place(scene, x, self.height)
            left = x + len(scene.rows[0])
        self.terrace(left, self.width)
        self.height += HOUSE_HEIGHT

    def terrace(self, left, right):
        top = self.height
        self.fill(COBBLES, left, top, right - left, HOUSE_HEIGHT)
        self.built |= rectangle(left, top, right - left, HOUSE_HEIGHT)
        for x in range(left + 2, right - 8, 20):
            tile, height = self.dice(x, top).choice([(871, 2), (871, 2), (884, 1)])
            for along in (0, 4):
                Stamp("garlands", tile, 4, height).paint(self, x + along, top + 2 + height)
        last = None
        while left < right:
            # No houses fill a gap of 1, 2, 3 or 7.
            widths = [width for width in HOUSES if right - left - width in (0, 4, 5, 6) or right - left - width > 7]
            choices = [(tile, width) for width in widths for tile in HOUSES[width] if tile != last]
            last, width = self.dice(left, top).choice(choices)
            Stamp("walls", last, width, HOUSE_HEIGHT).paint(self, left, top + HOUSE_HEIGHT - 1)
            left += width

    def canal(self):
        self.fill(COBBLES, 0, self.height, self.width, 4)
        self.fill(LEGEND["~"], 0, self.height, self.width, 4)
        self.fill(RIPPLES, 0, self.height + 1, self.width, 3)
        for x in range(7, self.width - 3, 19):
            Stamp("details", 919, 3).paint(self, x, self.height + 2 + x % 2)
        self.height += 4

    def save(self):
        self.lay_flagstones()
        self.cast_shadows()
        super().save()

    def lay_flagstones(self):
        """Wherever a square of four lies clear of walls and houses."""
        free = self.paved - self.walled
        clear = {cell for cell in free if free.issuperset(neighbours(*cell))}
        for x, y in sorted(clear):
            if rectangle(x, y, 2, 2) <= clear:
                self.fill(Terrain("paving", "Flagstones"), x, y, 2, 2)

    def cast_shadows(self):
        high = self.walled | self.built
        for x, y in self.tiles["street"].keys() - high:
            tile = {(True, False): 12, (False, True): 13, (True, True): 14}.get(((x, y - 1) in high, (x - 1, y) in high))
            if tile:
                self.set_tile("shadows", x, y, tile)
