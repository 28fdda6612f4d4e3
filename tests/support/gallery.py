"""Every screen, as a way to start the app and the keys that lead on to it."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from textual.app import active_app

from draftosaurus_tui.app import Start
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.program.puzzles import Puzzles
from draftosaurus_tui.records.careers import appearances
from draftosaurus_tui.records.habits import habits
from draftosaurus_tui.screens.daily import DailyScreen
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.pad.pad import PadScreen
from draftosaurus_tui.screens.records.history import HistoryScreen
from draftosaurus_tui.screens.records.puzzles import deal_a_puzzle
from draftosaurus_tui.screens.review.results import ReplayScreen, ResultsScreen
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.screens.review.share import ShareScreen
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.table.flow import Flow
from draftosaurus_tui.table.question import Matter, Question
from draftosaurus_tui.table.seating import now, sit_down
from draftosaurus_tui.words.questions import asked
from rules.bots import decide
from rules.marina import Bridge, Marina, Segment
from rules.mountain import Effect, Mountain, Nest
from rules.sitting import Help
from rules.species import BASE_SPECIES
from tests.support.careers import DAY, finished_deal, known_games, known_par
from tests.support.games import all_in_the_river, played, sitting, stored, with_help
from tests.support.reviews import hastily, worked_out
from tests.support.screens import app_in, settle, started, thought_out
from tests.support.sheets import copied

LONG_NAMES = ["Bartholomew-Alexande", "恐竜ファン恐竜ファン", "[/] Zoë", "W" * 20, "Al"]
FAMILY = ["Grandmother", "Dad", "Mia", "Mum", "Uncle Bob"]


class Exhibit(NamedTuple):
    start: Start | None = None
    keys: str = ""
    games_on_disk: bool = False
    # Something that it must show at every size.
    shows: str = ""


def game(turns=0, bot="easy", open_hands=False, **table):
    return lambda lobby: lobby.play(
        played(replace(sitting(**table), open_hands=open_hands), turns, bot)
    )


def lesson(turns):
    return lambda lobby: lobby.play(played(guided_game(), turns))


def coached(turns, bot="easy", **table):
    helps = [Help.COACH] * 5
    return lambda lobby: lobby.play(played(with_help(sitting(**table), *helps), turns, bot))


def everything(players=5, zoo="winter", **more):
    return dict(players=players, zoo=zoo, marina="fork", mountain="ridge", **more)


def all_picked(turns, bot="easy", **table):
    def start(lobby):
        flow = Flow(played(sitting(**table), turns, bot), lambda _: None)
        while flow.match.waiting:
            flow.confirm(decide("easy", flow.view(), 1))
        lobby.play(flow.sitting)

    return start


def second_game(lobby):
    """The last reveal of a table that has finished a game already."""
    lobby.evening.note(played(sitting(5, seed=2)))
    all_picked(11, players=5)(lobby)


def crowded(place, **table):
    """The last turn of a player who has put nearly everything in one place."""

    def start(lobby):
        begun = sitting(**table)
        match = begun.match
        for _ in range(11):
            for seat in match.waiting:
                moves = match.view(seat).moves()
                match = match.play(seat, max(moves, key=lambda m: (m.to == place, m.to == "river")))
            match = match.reveal()
        lobby.play(replace(begun, match=match))

    return start


def largest_boards(lobby):
    """As many segments and nests as a file may have, with long names."""
    stretches = ["river", *(f"the long stretch {n}" for n in range(1, 9))]
    marina = Marina(
        "[b]Delta",
        False,
        tuple(Segment(name, 10 + n) for n, name in enumerate(stretches[1:])),
        tuple(Bridge(stretches[n // 2], stretches[n + 1], BASE_SPECIES[n % 3 :]) for n in range(8)),
    )
    nests = [Nest(f"ledge {n}", Effect.PER_SPECIES, (), 2, BASE_SPECIES[n % 6]) for n in range(9)]
    table = sit_down(
        sitting().players, "winter", marina, Mountain("[/]", False, tuple(nests)), seed=2
    )
    lobby.play(played(table, 9))


PAD = "p enter 4 a a a 5 c c 3 c 6 e e 2 d 3 d 1 d 5 d"


def past(screen):
    def start(lobby):
        known_games(lobby.home)
        stored(lobby.home, played(sitting(2), 4), 20)
        return screen(lobby)

    return start


def well_reviewed(lobby):
    with hastily():
        for day in range(2):
            file = stored(lobby.home, played(sitting(2, seed=day), bot="random"), day)
            worked_out(load_game(lobby.home, file), lobby.home)
    return HistoryScreen(lobby)


def puzzled(lobby):
    """The first puzzle of someone who put every dinosaur in the River."""
    with hastily():
        worked_out(load_game(lobby.home, stored(lobby.home, all_in_the_river(1))), lobby.home)
    own = [each for each in appearances(History(lobby.home).games) if each.seat == 0]
    puzzles = Puzzles(lobby, habits(lobby.home, own).puzzles)
    deal_a_puzzle(active_app.get(), lobby, puzzles)


def regulars(lobby):
    for day in range(4):
        stored(
            lobby.home,
            played(sitting(**everything(LONG_NAMES, "both", seed=day)), bot="random"),
            day,
        )
    return HistoryScreen(lobby)


def deals(screen):
    def start(lobby):
        finished_deal(lobby.home, "Bo", bot="random")
        games = [finished_deal(lobby.home, "Ana", DAY - timedelta(days=ago)) for ago in range(3)]
        return screen(lobby, games[0])

    return start


def full_pad(lobby):
    sheet = copied(played(sitting(**everything(zoo="both")), bot="random").match, LONG_NAMES)
    return PadScreen(lobby, PadSave(lobby.home, now()), sheet)


def finished(screen, **table):
    return lambda lobby: screen(lobby, played(sitting(**table)))


def reviewed(**table):
    def start(lobby):
        game = played(sitting(seed=7, **table))
        with hastily():
            worked_out(game)
        return ReviewScreen(lobby, game)

    return start


GALLERY = {
    "home": Exhibit(),
    "home-waiting": Exhibit(games_on_disk=True, shows="Maya"),
    "languages": Exhibit(keys="g", shows="Português"),
    "setup": Exhibit(
        keys="n M a y a down T o m tab tab right down left down down down down right", shows="Tom"
    ),
    "settings": Exhibit(keys="s"),
    "handover": Exhibit(game(8, players=4)),
    "handover-crowded": Exhibit(game(8, **everything(LONG_NAMES)), "space 1 r enter"),
    "handover-first": Exhibit(game(0, **everything())),
    "handover-taken-back": Exhibit(game(2, players=5), "space 1 r enter u"),
    "open-hands": Exhibit(game(3, open_hands=True), shows="Tom"),
    "open-take-back": Exhibit(game(3, open_hands=True), "1 r enter", shows="Maya"),
    "alone-first": Exhibit(game(0, players=["Maya", "bot:easy", "bot:easy"])),
    "alone-late": Exhibit(game(21, **everything(["Maya", *["bot:easy"] * 4], zoo="both"))),
    "undo": Exhibit(game(3, players=["Maya", "bot:easy"]), "u"),
    **{f"lesson-{turn}": Exhibit(lesson(turn)) for turn in (0, 2, 7)},
    "lesson-pen": Exhibit(lesson(7), "1 b"),
    "lesson-warning": Exhibit(lesson(0), "1 a enter space 4 c enter space 3 f", shows="Careful"),
    "lesson-reveal": Exhibit(lesson(0), "1 a enter"),
    "lesson-count": Exhibit(lesson(11), "r enter"),
    "coached": Exhibit(coached(2, players=4), "space", shows="Coach"),
    "coached-crowded": Exhibit(coached(1, **everything(LONG_NAMES)), "space", shows="Coach"),
    "coached-discard": Exhibit(coached(0, players=2), "space 1 d", shows="Coach"),
    "coached-quarantine": Exhibit(coached(12, "random", zoo="winter", seed=2), shows="Coach"),
    "wrong-key": Exhibit(game(3), "enter"),
    "wrong-key-turn": Exhibit(game(3, **everything()), "space 1 r x"),
    "setup-open": Exhibit(keys="n tab space"),
    "give-seat": Exhibit(game(3), "g"),
    "players": Exhibit(game(3, players=LONG_NAMES), "g down enter g down enter p", shows="Zoë"),
    "left-alone": Exhibit(game(3, players=2), "g down enter space"),
    "help": Exhibit(game(3), "p end enter", shows="Priya"),
    "rename": Exhibit(game(3), "p down enter", shows="Maya"),
    "turn-first": Exhibit(game(0, players=2), "space"),
    "turn": Exhibit(game(10, "normal", players=4, seed=25), "space 2 a"),
    "turn-barred": Exhibit(game(7, players=3, seed=5), "space 2 b"),
    "turn-winter": Exhibit(game(9, **everything(seed=4)), "space 2 f"),
    "turn-marina": Exhibit(
        game(9, players=LONG_NAMES, marina="straight", mountain="crater"), "space 1"
    ),
    "turn-fork": Exhibit(game(9, "random", players=2, marina="fork", seed=111), "space 1 r"),
    "handover-winter": Exhibit(game(15, zoo="both")),
    "turn-custom": Exhibit(largest_boards, "space n n n n n n n"),
    "turn-steps": Exhibit(game(4, **everything(2, seed=59)), "space 7 n 1 a"),
    "turn-discard": Exhibit(game(1, **everything(2)), "space 1 r 2"),
    "turn-hint": Exhibit(game(7, players=4, seed=8), "space h"),
    "turn-river": Exhibit(crowded("river"), "space"),
    "turn-prairie": Exhibit(crowded("prairie", seed=11), "space"),
    "quarantine": Exhibit(game(12, zoo="winter", seed=2, bot="random")),
    "all-picked": Exhibit(all_picked(5, players=4)),
    "reveal": Exhibit(all_picked(5, players=4), "space"),
    "reveal-crowded": Exhibit(all_picked(8, **everything(LONG_NAMES, seed=3)), "space"),
    "reveal-two": Exhibit(all_picked(5, **everything(2)), "space"),
    "reveal-news": Exhibit(all_picked(8, **everything(seed=3)), "space", shows="Priya"),
    "reveal-last": Exhibit(all_picked(11, players=3), "space", shows="Priya"),
    "reveal-quarantine": Exhibit(game(12, "random", zoo="winter", seed=2), "r enter " * 2),
    "handover-rematch": Exhibit(all_picked(11, players=5), "space enter escape x r", shows="Priya"),
    "standing": Exhibit(all_picked(11, players=2, zoo="both"), "space enter escape"),
    "counting": Exhibit(all_picked(11, players=FAMILY), "space enter space enter", shows="Mia"),
    "opening": Exhibit(all_picked(11, players=2, zoo="both"), "space enter escape space"),
    # The guide and the zoos
    **{f"guide-{page}": Exhibit(keys=f"? {page}") for page in range(1, 9)},
    "guide-custom": Exhibit(largest_boards, "? 5"),
    "zoos": Exhibit(game(12, **everything()), "o", shows="Priya"),
    "zoos-summer": Exhibit(game(10, players=3), "o", shows="Priya"),
    "zoos-one": Exhibit(game(10, **everything(3)), "o 2 b"),
    # After the game
    "results": Exhibit(finished(ResultsScreen, players=4), shows="Priya"),
    "results-crowded": Exhibit(finished(ResultsScreen, **everything(LONG_NAMES, zoo="both"))),
    "results-rematch": Exhibit(second_game, "space enter escape", shows="Priya"),
    "results-zoo": Exhibit(finished(ResultsScreen, **everything()), "right right"),
    "results-guided": Exhibit(lambda lobby: ResultsScreen(lobby, played(guided_game()))),
    "turn-notebook": Exhibit(game(4, **everything(LONG_NAMES)), "space k"),
    "review": Exhibit(reviewed(players=2), shows="Tom"),
    "review-crowded": Exhibit(reviewed(**everything(LONG_NAMES))),
    "review-retry": Exhibit(reviewed(players=2), "enter", shows="better move"),
    "review-retry-crowded": Exhibit(reviewed(**everything(LONG_NAMES)), "enter k"),
    "review-moves": Exhibit(reviewed(players=2), "enter m", shows="Wins"),
    "review-turn": Exhibit(reviewed(players=2), "enter v", shows="Forest"),
    "review-turn-crowded": Exhibit(reviewed(**everything(LONG_NAMES)), "enter v", shows="Pyramid"),
    "review-tried": Exhibit(reviewed(**everything(LONG_NAMES)), "t 1 r enter"),
    "replay": Exhibit(finished(ReplayScreen, players=4), "right " * 7 + "down h", shows="Priya"),
    "replay-crowded": Exhibit(finished(ReplayScreen, **everything(LONG_NAMES)), "right " * 8),
    # History, the players and the pad
    "history": Exhibit(past(HistoryScreen), "down", shows="Ana"),
    "history-empty": Exhibit(keys="h"),
    "history-delete": Exhibit(past(HistoryScreen), "d"),
    "fame": Exhibit(past(HistoryScreen), "f", shows="Ana"),
    "fame-empty": Exhibit(keys="h f"),
    "fame-boards": Exhibit(past(HistoryScreen), "f right", shows="30"),
    "player": Exhibit(past(HistoryScreen), "f right enter", shows="30"),
    "player-all-boards": Exhibit(past(HistoryScreen), "f enter", shows="43"),
    "player-rename": Exhibit(past(HistoryScreen), "f enter r"),
    "player-renamed": Exhibit(past(HistoryScreen), "f enter r A l enter", shows="Al"),
    "player-undo": Exhibit(past(HistoryScreen), "f enter r A l enter u", shows="Al"),
    "take-over": Exhibit(lambda _: Confirm(*asked(Question(Matter.PAD_OPEN_ELSEWHERE, ())))),
    "still-in-play": Exhibit(
        lambda _: Confirm(*asked(Question(Matter.DEAL_STILL_IN_PLAY, ["Al"])))
    ),
    "player-reviewed": Exhibit(well_reviewed, "f enter", shows="puzzles"),
    "puzzle": Exhibit(puzzled, "1 r"),
    "puzzle-verdict": Exhibit(puzzled, "1 r enter", shows="New move"),
    "player-crowded": Exhibit(regulars, "f enter"),
    "daily": Exhibit(deals(lambda lobby, _game: DailyScreen(lobby, DAY)), shows="Bo"),
    "daily-first": Exhibit(lambda lobby: DailyScreen(lobby, DAY)),
    "daily-share": Exhibit(deals(ShareScreen), shows="Ana"),
    "pad-setup": Exhibit(keys="p"),
    "pad": Exhibit(keys=PAD, shows="REX"),
    "pad-doubts": Exhibit(keys=f"{PAD} 1 {'r ' * 9} enter"),
    "pad-full": Exhibit(full_pad, "w p", shows="REX"),
    "pad-count": Exhibit(full_pad, "enter escape"),
    "pad-dropping": Exhibit(keys=f"{PAD} s up up up right enter"),
    "pad-change": Exhibit(keys=f"{PAD} s"),
    "pad-swap": Exhibit(keys="p A down B enter enter 1 a s B down A enter enter", shows="B"),
    "pad-new": Exhibit(keys=f"{PAD} n"),
}


def app_for(name, home, depth="truecolor", *, start=True, **settings):
    """The app at the start of an exhibit, with its data folder filled."""
    home.mkdir(parents=True, exist_ok=True)
    chosen = {"format": 2, "animations": False, **settings}
    (home / "settings.json").write_text(json.dumps(chosen), encoding="utf-8")
    exhibit = GALLERY[name]
    known_par(home)
    if exhibit.games_on_disk:
        for day in range(6):
            table = sitting(2 + day % 4, seed=day)
            stored(home, played(table, 4 if day == 5 else None), day)
    return app_in(home, exhibit.start if start else None, depth)


async def arrive(name, pilot):
    """Press the exhibit's keys, and wait for any thinking that they start."""
    await settle(pilot)
    for key in GALLERY[name].keys.split():
        await pilot.press(key)
    await thought_out(pilot)


@asynccontextmanager
async def showing(name, home, size, depth="truecolor", **settings):
    async with started(app_for(name, home, depth, **settings), size) as pilot:
        await arrive(name, pilot)
        yield pilot
