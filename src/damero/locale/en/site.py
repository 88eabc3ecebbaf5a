WORDS = {
    "help.site": (
        "Write the page as files for any web host, to play with nothing installed.\n"
        "Python then runs in the visitor's browser. The first run fetches it with npm and pip."
    ),
    "metavar.folder": "FOLDER",
    "site.written": (
        "The site is in {folder} ({megabytes} MB); put that folder on any web host. To try it "
        'first, run "python -m http.server" in it.'
    ),
    "site.fetching": "Fetching {package} with {client}…",
    "no-bytecode": (
        "The site works, but will start more slowly, since Node.js could not prepare it ({cause})."
    ),
    "site.install-it": "{sentence} Installed on a computer, damero is much faster.",
    "internal.in-browser": (
        "This could not be done in the browser, perhaps for lack of memory. Installed on a "
        "computer, damero is much faster and takes larger jobs."
    ),
    # Why there is no site
    "no-client.npm": "The site needs npm to fetch {package}; install Node.js, which includes it.",
    "no-client.pip": 'The site needs pip to fetch {package}; "python -m ensurepip" installs it.',
    "cannot-fetch": "{client} could not fetch {package} ({cause}); check the connection.",
    "cannot-fetch.slow": "{client} did not fetch {package} in {seconds} s; check the connection.",
    "cannot-fetch.other": "{client} gave a copy of {package} that is not the expected one.",
    "not-a-folder": "{folder} is a file, and the site needs a folder.",
    "in-the-way": (
        "The site would replace {file}, which damero did not write or which was changed since; "
        "move it, or choose another folder."
    ),
    # What the site's own scripts say
    "hosted.from-a-file": (
        "This page cannot run from a file. Put its folder on a web host, or run "
        '"python -m http.server" in the folder and open the address that it shows.'
    ),
    "hosted.too-old": (
        "This browser is too old to run damero, or has WebAssembly turned off. Please update it, "
        "or try another one."
    ),
    "hosted.cannot-load": "damero could not be loaded. Check the connection, and try again.",
    "hosted.cannot-start": (
        "damero could not start in this browser. Close other tabs and try again, or use a newer "
        "browser."
    ),
    "hosted.too-large": (
        "This job is too large for the browser. Try a smaller one, or install damero on a "
        "computer, where it is much faster."
    ),
}
