"""Refusing an option that is given twice, where click would silently keep the last value."""

import click


def refuse_repeats(ctx: click.Context, args: list[str], seen: frozenset[str] = frozenset()) -> None:
    """Check a command's arguments, and then its subcommand's. `seen` has the options given before it."""
    command = ctx.command
    # The parser lists an option once for each time that it is given, under any of its names.
    _, rest, given = command.make_parser(ctx).parse_args(list(args))
    for option in filter(_takes_one_value, given):
        if not seen.isdisjoint(option.opts):
            names = " / ".join([*option.opts, *option.secondary_opts])
            ctx.fail(f"{names} is given more than once, and takes one value. Remove all but one.")
        seen = seen.union(option.opts)
    if isinstance(command, click.Group) and rest and (subcommand := command.get_command(ctx, rest[0])):
        # Other mistakes are left to the real parse.
        inner = click.Context(subcommand, ctx, rest[0], resilient_parsing=True, **subcommand.context_settings)
        refuse_repeats(inner, rest[1:], seen)


def _takes_one_value(parameter: click.Parameter) -> bool:
    """A switch such as --approve/--no-approve does. A plain flag says the same each time."""
    if not isinstance(parameter, click.Option) or parameter.multiple or parameter.count:
        return False
    return not parameter.is_flag or bool(parameter.secondary_opts)
