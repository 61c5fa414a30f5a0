"""Which page of the next proof each board takes."""

import pytest

from arkadia.model.board import Level
from arkadia.pipeline.importers.pdf import worker
from arkadia.pipeline.importers.pdf.proofs import match_pages
from tests.pdfs import BLUE, board, pdf

A, B, C, D = map(board, range(4))
B_TOUCHED_UP = f"{B} {BLUE} 300 40 9 9 re f"
REDRAWN = f"{BLUE} 0 0 400 100 re f"


@pytest.mark.parametrize(
    ("before", "after", "expected", "left_out"),
    [
        ({1: A, 2: B, 3: C}, [A, B_TOUCHED_UP, C], [1, 2, 3], []),
        ({1: A, 2: B, 3: C}, [A, REDRAWN, C], [1, 2, 3], []),
        ({1: A, 2: B, 3: C}, [A, D, B_TOUCHED_UP, C], [1, 3, 4], []),
        ({1: A, 2: B, 3: C}, [A, C], [1, 0, 2], []),
        ({1: A, 2: B, 3: C}, [A, C, D], [1, 0, 2], []),
        ({1: A, 2: B, 3: C}, [C, A, B], [2, 3, 1], []),
        ({1: A, 2: B, 3: C}, [D, A, REDRAWN, C], [2, 3, 4], []),
        ({1: A, 2: A, 3: A}, [A, A], [1, 2, 0], []),
        ({2: A, 3: B}, [REDRAWN, A, D, B, C], [2, 4], [1]),
        ({0: B, 1: A}, [A, B], [2, 1], []),
    ],
    ids=["changed", "redrawn", "added", "removed", "replaced", "moved", "shifted", "twins", "cover", "restored"],
)
def test_a_board_follows_its_page(tmp_path, before, after, expected, left_out):
    (old := tmp_path / "old.pdf").write_bytes(pdf(*before.values()))
    (new := tmp_path / "new.pdf").write_bytes(pdf(*after))
    (assets := tmp_path / "assets").mkdir()
    for index, number in enumerate(before, 1):
        (assets / f"{number}.png").write_bytes(worker.draw_page(old, index).picture)
    previews = [worker.preview_page(new, number + 1) for number in range(len(after))]
    worker._renderer.cache_clear()
    proof = match_pages(assets, [Level(str(n), art=f"{n}.png", page=n) for n in before], previews)
    assert (list(proof.pages.values()), sorted(proof.left_out)) == (expected, left_out)
