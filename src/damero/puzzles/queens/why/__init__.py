"""Why a position has no placement: `reasoner` finds an argument, and `audit` replays it."""
