"""Why a move is advised: one sentence, made from the judge's numbers."""

from collections.abc import Sequence

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.lines import capitalised, prize_of, tenths, the_line
from draftosaurus_tui.words.names import decimal, points, species_count, species_name
from rules import pens
from rules.bots.hints import Hint
from rules.marina import RIVER_POINTS
from rules.mountain import Effect
from rules.places import NEST, QUARANTINE, RIVER, area_of, spot_of
from rules.prospects import at_risk
from rules.scoring import MARINA_LINE
from rules.sides import PENS_BY_ID
from rules.view import View

# Fewer points than this, kept from a rival or left room for, are not what a move is for.
_WORTH_SAYING = 1.5


def why_advised(view: View, names: Sequence[str], hint: Hint) -> str:
    """What the move risks, keeps from the next player or builds: whichever matters most."""
    if view.rehousing:
        total = points(view.score_after(hint.advice.move).total)
        # Translators: in the hints, {points} is always such as "12 points".
        return _("Your zoo then ends on {points}.").format(points=total)
    return (
        _spoils(view, hint)
        or _keeps(view, names, hint)
        or _swims(view, hint)
        or _builds(view, names, hint)
        or _spares(view, hint)
    )


def _spoils(view: View, hint: Hint) -> str:
    lost = view.public.score(view.seat).points.get("island", 0)
    if not lost or view.score_after(hint.advice.move).points["island"]:
        return ""
    if not (line := hint.why.line) or line == RIVER or prize_of(line) or hint.why.expected < 1:
        return _("It spoils the Island, which loses its {points}.").format(points=points(lost))
    words = _("It spoils the Island's {lost}, but {place} should end on about {points}.")
    expected = points(round(hint.why.expected))
    return words.format(lost=points(lost), place=the_line(line), points=expected)


def _keeps(view: View, names: Sequence[str], hint: Hint) -> str:
    why, kept = hint.why, hint.why.keeps
    if not kept or kept.points < _WORTH_SAYING:
        return ""
    fields = {
        "species": species_name(kept.pieces[0]),
        "name": names[kept.seat],
        "less": points(round(kept.points)),
    }
    line, expected = why.line, round(why.expected)
    if not line or line == RIVER or prize_of(line) or expected < 1:
        if line and prize_of(line) and why.expected > kept.points:
            return ""
        # Translators: {less} is such as "2 points".
        words = _("It keeps a {species} from {name}, who should score about {less} less.")
        return words.format(**fields)
    # Translators: {place} is such as "the Forest"; {points} and {less} are such as "2 points".
    words = _(
        "{place} should end on about {points}, and missing a {species} costs {name} about {less}."
    )
    return capitalised(words.format(place=the_line(line), points=points(expected), **fields))


def _swims(view: View, hint: Hint) -> str:
    move, why = hint.advice.move, hint.why
    if not move.swim:
        return ""
    still = view.score_after(move._replace(swim=()))
    gain = view.score_after(move).total - still.total
    if gain <= still.total - view.public.score(view.seat).total or why.expected > why.now + gain:
        return ""
    words = _("The swim gains {gain} now, and the Marina should end on about {points}.")
    expected = points(round(hint.forecast.points[MARINA_LINE]))
    return words.format(gain=points(gain), points=expected)


def _builds(view: View, names: Sequence[str], hint: Hint) -> str:
    move, why, mountain = hint.advice.move, hint.why, view.zoo.mountain
    nest = mountain.nest(spot_of(move.to)) if mountain and area_of(move.to) == NEST else None
    if nest and nest.effect is Effect.IGNORE_DIE and (turns := _turns_left(view)):
        return ngettext(
            "The die cannot stop you on your last turn; your zoo should end on about {points}.",
            "The die cannot stop you for {count} turns; your zoo should end on about {points}.",
            turns,
        ).format(count=turns, points=_total(view, hint))
    if not why.line or why.line in (RIVER, QUARANTINE):
        return ""
    gain = why.now - view.public.score(view.seat).points[why.line]
    unsure = why.line in at_risk(view.public, view.seat, view.zoo_after(move))
    if prize_of(why.line) and (unsure or not why.now):
        return _gamble(view, why.line, hint)
    if round(why.expected) > why.now:
        return capitalised(_growth(view, names, why.line, hint))
    if gain <= 0:
        return ""
    # Translators: {place} is such as "the Forest"; {gain} and {points} are such as "2 points".
    words = _("{place} gains {gain}, and your zoo should end on about {points}.")
    said = words.format(place=the_line(why.line), gain=points(gain), points=_total(view, hint))
    return capitalised(said)


