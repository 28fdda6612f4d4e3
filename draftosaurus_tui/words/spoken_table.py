"""What everyone may know, in plain mode: a zoo, a reveal and the count, written to be heard."""

from collections.abc import Iterator, Sequence

from draftosaurus_tui.art.look import UNSEEN
from draftosaurus_tui.art.text import plain
from draftosaurus_tui.language import _
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.explanations import why_scored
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
from draftosaurus_tui.words.news import what_follows
from draftosaurus_tui.words.phrases import either, labelled, listed, points, sentence
from draftosaurus_tui.words.results import tie_break, verdict
from draftosaurus_tui.words.spoken_turn import counted, keyed, spot_told
from draftosaurus_tui.words.standing import Standing, Tense
from draftosaurus_tui.words.table import after_summer, before_winter, call, marks
from draftosaurus_tui.words.table import tips as tips_shown
from draftosaurus_tui.words.typed import Command, how_to_move, try_help, word
from rules import pens
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, nest_place
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE, Result, trex_bonus
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import PLESIOSAUR, SPECIES_ORDER, Species
from rules.zoo import Zoo


def zoo_told(standing: Standing, *, scores: bool) -> list[str]:
    """Pen by pen. With `scores`, the points that it names add up to the zoo's."""
    zoo, score = standing.zoo, standing.score

    def told(label: str, held: str, line: str = "") -> str:
        # As on the board, a pen's number has its T-Rex's point in it, and a bank has only that.
        bonus = trex_bonus(zoo.by_pen().get(line, ()))
        numbered = scores and (bonus or line in score.points)
        worth = points(score.points.get(line, 0) + bonus) if numbered else ""
        if worth and standing.risks.get(line):
            worth = _("{points} for now").format(points=worth)
        said = sentence(labelled(label, "; ".join(filter(None, (held, worth)))))
        if scores and bonus:
            said += " " + _("That includes {points} for the T-Rex.").format(points=points(bonus))
        judged = scores and standing.tense is Tense.FINAL and line in _JUDGED_BY_THE_ZOO
        return f"{said} {why_scored(standing, line)}" if judged else said

    title = _("The zoo of {name}").format(name=standing.names[standing.seat])
    lines = [sentence(labelled(title, points(score.total)) if scores else title)]
    areas = {**zoo.by_pen(), RIVER: zoo.river}
    lines += [told(keyed(zoo, at), _held(at, areas[at]), at) for at in areas if any(areas[at])]
    if empty := [keyed(zoo, area) for area, inside in areas.items() if not any(inside)]:
        lines.append(sentence(labelled(_("Empty"), listed(empty))))
    shared = dict.fromkeys(pen.line for pen in PENS[zoo.side] if pen.line != pen.id)
    lines += [told(line_name(line), "", line) for line in shared if scores and score.points[line]]
    lines += [told(line_name(line), held, line) for line, held in _on_the_boards(zoo) if held]
    if zoo.eggs:
        lines.append(told(_("Eggs"), counted(zoo.eggs)))
    if herd := sorted(zoo.dinosaurs(), key=SPECIES_ORDER.__getitem__):
        # Translators: before the count of each species in a whole zoo.
        lines.append(told(_("In all"), counted(herd)))
    return lines


# What these score cannot be told from what is in them.
_JUDGED_BY_THE_ZOO = ("king", "island", "lookout")


def _held(area: str, inside: Sequence[Species | None]) -> str:
    match PENS_BY_ID.get(area):
        case pens.Pyramid() as pyramid:
            spots = zip(inside, pyramid.places, strict=True)
            return ", ".join(with_slot(species_name(each), spot) for each, spot in spots if each)
    return counted(inside)


def _on_the_boards(zoo: Zoo) -> Iterator[tuple[str, str]]:
    swimmers = [
        f"{species_count(PLESIOSAUR, count)} ({segment_name(segment)})"
        for segment, count in zoo.plesiosaurs().items()
        if segment != RIVER
    ]
    yield MARINA_LINE, listed(swimmers)
    yield MOUNTAIN_LINE, listed([spot_told(zoo, nest_place(nest))[0] for nest in zoo.nests])


def picks_told(scene: Scene, reveal: Reveal, *, scores: bool) -> list[str]:
    """One sentence for each player."""
    lines = []
    for seat, move in enumerate(reveal.moves):
        said = _pick(move, rehousing=not reveal.before.die) if move else _("nothing to move")
        if scores and scene.shows_scores:
            # Translators: {pick} is such as "T-Rex in the Forest", and {points} is "3 points".
            words = _("{pick}, for {points}; total {total}")
            worth = points(reveal.pick_points(seat))
            said = words.format(pick=said, points=worth, total=scene.total(seat))
        lines.append(sentence(labelled(scene.name(seat), said)))
    return lines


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


def standings(scene: Scene, *, scores: bool) -> str:
    if not (scores and scene.shows_scores):
        return _("The points are kept for the end.")
    seats = sorted(range(len(scene.names)), key=lambda seat: -scene.total(seat))
    return " ".join(
        sentence(labelled(scene.name(seat), points(scene.total(seat)))) for seat in seats
    )


def count_told(names: Sequence[str], result: Result, *, halfway: bool = False) -> list[str]:
    """From the last to the first, and then who won."""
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
    """Heard alone, "T-Rex 2" would be a dinosaur and its number."""
    return line_name(line) if line == TREX_LINE else short_line(line)


def hand_over(cue: Cue) -> str:
    said = call(UNSEEN, cue)
    return f"{sentence(plain(said.whose))} {said.advice}"


def enter_for_the_hand(name: str) -> str:
    return _("{name}, press Enter for your hand.").format(name=name)


def enter_for_the_picks() -> str:
    return _("Press Enter for the picks.")


def enter_to_go_on() -> str:
    return _("Press Enter to go on.")


def nothing_yet() -> str:
    return _("No picks have been shown yet.")


def which_of(names: Sequence[str]) -> str:
    # Translators: after a command that needs a name. {names} is such as "Ana, Bo or Cy".
    return _("Add one of these: {names}.").format(names=either(names))


def welcome(scene: Scene) -> list[str]:
    """As a game begins, or is taken up again."""
    setup = scene.public.setup
    table = ", ".join([boards(setup), *marks(scene)])
    made_up = any(board and board.reconstructed for board in (setup.marina, setup.mountain))
    return [
        sentence(labelled(table, listed(scene.names))),
        reconstructed() if made_up else "",
        f"{how_to_move()} {try_help()}",
    ]


def tips(cue: Cue) -> list[str]:
    """Winter's own tip is about the board, and names a key."""
    # Translators: {rules} is the word to type.
    winter = _("Winter has new pens. Type {rules} to hear about them.")
    return [
        winter.format(rules=word(Command.RULES)) if tip == "winter" else said
        for tip, said in reversed([*zip(cue.tips, tips_shown(cue), strict=True)])
    ]


def all_picked() -> str:
    return sentence(_("Everyone has picked"))


def what_comes(scene: Scene, reveal: Reveal) -> str:
    """That the hands go round is no news."""
    return "" if scene.hands_passed else what_follows(scene, reveal)


def standing_told(names: Sequence[str], result: Result) -> list[str]:
    return [sentence(after_summer()), *count_told(names, result, halfway=True)]


def season_opens(scene: Scene) -> str:
    return f"{sentence(season_name(scene.public.setup.side))} {before_winter()}"


def enter_or_back() -> str:
    # Translators: {back} is the word to type.
    return _("Press Enter for more, or type {back}.").format(back=word(Command.BACK))


def new_name(name: str) -> str:
    return _("What should {name} be called?").format(name=name)
