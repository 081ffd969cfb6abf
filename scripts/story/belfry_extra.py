"""The Weathervane: long glides between the spires, with little to stand on."""

from belfry_kit import CASING, CHAIN, DOVE, POST, VANE, Belfry
from things import bell, door


def perch(level, x, floor, width=3):
    level.pier(x, width, floor)


def hanging_saw(level, x, y):
    level.put("hazard", x, y, sprite="saw")
    level.hang(CHAIN, x, y)


def spring_on_a_pole(level, x, floor):
    level.paint(CASING, x - 1, floor, 3, 1)
    level.paint(POST, x, floor + 1, 1, level.height - floor - 1)
    level.stand("spring", x, floor)


def first_flights(level):
    """A plain glide, one under a saw, and one that has to dive and dash."""
    level.bell_tower(0, 18)
    level.stand("player", 2, 18)
    level.house(7, 4, 18)
    level.sign(8, 18, "Hold {jump} to glide, and let go to dive. Save your dash for the end.")
    perch(level, 22, 19)
    level.coins((14, 14), (18, 16))
    hanging_saw(level, 31, 14)
    perch(level, 36, 21)
    level.coins((30, 17), (33, 19))
    level.saw(45, 15, 0, 8, beats=4)
    level.house(52, 7, 23)
    level.coins((42, 17), (49, 20))
    return 59


def springs(level):
    """From spring to spring, past a moth and two saws."""
    level.checkpoint(-4, 23)
    for x, floor in ((10, 25), (25, 25), (40, 24)):
        spring_on_a_pole(level, x, floor)
        level.coins((x, floor - 5), (x + 5, floor - 6))
    level.put("flyer", 18, 20, direction="up", range=32)
    hanging_saw(level, 32, 17)
    level.saw(47, 15, 0, 8, beats=4, phase=2)
    level.bell_tower(54, 22)
    level.checkpoint(57, 22)
    return 61


def ghost_flight(level):
    """Ghost landings behind ghost walls of the other colour."""
    for x, floor, ledge, wall in ((11, 23, level.blue, level.orange), (25, 24, level.orange, level.blue)):
        ledge(x, floor, 4)
        level.hanging_box(x - 6, 12)
        wall(x - 5, 14, 1, 12)
        level.coins((x - 3, floor - 3), (x + 1.5, floor - 2))
    level.blue(39, 25, 4)
    level.saw(34, 18, 0, 8, beats=4)
    level.put("beat_block", 52, 26, 4, 1, on_beats=6, off_beats=2)
    level.coins((36, 22), (48, 23))
    level.house(65, 9, 28, chimney=6)
    level.checkpoint(67, 28)
    return 74


def updraught(level):
    """Lifts that are far apart win the height back."""
    level.platform(7, 28, 0, -6, beats=4)
    level.platform(20, 25, 0, -6, beats=4, phase=4)
    level.platform(33, 22, 0, -7, beats=4)
    level.put("flyer", 14, 19, range=16)
    hanging_saw(level, 27, 14)
    level.coins((7, 20), (20, 17), (33, 13), (40, 13))
    level.bell_tower(45, 16)
    level.checkpoint(48, 16)
    return 52


def falling_slates(level):
    """Slates that crumble, with a wheel of saws in each gap."""
    for number, floor in enumerate((17, 18, 19, 20)):
        x = 11 + 14 * number
        level.put("crumbling_block", x, floor, 3, 1, holds=0.9, returns=2)
        level.coins((x + 1, floor - 2))
        if number:
            level.ring("hazard", x - 5.5, floor - 3.5, 3, beats=8, phases=(0,), clockwise=number % 2 == 0)
            level.track(x - 6, floor - 4, 0, 0)
            level.hang(CHAIN, x - 6, floor - 4)
            level.coins((x - 6, floor - 3))
    level.house(66, 9, 22, gable=1, chimney=5)
    level.checkpoint(69, 21)
    return 75


def bell_run(level):
    """A bell opens the gate of a far tower."""
    level.house(0, 5, 22)
    level.prop(bell("gate", 22), 1, 22)
    perch(level, 16, 23)
    spring_on_a_pole(level, 28, 25)
    level.coins((10, 19), (23, 21), (35, 19))
    level.pier(41, 9, 10)
    level.spire(41, 9, 10)
    level.paint(CASING, 38, 23, 3, 1)
    level.room(41, 19, 3, 4)
    level.room(44, 21, 1, 2)
    level.room(45, 19, 5, 4)
    level.prop(door("gate"), 44, 23)
    level.checkpoint(47, 23)
    return 50


def the_vane(level):
    """Round the highest spire, from one arm of its vane to the next."""
    spring_on_a_pole(level, 10, 25)
    level.paint(POST, 33, 10, 1, 14)
    level.house(26, 15, 30, gable=6)
    level.plank(20, 25, 4)
    spring_on_a_pole(level, 45, 24)
    level.plank(28, 19, 12)
    spring_on_a_pole(level, 18, 19)
    level.plank(26, 14, 14)
    spring_on_a_pole(level, 49, 14)
    level.checkpoint(33, 19)
    level.saw(23, 9, 0, 10, beats=8)
    level.saw(43, 7, 0, 10, beats=8, phase=8)
    level.paint(CASING, 28, 9, 12, 1)
    level.prop(VANE, 29, 9)
    level.prop(DOVE, 38, 9)
    level.coins((45, 19), (41, 17), (18, 14), (22, 12), (46, 7))
    level.goal(32.5, 9)
    return 54


def build():
    level = Belfry("belfry-extra", "The Weathervane", (425, 34), horizon=18, medals=95)
    level.lay_out(first_flights, springs, ghost_flight, updraught, falling_slates, bell_run, the_vane)
    return level
