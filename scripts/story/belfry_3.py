"""The Bell Loft: a climb in which each bell changes its storey for as long as it rings."""

from belfry_kit import BANNER, BEAM, BELL, CASING, DOVE, FAINT_CASING, JOINT, POST, RAIL, ROPE, Belfry
from things import bell, bridge, door, lamp

WIDTH = 60
# In each storey the floor is row 0, so the rows above it are negative.


def hang_bell(level, x, floor, flag, beats):
    level.prop(bell(flag, beats), x, floor)
    level.hang(ROPE, x + 1, floor - 2)


def step(level, x, floor, width, when):
    """A block that is there while `when` holds. A faint one always marks its place."""
    level.paint(FAINT_CASING, x, floor, width, 1)
    level.paint(bridge(when, width), x, floor)


def gate(level, x, floor, when, ceiling):
    level.paint(CASING, x - 1, ceiling, 3, floor - 2 - ceiling)
    level.prop(door(when), x, floor)


def hall(level, height, bays):
    level.room(2, -height, WIDTH - 4, height)
    level.furnish(3, 0, bays)


def way_up(level, x, floor, height):
    """A ladder through the ceiling, with a hatch that shuts behind the hero. Returns how far up the next floor is."""
    flag = f"past_{level.top}"
    level.put("door", x, -height - 3, 1, 2, when=f"not {flag}")
    # The trigger lies within a checkpoint, so the hero never returns to below a shut hatch.
    beside = x + (2 if x < WIDTH / 2 else -2)
    level.checkpoint(beside, -height - 3)
    level.stand("trigger", beside + 0.25, -height - 3, 0.5, 4.5, sets=flag)
    level.room(x, -height - 3, 1, 3)
    level.ladder(x, -height - 3, floor)
    return height + 3


def first_gates(level):
    """A bell opens a gate. The second gate is further off."""
    hall(level, 9, "W.B....AA.H.....AA.B")
    level.stand("player", 4, 0)
    level.sign(7, 0, "Punch a bell with {attack}. Its gate is open while it rings.")
    hang_bell(level, 11, 0, "first", 8)
    gate(level, 20, 0, "first", -9)
    hang_bell(level, 25, 0, "second", 14)
    level.paint(CASING, 32, -2, 3, 2)
    level.spike_pit(38, 0, 4)
    gate(level, 49, 0, "second", -9)
    level.coins((16, -2), (33, -4), (39.5, -3), (53, -2))
    return way_up(level, 56, 0, 9)


def first_steps(level):
    """A bell lays steps. A blow on the beat gives time for the long way, to a page."""
    hall(level, 13, "..B.AA.T.AA.G.W")
    level.sign(51, 0, "Strike on the beat, and a bell rings twice as long.")
    hang_bell(level, 47, 0, "steps", 14)
    for x, floor in ((41, -2), (35, -4), (29, -6)):
        step(level, x, floor, 3, "steps")
    level.paint(CASING, 22, -6, 4, 6)
    level.coins((42, -4), (30, -8))
    for x, floor in ((31, -10), (38, -10), (45, -10)):
        step(level, x, floor, 3, "steps")
    level.plank(25, -9, 3)
    level.plank(52, -10, 6)
    level.coins((39, -12), (46, -12))
    level.page(1, 55, -10)
    level.paint(CASING, 18, -3, 4, 3)
    level.stand("pipe_crab", 11, 0)
    return way_up(level, 3, 0, 13)


def bridges(level):
    """One ring has to last for two bridges."""
    hall(level, 9, ".....AAA.B...AAA.H")
    hang_bell(level, 8, 0, "bridge", 22)
    level.spike_pit(12, 0, 16)
    level.spike_pit(33, 0, 19)
    for x, floor, width in ((12, -1, 6), (21, -1, 5), (35, -1, 4), (42, -2, 4), (48, -1, 3)):
        step(level, x, floor, width, "bridge")
    level.put("flyer", 30, -3, direction="up", range=24)
    level.coins((19, -4), (39, -5), (51, -4))
    return way_up(level, 56, 0, 9)


