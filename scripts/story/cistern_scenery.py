"""The Cistern's scenery. Nothing here can be touched.

    W  window    I  pillar    L  lantern    F  spout    S  statue    O  wheel    B  boiler    G  grate
    Y  sunken bell            U  urn        p  an organ pipe, by its top
"""

from layout import Scatter, Stamp, Terrain, rectangle

WALL = Terrain("back wall", "Back wall")
CHAIN, PIPE, FLANGE, STREAM = 176, 169, 170, 151
GRASS = Scatter([Stamp("plants", 217), Stamp("plants", 240), Stamp("plants", 282, 2)] + [None] * 9)
MUSHROOMS = Scatter([Stamp("plants", 222, 2, 2), Stamp("plants", 266, 2, 2)])
IVY = Scatter([Stamp("plants", 216, 1, 2), Stamp("plants", 239, 1, 2)] + [None] * 7)
KELP = Scatter([Stamp("plants", 218, 1, 2), Stamp("plants", 241, 1, 2)] + [None] * 3)
MINNOWS = Stamp("plants", 308, 2)
ROCK_DETAILS = [
    Stamp("details", 202, 2, 2),
    Stamp("details", 204, 3, 2),
    Stamp("details", 207, 4, 1),
    Stamp("details", 211, 1, 4),
    Stamp("details", 212, 2, 1),
    Stamp("details", 214, 2, 2),
]


def wall_behind(level, left, width, y):
    """Bricks from the ceiling to the floor, for something to hang on."""
    for x in range(left, left + width):
        if (x, y) in level.cells:
            top, bottom = level.last_open(x, y, -1), level.last_open(x, y, 1)
            level.fill(WALL, x, top - 1, 1, bottom - top + 3)


class OnWall:
    def __init__(self, stamp):
        self.stamp = stamp

    def paint(self, level, x, y):
        wall_behind(level, x - 1, self.stamp.width + 2, y)
        self.stamp.paint(level, x, y)


class Window:
    def paint(self, level, x, y):
        wall_behind(level, x - 2, 9, y)
        Stamp("scenery", 326, 3, 4).paint(level, x, y + 2)
        Stamp("light", 338, 6, 9).paint(level, x + 1, y + 9)


class Pillar:
    def paint(self, level, x, y):
        top = level.last_open(x, y, -1)
        for row in range(top, y):
            Stamp("pillars", 192, 2).paint(level, x, row)
        Stamp("pillars", 196, 2).paint(level, x, y)
        Stamp("scenery", 194, 2).paint(level, x, top + 3)
        for row, width in enumerate((4, 3, 2, 1)):
            Stamp("light", 198 + 32 * row, width).paint(level, x + 2, top + row)
            Stamp("light", 198 + 32 * row, width, flipped=True).paint(level, x - width, top + row)


class Lantern:
    def paint(self, level, x, y):
        for row in range(level.last_open(x, y, -1), y - 1):
            level.set_tile("pillars", x, row, CHAIN)
        Stamp("scenery", 284, 3, 3).paint(level, x - 1, y + 1)


class Spout:
    def paint(self, level, x, y):
        wall_behind(level, x - 1, 3, y)
        Stamp("scenery", 303, 3, 2).paint(level, x - 1, y + 1)
        y += 1
        while (x, y + 1) in level.cells and (x, y + 1) not in level.wet:
            y += 1
            level.set_tile("pillars", x, y, STREAM)
        Stamp("scenery", 155, 3).paint(level, x - 1, y)


class Fall:
    """A cell of a fall that is three wide. It pours from an arch, and foams where it lands."""

    def paint(self, level, x, y):
        level.set_tile("pillars", x, y, STREAM)
        if level.cells.get((x - 1, y)) == "|":
            return
        if level.cells.get((x, y - 1)) != "|":
            OnWall(Stamp("scenery", 204, 3, 2)).paint(level, x, y - 1)
        if level.cells.get((x, y + 1)) != "|":
            for across, layer in enumerate(("light", "scenery", "plants")):
                Stamp(layer, 155, 3).paint(level, x + across - 1, y)


class Boiler:
    def paint(self, level, x, y):
        OnWall(Stamp("scenery", 366, 3, 4)).paint(level, x, y)
        for row in range(level.last_open(x + 1, y, -1), y - 3):
            level.set_tile("pillars", x + 1, row, FLANGE if row % 3 == 0 else PIPE)


class OrganPipe:
    def paint(self, level, x, y):
        for row in range(y, level.last_open(x, y, 1) + 1):
            level.set_tile("pillars", x, row, FLANGE if row - y in (0, 3) else PIPE)


LEGEND = {
    "W": Window(),
    "I": Pillar(),
    "L": Lantern(),
    "F": Spout(),
    "B": Boiler(),
    "p": OrganPipe(),
    "S": OnWall(Stamp("scenery", 490, 3, 5)),
    "G": OnWall(Stamp("scenery", 291, 3, 3)),
    "O": Stamp("scenery", 329, 5, 5),
    "Y": Stamp("scenery", 493, 4, 3),
    "U": Stamp("scenery", 270, 1, 2),
}


def overgrow(level):
    """Plants on floors and ceilings, and minnows in the water."""
    for (x, y), character in level.cells.items():
        is_floor, is_ceiling = (x, y + 1) not in level.cells, (x, y - 1) not in level.cells
        is_pair = level.cells.get((x + 1, y)) == character
        chance = level.dice(y, x).random()
        if character == "~" and is_floor and (x, y - 1) in level.wet:
            KELP.paint(level, x, y)
        elif character == "~" and is_pair and level.cells.get((x, y - 1)) == "~" and chance < 0.012:
            MINNOWS.paint(level, x, y)
        elif character == "." and is_floor and is_pair and (x + 1, y + 1) not in level.cells:
            if (x, y) not in level.tiles["plants"]:
                (MUSHROOMS if chance < 0.09 else GRASS).paint(level, x, y)
        elif character == "." and is_ceiling and level.cells.get((x, y + 1)) == level.cells.get((x, y + 2)) == ".":
            IVY.paint(level, x, y + 1)


def dress_rock(level, rock):
    """Drains, pipes and crystals, deep in the rock."""
    for left in range(0, level.width, 7):
        for top in range(0, level.height, 6):
            dice = level.dice(left, top)
            stamp = dice.choice(ROCK_DETAILS)
            x, y = left + dice.randrange(3), top + dice.randrange(2)
            around = rectangle(x - 1, y - stamp.height, stamp.width + 2, stamp.height + 2)
            if around <= rock and dice.random() < 0.75:
                stamp.paint(level, x, y)
