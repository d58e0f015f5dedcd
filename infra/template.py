"""Reads template.yaml, so that scripts and tests need not repeat what it says."""

from functools import cache
from typing import Any

import yaml

from infra.tools import ROOT

TEMPLATE = ROOT / "template.yaml"


class _Loader(yaml.SafeLoader):
    """Reads `!Ref Table` as `{"Ref": "Table"}`, and every other tag likewise."""


def _tagged(loader: _Loader, name: str, node: yaml.Node) -> dict[str, Any]:
    is_list = isinstance(node, yaml.SequenceNode)
    value = loader.construct_sequence(node, deep=True) if is_list else node.value  # type: ignore[arg-type]
    return {name: value}


_Loader.add_multi_constructor("!", _tagged)


@cache
def read_template() -> dict[str, Any]:
    return parse_template(TEMPLATE.read_text(encoding="utf-8"))


def parse_template(text: str) -> dict[str, Any]:
    return dict(yaml.load(text, _Loader))
