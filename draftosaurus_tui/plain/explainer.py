"""The reply to `why`, and to any question about a pen, a species, a face of the die or a topic."""

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.reading.lookup import look_up
from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase, Term
from draftosaurus_tui.plain.reading.request import surely_a_place, surely_a_species
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.words import guide, public, turn
from draftosaurus_tui.plain.words.spellings import Marker, Topic, topic_words
from draftosaurus_tui.plain.words.typed import did_you_mean
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.words.names import area_keys
from draftosaurus_tui.words.playing.explanations import EGGS, MARINA
from draftosaurus_tui.words.playing.standing import standing_in
from rules.die import Face
from rules.moves import Move
from rules.places import BOX, NEST, RIVER, area_of
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, Species


class Explainer:
    """Explains the rule that a typed question is about, as it applies at one cue.

    While an egg is being placed, `landed` is the move of the Pterodactyl that hatches it.
    """

    def __init__(self, cue: Cue, lexicon: Lexicon, landed: Move | None) -> None:
        self._cue, self._scene, self._view = cue, cue.scene, cue.view
        self._lexicon, self._landed = lexicon, landed
        self._zoo = cue.scene.public.zoos[0]

    def explain(self, phrase: Phrase, seat: int | None) -> list[str]:
        """The lines that explain the place, topic or species that a typed line asks about.

        A place is explained as it is in the zoo of `seat`, or in the asker's if that is None.
        Raises `Unclear` if a word could mean more than one place.
        """
        terms = phrase.terms
        species = [term.species[0] for term in terms if surely_a_species(term)]
        places = [term for term in terms if surely_a_place(term)]
        topics = [term.topic for term in terms if term.topic]
        if phrase.has(Marker.DISCARD):
            topics.append(Topic.DISCARDING)
        # Words such as "turn" and "pens" often come up in a question about something else, so any
        # other topic is preferred to those two.
        topic = min(topics, key=lambda each: each in (Topic.TURNS, Topic.PENS), default=None)
        if not (places or topic or (species and not (len(terms) == 1 and terms[0].places))):
            places = [term for term in terms if term.places and not term.marker]
        # A word that only hints at a place, as "left" does, gives way to a topic.
        if places and not (topic and (topic is Topic.SEATING or not places[0].is_whole)):
            areas = dict.fromkeys(map(self._area, [places[0], *(t for t in places if t.is_whole)]))
            told = [line for area in areas for line in self._place(area, seat)]
            return [*told, *self._prospects(species)]
        if topic and not (species and topic in (Topic.TURNS, Topic.PENS)):
            return self._topic(topic, seat)
        if species:
            return self._species(species[0])
        rules = look_up([term.typed for term in terms if not term.marker], self._lexicon.setup)
        return rules or [public.which_of(self._subjects())]

    def _area(self, term: Term) -> str:
        """The one area that a term names. Raises `Unclear` if it could be several.

        The two banks of the Bridge share a rule, as do the nests and the box, so the first will do.
        """
        areas = [*dict.fromkeys(map(area_of, term.places))]
        if areas[1:] and areas not in ([NEST, BOX], ["bridge-left", "bridge-right"]):
            raise Unclear(did_you_mean([*map(self._lexicon.areas.name, areas)]))
        return areas[0]

    def _place(self, area: str, seat: int | None) -> list[str]:
        scene, view = self._scene, self._view
        seat = self._cue.seat if seat is None else seat
        standing = standing_in(scene, seat or 0)
        if seat is None:
            # With no zoo in question, there is only the rule to give.
            return turn.rule_told(standing._replace(shows_scores=False), area)
        lines = [*turn.rule_told(standing, area), public.contents_told(standing.zoo, area)]
        if area == "king":
            crowned = [species for species in standing.zoo.by_pen()[area] if species]
            held = [each for each in BASE_SPECIES if view and each in view.hand]
            lines += public.counts_told(scene, crowned or held or BASE_SPECIES)
        elif area == "lookout":
            lines.append(public.watched_told(scene, seat))
        elif area == RIVER:
            lines.append(
                _("Dinosaurs there are still in the zoo, for any pen that counts a species.")
            )
        if view and view.seat == seat and area in view.zoo.by_pen():
            lines += turn.what_fits_told(view, scene, area, self._landed)
        return lines

    def _species(self, species: Species) -> list[str]:
        """The lines on a species: any special rule, each zoo's count, and where it can go now."""
        own_rule = {
            Species.TREX: [guide.trex_rule()],
            PLESIOSAUR: self._topic(Topic.MARINA, None)[:1],
            PTERODACTYL: self._place(NEST, None)[:1] if self._zoo.mountain else [],
        }
        counts = public.counts_told(self._scene, [species])
        return [*own_rule.get(species, ()), *counts, *self._prospects([species])]

    def _prospects(self, species: list[Species]) -> list[str]:
        if not (view := self._view):
            return []
        held = [each for each in species if each in (view.zoo.eggs if self._landed else view.hand)]
        return turn.prospects(view, self._scene, held, self._landed)

    def _topic(self, topic: Topic | Face, seat: int | None) -> list[str]:
        public_view = self._scene.public
        match topic:
            case Face():
                return [guide.face_told(topic, public_view.setup.side)]
            case Topic.TURNS:
                return [public.turns_left(public_view)]
            case Topic.SEATING:
                return [public.neighbours_told(self._scene, self._cue.seat or 0)]
            case Topic.DISCARDING:
                return [
                    _(
                        "With two players, each turn you also put one piece back in the box:"
                        " nobody gets it."
                    )
                ]
            case Topic.DIE:
                return guide.die_told(public_view.setup.side)
            case Topic.SCORING:
                return [*guide.goal_told(), *guide.pens_told(public_view.setup.side)]
            case Topic.PENS:
                return guide.pens_told(public_view.setup.side)
            case Topic.MARINA if self._zoo.marina:
                return self._place(MARINA, seat)
            case Topic.EGGS if self._zoo.mountain:
                return self._place(EGGS, seat)
        return [public.which_of(self._subjects())]

    def _subjects(self) -> list[str]:
        """The places and topics to suggest when a question names nothing that can be explained."""
        zoo = self._zoo
        names = [
            turn.name_and_key(zoo, area)
            for area in area_keys(zoo.side)
            if area != NEST or zoo.mountain
        ]
        boards = {Topic.MARINA: zoo.marina, Topic.EGGS: zoo.mountain}
        return [*names, *(topic_words(topic)[0] for topic, board in boards.items() if board)]
