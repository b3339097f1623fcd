"""Run from the root of a checkout."""

from pathlib import Path

from . import FILES

for path, text in FILES.items():
    Path(path).write_text(text(), encoding="utf-8")
    print(f"wrote {path}")
