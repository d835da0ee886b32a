"""Every kind of content that a table can import."""

from typing import Any

from mechanics.library.adversaries import ADVERSARY_CONTENT
from mechanics.library.environments import ENVIRONMENT_CONTENT
from mechanics.library.equipment import ARMOR_CONTENT, WEAPON_CONTENT
from mechanics.library.lore import LORE_CONTENTS
from mechanics.library.others import OTHERS
from mechanics.library.records import Content

CONTENTS: list[Content[Any]] = [
    WEAPON_CONTENT,
    ARMOR_CONTENT,
    ADVERSARY_CONTENT,
    ENVIRONMENT_CONTENT,
    *LORE_CONTENTS,
    *OTHERS,
]
