"""Users' text, such as a key, in a form that no chat service takes for a mention, a link or markup."""

import re
import shlex

from run_ledger.text import printable

_LONGEST = 300
# Apprise escapes HTML and Markdown, but it lets Slack's `<!channel>` and Discord's `@everyone` through on purpose.
_MARKUP = re.compile(r"[<>@\[\]]|&(?=#?\w+;)")
_SPECIAL_IN_QUOTES = re.compile(r"['\\]")


def plain(text: str, longest: int = _LONGEST) -> str:
    """One short line, in which each of those characters shows as its escape."""
    clipped = text if len(text) <= longest else f"{text[:longest]}…"
    return _MARKUP.sub(lambda found: f"\\x{ord(found[0]):02x}", printable(clipped))


def shell_word(text: str) -> str:
    """A word of a command, which Bash and zsh read back as exactly this text."""
    if plain(text, len(text)) == text:
        return shlex.quote(text)
    escaped = _SPECIAL_IN_QUOTES.sub(r"\\\g<0>", text)
    # A shell reads \x85 as one byte, and not as that character.
    escaped = re.sub("[\x80-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", escaped)
    return f"$'{plain(escaped, len(escaped))}'"
