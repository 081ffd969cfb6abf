"""Over the Rooftops: a chord makes blue blocks solid, and takes orange ones away."""

from belfry_kit import BANNER, CANDLE, CLOCK, COGS, DOVE, GREAT_CLOCK, Belfry
from things import steam


def first_bridge(level):
    """A blue bridge over a roof, and then one over the street."""
    level.bell_tower(0, 26)
    level.stand("player", 3, 26)
    level.house(7, 9, 26, chimney=1)
    level.sign(13, 26, "Hold {attack} to ring a chord. Blue blocks are solid while you hold it.")
    level.house(16, 13, 30)
    level.ladder(16, 26, 30)
    level.blue(17, 26, 12)
    level.coins((20, 24), (24, 24))
    level.house(29, 13, 25, gable=2)
    level.blue(42, 25, 6)
    level.blue(50, 25, 6)
    level.coins((48.5, 22))
    level.house(56, 10, 25, chimney=6)
    level.stand("enemy", 61, 25)
    return 66


def blue_stairs(level):
    """Up to a tower and down again. Jumps on the beat go on up to a page."""
    for x, floor in ((2, 23), (8, 21), (14, 19)):
        level.blue(x, floor, 3)
    level.coins((9, 19), (15, 17))
    level.house(20, 9, 18)
    level.checkpoint(22, 18)
    level.sign(25, 18, "A jump on the beat goes a tile higher.")
    for x, floor in ((27, 14), (32, 10), (38, 6)):
        level.blue(x, floor, 3)
    level.coins((28, 12), (33, 8))
    level.hanging_box(45, 6)
    level.page(1, 45, 6)
    for x, floor in ((32, 20), (39, 22), (46, 24)):
        level.blue(x, floor, 4)
    level.put("flyer", 37, 18, direction="up", range=32)
    level.put("flyer", 44, 20, direction="down", range=32)
    level.house(50, 13, 26, gable=2, chimney=6)
    return 63


def orange_gatehouse(level):
    """An orange wall, an orange trapdoor, and an orange bridge on which a punch is a mistake."""
    level.house(0, 6, 26)
    level.sign(2, 26, "Orange blocks melt away while you hold {attack}.")
    level.house(6, 21, 14, gable=3)
    level.room(6, 21, 17, 5)
    level.orange(8, 21, 2, 5)
    level.prop(CLOCK, 15, 20)
    level.prop(BANNER, 12, 24)
    level.prop(CANDLE, 15, 25)
    level.room(19, 26, 4, 1)
    level.orange(19, 26, 4)
    level.room(19, 27, 8, 3)
    level.prop(CANDLE, 23, 30)
    level.coins((14, 24), (20.5, 28))
    level.house(27, 7, 30)
    level.checkpoint(29, 30)
    level.sign(32, 30, "No punching on orange! Jump the moths.")
    level.orange(34, 30, 15)
    for x in (39, 45):
        level.put("flyer", x, 28.75, range=16)
    level.house(49, 15, 29, gable=3)
    return 64


def changing_over(level):
    """Blue and orange in turn: with a rest between them, over a roof, and over the street."""
    level.blue(0, 28, 8)
    level.pier(8, 3, 27)
    level.orange(11, 27, 8)
    level.house(19, 7, 26)
    level.sign(23, 26, "Jump, and change over in the air.")
    level.house(26, 19, 30)
    level.ladder(26, 26, 30)
    level.blue(28, 26, 4)
    level.orange(34, 26, 4)
    level.blue(40, 25, 4)
    level.coins((32.5, 23), (38.5, 22))
    level.bell_tower(45, 24)
    level.checkpoint(48, 24)
    level.orange(54, 24, 4)
    level.blue(61, 24, 4)
    level.orange(68, 23, 4)
    level.blue(75, 25, 4)
    level.orange(82, 26, 4)
    level.coins((59, 21), (66, 20), (80, 22))
    level.house(88, 12, 28, chimney=2)
    level.stand("hopper", 95, 28, range=32)
    return 100


def stairwell(level):
    """Each blue floor is a ceiling too. The tower's top looks out on a page that needs the glide."""
    level.pier(0, 13, 10)
    level.room(0, 25, 2, 3)
    level.room(2, 11, 9, 17)
    level.room(7, 10, 4, 1)
    level.plank(7, 10, 4)
    level.checkpoint(1, 28)
    level.sign(4, 28, "Let go to jump up through blue. Hold to land on it.")
    level.arch(3, 23)
    level.prop(CANDLE, 7, 28)
    level.blue(6, 26, 5)
    level.blue(2, 23, 5)
    level.plank(7, 20, 4)
    level.orange(2, 18, 5)
    level.blue(7, 15, 4)
    level.plank(2, 13, 4)
    level.plank(8, 12, 3)
    level.coins((3, 21), (9, 18), (3, 16), (9, 13))
    level.prop(COGS, 2, 10)
    level.prop(DOVE, 5, 10)
    level.checkpoint(11, 10)
    level.hanging_box(28, 10)
    level.page(3, 28, 10)
    level.coins((18, 7), (23, 8))
    level.house(13, 5, 14)
    level.house(18, 5, 18)
    level.house(23, 13, 22, chimney=3)
    level.stand("chaser", 32, 22)
    return 36


