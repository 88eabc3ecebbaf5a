"""The knight.

A *move* goes two cells one way and one cell across. A *hole* is a blocked cell, which the knight
may jump but not land on. A *tour* visits every free cell once, and is *closed* if it ends one move
from its start. The *neighbours* of a cell are the free cells one move away. A *link* is a move that
a tour makes, in either direction, so a cell has two links, or one if it is an end of an open tour.
"""
