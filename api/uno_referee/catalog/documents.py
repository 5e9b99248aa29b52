"""Reading YAML as people save it, remembering the line of every key.

Scalars stay text, and the field that reads one gives it a type. So `1.10` is not 1.1, and `no` can be a title.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from uno_referee.engine import errors
from uno_referee.forms import slug

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # with aliases expanded
_NO_SPACE = re.compile(r"\s*[a-z][\w-]*:\w")
_NEEDS_SPACE = "Put a space after the colon, as in `stacking: any`."
_NULLS = ("", "~", "null", "Null", "NULL")


class FileError(Exception):
    """A file that cannot be used, with the place and the fix."""

    def __init__(self, name: str, line: int | None, detail: str) -> None:
        super().__init__(f"{name}:{line}: {detail}" if line else f"{name}: {detail}")


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[errors.Path, int] = field(default_factory=dict)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Turn an error about a field into one about a line of this file."""
        try:
            yield
        except errors.BadInput as error:
            lines = {_loosely(path): line for path, line in self.lines.items()}
            path = _loosely(error.path)
            while path and path not in lines:
                path = path[:-1]
            where = ".".join(map(str, error.path))
            detail = f"{where}: {error.detail}" if where else error.detail
            raise FileError(self.name, lines.get(path), detail) from None


def _loosely(path: errors.Path) -> tuple[str, ...]:
    return tuple(slug(str(key)) for key in path)


def read_file(path: Path) -> Document:
    return parse(str(path), read_bytes(path, MAX_BYTES))


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise FileError(str(path), None, f"Cannot read the file: {error.strerror}.") from None
    if len(raw) > most:
        raise FileError(str(path), None, f"The file is larger than {most:,} bytes, which is the limit.")
    return raw


def decode(raw: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    return raw.decode(json.detect_encoding(raw)).removeprefix(codecs.BOM_UTF8.decode())


def parse(name: str, raw: bytes) -> Document:
    try:
        # Editors that paste from the web leave no-break spaces, and DOS ones a closing Ctrl-Z.
        text = decode(raw).replace("\N{NO-BREAK SPACE}", " ").rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise FileError(
            name, raw.count(b"\n", 0, error.start) + 1, "This is not UTF-8. Save the file as UTF-8."
        ) from None
    builder = _Builder(Document(name))
    try:
        for event in YAML(typ="safe").parse(text):
            builder.add(event)
    except YAMLError as error:
        raise _syntax_error(name, text, error) from None
    if builder.document.data is None:
        raise FileError(name, 1, "The file is empty.")
    return builder.document


def _syntax_error(name: str, text: str, error: YAMLError) -> FileError:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return FileError(name, None, "The file holds a control character. Save it as plain UTF-8 text.")
    lines = text.splitlines()
    line = "".join(lines[mark.line : mark.line + 1])
    if line.startswith("```"):
        return FileError(name, mark.line + 1, "This is a Markdown code fence. Remove it, and the one at the end.")
    if "\t" in line:
        return FileError(name, mark.line + 1, "This line has a tab. YAML is indented with spaces; replace it.")
    above = max(mark.line - 1, 0)  # the parser may stumble only on the line after the slip
    for number, near in enumerate(lines[above : mark.line + 1], above + 1):
        if _NO_SPACE.match(near):
            return FileError(name, number, _NEEDS_SPACE)
    problem = getattr(error, "problem", "")
    fix = "Check the indentation and brackets, and put quotes around text that holds a colon."
    return FileError(name, mark.line + 1, f"This is not valid YAML ({problem}). {fix}")


@dataclass
class _Open:
    """A list or mapping that is being filled."""

    value: Any
    path: errors.Path
    anchor: str | None
    values_before: int
    in_braces: bool
    key: str | None = None


class _Builder:
    """Builds from parser events, without recursion, so that depth and aliases are refused before they cost."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def add(self, event: Any) -> None:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, events.CollectionEndEvent):
            closed = self.open.pop()
            if closed.anchor:
                self.anchors[closed.anchor] = closed.value, self.values - closed.values_before
        elif isinstance(event, events.CollectionStartEvent):
            if len(self.open) == MAX_DEPTH:
                raise self._error(line, f"This is nested more than {MAX_DEPTH} levels deep.")
            value: Any = {} if isinstance(event, events.MappingStartEvent) else []
            before = self.values
            self.open.append(_Open(value, self._place(value, line), event.anchor, before, bool(event.flow_style)))
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._error(line, f"The alias *{event.anchor} names nothing that is complete above it.")
            value, size = self.anchors[event.anchor]
            self._place(value, line, size)
        elif isinstance(event, events.ScalarEvent):
            is_key = self.open and isinstance(self.open[-1].value, dict) and self.open[-1].key is None
            if self.open and not event.style:
                self._check_plain(event.value, line)
            value = None if not (event.style or is_key) and event.value in _NULLS else event.value
            self._place(value, line)
            if event.anchor:
                self.anchors[event.anchor] = value, 1

    def _check_plain(self, value: str, line: int) -> None:
        """Two slips that are valid YAML, but mean something else."""
        parent = self.open[-1]
        if parent.key is None:
            return
        if parent.in_braces and not value:
            fix = "Put quotes around text that holds a comma, and a space after a colon."
            raise self._error(line, f"{parent.key[:40]!r} has no value. {fix}")
        if parent.key == "rules" and _NO_SPACE.match(value):
            raise self._error(line, _NEEDS_SPACE)

    def _place(self, value: Any, line: int, size: int = 1) -> errors.Path:
        self.values += size
        if self.values > MAX_VALUES:
            raise self._error(
                line, f"With its aliases expanded, the file has over {MAX_VALUES:,} values. Write it out."
            )
        if not self.open:
            if value is not None:
                if self.document.data is not None:
                    raise self._error(line, "A second document starts here. Give each its own file.")
                self.document.data, self.document.lines[()] = value, line
            return ()
        parent = self.open[-1]
        if isinstance(parent.value, list):
            path = (*parent.path, len(parent.value))
            parent.value.append(value)
        elif parent.key is not None:
            path = (*parent.path, parent.key)
            parent.value[parent.key], parent.key = value, None
        elif not isinstance(value, str):
            raise self._error(line, "A key must be plain text.")
        else:
            path, parent.key = (*parent.path, value), value
            if value in parent.value:
                first = self.document.lines[path]
                raise self._error(line, f"Duplicate key {value[:40]!r}: it is on line {first} too. Keep one.")
        self.document.lines.setdefault(path, line)
        return path

    def _error(self, line: int, detail: str) -> FileError:
        return FileError(self.document.name, line, detail)
