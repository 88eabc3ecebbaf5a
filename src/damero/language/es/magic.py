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
    "subject.square.pinned": (
        "un cuadrado mágico de orden {order} con {pins:# número dado/# números dados}"
    ),
    "subject.baizi.random": "un nuevo cuadrado mágico de orden 10 con la inscripción Baizi",
    "subject.puzzle": "una ficha de orden {order} con solución única",
    "subject.key": "la solución de una ficha de orden {order}",
    "puzzle-task": (
        "Use los números del 1 al {last}, una vez cada uno, de modo que cada fila, columna y "
        "diagonal sume {constant}."
    ),
    "what.first": "El primer número",
    "what.increment": "El incremento",
    "what.sum": "La suma",
    "what.clues": "El número de pistas",
    "what.pin": "El número fijado en {cell}",
    "bad-order": "«{given}» no es un orden, como 5, ni un archivo.",
    "bad-pin": "«{given}» no fija un número: escriba FILA,COL=NÚMERO, como 1,2=15.",
    "bad-puzzle-order": "El orden de una ficha debe estar entre 3 y 8, no {order}.",
    "too-many-clues": "En un cuadrado de orden {order} caben como mucho {cells} pistas.",
    "too-few-clues": (
        "Una sola pista nunca basta: siempre hay una reordenación del cuadrado que la conserva."
    ),
    "bad-choice.method": "No existe el método «{given}»; {advice}",
    "bad-choice.direction": "No existe la dirección «{given}»; {advice}",
    "bad-choice.property": "No existe la propiedad «{given}»; {advice}",
    "not-covered": "El método {method} no sirve para el orden {order}; estos sí: {names}.",
    "zero-increment": "Un incremento de 0 haría iguales todos los números; elija otro.",
    "conflict.sum": (
        "Con un método o una propiedad, la suma debe ser {constant} más o menos un múltiplo "
        "de {order}."
    ),
    "conflict.method": "El cuadrado del método {method} no es {name}; quite --method.",
    "no-pandiagonal": (
        "Ningún cuadrado de orden {order} en progresión es pandiagonal: en los órdenes 4m+2, "
        "una cuarta parte de sus casillas necesitaría una suma no entera (Planck, 1919)."
    ),
    "no-associative": (
        "Ningún cuadrado de orden {order} en progresión es asociativo: en los órdenes 4m+2, "
        "un cuadrante necesitaría una suma no entera (Planck, 1919)."
    ),
    "no-pandiagonal.three": (
        "En el orden 3 el centro es un tercio de la suma; en un cuadrado pandiagonal "
        "cualquier casilla puede llevarse al centro, así que todas serían iguales."
    ),
    "no-pandiagonal.associative": (
        "En un cuadrado pandiagonal de orden 4 el complemento de cada número está a dos "
        "casillas por su diagonal, así que no puede estar también opuesto respecto al centro."
    ),
    "sum-not-thrice": (
        "En el orden 3 la suma es el triple del centro, y {total} no es múltiplo de 3."
    ),
    "out-of-range": "El {number} de {cell} no está entre 1 y {last}.",
    "cell-twice": "{cell} no puede llevar a la vez {first} y {second}.",
    "number-twice": "El {number} aparece dos veces, en {cell} y en {other}.",
    "line.row": "La fila {n}",
    "line.column": "La columna {n}",
    "line.descending": "La diagonal que baja desde la izquierda",
    "line.rising": "La diagonal que baja desde la derecha",
    "line-sum.full": "{line} está llena y suma {n}, no {constant}.",
    "line-sum.used": (
        "{line} necesita el {n} para llegar a {constant}, y ese número ya está usado."
    ),
    "line-sum.high": ("{line} suma al menos {n} con los números que quedan, y pasa de {constant}."),
    "line-sum.low": (
        "{line} suma como mucho {n} con los números que quedan, y no llega a {constant}."
    ),
    "line-sum.forced": (
        "Las sumas fuerzan {n:# número más/# números más}, y entonces hay una contradicción. {why}"
    ),
    "no-completion": (
        "Una búsqueda completa no encontró ningún cuadrado que respete estos números."
    ),
    "hopeless.squares": (
        "Hay demasiados cuadrados de orden {order} para que este recuento termine; fije más "
        "números o cuente un orden de 5 o menos."
    ),
    "repeats": "Un número aparece dos veces.",
    "missing-property": "El cuadrado no es {name}.",
    "changed-clue": "La pista de {cell} es {clue}, pero el cuadrado tiene {number}.",
    "wrong-order": "El cuadrado es de orden {order}, pero la ficha es de orden {wanted}.",
    "property.magic": "mágico",
    "property.semi-magic": "semimágico",
    "property.associative": "asociativo",
    "property.pandiagonal": "pandiagonal",
    "property.most-perfect": "más-perfecto",
    "property.bordered": "orlado",
    "property.concentric": "concéntrico",
    "property.bimagic": "bimágico",
    "orders.odd": "impares",
    "orders.4m": "4, 8, 12, …",
    "orders.4m+2": "6, 10, 14, …",
    "orders.even": "pares, desde 6",
    "orders.all": "todos salvo 2",
    "orders.not-4": "todos salvo 2 y 4",
    "orders.product": "a×b, ambos desde 3",
    "orders.3-4": "3 y 4",
    "column.name": "método",
    "column.orders": "órdenes",
    "column.spanish": "en español",
    "column.chinese": "en chino",
}
