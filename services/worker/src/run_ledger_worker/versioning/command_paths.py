"""Finds the paths in a command line, and says of each whether it is code or an output.

The answer depends only on a word's position and suffix, so it is the same before and after a job has run.
"""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

_SOURCE = re.compile(
    r"\.(py|ipynb|sh|bash|zsh|sql|r|rmd|[cm]?js|ts|rb|pl|php|lua|jl|go|java|jar|scala|awk|jq|sed|ps1"
    r"|j2|jinja2?|ya?ml|toml|ini|cfg|conf|mk)$",
    re.IGNORECASE,
)
_BEFORE_CODE = re.compile(
    r"(.*/)?(python[\d.]*|(ba|da|z)?sh|node|ruby|perl|php|Rscript|source|\.|exec)|--?(config|settings)[\w-]*"
)
_BEFORE_OUTPUT = re.compile(r"&?>[>|&]?|-o|--?(out|dest|target|result)[\w-]*")
_WRITES_ITS_ARGUMENTS = re.compile(r"(.*/)?(tee|touch|\w*dump\w*)")
_SEPARATOR = re.compile(r"[;&|()\n]+")


class CommandPath(NamedTuple):
    path: Path
    is_code: bool
    """Otherwise it is an output."""


def paths_in_command(command: str | Sequence[str], folder: Path) -> Iterator[CommandPath]:
    """Each path that is plainly code or plainly an output."""
    for words in _simple_commands(command) if isinstance(command, str) else [list(command)]:
        while words and re.match(r"\w+=", words[0]):
            words.pop(0)
        if len(words) == 2 and words[0] == "cd":
            folder = folder / words[1]
        elif words:
            yield from _paths_in_words(words, folder)


def _paths_in_words(words: list[str], folder: Path) -> Iterator[CommandPath]:
    program = words[0]
    if program == "make":
        yield CommandPath(_path(folder, "Makefile"), is_code=True)
    # An installed program, such as /usr/bin/psql or .venv/bin/python, differs from host to host.
    elif "/" in program and not _is_installed(path := _path(folder, program)):
        yield CommandPath(path, is_code=True)
    split = [part for word in words for part in (word.split("=", 1) if word.startswith("-") else [word])]
    for before, word in pairwise(split):
        if re.fullmatch("-[a-z]*c", before) and program.endswith("sh"):
            yield from paths_in_command(word, folder)
        elif word.startswith("-") or re.search(r"[{$*\n]|://", word) or len(word) > 255:
            continue
        elif before == "-m" and re.fullmatch(r"\w+(\.\w+)*", word):
            module = word.replace(".", "/")
            for name in (f"{module}.py", f"{module}/__main__.py"):
                yield CommandPath(_path(folder, name), is_code=True)
        elif _BEFORE_OUTPUT.fullmatch(before):
            yield CommandPath(_path(folder, word), is_code=False)
        elif _SOURCE.search(word) or _BEFORE_CODE.fullmatch(before):
            writes = _WRITES_ITS_ARGUMENTS.fullmatch(program) and before != "<"
            yield CommandPath(_path(folder, word), is_code=not writes)


def _simple_commands(text: str) -> Iterator[list[str]]:
    # A template may hold spaces and quotes, and what it names changes with each run.
    text = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "{}", text).replace("\\\n", " ")
    lexer = shlex.shlex(re.sub(r"(?m)(^|\s)#[^'\"\n]*$", "", text), posix=True, punctuation_chars="();<>|&\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    words: list[str] = []
    try:
        for word in lexer:
            if _SEPARATOR.fullmatch(word):
                yield words
                words = []
            else:
                words.append(word)
    except ValueError:
        pass  # A here-document may hold a lone quote. The words before it still count.
    yield words


def _is_installed(path: Path) -> bool:
    system = path.is_relative_to("/usr/bin") or path.is_relative_to("/usr/local/bin")
    return system or path.is_relative_to("/bin") or os.path.exists(path.parent.parent / "pyvenv.cfg")


def _path(folder: Path, name: str) -> Path:
    return Path(os.path.normpath(folder / name))
