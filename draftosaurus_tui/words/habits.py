"""What a player's reviewed games say of them."""

from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.records.habits import Habits
from draftosaurus_tui.words.names import percent
from rules.bots.why import Fault

_FAULTS = {
    # Translators: kinds of mistake, as in "The costliest kind of mistake: spoiling the Island".
    Fault.SPOILT_ISLAND: N_("spoiling the Island"),
    Fault.HELPED_A_RIVAL: N_("helping a rival"),
    Fault.TOO_SOON: N_("using a pen that was worth saving"),
    Fault.WRONG_SPECIES: N_("putting the wrong species in a pen"),
    Fault.WRONG_PEN: N_("missing a better pen"),
    Fault.RIVER: N_("using the River when a pen was better"),
    Fault.MARINA: N_("missing points in the Marina"),
    Fault.MOUNTAIN: N_("missing points on the Mountain"),
    Fault.POINTS_OVER_WINNING: N_("playing for points instead of the win"),
}


def habits_told(habits: Habits | None) -> list[str]:
    if not habits:
        return [_("Accuracy shows here once a game played without help has been reviewed.")]
    games = len(habits.accuracies)
    # Translators: {accuracy} is such as "72%".
    accuracy = ngettext(
        "Accuracy: {accuracy} in the one reviewed game.",
        "Accuracy: {accuracy} over the last {count} reviewed games.",
        games,
    ).format(accuracy=percent(habits.accuracy / 100), count=games)
    if not habits.costliest:
        return [accuracy, _("No mistakes so far.")]
    costliest = ngettext(
        "The costliest kind of mistake: {kind} ({count} time).",
        "The costliest kind of mistake: {kind} ({count} times).",
        habits.times,
    )
    return [accuracy, costliest.format(kind=_(_FAULTS[habits.costliest]), count=habits.times)]
