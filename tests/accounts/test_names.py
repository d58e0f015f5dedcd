import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.accounts.lookalikes import coarse_skeletons, look_alike
from dicehall.accounts.mailboxes import mailbox_of, parse_address
from dicehall.accounts.nicknames import claim_key, parse_nickname
from dicehall.core.errors import Refusal

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "mailbox"),
    [
        (" Ana.Lee+dice@Example.COM ", "ana.lee@example.com"),
        ("A.n.a+x+y@GoogleMail.com", "ana@gmail.com"),
        ("+1@example.com", "+1@example.com"),
        ("o'neil@bücher.example", "o'neil@xn--bcher-kva.example"),
    ],
)
def test_spellings_of_one_mailbox(typed, mailbox):
    assert mailbox_of(parse_address(typed)) == mailbox


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ana",
        "ana@",
        "a b@example.com",
        "a@example.com,b@example.com",
        "a@example.com\n",
        "=?utf-8?q?b?=@example.com",
        "Ana <a@example.com>",
        "zoë@example.com",
    ],
)
def test_bad_addresses_are_refused(typed):
    with pytest.raises(Refusal, match="address"):
        parse_address(typed)


@pytest.mark.parametrize(
    "nickname",
    [
        "Zoë",
        "李雷",
        "O'Neil",
        "<b>hi</b>",
        "\u0645\u06cc\u200c\u0631\u0648\u0645",
        FAMILY * 2,
        SCOTLAND + "!",
        "क्षत्रिय",
        "x" * 20,
        "🇫🇷" * 20,
    ],
)
def test_nicknames_in_any_script_are_kept_as_typed(nickname):
    assert parse_nickname(f" {nickname}\u00a0") == nickname


def test_nicknames_are_normalised():
    assert parse_nickname("Zoe\u0308") == "Zoë"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("x", "at least 2"),
        (FAMILY, "at least 2"),
        ("\u3164\u3164", "visible"),
        ("\u2800\u2800", "visible"),
        ("\ufffc\ufffc", "visible"),
        ("\U0001d159\U0001d159", "visible"),
        ("\u200d \u200d", "visible"),
        ("x" * 21, "at most 20 characters"),
        (FAMILY * 9, "200 bytes"),
        ("ab\u202ecd", "direction"),
        ("ab\u2066cd", "direction"),
        ("a\nb", "control"),
        ("a\u2028b", "control"),
        ("a\x00b", "control"),
        ("a\ud800b", "control"),
    ],
)
def test_a_bad_nickname_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_nickname(typed)


@pytest.mark.parametrize("twin", ["STRASSE 1", "stra\u200dße  1", "\uff33traße 1"])
def test_lookalike_nicknames_are_the_same_one(twin):
    assert claim_key(twin) == claim_key("Straße 1") != claim_key("Straße 2")


@pytest.mark.parametrize("typed", ["ADMIN", "a.d m-i_n", "The Dicehall team", "[mod]"])
def test_forbidden_nicknames_ignore_case_and_separators(typed):
    forbidden = ["Admin", "*dicehall*", "[mod]"]
    with pytest.raises(Refusal, match="not allowed"):
        parse_nickname(typed, forbidden)
    assert parse_nickname("Badminton", forbidden) == "Badminton"


@pytest.mark.parametrize(
    "typed",
    [
        "\u0410dmin",
        "Admin\u2800",
        "ad\u2800min",
        "AD\u041c\u0406N",
        "\u13aadm\u0131n",
        "ad\u2010min",
        "The D\u0456cehall team",
        "Bepa",
    ],
)
def test_forbidden_nicknames_include_their_lookalikes(typed):
    with pytest.raises(Refusal, match="not allowed"):
        parse_nickname(typed, ["admin", "*dicehall*", "\u0432\u0435\u0440\u0430"])


@pytest.mark.parametrize("typed", ["Adrnin", "Ádmin", "Zoë", "李雷"])
def test_a_name_that_is_no_lookalike_is_not_forbidden(typed):
    assert parse_nickname(typed, ["admin", "*dicehall*"]) == typed


TWINS = ["Il1i\u0406\u0456", "oO0\u043e", ["m", "M", "rn", "\u041c", "\u043c"], "\u2800 ", "ßé"]


@given(st.lists(st.one_of([st.tuples(*[st.sampled_from(each)] * 2) for each in TWINS]), min_size=1))
def test_a_name_shares_a_skeleton_with_each_lookalike(pairs):
    name, twin = map("".join, zip(*pairs, strict=True))
    for other in twin, twin.upper():
        assert not look_alike(name, other) or coarse_skeletons(name) & coarse_skeletons(other)
