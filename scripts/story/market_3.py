"""Echo Alley: townsfolk teach phrases, and mimics want them back. They grow longer, and the time for them shorter.

The way climbs six terraces from the canal, turning at a mimic each time.
"""

from market_town import Scene, Town, parade, patrol, sentry, shutter, tutor
from things import Thing, mimic, page, sign

FIDDLE = "4 4 4"
LOAF = "4 5 4"
DRUM = "punch - punch punch"
POSY = "6 7 - 6"
REEL = "5 4 - 5"
SECRET = "9 8 9 - 8"


def gate(phrase, needs):
    """A lane between the houses, shut by a mimic."""
    return Scene("W..W WH+W W..W W++W W++W Wm+W", m=mimic(phrase, needs), H=Thing("checkpoint", 2))


def nook(phrase, needs, number):
    """A page behind a mimic."""
    return Scene("WWWW Wp.W W.oW W++W W++W Wm+W", m=mimic(phrase, needs), p=page(number))


# The third page: a chord clears the orange blocks and raises the blue ones, so it must be held and let go in turn.
CHORD_NOOK = Scene(
    "WWWW WpoW WbbW W..W W..W WggW",
    g=Thing("ghost_block", inverted=True),
    b=Thing("ghost_block"),
    p=page(3),
)
# A phrase in peace, and one light on the way to its door.
FIRST_NOTES = Scene(
    """
    bx.v..........v...WWWW.WWWWWWW.WWWWWW..v..........v.....
    k.Y...Y...Y...Y...WWWW1WWWWWWW2WWWWWW.y...y...y...y.....
    ..........f.......WWWW.WWWWWWW.WWWWWW...................
    .................................................o......
    ...@a.................o...o...o...o.....C.....d.........
    ........................................................
    ..................WWWWWWWW.WWWWWWWWWW......+++......++..
    ++...L.........L..WWWWWWWW3WWWWWWWWWW..L...S++...L..P+..
    X+.......n+.......WWWWWWWW.WWWWWWWWWW...................
    """,
    sentry("down, up", sight=80),
    sentry("down, up", sight=80),
    sentry("up, down", phase=2, sight=80),
    f=tutor("fiddler", FIDDLE, "knows_fiddle"),
    a=sign("Stand by the fiddler. Press his keys back, one on each beat."),
    d=sign("A mimic opens for a tune that you have learnt."),
)
# The baker's stall is on a guard's round, so the lesson must fit behind his back.
BAKER = Scene(
    """
    v.......v..WWWWW.WWWWW.WWWWWWWWW+++WWWWWWWWWW..v.......b
    ...........WWWWWoWWWWWoWWWWWWWWWS++WWWWWWWWWW...........
    ...........W...............WW....f.........WW...........
    ...........W.1..o.....o....WW.2....o.......WW...........
    ...........W...........................................k
    ..................WWWWW....C..WWWWWWWWWWW...............
    ..................WWWWW....WW..............WW....+++....
    .++....L...W..........o....WW.......o....o.WW..L.S++....
    .P+........W...............WW..............WW...........
    """,
    parade(12, 4, 2, clockwise=False),
    parade(12, 4, 2),
    f=tutor("baker", LOAF, "knows_loaf"),
)
# Rests, and punches. A punch off the beat is heard.
DRUMMER = Scene(
    """
    ##........####...1....####################.....#........
    ##........####........###....2.o..###....###...#........
    #.T.......####.xx..xx.###.........###.s..###...#........
    ...........##.........###...###...###....#######........
    ....................o.......###..........######.........
    ........a.........d.......o.###.o.....3.................
    ...........##.........#########.............oo..........
    ##..++....####.T....T.##############.####.######......T.
    ##..P+....####........##########################........
    """,
    sentry("up", sight=96, hearing=72),
    sentry("left, down, right, down", sight=64),
    sentry("up, right, down, left", sight=56),
    d=tutor("drummer", DRUM, "knows_drum"),
    s=tutor("florist", SECRET, "knows_secret"),
    a=sign("A dash in the row of keys is a rest. The fist is {attack}."),
    floor="lawn",
)
# Two halves of one tune, each in a light that is shaded for two bars in three.
DUET = Scene(
    """
    v.......v.WWWWWW1WWWWWW..2.....WWWWWW1WWWWWW..v........b
    ..........WWWWWWAWWWWWW........WWWWWWBWWWWWW............
    ..........W...........W..W..W..W...........W............
    ..........W..............W..W..............W............
    ...............o.........W.oW.......o...................
    ..................o...W..W..W..W.......o................
    ..........WWWWWWfWWWWWW........WWWWWWgWWWWWW.....+++....
    .++....L..W..bWWWWWx..W....o...W..xWWWWWb..W..L..K++....
    .P+.......W.k.........WWWWWWWWWW...........W............
    """,
    sentry("down", sight=104),
    parade(4, 6, 1, stride=16, sight=48),
    A=shutter(8, 4),
    B=shutter(8, 4, 6),
    f=tutor("fiddler", REEL, "knows_duet"),
    g=tutor("florist", POSY, "knows_duet"),
)
# The echo: a gate that adds a note each round, while a light turns in front of it.
ECHO = Scene(
    """
    ##........##.1.###.4.###.5.#####################........
    ##........##...###...###...#######..........####........
    #.T.......##...###...###...#######.2.....o..####........
    ..................................................3.....
    ................o.....o..o...........####...............
    ...............................C...o.####...####........
    ..........##...###...###...#######..........####......T.
    ##..++....##...###...###...#######.....o....####.++.....
    ##..P+....##...###...###...#####################.P+.....
    """,
    patrol(0, 8, stride=32),
    parade(8, 4, 2, sight=40),
    sentry("up, right, down, left", 4, sight=64),
    patrol(0, 8, 3, stride=32),
    patrol(0, 8, 6, stride=32),
    floor="lawn",
)
# The whole band's tunes, as the lights go round.
BAND = Scene(
    """
    v.W++W.WWWWWW..L.......L..WWWW...L......L...WWW..L.....k
    ..WG+W.WWWWWW......d......WWWW.......f......WWW.........
    ..W++W.WWWWWW.............WWWW..............WWW.........
    ..W++W.WWWWWW...+++++...................................
    k.Wm+W..........+++++o..........o.........o.............
    ..........o.....++1++......C.........2..................
    ................+++++.....WWWW........o.....WWW.........
    .......WWWWWW...M++++.o...WWWW.+++......+++.WWW.........
    bx...L.WWWWWW.............WWWW.S++......S++.WWWbx.......
    """,
    sentry("up, right, down, left", 3, sight=88),
    sentry("up, left, down, right", 3, sight=88),
    m=mimic("4 5 4 - 6 7 6 - punch - punch punch", "knows_finale >= 2"),
    f=tutor("baker", "4 5 4 - 6 7 6", "knows_finale"),
    d=tutor("drummer", "punch - punch punch 4 4 4", "knows_finale"),
)


def build():
    town = Town("market-3", "Echo Alley", 56, medals="130")
    town.street(BAND)
    town.houses({4: nook(SECRET, "knows_secret", 1), 48: gate("4 5; 4 5 6; 4 5 6 7", None)})
    town.street(ECHO)
    town.houses({4: gate(f"{REEL} {POSY}", "knows_duet >= 2"), 25: nook("7 6 5 4 - 5 6 7", None, 2)})
    town.street(DUET)
    town.houses({48: gate(DRUM, "knows_drum")})
    town.street(DRUMMER)
    town.houses({4: gate(LOAF, "knows_loaf")})
    town.street(BAKER)
    town.houses({10: CHORD_NOOK, 48: gate(FIDDLE, "knows_fiddle")})
    town.street(FIRST_NOTES)
    town.canal()
    return town
