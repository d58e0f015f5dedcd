"""template.yaml, as far as the functions' tests need to understand it."""

import re

from infra.template import read_template as template


def resources(kind):
    """The properties of each resource of a type, by its name in the template."""
    declared = template()["Resources"].items()
    return {name: each.get("Properties", {}) for name, each in declared if each["Type"] == kind}


def functions():
    """By module: `auth`, `daily` and so on."""
    declared = resources("AWS::Serverless::Function").values()
    return {each["Handler"].split(".")[1]: each for each in declared}


def route_for(method, path):
    """The route's key and function. As in API Gateway, an exact path beats a greedy one."""
    routes = []
    for name, function in functions().items():
        for event in function.get("Events", {}).values():
            if event["Type"] != "HttpApi":
                continue
            verb, pattern = (event["Properties"].get(each) for each in ("Method", "Path"))
            if pattern is None:
                routes.append((0, "$default", name))
            elif verb in ("ANY", method) and re.fullmatch(_regex(pattern), path, re.DOTALL):
                routes.append((1 if pattern.endswith("+}") else 2, f"{verb} {pattern}", name))
    return max(routes)[1:]


def _regex(pattern):
    return re.sub(r"\{\w+\}", "[^/]+", pattern.replace("{proxy+}", ".+"))
