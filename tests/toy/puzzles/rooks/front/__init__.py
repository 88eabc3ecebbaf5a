"""How the rooks meet their users."""
