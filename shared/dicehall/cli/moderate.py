"""`dicehall moderate`, for a data folder or a DynamoDB table. The features give its actions."""

import argparse

from dicehall import app
from dicehall.cli.halls import open_hall
from dicehall.services.hall import Hall
from dicehall.services.moderation import SuspectsReport


def run(arguments: argparse.Namespace) -> None:
    with open_hall(arguments, needs_secret=arguments.needs_secret) as hall:
        print(arguments.act(hall, arguments))


def report_suspects(hall: Hall, top: int | None) -> str:
    reporters = (
        each for each in app.modules("moderation")[::-1] if hasattr(each, "report_suspects")
    )
    reports: list[SuspectsReport] = [each.report_suspects(hall, top) for each in reporters]
    paragraphs = ["\n".join(lines) for report in reports for lines in report.paragraphs]
    if any(report.names_anyone for report in reports):
        paragraphs.append("Nobody was barred: `dicehall moderate bar ID` does that.")
    return "\n\n".join(paragraphs)
