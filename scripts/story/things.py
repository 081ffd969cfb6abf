"""Brushes for the objects that several worlds use."""

from layout import TILE


class Thing:
    """A brush for an object. It stands on the cell, and reaches to the right.

    The size is given by position only, since `width` and `height` are also names of properties.
    """

    def __init__(self, kind, width=1, height=1, /, **properties):
        self.kind = kind
        self.width = width
        self.height = height
        self.properties = properties

    def paint(self, level, x, y):
        level.add(self.kind, x, y + 1 - self.height, self.width, self.height, **self.properties)


def cycle(on, off, phase):
    """The properties of something that is on for some beats, and then off for some."""
    return {"on_beats": on, "off_beats": off, "phase": phase}


def beat_block(on, off, phase=0, width=1):
    return Thing("beat_block", width, **cycle(on, off, phase))


def steam(on, off, phase=0, width=1, height=2, **properties):
    return Thing("hazard", width, height, sprite="steam", **cycle(on, off, phase), **properties)


def spring(tiles, width=1):
    """It throws the hero onto a ledge that is `tiles` higher."""
    return Thing("spring", width, height=tiles * TILE)


def bell(flag, beats, **properties):
    return Thing("timed_bell", 2, 2, sets=flag, beats=beats, **properties)


def bridge(condition, width):
    """A block that is there while the condition holds."""
    return Thing("beat_block", width, on_beats=1, off_beats=0, when=condition)


def door(condition):
    return Thing("door", 1, 2, when=condition)


def lamp(condition):
    return Thing("lamp", 1, 2, when=condition)


def mimic(phrase, needs=None):
    if needs:
        return Thing("mimic", 2, 3, phrase=phrase, needs=needs)
    return Thing("mimic", 2, 3, phrase=phrase)


def sign(text):
    return Thing("sign", text=text)


def page(number):
    return Thing("page", number=number)
