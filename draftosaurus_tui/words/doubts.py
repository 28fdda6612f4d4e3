"""Why a table could not have come out of the box, in words."""

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import season_name, species_count
from rules.doubts import Doubt, Surplus
from rules.sheet import Sheet


def doubted(sheet: Sheet, doubt: Doubt) -> str:
    if isinstance(doubt, Surplus):
        # Translators: {dinosaurs} is such as "14 T-Rexes".
        words = _("The table has {dinosaurs}, but the bag holds only {limit}.").format(
            dinosaurs=species_count(doubt.species, doubt.found), limit=doubt.limit
        )
    else:
        words = _miscount(doubt.found, doubt.limit).format(
            name=sheet.names[doubt.seat], count=doubt.found, limit=doubt.limit
        )
    if len(sheet.games) == 1:
        return words
    # Translators: a warning about one game of a match, as in "Winter: Ana has 3 dinosaurs, ...".
    return _("{season}: {warning}").format(season=season_name(doubt.side), warning=words)


def _miscount(found: int, limit: int) -> str:
    if found > limit:
        return ngettext(
            "{name} has {count} dinosaur, but a game places only {limit}.",
            "{name} has {count} dinosaurs, but a game places only {limit}.",
            found,
        )
    return ngettext(
        "{name} has {count} dinosaur, but a game places {limit}.",
        "{name} has {count} dinosaurs, but a game places {limit}.",
        found,
    )
