"""The hints: how each ranks, and why it is worth playing."""

from collections.abc import Sequence

from draftosaurus_tui.language import _
from draftosaurus_tui.words.learning.reasons import (
    against,
    but,
    has_a_drawback,
    just_as_good,
    next_best,
    risk_told,
    what_it_does,
)
from rules.bots.hints import Hint
from rules.view import View


def reasons(view: View, names: Sequence[str], hints: Sequence[Hint]) -> list[list[str]]:
    """For each hint, versions of the reason for it, from the fullest to the shortest."""
    return [_wordings(view, names, hint, _contrast(view, names, hint, hints)) for hint in hints]


def hint_title(hint: Hint, *, first: bool) -> str:
    """The heading of a hint, which says how it compares with the `first` and best one."""
    if first:
        # Translators: over the first of three advised moves, in at most 19 cells.
        return _("Hint: the best")
    # Translators: over the second or third advised move, in at most 19 cells.
    return _("Just as good") if hint.advice.toss_up else _("Nearly as good")


def _contrast(view: View, names: Sequence[str], hint: Hint, hints: Sequence[Hint]) -> str:
    """A sentence that compares a hint with another move, or "" if there is nothing to add.

    For the best hint it says why another move is worse. For a later hint it says what counts
    against that hint.
    """
    best, own, other = hints[0], hint.forecast, hint.other
    if hint is not best:
        is_told = hint.advice.toss_up or own.move == best.other.move
        return "" if is_told else but(view, names, own, other)
    if own.risk and not has_a_drawback(view, other, own):
        return risk_told(own.risk, names)
    if other.move == own.move:
        return ""
    if not (
        advice := next((each.advice for each in hints if each.advice.move == other.move), None)
    ):
        return against(view, names, other, own)
    return (
        just_as_good(other.move, own.move) if advice.toss_up else next_best(view, names, other, own)
    )


def _wordings(view: View, names: Sequence[str], hint: Hint, contrast: str) -> list[str]:
    now, *outlook = what_it_does(view, names, hint.advice.move)
    longest_first = [now, *outlook, contrast], [now, contrast], [now, *outlook[-1:]], [now]
    return [*dict.fromkeys(" ".join(filter(None, parts)) for parts in longest_first)]
