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
    "baizi-date": "At the centre, 19·99·12·20 is the date of Macao's handover: 20 December 1999.",
    "baizi-area": "Below, 23·50 is Macao's area: 23.50 km².",
    "baizi-design": (
        "No formula gives this square: the chosen numbers are fixed and the rest are searched"
        ' for. "damero magic make 10" builds a plain one by adding a border.'
    ),
}
