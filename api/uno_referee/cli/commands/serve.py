"""`serve`."""

from argparse import Namespace

from uno_referee.cli.shared import Exit, Subcommands, add_command


def add_to(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "serve", serve)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--workers", type=int, default=2, help="default: %(default)s")


def serve(args: Namespace) -> int:
    """Run the HTTP server."""
    from gevent import monkey

    monkey.patch_all()  # before the app is built, since the workers inherit it

    from uno_referee.web.app import create_app
    from uno_referee.web.server import Server

    host = f"[{args.host}]" if ":" in args.host else args.host
    Server(create_app(), bind=f"{host}:{args.port}", workers=args.workers).run()
    return Exit.YES
