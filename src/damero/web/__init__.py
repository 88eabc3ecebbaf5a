"""The web page. Its scripts know no puzzle: they send a position, and draw the view that returns.

A click goes through `static/game.js`, `app`, `handler` and `actions`, and comes back from `view`.

| Module | Job |
|---|---|
| `tab`, `position`, `layout` | What a puzzle fills in: a `Tab`, its `Position`, and its controls |
| `server`, `app` | `damero serve`, and its HTTP routes |
| `in_browser` | The same routes on the static site, where Python runs in the browser |
| `handler`, `actions` | Answer a request, for either host |
| `fields`, `links` | Read a request's fields; read and write a link |
| `search`, `blame` | "Finish it", hints and shows, through `damero.solving`; what to take back |
| `supply`, `sheets` | New puzzles, and the day's; sheets to print |
| `deducing` | The position and the hints of a puzzle that has queens and crosses |
| `view`, `scene_diff` | What the page shows of a position, and its board as JSON |
| `setup` | The words and the tabs that the page starts with |

| In `static` | Job |
|---|---|
| `page.js` | Start the page, and connect its parts |
| `game.js`, `history.js`, `queue.js` | Each tab's position; its undo; send the moves in order |
| `buttons.js`, `player.js` | Check, Hint and the other searches; replay a show's steps |
| `scoreboard.js`, `records.js` | The clock and the result; best times and the streak |
| `board.js`, `scene.js`, `gestures.js` | Draw the board; turn clicks and keys into moves |
| `tabs.js`, `controls.js`, `dom.js` | The tabs, their controls, and the message |
| `settings.js`, `storage.js` | Language, theme and helpers; what lasts between visits |
| `clipboard.js`, `pictures.js`, `sheets.js` | Pastes and links; pictures in and out; printing |
| `api.js`, `host.js` | Call the library |

The static site adds `hosted`, whose `host.js` calls a Python in the browser in place of the server.
"""
