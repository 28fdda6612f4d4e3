"""Writing and reading a record: a sitting saved as one JSON file.

Reading a record replays every move through the ordinary checks of the rules.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from rules.bots import BOTS
from rules.deal import Deal
from rules.die import Face
from rules.formats.boards import MarinaFile, MountainFile, marina_data, mountain_data
from rules.formats.decoding import MAX_BYTES, BadFile, NewerFile, parse_json
from rules.formats.identity import Id, RenamedSeats, Revision, RevisionEntry, derived_id
from rules.formats.names import check_distinct
from rules.formats.spelling import quote
from rules.formats.validation import BelievableTime, Stored, StoredName, validated
from rules.game import Game
from rules.marina import Crossing
from rules.match import Match, setups
from rules.moves import Hatch, Move, move_data
from rules.places import RIVER
from rules.reasons import IllegalMove
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_LINE, Result
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sides import PENS, SEASONS
from rules.sitting import Help, Kind, Player, Sitting
from rules.species import Species

FORMAT = 4
# Increase this number when a ruling is corrected, so that older records can still be replayed under
# the ruling that they were played by.
RULES_REVISION = 1
# A seed that the program drew has 48 bits. A smaller one was typed, or is a date.
_LEAST_DRAWN_SEED = 2**32

_LINES = {
    side: {*(pen.line for pen in pens), RIVER, TREX_LINE, MARINA_LINE, MOUNTAIN_LINE}
    for side, pens in PENS.items()
}


class HatchEntry(Stored):
    dinosaur: Species
    to: str


class CrossingEntry(Stored):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    count: int


class MoveEntry(Stored):
    dinosaur: Species
    to: str
    hatch: HatchEntry | None = None
    swim: list[CrossingEntry] | None = None
    discard: Species | None = None

    def move(self) -> Move:
        hatch = Hatch(self.hatch.dinosaur, self.hatch.to) if self.hatch else None
        swim = tuple(Crossing(each.source, each.target, each.count) for each in self.swim or ())
        return Move(
            self.dinosaur, self.to, hatch, None if self.swim is None else swim, self.discard
        )


class GameEntry(Stored):
    """One game in a record: its deal, and the moves that have been revealed."""

    eggs: list[list[Species]]
    bag: list[Species]
    dice: list[Face]
    # `turns` has the revealed moves, by turn and then by seat. Any Quarantine moves come last.
    turns: list[list[MoveEntry | None]]


class PlayerEntry(Stored):
    """A stored player's name and settings, without anything that happened during a game."""

    name: StoredName
    bot: Literal[*BOTS] | None  # type: ignore[valid-type]
    # `help` is absent before format 3, in which a whole table had hints or had none.
    help: Help | None = None
    plain: bool = False


class SeatEntry(PlayerEntry):
    """A player in a record, with the help that the seat has had in this game."""

    stand_in: bool | None = None
    hints_seen: Annotated[int, Field(ge=0)] = 0
    came_back: bool = False
    had_coach: bool = False

    def player(self, usual: Help) -> Player:
        """Convert to a `Player`. `usual` is the level of help to use if none is stored."""
        stand_in = self.bot is not None and self.stand_in
        if self.bot and stand_in is None:
            # Format 1 has no `stand_in`. There, a bot is a stand-in if it does not have the name
            # that bots are given, such as "Easy bot 2".
            stand_in = not re.fullmatch(rf"{self.bot.capitalize()} bot( \d+)?", self.name)
        return Player(
            self.name,
            self.bot,
            bool(stand_in),
            self.help or usual,
            self.hints_seen,
            self.came_back,
            self.had_coach,
            self.plain,
        )


class ResultEntry(Stored):
    """The final result stored in a record, so that it can be listed without a replay.

    `scores`, `points` and `trexes` are by game and then by seat, and `winners` lists seats. Format
    1 has no `points` or `trexes`.
    """

    scores: list[list[Annotated[int, Field(ge=0, le=99_999)]]]
    winners: list[int]
    points: list[list[dict[str, Annotated[int, Field(ge=0)]]]] | None = None
    trexes: list[list[Annotated[int, Field(ge=0)]]] | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.points is not None:
            totals = [[sum(lines.values()) for lines in game] for game in self.points]
            if totals != self.scores:
                raise ValueError("its points do not add up to its scores, so it has been edited")
            if [*map(len, self.trexes or ())] != [*map(len, totals)]:
                raise ValueError("its trexes do not fit its scores")
        return self


