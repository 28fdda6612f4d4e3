"""Replaying a finished game in plain mode, a turn at a time. Any hand or zoo can be asked for."""

from functools import partial

from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.listener import Listener, Prompt, Taken
from draftosaurus_tui.plain.reading.phrase import Phrase
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.words import public as told
from draftosaurus_tui.plain.words.spellings import Command, Marker, Topic
from draftosaurus_tui.plain.words.turn import spoken_when
from draftosaurus_tui.plain.words.typed import type_a_number
from draftosaurus_tui.program.replay import Position, positions
from draftosaurus_tui.table.cue import Cue, Offer
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.phrases import sentence
from draftosaurus_tui.words.playing.die import roll_told
from rules.sitting import Sitting


def replay(console: Console, sitting: Sitting) -> None:
    """Step through a finished game's turns until they run out or the player leaves."""
    turns = [each for each in positions(sitting) if not each.game.is_over]
    at = 0
    while at < len(turns):
        try:
            at = _one_turn(console, sitting, turns, at)
        except Taken:
            return


def _one_turn(console: Console, sitting: Sitting, turns: list[Position], at: int) -> int:
    """Tell one turn, and return the index of the one that is asked for next."""
    number, game, after = turns[at]
    before, scene = (Scene.of(sitting, number, public) for public in (game.public, after))
    picks = told.reveal_told(scene, Reveal(game.public, after, game.picks))
    season = sentence(season_name(after.setup.side)) if sitting.match.games[1:] else ""
    lines = [f"{season} {sentence(spoken_when(game.public))} {roll_told(before)}".lstrip(), *picks]

    def hands(seat: int | None) -> list[str]:
        seats = range(len(scene.names)) if seat is None else [seat]
        return [told.hand_of(scene.name(each), game.view(each).hand) for each in seats]

    def jump(phrase: Phrase) -> int:
        """The index of the turn that a line asks for, by "next" or by its number.

        Numbers count from the start of the current game. In a match, a number beyond Summer's last
        turn goes on into Winter.
        """
        first = at - game.public.turn
        if phrase.has(Marker.NEXT):
            return at + 1
        match [term.number for term in phrase.terms if term.number is not None]:
            case [turn] if 1 <= turn <= len(turns) - first:
                return first + turn - 1
        raise Unclear(type_a_number(len(turns) - first))

    def turn_named(line: str) -> int | None:
        phrase = listener.lexicon.read(line)
        others = (term for term in phrase.terms if term.topic is not Topic.TURNS)
        is_jump = [term.number is not None or term.marker is Marker.NEXT for term in others]
        return jump(phrase) if is_jump == [True] else None

    cue = Cue(Stage.REVEAL, scene, frozenset({Offer.LEAVE}), onward_keys=())
    lookups = {
        Command.HAND: hands,
        Command.LAST: lambda _seat: picks,
        Command.DIE: lambda _seat: [roll_told(before)],
    }
    listener = Listener(console, cue, lookups)
    commands = {
        Command.PREVIOUS: partial(max, 0, at - 1),
        Command.UNDO: partial(max, 0, at - 1),
        Command.BACK: partial(len, turns),
    }
    console.say(*lines)
    return listener.ask(
        Prompt(
            told.replay_question, jump, lambda: lines, lambda: at + 1, lambda: commands, turn_named
        )
    )
