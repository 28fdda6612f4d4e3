"""From keys to a move."""

from random import Random

import pytest

from draftosaurus_tui.screens.game.turn_pictures import drafted_tray
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.playing.turn import fork_advice
from rules import Crossing, Face, Hatch, Move, Reason, Species, Step, View
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.places import area_of
from rules.setup import Setup
from rules.sides import PENS, Side
from rules.view import PublicView
from rules.zoo import Zoo
from tests.support.games import played, sitting

REX, TRI, STE, PAR, SPI, BRA, PLE, PTE = Species


def draft_of(hand, players=3, side=Side.SUMMER, marina=None, die=Face.NO_TREX, **zoo):
    boards = marina and shipped_marina(marina), shipped_mountain("ridge") if PTE in hand else None
    own = Zoo.empty(side, *boards)._replace(**zoo)
    public = PublicView(Setup(players, side, *boards), (own,) * players, die, ())
    return Draft(View(public, 1, tuple(hand), ()))


def test_a_plain_move_is_a_number_and_a_letter_in_either_order():
    for steps in ("number first", "letter first"):
        draft = draft_of([REX, TRI, STE])
        actions = [lambda d=draft: d.pick(2), lambda d=draft: d.pick_area("king")]
        for action in actions if steps == "number first" else reversed(actions):
            assert draft.unanswered is Step.PLACE
            action()
        assert (draft.move, draft.unanswered) == (Move(STE, "king"), None)


def test_a_barred_pen_says_why_and_leaves_nothing_to_confirm():
    draft = draft_of([REX, TRI], die=Face.WOODLANDS)
    draft.pick(0), draft.pick_area("king"), draft.pick_area("meadow")
    assert (draft.move, draft.refusal) == (None, Reason.WRONG_TERRAIN)


def test_an_only_answer_is_preselected_and_its_key_still_works():
    draft = draft_of([TRI, PLE], players=2, marina="straight")
    draft.pick(1)
    assert (draft.move, draft.unanswered) == (Move(PLE, "river", discard=TRI), None)
    draft.pick_area("river"), draft.pick(0)
    assert (draft.move, draft.unanswered) == (Move(PLE, "river", discard=TRI), None)


def test_a_place_that_was_filled_in_never_turns_the_next_number_into_a_discard():
    draft = draft_of([TRI, PLE, STE], players=2, marina="straight")
    draft.pick(1)
    assert (draft.move, draft.asked) == (Move(PLE, "river"), None)
    draft.pick(0)
    assert (draft.placing.species, draft.discard) == (TRI, None)
    for accept in (Draft.go_on, lambda each: each.pick_area("river")):
        draft.pick(1), accept(draft)
        assert draft.asked is Step.DISCARD
        draft.step_back()
        assert (draft.move, draft.asked) == (Move(PLE, "river"), None)


def test_a_nest_that_was_filled_in_never_turns_the_next_number_into_an_egg():
    draft = draft_of([TRI, PTE], nests=("1b", "2b", "3"), eggs=(REX, BRA))
    draft.pick(1), draft.pick(0)
    assert draft.placings[Step.PLACE].species is TRI
    draft.pick(1), draft.go_on(), draft.pick(0)
    assert (draft.landed.to, draft.placing.species) == ("nest:1a", REX)


def test_two_numbers_in_a_row_are_a_change_of_mind_even_with_the_place_picked_first():
    draft = draft_of([REX, TRI, STE], players=2)
    draft.pick_area("trio"), draft.pick(0), draft.pick(1)
    assert (draft.move, draft.asked) == (Move(TRI, "trio"), None)


def test_at_the_discard_the_kept_pieces_own_number_goes_back_to_it_and_never_discards_its_twin():
    draft = draft_of([REX, TRI, STE, STE], players=2)
    draft.pick(2), draft.pick_area("trio"), draft.pick(0)
    assert draft.move == Move(STE, "trio", discard=REX)
    draft.pick(2), draft.pick(1)
    assert (draft.move, draft.asked) == (Move(TRI, "trio"), None)


def test_the_pyramids_key_goes_round_the_legal_slots():
    pens = ((), (), (), (), (), (REX, None, None, None, None, None))
    draft = draft_of([REX, TRI], side=Side.WINTER, die=Face.GRASSLANDS, pens=pens)
    draft.pick(1)
    assert [draft.pick_area("pyramid") or draft.move.to[-1] for _ in range(3)] == ["1", "2", "1"]
    draft.pick(0)
    assert draft.move == Move(REX, "pyramid:2")


def test_all_swim_unless_the_player_says_otherwise():
    draft = draft_of([REX, TRI], marina="straight", river=(PLE, PLE))
    draft.pick(0), draft.pick_area("king")
    assert (draft.move.swim, draft.unanswered) == ((Crossing("river", "harbour", 2),), None)
    assert [draft.next_swim() or draft.move.swim for _ in range(2)] == [
        (Crossing("river", "harbour", 1),),
        (),
    ]


