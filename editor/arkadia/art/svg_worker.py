"""Draws an SVG as a PNG. Run as a script, it reads standard input and writes standard output."""

import sys

import font_source_sans_pro
import resvg_py

_FONT = "Source Sans Pro"


def draw(source: str, side: int) -> bytes:
    # Only the packaged font: the machine's own fonts would make exports differ between machines.
    return resvg_py.svg_to_bytes(
        svg_string=source,
        width=side,
        height=side,
        dpi=96,
        skip_system_fonts=True,
        font_files=[font_source_sans_pro.font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProBold")],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
        monospace_family=_FONT,
    )


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(draw(sys.stdin.buffer.read().decode(), int(sys.argv[1])))
    except ValueError as error:
        sys.exit(str(error))
