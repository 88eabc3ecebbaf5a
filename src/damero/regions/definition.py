"""The record of the queens on coloured regions."""

from damero.solving.puzzle import Record

RECORD = Record()
