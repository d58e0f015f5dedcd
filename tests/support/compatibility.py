"""Finds what a new schema would break for a program written against an old one."""

import re

from hypothesis import Phase, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import characters, from_regex

UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
OPEN_ENDED = " default.code"
"""The one list in an answer that may grow: the codes of a refusal."""

_SEARCH = settings(max_examples=500, derandomize=True, database=None, phases=[Phase.generate])


def breaking_changes(old, new):
    """Compares two OpenAPI documents."""
    before, after = _operations(old), _operations(new)
    for name, operation in before.items():
        if name not in after:
            yield f"{name} is gone"
            continue
        yield from differences(name, _request(operation), _request(after[name]), sent=True)
        for status, response in operation["responses"].items():
            now = after[name]["responses"].get(status)
            if now is None:
                yield f"{name} no longer answers {status}"
            else:
                yield from differences(f"{name} {status}", _body(response), _body(now), sent=False)


def _operations(schema):
    def resolved(node):
        if isinstance(node, list):
            return [resolved(each) for each in node]
        if not isinstance(node, dict):
            return node
        beside = {key: resolved(value) for key, value in node.items() if key != "$ref"}
        if "$ref" in node:
            return resolved(models[node["$ref"].rpartition("/")[2]]) | beside
        return beside

    models = schema["components"]["schemas"]
    return {
        f"{method.upper()} {path}": resolved(operation)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    }


def _body(holder):
    for media_type, content in holder.get("content", {}).items():
        return content.get("schema", {}) | {"contentMediaType": media_type}
    return {}


def _request(operation):
    """The parameters and the body, as the fields of one object."""
    parts = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts["body"] = body | {"schema": _body(body)}
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def differences(where, old, new, *, sent):
    """What a program sends may only be widened, and what it receives may only gain fields."""
    olds, news = _options(old), _options(new)
    for option in olds if sent else news:
        pairs = [(option, each) if sent else (each, option) for each in (news if sent else olds)]
        alike = [pair for pair in pairs if pair[0].get("type") == pair[1].get("type")] or pairs
        yield from min(
            (list(_plain_differences(where, *pair, sent=sent)) for pair in alike), key=len
        )


def _options(schema):
    """Each alternative of a union, with the rules that stand beside them all."""
    shared = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
    union = schema.get("anyOf") or schema.get("oneOf")
    return [plain for each in union for plain in _options(shared | each)] if union else [schema]


def _plain_differences(where, old, new, *, sent):
    for key in "type", "format", "contentMediaType":
        if old.get(key) != new.get(key):
            yield f"{where} changed its {key}"
    if _values(new) and not (_values(old) and _values(old) <= _values(new)):
        yield f"{where} lost a value"
    yield from (_tightenings if sent else _surprises)(where, old, new)
    was, now = set(old.get("required", [])), set(new.get("required", []))
    for name in sorted(now - was if sent else was - now):
        yield f"{where}.{name} became {'required' if sent else 'optional'}"
    new_parts = _parts(new)
    for name, part in _parts(old).items():
        if name in new_parts:
            yield from differences(f"{where}.{name}", part, new_parts[name], sent=sent)
        else:
            yield f"{where}.{name} is gone"


def _tightenings(where, old, new):
    for key in *UPPER_BOUNDS, *LOWER_BOUNDS:
        sign = 1 if key in UPPER_BOUNDS else -1
        if key in new and (key not in old or sign * new[key] < sign * old[key]):
            yield f"{where} has a tighter {key}"
    for key in "multipleOf", "uniqueItems":
        if new.get(key) and new[key] != old.get(key):
            yield f"{where} has a tighter {key}"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{where} now refuses unknown fields"
    if "pattern" in new and _refuses_more(old.get("pattern", ""), new["pattern"]):
        yield f"{where} has a tighter pattern"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where} changed its default"


def _surprises(where, old, new):
    may_grow = where.endswith(OPEN_ENDED)
    if _values(old) and not may_grow and not (_values(new) and _values(new) <= _values(old)):
        yield f"{where} gained a value"
    if "prefixItems" in old and old.get("maxItems") != new.get("maxItems"):
        yield f"{where} changed its length"


def _refuses_more(old, new):
    """Searches for a text that only the old pattern takes, so that a pattern may be widened."""
    if old == new:
        return False
    texts = from_regex(re.compile(old, re.ASCII), alphabet=characters(codec="ascii"))
    try:
        find(texts, lambda text: not re.search(new, text, re.ASCII), settings=_SEARCH)
    except NoSuchExample:
        return False
    return True


def _values(schema):
    return {schema["const"]} if "const" in schema else set(schema.get("enum", ()))


def _parts(schema):
    inner = ("items", "additionalProperties")
    repeated = {key: schema[key] for key in inner if isinstance(schema.get(key), dict)}
    return schema.get("properties", {}) | repeated | dict(enumerate(schema.get("prefixItems", [])))


def losses(then, now, where=""):
    """Where a JSON value no longer holds what it did. Fields may have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if name in now:
                yield from losses(value, now[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{where}[{place}]")
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{where} was {then!r}, and is {now!r}"
