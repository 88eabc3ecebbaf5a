"""The classical constructions, and the one table that registers them.

Each module has `covers(order)`, `build(order)` and `steps(order)`.
"""

import unicodedata
from types import ModuleType
from typing import NamedTuple

from damero.puzzles.magic.methods import (
    border,
    concentric,
    de_la_hire,
    diagonal,
    enlargement,
    lozenge,
    lux,
    pattern,
    product,
    siamese,
    staircase,
    strachey,
    symmetry,
)


class Construction(NamedTuple):
    name: str
    module: ModuleType
    orders: str  # names a phrase of the catalogue
    spanish: str
    chinese: str
    aliases: tuple[str, ...] = ()  # other names that people search by


TABLE = (
    Construction("siamese", siamese, "odd", "siamés", "连续摆数法", ("péndulo continuo",)),
    Construction(
        "staircase",
        staircase,
        "odd",
        "terrazas de Bachet",
        "阶梯法",
        ("terrazas", "Bachet", "trapezoide", "pasos", "trapezoide (método de pasos)"),
    ),
    Construction(
        "lozenge",
        lozenge,
        "odd",
        "losange",
        "奇偶数分开的菱形法",
        ("rombos", "rombos separados pares e impares"),
    ),
    Construction("symmetry", symmetry, "4m", "simetría", "对称法"),
    Construction("diagonal", diagonal, "4m", "diagonal", "对角线法", ("emparejamiento",)),
    Construction(
        "enlargement", enlargement, "even", "ampliación", "比例放大法", ("ampliación proporcional",)
    ),
    Construction("strachey", strachey, "4m+2", "Strachey", "斯特雷奇法", ("Strech",)),
    Construction("lux", lux, "4m+2", "LUX", "LUX法"),
    Construction(
        "de-la-hire",
        de_la_hire,
        "all",
        "de la Hire",
        "拉伊尔法",
        ("Laeroy", "base cuadrada y raíz", "Laeroy (base cuadrada y raíz)"),
    ),
    Construction("concentric", concentric, "not-4", "concéntrico", "镶边法", ("incrustación",)),
    Construction("product", product, "product", "producto", "相乘法", ("multiplicación",)),
    Construction(
        "pattern", pattern, "3-4", "patrones", "幻方模式", ("patrones de cuadrados mágicos",)
    ),
    Construction("border", border, "4m+2", "orlado", "加边法", ("agregar aristas",)),
)
_FILLERS = ("metodo", "method", "de", "para")


def _bare(name: str) -> str:
    """A name without its case, accents, punctuation and filler words."""
    letters = (
        c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c)
    )
    words = "".join(c if c.isalnum() else " " for c in letters).split()
    return "".join(word for word in words if word not in _FILLERS)


def named(name: str) -> Construction | None:
    for entry in TABLE:
        if _bare(name) in map(_bare, (entry.name, entry.spanish, entry.chinese, *entry.aliases)):
            return entry
    return None


def covering(order: int) -> list[Construction]:
    return [entry for entry in TABLE if entry.module.covers(order)]


def usual(order: int) -> Construction:
    """The method for those who name none."""
    return next(entry for entry in covering(order) if entry.module in (siamese, diagonal, border))
