"""Plain mode's sentences for what everyone may know: the zoos, the reveals and the count."""

from collections.abc import Iterable, Iterator, Sequence

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.plain.words.spellings import Command, word
from draftosaurus_tui.plain.words.turn import counted, name_and_key, spoken_when, spot_told
from draftosaurus_tui.plain.words.typed import how_to_move, try_help
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.looking_back.results import tie_break, verdict
from draftosaurus_tui.words.names import (
    boards,
    in_place,
    line_name,
    reconstructed,
    season_name,
    segment_name,
    short_line,
    species_count,
    species_name,
    to_segment,
    with_slot,
)
from draftosaurus_tui.words.phrases import (
    counts_by_player,
    either,
    labelled,
    listed,
    points,
    sentence,
)
from draftosaurus_tui.words.playing.between_turns import after_summer, before_winter, call, marks
from draftosaurus_tui.words.playing.between_turns import tips as tips_shown
from draftosaurus_tui.words.playing.explanations import why_scored
from draftosaurus_tui.words.playing.news import news, what_follows
from draftosaurus_tui.words.playing.standing import Standing, Tense, counted_lines
from rules import pens
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, nest_place
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE, Result
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import PLESIOSAUR, PTERODACTYL, SPECIES_ORDER, Species
from rules.view import PublicView
from rules.zoo import Zoo


def zoo_told(standing: Standing) -> list[str]:
    """The lines that describe a zoo, pen by pen.

    If scores are shown, the points are those of the score sheet, so they add up to the zoo's total.
    """
    zoo, score, scores = standing.zoo, standing.score, standing.shows_scores
    title = _("The zoo of {name}").format(name=standing.names[standing.seat])
    lines = [sentence(labelled(title, points(score.total)) if scores else title)]
    areas = {**zoo.by_pen(), RIVER: zoo.river}
    for area in (area for area, inside in areas.items() if any(inside)):
        lines.append(_line_told(standing, name_and_key(zoo, area), _held(area, areas[area]), area))
    if empty := [name_and_key(zoo, area) for area, inside in areas.items() if not any(inside)]:
        lines.append(sentence(labelled(_("Empty"), listed(empty))))
    shared = dict.fromkeys(pen.line for pen in PENS[zoo.side] if pen.line != pen.id)
    for line in (*shared, TREX_LINE):
        if scores and score.points[line]:
            lines.append(_line_told(standing, line_name(line), "", line))
    for line, held in _on_the_boards(zoo):
        if held:
            lines.append(_line_told(standing, line_name(line), held, line))
    if zoo.eggs:
        lines.append(sentence(labelled(_("Eggs"), counted(zoo.eggs))))
    if zoo.dinosaurs():
        # Translators: before the count of each species in a whole zoo.
        lines.append(sentence(labelled(_("In all"), _herd(zoo))))
    return lines


def _line_told(standing: Standing, label: str, held: str, line: str) -> str:
    """What a part of the zoo holds, and its points if it has a line of the score sheet."""
    scored = counted_lines(standing.score) if standing.shows_scores else {}
    worth = points(scored[line]) if line in scored else ""
    if worth and line in standing.risks:
        worth = _("{points} for now").format(points=worth)
    said = sentence(labelled(label, "; ".join(filter(None, (held, worth)))))
    judged = worth and standing.tense is Tense.FINAL and line in _JUDGED_BY_THE_ZOO
    return f"{said} {why_scored(standing, line)}" if judged else said


def _herd(zoo: Zoo) -> str:
    """How many of each species a zoo has, as in "2 T-Rexes and 1 Stegosaurus"."""
    return counted(sorted(zoo.dinosaurs(), key=SPECIES_ORDER.__getitem__))


def contents_told(zoo: Zoo, area: str) -> str:
    """A sentence on what a pen or the River holds, or "" if it is empty."""
    inside = {**zoo.by_pen(), RIVER: zoo.river}.get(area, ())
    # Translators: before what a pen holds, such as "2 T-Rexes".
    return sentence(labelled(_("In it"), _held(area, inside))) if any(inside) else ""


def counts_told(scene: Scene, species: Iterable[Species]) -> list[str]:
    """A line for each of these species, on how many of it every zoo has."""
    zoos = [
        (*zoo.dinosaurs(), *[PLESIOSAUR] * len(zoo.downstream), *[PTERODACTYL] * len(zoo.nests))
        for zoo in scene.public.zoos
    ]
    return [
        sentence(
            labelled(
                species_name(each),
                counts_by_player(scene.names, enumerate(z.count(each) for z in zoos)),
            )
        )
        for each in species
    ]


