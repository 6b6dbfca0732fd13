import heapq
import random

import pytest

from solonqt.engine.toolkit.budget import GaveUp
from solonqt.engine.toolkit.position_table import PositionTable
from solonqt.engine.toolkit.priority_queue import PriorityQueue
from solonqt.engine.toolkit.random_numbers import RandomNumbers


def table_against_a_dict(wide):
    chance = random.Random(1)
    table = PositionTable(13_000, wide)
    counts = []
    for size in (50, 12_999, 20, 20, 2_000):  # It grows, shrinks and grows again.
        table.clear()
        known = {}
        lows = [0, 2**64 - 1, *(chance.getrandbits(64) for _ in range(size))]
        for _ in range(size):
            key = chance.choice(lows), chance.choice((0, 1, 2**64 - 1)) if wide else 0
            value = chance.choice((0, 7, 2**31 - 1))
            assert table.get(*key) == known.get(key, -1)
            if chance.random() < 0.5:
                assert table.add(*key, value) == known.get(key, -1)
                known.setdefault(key, value)
            else:
                assert table.put(*key, value) == known.get(key, -1)
                known[key] = value
        assert all(table.get(*key) == value for key, value in known.items())
        assert table.count == len(known)
        counts.append(table.count)
    return counts


def full_table(limit):
    table = PositionTable(limit)
    for key in range(limit):
        assert not table.is_full()
        table.add(key, 0, key)
    for store in (table.add, table.put):
        with pytest.raises(GaveUp):
            store(limit, 0, 0)
    answers = table.is_full(), table.put(5, 0, 9), table.get(5, 0), table.get(limit, 0)
    table.clear()
    with pytest.raises(ValueError, match="does not fit"):
        table.add(1, 1, 0)
    return *answers, table.get(5, 0), table.add(5, 0, 1)


def queue_against_heapq(newest_first):
    chance = random.Random(2)
    queue, plain = PriorityQueue(newest_first), []
    sign = -1 if newest_first else 1
    for item in (*range(4_000), 2**31 - 1):
        priority = chance.choice((-(2**31), 2**31 - 1, *range(-5, 5)))
        queue.push(priority, item)
        heapq.heappush(plain, (priority, sign * item))
        while plain and (chance.random() < 0.3 or item > 4_000):
            assert (queue.first_priority(), sign * queue.pop()) == heapq.heappop(plain)
    return queue.count, queue.pop()


def random_numbers():
    numbers = RandomNumbers(1234567)
    return [numbers.word() for _ in range(2)], [numbers.below(6) for _ in range(200)]


@pytest.mark.parametrize("wide", [False, True])
def test_the_table_answers_as_a_dict_does(same_both_ways, wide):
    assert max(same_both_ways(table_against_a_dict, wide)) > 8_000


def test_a_full_table_gives_up_and_loses_nothing(same_both_ways):
    assert same_both_ways(full_table, 3 << 12) == (True, 5, 9, -1, -1, -1)


@pytest.mark.parametrize("newest_first", [False, True])
def test_the_queue_orders_by_priority_and_then_by_item(same_both_ways, newest_first):
    assert same_both_ways(queue_against_heapq, newest_first) == (0, -1)


def test_the_random_numbers_are_those_of_splitmix64(same_both_ways):
    words, dice = same_both_ways(random_numbers)
    assert words == [6457827717110365317, 3203168211198807973]
    assert set(dice) == set(range(6))
