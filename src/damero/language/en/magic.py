WORDS = {
    "subject.square": "a magic square of order {order}",
    "subject.baizi": "the Baizi square (百子回归图) of Macao, a magic square of order 10",
    "what.order": "The order",
    "constant": "Every row, column and diagonal adds up to {constant}.",
    "order-two": (
        "At order 2 the top row and the left column share a cell, so their other two numbers "
        "would have to be equal."
    ),
    "row-sum": "Row {line} adds up to {sum}, not {wanted} ({off:+}).",
    "column-sum": "Column {line} adds up to {sum}, not {wanted} ({off:+}).",
    "diagonal-sum.descending": (
        "The diagonal from the top left adds up to {sum}, not {wanted} ({off:+})."
    ),
    "diagonal-sum.rising": (
        "The diagonal from the top right adds up to {sum}, not {wanted} ({off:+})."
    ),
    "not-normal": "The numbers are not 1 to {last}, once each.",
    "property.normal": "normal",
    "baizi-date": ("At the centre, 19·99·12·20 is the date of Macao's handover: 20 December 1999."),
    "baizi-area": "Below, 23·50 is Macao's area: 23.50 km².",
    "baizi-design": (
        "No formula gives this square: the chosen numbers are fixed and the rest are searched"
        ' for. "damero magic make 10" builds a plain one by adding a border.'
    ),
    "subject.square.pinned": (
        "a magic square of order {order} around {pins:# given number/# given numbers}"
    ),
    "subject.baizi.random": "a new magic square of order 10 with the Baizi inscription",
    "subject.puzzle": "a worksheet of order {order} with one solution",
    "subject.key": "the key to a worksheet of order {order}",
    "puzzle-task": (
        "Use 1 to {last}, once each, so that every row, column and diagonal adds up to {constant}."
    ),
    "what.first": "The first number",
    "what.increment": "The increment",
    "what.sum": "The sum",
    "what.clues": "The number of clues",
    "what.pin": "The number pinned at {cell}",
    "bad-order": '"{given}" is neither an order, such as 5, nor a file.',
    "bad-pin": '"{given}" is not a pin: write ROW,COL=NUMBER, such as 1,2=15.',
    "bad-puzzle-order": "A worksheet's order must be from 3 to 8, not {order}.",
    "too-many-clues": "A square of order {order} has room for {cells} clues at most.",
    "too-few-clues": (
        "One clue is never enough: some rearrangement of the square always keeps it."
    ),
    "bad-choice.method": 'There is no method "{given}"; {advice}',
    "bad-choice.direction": 'There is no direction "{given}"; {advice}',
    "bad-choice.property": 'There is no property "{given}"; {advice}',
    "not-covered": "The method {method} does not cover order {order}; these do: {names}.",
    "zero-increment": "An increment of 0 would make all the numbers equal; choose another.",
    "conflict.sum": (
        "With a method or a property, the sum must be {constant} plus or minus a multiple of "
        "{order}."
    ),
    "conflict.method": "The square of the method {method} is not {name}; leave --method out.",
    "no-pandiagonal": (
        "No square of order {order} in progression is pandiagonal: at orders 4m+2 a quarter "
        "of its cells would need a sum that is not whole (Planck, 1919)."
    ),
    "no-associative": (
        "No square of order {order} in progression is associative: at orders 4m+2 a quadrant "
        "would need a sum that is not whole (Planck, 1919)."
    ),
    "no-pandiagonal.three": (
        "At order 3 the centre is a third of the sum; in a pandiagonal square any cell can be"
        " rolled to the centre, so all would be equal."
    ),
    "no-pandiagonal.associative": (
        "In a pandiagonal square of order 4 each number's complement is two cells along its "
        "diagonal, so it cannot also be opposite through the centre."
    ),
    "sum-not-thrice": (
        "At order 3 the sum is three times the centre, and {total} is not a multiple of 3."
    ),
    "out-of-range": "{number} at {cell} is not between 1 and {last}.",
    "cell-twice": "{cell} cannot hold both {first} and {second}.",
    "number-twice": "{number} is given twice, at {cell} and at {other}.",
    "line.row": "Row {n}",
    "line.column": "Column {n}",
    "line.descending": "The diagonal from the top left",
    "line.rising": "The diagonal from the top right",
    "line-sum.full": "{line} is full and adds up to {n}, not {constant}.",
    "line-sum.used": "{line} needs {n} to reach {constant}, and that number is taken.",
    "line-sum.high": (
        "{line} adds up to at least {n} with the numbers that are left, which is over {constant}."
    ),
    "line-sum.low": (
        "{line} adds up to at most {n} with the numbers that are left, which is short of "
        "{constant}."
    ),
    "line-sum.forced": (
        "The sums force {n:# more number/# more numbers}, and then there is a contradiction. {why}"
    ),
    "no-completion": "A complete search found no square that keeps these numbers.",
    "hopeless.squares": (
        "There are too many squares of order {order} for this count to end; pin more numbers,"
        " or count order 5 or below."
    ),
    "repeats": "A number appears twice.",
    "missing-property": "The square is not {name}.",
    "changed-clue": "The clue at {cell} is {clue}, but the square has {number}.",
    "wrong-order": "The square has order {order}, but the worksheet has order {wanted}.",
    "property.magic": "magic",
    "property.semi-magic": "semi-magic",
    "property.associative": "associative",
    "property.pandiagonal": "pandiagonal",
    "property.most-perfect": "most-perfect",
    "property.bordered": "bordered",
    "property.concentric": "concentric",
    "property.bimagic": "bimagic",
    "orders.odd": "odd",
    "orders.4m": "4, 8, 12, …",
    "orders.4m+2": "6, 10, 14, …",
    "orders.even": "even, from 6",
    "orders.all": "all but 2",
    "orders.not-4": "all but 2 and 4",
    "orders.product": "a×b, both from 3",
    "orders.3-4": "3 and 4",
    "column.name": "method",
    "column.orders": "orders",
    "column.spanish": "in Spanish",
    "column.chinese": "in Chinese",
}
