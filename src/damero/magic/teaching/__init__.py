"""Why a grid has no completion: `reasoner` finds an argument, and `audit` replays it."""
