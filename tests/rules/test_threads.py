from concurrent.futures import ThreadPoolExecutor

from arkadia.rules.index import index_of
from tests.builders import case_level


def test_threads_share_no_prepared_geometry():
    level = case_level("link")
    shape = level.items[0].shape

    def prepared():
        return index_of(level), shape.polygons[0], shape.region

    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(prepared).result()
    assert not {*map(id, theirs)} & {*map(id, prepared())}
    assert all(first is second for first, second in zip(prepared(), prepared(), strict=True))
