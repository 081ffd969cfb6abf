"""The Great Bell: a glide down through the spire, and a duel with the keeper.

The map is one view wide and the duel is at its foot, so the view stands still there.
"""

from belfry_kit import BANNER, BEAM, BELL, CANDLE, CASING, GREAT_BELL, Belfry
from things import cycle, lamp, steam

FLOOR = 58
# A round is a call of eight beats and then its answer, so hazards that repeat in 16 beats keep step with it.
ROUND_BEATS = 16
ANSWER = 8
WARM_UP = ["punch - - - punch - - -", "punch - jump - punch - - -", "jump - jump - punch - punch -"]
# Each has the first and last column of the floor that is free of steam.
STEAM_ROUNDS = [
    ("punch - punch - punch punch - -", (1, 8)),
    ("8 - 8 - punch - punch -", (15, 22)),
    ("punch punch 8 - punch punch 8 -", (8, 15)),
]
SPIKE_ROUNDS = ["punch - jump - - - punch -", "jump - punch - jump - jump -", "jump - jump - jump - 8 -"]
# Each has how far a saw comes from the left, and the first column of the vents on the right.
LAST_ROUNDS = [
    ("punch punch jump - punch punch 8 -", 14, None),
    ("8 8 jump - jump - punch -", 4, 11),
    ("jump - 8 punch jump - 9 -", 8, 15),
]
PHRASES = WARM_UP + [row[0] for row in STEAM_ROUNDS] + SPIKE_ROUNDS + [row[0] for row in LAST_ROUNDS]


def approach(level):
    """Three glides: over a floor, over spikes, and past a saw."""
    level.room(1, 2, 22, 12)
    level.paint(CASING, 1, 9, 5, 5)
    level.paint(CASING, 17, 10, 3, 4)
    level.ladder(6, 9, 14)
    level.stand("player", 1, 9)
    level.sign(3, 9, "Jump, and keep {jump} held to glide.")
    level.furnish(6, 12, "AA")
    level.prop(BANNER, 2, 6)
    level.prop(BANNER, 20, 6)
    level.coins((7, 5), (9, 5), (11, 5.5), (13, 6), (15, 7), (21, 11), (21, 14), (21, 17))

    level.room(20, 14, 3, 2)
    level.room(1, 16, 22, 10)
    level.paint(CASING, 18, 22, 5, 4)
    level.paint(CASING, 4, 23, 3, 3)
    level.spike_pit(7, 26, 10)
    level.ladder(17, 22, 26)
    level.checkpoint(21, 22)
    level.furnish(8, 26, "C")
    level.prop(CANDLE, 1, 21)
    level.prop(CANDLE, 17, 21)
    level.coins((16, 18), (14, 18), (12, 18.5), (10, 19), (8, 20), (2, 24), (2, 27), (2, 30))

    level.room(1, 26, 3, 3)
    level.room(1, 29, 22, 11)
    level.paint(CASING, 1, 36, 5, 4)
    level.paint(CASING, 16, 37, 5, 3)
    level.spike_pit(7, 40, 9)
    level.ladder(6, 36, 40)
    level.checkpoint(2, 36)
    level.furnish(6, 39, "A.A")
    level.saw(11, 30, 0, 9, beats=4)
    level.coins((7, 32), (9, 32), (15, 34), (17, 35), (21.5, 39), (21.5, 42), (21.5, 45))
    level.checkpoint(20, 37)
    level.sign(18, 37, "The keeper is below. Watch his call, then play it straight back. Numbers are dances.")
    level.room(21, 40, 2, 7)


def chamber(level):
    level.room(1, FLOOR - 11, 22, 11)
    level.furnish(3, FLOOR, "AAA")
    level.paint(BEAM, 1, FLOOR - 11, 22, 1)
    level.prop(GREAT_BELL, 10, FLOOR - 6)
    for x in (4, 17):
        level.prop(BELL, x, FLOOR - 8)
    for x in (1, 21):
        level.prop(BANNER, x, FLOOR - 6)
    level.stand(
        "bell_keeper",
        11,
        FLOOR,
        2,
        4,
        phrase="; ".join(PHRASES),
        bar=ROUND_BEATS,
        earshot=160,
        round_sets="round",
        sets="peal",
    )
    # A lamp is lit for each part of the duel that is won.
    for x, condition in ((2.5, "round >= 3"), (8.5, "parts >= 1"), (14.5, "parts >= 2"), (20.5, "peal")):
        level.prop(lamp(condition), x, FLOOR)
    # The hearts are filled before the spikes, the saws and the last round.
    for rounds in (6, 9, 11):
        level.stand("power_up", 1, FLOOR, 22, 11, sprite="none", sets="parts", heals=20, when=f"round >= {rounds}")
    level.goal(5, FLOOR, when="peal")
    level.coins(*[(x, FLOOR - 2 - x % 2) for x in (*range(2, 8), *range(16, 22))], when="peal")


def spikes_under_jumps(level, phrase, number):
    """Spikes that stab while a right answer has the hero in the air.

    The last step has none: they would be there in time to catch a hero who has just won the round before.
    """
    for beat, step in enumerate(phrase.split()[:6], ANSWER):
        if step == "jump":
            timing = cycle(0.25, ROUND_BEATS - 0.25, beat + 0.375)
            level.stand("hazard", 1, FLOOR, 22, 1, sprite="spikes", when=f"round = {number}", **timing)


def hazards(level):
    number = len(WARM_UP)
    for _, (first, last) in STEAM_ROUNDS:
        for x, width in ((1, first - 1), (last + 1, 22 - last)):
            if width:
                level.prop(steam(2, 14, 4, width, when=f"round = {number}"), x, FLOOR)
        number += 1
    for phrase in SPIKE_ROUNDS:
        spikes_under_jumps(level, phrase, number)
        number += 1
    for phrase, reach, first_vent in LAST_ROUNDS:
        spikes_under_jumps(level, phrase, number)
        when = f"round = {number}"
        level.put("hazard", 1.5, FLOOR - 0.75, route=[(0, -4), (0, 0), (reach, 0)], beats=8, phase=-2, when=when)
        if first_vent:
            level.prop(steam(2, 14, 4, 23 - first_vent, when=when), first_vent, FLOOR)
        number += 1


def build():
    level = Belfry("great-bell", "The Great Bell", (24, FLOOR + 2), horizon=40, medals=110, indoors=True, sky_top=-164)
    approach(level)
    chamber(level)
    hazards(level)
    return level
