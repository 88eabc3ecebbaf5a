"""The page as static files, in which Python runs in the visitor's browser."""
