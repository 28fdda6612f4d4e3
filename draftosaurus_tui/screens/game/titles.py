"""What a game's title bar says of the table."""

from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.names import boards
from rules.sitting import Kind


def marks(scene: Scene) -> list[str]:
    """Whatever sets this game apart from a single, counted one."""
    found = [_("Practice")] if scene.kind is Kind.PRACTICE else []
    if scene.games > 1:
        number = 2 if scene.carried else 1
        found.append(_("game {number} of {games}").format(number=number, games=scene.games))
    return found


def table_titles(scene: Scene) -> list[str]:
    """The boards and the marks, from the longest way to put them to the shortest."""
    return [" · ".join([boards(scene.public.setup), *marks(scene)]), " · ".join(marks(scene))]
