"""Cuts Inter down to the letters and weights that the pages use, from 880 KB to 12.

Run it after giving the pages a new symbol: pip install -e '.[font]' && python tests/cut_font.py
"""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.varLib.instancer import instantiateVariableFont

PACKAGE = files("fontpkg_inter")
FOLDER = Path(__file__).parent.parent / "static" / "fonts"
# Programs are set in another face, so their signs are left out.
ASCII = "".join(letter for letter in map(chr, range(32, 127)) if letter not in "$@\\^`{|}~")
LETTERS = ASCII + "\N{NO-BREAK SPACE}‘’“”–—…·×÷−±°²≈≤≥√∑Σ←→✓"  # noqa: RUF001
WEIGHTS = (400, 650)  # regular to bold
UNITS = 512  # to the em: a coarser grid compresses better, and is still far finer than a pixel

options = subset.Options(layout_features=["kern", "tnum"], hinting=False, name_IDs=[0, 1, 2])
options.drop_tables += ["MVAR", "gasp", "meta"]
cutter = subset.Subsetter(options)
cutter.populate(text=LETTERS)

font = TTFont(str(PACKAGE / "files" / "Inter[opsz,wght].ttf"), recalcTimestamp=False)
cutter.subset(font)
# Bold takes the regular weight's kerning, which nobody can see and which halves that table.
regular = instantiateVariableFont(font, {"opsz": 14, "wght": WEIGHTS[0]})
font = instantiateVariableFont(font, {"opsz": 14, "wght": WEIGHTS})
font["GPOS"], font["GDEF"] = regular["GPOS"], regular["GDEF"]
scale_upem(font, UNITS)
font.flavor = "woff2"
font.save(FOLDER / "inter.woff2")
(FOLDER / "LICENSE").write_bytes((PACKAGE / "LICENSE").read_bytes())
