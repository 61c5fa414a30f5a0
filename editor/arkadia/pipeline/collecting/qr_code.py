"""A link as a QR code."""

_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_BLACK_ON_WHITE, _USUAL_COLOURS = "\x1b[38;5;16;48;5;231m", "\x1b[0m"


def qr_modules(link: str) -> list[list[bool]]:
    """The code's rows with their clear margin. True is dark."""
    import segno

    return [[bool(module) for module in row] for row in segno.make_qr(link).matrix_iter(border=4)]


def qr_text(link: str, *, is_coloured: bool) -> str:
    """The code in block characters. Colours make it dark on light in any terminal, as some cameras need."""
    rows = qr_modules(link)
    rows.append([False] * len(rows))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    lines = ("".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs)
    return "\n".join(f"{_BLACK_ON_WHITE}{line}{_USUAL_COLOURS}" if is_coloured else line for line in lines)
