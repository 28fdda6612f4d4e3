"""The verdict on a move, and why another would have been better."""

from collections.abc import Callable, Sequence

from draftosaurus_tui.art.look import UNSEEN, Look
from draftosaurus_tui.art.text import Span, Text, joined, plain
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.words.contrast import Contrast, games_in_100, risk_clause, risk_told
from draftosaurus_tui.words.moves import headed, in_brief, spelled_out, told
from draftosaurus_tui.words.names import season_name, when
from draftosaurus_tui.words.phrases import capitalised, decimal, labelled, percent, points, signed
from rules.bots.forecast import Forecast
from rules.bots.why import NOTABLE, wins_taken_from
from rules.moves import Move
from rules.review.verdicts import Judged, Verdict
from rules.view import PublicView

# Worst first.
MARKS = {Verdict.BLUNDER: "??", Verdict.MISTAKE: "?", Verdict.INACCURACY: "?!"}
# For a sound move that gave up points to win more often.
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
    """Nothing, for a move that was neither poor nor a well-judged risk."""
    return MARKS.get(judged.verdict) or (FOR_THE_WIN if judged.played.risk else "")


def kind_name(verdict: Verdict) -> str:
    return _(_KINDS[verdict])


def verdict_told(judged: Judged) -> str:
    if judged.verdict not in MARKS:
        return _(_UNMARKED[judged.verdict])
    if judged.on_points:
        return _(_ON_POINTS[judged.verdict]).format(points=points(max(1, round(judged.behind))))
    games, best = games_in_100(judged.played.win_chance), round(100 * judged.best.win_chance)
    return _(_ON_CHANCE[judged.verdict]).format(games=games, best=best)


def verdict_shown(look: Look, judged: Judged) -> Span:
    return Span(verdict_told(judged), look.bad if judged.verdict in MARKS else look.good)


def turn_name(judged: Judged, games: int, when: Callable[[PublicView], str] = when) -> str:
    public = judged.decision.view.public
    if games == 1:
        return when(public)
    # Translators: as in "Winter, Turn 3/12".
    return _("{season}, {turn}").format(season=season_name(public.setup.side), turn=when(public))


def move_headings() -> list[str]:
    # Translators: the columns of the list of every move. Keep the last three to 8 cells each.
    return [_("Move"), _("Wins"), _("Points"), _("Lead")]


def move_figures(forecast: Forecast) -> list[str]:
    """What goes under the `move_headings`, after the move itself."""
    return [percent(forecast.win_chance), decimal(forecast.total), signed(forecast.lead)]


def move_label(turn: Judged, move: Move) -> str:
    """For the two moves of the list that the verdict is about."""
    if move == turn.played.move:
        return _("Played")
    return _("Better") if move == turn.best.move else ""


def challenge(turn: Judged) -> str:
    """What to ask as a turn is tried again."""
    if turn.verdict in MARKS:
        return _("Can you find a better move?")
    return _("Try another move.")


def try_told(turn: Judged, new: Judged) -> str:
    """How another try compares with the move played, where its own verdict leaves that open."""
    if new.played.move == turn.played.move:
        return _("That is the move that was played.")
    if turn.verdict not in MARKS:
        return ""
    if new.verdict not in MARKS:
        return _("Well found!")
    worst_first = list(MARKS)
    nearer = worst_first.index(new.verdict) > worst_first.index(turn.verdict)
    return _("That is better, but there is a better move still.") if nearer else ""


def why_better(judged: Judged, names: Sequence[str], better: Forecast | None = None) -> list[str]:
    """Why the best move, or some `better` one, beats a poor one: the most needed sentence first.

    Of a move that was not poor, only whether it was a gamble or a safe way home.
    """
    if judged.verdict not in MARKS:
        return risk_told(judged.played, names)
    view, better = judged.decision.view, better or judged.best
    contrast = Contrast(view, names, better, judged.played)
    gains, losses = contrast.gains(), contrast.losses()
    least = max((each.weight for each in gains[:1] + losses[:1]), default=0) / 3
    named = gains[:1] + [each for each in gains[1:2] if each.weight >= least]
    # Without what it gives up, its gains would not add up to the cost.
    price = [each for each in losses[:1] if each.weight >= least]
    clauses, gap = [each.clause for each in named], better.lead - judged.played.lead
    explained = sum(each.weight for each in named) - sum(each.weight for each in price)
    if better.risk:
        clauses.insert(0, risk_clause(better.risk, names))
    elif gap >= NOTABLE and explained < gap / 2:
        more = _("it gains a little in other places too.")
        clauses.append(more if named else _("it gains a little in several places."))
    elif not named:
        rival = names[wins_taken_from(better, judged.played)]
        clauses = [_("it hardly scores more, but it beats {name} more often.").format(name=rival)]
    # Translators: {clause} is such as "the Forest should end on about 12 points instead of 4."
    first = _("The better move: {clause}").format(clause=clauses[0])
    return [first, *map(capitalised, clauses[1:]), *(each.objection for each in price)]


def turn_told(turn: Judged, names: Sequence[str], games: int, *, answer: bool = True) -> list[str]:
    """In plain paragraphs: the verdict, the move, and then the `answer` with its reasons."""
    rehousing = turn.decision.view.rehousing
    said = [
        labelled(turn_name(turn, games), verdict_told(turn)),
        labelled(_("Played"), plain(told(UNSEEN, turn.played.move))),
    ]
    if answer and turn.best.move != turn.played.move:
        better = spelled_out(UNSEEN, turn.best.move, rehousing=rehousing)
        said.append(labelled(_("Better"), plain(better)))
    reasons = why_better(turn, names) if answer else []
    return [*said, " ".join(reasons)] if reasons else said


def judgement(verdict: Text, reasons: Sequence[str]) -> list[Text]:
    """The verdict with all its reasons, and then with ever fewer."""
    return [joined([verdict, *reasons[:count]]) for count in range(len(reasons), -1, -1)]


def try_judged(
    look: Look, turn: Judged, new: Judged, names: Sequence[str], *, hidden: bool
) -> list[Text]:
    """The `judgement` of another try at a turn, whose answer may still be `hidden`."""
    verdict = joined([*filter(None, [try_told(turn, new)]), [verdict_shown(look, new)]])
    if new.verdict in MARKS:
        return judgement(verdict, [] if hidden else why_better(new, names))
    return judgement(verdict, why_better(turn if turn.verdict in MARKS else new, names, new.played))


def opinion_told(look: Look, turn: Judged, names: Sequence[str]) -> list[Text]:
    """The `judgement` of a move in a replay, which names any better move."""
    said, reasons = verdict_shown(look, turn), why_better(turn, names)
    if turn.best.move == turn.played.move:
        return judgement([said], reasons)
    better = [said, " ", *headed(_("Better"), in_brief(look, turn.best.move, slots=True)), "."]
    return [*judgement(better, reasons if turn.verdict in MARKS else []), [said]]


def move_legend() -> str:
    # Translators: what the columns of the list of moves mean, best in one row of 78 cells.
    return _("Wins: chance of winning. Points: final score. Lead: over the rivals' mean.")
