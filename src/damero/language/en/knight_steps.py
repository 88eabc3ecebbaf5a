WORDS = {
    "knight-step.offset": (
        "From {cell} to {other} the row changes by {down:+} and the column by {right:+}."
    ),
    "knight-step.two_up": "Two up and one sideways: {value}.",
    "knight-step.two_down": "Two down and one sideways: {value}.",
    "knight-step.two_left": "Two left and one up or down: {value}.",
    "knight-step.two_right": "Two right and one up or down: {value}.",
    "knight-step.on_the_board": "Both cells are on the board: {value}.",
    "knight-step.legal": (
        "(Two up, or two down, or two left, or two right) and on the board: {value}."
    ),
    "knight-step.source": "The knight is at {cell}, which takes 0 moves.",
    "knight-step.wave": (
        "Every new cell one move from a {n} is {wave:# move/# moves} away: a shorter way "
        "would have reached it already."
    ),
    "knight-step.back": "Trace back: {other} is reached from {cell}, which holds {n}.",
    "knight-step.route": "That is a shortest route, of {moves:# move/# moves}.",
    "knight-step.by-construction": (
        "A small board is covered with cycles, which are then merged; a larger one is made of"
        " such blocks, joined by changing two moves. Now follow the result."
    ),
    "knight-step.by-merge": (
        "Each cell is given two moves, which covers the board with cycles, and neighbouring "
        "cycles are merged by changing two moves. Now follow the result."
    ),
    "knight-step.by-search": (
        "A search tried moves in turn, going back whenever a cell was cut off. Now follow the"
        " result."
    ),
    "knight-step.by-cp-sat": (
        "The exact solver chose a way in and a way out for every cell. Now follow the result."
    ),
    "knight-step.by-warnsdorff": (
        "Warnsdorff's rule: always move to the cell that has the fewest ways onward, and "
        "never go back."
    ),
    "knight-step.first": "The knight starts at {cell}, with {onward:# way/# ways} onward.",
    "knight-step.move": "Step {number}: to {cell}, which leaves {onward:# way/# ways} onward.",
    "knight-step.fewest": (
        "Step {number}: to {cell}, since no choice has fewer ways onward than its {onward}."
    ),
    "knight-step.last": "Step {number}: to {cell}, the last free cell. The tour is complete.",
}
