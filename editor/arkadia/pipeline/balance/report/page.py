"""The page: what was played, the curve, a summary, and a card for each level."""

from collections.abc import Sequence
from importlib.resources import files as package_files
from itertools import groupby

from arkadia.analysis.curve import Curve
from arkadia.model.balance import Mishap, Trial
from arkadia.pipeline.balance.report.card import card_of
from arkadia.pipeline.balance.report.curve_plot import inline_curve
from arkadia.pipeline.balance.report.entries import ReportedBoard
from arkadia.pipeline.balance.report.folder import COMMAND, CURVE
from arkadia.pipeline.balance.report.wording import caveat_of, conditions_of, percent
from arkadia.pipeline.reports.markup import escaped
from arkadia.pipeline.reports.page import html_page

_TERMS = {
    "Difficulty": "The share of the best found that players leave behind, on average. A total below 0 counts as 0.",
    "Best found": "The highest total that the solver reached.",
    "Bound": "No play without Shields scores more. Where the best found meets it, nothing better exists.",
    "Safe total": "For the missions alone; on a stage, for the best place with room round it.",
    "Totals": "A bar's height is a share of that group's plays. “Mostly” runs from the 10th to the 90th percentile.",
    "Missions": "Completed means paid all its times. The small figure is how many times it paid, on average.",
    "Heat maps": "All are on one scale. Letters mark the items that the tables name.",
}


def page_of(entries: Sequence[ReportedBoard], curve: Curve, campaign_title: str, trial: Trial) -> bytes:
    title = escaped(f"Balance of {campaign_title}" if campaign_title else "Balance")
    style = package_files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    content = _content(entries, curve, trial) if entries else "<p>There is no ready level.</p>"
    return html_page(COMMAND, title, style, f'<h1 id="top">{title}</h1>\n{content}')


def _content(entries: Sequence[ReportedBoard], curve: Curve, trial: Trial) -> str:
    balances = [each.balance for each in entries]
    terms = "".join(f"<dt>{term}</dt><dd>{meaning}</dd>" for term, meaning in _TERMS.items())
    # One point is no curve, and one row no summary.
    overview = _curve(entries, curve) + _summary(entries, curve) if len(entries) > 1 else ""
    return (
        f'<p>{escaped(conditions_of(balances, trial))}</p>\n<p class="caveat">{caveat_of(balances)}</p>\n'
        f'<details><summary>How to read the figures</summary><dl class="terms">{terms}</dl></details>\n'
        f"{overview}<h2>{'Each board' if overview else 'The board'}</h2>\n{''.join(map(card_of, entries))}"
    )


def _curve(entries: Sequence[ReportedBoard], curve: Curve) -> str:
    flags = [escaped(reason) for reason in curve.odd_worlds.values()]
    flags += (f'<a href="#{each.anchor}">{escaped(each.flag)}</a>' for each in entries if each.flag)
    if flags:
        order = f'<h4>Out of order</h4><ul class="flags">{"".join(f"<li>{flag}</li>" for flag in flags)}</ul>'
    elif curve.worlds:
        order = "<p>Nothing is out of order.</p>"
    else:
        order = "<p>Order is judged only when a campaign's worlds are played whole.</p>"
    return (
        f'<h2>Difficulty curve</h2>\n<section class="panel"><div class="scrolls">{inline_curve(entries, curve)}</div>\n'
        f'{order}<p>The plot alone: <a href="{CURVE}">{CURVE}</a></p></section>\n'
    )


def _summary(entries: Sequence[ReportedBoard], curve: Curve) -> str:
    groups = [escaped(name.title()) for name in entries[0].balance.groups]
    columns = ("Board", "Difficulty", "Best", "Bound", "Safe", *groups, "Void", "Plays", "Notes")
    head = "".join(f'<th scope="col">{name}</th>' for name in columns)
    bodies, has_worlds = [], any(each.world for each in entries)
    for (world, part), run in groupby(entries, lambda each: (each.world, each.part)):
        mean = f" <small>mean {curve.worlds[world.id]:.2f}</small>" if world and world.id in curve.worlds else ""
        odd = ' <span class="odd">out of order</span>' if world and world.id in curve.odd_worlds else ""
        heading = f'<tr><th scope="rowgroup" colspan="{len(columns)}">{escaped(part)}{mean}{odd}</th></tr>\n'
        bodies.append(f"<tbody>{heading if has_worlds else ''}{''.join(map(_summary_row, run))}</tbody>")
    return (
        f'<h2>Summary</h2>\n<section class="panel"><div class="scrolls"><table class="summary">'
        f"<thead><tr>{head}</tr></thead>\n{''.join(bodies)}</table></div>\n"
        "<p>Players' columns give their mean total, as a share of the best found.</p></section>\n"
    )


def _summary_row(entry: ReportedBoard) -> str:
    balance, solution, overall = entry.balance, entry.balance.solution, entry.balance.overall
    figures = (
        balance.best,
        solution.bound,
        solution.safe_verdict.total,
        *(percent(balance.share(name)) for name in balance.groups),
        percent(overall.rate(overall.mishaps[Mishap.VOID])) if Mishap.VOID in balance.mishaps else "",
        f"{overall.plays:,}",
    )
    notes = (
        "boss" if entry.is_boss else "",
        '<span class="odd">out of order</span>' if entry.flag else "",
        f'<span class="odd">{len(solution.unreached)} unreached</span>' if solution.unreached else "",
    )
    return (
        f'<tr><th scope="row"><a href="#{entry.anchor}"><code>{escaped(entry.id)}</code> '
        f"<bdi>{escaped(entry.text.title)}</bdi></a></th>"
        f'<td class="difficulty" style="--share:{balance.difficulty:.1%}">{balance.difficulty:.2f}</td>'
        f"{''.join(f'<td>{escaped(str(each))}</td>' for each in figures)}"
        f"<td>{', '.join(filter(None, notes))}</td></tr>\n"
    )
