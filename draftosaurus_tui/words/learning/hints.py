"""The hints: how each ranks, and why it is worth playing."""

from collections.abc import Sequence

from draftosaurus_tui.language import _
from draftosaurus_tui.words.learning.reasons import against, but, risk_told, what_it_does
from rules.bots.hints import Hint
from rules.view import View


def reasons(view: View, names: Sequence[str], hints: Sequence[Hint]) -> list[list[str]]:
    """For each hint, its reason in full and then ever shorter, for where there is less room."""
    return [_wordings(view, names, hint, best=hint is hints[0]) for hint in hints]


def hint_title(hint: Hint, *, first: bool) -> str:
    if first:
        # Translators: over the first of three advised moves, in at most 19 cells.
        return _("Hint: the best")
    # Translators: over the second or third advised move, in at most 19 cells.
    return _("Just as good") if hint.advice.toss_up else _("Nearly as good")


def _wordings(view: View, names: Sequence[str], hint: Hint, *, best: bool) -> list[str]:
    now, *outlook = what_it_does(view, names, hint.advice.move)
    if hint.forecast.risk:
        contrast = risk_told(hint.forecast.risk, names)
    elif hint.other.move == hint.advice.move:
        contrast = ""
    elif best:
        contrast = against(view, names, hint.other, hint.forecast)
    else:
        contrast = "" if hint.advice.toss_up else but(view, names, hint.forecast, hint.other)
    longest_first = [now, *outlook, contrast], [now, contrast], [now, *outlook[-1:]], [now]
    return [*dict.fromkeys(" ".join(filter(None, parts)) for parts in longest_first)]
