"""Why a position has no solution: `reasoner` finds an argument, and `audit` replays it."""
