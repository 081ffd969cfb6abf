"""The Clockworks: saws and platforms that keep the beat, inside the town clock."""

from belfry_kit import CANDLE, CASING, CHAIN, COGS, DOVE, GEAR, GREAT_CLOCK, GREAT_GEAR, PIT_GEAR, PULLEY, Belfry


def shaft(level, x, width, floor):
    """Takes the floor away, and leaves a pit full of gears."""
    level.room(x, floor, width, level.height - floor)
    for left in range(x + 1, x + width - 3, 4):
        for row in range(floor + 7 + left // 4 % 2 * 2, level.height + 3, 7):
            level.prop(PIT_GEAR, left, row)


def pistons(level):
    """Saws that rise and fall: one, a pair, and a wave."""
    level.room(1, 17, 61, 10)
    level.furnish(2, 27, "WB.G.AA.TH..GB")
    level.stand("player", 3, 27)
    level.sign(8, 27, "Everything in the clock keeps the beat. Count, then run.")
    level.prop(COGS, 5, 27)
    for x, width, phases in ((14, 3, [0]), (26, 7, [0, 2]), (41, 15, [0, 1, 2, 3])):
        level.paint(CASING, x, 17, width, 5)
        for number, phase in enumerate(phases):
            level.saw(x + 1 + 4 * number, 22, 0, 4, beats=2, phase=phase)
    level.coins((19, 25), (29, 25), (44, 25), (52, 25))
    return 62


def shuttles(level):
    """A ride over a floor, and then shuttles that meet on the bar."""
    level.room(0, 15, 66, 12)
    level.furnish(1, 27, "B.AA.H.G.TAA.G")
    level.checkpoint(1, 27)
    level.room(4, 27, 13, 4)
    level.ladder(4, 27, 31)
    level.stand("enemy", 11, 31)
    level.platform(7, 27, 8, 0, beats=4)
    level.paint(CASING, 17, 26, 4, 5)
    shaft(level, 21, 40, 27)
    for x, phase in ((23, 0), (36, 4), (49, 0)):
        level.platform(x, 26, 9, 0, beats=4, phase=phase)
    level.saw(47, 18, 0, 7, beats=4, phase=2)
    level.coins((11, 25), (34, 23), (54, 24))
    # The page is over the second shuttle, by jumps on the beat.
    level.plank(38, 22, 3)
    level.plank(32, 18, 3)
    level.room(19, 11, 20, 4)
    level.put("beat_block", 26, 16, 3, 1, on_beats=4, off_beats=2)
    level.plank(20, 15, 3)
    level.prop(CANDLE, 23, 15)
    level.coins((39, 20), (33, 16))
    level.page(1, 21, 15)
    return 66


def escapement(level):
    """Blocks that hand the hero on every two beats, up to the gallery."""
    level.room(0, 12, 52, 15)
    level.furnish(1, 27, "W.H")
    level.furnish(17, 24, "AA.G")
    level.furnish(40, 21, "T.B")
    level.checkpoint(0, 27)
    level.sign(3, 27, "Jump on every second beat.")
    shaft(level, 6, 17, 27)
    for number, floor in enumerate((26, 25, 24)):
        level.put("beat_block", 8 + 5 * number, floor, 3, 1, on_beats=5, off_beats=3, phase=2 * number)
    level.paint(CASING, 23, 24, 3, 3)
    shaft(level, 26, 21, 27)
    for number, floor in enumerate((23, 22, 21, 20)):
        level.put("beat_block", 28 + 5 * number, floor, 3, 1, on_beats=4, off_beats=4, phase=2 * number)
    level.coins((14, 23), (34, 20), (44, 18))
    level.pier(47, 5, 20)
    return 52


def wheels(level):
    """Platforms that go round great gears. The second gear has a saw at its hub."""
    level.room(0, 9, 46, 11)
    level.checkpoint(-2, 20)
    shaft(level, 1, 13, 20)
    shaft(level, 18, 24, 20)
    for x, clockwise in ((7, True), (24, True), (36, False)):
        level.prop(GREAT_GEAR, x - 3, 22)
        level.ring("moving_platform", x, 19, 3.5, beats=16, phases=(0, 5.25, 10.75), clockwise=clockwise)
        level.coins((x - 0.5, 13.5))
    for x in (24, 36):
        level.put("hazard", x - 0.5, 18.5, sprite="saw")
    level.paint(CASING, 14, 18, 4, 2)
    level.furnish(13, 18, "A")
    level.furnish(28, 19, "B")
    level.furnish(41, 19, "H")
    return 46


def pendulums(level):
    """Swinging saws over a gallery, and over planks."""
    level.room(0, 10, 52, 10)
    level.furnish(0, 20, "B.AAA.H.AAA")
    level.checkpoint(0, 20)
    shaft(level, 18, 28, 20)
    for x in (18, 28, 38):
        level.plank(x, 20, 7)
    swing = [(0, 0), (0.75, 1.5), (2, 2.75), (3.5, 3.25), (5, 2.75), (6.25, 1.5), (7, 0)]
    for x, phase in ((7, 0), (18, 4), (28, 0), (38, 4)):
        level.put("hazard", x, 16, route=swing, beats=4, phase=phase)
        level.paint(PULLEY, x - 1, 15)
        level.paint(PULLEY, x + 7, 15)
        level.coins((x + 3, 17))
    return 52


def saw_run(level):
    """A passage too low to jump in. The hero runs from one hollow to the next, and lets the saws go over."""
    level.room(0, 12, 6, 8)
    level.furnish(1, 20, "B")
    level.checkpoint(0, 20)
    level.sign(3, 20, "Duck into the hollows.")
    level.room(6, 18, 44, 2)
    level.paint(CASING, 6, 16, 44, 2)
    for x in (12, 20, 28, 36, 44):
        level.room(x, 20, 3, 2)
        level.prop(CANDLE, x, 22)
        level.coins((x + 1, 21))
    for x, phase in ((7, 0), (29, 8)):
        for y in (18, 19):
            level.saw(x, y, 19, 0, beats=8, phase=phase)
    level.room(50, 12, 4, 8)
    return 54


def winding_down(level):
    """Cracked floors, with a saw under each. A nook behind an orange wall has a page."""
    level.room(0, 12, 12, 8)
    level.furnish(1, 20, "W")
    level.checkpoint(-2, 20)
    level.sign(4, 20, "In the air, {down} and {attack}. Watch what is under you.")
    for x, floor, phase in ((8, 20, 0), (2, 24, 2), (8, 28, 4)):
        level.room(1, floor + 1, 11, 3)
        level.room(x, floor, 3, 1)
        level.put("cracked_slab", x, floor, 3, 1)
        level.saw(1, floor + 3, 10, 0, beats=8, phase=phase)
        level.coins((x + 1, floor + 1))
    level.prop(CANDLE, 5, 24)
    level.prop(CANDLE, 5, 28)
    level.room(12, 25, 21, 3)
    level.room(14, 22, 19, 3)
    level.orange(12, 25, 1, 3)
    level.spike_pit(16, 28, 13)
    level.platform(17, 27, 10, 0, beats=4)
    level.saw(22, 22, 0, 4, beats=2)
    level.prop(CANDLE, 30, 27)
    level.page(2, 31, 28)
    level.room(12, 30, 22, 2)
    level.room(14, 32, 20, 3)
    level.prop(GEAR, 18, 34)
    level.prop(CANDLE, 26, 34)
    level.checkpoint(16, 35)
    level.stand("pipe_crab", 24, 35, range=48)
    level.stand("hopper", 30, 35, range=32)
    return 34


def counterweights(level):
    """Lifts that pass each other, up to the dial."""
    level.room(0, 9, 33, 26)
    level.furnish(1, 35, "G.T.H.B")
    level.furnish(2, 26, "AA.G")
    level.furnish(9, 18, "H.AA")
    level.platform(5, 34, 0, -5, beats=4)
    level.platform(10, 29, 0, -5, beats=4, phase=4)
    level.paint(CASING, 14, 24, 4, 2)
    level.platform(21, 24, 0, -4, beats=4)
    level.platform(27, 20, 0, -4, beats=4, phase=4)
    level.saw(24, 15, 0, 7, beats=8)
    level.coins((10, 22), (21, 18), (27, 14))
    level.paint(CASING, 30, 16, 3, 19)
    level.checkpoint(31, 16)
    # From the top lift, a glide back along the roof.
    level.room(2, 7, 31, 2)
    level.plank(25, 13, 3)
    level.plank(8, 13, 4)
    level.coins((19, 10), (15, 11))
    level.prop(DOVE, 8, 13)
    level.page(3, 9, 13)
    return 33


def dial(level):
    """Round the back of the clock's face, against its second hand."""
    level.room(0, 5, 46, 11)
    shaft(level, 2, 17, 16)
    shaft(level, 23, 17, 16)
    level.paint(CASING, 19, 15, 4, 2)
    for x, hands in ((10.5, [0]), (31.5, [0, 8])):
        level.prop(GREAT_CLOCK, int(x) - 4, 21)
        level.ring("moving_platform", x, 16.5, 5.5, beats=16, phases=(0, 4, 8, 12))
        level.ring("hazard", x, 16.5, 3, beats=16, phases=hands, clockwise=False)
        level.coins((x - 0.5, 9))
    level.furnish(19, 15, "B")
    level.furnish(41, 16, "H")
    level.checkpoint(42, 16)
    return 46


def strike_train(level):
    """Two long rides through saws and ghost walls, to the stair of the loft."""
    level.room(0, 6, 78, 10)
    level.furnish(1, 16, "AA.G.B.T.AAA.G.B.C")
    shaft(level, 0, 27, 16)
    level.platform(2, 16, 22, 0, beats=12)
    for x in (9, 17):
        level.put("hazard", x, 14.75, sprite="saw")
        level.hang(CHAIN, x, 15)
        level.coins((x, 12))
    level.checkpoint(28, 16)
    shaft(level, 31, 28, 16)
    level.platform(33, 16, 23, 0, beats=12)
    level.put("hazard", 39, 14.75, sprite="saw")
    level.hang(CHAIN, 39, 15)
    level.orange(45, 6, 1, 10)
    level.saw(51, 10, 0, 5, beats=2)
    level.coins((39, 12), (48, 14), (62, 14))
    level.goal(69.5, 16)
    return 80


def build():
    level = Belfry("belfry-2", "The Clockworks", (525, 38), horizon=20, medals=125, indoors=True)
    level.lay_out(
        pistons,
        shuttles,
        escapement,
        wheels,
        pendulums,
        saw_run,
        winding_down,
        counterweights,
        dial,
        strike_train,
    )
    return level