def test_at_a_fork_nothing_is_preselected():
    draft = draft_of([STE, TRI], marina="fork", downstream=("harbour",))
    draft.pick(0), draft.pick_area("king")
    assert draft.unanswered is Step.SWIM


@pytest.mark.parametrize(
    ("turns_to_come", "piece", "advice"),
    [
        (2, STE, "now: to the Cove (6). Or wait: to the Lagoon (4), and later to the Ocean (9)."),
        (1, STE, "now: to the Cove (6). Or wait: to the Lagoon (4)."),
        (1, TRI, "now: to the Lagoon (4), and later to the Ocean (9). Or wait: to the Cove (6)."),
        (0, STE, "no later swim to wait for."),
    ],
)
def test_advice_at_a_fork_names_the_best_water_that_there_is_time_to_reach(
    turns_to_come, piece, advice
):
    view = draft_of([piece], marina="fork", downstream=("harbour",)).view
    draft = Draft(view._replace(public=view.public._replace(moves=((),) * (13 - turns_to_come))))
    draft.pick_area("king")
    assert fork_advice(draft).endswith(advice)


def test_a_hatch_opens_a_bridge_and_escape_undoes_one_answer_at_a_time():
    draft = draft_of([TRI, STE, PTE], 2, marina="straight", river=(PLE,), eggs=(REX, BRA))
    draft.pick(2), draft.pick_area("nest"), draft.pick(0), draft.pick_area("forest"), draft.pick(1)
    swim = (Crossing("river", "harbour", 1),)
    assert draft.move == Move(PTE, "nest:1a", Hatch(REX, "forest"), swim, STE)
    asked = []
    while draft.can_step_back:
        draft.step_back()
        asked.append(draft.unanswered)
    assert asked == [Step.DISCARD, Step.HATCH, Step.HATCH, Step.PLACE, Step.PLACE]


def test_the_best_quarantine_move_is_preselected_and_escape_returns_to_it():
    pens = ((), (), (PAR,), (), (PAR,), (None,) * 6)
    draft = draft_of([PAR], side=Side.WINTER, die=None, pens=pens)
    assert (draft.move, draft.can_step_back) == (Move(PAR, "bridge-right"), False)
    draft.pick_area("quarantine")
    assert draft.move == Move(PAR, "quarantine")
    draft.step_back()
    assert (draft.move, draft.can_step_back) == (Move(PAR, "bridge-right"), False)


def views():
    for seed, (players, zoo) in enumerate([(2, "winter"), (5, "summer"), (3, "winter")] * 2):
        for turns in range(15):
            match = played(sitting(players, zoo, "fork", "ridge", seed), turns, "random").match
            yield from (match.view(seat) for seat in match.waiting[:2])


def type_in(draft, move):
    """Press the direct keys for a move, preselected steps included."""
    hand = draft.view.hand

    def place(pieces, species, to, current):
        draft.pick(pieces.index(species))
        for _ in range(9):
            draft.pick_area(area_of(to).replace("box", "nest"))
            if current() == to:
                return

    place(hand, move.dinosaur, move.to, lambda: draft.placings[Step.PLACE].place)
    if move.hatch:
        place(draft.view.zoo.eggs, *move.hatch, lambda: draft.placings[Step.HATCH].place)
    for _ in draft.swims:
        if draft.swim != move.swim:
            draft.next_swim()
    if move.discard:
        draft.pick(len(hand) - 1 - hand[::-1].index(move.discard))


def test_any_legal_move_can_be_typed_or_adopted():
    rng = Random(1)
    for view in views():
        moves = view.moves()
        for move in rng.sample(moves, min(len(moves), 8)):
            for enter in (type_in, Draft.adopt):
                draft = Draft(view)
                enter(draft, move)
                assert (draft.move, draft.unanswered) == (move, None)


def on_screen(draft):
    scene = Scene(draft.view.public, (), tuple("ABCDE"))
    return drafted_tray(draft, scene), draft.placing.place, draft.move


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_pressed_a_finished_draft_is_legal_and_escape_leads_out(seed):
    rng = Random(seed)
    for view in views():
        draft = Draft(view)
        areas = [*(pen.id for pen in PENS[view.zoo.side]), "river", "nest"]
        for _ in range(40):
            action, arguments = rng.choice(
                [
                    (draft.pick, range(8)),
                    (draft.pick_area, areas),
                    *((each, (1, -1)) for each in (draft.move_piece, draft.move_place)),
                    (draft.next_step, (1, -1)),
                    (lambda step: step(), (draft.next_swim, draft.go_on)),
                ]
            )
            action(rng.choice(arguments))
            assert draft.unanswered or view.refusal(draft.move) is None
        for _ in range(7):
            if draft.can_step_back:
                before = on_screen(draft)
                draft.step_back()
                assert on_screen(draft) != before, "Esc seemed to do nothing"
        assert not draft.can_step_back
