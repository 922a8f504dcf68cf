from pygame import Surface

from game.ui.images.cache import ImageCache


def kept_after(sides, pixels, at_least):
    cache = ImageCache(pixels, at_least)
    for key, side in enumerate(sides):
        cache.get(key, lambda side=side: Surface((side, side)))
    return [key for key in range(len(sides)) if key in cache]


def test_within_its_budget_it_keeps_the_newest():
    assert kept_after([10] * 5, pixels=300, at_least=1) == [2, 3, 4]


def test_a_boards_worth_of_large_images_may_exceed_the_budget():
    assert kept_after([20] * 5, pixels=300, at_least=4) == [1, 2, 3, 4]


def test_images_of_another_size_get_no_share_of_that_excess():
    assert kept_after([10, 10, 20, 20], pixels=300, at_least=4) == [2, 3]