def turns_left(public: PublicView) -> str:
    """Sentences on which turn this is, and how many come after it."""
    more = max(0, len(public.setup.schedule) - public.turn - 1)
    words = ngettext("{count} more turn comes after it.", "{count} more turns come after it.", more)
    return f"{sentence(spoken_when(public))} {words.format(count=more)}"


def next_roller(scene: Scene) -> str:
    """A sentence on who rolls the die next turn, or "" if there is no next turn."""
    setup, turn = scene.public.setup, scene.public.turn + 1
    if turn >= len(setup.schedule):
        return ""
    return _("{name} rolls next.").format(name=scene.name(setup.roller(turn)))


def neighbours_told(scene: Scene, seat: int) -> str:
    """A sentence on who passes hands to this seat, and whom it passes them to."""
    setup = scene.public.setup
    if setup.players == 2:
        return _("{names} swap hands each turn.").format(names=listed(scene.names))
    words = _("Hands go from {right}, on the right, to {name}, and on to {left}, on the left.")
    right, left = scene.name(setup.right_of(seat)), scene.name(setup.left_of(seat))
    return words.format(right=right, name=scene.name(seat), left=left)


def watched_told(scene: Scene, seat: int) -> str:
    """A sentence on whose zoo this seat's Lookout watches, and what is in that zoo."""
    other = scene.public.setup.right_of(seat)
    said = _("It watches the zoo of {name}").format(name=scene.name(other))
    herd = _herd(scene.public.zoos[other])
    return sentence(labelled(said, herd) if herd else said)


# These pens' points depend on dinosaurs outside them, so their final points are given a reason.
_JUDGED_BY_THE_ZOO = ("king", "island", "lookout")


def _held(area: str, inside: Sequence[Species | None]) -> str:
    match PENS_BY_ID.get(area):
        case pens.Pyramid() as pyramid:
            spots = zip(inside, pyramid.places, strict=True)
            return ", ".join(with_slot(species_name(each), spot) for each, spot in spots if each)
    return counted(inside)


def _on_the_boards(zoo: Zoo) -> Iterator[tuple[str, str]]:
    """The Marina's and the Mountain's lines of the score sheet, each with what is on that board."""
    swimmers = [
        f"{species_count(PLESIOSAUR, count)} ({segment_name(segment)})"
        for segment, count in zoo.plesiosaurs().items()
        if segment != RIVER
    ]
    yield MARINA_LINE, listed(swimmers)
    yield MOUNTAIN_LINE, listed([spot_told(zoo, nest_place(nest))[0] for nest in zoo.nests])


def reveal_told(scene: Scene, reveal: Reveal) -> list[str]:
    """One sentence for each player's pick, and then what the picks did to other pens."""
    lines = []
    for seat, move in enumerate(reveal.moves):
        said = _pick(move, rehousing=not reveal.before.die) if move else _("nothing to move")
        if scene.shows_scores:
            # Translators: {pick} is such as "T-Rex in the Forest", and {points} is "3 points".
            words = _("{pick}, for {points}; total {total}")
            worth = points(reveal.pick_points(seat))
            said = words.format(pick=said, points=worth, total=scene.total(seat))
        lines.append(sentence(labelled(scene.name(seat), said)))
    return [*lines, *news(scene, reveal)]


def _pick(move: Move, *, rehousing: bool) -> str:
    species = species_name(move.dinosaur)
    if rehousing and move.to == QUARANTINE:
        return f"{species} {_('stays put')}"
    parts = [f"{species} {in_place(move.to)}"]
    if move.hatch:
        # Translators: part of a pick, as in "Ana: Pterodactyl on nest 1a, T-Rex hatched in the
        # Forest, 2 Plesiosaurs to the Cove, Stegosaurus discarded."
        hatched = _("{species} hatched {where}")
        egg, place = move.hatch
        parts.append(hatched.format(species=species_name(egg), where=in_place(place)))
    for _source, target, count in move.swim or ():
        parts.append(f"{species_count(PLESIOSAUR, count)} {to_segment(target)}")
    if move.discard:
        # Translators: part of a pick, as in "Ana: T-Rex in the Forest, Stegosaurus discarded."
        parts.append(_("{species} discarded").format(species=species_name(move.discard)))
    return ", ".join(parts)


def standings(scene: Scene) -> str:
    """Every player's points so far, the leader first, or a notice that the scores are hidden."""
    if not scene.shows_scores:
        return _("The points are kept for the end.")
    seats = sorted(range(len(scene.names)), key=lambda seat: -scene.total(seat))
    return " ".join(
        sentence(labelled(scene.name(seat), points(scene.total(seat)))) for seat in seats
    )


