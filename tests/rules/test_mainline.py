"""A game can be walked through again, and taken back to any turn."""

from rules import new_match
from rules.bots import decide


def test_the_mainline_and_a_rewind_give_the_positions_that_were_played():
    match = new_match(3, zoo="both", marina="fork", aerial_show="ridge", seed=2)
    starts, picked = [[], []], [[], []]
    while not match.is_over:
        starts[match.index].append(match)
        for seat in match.waiting:
            match = match.play(seat, decide("random", match.view(seat), 1))
        picked[match.index].append(match.game)
        match = match.reveal()
    assert any(match.games[1].rehoused)
    for index, game in enumerate(match.games):
        assert [*game.mainline()] == picked[index]
        assert [match.rewound(index, turn) for turn in range(len(starts[index]))] == starts[index]
