"""The regions' colours: choosing them so that neighbours differ, and naming a user's own."""

import colorsys
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from damero.model.notes import Note


class Colour(NamedTuple):
    """A colour, and the name by which sentences call it."""

    code: str  # as #rrggbb
    name: str  # a sentence calls it `colour.NAME`
    shade: str = ""  # "light" or "dark", where the name is not enough

    @property
    def in_words(self) -> Note:
        plain = Note(f"colour.{self.name}")
        return Note(f"shade.{self.shade}", colour=plain) if self.shade else plain


# The colours are taken in this order. Black ink can be read on each.
PALETTE = (
    Colour("#7fb2f5", "blue"),
    Colour("#ffe45c", "yellow"),
    Colour("#f2685c", "red"),
    Colour("#84cf8a", "green"),
    Colour("#a884dc", "purple"),
    Colour("#ffab4f", "orange"),
    Colour("#ffc6de", "pink"),
    Colour("#b4b4b4", "grey"),
    Colour("#7feee6", "turquoise"),
    Colour("#b0875f", "brown"),
    Colour("#fbfbfb", "white"),
    Colour("#ee6fd5", "magenta"),
    Colour("#bff04f", "lime"),
    Colour("#efdcb4", "beige"),
    Colour("#a3a333", "olive"),
    Colour("#d9ccff", "lilac"),
    Colour("#3aa5a5", "teal"),
    Colour("#5f82f0", "indigo"),
)
BLACK = Colour("#000000", "black")

# Two colours that are nearer than this in CIELAB, in any kind of vision, are confusable.
_LEAST_DISTANCE = 20
# Linear red, green and blue in normal vision, in protanopia and in deuteranopia
# (Machado, Oliveira and Fernandes, 2009).
_VISIONS = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
)
# Linear red, green and blue to XYZ, relative to white.
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
_MOST_TRIES = 2000  # the nodes of the backtracking search for a colouring
_LEAST_LIGHTNESS = 55  # in CIELAB, for black ink to be read

# Each name, after the hue in degrees at which it ends.
_HUES = (
    (14, "red"),
    (42, "orange"),
    (72, "yellow"),
    (160, "green"),
    (192, "turquoise"),
    (250, "blue"),
    (295, "purple"),
    (345, "pink"),
    (360, "red"),
)


def _channels(code: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(code[1:])]


def _through(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(weight * part for weight, part in zip(row, vector, strict=True)) for row in matrix]


def _in_cielab(
    code: str, vision: Sequence[Sequence[float]] = _VISIONS[0]
) -> tuple[float, float, float]:
    linear = [part**2.2 for part in _channels(code)]
    x, y, z = (max(part, 0.0) ** (1 / 3) for part in _through(_TO_XYZ, _through(vision, linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@cache
def _confusable() -> list[set[int]]:
    """For each colour of the palette, the places of the colours that look like it, and its own."""
    seen = [[_in_cielab(colour.code, vision) for vision in _VISIONS] for colour in PALETTE]
    return [
        {
            place
            for place, other in enumerate(seen)
            if min(map(math.dist, one, other)) < _LEAST_DISTANCE
        }
        for one in seen
    ]


def distinct_colouring(neighbours: Sequence[set[int]]) -> list[Colour] | None:
    """A different colour for each region, confusable with no neighbour's; or None."""
    order = sorted(range(len(neighbours)), key=lambda region: -len(neighbours[region]))
    confusable = _confusable()
    places: dict[int, int] = {}
    tries = 0

    def colour_from(turn: int) -> bool:
        nonlocal tries
        if turn == len(order):
            return True
        region = order[turn]
        beside = [confusable[places[other]] for other in neighbours[region] if other in places]
        barred = set(places.values()).union(*beside)
        for place in range(len(PALETTE)):
            if place not in barred and tries < _MOST_TRIES:
                tries += 1
                places[region] = place
                if colour_from(turn + 1):
                    return True
                del places[region]
        return False

    if len(order) > len(PALETTE) or not colour_from(0):
        return None
    return [PALETTE[places[region]] for region in range(len(order))]


def greedy_colouring(neighbours: Sequence[set[int]]) -> list[Colour]:
    """A colouring for maps on which `distinct_colouring` fails. Colours may have to repeat."""
    confusable = _confusable()
    places: list[int] = []
    for region, others in enumerate(neighbours):
        beside = [places[other] for other in others if other < region]
        costs = [
            (places.count(place), sum(other in alike for other in beside))
            for place, alike in enumerate(confusable)
        ]
        places.append(costs.index(min(costs)))
    return [PALETTE[place] for place in places]


def named(codes: Sequence[str]) -> list[Colour]:
    """A user's own colours, with names. If several share a name, one is light and one is dark."""
    found = [Colour(code, _name_of(code)) for code in codes]
    namesakes = defaultdict(list)
    for place, colour in enumerate(found):
        namesakes[colour.name].append(place)
    for places in namesakes.values():
        if len(places) > 1:
            dark, *_, light = sorted(places, key=lambda place: _in_cielab(codes[place]))
            found[dark] = found[dark]._replace(shade="dark")
            found[light] = found[light]._replace(shade="light")
    return found


def _name_of(code: str) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*_channels(code))
    if value < 0.2:
        return "black"
    if saturation < 0.1:
        return "white" if value > 0.93 else "grey"
    name = next(name for end, name in _HUES if 360 * hue < end)
    if name in ("red", "orange") and value < 0.72 and (name == "orange" or saturation < 0.6):
        return "brown"
    if name in ("orange", "yellow") and saturation < 0.27:
        return "beige"
    if name == "yellow" and value < 0.7:
        return "olive"
    return "pink" if name == "red" and saturation < 0.35 else name


@lru_cache
def under_ink(code: str) -> str:
    """The colour, paled if it is too dark for a black queen to be seen on it."""
    while _in_cielab(code)[0] < _LEAST_LIGHTNESS:
        code = "#" + bytes(byte + (255 - byte) // 16 for byte in bytes.fromhex(code[1:])).hex()
    return code
