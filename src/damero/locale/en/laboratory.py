WORDS = {
    "option.textbook-method": "Use a textbook method, and count its work: {names}.",
    "option.tree": "Draw the search tree in this file: .svg, .png, .pdf or .dot.",
    "option.compared-method": "One of {names}. May be repeated; by default, all.",
    "option.compared-timeout": "The time for each method at each size; by default 5.",
    "metavar.size": "SIZE",
    "bad-choice.algorithm": 'There is no method "{given}"; {advice}',
    "bad-compared-size": (
        '"{given}" is not a size to compare: write one such as 8 or 5x6, or a range such as 4-12.'
    ),
    "no-tree": "The method {method} searches no tree; --tree is for {names}.",
    "limit.textbook-side": "{most} cells a side for a textbook method that is not a local search",
    "limit.local-side": "{most} cells a side for a local search",
    "limit.compared-sizes": "{most} sizes to compare",
    "cannot-refute": (
        "The method {method} can never show that there is no answer, but damero can without "
        "--method: {why}"
    ),
    "by-method": "Method: {method}. {totals}",
    "totals": "In all, {nodes:# node/# nodes} and {backtracks:# backtrack/# backtracks}.",
    "totals.local": "In all, {iterations:# iteration/# iterations}.",
    "so-far": "So far, {nodes:# node/# nodes} and {backtracks:# backtrack/# backtracks}.",
    "so-far.local": "So far, {iterations:# iteration/# iterations}.",
    "steps-left-out": (
        "Of the {total} steps, {count} are left out here. This is the board after them."
    ),
    "method.backtracking": "backtracking",
    "tree.title": "The search for {subject}",
    "tree.solution": "the solution",
    "tree.path": "where the search stopped",
    "tree.dead-end": "a dead end",
    "tree.folded": "N nodes, folded",
    "tree.nodes": "Each box is a cell that was tried, from left to right.",
    "column.size": "size",
    "column.nodes": "nodes",
    "column.backtracks": "backtracks",
    "column.iterations": "iterations",
    "ending.timeout": "out of time",
    "ending.stuck": "stuck",
    "plot.size": "The board's side",
    "plot.nodes": "Nodes, on a log scale",
    "plot.work": "Nodes, or a local search's iterations, on a log scale",
    "plot.seconds": "Seconds, on a log scale",
    "plot.unfinished": "hollow: out of time, or stuck",
    "tree.saved": "The tree is saved in {file}.",
    "slides-left-out": (
        "There are {total} steps, so the slides show just the first {shown} and the last {shown}."
    ),
}
