"""Asking for a move: a piece and its place, and then each further step that leaves a choice."""

from collections.abc import Callable, Sequence

from draftosaurus_tui.plain.listener import Listener, StartAgain, areas_in, species_in
from draftosaurus_tui.plain.vocabulary import Understood, Vocabulary
from draftosaurus_tui.words import spoken_turn as told
from draftosaurus_tui.words import typed as said
from draftosaurus_tui.words.coach import about_step
from draftosaurus_tui.words.names import area_keys, short_place, slot_name
from draftosaurus_tui.words.phrases import sentence
from rules.moves import Move, Step
from rules.places import BOX, NEST, area_of, spot_of
from rules.species import Species
from rules.steps import placed_species


def ask_for_a_move(listener: Listener, opening: Sequence[str]) -> Move:
    listener.console.say(*opening)
    while True:
        listener.begun, listener.landed = False, None
        try:
            return _Steps(listener).move(opening)
        except StartAgain:
            continue


class _Steps:
    def __init__(self, listener: Listener) -> None:
        assert listener.cue.view
        self._listener, self._scene, self._view = listener, listener.cue.scene, listener.cue.view
        self._species, self._areas = species_in(self._scene.public), areas_in(self._scene.public)

    def move(self, opening: Sequence[str]) -> Move:
        listener, view = self._listener, self._view
        piece, moves = listener.ask(told.your_move(), self._whole_placing, opening)
        listener.begun = True
        move = self._one_of(moves)
        if view.step(move) is Step.HATCH:
            self._coach(Step.HATCH)
            listener.landed = move
            move = self._one_of(self._egg(move))
            listener.landed = None
        if view.step(move) is Step.SWIM:
            self._coach(Step.SWIM)
            move = self._swim(move)
        if view.step(move) is Step.DISCARD:
            move = self._discard(move, piece)
        return move

    def _coach(self, step: Step) -> None:
        if lesson := self._listener.cue.lesson:
            self._listener.console.say(told.coached(about_step(step, lesson, self._scene)))

    def _whole_placing(self, words: list[str]) -> tuple[int, list[Move]]:
        view = self._view
        piece, area = self._piece_and_area(words, view.hand)
        if not area:
            raise Understood(*told.prospects(view, self._scene, [view.hand[piece]]))
        return piece, self._moves_to(view.hand[piece], area)

    def _piece_and_area(self, words: list[str], pieces: Sequence[Species]) -> tuple[int, str]:
        """Either name may be several words long. The area is empty if only a piece is named."""
        typed, named = " ".join(words), self._listener.piece_named
        areas = self._areas.meanings(typed)
        is_piece = typed.isdecimal() or bool(self._species.meanings(typed))
        if len(areas) == 1 and (not is_piece or self._areas.is_whole(typed)):
            key = area_keys(self._view.zoo.side).get(areas[0], short_place(areas[0]).lower())
            raise Understood(told.needs_a_piece(key))
        halves = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        for piece, area in halves:
            if (piece.isdecimal() or self._species.meanings(piece)) and self._areas.meanings(area):
                return named(piece, pieces), self._areas.one(area)
        if is_piece or not halves:
            return named(typed, pieces), ""
        piece, area = next((h for h in halves[::-1] if self._species.meanings(h[0])), halves[0])
        return named(piece, pieces), self._areas.one(area, told.open_places(self._view)[-1])

    def _moves_to(self, species: Species, area: str) -> list[Move]:
        """`n` also sends a Pterodactyl with no free nest back to the box, as on the screens."""
        landed = self._listener.landed
        wanted = (NEST, BOX) if area == NEST else (area,)
        moves = told.placings(self._view, species, landed)
        if there := [move for move in moves if area_of(move.last_place) in wanted]:
            return there
        raise Understood(told.refused(self._view, species, area, landed))

    def _egg(self, landed: Move) -> list[Move]:
        view, eggs = self._view, self._view.zoo.eggs

        def understand(words: list[str]) -> list[Move]:
            egg, area = self._piece_and_area(words, eggs)
            return (
                self._moves_to(eggs[egg], area) if area else told.placings(view, eggs[egg], landed)
            )

        self._listener.console.say(told.eggs_told(view))
        return self._listener.ask(told.which_egg(), understand, [told.eggs_told(view)])

    def _one_of(self, moves: list[Move]) -> Move:
        """Among a pen's slots, the open nests, or an egg's places."""
        view, landed = self._view, self._listener.landed
        species, places = placed_species(moves[0]), [m.last_place for m in moves]
        if len(moves) == 1:
            return moves[0]
        lines, one_area = [], len({*map(area_of, places)}) == 1
        for move, place in zip(moves, places, strict=True):
            name, effect = told.spot_told(view.zoo, place)
            name = (one_area and slot_name(place)) or name
            lines.append((name, effect or told.worth(view, self._scene, move, landed)))
        ids = {spot_of(to): index for index, to in enumerate(places) if area_of(to) == NEST}
        names = {index: told.spot_spellings(view.zoo, to) for index, to in enumerate(places)}

        def by_area(typed: str) -> Move | None:
            """An egg's place may be given as any other is."""
            if not (landed and len(areas := self._areas.meanings(typed)) == 1):
                return None
            there = self._moves_to(species, areas[0])
            return self._one_of(there)

        def understand(words: list[str]) -> Move:
            typed = " ".join(words)
            return by_area(typed) or moves[_numbered(typed, names, ids)]

        return self._ask_among(told.where_to(species), lines, understand)

    def _swim(self, move: Move) -> Move:
        moves = self._view.options(move)
        lines = [(told.swim_told(self._view.zoo, each.swim or ()), "") for each in moves]
        names: dict[int, list[str]] = {index: [] for index in range(len(moves))}
        return self._ask_among(
            told.who_swims(), lines, lambda words: moves[_numbered(" ".join(words), names, {})]
        )

    def _ask_among(
        self,
        title: str,
        options: Sequence[tuple[str, str]],
        understand: Callable[[list[str]], Move],
    ) -> Move:
        lines = [title]
        lines += (sentence(said.numbered(n, *each)) for n, each in enumerate(options, 1))
        self._listener.console.say(*lines)
        return self._listener.ask(said.which_number(len(options)), understand, lines)

    def _discard(self, move: Move, placed: int) -> Move:
        view = self._view
        moves, rest = view.options(move), told.hand_told(view, without=placed)
        if len(moves) == 1:
            return moves[0]

        def understand(words: list[str]) -> Move:
            piece = view.hand[self._listener.piece_named(" ".join(words), view.hand)]
            if (whole := move._replace(discard=piece)) not in moves:
                raise Understood(f"{told.being_placed(piece)} {rest}")
            return whole

        self._coach(Step.DISCARD)
        self._listener.console.say(rest)
        return self._listener.ask(told.which_discard(), understand, [rest])


def _numbered(typed: str, names: dict[int, list[str]], ids: dict[str, int]) -> int:
    """A number in the list comes before a nest that has that number for its id."""
    keys = ids | {str(index + 1): index for index in names}
    return Vocabulary(names, keys).one(typed, said.type_a_number(len(names)))
