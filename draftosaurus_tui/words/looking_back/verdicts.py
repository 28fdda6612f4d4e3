"""The verdict on a move, and why another would have been better."""

from collections.abc import Callable, Sequence

from draftosaurus_tui.art.look import NO_COLOURS, Look
from draftosaurus_tui.art.text import Span, Text, joined, unstyled
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.words.learning.reasons import (
    against,
    against_the_discard,
    risk_told,
    what_it_does,
)
from draftosaurus_tui.words.moves import headed, in_brief, spelled_out, told
from draftosaurus_tui.words.names import season_name, when
from draftosaurus_tui.words.phrases import decimal, labelled, percent, points, signed
from rules.bots.forecast import Forecast
from rules.moves import Move
from rules.review.verdicts import THRESHOLDS, Judged, Verdict
from rules.view import PublicView

# These are the marks of the poor moves. `try_told` relies on the worst coming first.
MARKS = {Verdict.BLUNDER: "??", Verdict.MISTAKE: "?", Verdict.INACCURACY: "?!"}
# This marks a sound move that gave up points to win more often.
FOR_THE_WIN = "!"
_KINDS = {
    # Translators: the three kinds of poor move, from the worst, in the chart's legend.
    Verdict.BLUNDER: N_("blunder"),
    Verdict.MISTAKE: N_("mistake"),
    Verdict.INACCURACY: N_("slip"),
}
_UNMARKED = {
    Verdict.FORCED: N_("That was the only move."),
    Verdict.BEST: N_("That was as good as any move."),
    Verdict.GOOD: N_("A good move, nearly as good as the best."),
}
_ON_POINTS = {
    # Translators: {points} is such as "2 points".
    Verdict.INACCURACY: N_("A slip, which cost about {points}."),
    Verdict.MISTAKE: N_("A mistake, which cost about {points}."),
    Verdict.BLUNDER: N_("A blunder, which cost about {points}."),
}
_ON_CHANCE = {
    # Translators: {games} is such as "30 games in 100", and {best} is a number.
    Verdict.INACCURACY: N_("A slip: it wins {games}, and a better move wins {best}."),
    Verdict.MISTAKE: N_("A mistake: it wins {games}, and a better move wins {best}."),
    Verdict.BLUNDER: N_("A blunder: it wins {games}, and a better move wins {best}."),
}


def mark_of(judged: Judged) -> str:
    """A move's mark, as in chess: "??", "?" or "?!" if it was poor, and "!" for a sound risk.

    Any other move gets "".
    """
    return MARKS.get(judged.verdict) or (FOR_THE_WIN if judged.played.risk else "")


def kind_name(verdict: Verdict) -> str:
    """The word for a kind of poor move: "blunder", "mistake" or "slip"."""
    return _(_KINDS[verdict])


def verdict_told(judged: Judged) -> str:
    """A sentence on how good a move was and, if it was poor, what it cost."""
    if judged.verdict is Verdict.GOOD and judged.behind >= 1:
        words = _("That gave up about {points}, but hardly changed the chance of winning.")
        if judged.chance_lost >= THRESHOLDS[Verdict.GOOD] / 100:
            words = _("That gave up about {points}, which is too little to call a slip.")
        return words.format(points=points(round(judged.behind)))
    if judged.verdict not in MARKS:
        return _(_UNMARKED[judged.verdict])
    if judged.on_points:
        return _(_ON_POINTS[judged.verdict]).format(points=points(max(1, round(judged.behind))))
    games, best = _games_in_100(judged.played.win_chance), round(100 * judged.best.win_chance)
    return _(_ON_CHANCE[judged.verdict]).format(games=games, best=best)


def _games_in_100(chance: float) -> str:
    if not (count := round(100 * chance)):
        return _("fewer than 1 game in 100")
    # Translators: how often a move wins, as in "it wins about 30 games in 100".
    words = ngettext("about {count} game in 100", "about {count} games in 100", count)
    return words.format(count=count)


def verdict_shown(look: Look, judged: Judged) -> Span:
    """`verdict_told`, in the colour for a poor move or for a sound one."""
    return Span(verdict_told(judged), look.bad if judged.verdict in MARKS else look.good)


def turn_name(judged: Judged, games: int, when: Callable[[PublicView], str] = when) -> str:
    """The name of a reviewed turn, such as "Turn 3/12", with its season if `games` is two."""
    public = judged.decision.view.public
    if games == 1:
        return when(public)
    # Translators: as in "Winter, Turn 3/12".
    return _("{season}, {turn}").format(season=season_name(public.setup.side), turn=when(public))


