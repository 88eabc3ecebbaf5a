"""A question about regions, as its answer repeats it."""

from damero.api.answers import Question
from damero.core.cell import NUMBERS, Notation
from damero.core.notes import Note
from damero.formats.report import Grid
from damero.puzzles.regions.front import scenes
from damero.puzzles.regions.place import RegionsPosition


def about(
    position: RegionsPosition, notation: Notation = NUMBERS, letters: bool = False
) -> Question:
    regions, board = position
    subject = Note("subject.regions", board=board)
    if len(board.pins):
        subject = Note("subject.pins", subject=subject, count=len(board.pins))
    if len(board.blocked):
        subject = Note("subject.crosses", subject=subject, count=len(board.blocked))
    scene = scenes.of_position(position, notation, letters)
    fields = {"regions": Grid(regions.numbers + 1)}
    return Question(subject, board, scene, notation, fields, shows_board=True)
