"""The parts that the Belfry's maps are built from.

Places are tiles, and count from the corner of the section that is being laid out. A `floor` is the row of the ground's
top tile, so a thing on it stands in the row above.
"""

import math

from layout import Backdrop, Level, Stamp, Strip, Terrain, rectangle

LAYERS = {
    "back wall": "background",
    "timber": "background",
    "scenery": "background",
    "rigging": "background",
    "faint": "background",
    "fixtures": None,
    "ground": None,
    "details": "background",
}
STONE, ROOF, CASING = (Terrain("ground", name) for name in ("Stone", "Roof", "Casing"))
BACK_WALL = Terrain("back wall", "Back wall")
FAINT_CASING = Terrain("faint", "Casing")
PLANK = Strip("fixtures", 260, 261, 263)
LADDER, SPIKES = Stamp("fixtures", 264), Stamp("fixtures", 265)
POST, BEAM, JOINT, RAIL = (Stamp("timber", tile) for tile in (268, 269, 270, 524))
CHAIN, ROPE, CABLE, UPRIGHT_CABLE, PULLEY = (Stamp("rigging", tile) for tile in (266, 267, 462, 482, 511))
SLOPE_UP, SLOPE_DOWN, UNDER_SLOPE_UP, UNDER_SLOPE_DOWN = 124, 125, 126, 127

ARCH = Stamp("timber", 984, 6, 8)
BANNER = Stamp("scenery", 702, 2, 3)
BELL = Stamp("scenery", 508, 3, 3)
BRACE = Stamp("scenery", 288, 3, 3)
CANDLE = Stamp("scenery", 882, 3, 3)
CHIMNEY = Stamp("scenery", 894, 2, 3)
CLOCK = Stamp("details", 745, 3, 3)
COGS = Stamp("rigging", 652, 2, 1)
DOVE = Stamp("rigging", 559)
GEAR = Stamp("scenery", 303, 3, 3)
GREAT_BELL = Stamp("rigging", 793, 4, 5)
GREAT_CLOCK = Stamp("scenery", 832, 9, 9)
GREAT_GEAR = Stamp("scenery", 496, 6, 6)
IRON_GEAR = Stamp("scenery", 405, 3, 3)
LIGHT = Stamp("scenery", 876, 5, 7)
PIT_GEAR = Stamp("timber", 1074, 4, 4)
SMALL_GEAR = Stamp("scenery", 291, 2, 2)
VANE = Stamp("scenery", 981, 3, 3)
WEIGHT = Stamp("scenery", 623, 1, 2)
WINDOW = Stamp("scenery", 841, 3, 5)
HOUSE_WINDOWS = [Stamp("details", tile, 2, 2) for tile in (990, 990, 1001, 1054)]
PORTHOLE = Stamp("details", 1065, 2, 2)


