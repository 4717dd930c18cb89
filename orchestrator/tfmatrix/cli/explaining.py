"""The explain command."""

import sys
from contextlib import nullcontext
from pathlib import Path

from tfmatrix.build.diagnose import diagnose
from tfmatrix.catalog.load import load_catalog
from tfmatrix.cli.text import diagnosis_text, print_json
from tfmatrix.errors import BadInput
from tfmatrix.settings import load_site


def explain(log: str, as_json: bool) -> None:
    signatures = load_catalog(load_site().catalog).signatures
    if log == "-" and sys.stdin.isatty():
        raise BadInput("Name a log, or pipe one in: tfmatrix explain build.log")
    try:
        with nullcontext(sys.stdin.buffer) if log == "-" else Path(log).open("rb") as stream:
            diagnosis = diagnose(stream, signatures).as_json()
    except OSError as error:
        raise BadInput(f"Cannot read {log}: {error.strerror}.") from None
    if as_json:
        print_json(diagnosis)
    else:
        print(diagnosis_text(diagnosis))
