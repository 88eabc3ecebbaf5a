"""The knight's two tabs on the page."""

from damero.knight.page.move import TwoCells
from damero.knight.page.tour import KnightPosition

POSITIONS = [KnightPosition, TwoCells]