def count_told(names: Sequence[str], result: Result, *, halfway: bool = False) -> list[str]:
    """The lines of the count: each player's points, from last place to first, and who won.

    A single game's points are broken down by pen, and a match's by season.
    """
    lines = []
    for seat in sorted(range(len(names)), key=lambda seat: -result.ranks[seat]):
        if len(result.scores) > 1:
            games = zip(Side, result.scores, strict=True)
            parts = {season_name(side): scores[seat].total for side, scores in games}
        else:
            sheet = result.scores[0][seat].points
            parts = {_line(line): count for line, count in sheet.items() if count}
        total = sentence(labelled(names[seat], points(result.totals[seat])))
        lines.append(f"{total} {sentence(', '.join(f'{at} {n}' for at, n in parts.items()))}")
    return [*lines, verdict(names, result, halfway=halfway), tie_break(names, result)]


def _line(line: str) -> str:
    """The name of a line of the score sheet in the count: short, except for the T-Rex bonus.

    Read aloud, "T-Rex 2" would sound like a dinosaur and its number in the hand.
    """
    return line_name(line) if line == TREX_LINE else short_line(line)


def hand_over(cue: Cue) -> str:
    """The words of a hand-over: whose turn it is, and that the others should look away."""
    said = call(NO_COLOURS, cue)
    return f"{sentence(unstyled(said.whose))} {said.advice}"


def number_for_the_hand(scene: Scene, seat: int) -> str:
    # Translators: {number} is the player's seat, from 1.
    words = _("{name}, type {number} for your hand.")
    return words.format(name=scene.name(seat), number=seat + 1)


def headphones_off(cue: Cue) -> str:
    """The instruction that ends a plain seat's turn, at a table where others use the screens."""
    if cue.seat is None:
        return _("Take off the headphones, and turn the laptop so that everyone can see.")
    words = _("Take off the headphones, and pass the laptop to {name}.")
    return words.format(name=cue.scene.name(cue.seat))


def enter_for_the_screens() -> str:
    return _("Press Enter to bring back the screens.")


def hand_of(name: str, hand: Sequence[Species]) -> str:
    """A sentence on what a player's hand holds. It is for a replay, where no hand is secret."""
    return sentence(labelled(_("The hand of {name}").format(name=name), counted(hand) or "0"))


def replay_question() -> str:
    # Translators: {previous} and {back} are words to type.
    words = _("Enter for the next turn, {previous}, a turn's number, or {back}?")
    return words.format(previous=word(Command.PREVIOUS), back=word(Command.BACK))


def nothing_yet() -> str:
    """The reply to the `last` command before the first reveal."""
    return _("No picks have been shown yet.")


def which_of(names: Sequence[str]) -> str:
    """The reply to a command that needs a name after it, listing the names that would do."""
    # Translators: after a command that needs a name. {names} is such as "Ana, Bo or Cy".
    return _("Add one of these: {names}.").format(names=either(names))


def welcome(scene: Scene) -> list[str]:
    """The lines said as a game begins or is resumed: its boards, its players, and how to move."""
    setup = scene.public.setup
    table = ", ".join([boards(setup), *marks(scene)])
    made_up = any(board and board.reconstructed for board in (setup.marina, setup.mountain))
    return [
        sentence(labelled(table, listed(scene.names))),
        reconstructed() if made_up else "",
        f"{how_to_move()} {try_help()}",
    ]


def tips(cue: Cue) -> dict[str, str]:
    """The words of the cue's tips by id, in reverse order so that the goal comes first.

    Winter's tip is reworded, because the screens' version names a key to press.
    """
    shown = dict(reversed([*zip(cue.tips, tips_shown(cue), strict=True)]))
    if "winter" in shown:
        # Translators: {rules} is the word to type.
        words = _("Winter has new pens. Type {rules} to hear about them.")
        shown["winter"] = words.format(rules=word(Command.RULES))
    return shown


def all_picked() -> str:
    return sentence(_("Everyone has picked"))


def what_comes(scene: Scene, reveal: Reveal) -> str:
    """Like `what_follows`, but empty whenever the hands are simply passed on."""
    return "" if scene.hands_passed else what_follows(scene, reveal)


def standing_told(names: Sequence[str], result: Result) -> list[str]:
    """The lines of Summer's count, which is said between the two games of a match."""
    return [sentence(after_summer()), *count_told(names, result, halfway=True)]


def season_opens(scene: Scene) -> str:
    """The line that introduces Winter, the second game of a match."""
    return f"{sentence(season_name(scene.public.setup.side))} {before_winter()}"


def enter_or_back() -> str:
    # Translators: {back} is the word to type.
    return _("Press Enter for more, or type {back}.").format(back=word(Command.BACK))


def new_name(name: str) -> str:
    """The question that asks for a player's corrected name."""
    return _("What should {name} be called?").format(name=name)
