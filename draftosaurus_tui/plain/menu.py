"""A numbered list, and the question that goes with it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console, Ended
from draftosaurus_tui.plain.vocabulary import Unclear, Vocabulary, bare, words_in
from draftosaurus_tui.words import typed as said
from draftosaurus_tui.words.phrases import sentence
from draftosaurus_tui.words.questions import Asked, Option
from draftosaurus_tui.words.spoken_table import enter_or_back
from draftosaurus_tui.words.typed import Command

Chosen = TypeVar("Chosen")
_IN_A_MENU = (Command.BACK, Command.HELP, Command.QUIT)
_AT_A_TIME = 5


def choose(
    console: Console,
    title: str,
    options: Mapping[Chosen, str],
    *,
    about: Mapping[Chosen, str] | None = None,
    listed: bool = True,
    back: bool = False,
) -> Chosen | None:
    """`None` is for going back, which has a number too if `back` says so.

    Unless it is `listed`, the list is read only when it is asked for.
    """
    if console.next_game:
        return None
    values: list[Chosen | None] = [*options, *[None] * back]
    labels = [*options.values(), *[_("Back")] * back]
    abouts = [*((about or {}).get(value, "") for value in options), *[""] * back]
    lines = [sentence(title)]
    lines += map(sentence, map(said.numbered, range(1, len(labels) + 1), labels, abouts))
    vocabulary = _vocabulary(labels)
    question = said.which_number(len(values)) if listed else said.which_number_again(title)
    console.say_notices()
    console.say(*lines if listed else ())
    while True:
        try:
            typed = " ".join(words_in(console.ask(question)))
            match vocabulary.one(typed, said.type_a_number(len(values))) if typed else Command.HELP:
                case Command.QUIT:
                    raise Ended
                case Command.BACK:
                    return None
                case Command.HELP:
                    console.say(*lines, said.menu_help())
                case int(index):
                    return values[index]
        except Unclear as unclear:
            console.say(str(unclear))


def _vocabulary(labels: Sequence[str]) -> Vocabulary[int | Command]:
    """The lines of a menu come before the commands, which may be among them."""
    spellings: dict[int | Command, list[str]] = {n: [label] for n, label in enumerate(labels)}
    keys: dict[str, int | Command] = {str(n + 1): n for n in range(len(labels))}
    for command in _IN_A_MENU:
        keys[command.value] = command
        if bare(said.word(command)) not in map(bare, labels):
            spellings[command] = said.spellings(command)
    return Vocabulary(spellings, keys | {"?": Command.HELP})


def offer(console: Console, title: str, actions: Mapping[str, Callable[[], object]]) -> None:
    """Do what is chosen, again and again, until the player goes back or a game begins."""
    labels, listed = {label: label for label in actions}, True
    while label := choose(console, title, labels, listed=listed, back=True):
        actions[label]()
        listed = False


def ask_for_text(console: Console, question: str) -> str | None:
    """For a name. Only a whole `back` or `quit` is taken for a command."""
    typed = console.ask(question).strip()
    if typed.casefold() in map(str.casefold, said.spellings(Command.QUIT)):
        raise Ended
    return None if typed.casefold() in map(str.casefold, said.spellings(Command.BACK)) else typed


def pick(console: Console, title: str, options: Sequence[Option[Chosen]]) -> Option[Chosen] | None:
    names = {each: each.name for each in options}
    return choose(console, title, names, about={each: each.about for each in options})


def confirm(console: Console, asked: Asked) -> str | None:
    """The answer, or `None` for no. As on the screens, no comes first."""
    question = f"{asked.question} {asked.detail}"
    return choose(console, question, {"": asked.no, **asked.answers}) or None


def read_out(console: Console, lines: Sequence[str]) -> None:
    """A few at a time."""
    for start in range(0, len(lines), _AT_A_TIME):
        if start and ask_for_text(console, enter_or_back()) is None:
            return
        console.say(*lines[start : start + _AT_A_TIME])
