"""Keeps a picture and puts it to use, or removes one."""

from game.scenes.parts.frames import confirm, tell
from game.scenes.scene import Stage
from game.storage.household import Household
from game.storage.pictures import PictureFolder, StoredSet
from game.ui.language import _


def keep_picture(
    host: Stage, household: Household, data: bytes, tile_set: StoredSet | None = None, replaces: str = ""
) -> None:
    """Stores a picture, puts it to use, and closes the open screen. `replaces` names a set that was edited."""
    try:
        name = household.pictures.add(data, tile_set)
        if replaces and replaces != name:
            for profile in household.profiles():
                if profile.settings.tile_set == replaces:
                    profile.change_settings(tile_set=name)
            household.pictures.remove(replaces)
    except OSError as error:
        tell(host, _("Your pictures"), _("The file cannot be written ({detail}).").format(detail=error.strerror))
        return
    host.pop()
    host.change_settings(**({"tile_set": name, "high_contrast": False} if tile_set else {"table_picture": name}))
    host.notify(_("Your new tiles are in use.") if tile_set else _("Your picture is on the table."), "photo")


def remove_picture(host: Stage, folder: PictureFolder, name: str) -> None:
    def remove() -> None:
        try:
            folder.remove(name)
        except OSError as error:
            tell(host, _("Remove"), _("The file cannot be written ({detail}).").format(detail=error.strerror))
        else:
            host.change_settings(
                **({"table_picture": ""} if name == host.settings.table_picture else {"tile_set": "classic"})
            )

    confirm(
        host,
        _("Remove"),
        _("It is removed for every player. Your own original is not touched."),
        (_("Remove"), "trash", remove),
    )
