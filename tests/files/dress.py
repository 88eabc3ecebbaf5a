"""Write a known answer as some program or person might. Nothing here uses damero's reader."""

import json

FILES = "abcdefghijklmnopqrstuvwxyz"
PROMPTS = [
    "",
    "",
    "Enter the size: ",
    "Introduce N:\n4\n",
    "Tarea 3 - Grupo B2\n\n",
    "N = 4\n",
    ">>> solve(5)\n",
    "Model: 900 variables\n| pass | left |\n| 1 | 640 |\n| 2 | 212 |\nFEASIBLE\n",
    "¿Cuántas quieres? Sí, es posible\n",
]
HEADINGS = [
    "",
    "",
    "Solution {}:\n",
    "Solución #{}\n\n",
    "Answer: {}\n",
    "--- {} ---\n",
    "*** Tour {} ***\n",
    "{})\n",
]
ENDINGS = [
    "",
    "\n",
    "\n\nTime: 0.01 s",
    "\nSATISFIABLE\n",
    "\n----------\n",
    "\nProcess returned 0 (0x0)   execution time : 0.012 s",
    "\nPresione una tecla para continuar . . .",
]


def _lines(separator, before="", after=""):
    return lambda rows: "\n".join(before + separator.join(row) + after for row in rows)


def _aligned(rows):
    width = max(len(entry) for row in rows for entry in row) + 1
    return "\n".join("".join(entry.rjust(width) for entry in row) for row in rows)


def _boxed(rows):
    rule = "+" + "----+" * len(rows[0])
    lines = ["|" + "".join(f"{entry:>3} |" for entry in row) for row in rows]
    return "\n".join([rule, *(f"{line}\n{rule}" for line in lines)])


def _with_ranks(rows):
    lines = _aligned(rows).split("\n")
    ranked = [f"{len(rows) - place}|{line} |" for place, line in enumerate(lines)]
    return "\n".join([*ranked, "   " + "  ".join(FILES[: len(rows[0])])])


def _as_r_prints(rows):
    top = "#>     " + " ".join(f"[,{col + 1}]" for col in range(len(rows[0])))
    return "\n".join([top, *(f"#> [{k},] " + "  ".join(row) for k, row in enumerate(rows, 1))])


def _html(rows):
    return "<table>\n" + _lines("</td><td>", "<tr><td>", "</td></tr>")(rows) + "\n</table>"


def _latex(rows):
    body = _lines(" & ", after=r" \\ \hline")(rows)
    return "\\begin{tabular}{" + "|c" * len(rows[0]) + "|}\n" + body + "\n\\end{tabular}"


def _wiki(rows):
    return '{| class="wikitable"\n' + _lines(" || ", "|-\n| ")(rows) + "\n|}"


TABLES = [
    _aligned,
    _boxed,
    _with_ranks,
    _as_r_prints,
    _html,
    _latex,
    _wiki,
    _lines(" "),
    _lines("\t", after="\t"),
    _lines(";"),
    _lines(", ", "[", "]"),
    _lines(", ", "{ ", "},"),
    _lines("][", "[", "]"),
    _lines("', '", "['", "']"),
    _lines(" | ", "| ", " |"),
    lambda rows: _aligned(rows).replace("\n", "\n\n"),
    lambda rows: "[" + _lines(", ", "[", "],")(rows) + "]",
    lambda rows: "A = [" + "; ".join(" ".join(row) for row in rows) + "];",
]
WORDED_CELLS = [
    "({row},{col})",
    "[{row}, {col}]",
    "{row} {col}",
    "Reina {k}: fila {row}, columna {col}",
    "Step {k}: ({row}, {col})",
    "{k}. column {col}, row {row}",
]


def table(rng, rows):
    return rng.choice(TABLES)([list(map(str, row)) for row in rows])


def drawn(rng, side, queens):
    queen, free = rng.choice("QRDX1♛👑"), rng.choice(".-*0_⬜")
    rows = [[queen if (r, c) in queens else free for c in range(side)] for r in range(side)]
    way = rng.randrange(6)
    if way == 0:
        return _lines("")(rows)
    if way == 1:
        return json.dumps(list(map("".join, rows)), ensure_ascii=False)
    return table(rng, rows)


def listed(rng, ranks, cells):
    """Cells in order. They show their base, since each answer here reaches row 0 or column 0."""
    base = rng.randrange(2)
    pairs = [(row + base, col + base) for row, col in cells]
    names = [f"{FILES[col]}{ranks - row}" for row, col in cells]
    pattern = rng.choice(WORDED_CELLS)
    return rng.choice(
        [
            "\n".join(pattern.format(k=k, row=r, col=c) for k, (r, c) in enumerate(pairs, 1)),
            "\n".join(f"Paso {k}: {name}" for k, name in enumerate(names, 1)),
            str(pairs),
            json.dumps(pairs),
            "Si es posible: " + ", ".join(f"({r},{c})" for r, c in pairs),
            " ".join(f"cell({r},{c})" for r, c in pairs),
            " ".join(names),
            " -> ".join(names),
            "{" + ", ".join(f'"{name}"' for name in names) + "}",
        ]
    )


def columns(rng, queens):
    base = rng.randrange(2)
    numbers = [col + base for _, col in sorted(queens)]
    spaced, digits = " ".join(map(str, numbers)), "".join(map(str, numbers))
    return rng.choice([spaced, digits, str(numbers), f"q = {numbers};", f"Solution: {spaced}"])


def in_a_file(rng, answers):
    """The bytes of a file of these answers, with words round them."""
    heading = rng.choice(HEADINGS) if len(answers) > 1 else ""
    gap = "\n" if heading else "\n\n\n"
    body = gap.join(heading.format(k) + answer for k, answer in enumerate(answers, 1))
    text = rng.choice(PROMPTS) + body + rng.choice(ENDINGS)
    way = rng.randrange(5)
    if way == 0:  # as Notepad saves "Unicode"
        return text.encode("utf-16")
    return text.replace("\n", "\r\n" if way == 1 else "\n").encode()
