"""In how many ways dice can show some tiles: the permanent of a matrix with repeated rows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import factorial, prod

from bogglekit.support.deadline import Deadline

Faces = Counter[str]


def count_rolls(tiles: Sequence[str], dice: Sequence[Sequence[str]], deadline: Deadline) -> int:
    """The dice are dealt out one by one. A state is how many of each tile are still needed, packed
    in an integer, and it is dropped as soon as the dice to come could not meet that need.
    """
    needs = Counter(tiles)
    bits = len(tiles).bit_length()
    shifts = {tile: bits * place for place, tile in enumerate(needs)}
    useful = [Counter(face for face in die if face in needs) for die in dice]
    to_come = Counter(tile for faces in useful for tile in faces)
    states = {sum(need << shifts[tile] for tile, need in needs.items()): 1}
    for faces in _narrowest_order(useful, needs):
        to_come.subtract(faces.keys())
        choices = [(shifts[tile], count, to_come[tile]) for tile, count in faces.items()]
        states = _deal(states, choices, (1 << bits) - 1, deadline)
    return states.get(0, 0) * prod(map(factorial, needs.values()))


def _deal(
    states: dict[int, int], choices: list[tuple[int, int, int]], mask: int, deadline: Deadline
) -> dict[int, int]:
    after: dict[int, int] = defaultdict(int)
    for state, ways in states.items():
        deadline.left()
        possible: list[tuple[int, int]] = []
        forced: list[tuple[int, int]] = []  # tiles that only this die can still supply
        for shift, count, to_come in choices:
            if need := state >> shift & mask:
                (forced if need > to_come else possible).append((shift, count))
        if len(forced) <= 1:
            for shift, count in forced or possible:
                after[state - (1 << shift)] += ways * count
    return after


def _narrowest_order(dice: list[Faces], needs: Faces) -> list[Faces]:
    """An order that keeps few tiles part dealt, and so few states. Greedy, from each first die."""
    total = Counter(tile for faces in dice for tile in faces)

    def width(tile: str, dealt: int) -> int:
        return max(1, min(needs[tile], dealt, total[tile] - dealt, total[tile] - needs[tile]) + 1)

    def greedy(first: int) -> tuple[float, list[Faces]]:
        order: list[Faces] = []
        left, dealt = dice.copy(), Counter[str]()
        states, cost = 1.0, 0.0

        def growth(faces: Faces) -> float:
            return prod(width(t, dealt[t] + 1) / width(t, dealt[t]) for t in faces)

        while left:
            faces = left.pop(
                min(range(len(left)), key=lambda at: growth(left[at])) if order else first
            )
            states *= growth(faces)
            cost += states
            dealt.update(faces.keys())
            order.append(faces)
        return cost, order

    return min(map(greedy, range(min(len(dice), 36))), key=lambda result: result[0])[1]
