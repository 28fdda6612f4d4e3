"""The hints: how each ranks, and what tells it from the others."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.words.contrast import (
    Contrast,
    at_once,
    games_in_100,
    risk_told,
    worth_knowing,
)
from draftosaurus_tui.words.phrases import decimal, percent
from rules.bots.hints import Hint
from rules.view import View

# A smaller gap in the chance of winning is told in points.
_CLEARLY_LESS = 0.02
_SAME_AS = (
    N_("It is much the same as the first hint."),
    N_("It is much the same as the second hint."),
)


class _Wordings(NamedTuple):
    full: list[str]
    brief: list[str]
    # Single sentences, beginning with the one that matters most.
    gists: list[str]


def reasons(
    view: View, names: Sequence[str], hints: Sequence[Hint], *, scores: bool = True
) -> list[list[str]]:
    """For each hint, its reason in full, in brief, and as one sentence for where neither fits.

    No two hints share a wording, whichever of each one's there is room for. Without `scores`,
    none says what a pen is worth so far, or how likely the player is to win.
    """
    scores = _may_tell(view, scores=scores)
    found = [_reason(view, names, hint, scores=scores) for hint in hints]
    wordings: list[list[str]] = []
    for index, (full, brief, gists) in enumerate(found):
        taken = {words for earlier in wordings for words in earlier}
        longer = [" ".join(full), " ".join(brief)]
        twins = [
            at
            for at, earlier in enumerate(wordings)
            if found[at].brief == brief or {*longer} & {*earlier}
        ]
        if twins:
            apart = _from_its_twins(view, names, hints, index, twins)
            longer, gists = [f"{words} {apart}" for words in longer], [*gists, apart]
        # With no sentence of its own, it cannot be put any more briefly.
        wordings.append([*longer, next((each for each in gists if each not in taken), longer[1])])
    return wordings


def _may_tell(view: View, *, scores: bool) -> bool:
    """At the Quarantine move, a chance of winning would tell the table who has won."""
    return scores and not view.rehousing


def _reason(view: View, names: Sequence[str], hint: Hint, *, scores: bool) -> _Wordings:
    """The most that the move has for it and, if that is outweighed, the most against it."""
    move = hint.advice.move
    contrast = Contrast(view, names, hint.forecast, hint.other, scores=scores)
    gains, losses, fact = contrast.gains(), contrast.losses(), worth_knowing(view, names, move)
    own = at_once(view, move, scores=scores) or fact or _("It adds no points by itself.")
    gain = gains[0].sentence if gains else own
    gist = brief_gain = contrast.gains(briefly=True)[0].sentence if gains else own
    outweighed = bool(losses) and not (gains and gains[0].weight > losses[0].weight)
    against = ""
    if outweighed:
        gist, against = losses[0].sentence, losses[0].objection
        if gains[1:] and hint.forecast.merit > hint.other.merit:
            # The best hint's gains have to add up to more than its loss.
            fact = gains[1].sentence
    elif scores and _wins_less(hint) >= _CLEARLY_LESS:
        # Translators: {games} is such as "about 30 games in 100", and {other} is a number.
        against = _("But it wins {games} instead of {other}.").format(
            games=games_in_100(hint.forecast.win_chance), other=round(100 * hint.other.win_chance)
        )
    if risk := risk_told(hint.forecast, names):
        risk = risk if scores else risk[:1]
        full, brief = [*risk, gain, against], [risk[0], against if outweighed else brief_gain]
    else:
        full, brief = [gain, fact, against], [brief_gain, against] if against else [gain]
    return _Wordings([*dict.fromkeys(filter(None, full))], brief, [gist, brief_gain, own])


def _wins_less(hint: Hint) -> float:
    """By how much the other move's chance is the better, where that is more than noise."""
    gap = round(hint.other.win_chance - hint.forecast.win_chance, 2)
    return 0 if hint.advice.toss_up else gap


def _from_its_twins(
    view: View, names: Sequence[str], hints: Sequence[Hint], index: int, twins: Sequence[int]
) -> str:
    """For a hint whose reason is word for word that of earlier ones."""
    contrast = Contrast(view, names, hints[index].forecast, hints[twins[-1]].forecast)
    if twins == [index - 1] and (passes := contrast.passes()):
        return passes
    if index > 1 and contrast.losses() and not contrast.gains():
        return _("It does less than the hints above.")
    return _(_SAME_AS[twins[-1]])


def hint_title(view: View, hint: Hint, *, first: bool, scores: bool) -> tuple[str, str]:
    """Its rank among the hints, and how far behind the best it is where that is clear."""
    if first:
        # Translators: over the first of three advised moves, in at most 19 cells.
        return _("Hint: the best"), ""
    if hint.advice.toss_up:
        # Translators: over an advised move that is as good as the best, in at most 19 cells.
        return _("Just as good"), ""
    # Translators: over the second or third advised move. With the gap after it, 19 cells.
    title = _("Next best")
    if _wins_less(hint) >= _CLEARLY_LESS:
        if not _may_tell(view, scores=scores):
            return title, ""
        # Translators: how much less often a move wins than the best, as in "-3% wins".
        return title, _("−{percent} wins").format(percent=percent(_wins_less(hint)))
    # Translators: how far a move is behind the best, as in "-1.5 pts".
    return title, _("−{number} pts").format(number=decimal(max(0.1, hint.advice.behind)))
