"""The `picturespace` command."""

import gc
import os
import platform
import socket
import sys
import threading
import time
import webbrowser
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from .encoders.names import AnyEncoder
from .encoders.pretrained.weights import FOLDER_VARIABLE, PUBLISHED, fetch
from .errors import BadInput, NoWeights
from .wording import command

cli = typer.Typer(
    help="Picturespace: how a picture becomes numbers.",
    add_completion=False,
    pretty_exceptions_enable=False,
)


@cli.callback()
def _print_any_name() -> None:
    # On Windows, output that goes to a file or a pipe has an encoding of 256 characters.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 serves the whole room.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="For a class, one a core.")] = 1,
    root_path: Annotated[str, typer.Option(help="The prefix that a proxy strips.")] = "",
    weights: Annotated[
        Path | None,
        typer.Option(help="Keep the pretrained networks in this folder.", file_okay=False),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open/--no-open")] = True,
) -> None:
    """Serve the lessons, the lab and the API."""
    gc.disable()  # until the server is up, since nearly all that is made by then stays
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a worker uses one, so NumPy need start no more
    import uvicorn

    from .web import addresses

    _keep_weights_in(weights)
    if workers > 1 and platform.system() == "Windows":
        # Several would each get an event loop that holds 512 connections and starts no process.
        typer.echo("On Windows it serves with one worker.")
        workers = 1
    here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address, found = addresses.url(here, port), addresses.room_addresses(host, port)
    room = os.environ.setdefault(addresses.VARIABLE, " ".join(found)).split()
    typer.echo(f"Picturespace is at {address} (Ctrl-C stops it)")
    if room:
        typer.echo(f"Give out {' or '.join(room)}; {address}room shows it as a QR code")
    if open_browser:
        threading.Thread(target=_open_when_up, args=(here, port, address), daemon=True).start()
    uvicorn.run(
        "picturespace.web.main:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        root_path=root_path.rstrip("/"),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=75,  # longer than a proxy keeps an idle connection
        timeout_graceful_shutdown=1,  # an open stream must not keep the server alive
    )


@cli.command()
def explore(
    paths: Annotated[
        list[Path],
        typer.Argument(help="A folder or zip of pictures, or files of vectors and labels."),
    ],
    labels: Annotated[Path | None, typer.Option(help="A file with a label for each row.")] = None,
    pictures: Annotated[Path | None, typer.Option(help="The vectors' pictures.")] = None,
    compare: Annotated[Path | None, typer.Option(help="Other vectors of the same items.")] = None,
    columns: Annotated[str | None, typer.Option(help="A table's coordinates, as in 2-385.")] = None,
    encoder: Annotated[AnyEncoder, typer.Option(help="For pictures.")] = "photo",
    out: Annotated[
        Path | None, typer.Option(help="The page; NAME-space.html by default.", dir_okay=False)
    ] = None,
    cache: Annotated[bool, typer.Option(help="Reuse the vectors of unchanged files.")] = True,
    search: Annotated[
        bool | None,
        typer.Option(
            help="Keep running, so that the page can search by a new picture.",
            show_default="when it opens the page from a terminal",
        ),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open/--no-open")] = True,
) -> None:
    """Explore your own pictures or vectors, in one page that works offline."""
    from .exploring.command import run

    if search is None:  # a script must not be left waiting for Ctrl-C
        search = open_browser and sys.stdout.isatty()
    try:
        options = {"other": compare, "encoder": encoder, "columns": columns, "cache": cache}
        run(paths, labels, pictures, out, typer.echo, open_browser, search, **options)
    except BadInput as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        typer.echo("Stopped." + " Run it again to carry on." * cache, err=True)
        raise typer.Exit(130) from None


@cli.command()
def download(
    into: Annotated[
        Path | None,
        typer.Option(help="A folder to give to serve --weights.", file_okay=False),
    ] = None,
) -> None:
    """Fetch the pretrained networks now, for a room with no internet."""
    _keep_weights_in(into)
    try:
        for _ in fetch(PUBLISHED.values()):
            pass
    except BadInput as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    for each in PUBLISHED.values():
        typer.echo(f"{each.name} is at {each.path()}")


@cli.command()
def train(
    optdigits: Annotated[
        Path | None, typer.Option(help="The folder of UCI's optdigits-orig files.", file_okay=False)
    ] = None,
    into: Annotated[
        Path | None, typer.Option(help="Write here instead of over models/.", file_okay=False)
    ] = None,
    seeds: Annotated[
        int, typer.Option(min=1, max=100, help="Fewer, with --into, saves most of the time.")
    ] = 100,
) -> None:
    """Rebuild the trained networks and supplied data in models/."""
    from . import rebuild
    from .nn.speed import tune_for_small_arrays
    from .store import MODELS

    if seeds < rebuild.SEED_COUNT and not into:
        why = "the lessons speak of a hundred trainings, so fewer need --into."
        raise typer.BadParameter(why, param_hint="--seeds")
    tune_for_small_arrays()
    folder = into or MODELS
    folder.mkdir(parents=True, exist_ok=True)
    if optdigits:
        try:
            rebuild.rebuild_readers(folder, optdigits)
        except BadInput as error:
            raise typer.BadParameter(str(error), param_hint="--optdigits") from None
    else:
        typer.echo("Kept the digit readers: rebuilding them needs --optdigits DIR.")
    rebuild.rebuild_shapes(folder)
    rebuild.rebuild_tallies(folder, seeds)
    try:
        rebuild.rebuild_examples(folder)
    except ImportError:
        typer.echo("Kept the digit examples: exporting them needs scikit-learn.")
    rebuild.rebuild_views(folder)
    try:
        rebuild.rebuild_photographs(folder)
    except ImportError:
        typer.echo("Kept the photographs: exporting them needs scikit-image.")
    try:
        rebuild.rebuild_fullsize(folder)
    except NoWeights:
        typer.echo(f"Kept the results on photographs: they need {command('download')} first.")
    typer.echo(f"Wrote {folder}")


def _keep_weights_in(folder: Path | None) -> None:
    if folder:
        os.environ[FOLDER_VARIABLE] = str(folder.absolute())  # where every worker finds it


def _open_when_up(host: str, port: int, address: str) -> None:
    for _ in range(200):
        time.sleep(0.1)
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            continue
        webbrowser.open(address)
        return
