"""The record of the queens on coloured regions."""

from damero.api.record import Record
from damero.puzzles.regions.front.commands import COMMANDS
from damero.puzzles.regions.front.page import PlayedRegions

RECORD = Record(
    commands=COMMANDS,
    examples=[
        "regions puzzle 8",
        "regions puzzle 8 --out sample.png",
        "regions place sample.png",
        "regions place ABBB/AACB/DCCC/DDDC --steps",
    ],
    position=PlayedRegions,
)