def hush(level):
    """A bell stops the vents of a long passage."""
    hall(level, 9, "B.AA.T.AA.T.G.B")
    hang_bell(level, 50, 0, "hush", 18)
    for x, width in ((34, 13), (20, 11), (8, 9)):
        level.paint(CASING, x, -9, width, 6)
        level.stand("hazard", x, 0, width, 2, sprite="steam", when="not hush")
        level.coins((x + width // 2, -2))
    level.paint(CASING, 31, -1, 3, 1)
    level.paint(CASING, 17, -1, 3, 1)
    level.coins((32, -4), (18, -4))
    return way_up(level, 3, 0, 9)


def relay(level):
    """One bell lays the way to the next."""
    hall(level, 14, "W.B.AA.T.AA.G.B")
    level.furnish(14, -7, "H......H.......H")
    hang_bell(level, 8, 0, "relay_1", 14)
    step(level, 13, -2, 3, "relay_1")
    step(level, 19, -4, 3, "relay_1")
    level.plank(25, -6, 6)
    hang_bell(level, 28, -6, "relay_2", 14)
    for x, floor in ((34, -7), (40, -8), (46, -9)):
        step(level, x, floor, 3, "relay_2")
    level.paint(CASING, 52, -9, 6, 2)
    level.stand("chaser", 36, 0)
    level.coins((14, -4), (20, -6), (41, -10), (47, -11))
    return way_up(level, 56, -9, 14)


def silence(level):
    """The bell lays some steps and takes others away, so the hero waits halfway for it to fall silent."""
    hall(level, 10, "..B.AAA.H.AAA.B")
    level.sign(52, 0, "Some steps come back only when the bell is still.")
    hang_bell(level, 48, 0, "swap", 12)
    level.spike_pit(7, 0, 39)
    step(level, 40, -1, 4, "swap")
    step(level, 33, -1, 4, "swap")
    level.plank(28, -1, 3)
    step(level, 21, -2, 4, "not swap")
    step(level, 15, -3, 3, "not swap")
    step(level, 9, -2, 3, "not swap")
    level.coins((38, -4), (29, -3), (16, -5))
    return way_up(level, 3, 0, 10)


def two_bells(level):
    """The gate needs two bells at once. A glide from the high one reaches a page."""
    hall(level, 14, "B.....G.AAA.T.....W")
    level.sign(8, 0, "Two bells, one gate. Ring the high one first.")
    for x, floor in ((17, -3), (12, -6), (17, -9)):
        level.plank(x, floor, 4)
    level.plank(23, -9, 5)
    hang_bell(level, 25, -9, "high", 24)
    hang_bell(level, 36, 0, "low", 10)
    level.stand("pipe_crab", 29, 0, range=48)
    gate(level, 48, 0, "high and low", -14)
    level.prop(lamp("high"), 44, 0)
    level.prop(lamp("low"), 46, 0)
    level.plank(41, -9, 5)
    level.page(3, 43, -9)
    level.coins((13.5, -8), (18.5, -11), (32, -12), (36, -11), (52, -2))
    return way_up(level, 56, 0, 14)


def chord_and_bell(level):
    """The punch that rings the bell is held on as a chord. An orange hatch hides a page."""
    hall(level, 13, "..B.AA.H.AA.G.W")
    level.sign(52, 0, "Strike, and keep {attack} held.")
    hang_bell(level, 48, 0, "chord", 28)
    level.spike_pit(13, 0, 33)
    level.blue(40, -1, 5)
    step(level, 34, -1, 4, "chord")
    level.blue(27, -2, 5)
    step(level, 21, -2, 4, "chord")
    level.orange(14, -1, 5)
    gate(level, 9, 0, "chord", -13)
    level.coins((36, -4), (23, -4), (6, -2))
    step(level, 24, -5, 3, "chord")
    level.blue(17, -7, 4)
    level.orange(14, -13, 1, 4)
    level.paint(CASING, 11, -9, 4, 1)
    level.coins((19, -9))
    level.page(2, 12, -9)
    return way_up(level, 3, 0, 13)


def last_peal(level):
    """Two bells, out and back, up to the open loft."""
    hall(level, 16, "W.B.AAA.T.AA.B.H")
    level.furnish(9, -8, "G.....AA......G")
    hang_bell(level, 9, 0, "peal_1", 24)
    step(level, 14, -2, 3, "peal_1")
    step(level, 21, -3, 3, "peal_1")
    step(level, 28, -4, 4, "peal_1")
    step(level, 35, -4, 4, "peal_1")
    level.saw(41, -8, 0, 5, beats=4)
    step(level, 44, -5, 3, "peal_1")
    level.plank(50, -6, 8)
    level.plank(53, -9, 5)
    hang_bell(level, 55, -9, "peal_2", 20)
    for x, floor in ((47, -11), (40, -12), (33, -12), (26, -12)):
        step(level, x, floor, 3, "peal_2")
    level.plank(19, -12, 4)
    level.coins((22, -5), (45, -7), (41, -14), (27, -14))
    return way_up(level, 20, -12, 16)


def loft(level):
    level.stone -= level.area(0, -20, WIDTH, 20)
    level.back_wall -= level.area(0, -20, WIDTH, 20)
    level.paint(BEAM, 0, -8, WIDTH, 1)
    level.roof |= level.area(0, -11, WIDTH, 3)
    level.paint(RAIL, 0, -1, WIDTH, 1)
    for x in range(2, WIDTH, 14):
        level.paint(POST, x, -7, 1, 7)
        level.paint(JOINT, x, -8)
    for x in (8, 22, 36, 50):
        level.prop(BELL, x, -5)
    level.prop(DOVE, 27, 0)
    level.prop(BANNER, 33, -5)
    level.prop(BANNER, 40, -5)
    level.coins((26, -2), (28, -3), (32, -3), (34, -2))
    level.goal(36.5, 0)
    return 11


STOREYS = (first_gates, first_steps, bridges, hush, relay, silence, two_bells, chord_and_bell, last_peal, loft)


def build():
    level = Belfry("belfry-3", "The Bell Loft", (WIDTH, 148), horizon=70, medals=190, indoors=True, sky_top=-190)
    level.top = level.height - 3
    for storey in STOREYS:
        level.top -= storey(level)
    assert level.top == 0, f"{level.top} rows are left over"
    return level
