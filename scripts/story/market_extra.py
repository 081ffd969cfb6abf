"""Curfew: the watch at double time, and gaps in its light that only a dash gets through.

The way runs east along the parapet, west through the hedges, and east along the quay.
"""

from market_town import Scene, Town, parade, patrol, sentry, shutter
from things import Thing, mimic, sign, steam

# Wide lights, dark for a single beat.
BLINK = Scene(
    """
    v..L....WWWW1WWWWWW1WWWW
    k.......WWWWAWWWWWWBWWWW
    ........WWW...WWWW...WWW
    ....a...WWW...WWWW...WWW
    ..@.....WWW...WWWW...WWW
    ............o......o....
    ........................
    ++......WWWWWWWWWWWWWWWW
    X+..n+..WWWWWWWWWWWWWWWW
    """,
    sentry("down", sight=112),
    A=shutter(1.05, 0.95, -0.28),
    B=shutter(1.05, 0.95, 0.72),
    a=sign("Dash with {dash}. On the beat it goes a tile further."),
)
# A dash to each beat, as the dark runs down the row.
RIPPLE = Scene(
    """
    v.L.WW1WWW1WWW1WWW1WW.Lv
    ....WWAWWWBWWWDWWWEWW...
    ....W...W...W...W...W...
    ....W...W...W...W...W...
    ........................
    .C....o...o...o...o.....
    ....WWWWWWWWWWWWWWWWW...
    ....W.bx...++....ub.W...
    bx..W....k.X+.......W...
    """,
    sentry("down", sight=96),
    A=shutter(1.25, 2.75, -0.25),
    B=shutter(1.25, 2.75, 0.75),
    D=shutter(1.25, 2.75, 1.75),
    E=shutter(1.25, 2.75, 2.75),
)
# A rank that takes two steps to the beat.
CHARGE = Scene(
    """
    ...L.......L.......L....
    ...WWWW.o.WWW.o.WWWWWWWW
    ...................1....
    ........................
    C..................1....
    ........................
    ...................1....
    ...WWWWWWW.o.WWW...WWWWW
    bx.WWWWWWWWWWWWWWWWWWW.v
    """,
    patrol(-14, 0, stride=32, step_beats=0.5, pause=1, sight=48),
)
# A light that goes round in one bar.
SPINNER = Scene(
    """
    ####.....#####.....#####
    ###...o...###...o...####
    ###.......###.......####
    ..#.......###.......####
    ..#...1...###...2...####
    ..#...#...###...#...####
    ......#.........#.......
    .C....#....o....#.......
    ###...#...###...#...#...
    """,
    sentry("left, up, right, down", 1, sight=72),
    sentry("left, up, right, down", 1, 2, sight=72),
    floor="lawn",
)
# Keep up with a parade that is faster than a walk.
QUICK_MARCH = Scene(
    """
    #####################...
    ##...................#..
    ##.1.....o.....o.....#..
    ##...................#..
    .....#############......
    .C...#############....C.
    ##...................#..
    ##.......o.....o.....#.T
    ##...................#..
    """,
    parade(16, 5, 3, stride=28, step_beats=0.5, sight=56),
    floor="lawn",
)
# Steam and lanterns take turns.
VENTS = Scene(
    """
    WWWWW1WWWWW1WWWWW1WWWWWW
    WWWWWAWWWWWBWWWWWAWWWWWW
    WWWW...WWW...WWW...WWWWW
    ........s.....t.....s...
    .....o..s..o..t..o..s...
    .C......s.....t.....s...
    WWWWWWWWWWWWWWWWWWWWWWWW
    .++..b...+++....x...++..
    .X+......K++..k.....P+..
    """,
    sentry("down", sight=96),
    A=shutter(1.5, 2.5),
    B=shutter(1.5, 2.5, 2),
    s=steam(2, 2, 2, height=1),
    t=steam(2, 2, height=1),
)
# Quick marchers in three lanes.
LANES = Scene(
    """
    bxW.1.WWWW.2.WWWW.3.WWWW
    ......W......W......W...
    ......W......W......W...
    ..W...W..W...W..W...W...
    ..W...Wo.W...Wo.W...W...
    ..W...W..W...W..W...W...
    .CW......W......W.......
    ..W......W......W.......
    v.W...WWWW...WWWW...WWWW
    """,
    patrol(0, 8, step_beats=0.5),
    patrol(0, 8, 2, step_beats=0.5),
    patrol(0, 8, 4, step_beats=0.5),
)
# The password, under a light that turns.
PASSWORD = Scene(
    """
    ####################....
    ##.......#####.....#....
    #.T..o...#####..o..#....
    ###......#####.....#....
    ##...1.......#..2.......
    ##..............#.......
    ##.......##.....#..#..T.
    ##.......##..C..#..#....
    ####..##################
    """,
    sentry("down, left, up, right", sight=72),
    sentry("right, up, left, down", 1, sight=56),
    floor="lawn",
)
# Listeners with no cover. A dash on the beat is silent.
EARS = Scene(
    """
    bx......WW.1....1....1.W
    k.......WW.............W
    ......C.WW.............W
    ...........o....o....o..
    ........................
    ++......WWWWWWWWWWWWWWWW
    X+......W.b...++....x..W
    ...L....W.....X+..L....W
    .....n+.W..k...........W
    """,
    sentry("up", sight=72, hearing=44),
)
# Two ranks, one behind the other.
SCISSORS = Scene(
    """
    ...WWWWWWoWWWWWWWoWWWW..
    ....1...................
    ........................
    .C.W..WW..WW..WW..WW.W..
    ...W.................W..
    ...W................2W..
    ...WWWWWWWWoWWWWWWWWWW..
    .L.W..++....b...+++..W.L
    ...W..X+........K++..W..
    """,
    patrol(16, 0, stride=32, step_beats=0.5, sight=64),
    patrol(-16, 0, stride=32, step_beats=0.5, sight=64),
)
# The last ripple has no gaps to rest in.
GAUNTLET = Scene(
    """
    v..WW1WW1WW1WW1WW1WW1WWW
    ...WWAWWBWWDWWEWWAWWBWWW
    ...W..................WW
    .C.Ws+++++++++++++++++WW
    ........................
    .....o..o..o..o..o..o...
    ...WWWWWWWWWWWWWWWWWWWWW
    .L.W..b....++....x..L..W
    ...W.......X+..........W
    """,
    sentry("down", sight=96),
    A=shutter(1.75, 1.25),
    B=shutter(1.75, 1.25, 0.75),
    D=shutter(1.75, 1.25, 1.5),
    E=shutter(1.75, 1.25, 2.25),
    s=Thing("hazard", 18, 1, sprite="spikes"),
)
# A quick parade round a quick light.
LAST_BELL = Scene(
    """
    WW...............WWv..Lk
    WW.1......o......WW.....
    WW...............WW.....
    ......++...++........++.
    ......P+.2.P+...o....G+.
    C.......................
    WW...............WW.....
    WW........o......WW...L.
    WW...............WWbx...
    """,
    parade(12, 6, 3, stride=24, step_beats=0.5),
    sentry("up, right, down, left", 1, sight=64),
)


def build():
    town = Town("market-extra", "Curfew", 96, medals="105")
    town.street(BLINK, RIPPLE, CHARGE, SPINNER)
    town.houses({92: Scene(".... .... .... .... .... ....")})
    town.street(PASSWORD, LANES, VENTS, QUICK_MARCH)
    town.houses({0: Scene("WWWW++W WWWW++W WWWWm+W bx.W..W ...W..W k..W..W", m=mimic("4 - 5 6"))})
    town.street(EARS, SCISSORS, GAUNTLET, LAST_BELL)
    town.canal()
    return town
