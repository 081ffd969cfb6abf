"""Joins the Cistern's rooms into a level, from left to right, and sets them in rock.

    #  rock       ~  water       |  a fall to swim up    =  plank     H  ladder    ^  spikes    *  urchin
    @  start      E  goal        C  checkpoint           ?  sign      o  coin      $  page      s  spring
    a b  blocks that take turns by the bar               1 2 3  blocks that come in on that beat of the bar
    g n  blue and orange ghost blocks                    %  slab      :  crumbling block
    j k  jellies     f h  fish     c  crab     x y z  vents that blow on beats 1, 2 and 3
    T  timed bell    D  its door   _  a ledge that is there while it rings         P  the top of an organ pipe

The other letters are scenery: see cistern_scenery.py.
"""

import cistern_scenery as scenery
from layout import TILE, Backdrop, Level, Stamp, Strip, Terrain, rectangle, rows_of
from things import Thing, bell, cycle, steam

# Cells of rock around a level.
MARGIN = 4
LAYERS = {
    "back wall": "background",
    "light": "background",
    "pillars": "background",
    "scenery": "background",
    "plants": "background",
    "water": "water",
    "fixtures": None,
    "ground": None,
    "details": "background",
}
BACKDROPS = [
    Backdrop("far", -208, (0.1, 0.06)),
    Backdrop("middle", -208, (0.25, 0.25), repeats_down=True),
    Backdrop("near", -208, (0.5, 0.5), repeats_down=True),
]
PLANK = Strip("fixtures", 132, 133, 134)
WATER, BUBBLES, SURFACE = 144, 145, 138


def jelly(direction="up", tiles=3, phase=0, **more):
    return Thing("pulse_jelly", direction=direction, range=TILE * tiles, phase=phase, **more)


def fish(tiles=6, phase=0, flight=2, rest=1, **more):
    return Thing("leaping_fish", height=TILE * tiles, **cycle(flight, rest, phase), **more)


class Block(Thing):
    """A brush for a solid object. Cells that touch become one object."""


class Ring:
    """A brush for jellies that swim round a square, `side` tiles wide, whose top left corner is the cell."""

    def __init__(self, side, count):
        self.side = side
        self.count = count

    def paint(self, level, x, y):
        side = self.side
        corners = [(0, 0), (side, 0), (side, side), (0, side), (0, 0)]
        for index in range(self.count):
            level.add("pulse_jelly", x + 0.5, y + 1, route=corners, phase=index * 4 * side / self.count)


LEGEND = {
    **scenery.LEGEND,
    ".": [],
    "~": [],
    "#": [],
    "|": scenery.Fall(),
    "=": PLANK,
    "P": [PLANK, scenery.OrganPipe()],
    "H": Stamp("fixtures", 136),
    "^": Stamp("fixtures", 137),
    "*": Stamp("fixtures", 178),
    "@": Thing("player"),
    "E": Thing("goal", 2, 2),
    "o": Thing("coin"),
    "$": Thing("page"),
    "s": Thing("spring"),
    "c": Thing("pipe_crab", range=40),
    ":": Thing("crumbling_block"),
    "j": jelly(),
    "k": jelly(phase=3),
    "f": fish(),
    "h": fish(phase=1),
    "x": steam(1, 2, 0),
    "y": steam(1, 2, 1),
    "z": steam(1, 2, 2),
    "a": Block("beat_block", **cycle(4, 2, 0)),
    "b": Block("beat_block", **cycle(4, 2, 3)),
    "1": Block("beat_block", **cycle(2, 1, 0)),
    "2": Block("beat_block", **cycle(2, 1, 1)),
    "3": Block("beat_block", **cycle(2, 1, 2)),
    "g": Block("ghost_block"),
    "n": Block("ghost_block", inverted=True),
    "%": Block("cracked_slab"),
}


class Room:
    """A drawing. The lowest open cell of its first column meets that of the last column of the room before.

    `signs` are the texts of its signs from left to right, and `rings` is how many beats its bell rings for.
    A room that is `walled` has bricks behind it in place of the far halls. Other keywords are its own brushes.
    """

    def __init__(self, drawing, *signs, rings=4, walled=False, **legend):
        self.rows = rows_of(drawing)
        self.width = len(self.rows[0])
        self.signs = signs
        self.rings = rings
        self.walled = walled
        self.legend = legend

    def doorway(self, column):
        return max(y for y, row in enumerate(self.rows) if row[column] != "#")

    def open_cells(self, left, top):
        """Each cell that is not rock with its character, column by column."""
        cells = {(left + x, top + y): row[x] for x in range(self.width) for y, row in enumerate(self.rows)}
        return {cell: character for cell, character in cells.items() if character != "#"}


