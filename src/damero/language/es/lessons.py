WORDS = {
    "bad-choice.lesson": "No existe la lección «{given}»; {advice}",
    "lesson.queens-greedy": (
        "El error: dar a cada reina la primera columna libre, vigilar solo las diagonales "
        "descendentes y no retroceder nunca."
    ),
    "lesson.magic-two-diagonals": (
        "El error: conservar solo las dos diagonales largas e intercambiar el resto. Funciona"
        " en el orden 4 y falla en el 8."
    ),
    "lesson.knight-warnsdorff": (
        "El error: seguir la regla de Warnsdorff y afirmar que no hay recorrido cuando se atasca."
    ),
    "moral.queens-greedy": (
        "El método correcto vigila las dos familias de diagonales y retrocede en los "
        "callejones sin salida."
    ),
    "moral.magic-two-diagonals": (
        "El método correcto conserva las diagonales de cada bloque de 4×4, que son la mitad "
        "de cada fila y columna."
    ),
    "moral.knight-warnsdorff": (
        "Que una regla práctica se atasque no demuestra nada: desde el mismo inicio hay un "
        "recorrido."
    ),
    "lesson-sides": (
        "Primero el error, con los fallos que ve el comprobador debajo; después, el método "
        "correcto."
    ),
    "lesson-step.fault": "El comprobador protesta. {why}",
    "lesson-step.greedy-first": "La primera reina va a una casilla al azar, {cell}.",
    "lesson-step.greedy-next": (
        "En la fila {row}, {cell} es la primera casilla con la columna y la diagonal "
        "descendente libres. Nadie mira la ascendente."
    ),
    "lesson-step.greedy-stuck": (
        "La fila {row} no tiene ninguna casilla así, y el atajo no sabe retroceder."
    ),
    "lesson-step.four-works": (
        "En el orden 4 el comprobador lo da por bueno, pues las diagonales largas son la "
        "mitad de cada línea. Ahora, lo mismo en el orden 8."
    ),
}
