WORDS = {
    "metavar.program": "PROGRAMA",
    "option.run": (
        "Ejecuta este comando, sin intérprete de órdenes, en vez de compilar un programa; cada "
        "PROGRAMA se añade al final."
    ),
    "option.seconds": "El tiempo de procesador para cada caso; por defecto, 3.",
    "option.trust": "Ejecuta cada programa con los permisos de usted, en lugar de confinarlo.",
    "cannot-confine": (
        "damero no puede confinar programas en este equipo, así que no ha ejecutado ninguno; para "
        "ejecutarlos con los permisos de usted, añada --trust."
    ),
    "cannot-confine.ask": (
        "damero no puede confinar programas en este equipo, así que podrían leer o borrar sus "
        "archivos. ¿Ejecutarlos con los permisos de usted? [s/N]"
    ),
    "was-confined": (
        "El corrector deja a un programa leer sus propios archivos y escribir solo en la carpeta "
        "actual. No tiene red."
    ),
    "was-elsewhere": (
        "La orden de --run empieza en una carpeta vacía, y solo encuentra los archivos y carpetas "
        "que nombra."
    ),
    "no-compiler.broken": (
        "Este programa necesita {name}, que aquí falla hasta con un programa de una línea y dice "
        "«{said}». Si funciona fuera del corrector, añada --trust; si no, {how}"
    ),
    "not-reached": "No se corrigió, porque se interrumpió la ejecución.",
    "not-reached.all": "{count:# programa sigue/# programas siguen} sin nota, a partir de {first}.",
    "option.points": "La nota máxima; por defecto, 10.",
    "option.report": "Da la nota en el formato de este corrector: {names}.",
    "what.seconds": "El tiempo para cada caso",
    "what.points": "La nota máxima",
    "bad-amount": "{what} debe ser un número mayor que 0, no «{given}».",
    "bad-choice.report": "No existe el informe «{given}»; {advice}",
    "bad-choice.language": "No hay ejemplo en «{given}»; {advice}",
    "other-language": (
        "{file} no es el nombre de un programa en ese lenguaje; termínelo en .{extension}."
    ),
    "bad-command": "«{given}» no es un comando: está vacío, o tiene unas comillas sin cerrar.",
    "no-command": (
        "No hay ningún programa «{given}» que ejecutar; si está en esta carpeta, ponga ./ "
        "delante de su nombre."
    ),
    "no-program": (
        "Indique un programa o una carpeta, como en «damero {puzzle} judge tarea.py», o use --run."
    ),
    "no-programs": (
        "No hay programas en «{given}»: ni fuentes en Python, C, C++ o Java, ni ejecutables."
    ),
    "not-a-program": (
        "{file} no es un ejecutable ni un fuente terminado en {extensions}; para otro lenguaje,"
        " use --run."
    ),
    "cannot-run": "{file} no se puede ejecutar en este equipo: {cause}.",
    "no-compiler": "Este programa necesita {name}, que no está instalado; {how}",
    "get.c.linux": "en Debian o Ubuntu se obtiene con «sudo apt install build-essential».",
    "get.c.mac": "«xcode-select --install» instala un compilador.",
    "get.c.windows": (
        "instale MinGW-w64 desde msys2.org y añada su carpeta bin a PATH, o corrija el .exe que"
        " genera su editor."
    ),
    "get.java.linux": "en Debian o Ubuntu se obtiene con «sudo apt install default-jdk».",
    "get.java.mac": "instale un JDK, como el de adoptium.net.",
    "get.java.windows": "instale un JDK, como el de adoptium.net, y abra una terminal nueva.",
    "limit.source-bytes": "{most} bytes en el fuente de un programa",
    "limit.program-seconds": "{most} segundos por caso",
    "limit.points": "{most} puntos",
    "marks": "Correcto: {file} supera {passed} de {total} casos. Nota: {score} sobre {points}.",
    "marks.invalid": (
        "Incorrecto: {file} supera {passed} de {total} casos. Nota: {score} sobre {points}."
    ),
    "cases-passed": "{passed} de {total} superados",
    "left-out": "Sin corregir, por no ser programas: {names}.",
    "column.score": "nota",
    "column.passed": "superados",
    "column.total": "casos",
    "column.feedback": "comentarios",
    "with-input": "Con la entrada {input}, escribió:",
    "with-input.silent": "Con la entrada {input}:",
    "with-errors": "En la salida de errores escribió:",
    "fails-alike": "En total, {count} casos fallan por este motivo.",
    "likely-mistake": "El error probable: {mistake}",
    "see-lesson": "Para ver cómo se hace: {command}",
    "no-compile": "No compila.",
    "no-compile.stopped": "No compila: el compilador sobrepasó sus límites, y hubo que detenerlo.",
    "no-compile.memory": (
        "No compila: el compilador agotó la memoria que tiene aquí. En C++, incluya solo las "
        "cabeceras que use, y no bits/stdc++.h."
    ),
    "crashed": "Terminó con un error.",
    "crashed.signal": (
        "Se interrumpió por un fallo ({name}). Las causas habituales son un índice fuera de un "
        "vector, un & que falta en scanf, una división por 0 y una recursión sin fin."
    ),
    "loops": (
        "Seguía trabajando tras {seconds:g} s de procesador, y se detuvo. Busque un bucle que no "
        "termina."
    ),
    "waits": (
        "Seguía esperando tras {seconds:g} s, y hubo que detenerlo. Debe terminar por sí solo "
        "tras responder."
    ),
    "prints-without-end": (
        "Escribió más de {most} bytes, y hubo que detenerlo. Busque un bucle cuyo contador no "
        "cambia nunca."
    ),
    "too-much-memory": "Ocupó más de {most} MB de memoria, y hubo que detenerlo.",
    "too-many-processes": "Lanzó más de {most} procesos, y hubo que detenerlo.",
    "asks-more": (
        "Pidió más datos antes de responder. Solo recibe lo que pregunta el diálogo, una "
        "respuesta por línea; en Java, léalo todo con un único Scanner."
    ),
    "not-run": "No se ejecutó.",
    "not-run.count": (
        "Como hubo que detenerlo, {count:no se ejecutó # caso más/no se ejecutaron # casos más}."
    ),
    "unreadable": (
        "damero no logra leer ahí una respuesta, así que no se da por bueno. Busca {expected}."
    ),
    "unreadable.nothing": "No escribió ninguna respuesta.",
    "expected.no": "una negativa, como «No es posible» o «No hay solución»",
    "not-one-program": (
        "Un informe es para un solo programa, en un único archivo, y aquí hay {count}. Entregue"
        " un fuente en Python, C, C++ o Java. (Para toda una clase, quite --report.)"
    ),
    "first-error": "El primer error es el que hay que arreglar:",
    "own-program": (
        "{file} ya contiene un programa, y el modelo lo sustituiría; elija otro nombre o añada "
        "--force."
    ),
    "no-programs.student": (
        "No contiene ningún programa. Un archivo zip hay que descomprimirlo antes."
    ),
    "column.points": "sobre",
    "program.valid": "correcto",
    "program.invalid": "incorrecto",
    "program.error": "error",
    "programs.valid": "correctos",
    "programs.invalid": "incorrectos",
    "programs.error": "sin corregir",
}
