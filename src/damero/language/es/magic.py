WORDS = {
    "subject.square": "un cuadrado mágico de orden {order}",
    "subject.baizi": "el cuadrado Baizi (百子回归图) de Macao, un cuadrado mágico de orden 10",
    "what.order": "El orden",
    "constant": "Cada fila, columna y diagonal suma {constant}.",
    "order-two": (
        "En el orden 2, la fila de arriba y la columna izquierda comparten una casilla, así "
        "que sus otros dos números tendrían que ser iguales."
    ),
    "row-sum": "La fila {line} suma {sum}, no {wanted} ({off:+}).",
    "column-sum": "La columna {line} suma {sum}, no {wanted} ({off:+}).",
    "diagonal-sum.descending": (
        "La diagonal desde arriba a la izquierda suma {sum}, no {wanted} ({off:+})."
    ),
    "diagonal-sum.rising": (
        "La diagonal desde arriba a la derecha suma {sum}, no {wanted} ({off:+})."
    ),
    "not-normal": "Los números no son los de 1 a {last}, una vez cada uno.",
    "property.normal": "normal",
    "baizi-date": (
        "En el centro, 19·99·12·20 es la fecha de la transferencia de Macao: el 20 de "
        "diciembre de 1999."
    ),
    "baizi-area": "Abajo, 23·50 es la superficie de Macao: 23,50 km².",
    "baizi-design": (
        "Ninguna fórmula da este cuadrado: se fijan los números elegidos y se buscan los "
        "demás. «damero magic make 10» construye uno corriente añadiendo un borde."
    ),
}
