"""How this puzzle meets its users: its record, commands, inputs, results, scenes and page."""
