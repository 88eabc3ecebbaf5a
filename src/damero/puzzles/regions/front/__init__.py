"""Where the coloured regions meet their users: commands, files, results and the page."""