class _Head(Stored):
    """The keys that `Summary` and `Record` share: the players, dates, options and result.

    A key that format 1 lacks, here or in `Record`, defaults to what format 1 meant.
    """

    format: Literal[1, 2, 3, 4]
    rules: Literal[1]
    stored_id: Id | None = Field(None, alias="id")
    stored_revision: RevisionEntry | None = Field(None, alias="revision")
    renames: RenamedSeats = Field(default_factory=dict)
    played: BelievableTime
    begun: BelievableTime | None = None
    zoo: Literal["summer", "winter", "both"]
    seats: list[SeatEntry] = Field(alias="players", min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    kind: Kind = Kind.COUNTED
    daily: date | None = None
    open_hands: bool = False
    hints: bool
    bot_seed: int
    result: ResultEntry | None

    @property
    def id(self) -> str:
        """The game's id: the stored one, or a derived one for a record from before format 4.

        A seed that the program drew belongs to one counted game, so it is enough to identify that
        game. Practice games played on from that game share its seed, as do games with the same
        chosen seed, so those are also told apart by when they began.
        """
        if self.stored_id:
            return self.stored_id
        if self.kind is Kind.COUNTED and self.bot_seed >= _LEAST_DRAWN_SEED:
            return derived_id(self.bot_seed)
        begun = (self.begun or self.played).timestamp()
        return derived_id(self.bot_seed, begun, self.zoo, len(self.seats), str(self.daily))

    @property
    def revision(self) -> Revision:
        """The record's revision, which tells one save of a game from another.

        A record from before format 4 stores none, so one is made from the time of its last choice.
        """
        return self.stored_revision or {str(self.played.timestamp()): 1}

    @property
    def players(self) -> tuple[Player, ...]:
        usual = Help.HINTS if self.hints else Help.NONE
        for_people = Help.COACH if self.kind is Kind.GUIDED else usual
        return tuple(seat.player(usual if seat.bot else for_people) for seat in self.seats)

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        check_distinct(seat.name for seat in self.seats)
        seats = range(len(self.seats))
        if self.result and not (
            [len(game) for game in self.result.scores] == [len(seats)] * len(SEASONS[self.zoo])
            and self.result.winners
            and all(seat in seats for seat in self.result.winners)
        ):
            raise ValueError("result: it does not fit the players")
        by_game = (self.result and self.result.points) or ()
        for side, game in zip(SEASONS[self.zoo], by_game, strict=False):
            if strange := {line for points in game for line in points} - _LINES[side]:
                raise ValueError(f"result, points: there is no line {quote(min(strange))}")
        return self


class BoardHead(Stored):
    """An expansion board as a `Summary` reads it, with only its name and label checked.

    The board's other keys are stored unchecked, to tell apart two boards of the same name.
    """

    model_config = ConfigDict(extra="allow")

    name: StoredName
    reconstructed: bool = False


class Summary(_Head):
    """The part of a record that a list of games needs.

    Reading a summary replays no moves, and a summary holds no hand or pick.
    """

    model_config = ConfigDict(extra="ignore")

    marina: BoardHead | None
    aerial_show: BoardHead | None


class Record(_Head):
    """A whole record file. `picks` has each seat's unrevealed pick for the current turn."""

    marina: MarinaFile | None
    aerial_show: MountainFile | None
    first_roller: int = 0
    opener: int
    confirmed: int | None
    took_back: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()
    firsts: tuple[Literal["winter", "marina", "aerial-show"], ...] = ()
    games: list[GameEntry]
    picks: list[MoveEntry | None]

    @field_validator("picks", mode="wrap")
    @classmethod
    def _not_quoted(cls, picks: object, check: ValidatorFunctionWrapHandler) -> object:
        try:
            return check(picks)
        except ValidationError:
            # Even the name of the faulty key could give a pick away.
            raise ValueError("this turn's picks are damaged") from None


def write_record(
    sitting: Sitting, revision: Revision | None = None, renames: RenamedSeats | None = None
) -> bytes:
    """Encode a sitting as the bytes of a record. See `identity` for `revision` and `renames`."""
    match = sitting.match
    setup = match.game.public.setup
    record = {
        "format": FORMAT,
        "rules": RULES_REVISION,
        "id": sitting.id,
        "revision": revision,
        "renames": renames or {},
        "played": _with_offset(sitting.played),
        "begun": _with_offset(sitting.begun),
        "zoo": match.zoo,
        "players": [player._asdict() for player in sitting.players],
        "kind": sitting.kind,
        "daily": sitting.daily.isoformat() if sitting.daily else None,
        "open_hands": sitting.open_hands,
        "result": _result_data(match.result()) if match.is_over else None,
        "marina": marina_data(setup.marina) if setup.marina else None,
        "aerial_show": mountain_data(setup.mountain) if setup.mountain else None,
        "hints": any(player.gets_hints for player in sitting.players if not player.bot),
        "bot_seed": sitting.bot_seed,
        "first_roller": match.games[0].public.setup.first_roller,
        "opener": sitting.opener,
        "confirmed": sitting.confirmed,
        "took_back": sitting.took_back,
        "hinted": sitting.hinted,
        "firsts": sitting.firsts,
        "games": [_game_data(game) for game in match.games],
        "picks": [_move_data(move) for move in match.game.picks],
    }
    return json.dumps(record, ensure_ascii=False).encode("utf-8") + b"\n"


def read_summary(data: bytes) -> Summary:
    """Read a record's summary without replaying its moves, or raise BadFile."""
    # pydantic's own JSON parser is tried first, as it is quicker over the moves that a summary
    # skips. A file that it refuses is parsed again below, which handles other encodings and gives a
    # readable message.
    if len(data) <= MAX_BYTES:
        with suppress(ValidationError):
            return Summary.model_validate_json(data)
    return validated(Summary, _of_known_version(data))


def read_record(data: bytes) -> Sitting:
    """Rebuild a sitting by replaying its record. Raises BadFile if the record is damaged."""
    record = validated(Record, _of_known_version(data))
    match = _replay(record)
    if not _is_its_result(record.result, match):
        raise BadFile("its result is not the one that its moves give, so it has been edited")
    players, last = record.players, record.confirmed
    named = {"opener": [record.opener], "confirmed": [last or 0], "took_back": [*record.took_back]}
    for key, seats in named.items():
        if not all(0 <= seat < len(players) for seat in seats):
            raise BadFile(f"{key}: there is no such seat")
    if last is not None and (players[last].bot or not match.game.picks[last]):
        # The seat named in `confirmed` has no pick that a person could take back. That is no reason
        # to refuse the whole game, so the key is ignored.
        last = None
    return Sitting(
        match,
        players,
        record.bot_seed,
        record.played,
        record.begun or record.played,
        opener=record.opener,
        confirmed=last,
        took_back=record.took_back,
        hinted=record.hinted,
        open_hands=record.open_hands,
        kind=record.kind,
        daily=record.daily,
        firsts=record.firsts,
        id=record.id,
    )


def _is_its_result(stored: ResultEntry | None, match: Match) -> bool:
    if not (stored and match.is_over):
        return not (stored or match.is_over)
    return stored.model_dump(exclude_none=True).items() <= _result_data(match.result()).items()


def _of_known_version(data: bytes) -> dict[str, Any]:
    parsed = parse_json(data)
    if "format" not in parsed:
        raise BadFile("it is not the record of a game")
    for key, newest in (("format", FORMAT), ("rules", RULES_REVISION)):
        if isinstance(version := parsed.get(key), int) and version > newest:
            raise NewerFile(
                f"it was saved by a newer version ({key} {version!s:.9};"
                f" this one reads up to {newest}). Update Draftosaurus to open it"
            )
    return parsed


def _replay(record: Record) -> Match:
    marina = record.marina.board() if record.marina else None
    mountain = record.aerial_show.board() if record.aerial_show else None
    if not 0 <= record.first_roller < len(record.seats):
        raise BadFile("first_roller: there is no such seat")
    planned = setups(len(record.seats), record.zoo, marina, mountain, record.first_roller)
    if len(record.games) != len(planned):
        raise BadFile(f"games: there should be {len(planned)}")
    games: list[Game] = []
    for setup, entry in zip(planned, record.games, strict=True):
        deal = Deal(tuple(map(tuple, entry.eggs)), tuple(entry.bag), tuple(entry.dice))
        if not deal.fits(setup):
            raise BadFile(f"its {setup.side} deal does not have the game's pieces and rolls")
        if entry.turns and games and not games[-1].is_over:
            raise BadFile("its second game begins before the first is over")
        game = Game.start(setup, deal)
        for turn in entry.turns:
            game = _picked(game, turn, shown=True)
            if game.is_over or game.waiting:
                raise BadFile(f"{_when(game)} has the wrong number of moves")
            game = game.reveal()
        games.append(game)
    index = Match(tuple(games)).index
    games[index] = _picked(games[index], record.picks, shown=False)
    return Match(tuple(games))


def _picked(game: Game, entries: Sequence[MoveEntry | None], *, shown: bool) -> Game:
    """The game with each seat's entry played as its pick, or BadFile if an entry is illegal.

    `shown` says whether these picks were revealed, and so whether an error may give its reason.
    """
    if len(entries) != len(game.picks):
        raise BadFile(f"{_when(game)} has the wrong number of moves")
    for seat, entry in enumerate(entries):
        try:
            game = game.play(seat, entry.move()) if entry else game
        except IllegalMove as error:
            # The reason would say something about an unrevealed pick, or the hand it came from.
            why = f" ({error.reason.replace('_', ' ')})" if shown else ""
            raise BadFile(f"{_when(game)} has an illegal move by seat {seat + 1}{why}") from None
    return game


def _with_offset(moment: datetime) -> str:
    return (moment if moment.tzinfo else moment.astimezone()).isoformat()


def _when(game: Game) -> str:
    return f"{game.public.setup.side} turn {game.public.turn + 1}"


def _result_data(result: Result) -> dict[str, Any]:
    totals = [[score.total for score in game] for game in result.scores]
    points = [[score.points for score in game] for game in result.scores]
    trexes = [[score.trexes for score in game] for game in result.scores]
    return {"scores": totals, "winners": list(result.winners), "points": points, "trexes": trexes}


def _game_data(game: Game) -> dict[str, Any]:
    turns = [[_move_data(move) for move in turn] for turn in game.revealed]
    return {**game.deal._asdict(), "turns": turns}


def _move_data(move: Move | None) -> dict[str, Any] | None:
    return None if move is None else move_data(move, empty_swim=True)
