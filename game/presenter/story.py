"""Why a game was lost, in three short lines. Screen readers also get the faces' names."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.board import Board
from game.engine.layout import tiles_in
from game.engine.logic.runs import tiles_by_kind, tiles_of
from game.engine.play import Game
from game.engine.tiles import KIND
from game.presenter.faces import kind_names
from game.presenter.phrases import listed
from game.solitaire.messages import Notice, Topic

_MOST_KINDS_IN_WORDS = 3


def lock_of(game: Game, notice: Notice) -> Board:
    """Its tiles alone. After Rewind the losing pair is back on the table, but is no part of it."""
    tiles = set(tiles_of(game.board, notice.kinds)) - set(notice.tiles[:2])
    return game.board._replace(present=sum(1 << tile for tile in tiles))


def lines(game: Game, notice: Notice) -> list[str]:
    """Each fits across the narrowest phone, so that the card leaves the table its room."""
    if not notice.has_pairs_of_a_loss:
        cause = _("The coach cannot tell which pair it was.")
    elif notice.is_before_loss(game.board):
        cause = _("The orange pair closes the way.")
    else:
        cause = _("The orange pair closed the way.")
    if not lock_of(game, notice).present:
        return [cause]
    sighting = [str(notice.message.words)] if notice.has_pairs_of_a_loss else []
    return [cause, _("The violet tiles lock each other."), *sighting]


def details(game: Game, notice: Notice, names: tuple[str, ...]) -> list[str]:
    """What the marks show."""
    by_kind = kind_names(names)
    said = _lock(lock_of(game, notice), by_kind)
    if not notice.has_pairs_of_a_loss:
        return said
    losing, better = (by_kind[KIND[game.board.faces[tile]]] for tile in notice.tiles[::2])
    instead = (
        _("Another pair of %(face)s would have kept it winnable.")
        if losing == better
        else _("A pair of %(face)s would have kept it winnable.")
    )
    return [_("The orange pair is %(face)s.") % {"face": losing}, *said, instead % {"face": better}]


def tip(game: Game, notice: Notice) -> str:
    """The address of the advice that fits. A section's anchor follows its heading's language."""
    lock = lock_of(game, notice)
    if game.difficulty.needs_no_guess:
        return reverse("rules_pages:article", args=["logic"])
    if notice.topic is not Topic.WHY_SEEN:
        # Translators: copy the three anchors as they are, unless tips.md is translated too.
        anchor = pgettext("anchor", "tall-stacks-and-long-rows")
    elif len(tiles_by_kind(lock)) == 1:
        anchor = pgettext("anchor", "a-copy-lying-on-its-twin")
    else:
        anchor = pgettext("anchor", "keep-the-last-two-apart")
    return reverse("rules_pages:article", args=["tips"], fragment=anchor)


def _lock(lock: Board, names: dict[int, str]) -> list[str]:
    groups, said = tiles_by_kind(lock), []
    if len(groups) <= _MOST_KINDS_IN_WORDS:
        for tiles in map(tiles_in, groups.values()):
            said += [_trapped(lock, tile, names) for tile in tiles if not lock.is_free(tile)][:1]
    return said


def _trapped(lock: Board, tile: int, names: dict[int, str]) -> str:
    face, *others = (names[KIND[lock.faces[each]]] for each in (tile, *lock.blockers(tile)))
    values = {"face": face, "others": listed(others)}
    if not lock.is_covered(tile):
        if len(set(others)) == 1:
            values["other"] = others[0]
            return _("%(face)s is shut in between two %(other)s tiles.") % values
        return _("%(face)s is shut in between %(others)s.") % values
    if others == [face]:
        return _("One %(face)s lies under another.") % values
    return _("%(face)s lies under %(others)s.") % values
