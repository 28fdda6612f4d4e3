"""A move that a player is putting together: their choices so far, and where the cursor is.

"Draft" here means an unfinished move, and not the drafting of dinosaurs from hand to hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.marina import Swim
from rules.moves import Hatch, Move, Step
from rules.places import BOX, NEST, RIVER, area_of, nest_place
from rules.quarantine import best_rehousing
from rules.reasons import Reason
from rules.sides import PENS, PENS_BY_ID
from rules.species import Species
from rules.view import View
from rules.zoo import Zoo

Item = TypeVar("Item")


def neighbour(items: Sequence[Item], current: Item | None, by: int = 1) -> Item:
    """The item `by` places after `current`, wrapping round the ends of the sequence.

    If `current` is None or is not among the items, this is the first item, or the last when `by` is
    negative.
    """
    if current is None or current not in items:
        return items[0 if by > 0 else -1]
    return items[(items.index(current) + by) % len(items)]


@dataclass
class Selection:
    """The piece and the place that the player has chosen for one step. Either may be missing."""

    piece: int | None = None
    place: str | None = None


class Placing:
    """The state of one step that places something: a piece from the hand, or a hatching egg.

    It takes the player's `answer` and fills in the piece or the place wherever there is only one
    choice. `piece` is an index into `pieces`, and `options` maps each legal place for that piece to
    its move. `move` is None until a piece and a legal place are both known.
    """

    def __init__(self, pieces: Sequence[Species], options: list[Move], answer: Selection) -> None:
        self.pieces, self.answer = pieces, answer
        self.all_options = {(move.hatch or move)[:2]: move for move in options}
        self.piece = 0 if answer.piece is None and len(set(pieces)) == 1 else answer.piece
        self.species = None if self.piece is None else pieces[self.piece]
        self.options = self._options_for(self.species)
        self.place = answer.place or (next(iter(self.options)) if len(self.options) == 1 else None)
        self.move = self.options.get(self.place or "")

    def place_on_changing_to(self, piece: int) -> str | None:
        """The place that stays selected when the player switches to another piece, if any."""
        place, legal = self.answer.place, [*self._options_for(self.pieces[piece])]
        if place is None or place in legal:
            return place
        if len(legal) == 1 or is_aloft(place) != is_aloft(legal[0]):
            return None
        # Prefer a legal slot of the same pen. Failing that, the cursor stays on the barred place,
        # so that the player is told why it is barred.
        return next((each for each in legal if area_of(each) == area_of(place) != NEST), place)

    def _options_for(self, species: Species | None) -> dict[str, Move]:
        return {to: move for (kind, to), move in self.all_options.items() if kind == species}


def is_aloft(place: str) -> bool:
    """Whether a place is one that only a Pterodactyl goes to: a nest, or back in the box."""
    return area_of(place) in (NEST, BOX)


def stops_in(zoo: Zoo, area: str) -> list[str]:
    """The places in an area where the cursor can rest, whether or not they are legal.

    Resting on an illegal place is how the player learns why it is barred. The stops are every nest
    of the Mountain, or a pen's first empty slot (its first slot if it is full), or else the area
    itself.
    """
    if area == NEST:
        return [nest_place(nest.id) for nest in (zoo.mountain.nests if zoo.mountain else ())]
    if area not in PENS_BY_ID:
        return [area]
    inside = zoo.by_pen()[area]
    return [PENS_BY_ID[area].places[inside.index(None) if None in inside else 0]]


def why_barred(view: View, species: Species, place: str, landed: Move | None) -> Reason | None:
    """The reason why a species cannot go in an area or a particular place, or None if it can.

    `landed` is None when asking about a piece from the hand. When asking about an egg, it is the
    Pterodactyl's move that hatches the egg.
    """
    return _refusal(view, species, stops_in(view.zoo, place)[0], landed)


def _refusal(view: View, species: Species, place: str, landed: Move | None) -> Reason | None:
    return view.refusal(
        landed._replace(hatch=Hatch(species, place)) if landed else Move(species, place)
    )


class Draft:
    """Builds up one move from the player's keys and clicks, asking the view what is legal.

    A move has up to four steps: placing a piece, hatching an egg, swimming and discarding. A number
    key answers the step in `focus`. Only the player moves the focus on, by choosing a place or a
    swim, or with `go_on`. So two numbers in a row are always a change of mind, and a place that was
    filled in automatically never makes the next number choose an egg or a discard.
    """

    # `_work_out` derives these from the player's answers after every change. `move` is the legal
    # move so far, which may be incomplete, and `unanswered` is the first step that it still lacks.
    steps: list[Step]
    placings: dict[Step, Placing]
    swims: list[Swim]
    swim: Swim | None
    discard: int | None
    move: Move | None
    unanswered: Step | None
    _allowed: set[Species | None]

    def __init__(self, view: View, rehoused: str | None = None) -> None:
        """Begin a move with nothing chosen, unless it is the Quarantine move.

        That move begins with a place selected: `rehoused` if given, or else the best-scoring one.
        """
        self.view = view
        best = best_rehousing(view.public.zoos, view.seat) if view.rehousing else None
        self._opening = Selection(place=(rehoused or best.to) if best else None)
        self._answers = {Step.PLACE: replace(self._opening), Step.HATCH: Selection()}
        self._swim: Swim | None = None
        self._discard: int | None = None
        # The step that the number and arrow keys work on.
        self.focus = Step.PLACE
        self._work_out()
        self._at_first = self._on_show()

    @property
    def placing(self) -> Placing:
        """The placing step that the zoo shows: the piece's, or the egg's once it is reached."""
        return self.placings[self._placing_step]

    @property
    def asked(self) -> Step | None:
        """The step to prompt for: the first unanswered one, unless the focus is still before it."""
        if not self.unanswered or self.steps.index(self.unanswered) > self.steps.index(self.focus):
            return None
        return self.unanswered

    @property
    def last_placing(self) -> Placing:
        """The egg's placing step if the move hatches one, or else the piece's."""
        return self.placings[self._last_step]

    @property
    def landed(self) -> Move | None:
        """The Pterodactyl's part of the move while the zoo is showing its egg; otherwise None."""
        first = self.placings[Step.PLACE]
        return None if self.placing is first else first.move

    @property
    def _last_step(self) -> Step:
        return Step.HATCH if Step.HATCH in self.placings else Step.PLACE

    @property
    def _placing_step(self) -> Step:
        return Step.PLACE if self.focus is Step.PLACE else self._last_step

    @property
    def refusal(self) -> Reason | None:
        """The reason why the selected piece or egg cannot go where the cursor is, if any."""
        last = self.last_placing
        if last.move or not (last.species and last.place):
            return None
        return _refusal(self.view, last.species, last.place, self.move)

    def pick(self, number: int) -> None:
        """Select the piece or egg at index `number`, for a number key or a click on a piece.

        At the discard step this selects the piece to discard, except that choosing the kept piece
        goes back to placing it.
        """
        if self.focus is not Step.DISCARD:
            if number < len(self.placing.pieces):
                self.focus = self._placing_step
                self._set_piece(self.focus, number)
        elif number == self.placings[Step.PLACE].piece:
            self.focus = Step.PLACE
            self._discard = None
            self._work_out()
        elif number < len(self.view.hand):
            self._set_piece(Step.DISCARD, number)

    def pick_area(self, area: str) -> None:
        """Select a place in an area, for the key of a pen, the River (`r`) or the nests (`n`).

        Choosing the same area again moves on to its next place.
        """
        step = Step.PLACE if area == NEST else self._placing_step
        placing = self.placings[step]
        legal = [place for place in placing.options if area_of(place) == area]
        if area == NEST and BOX in placing.options:
            legal = [BOX]
        if places := legal or stops_in(self.view.zoo, area):
            self.pick_place(neighbour(places, placing.answer.place))

    def pick_place(self, place: str) -> None:
        """Select an exact place, and move the focus on to the first unanswered step."""
        self._set_place(Step.PLACE if is_aloft(place) else self._placing_step, place)
        self.go_on()

    def next_swim(self) -> None:
        """Select the next way for the Plesiosaurs to swim, for `s` or a click on the Marina."""
        if self.swims:
            self._turn_swim(1)
            self.go_on()

    def go_on(self) -> None:
        """Move the focus to the first step that has no answer, or else to the last step."""
        self.focus = self.unanswered or self.steps[-1]

    def move_piece(self, by: int) -> None:
        """Select the previous or next piece, egg, swim or discard, for the left and right keys."""
        if self.focus is Step.SWIM:
            self._turn_swim(by)
        elif self.focus is Step.DISCARD:
            self._set_piece(self.focus, neighbour(self._discards(), self.discard, by))
        else:
            placing = self.placings[self.focus]
            self._set_piece(self.focus, neighbour(range(len(placing.pieces)), placing.piece, by))

    def move_place(self, by: int) -> None:
        """Select the previous or next place, for the up and down keys.

        The cursor visits the legal places, or all places while no piece is selected. At a step that
        places nothing, this acts as `move_piece`.
        """
        if placing := self.placings.get(self.focus):
            areas = [pen.id for pen in PENS[self.view.zoo.side]] + [RIVER, NEST]
            everywhere = [
                place
                for area in areas
                for place in stops_in(self.view.zoo, area)[: None if area == NEST else 1]
            ]
            self._set_place(
                self.focus, neighbour([*placing.options] or everywhere, placing.place, by)
            )
        else:
            self.move_piece(by)

    def next_step(self, by: int = 1) -> None:
        self.focus = neighbour(self.steps, self.focus, by)

    @property
    def can_step_back(self) -> bool:
        """Whether the player has made any visible choice that `step_back` could undo."""
        return self._on_show() != self._at_first

    def step_back(self) -> None:
        """Undo the latest answers until the player can see a difference.

        Undoing one may not be enough, since it may only have agreed with what was filled in anyway.
        """
        before = self._on_show()
        while self.can_step_back and self._on_show() == before:
            self._undo_an_answer()

    def adopt(self, move: Move) -> None:
        """Replace all the player's answers with those of a complete legal move, such as a hint."""
        hand = self.view.hand
        kept = hand.index(move.dinosaur)
        self._answers[Step.PLACE] = Selection(kept, move.to)
        self._answers[Step.HATCH] = Selection()
        if move.hatch:
            egg = self.view.zoo.eggs.index(move.hatch.dinosaur)
            self._answers[Step.HATCH] = Selection(egg, move.hatch.to)
        self._swim = move.swim
        self._discard = None
        if move.discard:
            others = (i for i, each in enumerate(hand) if each is move.discard and i != kept)
            self._discard = next(others)
        self._work_out()
        self.focus = self.steps[-1]

    def _on_show(self) -> object:
        """A snapshot of all that the player can see of the move so far, for comparing."""
        placed = [(each.piece, each.place) for each in self.placings.values()]
        # The step is visible too, since the eggs replace the hand during a hatch, and the hand is
        # laid out differently for the discard.
        picking = self.focus if self.focus is Step.DISCARD else self._placing_step
        return placed, self.swim, self.discard, picking

    def _undo_an_answer(self) -> None:
        hatch, first = self._answers[Step.HATCH], self._answers[Step.PLACE]
        if self._discard is not None and Step.DISCARD in self.steps:
            self._discard, self.focus = None, Step.DISCARD
        elif self._swim in self.swims:
            self._swim, self.focus = None, Step.SWIM
        elif hatch != Selection():
            self._answers[Step.HATCH] = Selection(hatch.piece if hatch.place else None)
            self.focus = Step.HATCH
        else:
            self._swim = self._discard = None
            # The piece stays selected if there is something later to undo: a chosen place or, when
            # the place was filled in automatically, the move to a later step.
            stays = first.place != self._opening.place or self.focus is not Step.PLACE
            self._answers[Step.PLACE] = Selection(
                first.piece if stays else None, self._opening.place
            )
            self.focus = Step.PLACE
        self._work_out()

    def _turn_swim(self, by: int) -> None:
        self._swim = neighbour(self.swims, self.swim, by)
        self._work_out()

    def _set_piece(self, step: Step, piece: int) -> None:
        if step is Step.DISCARD:
            self._discard = piece
        else:
            answer, placing = self._answers[step], self.placings[step]
            if piece != placing.piece:
                self._swim = self._discard = None
                if step is Step.PLACE:
                    self._answers[Step.HATCH] = Selection()
                answer.place = placing.place_on_changing_to(piece)
            answer.piece = piece
        self._work_out()

    def _set_place(self, step: Step, place: str) -> None:
        if step is Step.PLACE and place != self.placings[step].place:
            self._answers[Step.HATCH] = Selection()
        self._answers[step].place = place
        self._work_out()

    def _discards(self) -> list[int]:
        """The indexes in the hand of the pieces that may be discarded."""
        placed, hand = self.placings[Step.PLACE].piece, self.view.hand
        return [i for i, species in enumerate(hand) if species in self._allowed and i != placed]

    def _work_out(self) -> None:
        """Recompute the steps and the move so far, by applying the answers one step at a time."""
        view = self.view
        self.placings = {Step.PLACE: Placing(view.hand, view.options(), self._answers[Step.PLACE])}
        self.steps = [Step.PLACE]
        self.swims, self.swim, self.discard = [], None, None
        self.move = reached = self.placings[Step.PLACE].move
        if reached and view.step(reached) is Step.HATCH:
            hatch = Placing(view.zoo.eggs, view.options(reached), self._answers[Step.HATCH])
            self.placings[Step.HATCH] = hatch
            self.steps.append(Step.HATCH)
            self.move, reached = hatch.move or reached, hatch.move
        if reached and view.zoo.marina and view.step(reached) is Step.SWIM:
            self.steps.append(Step.SWIM)
            self.swims = [option.swim or () for option in view.options(reached)]
            obvious = self.swims[0] if view.zoo.marina.waiting_is_pointless(self.swims[0]) else None
            self.swim = self._swim if self._swim in self.swims else obvious
            # The discard may be answered before the swim is, so an empty swim stands in while the
            # next step is looked up.
            self.move, reached = reached._replace(swim=self.swim), reached._replace(swim=())
        if reached and self.move and view.step(reached) is Step.DISCARD:
            self.steps.append(Step.DISCARD)
            self._allowed = {option.discard for option in view.options(reached)}
            only = self._discards()[0] if len(self._allowed) == 1 else None
            self.discard = only if self._discard is None else self._discard
            if self.discard is not None:
                self.move = self.move._replace(discard=view.hand[self.discard])
        self.unanswered = view.step(self.move)
        if self.focus not in self.steps:
            self.focus = self.steps[-1]
