"""The page and its server. Every rule and every search that the page uses is the library's."""
