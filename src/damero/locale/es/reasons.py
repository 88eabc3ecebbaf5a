WORDS = {
    "option.why": "Si es imposible, muestra qué lo impide y un razonamiento que seguir.",
    "option.proof": "Si es imposible, escribe aquí una demostración DRUP de lo que da export.",
    "try-why": "Añada --why para ver un razonamiento que se puede seguir.",
    "lines.row": "la fila {names}",
    "lines.rows": "las filas {names}",
    "lines.column": "la columna {names}",
    "lines.columns": "las columnas {names}",
    "from-to": "{first} a {last}",
    "by-notation": "{sentence}",
    "and.more": "{count} más",
    "why-step": "{finding}",
    "why-step.start": "Esta es la posición.",
    "why-step.case": "{premise} {finding}",
    "why-step.next-case": (
        "Se vuelve a la última elección con algún caso pendiente. {premise} {finding}"
    ),
    "why-step.end": "No queda ningún otro caso, así que esta posición no tiene solución.",
    "too-long": "El razonamiento es demasiado largo para leerlo: recorre {size} casos.",
    "too-long.at-least": (
        "No se ha encontrado un razonamiento lo bastante corto para leerlo: el más directo "
        "seguía tras {size} casos."
    ),
    "no-time-to-argue": (
        "El tiempo se agotó antes de tener un razonamiento que mostrar; --timeout da más."
    ),
    "flawed-argument": "El razonamiento tiene una laguna.",
    "blame": "Culpables: {names}. Ya es imposible solo con esas casillas, y no sobra ninguna.",
    "blame.one": "Culpable: {names}. Ya es imposible solo con esa casilla.",
    "blame.none": "Nada de lo fijado tiene la culpa: es imposible aun sin fijar nada.",
    "blame.unfinished": (
        "Culpables: {names}. Ya es imposible solo con esas casillas, pero no hubo tiempo de ver"
        " si bastan menos."
    ),
    "limit.exported-side": "{most} casillas de lado para una fórmula",
    "limit.clauses": "{most} cláusulas en una fórmula",
    "cnf.title": (
        "De damero: {subject}. Los modelos de esta fórmula son exactamente las soluciones."
    ),
    "proof-saved": "La demostración se ha guardado en {file}.",
    "no-proof": "No se ha escrito ninguna demostración en {file}: {why}",
    "no-proof.not-impossible": "solo la tiene una posición imposible.",
    "no-proof.time": "se agotó el tiempo, y --timeout da más.",
    "no-proof.counting": (
        "el motivo es un recuento, como el de más palomas que nidos, y DRUP no tiene "
        "demostraciones cortas de un recuento."
    ),
    "no-proof.large": (
        "la posición es demasiado grande para una fórmula, o para la búsqueda que escribe las "
        "demostraciones."
    ),
    "two-sentences": "{first} {second}",
    "no-proof.undecided": "la posición ha quedado sin decidir.",
    "blame.one-cell": "Culpable: {cell}, a la que se piden dos cosas que no pueden darse a la vez.",
    "in-a-row": "{sentences}",
}
