WORDS = {
    "welcome": (
        "damero: queens, the knight, magic squares and coloured regions. "
        "Try:\n\n{examples}\n\ndamero --help shows the rest."
    ),
    "interrupted": "Interrupted.",
    "out-of-memory": "There is not enough free memory for this; try a smaller size.",
    "output-failed": "Cannot write the answer: {cause}.",
    "bad-language": 'There is no language "{given}"; the choices are {names}.',
    "no-answer": 'The input ended before the answer to "{prompt}".',
    "extra-answer": '"{prompt}" takes one answer, but "{given}" follows it.',
    "usage": 'That is not how the command is written; see "{command} --help".',
    "usage.extra": '"{given}" is more than the command takes; see "{command} --help".',
    "usage.command": 'There is no command "{given}"; {advice}',
    "usage.no-command": '"{command}" needs one of these commands: {names}.',
    "usage.option": "There is no option {given} here; {advice}",
    "usage.missing": '{name} is missing, as in "damero {example}".',
    "usage.value": "The option {given} lacks its value, or has one that it does not take.",
    "time-left": "About {time} left.",
    "time.seconds": "{amount} s",
    "time.minutes": "{amount} min",
    "time.hours": "{amount} h",
    "time.days": "{amount} days",
    "time.years": "{amount} years",
    "no-files": 'There are no files in "{given}".',
    "steps-in-batch": "{option} explains one file at a time; name just one.",
    "batch": "{files:# file/# files} ({counts}).",
    "tally": "{status}: {count}",
    "column.file": "file",
    "column.status": "status",
    "column.reason": "reason",
    "column.seconds": "seconds",
    "column.method": "method",
    "status.found": "found",
    "status.impossible": "impossible",
    "status.unknown": "unknown",
    "status.valid": "valid",
    "status.invalid": "invalid",
    "status.error": "error",
    "out-in-use": (
        "This command also uses {file}, which {option} would replace; choose another name."
    ),
    "protected.no-table": (
        "{option} would replace {file}, which is not one of damero's tables of faults or marks; "
        "choose another name, or add --force."
    ),
    "protected.workbook": (
        "{option} would replace {file}, a workbook that damero did not write or that has been "
        "edited since; choose another name, or add --force."
    ),
    "holds-answers": (
        "{file} holds the answers and the seed, so give pupils another format, such as .pdf."
    ),
    "method.checker": "checker",
    "method.theorem": "theorem",
    "method.construction": "construction",
    "method.repair": "repair",
    "method.search": "search",
    "method.cp-sat": "cp-sat",
    "steps-cut": (
        "Time ran out after {shown} of the {total} steps, so the rest are not shown; --timeout "
        "allows more."
    ),
    "column.board": "board",
    "column.read_as": "read as",
}
