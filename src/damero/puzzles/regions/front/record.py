"""The record of the queens on coloured regions."""

from damero.api.record import Record
from damero.puzzles.regions.front.commands import COMMANDS
from damero.puzzles.regions.front.page import PlayedRegions

RECORD = Record(
    commands=COMMANDS,
    examples=["regions puzzle 8", "regions place screenshot.png"],
    position=PlayedRegions,
)
