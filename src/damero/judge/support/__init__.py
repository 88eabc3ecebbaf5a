"""Code that is built into the programs that are judged, or run before them. damero imports none."""
