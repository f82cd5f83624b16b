"""Finds the words of a command or a source file that may name other files. It errs towards too many."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_SOURCE = re.compile(
    r"\.(py|ipynb|sh|bash|zsh|sql|r|rmd|[cm]?js|ts|rb|pl|php|lua|jl|go|java|jar|scala|awk|jq|sed|ps1"
    r"|j2|jinja2?|ya?ml|toml|ini|cfg|conf|mk)$|(^|/)Makefile$",
    re.IGNORECASE,
)
_VARIABLE = re.compile(r"\{\{[^{}\n]*\}\}|\$?\{[\w.:!\[\]]*\}|\$\w+|%s")
_WORD = re.compile(r"[\w./@+*-]+")
_QUOTED = re.compile(r"""["']([\w./@+* -]+)["']""")
_PATH_LIKE = re.compile(r"/|\.\w{1,8}$")
_PROGRAM = re.compile(
    r"(?:(?:\b(?:python[\d.]*|(?:ba|da|z)?sh|node|ruby|perl|php|Rscript|source|exec)|(?<!\S)\.) +"
    r"|--?(?:config|settings)[\w-]*[ =]+|(?:^|[;&|(\n])\s*(?:\w+=\S* +)*(?=[\w.-]*/))([\w./@+-]+)"
)
_OUTPUT = re.compile(r"""(?:>|(?<!\S)(?:-o|--out(?:put)?|tee)[ =])\s*["']?[\w./@+*-]+""")
_CHANGE_FOLDER = re.compile(r"""\bcd +["']?([\w./@+-]+)["']?""")
_IMPORT = re.compile(r"\bfrom +([\w.]+) +import *(\([^)]*\)|(?:\\\n|.)*)|\bimport +([\w., ]+)")
_MODULE = re.compile(r"""(?:-m["', ]+|(?:import_module|run_module|__import__)\(\s*f?["'])([\w.*]+)""")
_IMPORT_BY_VARIABLE = re.compile(
    r"""(?:import_module|run_module|__import__)\(\s*(?!f?["'][\w.*]+["']\s*[,)])"""
)


@dataclass(frozen=True)
class Mentions:
    paths: frozenset[str]
    """Each counts if git tracks such a file. It may also be a folder."""
    code: frozenset[str]
    """Those paths that are plainly code, which count even if git does not track them."""
    globs: frozenset[str]
    """Paths with a wildcard or a variable in them, which has become `*`."""
    folders: tuple[str, ...]
    """The folders that it changes to, from which its paths may start."""


def in_command(words: Iterable[str]) -> Mentions:
    words = list(words)
    text = _VARIABLE.sub("*", " ".join(words))
    programs = [*_PROGRAM.findall(text), *(["Makefile"] if "make" in text.split() else [])]
    spaced = [word for word in (*words, *_QUOTED.findall(text)) if " " in word and len(word) < 200]
    return _mentions(text, {*_WORD.findall(_CHANGE_FOLDER.sub("", text)), *programs}, programs, spaced)


def in_source(text: str) -> Mentions:
    text = _VARIABLE.sub("*", text)
    words = {*filter(_PATH_LIKE.search, set(_WORD.findall(text))), *_QUOTED.findall(text)}
    if _IMPORT_BY_VARIABLE.search(text):
        words.add("*.py")
    return _mentions(text, words.union(_PROGRAM.findall(text)), [], [])


def is_source(name: str) -> bool:
    return bool(_SOURCE.search(name))


def _mentions(text: str, words: set[str], programs: list[str], spaced: list[str]) -> Mentions:
    modules = set(_module_files(text))
    read = set(_WORD.findall(_OUTPUT.sub("", text))) if words and _OUTPUT.search(text) else words
    code = {*filter(is_source, read & words), *programs, *modules}
    code.update(word for word in spaced if is_source(word) and not _OUTPUT.search(word))
    words = words | modules
    # In `$HERE/job.sh`, the variable may stand for any folder, or for none.
    tails = {word.rpartition("*/")[2] for word in words if "*/" in word}
    return Mentions(
        paths=frozenset(word for word in (*words, *tails, *spaced) if "*" not in word and word.strip("./")),
        code=frozenset(word for word in (*code, *filter(is_source, tails)) if "*" not in word),
        globs=frozenset(word for word in words if "*" in word and re.search(r"\w/|\.\w+$", word)),
        folders=tuple(_CHANGE_FOLDER.findall(text)),
    )


def _module_files(text: str) -> Iterator[str]:
    modules = _MODULE.findall(text)
    for package, members, plain in _IMPORT.findall(text):
        modules += [f"{package}.{member}" for member in re.findall(r"\w+|\*", members)]
        modules += re.findall(r"[\w.]+", plain)
    for module in modules:
        parts = [part for part in module.split(".") if part]
        for depth in range(1, len(parts) + 1):
            path = "/".join(parts[:depth])
            yield from (f"{path}.py", f"{path}/__init__.py")
        yield "/".join([*parts, "__main__.py"])
