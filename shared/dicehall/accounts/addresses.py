"""Email addresses, and which of them reach the same mailbox."""

from dicehall.core.errors import Refusal

GMAIL = ("gmail.com", "googlemail.com")


def parse_address(typed: str) -> str:
    """The address in ASCII, ready for an envelope."""
    from email_validator import EmailNotValidError, validate_email  # Slow to import.

    if "\n" in typed or "\r" in typed:
        raise Refusal("invalid", "An email address cannot contain a line break.")
    if "=?" in typed:  # Mail software would decode what follows into another address.
        raise Refusal("invalid", "An email address cannot contain =?.")
    try:
        checked = validate_email(
            typed.strip(), allow_smtputf8=False, check_deliverability=False, test_environment=True
        )
    except EmailNotValidError as error:
        raise Refusal("invalid", f"Check the email address. {error}") from None
    return str(checked.ascii_email)


def mailbox_of(address: str) -> str:
    name, _, domain = address.lower().rpartition("@")
    name = name.partition("+")[0] or name
    if domain in GMAIL:
        name, domain = name.replace(".", ""), GMAIL[0]
    return f"{name}@{domain}"
