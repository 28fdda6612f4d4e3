"""A move in the making: what the player has picked so far, and where the cursor is."""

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
    """The next item, wrapping round. With no current one: the first, or going back, the last."""
    if current is None or current not in items:
        return items[0 if by > 0 else -1]
    return items[(items.index(current) + by) % len(items)]


@dataclass
class Selection:
    """What the player has said of a piece and its place."""

    piece: int | None = None
    place: str | None = None


class Placing:
    """A step that puts a piece or an egg somewhere, filled in where only one answer is legal."""

    def __init__(self, pieces: Sequence[Species], options: list[Move], answer: Selection) -> None:
        self.pieces, self.answer = pieces, answer
        self.all_options = {(move.hatch or move)[:2]: move for move in options}
        self.piece = 0 if answer.piece is None and len(set(pieces)) == 1 else answer.piece
        self.species = None if self.piece is None else pieces[self.piece]
        self.options = self._options_for(self.species)
        self.place = answer.place or (next(iter(self.options)) if len(self.options) == 1 else None)
        self.move = self.options.get(self.place or "")

    def place_on_changing_to(self, piece: int) -> str | None:
        """Where the cursor goes when another piece is picked."""
        place, legal = self.answer.place, [*self._options_for(self.pieces[piece])]
        if place is None or place in legal:
            return place
        if len(legal) == 1 or is_aloft(place) != is_aloft(legal[0]):
            return None
        # Another slot of the same pen, or else the barred place itself, which will say why.
        return next((each for each in legal if area_of(each) == area_of(place) != NEST), place)

    def _options_for(self, species: Species | None) -> dict[str, Move]:
        return {to: move for (kind, to), move in self.all_options.items() if kind == species}


def is_aloft(place: str) -> bool:
    """Whether this is one of a Pterodactyl's places, rather than a part of the zoo."""
    return area_of(place) in (NEST, BOX)


def stops_in(zoo: Zoo, area: str) -> list[str]:
    """Where the cursor can rest in an area, legal or not, to have it explained."""
    if area == NEST:
        return [nest_place(nest.id) for nest in (zoo.mountain.nests if zoo.mountain else ())]
    if area not in PENS_BY_ID:
        return [area]
    inside = zoo.by_pen()[area]
    return [PENS_BY_ID[area].places[inside.index(None) if None in inside else 0]]


def why_barred(view: View, species: Species, place: str, landed: Move | None) -> Reason | None:
    """Why a piece cannot go in an area or a spot; or an egg, once a Pterodactyl has `landed`."""
    return _refusal(view, species, stops_in(view.zoo, place)[0], landed)


def _refusal(view: View, species: Species, place: str, landed: Move | None) -> Reason | None:
    return view.refusal(
        landed._replace(hatch=Hatch(species, place)) if landed else Move(species, place)
    )


class Draft:
    """Takes the player's keys, and asks the view what they add up to.

    A number key answers the step in `focus`. Only the player moves that on, by naming a place or
    a swim, or with `go_on`. So two numbers in a row are always a change of mind, and a place that
    was filled in never turns the next number into an egg or a discard.
    """

    # What the answers come to, worked out again after each one.
    steps: list[Step]
    placings: dict[Step, Placing]
    swims: list[Swim]
    swim: Swim | None
    discard: int | None
    move: Move | None
    unanswered: Step | None
    _allowed: set[Species | None]

    def __init__(self, view: View, rehoused: str | None = None) -> None:
        """The Quarantine move begins filled in: with `rehoused`, or else the best place."""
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
        """The placement that the zoo is showing."""
        return self.placings[self._placing_step]

    @property
    def asked(self) -> Step | None:
        """The step that needs an answer, once the player has gone on as far as that step."""
        if not self.unanswered or self.steps.index(self.unanswered) > self.steps.index(self.focus):
            return None
        return self.unanswered

    @property
    def last_placing(self) -> Placing:
        return self.placings[self._last_step]

    @property
    def landed(self) -> Move | None:
        """The Pterodactyl's part of the move, while it is its egg that the zoo is showing."""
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
        """Why the piece cannot go where the cursor is."""
        last = self.last_placing
        if last.move or not (last.species and last.place):
            return None
        return _refusal(self.view, last.species, last.place, self.move)

    def pick(self, number: int) -> None:
        """A number key, or a click on a piece. At the discard, the kept piece's goes back to it."""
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
        """A pen's key, `r` or `n`. Pressed again, it goes on to the area's next place."""
        step = Step.PLACE if area == NEST else self._placing_step
        placing = self.placings[step]
        legal = [place for place in placing.options if area_of(place) == area]
        if area == NEST and BOX in placing.options:
            legal = [BOX]
        if places := legal or stops_in(self.view.zoo, area):
            self.pick_place(neighbour(places, placing.answer.place))

    def pick_place(self, place: str) -> None:
        self._set_place(Step.PLACE if is_aloft(place) else self._placing_step, place)
        self.go_on()

    def next_swim(self) -> None:
        """The key `s`, or a click on the Marina."""
        if self.swims:
            self._turn_swim(1)
            self.go_on()

    def go_on(self) -> None:
        """Go to the first step that has no answer, or else to the last step."""
        self.focus = self.unanswered or self.steps[-1]

    def move_piece(self, by: int) -> None:
        """Left or right."""
        if self.focus is Step.SWIM:
            self._turn_swim(by)
        elif self.focus is Step.DISCARD:
            self._set_piece(self.focus, neighbour(self._discards(), self.discard, by))
        else:
            placing = self.placings[self.focus]
            self._set_piece(self.focus, neighbour(range(len(placing.pieces)), placing.piece, by))

    def move_place(self, by: int) -> None:
        """Up or down: through the legal places, or through them all while no piece is picked."""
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
        return self._on_show() != self._at_first

    def step_back(self) -> None:
        """Undo answers until something shows: one may only have agreed with what was filled in."""
        before = self._on_show()
        while self.can_step_back and self._on_show() == before:
            self._undo_an_answer()

    def adopt(self, move: Move) -> None:
        """Take up a whole legal move, such as a hint."""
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
        """All that a player can see of the move so far."""
        placed = [(each.piece, each.place) for each in self.placings.values()]
        # The hand gives way to the eggs, or is laid out for the discard.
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
            # With a filled-in place, leaving the later step is all that there is to undo.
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
        placed, hand = self.placings[Step.PLACE].piece, self.view.hand
        return [i for i, species in enumerate(hand) if species in self._allowed and i != placed]

    def _work_out(self) -> None:
        """Follow the answers through the steps that the view asks, as far as they go."""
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
            # The discard may be answered before the swim is.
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