class Cavern(Level):
    """A level that knows which of its cells are open, and which of those are under water."""

    def __init__(self, name, cells, **properties):
        size = [max(cell[axis] for cell in cells) + 1 + MARGIN for axis in (0, 1)]
        super().__init__(name, "cistern", size, LAYERS, {}, "#1a2c54", BACKDROPS, size[1] // 2, **properties)
        self.cells = cells
        self.wet = {cell for cell in cells if self.is_wet(*cell)}

    def is_wet(self, x, y):
        """A thing is in the water if the nearest empty cell on either side is, or the cells above and below."""
        if self.cells[x, y] != "." and self.cells.get((x, y - 1)) == self.cells.get((x, y + 1)) == "~":
            return True
        for step in (-1, 1):
            end = x
            while self.cells.get((end, y), "#") not in ".~#|":
                end += step
            if self.cells.get((end, y)) == "~":
                return True
        return self.cells[x, y] == "|"

    def last_open(self, x, y, step):
        """The row of the last open cell, going up (-1) or down (1)."""
        while (x, y + step) in self.cells:
            y += step
        return y

    def pour_water(self):
        for x, y in self.wet:
            is_surface = self.cells[x, y] != "|" and (x, y - 1) in self.cells and (x, y - 1) not in self.wet
            deep = BUBBLES if self.dice(x, y).random() < 0.08 else WATER
            self.set_tile("water", x, y, SURFACE if is_surface else deep)

    def furnish(self, room, cells, flag):
        """Paints a room, whose bell sets `flag`."""
        legend = {
            **LEGEND,
            "T": bell(flag, room.rings),
            "D": Block("door", when=flag),
            "_": Block("beat_block", off_beats=0, when=flag),
            **room.legend,
        }
        signs = iter(room.signs)
        left_over = dict(cells)
        for (x, y), character in cells.items():
            if room.walled:
                scenery.WALL.paint(self, x, y)
            if character == "_":
                # A dark lamp in the shape of a block shows where the ledge will be.
                self.add("lamp", x, y, sprite="beat_block", color="#ffffff", when=flag)
            if character == "?":
                self.add("sign", x, y, text=next(signs))
            elif character == "C":
                top = self.last_open(x, y, -1)
                self.add("checkpoint", x, top, 1, y + 1 - top)
            elif not isinstance(legend[character], Block):
                self.draw({(x, y): character}, legend)
            elif (x, y) in left_over:
                block = legend[character]
                self.add(block.kind, x, y, *take_rectangle(left_over, x, y), **block.properties)


def take_rectangle(cells, x, y):
    """Removes the rectangle of like cells whose top left corner is at x, y, and returns its size."""
    character = cells[x, y]
    width = height = 1
    while cells.get((x + width, y)) == character:
        width += 1
    while all(cells.get((x + across, y + height)) == character for across in range(width)):
        height += 1
    for cell in rectangle(x, y, width, height):
        del cells[cell]
    return width, height


def place(rooms):
    """The open cells of each room, at their places in the map."""
    corners = [(MARGIN, 0)]
    for before, room in zip(rooms, rooms[1:]):
        left, top = corners[-1]
        corners.append((left + before.width, top + before.doorway(-1) - room.doorway(0)))
    highest = min(top for _, top in corners)
    return [room.open_cells(left, top - highest + MARGIN) for room, (left, top) in zip(rooms, corners)]


def build(name, rooms, **properties):
    placed = place(rooms)
    cells = {cell: character for room in placed for cell, character in room.items()}
    level = Cavern(name, cells, view="side", ambience="drips", **properties)
    for number, (room, own_cells) in enumerate(zip(rooms, placed), 1):
        level.furnish(room, own_cells, f"bell_{number}")
    rock = rectangle(0, 0, level.width, level.height) - cells.keys()
    for x, y in rock:
        Terrain("ground", "Brick").paint(level, x, y)
    level.pour_water()
    scenery.overgrow(level)
    scenery.dress_rock(level, rock)
    level.save()
