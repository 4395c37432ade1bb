"""The difference between two views, as a JSON Patch (RFC 6902) that uses only add, replace and remove.

General-purpose differs also look for moves, which is too slow for every step of every seat.
"""

from cardtable.kernel.data import Json, JsonObject


def diff(old: Json, new: Json, path: str = "") -> list[JsonObject]:
    if old == new:
        return []
    patch: list[JsonObject] = []
    if isinstance(old, dict) and isinstance(new, dict):
        patch += [{"op": "remove", "path": _below(path, key)} for key in old if key not in new]
        for key, value in new.items():
            if key not in old:
                patch.append({"op": "add", "path": _below(path, key), "value": value})
            elif old[key] != value:
                patch += diff(old[key], value, _below(path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, value in enumerate(new):
            patch += diff(old[index], value, f"{path}/{index}")
    else:
        patch.append({"op": "replace", "path": path, "value": new})
    return patch


def patched(document: Json, patch: list[JsonObject]) -> Json:
    """A new document, which shares with the old one all that did not change."""
    for change in patch:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in str(change["path"]).split("/")[1:]]
        document = _changed(document, keys, change)
    return document


def _changed(node: Json, keys: list[str], change: JsonObject) -> Json:
    if not keys:
        return change["value"]
    if isinstance(node, list):
        items: list[Json] = list(node)
        items[int(keys[0])] = _changed(items[int(keys[0])], keys[1:], change)
        return items
    if not isinstance(node, dict):
        raise LookupError(change["path"])
    fields: JsonObject = dict(node)
    if len(keys) == 1 and change["op"] == "remove":
        del fields[keys[0]]
    else:
        fields[keys[0]] = _changed(fields.get(keys[0]), keys[1:], change)
    return fields


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