class Belfry(Level):
    """A map of the Belfry. One that is `indoors` starts as solid stone, and its rooms are carved out."""

    def __init__(self, name, title, size, horizon, medals, indoors=False, sky_top=-206):
        climb = min(1, 34 / size[1]) ** 1.5
        backdrops = [
            Backdrop("far", sky_top, (0.1, round(0.08 * climb, 3))),
            Backdrop("middle", -206, (0.25, round(0.2 * climb, 3))),
            Backdrop("near", -206, (0.5, 0.5), repeats_down=True),
        ]
        settings = {"title": title, "view": "side", "ambience": "sparks", "medals": str(medals)}
        super().__init__(name, "belfry", size, LAYERS, {}, "#2b2347", backdrops, horizon, **settings)
        self.indoors = indoors
        self.left = self.top = 0
        self.openings = set()
        self.posts = []
        # Where terrains overlap, the first of these shows.
        self.casing, self.roof, self.stone, self.back_wall = (
            self.terrains.setdefault((brush.layer, brush.name), set()) for brush in (CASING, ROOF, STONE, BACK_WALL)
        )
        if indoors:
            self.stone |= rectangle(0, 0, *size)

    def lay_out(self, *sections):
        """Lays sections out from left to right. Each returns its width."""
        for section in sections:
            self.left += section(self)
        assert self.left == self.width, f"{self.name} is {self.left} tiles wide"

    def area(self, x, y, width, height):
        return rectangle(self.left + x, self.top + y, width, height)

    def paint(self, brush, x, y, width=1, height=1):
        self.fill(brush, self.left + x, self.top + y, width, height)

    def prop(self, brush, x, floor):
        """Stands a stamp or a thing on the floor."""
        brush.paint(self, self.left + x, self.top + floor - 1)

    def put(self, kind, x, y, width=1, height=1, **properties):
        self.add(kind, self.left + x, self.top + y, width, height, **properties)

    def stand(self, kind, x, floor, width=1, height=1, **properties):
        self.put(kind, x, floor - height, width, height, **properties)

    # Buildings

    def pier(self, x, width, floor):
        """Stone from `floor` down to the map's edge."""
        self.paint(STONE, x, floor, width, self.height - self.top - floor)

    def house(self, x, width, floor, gable=0, chimney=None):
        self.pier(x, width, floor)
        self.paint(ROOF, x, floor, width, 2)
        self.gable(x + 1, width - 2, floor, gable)
        if chimney is not None:
            self.prop(CHIMNEY, x + chimney, floor - gable)
        elif gable and width % 2:
            self.prop(VANE, x + width // 2 - 1, floor - gable)
        elif not gable:
            self.prop(DOVE, x + width - 2, floor)

    def gable(self, x, width, floor, height):
        for step in range(height):
            first, last, row = self.left + x + step, self.left + x + width - 1 - step, self.top + floor - 1 - step
            self.fill(ROOF, first, row, last - first + 1, 1)
            self.set_tile("ground", first, row, SLOPE_UP)
            self.set_tile("ground", last, row, SLOPE_DOWN)
            self.set_tile("ground", first, row + 1, UNDER_SLOPE_UP)
            self.set_tile("ground", last, row + 1, UNDER_SLOPE_DOWN)

    def spire(self, x, width, floor):
        """A pointed roof with a vane, that rests on `floor`. Its width is odd."""
        self.paint(ROOF, x, floor - 2, width, 2)
        self.gable(x, width, floor - 2, width // 2)
        self.prop(VANE, x + width // 2 - 1, floor - 2 - width // 2)

    def bell_tower(self, x, floor):
        """A tower seven tiles wide, with a clock, and a bell under a spire."""
        self.pier(x, 7, floor)
        self.prop(CLOCK, x + 2, floor + 5)
        self.paint(BEAM, x + 1, floor - 6, 5, 1)
        for post in (x + 1, x + 5):
            self.paint(POST, post, floor - 5, 1, 5)
            self.paint(JOINT, post, floor - 6)
        self.prop(BELL, x + 2, floor - 3)
        self.spire(x, 7, floor - 6)

    def room(self, x, y, width, height):
        self.back_wall |= self.area(x - 1, y - 1, width + 2, height + 2) & (self.stone | self.area(x, y, width, height))
        self.stone -= self.area(x, y, width, height)
        self.roof -= self.area(x, y, width, height)

    def plank(self, x, floor, width):
        self.paint(PLANK, x, floor, width, 1)

    def ladder(self, x, top, floor):
        self.paint(LADDER, x, top, 1, floor - top)

    def hang(self, brush, x, y):
        """A chain or a rope from above the cell up to the ceiling."""
        x, y = self.left + x, self.top + y - 1
        while y >= 0 and not any((x, y) in solid for solid in (self.stone, self.roof, self.casing)):
            brush.paint(self, x, y)
            y -= 1

    def hanging_box(self, x, floor, width=3):
        self.paint(CASING, x, floor, width, 2)
        self.hang(CHAIN, x + width // 2, floor)

    def spike_pit(self, x, floor, width):
        """It is one tile deep, so a hero can always jump out."""
        self.room(x, floor, width, 1)
        self.paint(SPIKES, x, floor, width, 1)

    # Scenery of rooms

    def arch(self, x, floor):
        self.prop(ARCH, x, floor)
        self.openings |= self.area(x, floor - 8, 6, 8)

    def furnish(self, x, floor, bays):
        """Scenery from left to right: Arch, Window, Gears, Clock, Banner, Timber, Hanging weight, or `.` for a gap."""
        for bay in bays:
            if bay == "A":
                self.arch(x, floor)
            elif bay == "W":
                self.prop(WINDOW, x, floor - 3)
                self.prop(LIGHT, x + 3, floor + 1)
            elif bay == "G":
                self.prop(GREAT_GEAR, x, floor - 2)
                self.prop(GEAR, x + 6, floor - 4)
                self.prop(SMALL_GEAR, x + 6, floor - 2)
            elif bay == "C":
                self.prop(GREAT_CLOCK, x, floor)
            elif bay == "B":
                self.prop(BANNER, x + 1, floor - 5)
                self.prop(CANDLE, x, floor - 1)
            elif bay == "T":
                for post in (x, x + 4):
                    self.hang(POST, post, floor)
                    self.posts.append((self.left + post, self.top + floor))
                    self.paint(JOINT, post, floor - 7)
                self.paint(BEAM, x + 1, floor - 7, 3, 1)
                self.prop(BRACE, x + 1, floor - 3)
            elif bay == "H":
                self.prop(WEIGHT, x, floor - 4)
                self.hang(CHAIN, x, floor - 6)
                self.prop(IRON_GEAR, x + 1, floor - 5)
            x += {"A": 6, "W": 8, "G": 9, "C": 9, "B": 4, "T": 6, "H": 5, ".": 1}[bay]

    # Objects

    def sign(self, x, floor, text, **properties):
        self.stand("sign", x, floor, text=text, **properties)

    def checkpoint(self, x, floor, **properties):
        """It is too tall to jump over."""
        self.stand("checkpoint", x, floor, 1, 5, **properties)

    def goal(self, x, floor, **properties):
        self.stand("goal", x, floor, 2, 2, **properties)

    def coins(self, *places, **properties):
        for x, y in places:
            self.put("coin", x, y, **properties)

    def page(self, number, x, floor):
        self.stand("page", x, floor - 0.5, number=number)

    def blue(self, x, y, width, height=1):
        self.put("ghost_block", x, y, width, height)

    def orange(self, x, y, width, height=1):
        self.put("ghost_block", x, y, width, height, inverted=True)

    def track(self, x, y, across, down):
        """A cable between two pulleys, if it is level or upright."""
        x, y = int(x), int(y)
        if not down:
            self.paint(CABLE, min(x, x + across), y, abs(across), 1)
        elif not across:
            self.paint(UPRIGHT_CABLE, x, min(y, y + down), 1, abs(down))
        self.paint(PULLEY, x, y)
        self.paint(PULLEY, x + across, y + down)

    def platform(self, x, floor, across, down, beats, phase=0, **properties):
        """A ledge three tiles wide, whose middle starts over the column `x`."""
        self.track(x, floor, across, down)
        route = [(0, 0), (across, down)]
        self.put("moving_platform", x + 0.5, floor, route=route, beats=beats, phase=phase, **properties)

    def saw(self, x, y, across, down, beats, phase=0):
        self.track(x, y, across, down)
        self.put("hazard", x + 0.5, y + 0.5, route=[(0, 0), (across, down)], beats=beats, phase=phase)

    def ring(self, kind, x, y, radius, beats, phases, clockwise=True):
        """Saws or platforms that go round a point, from its left."""
        angles = [step * math.tau / 16 * (1 if clockwise else -1) for step in range(16)]
        route = [(round((1 - math.cos(a)) * radius * 16) / 16, round(-math.sin(a) * radius * 16) / 16) for a in angles]
        for phase in phases:
            self.put(kind, x - radius, y, route=route, is_ring=True, beats=beats, phase=phase)

    # Finishing

    def tile_layer(self, name):
        layer = super().tile_layer(name)
        if name == "faint":
            layer.set("opacity", "0.4")
        return layer

    def resolve_terrains(self):
        super().resolve_terrains()
        for cell in self.openings:
            self.tiles["back wall"].pop(cell, None)
        self.dress_stone()
        # A post goes on down to whatever is under it.
        for x, y in self.posts:
            while y < self.height and (x, y) not in self.tiles["ground"]:
                POST.paint(self, x, y)
                y += 1

    def dress_stone(self):
        """Puts windows into house fronts, or portholes into the walls of a tower, where there is room."""
        bare = self.stone - self.roof - self.casing - set(self.tiles["details"])
        for x, y in sorted(bare):
            dice = self.dice(x, y)
            surround = rectangle(x - 1, y - 1, 4, 4 if self.indoors else 3)
            if y % 3 or not surround <= self.stone or not rectangle(x, y, 2, 2) <= bare:
                continue
            bare -= rectangle(x, y, 3, 2)
            if self.indoors and dice.random() < 0.15:
                PORTHOLE.paint(self, x, y + 1)
            elif not self.indoors and dice.random() < 0.8:
                dice.choice(HOUSE_WINDOWS).paint(self, x, y + 1)
