import argparse
import json

import pytest
import shapely
from PIL import Image, ImageDraw

from arkadia.cli import trace
from arkadia.errors import InputError
from tests.builders import svg

BOX = "--box=20,20,130,130"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        parser = argparse.ArgumentParser()
        trace.add_arguments(parser)
        status = trace.run(parser.parse_args([str(argument) for argument in arguments]))
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def image(tmp_path):
    """A square that is blue above and red below, and a disc."""
    picture = Image.new("RGB", (400, 150), "wheat")
    draw = ImageDraw.Draw(picture)
    draw.rectangle((40, 40, 109, 109), "red")
    draw.rectangle((40, 40, 109, 59), "blue")
    draw.ellipse((180, 40, 249, 109), "green")
    picture.save(tmp_path / "board.png")
    return tmp_path / "board.png"


def shapes(output):
    lines = (json.loads(line)["shape"] for line in output.splitlines())
    return [shapely.MultiPolygon([(outer, holes) for outer, *holes in shape]) for shape in lines]


def test_prints_a_shape_for_each_box(run, image):
    status, output, errors = run(image, BOX, "--box", "270,130,160,20", "--json")
    square, disc = shapes(output)
    assert (status, errors) == (0, "")
    assert square.bounds == pytest.approx((40, 40, 110, 110), abs=0.6)
    assert disc.bounds == pytest.approx((180, 40, 250, 110), abs=0.6)


def test_prints_a_readable_line_with_less_detail(run, image):
    assert run(image, BOX, "--detail", 3)[1].startswith("box 20,20,130,130: parts 1, holes 0, vertices 4, path M")


def test_strokes_apply_in_order_to_their_own_box(run, image):
    square, disc = shapes(run(image, BOX, "--box=160,20,270,130", "--exclude", "60,50,80,50", "--json")[1])
    assert square.bounds[1] == pytest.approx(60, abs=1)
    assert disc.area > 3700
    (square,) = shapes(run(image, BOX, "--exclude", "60,50", "--include", "60,50", "--json")[1])
    assert square.area == pytest.approx(4900, rel=0.02)


@pytest.mark.parametrize("side", [10, 9000])
def test_an_svg_is_measured_at_its_stated_size(run, tmp_path, side):
    path = tmp_path / "figure.svg"
    path.write_text(svg(f'<rect x="{side * 0.3}" y="{side * 0.02}" width="40%" height="60%"/>', side, side / 10))
    (shape,) = shapes(run(path, f"--box={side * 0.2},0,{side * 0.8},{side / 10}", "--json")[1])
    assert shape.bounds == pytest.approx([side * share for share in (0.3, 0.02, 0.7, 0.08)], abs=side / 500)


def test_an_empty_box_is_a_problem_but_the_others_are_traced(run, image):
    status, output, errors = run(image, "--box=300,20,390,130", BOX, "--json")
    assert status == 1
    assert [shape.is_empty for shape in shapes(output)] == [True, False]
    assert "no figure in box 300,20,390,130" in errors


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--box=1,2,3", "four numbers"),
        ("--box=1,2,nan,4", "four numbers"),
        ("--box=5,5,5,50", "no area"),
        ("--include=1,2,3", "pairs of numbers"),
        ("--detail=-1", "0 or more"),
    ],
)
def test_names_a_malformed_argument(run, image, capsys, option, cause):
    with pytest.raises(SystemExit):
        run(image, BOX, option)
    assert cause in capsys.readouterr().err


def test_names_an_unusable_input(run, image):
    with pytest.raises(InputError, match="off the picture, which is 400 by 150"):
        run(image, "--box=500,0,600,100")
    with pytest.raises(InputError, match="--exclude stroke at 300,5 is in no box"):
        run(image, BOX, "--exclude=300,5")
    with pytest.raises(InputError, match="can't be read"):
        run(image.with_name("missing.png"), BOX)
