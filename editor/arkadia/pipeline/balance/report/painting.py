"""A board's two pictures: the best play, and the heat map."""

from functools import cache, partial

from arkadia.errors import InputError
from arkadia.pipeline.balance.report.entries import ReportedBoard
from arkadia.pipeline.balance.report.folder import COMMAND, picture_names
from arkadia.pipeline.reports.page import as_jpeg, signature
from arkadia.render import pictures
from arkadia.render.heat import with_heat
from arkadia.render.image import as_png, render_image

_SIDE = 720


def paint_pictures(entry: ReportedBoard) -> dict[str, bytes]:
    """By file name."""
    board, solution = entry.board.source, entry.balance.solution
    scale = _SIDE / max(board.width, board.height)

    @cache
    def source(wanted: pictures.Wanted) -> pictures.Picture | InputError:
        return (pictures.load if wanted.name == board.art else pictures.load_again)(entry.assets, wanted, scale)

    render = partial(render_image, entry.board, entry.text, entry.assets, _SIDE, source=source)
    images = render(solution.verdict, solution.best.token), with_heat(render(), entry.balance.overall, board.rect)
    jpegs = (as_jpeg(as_png(image), signature(COMMAND)) for image in images)
    return dict(zip(picture_names(entry.number), jpegs, strict=True))
