"""The classical constructions, and the one table that registers them.

Each method in `TABLE` is a module with `covers(order)`, `build(order)` and `steps(order)`. Its
names in each language are in the catalogues, as `construction.NAME`.

| Other module | Job |
|---|---|
| `make` | Choose a construction for a request, and check its square |
| `common` | The arrays and the steps that several methods use |
| `ring` | The outer ring that `border` and `concentric` add |
| `pandiagonal` | Pandiagonal squares, which may be associative too |
| `numbers` | Squares of a progression, or with a chosen sum |
| `baizi` | The square of Macao's monument |
"""

from types import ModuleType
from typing import NamedTuple

from damero.magic.constructions import (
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
    """A method's row in the table."""

    name: str
    module: ModuleType
    orders: str  # the orders that it covers are worded by `orders.ORDERS`
    chinese: str  # its name in the Chinese literature


TABLE = (
    Construction("siamese", siamese, "odd", "连续摆数法"),
    Construction("staircase", staircase, "odd", "阶梯法"),
    Construction("lozenge", lozenge, "odd", "奇偶数分开的菱形法"),
    Construction("symmetry", symmetry, "4m", "对称法"),
    Construction("diagonal", diagonal, "4m", "对角线法"),
    Construction("enlargement", enlargement, "even", "比例放大法"),
    Construction("strachey", strachey, "4m+2", "斯特雷奇法"),
    Construction("lux", lux, "4m+2", "LUX法"),
    Construction("de-la-hire", de_la_hire, "all", "拉伊尔法"),
    Construction("concentric", concentric, "not-4", "镶边法"),
    Construction("product", product, "product", "相乘法"),
    Construction("pattern", pattern, "3-4", "幻方模式"),
    Construction("border", border, "4m+2", "加边法"),
)
_USUAL = (siamese, diagonal, border)  # for odd orders, multiples of four, and the rest


def named(name: str) -> Construction | None:
    """The method with just this name in the table."""
    return next((method for method in TABLE if method.name == name), None)


def covering(order: int) -> list[Construction]:
    """The methods that can build this order."""
    return [method for method in TABLE if method.module.covers(order)]


def usual(order: int) -> Construction:
    """The default method for an order."""
    return next(method for method in covering(order) if method.module in _USUAL)
