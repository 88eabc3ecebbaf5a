"""Counting the cycles through every cell, by a sweep along the board.

The cells *retire* one at a time, and each takes the links that it lacks from cells that have not
retired. The *frontier* is those of them that have a retired neighbour. What the retired cells
leave behind is a set of paths, and only two things about it matter for the rest of the board:

- its *pattern*, which is how many links each cell of the frontier has: 0, 1 or 2;
- its *pairing*, which says of the *ends*, the cells with one link, which two are on each path.

So the sweep keeps a *table* with the number of ways to each pairing of each pattern. No pairing
is stored: a pattern has a row of *entries*, and an entry's place in that row names its pairing.

| Module | Job |
|---|---|
| `cycles` | Runs the others, in this order |
| `order` | Chooses the order in which the cells retire |
| `turns` | Says what each retirement can do to a pattern |
| `patterns` | Finds the patterns that lie on the way to a tour |
| `stages` | Pairs each turn with the patterns before and after it |
| `transitions` | Says which pattern each one leads to |
| `pairings` | Says which pairing each one leads to |
| `layout` | Cuts a table into blocks, and says how wide its entries are |
| `survey` | Works out the size of every table, and the memory, before any counting |
| `advice` | Refuses a count that will not fit, and announces a long one |
| `tables` | Fills each table from the one before, with `adding` and the memory of `store` |
"""
