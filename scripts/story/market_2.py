"""The Night Watch: guards who listen. A step on the beat is silent, and a noise turns a light.

The way runs east through the gardens, west through the clock store, and east along the docks. Each listener on it can
also be passed off the beat, in short hops from one shadow to the next.
"""

from market_town import LANE, Scene, Town, folk, parade, patrol, sentry, shutter
from things import Thing, page, sign

# He hears much further than he shines, so it is safe to try him.
SHORT_LANTERN = Scene(
    """
    ##..L.....f.........L.##
    ##....................##
    #.T...................##
    ......a.................
    ...@........o...o...o...
    ........................
    #.............vvvvv...##
    ##.++.....T...v.1.v...##
    ##.P+.........v...v.T.##
    """,
    sentry("down", sight=28, hearing=88),
    a=sign("Inside the dots he hears you. Tap {move} on every beat, and your steps are silent."),
    f=folk("fiddler", "One wrong step only makes them wonder.\nSee a question mark? Stand still for two beats, and he forgets."),
    floor="lawn",
)
# The same with a real lantern. Each hedge is a place to rest.
HEDGES = Scene(
    """
    ########################
    ###........1.........###
    ###..................###
    ....###.###.###.###.....
    .C......................
    .....o...o...o...o......
    ########################
    ##..v..n+..k..n+...v..##
    ##....................##
    """,
    sentry("up", sight=112, hearing=96),
    floor="lawn",
)
# Straight between two backs on the beat, or the long way round past two slow lights.
TWO_WAYS = Scene(
    """
    ######..1......1..######
    ######............######
    ######..o..o...o..######
    ........................
    .C..################....
    #...####2######3####...#
    #...####.######.####...#
    #......................#
    #......................#
    """,
    sentry("up", sight=64, hearing=56),
    sentry("down, down, up"),
    sentry("down, down, up", phase=3),
    floor="lawn",
)
# He never looks away from the gate unless he hears something.
LURE = Scene(
    """
    v..L....WWWWWWW...L..v.b
    ........WWWWWWW.........
    ..a.....W...WWW.........
    ......W.W1..WWW...+++...
    .C....W.W...WWW...S++...
    WWWWWWW.W...WWW.........
    ++..xWW.W.WWWWW.........
    X+.b.WW.........o.......
    k....WWWWWWWWWW..bx.....
    """,
    sentry("down", sight=88, hearing=48),
    a=sign("He never looks away. Stamp about behind his wall, then run while he stares at it."),
)
# A maze with listeners in its hedges, who face the wrong way until they hear a step.
MAZE = Scene(
    """
    ########################
    ..#.....###.....###.....
    ..#..o..###.....###..o..
    ..#..#..###..#..###..#..
    .C#..#...1#..#...1#..#..
    ..#..#..###..#..###..#..
    .....#.......#.......#..
    .....#.......#.......#..
    ########################
    """,
    sentry("right", sight=64, hearing=48),
    floor="lawn",
)
# The first page lies between four listeners, with no cover at all.
LION_DEN = Scene(
    """
    ...#####################
    ...#..1.....1.....1...##
    .T.#....o.....o......p##
    ...#..................##
    ...#..##################
    .......................#
    .C.....2...............#
    .......................#
    ...#######.######...####
    """,
    sentry("up", sight=64, hearing=56),
    patrol(14, 0, stride=32, sight=48),
    p=page(1),
    floor="lawn",
)
# A crate in front of a lantern puts it out.
BLINDFOLD = Scene(
    """
    %%%%%%%%%%%%%%%%%...%%%%
    %%%++++%%%1%%%%%.....++%
    %%%B+B+%%b..c........B+%
    %%%%%%%%%...%%%%.....a.%
    ............%%%%.......%
    ...o...o....%..rrrrrr..%
    ............%..rr++rr..%
    %++.++......%..rrt+rr.b%
    %B+.B+.ub...%ub....bxxx%
    """,
    sentry("down", sight=128),
    a=sign("Push a crate, and its shadow goes with it."),
    floor="boards",
)
# Shelves hide the hero from a listener who paces the far aisle.
AISLES = Scene(
    """
    %%%%%%%%%%%%%%%%%%%%%%%%
    %..1...................%
    %....o.......o.......o.%
    %..++++.++++.++++.++++.%
    ...B+B+.B+B+.B+B+.B+B+..
    ........................
    ..C.......o.............
    %%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%
    """,
    patrol(18, 0, sight=88, hearing=72),
    floor="boards",
)
# Walk into the light behind a crate.
SHIELD = Scene(
    """
    %%%%%%%%%%%%%%%%%%%%%%%%
    %%%++%+++%++.++%%%%++.b%
    %%%B+%+++%B+.B+%%%%B+..%
    ......O++......%%%%.....
    ...............%%%%.....
    .....o.........%%%%.....
    %%%%%%%%%%%%%..%%%%%..o%
    %%%%%%%%%1.......c.....%
    %%%%%%%%%%%%%%%%%%%%%%%%
    """,
    sentry("right", sight=176),
    floor="boards",
)
# The clock's wheels, with a listener walking round them.
WHEELS = Scene(
    """
    %%%%%%%%%%%%%%%%%%%%%%%%
    %%.1........o........%%%
    %%...................%%%
    .....+++..+++..+++......
    .....+++..+++..+++......
    .C...E++..E++..E++......
    %%...................%%%
    %%......o.....o......%%%
    %%%%%%%%%%%%%%%%%%%%%%%%
    """,
    parade(16, 6, 2, sight=56, hearing=32),
    floor="boards",
)
# Follow each clerk down his aisle. Close behind him, keep to the beat.
STOCKTAKING = Scene(
    """
    %%%.1.%%%%.2.%%%%.3.%%%%
    %.....%......%......%.b%
    %.....%......%......%...
    %.%...%..%...%..%...%...
    ..%...%o.%...%o.%...%...
    ..%...%..%...%..%...%.C.
    ..%......%......%.......
    %.%......%......%......%
    %%%...%%%%...%%%%...%%%%
    """,
    patrol(0, 8, hearing=32),
    patrol(0, 8, 5, hearing=32),
    patrol(0, 8, 10, hearing=32),
    floor="boards",
)
# The third page: a chord makes a shade for each lantern.
CHORD_SHADES = Scene(
    """
    %%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%1%%%1%%%1%%%%%++%%
    %%%%%%g%%%g%%%g%%%%%B+%%
    %%p.....o...o...........
    %%%%%%%%%%%%%%%%%%.a....
    %++......2..............
    %B+.....................
    %.........++...++.....u%
    %%%%...%%%t+...t+.%%%%%%
    """,
    sentry("down", sight=48),
    sentry("left, down, right, down", sight=64),
    g=Thing("ghost_block"),
    a=sign("These shades only answer to a chord."),
    p=page(3),
    floor="boards",
)
# Be loud for one guard, and then quiet for the next.
LOUD_THEN_QUIET = Scene(
    """
    bx.......WWWWWWW...2...W
    k........W...WWW.......W
    .........W...WWW.xx.xx.W
    .......W.W1..WWW........
    WWWWWWWW.W...WWW...o....
    ++.b..WW.W...WWW...WWWWW
    X+....WW.W.WWWWW...W.bxx
    ...L..WW...........W..L.
    ......WWWWWWWWWWWWWW....
    """,
    sentry("down", sight=88, hearing=48),
    sentry("up", sight=80, hearing=64),
)
# Stacks of cargo, and a listener behind each.
CARGO = Scene(
    """
    ...W....1....W.....2.bxW
    ...W.........W..o......W
    .C.W..++.++..W..++.++..W
    ...W..X+.X+..W..X+.X+...
    .............W..........
    .......o.....W..........
    ...WWWWWWWW..W..WWWWWWWW
    ...W.++..bW.....W.++..bW
    ...W.X+...W.....W......W
    """,
    sentry("up", sight=96, hearing=64),
    sentry("up", sight=96, hearing=64),
)
# The second page: be loud behind his wall, then silent under his nose.
LONG_LURE = Scene(
    """
    ...WWWWWWWWWWWWWWWWWWWWW
    ...W...........W1...o.pW
    .C.W..WWWWWWW..W.......W
    ......W.....W..W....++.W
    ...W..W.++..W.......X+.W
    ...W..W.X+..WWWWWWWWWWWW
    ...W..............2.....
    ...W....................
    ...WWWWWW.o.WWW.o.WWWWWW
    """,
    sentry("down", sight=72, hearing=64),
    patrol(-8, 0, stride=32, sight=48),
    p=page(2),
)
# Follow two turning lights, outside their hearing or on the beat.
CAPSTANS = Scene(
    """
    WWWW.....WWWWW.....WWWWW
    ..W...o...WWW...o...WWbx
    ..W.......WWW.......W...
    ..W.......WWW.......W...
    .CW...1...WWW...2...W...
    ..W...x...WWW...b...W...
    ......x.........x.......
    ......b.........x.......
    bxW...x...WWW...x...WW.L
    """,
    sentry("left, up, right, down", sight=72, hearing=32),
    sentry("left, up, right, down", phase=4, sight=72, hearing=32),
)
# Shutters hide the hero from lights that it cannot help turning.
LISTENING_SHUTTERS = Scene(
    """
    bx.WWW1WWWWW1WWWWW1WWW.v
    ...WWWAWWWWWBWWWWWAWWW..
    .C......................
    .........o.....o........
    ...WWWWWWWWWWWWWWWWWWW..
    ...W.++...b...+++..x.W..
    ...W.X+.......K++....W..
    ...W.......L.........W..
    ...W....k............W..
    """,
    sentry("down", sight=64, hearing=48),
    A=shutter(),
    B=shutter(phase=2),
)
# The captain hears the whole quay.
CAPTAIN = Scene(
    """
    ..WW......1.......W.v..b
    ..WW..............W.....
    ..W.xx.bx.xx.xb.x.W..++.
    ..W..................G+.
    ..W...o.....o...........
    ..W.xb.xx.bx.xx.WWW.....
    .C..............W.......
    .........o......W....L..
    ....n+......n+..W..k....
    """,
    sentry("left, up, right, up", sight=144, hearing=128),
)


def build():
    town = Town("market-2", "The Night Watch", 144, medals="135")
    town.street(SHORT_LANTERN, HEDGES, TWO_WAYS, LURE, MAZE, LION_DEN)
    town.houses({137: LANE})
    town.street(CHORD_SHADES, WHEELS, STOCKTAKING, SHIELD, AISLES, BLINDFOLD)
    town.houses({4: LANE})
    town.street(LOUD_THEN_QUIET, CARGO, LONG_LURE, CAPSTANS, LISTENING_SHUTTERS, CAPTAIN)
    town.canal()
    return town