def move_headings() -> list[str]:
    """The column headings of the list of every move that a turn allowed."""
    # Translators: the columns of the list of every move. Keep the last three to 8 cells each.
    return [_("Move"), _("Wins"), _("Points"), _("Lead")]


def move_figures(forecast: Forecast) -> list[str]:
    """A move's cells in the list of every move, for the `move_headings` after the first."""
    return [percent(forecast.win_chance), decimal(forecast.total), signed(forecast.lead)]


def move_label(turn: Judged, move: Move) -> str:
    """A move's label in the list of every move: "Played", "Better" for the best, or else ""."""
    if move == turn.played.move:
        return _("Played")
    return _("Better") if move == turn.best.move else ""


def challenge(turn: Judged) -> str:
    """The invitation that is shown when a player tries a reviewed turn again."""
    if turn.verdict in MARKS:
        return _("Can you find a better move?")
    return _("Try another move.")


def try_told(turn: Judged, new: Judged) -> str:
    """A sentence on how the `new` try at a turn compares with the move that was played.

    It is empty when the try's own verdict says enough.
    """
    if new.played.move == turn.played.move:
        return _("That is the move that was played.")
    if turn.verdict not in MARKS:
        return ""
    if new.verdict not in MARKS:
        return _("Well found!")
    worst_first = list(MARKS)
    nearer = worst_first.index(new.verdict) > worst_first.index(turn.verdict)
    return _("That is better, but there is a better move still.") if nearer else ""


def why_better(judged: Judged, names: Sequence[str]) -> list[str]:
    """Sentences on why the best move beats a poor move.

    The most important sentence comes first. For a move that was not poor, the list is empty unless
    the move gave up points to win more often, which it then says.
    """
    view, played, better = judged.decision.view, judged.played, judged.best
    if not judged.is_marked:
        return [risk_told(played.risk, names)] if played.risk else []
    if judged.better_discard:
        return [against_the_discard(view, names, played.move, judged.better_discard)]
    move = unstyled(spelled_out(NO_COLOURS, better.move, rehousing=view.rehousing))
    now, *outlook = what_it_does(view, names, better.move)
    if better.risk and better.lead < played.lead:
        return [labelled(_("Better"), f"{move} {risk_told(better.risk, names)}"), now, *outlook]
    why = against(view, names, played, better, marked=True)
    return [why, labelled(_("Better"), f"{move} {now}"), *outlook]


def turn_told(turn: Judged, names: Sequence[str], games: int) -> list[str]:
    """The paragraphs on a reviewed turn: the verdict, the move, and why another was better."""
    verdict = labelled(turn_name(turn, games), verdict_told(turn))
    played = labelled(_("Played"), unstyled(told(NO_COLOURS, turn.played.move)))
    return [verdict, played, *filter(None, [" ".join(why_better(turn, names))])]


def judgement(verdict: Text, reasons: Sequence[str]) -> list[Text]:
    """Versions of a verdict, longest first: with all its reasons, then with ever fewer."""
    return [joined([verdict, *reasons[:count]]) for count in range(len(reasons), -1, -1)]


def try_judged(
    look: Look, turn: Judged, new: Judged, names: Sequence[str], *, hidden: bool
) -> list[Text]:
    """The `judgement` of a `new` try at a turn.

    While the turn's answer is `hidden`, a poor try gets no reasons, since they name the best move.
    """
    verdict = joined([*filter(None, [try_told(turn, new)]), [verdict_shown(look, new)]])
    if new.verdict in MARKS:
        return judgement(verdict, [] if hidden else why_better(new, names))
    if new.played.risk or not turn.is_marked:
        return judgement(verdict, why_better(new, names))
    return judgement(verdict, what_it_does(turn.decision.view, names, new.played.move))


def opinion_told(look: Look, turn: Judged, names: Sequence[str]) -> list[Text]:
    """The `judgement` of a move in a replay, which names any better move."""
    said, reasons = verdict_shown(look, turn), why_better(turn, names)
    if turn.best.move == turn.played.move:
        return judgement([said], reasons)
    better = [said, " ", *headed(_("Better"), in_brief(look, turn.best.move, slots=True)), "."]
    return [*judgement(better, reasons[:1] if turn.is_marked else []), [said]]


def move_legend() -> str:
    """The line that explains the columns of the list of every move."""
    # Translators: what the columns of the list of moves mean, best in one row of 78 cells.
    return _("Wins: chance of winning. Points: final score. Lead: over the rivals' mean.")
