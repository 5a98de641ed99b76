"""Cuts Inter down to the letters and weights that the pages use, from 880 KB to a few.

Run it after giving the pages a new symbol: pip install -e '.[font]' && python tools/cut_font.py
"""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

PACKAGE = files("fontpkg_inter")
FOLDER = Path(__file__).parent.parent / "static" / "fonts"
LETTERS = "".join(map(chr, range(32, 127))) + "\N{NO-BREAK SPACE}‘’“”–—…·×÷−±°²≈≤≥√∑Σ←→✓"  # noqa: RUF001
WEIGHTS = {"regular": 400, "bold": 650}

for name, weight in WEIGHTS.items():
    font = TTFont(str(PACKAGE / "files" / "Inter[opsz,wght].ttf"), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    cutter.populate(text=LETTERS)
    cutter.subset(font)
    font = instantiateVariableFont(font, {"opsz": 14, "wght": weight})
    font.flavor = "woff2"
    font.save(FOLDER / f"inter-{name}.woff2")
(FOLDER / "LICENSE").write_bytes((PACKAGE / "LICENSE").read_bytes())
