"""`lsp`."""

import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors always pass this.")
def lsp_command() -> None:
    """Serve an editor, by the Language Server Protocol on standard input and output.

    The editor starts this itself. It shows findings as you type, and never writes a file.

    \b
    Example:
      storydeck lsp
    """
    from authoring.lsp.server import serve

    raise SystemExit(serve())
