WORDS = {
    "option.why": "If it is impossible, show what is to blame, and an argument to follow.",
    "option.proof": "If it is impossible, write here a DRUP proof of what export gives.",
    "try-why": "Add --why for an argument that you can follow.",
    "lines.row": "row {names}",
    "lines.rows": "rows {names}",
    "lines.column": "column {names}",
    "lines.columns": "columns {names}",
    "from-to": "{first} to {last}",
    "by-notation": "{sentence}",
    "and.more": "{count} more",
    "why-step": "{finding}",
    "why-step.start": "This is the position.",
    "why-step.case": "{premise} {finding}",
    "why-step.next-case": "Go back to the last choice that has a case left. {premise} {finding}",
    "why-step.end": "No other case is left, so this position has no solution.",
    "too-long": "The argument is too long to read: it goes through {size} cases.",
    "too-long.at-least": (
        "No argument was found that is short enough to read: the plain one was still going "
        "after {size} cases."
    ),
    "no-time-to-argue": "Time ran out before there was an argument to show; --timeout allows more.",
    "flawed-argument": "The argument has a gap.",
    "blame": (
        "To blame: {names}. It is impossible with just these, and none of them can be left out."
    ),
    "blame.one": "To blame: {names}. It is impossible with just that one.",
    "blame.none": "No pin is to blame: it is impossible with none at all.",
    "blame.unfinished": (
        "To blame: {names}. It is impossible with just these, but there was no time to tell "
        "whether fewer would do."
    ),
    "limit.exported-side": "{most} cells a side for a formula",
    "limit.clauses": "{most} clauses in a formula",
    "cnf.title": "From damero: {subject}. The models of this formula are exactly the solutions.",
    "proof-saved": "The proof is saved in {file}.",
    "no-proof": "No proof was written to {file}: {why}",
    "no-proof.not-impossible": "only an impossible position has one.",
    "no-proof.time": "time ran out, and --timeout allows more.",
    "no-proof.counting": (
        "the reason is a count, like that of more pigeons than holes, and DRUP has no short "
        "proof of a count."
    ),
    "no-proof.large": (
        "the position is too large for a formula, or for the search that writes proofs."
    ),
    "two-sentences": "{first} {second}",
    "no-proof.undecided": "the position was not decided.",
    "blame.one-cell": "To blame: {cell}, of which two things are asked that cannot both hold.",
    "in-a-row": "{sentences}",
}
