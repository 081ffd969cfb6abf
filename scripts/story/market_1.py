"""Lantern Square: the guards' lights, which turn and march on the beat. Nobody here listens.

The way runs east along the quay, west over the square, and east along the parapet.
"""

from market_town import LANE, Scene, Town, folk, latch, parade, patrol, sentry, shutter
from things import Thing, bell, door, page, sign

# One turning light, with room to keep clear of it.
ARRIVAL = Scene(
    """
    bx.v.....v..........####
    k..Y...Y...Y...Y....####
    ....f.........1.....####
    .......a..........p..z..
    ...@.................z..
    ..............o...o..z..
    ....................####
    ++...L.............L####
    X+......n+..........####
    """,
    sentry("left, down, right, down"),
    a=sign("Curfew! Keep out of the light. Dots show where it turns next."),
    p=sign("With the bass, your punch pounds. Break the cracked slabs with {attack}."),
    z=Thing("cracked_slab"),
    f=folk("florist", "The watch is clockwork, like you.\nThey only ever move on the beat. Count along!"),
)
# Three lights that look across the path and away again.
WINKING = Scene(
    """
    ###.#########.##########
    ###1#########3####....##
    ###.#########.####..T.##
    ........................
    ......o....o............
    .....................C..
    ########.#########....##
    ########2#########.n+.##
    ########.###############
    """,
    sentry("down, up", sight=80),
    sentry("up, down", phase=2, sight=80),
    sentry("down, up", sight=80),
    floor="lawn",
)
# Go up each lane behind its marcher's back.
BACKS = Scene(
    """
    bxW.1.WWWW.2.WWWW...WWbx
    ..W......W......W.......
    ..W......W......W.......
    ..W...W..W...W..W...W...
    ..W...Wo.W...Wo.W...W...
    ..W...W..W...W..W...W...
    ......W......W......W...
    ......W......W......W.L.
    v.W...WWWW...WWWW.3.W...
    """,
    patrol(0, 8),
    patrol(0, 8, phase=5),
    patrol(0, -8, phase=2),
)
# He comes straight down the alley: duck into a gap and let him by.
HEAD_ON = Scene(
    """
    ...#####################
    .T.##o.###..###o.#######
    ...##..###..###..#######
    ........................
    .C...................1..
    ........................
    ...####..###..###..#####
    ...####..###.o###..#####
    ...#####################
    """,
    patrol(-16, 0, stride=32, sight=64),
    floor="lawn",
)
# Follow the light round its circle.
ROUNDABOUT = Scene(
    """
    WWWW.........WWW.....v.b
    WWW.....o.....WW........
    WWW............W........
    ..W..o.....o...W.......k
    ..W.....1......W..+++...
    ..W.....W......W..S++...
    ........W...............
    ........W..............L
    WWW.....W.....WWW.n+....
    """,
    sentry("left, up, right, down", sight=88),
)
# Long lights, and stalls whose shadows are safe.
STALLS = Scene(
    """
    bx.v...............WWWWW
    ......o.............1..W
    ..........+++..........W
    ....+++...S++..+++.....W
    ....S++......o.S++.....W
    .......................W
    WWWWWWWWWWWWWWWWWWW....W
    W......................W
    W..+++......+++........W
    W2.S++..o...S++..+++...W
    W................S++...W
    W..o...................W
    WWWWWWWWWWWWWWWWW...WWWW
    """,
    sentry("left, down", 4, sight=176),
    sentry("right, up", 4, sight=64),
)
# Fall in with the parade. The first page is a whole lap away.
PARADE = Scene(
    """
    ########################
    ##...................###
    ##.1.......o.........###
    ##...................###
    ##...###########.#...###
    .....#...........#......
    .....#p..T...T...#....a.
    .....#..o...o....#......
    ##...#############...###
    ##...................###
    ##......o.....o......###
    ##...................###
    ########################
    """,
    parade(16, 8, 4, sight=56),
    a=sign("March with them. They never look back."),
    p=page(1),
    floor="lawn",
)
# The square itself: four lights that turn together round the fountain.
FOUNTAIN = Scene(
    """
    W.......v......v.......W
    W.+++..............+++.W
    W.S++Y...Y..o..Y...S++.W
    W......1........2......W
    W...L.....++++.....L...W
    ..........++++..........
    C.........++++.........C
    ..........F+++..........
    W......................W
    W......3........4......W
    W..+++.....o......+++..W
    W..S++y...y...y...S++..W
    Wk.....n+......n+.....bW
    """,
    sentry("up, right, down, left", sight=80),
    sentry("right, down, left, up", sight=80),
    sentry("left, up, right, down", sight=80),
    sentry("down, left, up, right", sight=80),
)
# Lights that never turn, behind blocks that come and go.
SHUTTERS = Scene(
    """
    WWWWWWW1WWWWWW1WWWWWW.bx
    W......B......A.....W...
    W...................W...
    W.........o.........W...
    W..WWWWWWWWWWWWWW...W...
    W..WWW1WW1WW1WWWW.......
    W..WWWAWWAWWAWWWW.......
    W...............W.......
    W........o......W...W...
    WWWWWWWWWWWWWW..W++.W...
    WWWWWWWWWWWWWW..WX+.W...
    ................W...W.L.
    ................W.bxW...
    """,
    sentry("down", sight=64),
    A=shutter(),
    B=shutter(phase=2),
)
# The dark runs along the row at a walking pace: first west, then east, then west.
WAVE = Scene(
    """
    ####...#################
    ####...##4##3##2##1#####
    ####...##.##.##.##.#####
    ####...................#
    ####.......o.....o.....#
    #####################..#
    ######1##2##3##4#####..#
    ######.##.##.##.#####..#
    #......................#
    #.......o.....o........#
    #..#####################
    #.....................C.
    #.......................
    """,
    *[sentry("up, down", phase=phase, sight=64) for phase in range(4)],
    floor="lawn",
)
# The second page: only a punch on the beat rings for long enough.
LONG_RING = Scene(
    """
    v..L.....W1W......WWWWWW
    .........WAW......+.+..W
    ++................D.l.pW
    R+.a..............WWWWWW
    ........................
    ........+++.....+++.....
    ........S++..2..S++.....
    k.......................
    bx.......o.......o.....v
    """,
    sentry("down", sight=64),
    sentry("up, right, down, left", sight=48),
    A=shutter(),
    R=bell("long_ring", 3.5),
    D=door("long_ring"),
    l=latch("long_ring"),
    a=sign("Punch the bell with {attack}. On the beat, it rings twice as long."),
    p=page(2),
)
# Three abreast, with nowhere to hide but in the gaps of the wall.
RANK = Scene(
    """
    ...L.......L.......L....
    ...WWW.o.WW...WW...WWWWW
    ....................1...
    ........................
    C...................1...
    ........................
    ....................1...
    ...WWWW...WW.o.WW...WWWW
    bx.WWWWWWWWWWWWWWWWWWW.v
    """,
    patrol(-12, 0, stride=32, sight=48),
)
# Two circles, turning against each other.
FIGURE_EIGHT = Scene(
    """
    ####.....######......###
    ###...o...###...........
    ###.......###...#.......
    ..#.......###...#....###
    ..#...1...###...2....###
    ..#...#...###........###
    ......#..............###
    .C....#.........o....###
    ###...#...####......####
    """,
    sentry("left, up, right, down", sight=72),
    sentry("left, down, right, up", phase=2, sight=72),
    floor="lawn",
)
# A marcher among shutters. The third page's bell is too short for anything but a dash.
SHORT_RING = Scene(
    """
    ...++...........+.+.WWWW
    ...R+...........D.l.pWWW
    .a...WWWWWWWWWWWWWWWWWWW
    .....WWWW1WWWWWW1WWWWWWW
    .....WWWWAWWWWWWBWWWWWWW
    .C......................
    ...................2....
    ........................
    bx.v.WWWWWW.o.WWWW.o.WWW
    """,
    sentry("down", sight=80),
    patrol(-8, 0, stride=32, sight=48),
    A=shutter(),
    B=shutter(phase=2),
    R=bell("short_ring", 1.25),
    D=door("short_ring"),
    l=latch("short_ring"),
    a=sign("Nobody on foot has ever beaten this bell."),
    p=page(3),
)
# A last parade, round a light that turns.
LAST_POST = Scene(
    """
    WW...............WWv..Lk
    WW.1......o......WW.....
    WW...............WW.....
    ......++...++........++.
    ......P+.2.P+........G+.
    C.......................
    .................WW.....
    ..........o......WW...L.
    WW...............WWbx...
    """,
    parade(12, 6, 3),
    sentry("up, right, down, left", sight=64),
)


def build():
    town = Town("market-1", "Lantern Square", 120, medals="135")
    town.street(LONG_RING, RANK, FIGURE_EIGHT, SHORT_RING, LAST_POST)
    town.houses({4: LANE})
    town.street(WAVE, SHUTTERS, FOUNTAIN, PARADE, STALLS)
    town.houses({113: LANE})
    town.street(ARRIVAL, WINKING, BACKS, HEAD_ON, ROUNDABOUT)
    town.canal()
    return town
