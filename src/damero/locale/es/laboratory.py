WORDS = {
    "option.textbook-method": "Usa un método de libro y cuenta su trabajo: {names}.",
    "option.tree": "Dibuja el árbol de búsqueda en este archivo: .svg, .png, .pdf o .dot.",
    "option.compared-method": "Uno de {names}. Puede repetirse; por defecto, todos.",
    "option.compared-timeout": "El tiempo para cada método en cada tamaño; por defecto, 5.",
    "metavar.size": "TAMAÑO",
    "bad-choice.algorithm": "No existe el método «{given}»; {advice}",
    "bad-compared-size": (
        "«{given}» no es un tamaño para comparar: escriba uno como 8 o 5x6, o un intervalo como"
        " 4-12."
    ),
    "no-tree": "El método {method} no recorre un árbol; --tree es para {names}.",
    "limit.textbook-side": (
        "{most} casillas de lado para un método de libro que no sea de búsqueda local"
    ),
    "limit.local-side": "{most} casillas de lado para una búsqueda local",
    "limit.compared-sizes": "{most} tamaños para comparar",
    "cannot-refute": (
        "El método {method} nunca puede demostrar que no hay respuesta, pero damero sí puede "
        "sin --method: {why}"
    ),
    "by-method": "Método: {method}. {totals}",
    "totals": "En total, {nodes:# nodo/# nodos} y {backtracks:# retroceso/# retrocesos}.",
    "totals.local": "En total, {iterations:# iteración/# iteraciones}.",
    "so-far": "Hasta aquí, {nodes:# nodo/# nodos} y {backtracks:# retroceso/# retrocesos}.",
    "so-far.local": "Hasta aquí, {iterations:# iteración/# iteraciones}.",
    "steps-left-out": (
        "De los {total} pasos, aquí se omiten {count}. Así queda el tablero tras ellos."
    ),
    "method.backtracking": "backtracking",
    "tree.title": "La búsqueda de {subject}",
    "tree.solution": "la solución",
    "tree.path": "donde se detuvo la búsqueda",
    "tree.dead-end": "callejón sin salida",
    "tree.folded": "N nodos, plegados",
    "tree.nodes": "Cada caja es una casilla que se probó, de izquierda a derecha.",
    "column.size": "tamaño",
    "column.nodes": "nodos",
    "column.backtracks": "retrocesos",
    "column.iterations": "iteraciones",
    "ending.timeout": "tiempo agotado",
    "ending.stuck": "atascado",
    "plot.size": "Lado del tablero",
    "plot.nodes": "Nodos, en escala logarítmica",
    "plot.work": "Nodos, o iteraciones de una búsqueda local, en escala logarítmica",
    "plot.seconds": "Segundos, en escala logarítmica",
    "plot.unfinished": "hueco: sin tiempo, o atascado",
    "tree.saved": "El árbol se ha guardado en {file}.",
    "slides-left-out": (
        "Hay {total} pasos, así que las diapositivas muestran solo los {shown} primeros y los "
        "{shown} últimos."
    ),
}
