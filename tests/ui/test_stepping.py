from hypothesis import given
from hypothesis import strategies as st

from game.ui.input.stepping import step

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@given(st.sets(st.tuples(st.integers(0, 30), st.integers(0, 16)), min_size=1, max_size=30))
def test_arrows_go_the_way_pressed_and_reach_everything(points):
    places = {point: point for point in points}
    leads_to = {point: {way: step(places, point, way) for way in DIRECTIONS} for point in points}
    for (x, y), targets in leads_to.items():
        assert all(to is None or (to[0] - x) * dx + (to[1] - y) * dy > 0 for (dx, dy), to in targets.items())
    for start in points:
        reached = {start}
        for _ in points:
            reached |= {to for point in reached for to in leads_to[point].values() if to}
        assert reached == points
