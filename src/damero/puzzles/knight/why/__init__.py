"""Why a board has no tour: `reasoner` finds an argument, and `audit` replays it."""
