WORDS = {
    "help.site": (
        "Escriba la página como archivos para cualquier servidor web, y juegue sin instalar nada.\n"
        "Python se ejecuta en el navegador del visitante. La primera vez se descarga con npm y pip."
    ),
    "metavar.folder": "CARPETA",
    "site.written": (
        "El sitio está en {folder} ({megabytes} MB); suba esa carpeta a cualquier servidor web. "
        "Para probarlo antes, ejecute en ella «python -m http.server»."
    ),
    "site.fetching": "Descargando {package} con {client}…",
    "no-bytecode": (
        "El sitio funciona, pero tardará más en arrancar, porque Node.js no pudo prepararlo "
        "({cause})."
    ),
    "site.install-it": "{sentence} Instalado en un equipo, damero es mucho más rápido.",
    "internal.in-browser": (
        "No se pudo hacer en el navegador, quizá por falta de memoria. Instalado en un equipo, "
        "damero es mucho más rápido y admite tareas más grandes."
    ),
    # Why there is no site
    "no-client.npm": (
        "El sitio necesita npm para descargar {package}; instale Node.js, que lo incluye."
    ),
    "no-client.pip": (
        "El sitio necesita pip para descargar {package}; «python -m ensurepip» lo instala."
    ),
    "cannot-fetch": "{client} no pudo descargar {package} ({cause}); compruebe la conexión.",
    "cannot-fetch.slow": "{client} no descargó {package} en {seconds} s; compruebe la conexión.",
    "cannot-fetch.other": "{client} entregó una copia de {package} que no es la esperada.",
    "not-a-folder": "{folder} es un archivo, y el sitio necesita una carpeta.",
    "in-the-way": (
        "El sitio reemplazaría {file}, que damero no escribió o que se ha modificado después; "
        "muévalo o elija otra carpeta."
    ),
    # What the site's own scripts say
    "hosted.from-a-file": (
        "Esta página no funciona desde un archivo. Suba su carpeta a un servidor web, o ejecute "
        "«python -m http.server» en la carpeta y abra la dirección que aparezca."
    ),
    "hosted.too-old": (
        "Este navegador es demasiado antiguo para damero, o tiene WebAssembly desactivado. "
        "Actualícelo o pruebe con otro."
    ),
    "hosted.cannot-load": "No se pudo cargar damero. Compruebe la conexión y vuelva a intentarlo.",
    "hosted.cannot-start": (
        "damero no pudo arrancar en este navegador. Cierre otras pestañas y vuelva a intentarlo, "
        "o use un navegador más reciente."
    ),
    "hosted.too-large": (
        "Esta tarea es demasiado grande para el navegador. Pruebe con una más pequeña, o instale "
        "damero en un equipo, donde es mucho más rápido."
    ),
}
