"""What one surface takes away from an earlier one."""

from bot.pipeline.context import Access

_WIDEST_FIRST = [access.name for access in Access]

# Each says whether a value may follow the released one. Lifting a limit altogether is always allowed.
_LIMITS = {
    "enum": lambda old, new: set(old) <= set(new),
    "pattern": lambda old, new: old == new,
    **dict.fromkeys(("minimum", "minLength", "minItems"), lambda old, new: new <= old),
    **dict.fromkeys(("maximum", "maxLength", "maxItems", "maxProperties"), lambda old, new: new >= old),
}
_RULES = {
    "required": lambda old, new: old or not new,
    "access": lambda old, new: _WIDEST_FIRST.index(new) <= _WIDEST_FIRST.index(old),
    "order": lambda old, new: [name for name in new if name in old] == old,
    "places": lambda old, new: new[: len(old)] == old,
}
_BY_NAME = ("fields", "anyOf", "prefixItems", "subcommands")


def breaks(released, now):
    return [
        found for section, held in released.items() for found in _among(held, now.get(section, {}), section)
    ]


def _among(old, new, path):
    for name, shape in old.items():
        if name in new:
            yield from _within(shape, new[name], f"{path}: {name}")
        else:
            yield f"{path}: {name} is gone"
    for name in new.keys() - old.keys():
        if new[name].get("required"):
            yield f"{path}: {name} is new and required"


def _within(old, new, path):
    if "type" in old and "anyOf" in new:  # it has gained alternatives, such as None
        new = new["anyOf"].get(old["type"], {}) | {"required": new.get("required", False)}
    for name in _LIMITS.keys() & new.keys():
        if name not in old or not _LIMITS[name](old[name], new[name]):
            yield f"{path}: {name} was {old.get(name)}, and is {new[name]}"
    for name in old.keys() - _LIMITS.keys():
        was, now = old[name], new.get(name)
        if name in _BY_NAME:
            yield from _among(was, now or {}, path)
        elif isinstance(was, dict):
            yield from _within(was, now or {}, f"{path}: {name}")
        elif not (_RULES[name](was, now) if name in _RULES else was == now):
            yield f"{path}: {name} was {was}, and is {now}"