def _gamble(view: View, line: str, hint: Hint) -> str:
    if not (chance := min(tenths(line, hint.why.expected), 9)):
        return ""
    zoo, pen = view.zoo_after(hint.advice.move), PENS_BY_ID[line]
    # Translators: how likely a pen is to score.
    odds = ngettext("about {count} time in 10", "about {count} times in 10", chance)
    fields = {"points": points(prize_of(line)), "odds": odds.format(count=chance)}
    if isinstance(pen, pens.Island):
        # Translators: {odds} is such as "about 7 times in 10".
        words = _("The Island keeps its {points} {odds}; one more {species} would spoil it.")
        return (
            words.format(species=species_name(hint.why.species), **fields) if hint.why.now else ""
        )
    if isinstance(pen, pens.King):
        own = species_count(hint.why.species, zoo.dinosaurs().count(hint.why.species))
        # Translators: {odds} is such as "about 7 times in 10"; {dinosaurs} is "2 T-Rexes".
        words = _("The King wins {points} {odds}, starting from your {dinosaurs}.")
        return words.format(dinosaurs=own, **fields)
    assert isinstance(pen, pens.Trio)
    # Translators: {odds} is such as "about 7 times in 10".
    words = _("The Trio then has {has} of {needs}, and fills up for {points} {odds}.")
    return words.format(has=len(zoo.by_pen()[line]), needs=pen.capacity, **fields)


def _growth(view: View, names: Sequence[str], line: str, hint: Hint) -> str:
    why, pen = hint.why, PENS_BY_ID.get(line)
    fields = {"place": the_line(line), "now": why.now, "points": points(round(why.expected))}
    if isinstance(pen, pens.Lookout):
        seat = view.public.setup.right_of(view.seat)
        seen = species_count(why.species, view.public.zoos[seat].dinosaurs().count(why.species))
        # Translators: {dinosaurs} is "2 T-Rexes".
        words = _("The Lookout should end on about {points}: {name} has {dinosaurs} so far.")
        return words.format(name=names[seat], dinosaurs=seen, **fields)
    if why.unseen and (isinstance(pen, pens.Forest | pens.Wood | pens.Prairie) or line == "bridge"):
        # Translators: {place} is such as "the Forest"; {dinosaurs} is "5 T-Rexes".
        words = _("{place} should grow from {now} to about {points}, with {dinosaurs} unseen.")
        return words.format(dinosaurs=species_count(why.species, why.unseen), **fields)
    # Translators: {place} is such as "the Forest".
    return _("{place} should grow from {now} to about {points} by the end.").format(**fields)


def _spares(view: View, hint: Hint) -> str:
    """For a move that scores little itself: what it leaves room for."""
    move, ends = hint.advice.move, hint.forecast.points
    now = view.score_after(move).points
    favoured = [change.line for change in hint.why.gains]
    by_growth = sorted(ends, key=lambda line: now[line] - ends[line])
    growing = (line for line in favoured + by_growth if ends[line] >= now[line] + _WORTH_SAYING)
    line = next((each for each in growing if each != RIVER and not prize_of(each)), None)
    waits = hint.why.line == QUARANTINE
    if not line and waits:
        words = _("It can still move at the very end; your zoo should end on about {points}.")
        return words.format(points=_total(view, hint))
    if not line and hint.why.line == RIVER:
        words = _("The River scores {gain} for it, and your zoo should end on about {points}.")
        return words.format(gain=points(RIVER_POINTS), points=_total(view, hint))
    if not line:
        return _("Your zoo should then end on about {points}.").format(points=_total(view, hint))
    if waits:
        # Translators: of a dinosaur put in Quarantine; {place} is such as "the Wood".
        words = _("It can still move at the very end, and {place} should grow to about {points}.")
    elif hint.why.line == RIVER:
        # Translators: of a dinosaur put in the River; {place} is such as "the Forest".
        words = _("It takes up no pen, and {place} should still grow to about {points}.")
    else:
        # Translators: {place} is such as "the Forest".
        words = _("It scores little itself, but {place} should still grow to about {points}.")
    return words.format(place=the_line(line), points=points(round(ends[line])))


def _turns_left(view: View) -> int:
    return len(view.public.setup.schedule) - view.public.turn - 1


def _total(view: View, hint: Hint) -> str:
    return points(round(hint.forecast.totals[view.seat]))


def hint_title(hint: Hint, *, first: bool) -> tuple[str, str]:
    """Its rank among the hints, and how far behind the best it is where that is clear."""
    if first:
        # Translators: over the first of three advised moves, in at most 19 cells.
        return _("Hint: the best"), ""
    if hint.advice.toss_up:
        # Translators: over an advised move that is as good as the best, in at most 19 cells.
        return _("Just as good"), ""
    # Translators: over the second or third advised move, in at most 13 cells.
    return _("Next best"), decimal(-hint.advice.behind)
