import io
import random

import numpy as np
import pytest
from PIL import Image, ImageOps

from arkadia.pipeline.targets.bundle.scenes.atlas import assemble, pack
from arkadia.render.image import encoded


def test_frames_lie_apart_on_pages_of_at_most_2048_pixels_unless_one_is_larger():
    chance = random.Random(1)
    sizes = {number: (chance.randint(1, 500), chance.randint(1, 500)) for number in range(200)}
    *pages, alone = pack(sizes | {"wide": (3000, 10)})
    assert (alone.width, alone.height, alone.frames) == (3000, 10, {"wide": (0, 0, 3000, 10)})
    assert {key: frame[2:] for page in pages for key, frame in page.frames.items()} == sizes
    assert len(pages) <= 4
    for page in pages:
        taken = np.zeros((page.height, page.width), bool)
        assert max(taken.shape) <= 2048
        for x, y, width, height in page.frames.values():
            cell = taken[y - 4 : y + height + 4, x - 4 : x + width + 4]
            assert (cell.shape, cell.any()) == ((height + 8, width + 8), False)
            cell[:] = True


@pytest.mark.parametrize("shrunk", [1, 2, 4])
def test_filtering_a_frame_finds_only_its_own_color(shrunk):
    """A game reads the texels next to a frame too, and mixes in the colour of clear ones."""
    chance = random.Random(2)
    colors = {key: tuple(chance.randrange(256) for _ in "rgb") for key in range(30)}
    images = {
        key: ImageOps.expand(Image.new("RGBA", (chance.randint(1, 40), chance.randint(1, 40)), color), key % 3)
        for key, color in colors.items()
    }
    [page] = pack({key: image.size for key, image in images.items()})
    atlas = assemble(page, (images[key] for key in page.frames))
    mipmap = np.asarray(Image.open(io.BytesIO(encoded(atlas, "webp", lossless=True))).convert("RGB").reduce(shrunk))
    for key, (x, y, width, height) in page.frames.items():
        left, top = (int(at / shrunk - 0.5) for at in (x, y))
        right, bottom = (int(at / shrunk + 0.5) + 1 for at in (x + width, y + height))
        assert (mipmap[top:bottom, left:right] == colors[key]).all()
        assert atlas.crop((x, y, x + width, y + height)).getchannel("A") == images[key].getchannel("A")


def test_lossy_webp_keeps_the_alpha_and_the_color_under_clear_edges():
    [page] = pack({"coin": (40, 40)})
    atlas = assemble(page, [ImageOps.expand(Image.new("RGBA", (8, 8), (250, 200, 20)), 16)])
    decoded = np.asarray(Image.open(io.BytesIO(encoded(atlas, "webp"))), int)
    assert (decoded[..., 3] == np.asarray(atlas)[..., 3]).all()
    assert np.abs(decoded[..., :3] - (250, 200, 20)).max() <= 4
