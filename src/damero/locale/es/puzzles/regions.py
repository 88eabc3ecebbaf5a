WORDS = {
    # Its names, commands and options
    "name.regions": "regiones",
    "welcome.regions": (
        "damero regiones puzzle 8     un reto nuevo de reinas en regiones de colores"
    ),
    "metavar.puzzle": "PASATIEMPO",
    "help.regions": (
        "Reinas en regiones de colores.\nCada fila, columna y región lleva una reina, y no puede"
        " haber dos que se toquen, ni por una esquina. Las diagonales largas no cuentan.\nUn "
        "pasatiempo es una captura de pantalla, una hoja de cálculo con celdas de colores, "
        "JSON, o una cuadrícula de letras, números o emojis. También se puede teclear, con / "
        "entre sus filas."
    ),
    "help.regions.place": "Resuelve un pasatiempo y dice si su solución es la única.",
    "help.regions.hint": (
        "Da la siguiente deducción, o la primera reina o cruz equivocada.\nLas marcas de una "
        "captura no se leen: dé las suyas con --pin y --cross."
    ),
    "help.regions.puzzle": (
        "Crea un pasatiempo de lado 5 a 14 con una sola solución.\nPor defecto es de lado 8, y "
        "fácil."
    ),
    "help.regions.sheet": (
        "Crea una hoja de pasatiempos para imprimir, y sus soluciones.\nEl lado va de 5 a 14; "
        "por defecto, 7. Sin --level van de fácil a difícil."
    ),
    "help.regions.check": "Encuentra todos los fallos de una respuesta.",
    "help.regions.count": "Cuenta las soluciones.",
    "help.regions.list": "Enumera todas las soluciones, una por línea.",
    "help.regions.export": "Escribe la posición como fórmula para resolutores SAT, en DIMACS.",
    "option.regions.pin": "Una reina que debe quedarse. Se puede repetir.",
    "option.regions.cross": "Una casilla en la que no puede haber reina. Se puede repetir.",
    "option.regions.letters": "En las imágenes, escribe en cada casilla la letra de su región.",
    # What the regions are called
    "colour.blue": "azul",
    "colour.yellow": "amarillo",
    "colour.red": "rojo",
    "colour.green": "verde",
    "colour.purple": "morado",
    "colour.orange": "naranja",
    "colour.pink": "rosa",
    "colour.grey": "gris",
    "colour.turquoise": "turquesa",
    "colour.brown": "marrón",
    "colour.white": "blanco",
    "colour.magenta": "magenta",
    "colour.lime": "lima",
    "colour.beige": "beis",
    "colour.olive": "oliva",
    "colour.lilac": "lila",
    "colour.teal": "petróleo",
    "colour.indigo": "añil",
    "colour.black": "negro",
    "shade.light": "{colour} claro",
    "shade.dark": "{colour} oscuro",
    "colour-and-tag": "{colour} ({tag})",
    "the-region": "la región de color {colours}",
    "the-region.several": "las regiones de color {colours}",
    # Reading
    "the-puzzle": "El pasatiempo",
    "limit.regions-side": "{most} casillas de lado para las regiones",
    "size-for-regions": (
        '"{given}" es un tamaño, y aquí va un pasatiempo; "damero regiones pasatiempo" crea uno.'
    ),
    "file.no-regions": (
        "no contiene regiones: una línea por fila, con una letra, un número o un cuadrado de "
        "color por casilla"
    ),
    "file.uneven-row": (
        "la fila {row} tiene {length:# casilla/# casillas}, pero las demás tienen {others}"
    ),
    "file.board-not-square": (
        "su tablero tiene {rows:# fila/# filas} y {cols:# columna/# columnas}, y debe tener "
        "tantas de unas como de otras; puede que falte una parte"
    ),
    "file.region-count": (
        "un tablero de {rows:# fila/# filas} necesita otras tantas regiones, pero este tiene "
        "{count}: {signs}"
    ),
    "file.colour-count": (
        "un tablero de {rows:# fila/# filas} necesita otros tantos colores, pero este tiene "
        "{colours}"
    ),
    "file.no-region-in-cell": (
        "la casilla ({row},{col}) no muestra su región; escríbala en todas, sin reinas ni cruces"
    ),
    "file.fills-and-signs": (
        "sus colores forman un pasatiempo, y lo escrito en sus celdas, otro; deje solo el que vale"
    ),
    "file.damaged-picture": "la imagen está dañada o incompleta; vuelva a guardarla",
    "file.no-board-in-picture": (
        "no se encuentra ningún tablero en la imagen; hace falta una cuadrícula entera de "
        "casillas de colores, vista de frente"
    ),
    "file.unclear-colours": (
        "los colores de su tablero no se distinguen con certeza, o hay una casilla tapada; haga"
        " una captura más nítida, o teclee las regiones"
    ),
    "file.hover-or-region": (
        "la casilla ({row},{col}) tiene un tono más oscuro de una región, y puede estar bajo el "
        "ratón o ser de otra; haga la captura con el ratón fuera del tablero, o escriba las "
        "regiones"
    ),
    "file.margin-or-region": (
        "sus casillas exteriores blancas o grises pueden ser una región, o los encabezados o las "
        "celdas vacías de una hoja de cálculo; recorte la imagen al tablero, o escriba las regiones"
    ),
    "read-hover": "la casilla ({row},{col}) es más oscura solo porque el ratón estaba encima",
    "read-colours.picture": (
        "los colores de un tablero de {side}×{side} en la imagen, sin las marcas que tenga"
    ),
    "read-colours.fills": "los rellenos de {side}×{side} celdas",
    "read-no-fills": "lo escrito en las celdas, ya que sus rellenos no forman un pasatiempo",
    "read-region": "{sign} es la región {tag}",
    # Answers, reasons and faults
    "subject.regions": "una reina por región en el tablero de {board}",
    "subject.crosses": "{subject}, {count:# casilla tachada/# casillas tachadas}",
    "level.expert": "experto",
    "uniqueness": "Es la única solución. Nivel: {level}.",
    "uniqueness.several": "Hay más de una solución.",
    "uniqueness.unknown": (
        "Se acabó el tiempo antes de saber si es la única solución; --timeout da más."
    ),
    "uniqueness.ungraded": (
        "Es la única solución. Se acabó el tiempo antes de saber su nivel; --timeout da más."
    ),
    "other-solution": "Otra tiene reinas en {theirs}, marcadas con o, en lugar de las de {ours}.",
    "same-region": "Las reinas de {cell} y {other} comparten {region}.",
    "touching": "Las reinas de {cell} y {other} se tocan por una esquina.",
    "on-a-cross": "La reina de {cell} está en una casilla tachada.",
    "no-queen": "No hay ninguna reina en {unit}.",
    "no-open-cell": "No queda ninguna casilla libre en {unit}, que necesita una reina.",
    "crowded": (
        "Las casillas libres de {inner} están todas dentro de {outer}: son {queens} reinas, con"
        " sitio para {room}."
    ),
    "wrong-queen": "La reina de {cell} está mal: ninguna solución tiene una ahí.",
    "wrong-queen.with-others": (
        "La reina de {cell} está mal: ninguna solución la tiene junto con las reinas anteriores."
    ),
    "wrong-queen.clash": "La reina de {cell} está mal. {why}",
    "wrong-cross": "La cruz de {cell} está mal: ahí tiene que ir una reina.",
    "wrong-cross.with-others": (
        "La cruz de {cell} está mal: con las reinas y las cruces anteriores, ahí tiene que ir "
        "una reina."
    ),
    "wrong-cross.on-a-queen": "La cruz de {cell} está mal: ahí está una de las reinas.",
    "why-regions.open": (
        "En {unit} {count:solo queda # casilla libre/quedan # casillas libres}: {names}."
    ),
    "cnf.crosses": (
        "Primero van las cruces, como falsas, y luego las reinas fijadas, como verdaderas."
    ),
    "cnf.regions": (
        "Una cláusula por región le da una reina. Las últimas cláusulas prohíben cada par de "
        "casillas de una misma fila, columna o región, y cada par que se toca por una esquina."
    ),
    # Steps
    "regions-step.start": (
        "Cada fila, columna y región necesita una reina, y no puede haber dos que se toquen."
    ),
    "regions-step.start.marked": (
        "Se parte de las reinas y las cruces dadas. Una reina descarta el resto de su fila, su "
        "columna y su región, y las casillas que la tocan."
    ),
    "regions-step.last-cell": (
        "La única casilla libre de {unit} es {cell}, así que ahí va una reina."
    ),
    "regions-step.region": (
        "La región de color {colours} está dentro de {outer}, así que ahí no puede ir ninguna "
        "otra reina."
    ),
    "regions-step.regions": (
        "Las regiones de color {colours} están dentro de {outer}, así que ahí no puede ir "
        "ninguna otra reina."
    ),
    "regions-step.lines": (
        "Las casillas libres de {inner} están dentro de {outer}, así que en {outer} no puede ir"
        " ninguna otra reina."
    ),
    "regions-step.blocker": (
        "Una reina en {names} dejaría sin casillas libres {unit}, así que esa casilla se descarta."
    ),
    "regions-step.blockers": (
        "Una reina en cualquiera de {names} dejaría sin casillas libres {unit}, así que esas "
        "casillas se descartan."
    ),
    "regions-step.trial": (
        "La casilla {cell} se descarta, porque una reina ahí lleva a un callejón sin salida."
    ),
    "supposed.last-cell": "- La reina de {unit} tendría que ir en {cell}.",
    "supposed.blockers": "- Para dejar sitio en {unit}, habría que descartar {names}.",
    "supposed.within": (
        "- Las casillas libres de {inner} quedarían dentro de {outer}, lo que descarta {names}."
    ),
    "supposed.crowded": (
        "- Entonces las reinas de {inner} irían todas dentro de {outer}, donde no caben."
    ),
    "supposed.shut": "- Entonces no quedaría ninguna casilla libre en {unit}.",
    "regions-step.chosen": (
        "No quedan deducciones, porque hay más de una solución. Una de ellas tiene una reina en"
        " {cell}."
    ),
    "regions-step.searched": (
        "No quedan deducciones. Una búsqueda completa muestra que hay una reina en {cell}."
    ),
    "regions-step.searched.none": (
        "No quedan deducciones. Una búsqueda completa muestra que no hay solución."
    ),
    "regions-step.done": (
        "Resuelto: cada fila, columna y región tiene su reina, y no hay dos que se toquen."
    ),
    "regions-step.no-time": "Se acabó el tiempo antes de los últimos pasos; --timeout da más.",
    # New puzzles
    "what.side": "El lado",
    "bad-regions-side": "Los pasatiempos nuevos tienen un lado de {least} a {most}, no de {given}.",
    "subject.regions-puzzle": "un pasatiempo de regiones de {side}×{side}, de nivel {level}",
    "subject.regions-sheet": (
        "una hoja de {count:# pasatiempo/# pasatiempos} de regiones, de {side}×{side}"
    ),
    "regions-title": "Reinas en regiones de colores",
    "regions-rule": (
        "Pon una reina en cada fila, columna y región. No puede haber dos que se toquen, ni por"
        " una esquina."
    ),
    # The page
    "hint.regions": "Una reina en {cell} lleva a una solución.",
    "page.regions": "Regiones",
    "page.goal-regions": (
        "Una reina por fila, columna y región, sin que se toquen. Un clic pone una cruz, y dos,"
        " una reina."
    ),
    "page.progress-regions": "Reinas colocadas: {done} de {total}.",
    "page.lit-regions": "descartada",
    "page.new-side": "Lado",
    "page.show-deductions": "Las deducciones de un jugador",
    "page.new-regions": "Nuevo reto",
    "limit.regions-bytes": "{most} bytes para un texto de regiones",
    "file.no-regions.listed": (
        "no contiene regiones: una lista de filas, cada una con una letra o un número por "
        'casilla, sola o en un campo "regions" o "grid"'
    ),
    "file.no-regions.painted": (
        "no tiene celdas con rellenos sólidos de varios colores, ni nada escrito"
    ),
    "file.labels-or-regions": (
        "su primera fila y su primera columna pueden ser rótulos o regiones; quite los rótulos,"
        " o dé otros signos a las regiones"
    ),
    "file.labels-or-row": (
        "esta línea puede ser de rótulos o una fila de más, pues sus signos son los de las "
        "regiones; si es de rótulos, quítela"
    ),
    "file.labels-or-column": (
        "su primera columna puede ser de rótulos o una columna de más, pues sus signos son los "
        "de las regiones; si es de rótulos, quítela"
    ),
    "file.answer-for-puzzle": (
        "parece una respuesta, con «{sign}» en lugar de las reinas; un pasatiempo muestra la "
        "región de cada casilla"
    ),
    "file.colour-count.extra": (
        "un tablero de {rows:# fila/# filas} necesita otros tantos colores, pero este tiene "
        "{colours}; el más raro está en la casilla ({row},{col})"
    ),
    "read-headings": "las celdas con un título o con rótulos no son parte del tablero",
    "column.hint": "pista",
    "column.unique": "solución única",
    "column.level": "nivel",
    "is-unique": "sí",
    "is-not-unique": "no",
    "file.cut-board": (
        "su tablero está cortado, o no es cuadrado: se ven {rows:# fila/# filas} y {cols:# "
        "columna/# columnas}; de una hoja de cálculo, capture solo las celdas de colores"
    ),
    "page.keys-regions": (
        "Un clic o Intro pone una cruz, luego una reina y luego nada. Al arrastrar se tachan "
        "muchas casillas. Mayús+clic o Q pone una reina directamente, y X, una cruz. Ctrl+V lee"
        " una captura."
    ),
    "page.screenshot": "Leer una captura (o péguela)",
    "page.own-regions": "Escribir un pasatiempo propio",
    "page.written-regions": "Una línea por fila: letras, números o cuadrados de colores",
    "page.read-regions": "Jugarlo",
    "page.compare-regions": "Compare el tablero con su captura.",
    "the-picture": "La imagen",
    "page.letters": "Letras",
    "page.choice-with": "Con",
    "page.choice-without": "Sin",
    "on-page.regions-step.no-time": "Se acabó el tiempo antes de los últimos pasos.",
}
