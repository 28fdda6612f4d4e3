"""Plain mode's numbered menus, and its other ways of asking a question outside a turn."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console, Ended
from draftosaurus_tui.plain.reading.phrase import check_length
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary, bare
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.public import enter_or_back
from draftosaurus_tui.plain.words.spellings import Command, small_words, word, words_for
from draftosaurus_tui.words.phrases import sentence
from draftosaurus_tui.words.questions import Asked, Option

Chosen = TypeVar("Chosen")
_IN_A_MENU = (Command.BACK, Command.HELP, Command.QUIT)
_AT_A_TIME = 5


def ask_until_clear(
    console: Console, prompt: Callable[[], str], understand: Callable[[str], Chosen]
) -> Chosen:
    """Ask a question until `understand` accepts the typed line, and return what it made of it.

    When `understand` raises `Unclear`, its reply is said and the question is asked again. If that
    reply was "Did you mean...?" with one guess, a yes stands for the guess and a no drops it.
    """
    guess = ""
    yes_or_no = Vocabulary({each: [*words_for(each), each] for each in (Command.YES, Command.NO)})
    while True:
        line, guessed, guess = console.read_answer(prompt()), guess, ""
        answer = yes_or_no.meanings(line) if guessed else []
        if answer == [Command.NO]:
            continue
        try:
            check_length(line)
            return understand(guessed if answer == [Command.YES] else line)
        except Unclear as unclear:
            console.say(*unclear.reply)
            guess = unclear.guess


def choose(
    console: Console,
    title: str,
    options: Mapping[Chosen, str],
    *,
    about: Mapping[Chosen, str] | None = None,
    listed: bool = True,
    back: bool = False,
    answers: Mapping[Command, Chosen] | None = None,
) -> Chosen | None:
    """Offer a numbered menu, and return the key in `options` of the line that is chosen.

    Returns None if the player goes back. Typing "back" always works, and `back` also gives it a
    numbered line. If a game is waiting to start, None is returned without asking, so that every
    open menu closes.

    `about` has an explanation for each option. If `listed` is false, the lines are said only when
    the player asks for them. `answers` has the options that a yes or a no stands for.
    """
    if console.next_game:
        return None
    values: list[Chosen | None] = [*options, None] if back else [*options]
    labels = [*options.values(), _("Back")] if back else [*options.values()]
    lines = [sentence(title)]
    for number, (value, label) in enumerate(zip(values, labels, strict=True), 1):
        detail = about.get(value, "") if about and value is not None else ""
        lines.append(sentence(typed.numbered(number, label, detail)))
    vocabulary = _vocabulary(labels, {each: values.index(v) for each, v in (answers or {}).items()})

    def understand(line: str) -> Chosen | None:
        match _chosen_in(line, vocabulary, len(values)):
            case Command.QUIT:
                raise Ended
            case Command.HELP:
                raise Unclear(*lines, typed.menu_help())
            case int(index):
                return values[index]
        return None

    question = typed.which_number(len(values)) if listed else typed.which_number_again(title)
    console.say_notices()
    console.say(*lines if listed else ())
    return ask_until_clear(console, lambda: question, understand)


def _vocabulary(labels: Sequence[str], answers: Mapping[Command, int]) -> Vocabulary[int | Command]:
    """What can be typed at a menu: each line's number or label, and the menu commands.

    If a line has the same name as a command, such as Back or Quit, that command's words choose the
    line.
    """
    spellings: dict[int | Command, list[str]] = {n: [label] for n, label in enumerate(labels)}
    exact: dict[int | Command, list[str]] = {n: [str(n + 1)] for n in range(len(labels))}
    for command, index in answers.items():
        exact[index] += [*words_for(command), command]
    by_label = {bare(label): index for index, label in enumerate(labels)}
    for command in _IN_A_MENU:
        words = [*words_for(command), command]
        if command is not Command.HELP and bare(words[0]) in by_label:
            exact[by_label[bare(words[0])]] += words
        else:
            spellings[command], exact[command] = [words[0], command], words
    exact[Command.HELP] += [*words_for(Command.REPEAT), Command.REPEAT]
    return Vocabulary(spellings, exact)


def _chosen_in(line: str, vocabulary: Vocabulary[int | Command], count: int) -> int | Command:
    """The index of the menu line, or the command, that a typed line names. Raises `Unclear`.

    If the line means nothing as it stands, it is tried again without small words such as "the".
    """
    if not bare(line):
        return Command.HELP
    small = {*map(bare, small_words())}
    telling = [each for each in line.split() if bare(each) not in small]
    if not vocabulary.meanings(line):
        if len(found := vocabulary.meanings(" ".join(telling))) == 1:
            return found[0]
        if len(named := {meaning for each in telling for meaning in vocabulary.whole(each)}) == 1:
            name = vocabulary.name(*named)
            raise Unclear(typed.did_you_mean([name]), guess=name)
    return vocabulary.one(line.strip(), typed.type_a_number(count))


def run_menu(console: Console, title: str, actions: Mapping[str, Callable[[], object]]) -> None:
    """Offer a menu of actions by label, repeatedly, until the player goes back or a game begins."""
    labels, listed = {label: label for label in actions}, True
    while label := choose(console, title, labels, listed=listed, back=True):
        attempt(console, actions[label])
        listed = False


def attempt(console: Console, action: Callable[[], object]) -> None:
    """Run a menu's action. If it raises `UserError`, say the message so that the menu can go on."""
    try:
        action()
    except UserError as error:
        console.say(str(error))


def ask_for_text(console: Console, question: str) -> str | None:
    """Ask for free text, such as a name. Returns None if the player types "back".

    The only commands are "back" and "quit", typed in full and alone, so that other text is never
    mistaken for one.
    """
    line = console.read_answer(question).strip()
    if line.casefold() in (word(Command.QUIT), Command.QUIT):
        raise Ended
    return None if line.casefold() in (word(Command.BACK), Command.BACK) else line


def choose_option(
    console: Console, title: str, options: Sequence[Option[Chosen]]
) -> Option[Chosen] | None:
    """Offer a menu of options with their explanations. Returns None if the player goes back."""
    names = {each: each.name for each in options}
    return choose(console, title, names, about={each: each.about for each in options})


def confirm(console: Console, asked: Asked) -> str | None:
    """Ask a question as a menu, and return the value of the answer, or None for no.

    As on the screens, no is the first choice.
    """
    question, answers = f"{asked.question} {asked.detail}", {Command.NO: ""}
    if len(asked.answers) == 1:
        (answers[Command.YES],) = asked.answers
    return choose(console, question, {"": asked.no, **asked.answers}, answers=answers) or None


def read_out(console: Console, lines: Sequence[str]) -> None:
    """Say a long list a few lines at a time."""
    for start in range(0, len(lines), _AT_A_TIME):
        if start and ask_for_text(console, enter_or_back()) is None:
            return
        console.say(*lines[start : start + _AT_A_TIME])