def cableway(level):
    """Two rides through walls: orange ones need the chord, and blue ones need it let go."""
    level.house(0, 5, 22)
    level.platform(7, 22, 18, 0, beats=12)
    for x in (12, 19):
        level.hanging_box(x - 1, 14)
        level.orange(x, 16, 1, 6)
    level.coins((15.5, 20))
    level.bell_tower(28, 22)
    level.checkpoint(31, 22)
    level.platform(37, 22, 22, 0, beats=12, phase=4)
    for x, wall in ((42, level.orange), (48, level.blue), (54, level.orange)):
        level.hanging_box(x - 1, 14)
        wall(x, 16, 1, 6)
    level.coins((45, 20), (51, 20))
    level.house(62, 13, 23, gable=2)
    return 75


def chimney_pots(level):
    """Steam on the beat. A cracked slab hides an attic with a page."""
    level.house(0, 31, 23, chimney=1)
    level.checkpoint(4, 23)
    level.room(6, 23, 2, 3)
    level.put("cracked_slab", 6, 23, 2, 1)
    level.room(4, 26, 25, 5)
    level.ladder(6, 24, 31)
    level.spike_pit(9, 31, 17)
    level.blue(10, 30, 3)
    level.orange(15, 30, 3)
    level.blue(20, 30, 3)
    level.saw(24, 26, 0, 4, beats=4)
    level.prop(CANDLE, 3, 30)
    level.prop(CANDLE, 26, 29)
    level.coins((8, 28), (16, 28))
    level.page(2, 27, 31)
    for x, phase in ((13, 0), (19, 2), (25, 0)):
        level.prop(steam(2, 2, phase), x, 23)
        level.prop(steam(2, 2, phase), x + 1, 23)
    for x, floor, bridge, phase in ((31, 23, level.blue, 0), (42, 22, level.orange, 2), (53, 21, level.blue, 0)):
        bridge(x + 1, floor, 6)
        level.pier(x + 8, 3, floor - 1)
        level.prop(steam(2, 2, phase), x + 9, floor - 1)
        level.coins((x + 4, floor - 2))
    level.house(64, 13, 22, gable=2, chimney=4)
    return 77


def double_back(level):
    """A wall that is too high: out on blue, back on orange, and over the top on both."""
    level.house(0, 5, 22)
    level.checkpoint(2, 22)
    level.house(5, 20, 26)
    level.ladder(5, 22, 26)
    level.stand("hopper", 12, 26)
    level.stand("enemy", 19, 26)
    level.blue(8, 22, 4)
    level.blue(15, 21, 4)
    level.plank(21, 19, 4)
    level.orange(15, 17, 4)
    level.plank(8, 15, 4)
    level.blue(13, 12, 4)
    level.orange(19, 12, 4)
    level.coins((23, 17), (9, 13), (17.5, 9))
    level.bell_tower(25, 12)
    level.checkpoint(28, 12)
    return 32


def last_leaps(level):
    """Down a long stair of both colours, with dashes, to the door of the clock."""
    level.blue(2, 14, 4)
    level.orange(9, 16, 4)
    level.blue(16, 18, 4)
    level.house(22, 7, 20)
    level.sign(26, 20, "Jump, then {dash}. Keep the chord held.")
    level.blue(35, 20, 5)
    level.orange(46, 21, 5)
    level.coins((32, 17), (43, 17))
    level.house(54, 6, 23)
    level.checkpoint(56, 23)
    level.blue(60, 23, 5)
    level.plank(65, 23, 5)
    level.blue(70, 23, 3)
    level.hanging_box(66, 15)
    level.blue(67, 17, 1, 6)
    level.blue(76, 24, 4)
    level.put("crumbling_block", 83, 24, 3, 1)
    level.orange(89, 24, 4)
    level.coins((63, 21), (71, 21), (84, 22), (96, 21))
    level.house(98, 8, 26, chimney=2)
    level.pier(106, 15, 0)
    level.room(106, 15, 13, 11)
    level.prop(GREAT_CLOCK, 108, 25)
    level.prop(BANNER, 117, 21)
    level.goal(111.5, 26)
    return 121


def build():
    level = Belfry("belfry-1", "Over the Rooftops", (634, 34), horizon=22, medals=155)
    level.lay_out(
        first_bridge,
        blue_stairs,
        orange_gatehouse,
        changing_over,
        stairwell,
        cableway,
        chimney_pots,
        double_back,
        last_leaps,
    )
    return level
