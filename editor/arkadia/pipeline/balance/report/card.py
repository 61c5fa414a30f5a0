"""One level's part of the page."""

from collections.abc import Mapping

import numpy as np

from arkadia.model.playable import Playable, PlayItem
from arkadia.pipeline.balance.report.entries import ReportedBoard
from arkadia.pipeline.balance.report.folder import picture_names
from arkadia.pipeline.balance.report.rates import item_tags, rate_tables
from arkadia.pipeline.balance.report.spread_plot import spread_plot
from arkadia.pipeline.balance.report.wording import percent
from arkadia.pipeline.reports.markup import escaped
from arkadia.render.heat import CONTOURS, heat_color


def card_of(entry: ReportedBoard) -> str:
    balance, tags = entry.balance, item_tags(entry.balance)
    label = entry.text.label or ("Special stage" if entry.is_stage else "")
    world = entry.part if entry.world and entry.part not in label else ""
    place = " · ".join(filter(None, (label, world, "Boss" if entry.is_boss else "")))
    flag = f'<p class="flag"><b>Out of order.</b> {escaped(entry.flag)}</p>\n' if entry.flag else ""
    unreached = "".join(
        f'<p class="flag"><b>Unreached {escaped(each.kind)}.</b> {escaped(each.text)}</p>\n'
        for each in balance.solution.unreached
    )
    return (
        f'<article id="{entry.anchor}">\n<header><h3><code>{escaped(entry.id)}</code> '
        f'<bdi>{escaped(entry.text.title)}</bdi></h3><p>{escaped(place)}</p><a href="#top">Top</a></header>\n'
        f"{_figures(entry)}{flag}{unreached}"
        f'<div class="pair">{_pictures(entry, tags)}</div>\n'
        f'<div class="flow"><section><h4>Totals</h4>{spread_plot(balance)}</section>\n'
        f"{''.join(rate_tables(balance, tags))}</div>\n</article>\n"
    )


def _figures(entry: ReportedBoard) -> str:
    balance, solution = entry.balance, entry.balance.solution
    figures = {
        "Difficulty": f"{balance.difficulty:.2f}",
        "Best possible" if solution.is_best_possible else "Best found": balance.best,
        "Bound": solution.bound,
        "Safe total": solution.safe_verdict.total,
        "Plays": f"{balance.overall.plays:,}",
    }
    listed = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in figures.items())
    return f'<dl class="figures">{listed}</dl>\n'


def _pictures(entry: ReportedBoard, tags: Mapping[PlayItem, str]) -> str:
    balance, (best, heat) = entry.balance, picture_names(entry.number)
    board = balance.playable
    letters = "".join(_tag(board, item, letter) for item, letter in tags.items())

    def figure(file: str, what: str, overlay: str, caption: str) -> str:
        return (
            f'<figure><a class="board" href="{file}" style="--shape:{board.width / board.height:.4f}">'
            f'<img src="{file}" alt="{escaped(f"{what} on {entry.id}")}" loading="lazy">{overlay}</a>'
            f"<figcaption>{what}{caption}</figcaption></figure>"
        )

    scale = f", as a share of all plays: {_heat_scale()}" if balance.overall.heat else ": at no place on the board."
    best_play = figure(best, "The best play found", "", f": a total of {balance.best}.")
    return best_play + figure(heat, "Where plays go wrong", letters, scale)


def _tag(board: Playable, item: PlayItem, letter: str) -> str:
    """On the outline's upper left, where it hides little of the figure."""
    outline = np.concatenate(item.shape.rings)
    x, y = (outline[outline.sum(axis=1).argmin()] / (board.width, board.height)).clip(0.03, 0.97)
    return f'<b class="tag" style="left:{x:.1%};top:{y:.1%}" title="{escaped(item.name)}">{letter}</b>'


def _heat_scale() -> str:
    keys = "".join(
        f'<span><i style="--heat:rgb({color.red()} {color.green()} {color.blue()} / {color.alphaF():.2f})"></i>'
        f"{percent(share)}</span>"
        for share, color in ((share, heat_color(share)) for share in CONTOURS)
    )
    return f'<span class="scale">{keys}</span>'
