"""The help that `play` gives each seat."""

import pytest

from draftosaurus_tui.cli import _parser
from draftosaurus_tui.commands.arguments import with_help
from rules.sitting import Player


@pytest.mark.parametrize(
    ("flags", "helps"),
    [
        ([], "hints hints hints"),
        (["--coach", " ana, ZOË"], "coach hints coach"),
        (["--no-hints", "Bo"], "hints none hints"),
        (["--no-hints", "--coach", "Zoë"], "none none coach"),
    ],
)
def test_help_is_asked_for_by_name(flags, helps):
    args = _parser().parse_args(["play", "--players", "Ana,Bo,Zoë", *flags])
    players = with_help([Player(name) for name in args.players.split(",")], args)
    assert [player.help for player in players] == helps.split()
