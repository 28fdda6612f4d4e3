"""What the players are called. A bot is named in the reader's language, by its level."""

from collections.abc import Sequence

from draftosaurus_tui.language import N_, _
from rules.formats.names import spare_name
from rules.sitting import Player

_BOTS = {
    "random": N_("Random bot"),
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "clever": N_("Clever bot"),
    "hard": N_("Hard bot"),
}


def bot_name(bot: str) -> str:
    return _(_BOTS[bot])


def player_name(player: Player) -> str:
    """The name to show for a player. A bot that stands in for a person uses that person's name."""
    return bot_name(player.bot) if player.bot and not player.stand_in else player.name


def player_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The names to show, by seat. A bot whose name is taken at this table gets a number."""
    names = [player.name if player.has_person else "" for player in players]
    for seat, player in enumerate(players):
        names[seat] = names[seat] or spare_name(player_name(player), names)
    return tuple(names)
