"""Telling contours that are on their figures from those that have slid. `./run benchmark unseen` tries many more."""

import numpy as np
import pytest

from tests.art import scenes
from tests.art.outlined_scenes import Kind, judged
from tests.builders import SAMPLES


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the sample pictures")
def test_sample_sprites_on_their_backgrounds(tmp_path):
    true, slid, _ = judged(scenes.sample_sprites(), scenes.sample_grounds(), range(4), Kind(), tmp_path)
    assert len(true) == 36
    assert np.mean(true) <= 0.03
    assert np.mean(slid) >= 0.9


@pytest.mark.parametrize(
    "kind",
    [Kind(quality=50), Kind(pixels=400), Kind(outline="box"), Kind(is_cut=True), Kind(is_covered=True)],
    ids=repr,
)
def test_made_up_figures_on_a_busy_ground(tmp_path, kind):
    random = np.random.default_rng(0)
    sprites, grounds = [scenes.made_up_sprite(random) for _ in range(4)], [scenes.made_up_ground(random)]
    true, slid, _ = judged(sprites, grounds, [0], kind, tmp_path)
    assert (len(true), sum(true)) == (9, 0)
    assert sum(slid) >= 7
