"""Layers can be told apart in a still picture, and hide no symbol. docs/art.md has the design."""

from itertools import combinations, pairwise

import pytest

from game import catalogue
from game.engine.layout import MAX_LAYERS, Layout
from game.presenter.board import size_style
from tests.browser.table import LAPTOP, PHONE, Table
from tests.conftest import thorough

TOWER = Layout([(0, 0, 0), (4, 4, 0), *((2, 2, z) for z in range(MAX_LAYERS))])
# A tile's place is linear in its space, so one of each layer gives the measures of all.
MEASURE = """(board, [style, layers]) => {
    const tile = board.querySelector("button");
    board.style.cssText = style;
    board.replaceChildren(...Array.from({ length: layers }, (_, z) => {
        const copy = tile.cloneNode(true);
        copy.querySelector("use").removeAttribute("href");
        copy.style.cssText = `--x:0;--y:0;--z:${z}`;
        return copy;
    }));
    return [...board.children].map(node => {
        const [body, face] = [node, node.firstChild].map(part => part.getBoundingClientRect());
        const style = getComputedStyle(node.firstChild);
        const margin = side =>
            parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`]);
        return {
            step: [face.width, face.height],
            body: [[body.left, body.right], [body.top, body.bottom]],
            symbol: [
                [face.left + margin("Left"), face.right - margin("Right")],
                [face.top + margin("Top"), face.bottom - margin("Bottom")],
            ],
        };
    });
}"""


def most_hidden(layout, layers):
    """In pixels, of any tile's symbol by any higher tile that can be there while it is uncovered.

    The symbol is the whole box that a face draws in, with its corner mark.
    """

    def overlap(lower, upper, half_tiles, axis):
        start, end = layers[lower]["symbol"][axis]
        shift = half_tiles / 2 * layers[0]["step"][axis]
        near, far = (edge + shift for edge in layers[upper]["body"][axis])
        return min(end, far) - max(start, near)

    neighbours = {
        (lower, upper, x - left, y - top)
        for (left, top, lower), (x, y, upper) in combinations(layout.spaces, 2)
        if upper > lower and 2 <= max(abs(x - left), abs(y - top)) <= 4
    }
    return max(
        min(overlap(lower, upper, across, 0), overlap(lower, upper, down, 1))
        for lower, upper, across, down in neighbours
    )


@pytest.mark.parametrize("size", [PHONE, thorough((1180, 820))], ids=str)
def test_no_tile_hides_the_symbol_of_an_uncovered_one_at_any_point_in_a_game(open_page, size):
    table = Table(open_page(size, reduced_motion="reduce")).deal("umbrella")
    layouts = {"tower": TOWER} | {
        each.slug: each.layout
        for entry in catalogue.entries().values()
        for each in (entry, entry.upright)
    }
    hidden = {
        slug: most_hidden(
            layout, table.board.evaluate(MEASURE, [size_style(layout), layout.layers])
        )
        for slug, layout in layouts.items()
    }
    assert {slug: pixels for slug, pixels in hidden.items() if pixels > 0.1} == {}


def brightness(page, points):
    """As drawn on the screen, in grey, from 0 to 255."""
    return page.evaluate(
        """async ([bytes, points]) => {
            const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
            const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
            canvas.drawImage(picture, 0, 0);
            return points.map(([x, y]) => {
                const [red, green, blue] = canvas.getImageData(x, y, 1, 1).data;
                return 0.3 * red + 0.59 * green + 0.11 * blue;
            });
        }""",
        [list(page.screenshot(clip={"x": 0, "y": 0, "width": 1000, "height": 760})), points],
    )


def blank_turtle(open_page, *, shade):
    table = Table(open_page(LAPTOP, reduced_motion="reduce")).deal()
    table.page.mouse.move(0, 0)
    table.page.evaluate(
        """shade => {
            document.documentElement.dataset.shade = shade;
            for (const use of document.querySelectorAll("#board use")) use.remove();
        }""",
        shade,
    )
    return table


def point_on(table, space, across=0.5, down=0.5):
    box = table.tile(space).locator("svg").bounding_box()
    return [box["x"] + across * box["width"], box["y"] + down * box["height"]]


def test_a_raised_tile_shades_lower_neighbours_on_every_side_but_not_level_ones(open_page):
    table = blank_turtle(open_page, shade=False)
    sides = [(0.85, 0.5), (0.09, 0.5), (0.5, 0.88), (0.5, 0.07)]
    beside_a_step = ["8,6,1", "18,6,1", "12,2,1", "12,12,1"]
    beside_their_layer = ["12,2,1"] * 2 + ["8,6,1"] * 2
    points = [
        point
        for spaces in (beside_a_step, beside_their_layer)
        for space, side in zip(spaces, sides, strict=True)
        for point in (point_on(table, space, *side), point_on(table, space))
    ]
    seen = brightness(table.page, points)
    ratios = [edge / middle for edge, middle in zip(seen[::2], seen[1::2], strict=True)]
    assert max(ratios[:4]) < 0.88
    assert min(ratios[4:]) > 0.98


def test_each_layer_is_lighter_than_the_last_and_no_free_tile_is_as_dark_as_a_blocked_one(
    open_page,
):
    table = blank_turtle(open_page, shade=True)
    free = [point_on(table, space) for space in ["2,0,0", "8,6,1", "10,6,2", "13,7,4"]]
    seen = brightness(table.page, [*free, point_on(table, "14,8,3", 0.8, 0.85)])
    *tones, lightest_blocked = seen
    assert all(upper - lower >= 5 for lower, upper in pairwise(tones))
    assert tones[0] - lightest_blocked >= 10


def test_a_tap_on_any_part_of_an_uncovered_face_lands_on_its_tile(open_page):
    table = Table(open_page(LAPTOP, reduced_motion="reduce")).deal()
    # The top tile, each corner of the layers below it, and neighbours at half-tile offsets.
    spaces = ["13,7,4", "10,4,2", "16,10,2", "8,2,1", "18,12,1", "0,7,0", "2,6,0", "26,7,0"]
    spaces += ["6,6,0", "20,6,0"]
    for space in spaces:
        points = [point_on(table, space, x, y) for x in (0.08, 0.88) for y in (0.08, 0.88)]
        hit = table.page.evaluate(
            "points => points.map(point => document.elementFromPoint(...point).dataset.tile)",
            points,
        )
        assert hit == [space] * 4
    side = point_on(table, "13,7,4", 1.04, 0.3)
    assert (
        table.page.evaluate("p => document.elementFromPoint(...p).dataset.tile", side) == "13,7,4"
    )


def test_zoom_multiplies_the_fitted_size(open_page):
    table = Table(open_page(PHONE, reduced_motion="reduce")).deal("umbrella")
    fitted = table.board.bounding_box()
    table.page.locator(".table").evaluate("node => node.style.setProperty('--zoom', 2)")
    zoomed = table.board.bounding_box()
    for length in ("width", "height"):
        assert zoomed[length] == pytest.approx(2 * fitted[length], abs=0.1)
