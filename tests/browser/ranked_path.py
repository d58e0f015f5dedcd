"""The site's main path, from the casual daily to the boards, for any server that keeps its mail."""

import re

from playwright.sync_api import expect

from tests.support.browser import visit
from tests.support.mail import code_in, read_mailbox


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def own_row(page):
    return page.locator(".leaderboard tr[aria-current]")


def ask_for_code(page, mail_folder, email):
    page.get_by_label("Email address").fill(email)
    button(page, "Email me a code").click()
    expect(page.get_by_label("Six-digit code")).to_be_visible()
    return code_in(read_mailbox(mail_folder)[-1])


def give_code(page, mail_folder, email):
    code = ask_for_code(page, mail_folder, email)
    page.get_by_label("Six-digit code").fill(code)
    expect(page.get_by_label("Six-digit code")).to_be_hidden()


def answer_questions(page, *, keep=True, mine=True):
    """Those that follow the code, in whichever order they come."""
    expect(page.get_by_label("Six-digit code")).to_be_hidden()
    question = page.locator(".sync-question[data-alone]")
    while texts := question.locator("p").all_text_contents():
        yes = keep if "follow you" in texts[0] else mine
        question.get_by_role("button").nth(0 if yes else 1).click()
        expect(question.filter(has_text=texts[0])).to_have_count(0)


def sign_in(page, mail_folder, email, **answers):
    give_code(page, mail_folder, email)
    answer_questions(page, **answers)


def choose_nickname(page, nickname):
    page.get_by_label("Nickname", exact=True).fill(nickname)
    button(page, "Save nickname").click()


def change_nickname(page, nickname):
    button(page, "Change nickname").click()
    page.get_by_label("Nickname", exact=True).fill(nickname)
    button(page, "Save").click()
    expect(page.get_by_text("Nickname changed.")).to_be_visible()


def die(page, position):
    return button(page, re.compile(rf"^Die {position}:"))


def press_roll(page, hold=None):
    """Holding a die first also tells the table that this is no double tap."""
    if hold:
        die(page, hold).click()
    button(page, re.compile(r"^Roll")).click()


def expect_throws_left(page, left):
    expect(page.locator(".throws-left")).to_have_text(re.compile(rf"^{left} throws? left"))


def roll(page, left, hold=None):
    press_roll(page, hold)
    expect_throws_left(page, left)


def bank(page):
    """Banks, and gives the score."""
    control = button(page, re.compile(r"^Bank \d+"))
    score = int(re.search(r"\d+", control.inner_text())[0])
    control.click()
    expect(page.get_by_text("Banked after")).to_be_visible()
    return score


def walk_ranked_path(page, base_url, mail_folder, email="ana@example.com", nickname="Ana"):
    """Plays both dailies as a new visitor, finds them on both boards, and gives their score."""
    visit(page, base_url)
    roll(page, left=3)
    bank(page)

    page.get_by_role("navigation", name="Main").get_by_role("link", name="Compete").click()
    sign_in(page, mail_folder, email)
    choose_nickname(page, nickname)
    roll(page, left=3)
    roll(page, left=2, hold=1)
    score = bank(page)

    link(page, "See the boards").click()
    for board, column in ("Day", "Score"), ("Seven days", "Total"):
        page.get_by_role("radio", name=board, exact=True).check()
        expect(page.get_by_role("columnheader", name=column)).to_be_visible()
        expect(own_row(page).locator("bdi")).to_have_text(nickname)
        expect(own_row(page).get_by_role("cell").last).to_have_text(str(score))
    return score
