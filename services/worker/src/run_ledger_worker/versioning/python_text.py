"""Splits a Python pipeline file into the code that all its pipelines share, and each one's own functions.

Comments, layout and settings such as `schedule` are left out. Where the split is in doubt, code is shared.
"""

import ast
import inspect
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.pipeline_file.steps import AsyncFunction, PlainFunction

_SETTINGS = PipelineConfig.model_fields.keys() - {"command", "tasks", "check", "digest"}
# With these, code can reach a function without naming it.
_REFLECTION = frozenset({"globals", "vars", "locals", "eval", "exec", "modules", "__globals__", "f_globals"})


@dataclass(frozen=True)
class PythonText:
    shared: str
    own: dict[str, str]
    """By pipeline: its functions, and those of other pipelines that they call."""


def split_python_file(file: PipelineFile) -> PythonText:
    statements, functions = _parse(file.content)
    used = {name: set(_function_names(each, str(file.path))) for name, each in file.declared.items()}
    # A function that cannot be traced to a pipeline is shared.
    private = functions.keys() & set().union(*used.values())
    shared = "\n".join([*statements, *(text for name, text in functions.items() if name not in private)])
    shared_words = _words(shared)
    words = {name: _words(functions[name]) for name in private}

    def with_callees(names: set[str], mentioned: set[str]) -> str:
        reached: set[str] = set()
        newest = names & private
        while True:
            reached |= newest
            mentioned = mentioned.union(*(words[name] for name in newest))
            if not (newest := (private if mentioned & _REFLECTION else private & mentioned) - reached):
                return "\n".join(functions[name] for name in sorted(reached))

    own = {}
    for name, names in used.items():
        # A function that is wrapped or made elsewhere may be any of the file's.
        own[name] = with_callees(private if "" in names else names, set())
    return PythonText(f"{shared}\n{with_callees(set(), shared_words)}", own)


@lru_cache(maxsize=1)
def _parse(content: bytes) -> tuple[list[str], dict[str, str]]:
    """The file's other statements, and by name its functions that have no decorator but a pipeline's."""
    module = ast.parse(content)
    if not _is_ours(module, "pipeline"):
        return [ast.unparse(module)], {}
    if _is_ours(module, "pool"):
        module.body = [node for node in module.body if not _only_declares_pool(node)]
    constants = _constants_for_keys(module)
    statements: list[str] = []
    functions: dict[str, str] = {}
    declarations: set[str] = set()
    for node in module.body:
        if _constant_name(node) in constants:
            continue
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            ours = [_is_declaration(decorator, declarations) for decorator in node.decorator_list]
            if ours and all(ours):
                functions[node.name] = functions.get(node.name, "") + ast.unparse(node)
                continue
        elif isinstance(node, ast.Assign) and _is_declaration(node.value, declarations):
            declarations.update(target.id for target in node.targets if isinstance(target, ast.Name))
        elif isinstance(node, ast.Expr) and _is_declaration(node.value, declarations) and _is_literal(node):
            # A pipeline of commands is described by its settings, and is no code of the others'.
            continue
        statements.append(ast.unparse(node))
    return statements, functions


def _is_ours(module: ast.Module, name: str) -> bool:
    imported_from = {
        getattr(node, "module", "")
        for node in module.body
        if isinstance(node, ast.ImportFrom | ast.Import)
        and any((alias.asname or alias.name) == name for alias in node.names)
    }
    return imported_from == {"run_ledger_worker"}


def _only_declares_pool(node: ast.stmt) -> bool:
    """A pool's limit is no code. In `NAME = pool(...)`, whose name a job could read, the limit is removed."""
    match node:
        case ast.Expr(ast.Call(ast.Name("pool")) as call) | ast.Assign(_, ast.Call(ast.Name("pool")) as call):
            if all(
                isinstance(value, ast.Constant)
                for value in (*call.args, *(each.value for each in call.keywords))
            ):
                call.args, call.keywords = (
                    call.args[:1],
                    [each for each in call.keywords if each.arg == "name"],
                )
                return isinstance(node, ast.Expr)
    return False


def _constants_for_keys(module: ast.Module) -> set[str]:
    """Names such as TENANTS in `keys=TENANTS`, if nothing but `keys` and `upstream` can read them."""
    declared = Counter(
        keyword.value.id
        for node in module.body
        for call in getattr(node, "decorator_list", None) or [getattr(node, "value", None)]
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "pipeline"
        for keyword in call.keywords
        if keyword.arg in ("keys", "upstream") and isinstance(keyword.value, ast.Name)
    )
    if not declared:
        return set()
    mentions = Counter(re.findall(r"\w+", ast.unparse(module)))
    if mentions.keys() & _REFLECTION:
        return set()
    return {name for name, uses in declared.items() if mentions[name] == uses + 1}


def _constant_name(node: ast.stmt) -> str | None:
    """The name in `NAME = literal`."""
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            return None if any(isinstance(part, ast.Name | ast.Call) for part in ast.walk(value)) else name
    return None


def _is_declaration(node: ast.expr, declarations: set[str]) -> bool:
    """Whether it is `pipeline`, `NAME.task` or a call of either. If so, its settings are removed."""
    target = node.func if isinstance(node, ast.Call) else node
    if isinstance(target, ast.Attribute):
        return target.attr == "task" and getattr(target.value, "id", "") in declarations
    if getattr(target, "id", "") != "pipeline":
        return False
    if isinstance(node, ast.Call):
        node.keywords = [keyword for keyword in node.keywords if keyword.arg not in _SETTINGS]
    return True


def _is_literal(call: ast.Expr) -> bool:
    return sum(isinstance(node, ast.Name | ast.Lambda) for node in ast.walk(call)) == 1


def _function_names(pipeline: PipelineConfig, path: str) -> Iterable[str]:
    """The names of its steps' functions in this file. An empty name stands for any other callable."""
    for step in pipeline.steps.all:
        if isinstance(step.action, PlainFunction | AsyncFunction):
            call = step.action.call
            is_plain = inspect.isfunction(call) and not call.__closure__ and call.__code__.co_filename == path
            yield call.__code__.co_name if is_plain and call.__code__.co_name.isidentifier() else ""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
