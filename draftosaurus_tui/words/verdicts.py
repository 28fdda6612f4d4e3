"""The verdict on a move, and why another would have been better."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.words.lines import capitalised, prize_of, tenths, the_line
from draftosaurus_tui.words.names import points, season_name, species_name, when
from rules.review.verdicts import Judged, Verdict

# Worst first.
MARKS = {Verdict.BLUNDER: "??", Verdict.MISTAKE: "?", Verdict.INACCURACY: "?!"}
_KINDS = {
    # Translators: the three kinds of poor move, from the worst, in the chart's legend.
    Verdict.BLUNDER: N_("blunder"),
    Verdict.MISTAKE: N_("mistake"),
    Verdict.INACCURACY: N_("slip"),
}
_VERDICTS = {
    Verdict.FORCED: N_("That was the only move."),
    Verdict.BEST: N_("That was the best move."),
    Verdict.GOOD: N_("A good move, nearly as good as the best."),
    # Translators: {points} is such as "2 points".
    Verdict.INACCURACY: N_("A slip, which cost about {points}."),
    Verdict.MISTAKE: N_("A mistake, which cost about {points}."),
    Verdict.BLUNDER: N_("A blunder, which cost about {points}."),
}


class _Reason(NamedTuple):
    # In points of lead.
    weight: float
    sentence: str
    begins_with_a_name: bool = False


def kind_name(verdict: Verdict) -> str:
    return _(_KINDS[verdict])


def verdict_told(judged: Judged) -> str:
    return _(_VERDICTS[judged.verdict]).format(points=points(max(1, round(judged.behind))))


def verdict_shown(look: Look, judged: Judged) -> Span:
    return Span(verdict_told(judged), look.bad if judged.verdict in MARKS else look.good)


def turn_name(judged: Judged, games: int) -> str:
    public = judged.decision.view.public
    if games == 1:
        return when(public)
    # Translators: as in "Winter, Turn 3/12".
    return _("{season}, {turn}").format(season=season_name(public.setup.side), turn=when(public))


def why_better(judged: Judged, names: Sequence[str]) -> list[str]:
    """Sentences, the most needed first. None unless the move was a poor one."""
    if judged.verdict not in MARKS:
        return []
    spoilt = _spoilt_island(judged)
    found = sorted([*_own_gains(judged, bool(spoilt)), *_rivals_loss(judged, names)], reverse=True)
    said = [each for each in found[:2] if each.weight >= found[0].weight / 3]
    if not said:
        return [spoilt or _("The better move gains a little in several places.")]
    # Translators: {text} is a sentence such as "the Forest ends on about 12 points, not 4."
    first = _("With the better move: {text}").format(text=said[0].sentence)
    more = (
        each.sentence if each.begins_with_a_name else capitalised(each.sentence)
        for each in said[1:]
    )
    return [*filter(None, [spoilt, first, *more, _price(judged)])]


def _spoilt_island(judged: Judged) -> str:
    view = judged.decision.view
    played, best = (view.score_after(each.move).points for each in (judged.played, judged.best))
    had = view.public.score(view.seat).points.get("island")
    if not had or played["island"] or not best["island"]:
        return ""
    words = _("A second {species} spoilt the Island, which lost its {points}.")
    return words.format(species=species_name(judged.why_played.species), points=points(had))


def _own_gains(judged: Judged, spoilt: bool) -> Iterator[_Reason]:
    for line, gain in judged.why_best.gains:
        better, worse = judged.best.points[line], judged.played.points[line]
        if _differ(line, better, worse) and not (spoilt and line == "island"):
            exact = judged.decision.view.rehousing
            yield _Reason(gain, _odds(line, better, worse) or _ends(line, better, worse, exact))


def _differ(line: str, better: float, worse: float) -> bool:
    """Whether the two would read differently."""
    if prize_of(line):
        return tenths(line, better) > tenths(line, worse)
    return round(better) > round(worse)


def _odds(line: str, better: float, worse: float) -> str:
    """For a pen that scores all or nothing, an average would be a score that it cannot have."""
    if not prize_of(line):
        return ""
    more, fewer = tenths(line, better), tenths(line, worse)
    fields = {"place": the_line(line), "points": points(prize_of(line))}
    if more < 10:
        # Translators: {place} is such as "the Island"; {points} is "7 points".
        return ngettext(
            "{place} scores its {points} about {count} time in 10, instead of {fewer}.",
            "{place} scores its {points} about {count} times in 10, instead of {fewer}.",
            more,
        ).format(count=more, fewer=fewer, **fields)
    if not fewer:
        return ""
    # Translators: {place} is such as "the Island"; {points} is "7 points".
    return ngettext(
        "{place} nearly always scores its {points}, instead of {count} time in 10.",
        "{place} nearly always scores its {points}, instead of {count} times in 10.",
        fewer,
    ).format(count=fewer, **fields)


def _ends(line: str, better: float, worse: float, exact: bool) -> str:
    if exact:
        # Translators: {place} is such as "the Wood"; {points} is "12 points".
        words = _("{place} ends on {points}, not {fewer}.")
    else:
        # Translators: {place} is such as "the Forest"; {points} is "12 points".
        words = _("{place} ends on about {points}, not {fewer}.")
    return words.format(place=the_line(line), points=points(round(better)), fewer=round(worse))


def _rivals_loss(judged: Judged, names: Sequence[str]) -> Iterator[_Reason]:
    """The rival who would have lost most, weighed as a share of the others' mean."""
    rivals = [seat for seat in range(len(names)) if seat != judged.seat]
    drops = {seat: judged.played.totals[seat] - judged.best.totals[seat] for seat in rivals}
    seat, kept = max(drops, key=drops.__getitem__), judged.why_best.keeps
    if round(drops[seat]) < 1:
        return
    fields = {"name": names[seat], "less": points(round(drops[seat]))}
    if kept and kept.seat == seat:
        # Translators: {less} is such as "2 points".
        words = _("{name} is passed one {species} fewer, and scores about {less} less.")
        fields["species"] = species_name(kept.pieces[0])
    else:
        # Translators: {less} is such as "2 points".
        words = _("{name} scores about {less} less.")
    yield _Reason(drops[seat] / len(rivals), words.format(**fields), begins_with_a_name=True)


def _price(judged: Judged) -> str:
    """What the better move gives up, without which its gains would not add up to the cost."""
    line, loss = next(iter(judged.why_best.losses), ("", 0))
    if loss < 1:
        return ""
    # Translators: {place} is such as "the Forest"; {less} is such as "2 points".
    words = _("In return, {place} scores about {less} less.")
    return words.format(place=the_line(line), less=points(round(loss)))
