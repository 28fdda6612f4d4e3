"""The review in plain mode: sentences in place of its columns and its chart."""

from collections.abc import Sequence

from draftosaurus_tui.art.look import NO_COLOURS
from draftosaurus_tui.art.text import unstyled
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.words.turn import move_told, spoken_when
from draftosaurus_tui.words.looking_back.story import costliest, flawless, story
from draftosaurus_tui.words.looking_back.verdicts import (
    kind_name,
    move_label,
    turn_name,
    verdict_told,
    why_better,
)
from draftosaurus_tui.words.moves import told
from draftosaurus_tui.words.phrases import decimal, labelled, percent
from rules.bots.forecast import Forecast
from rules.review.summary import Report
from rules.review.verdicts import Judged
from rules.scoring import Result


def report_told(
    seat: int, reports: Sequence[Report], names: Sequence[str], result: Result
) -> list[str]:
    """One seat's review: why it won or lost, its accuracy, the points thrown away, and luck."""
    report = reports[seat]
    # Translators: {accuracy} is such as "85%". The others are numbers such as "3.5".
    figures = _("Accuracy: {accuracy}. Points thrown away: {lost}. Points from luck: {luck}.")
    lines = [
        *story(seat, reports, names, result, whole=True, name_turn=spoken_turn_name),
        figures.format(
            accuracy=percent(report.accuracy / 100),
            lost=decimal(report.lost),
            luck=decimal(report.luck),
        ),
    ]
    return lines if costliest(report) else [*lines, flawless(names[seat])]


def every_turn_label() -> str:
    return _("Every turn")


def spoken_turn_name(turn: Judged, games: int) -> str:
    """Like `turn_name`, but "Turn 3 of 12", which reads aloud better than "Turn 3/12"."""
    return turn_name(turn, games, spoken_when)


def turn_label(turn: Judged, games: int) -> str:
    """A turn's line in the review's menu: its name, any poor verdict, and the winning chance."""
    name = spoken_turn_name(turn, games)
    # Translators: a turn in a review's list. {chance} is such as "40%".
    chance = _("chance of winning {chance}").format(chance=percent(turn.played.win_chance))
    return labelled(name, f"{kind_name(turn.verdict)}, {chance}" if turn.is_marked else chance)


def played_move_told(turn: Judged) -> str:
    """The sentences that describe the move that was played on a reviewed turn."""
    return unstyled(told(NO_COLOURS, turn.played.move))


def best_move_told(turn: Judged, names: Sequence[str]) -> list[str]:
    """The lines that name a reviewed turn's best move.

    If the move played was marked, they also say why the best is better. If it was the best, they
    give only its verdict.
    """
    if turn.best.move == turn.played.move:
        return [verdict_told(turn)]
    if turn.is_marked:
        return why_better(turn, names)
    return [labelled(_("Better"), move_told(turn.decision.view, turn.best.move))]


def forecast_told(turn: Judged, forecast: Forecast) -> str:
    """One line of the list of every move: the move, its chance of winning and its points."""
    # Translators: after a move. {chance} is such as "40%", and {points} is such as "35.5".
    figures = _("Chance of winning: {chance}. Points to expect: {points}.").format(
        chance=percent(forecast.win_chance), points=decimal(forecast.total)
    )
    move, label = move_told(turn.decision.view, forecast.move), move_label(turn, forecast.move)
    return f"{labelled(label, move) if label else move} {figures}"
