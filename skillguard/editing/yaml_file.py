"""Changes a YAML file on disk: in its own encoding, checked before it is written, and whole or not at all."""

import codecs
import contextlib
import os
import re
import stat
from collections.abc import Mapping
from typing import Any

import yaml

from skillguard.documents import encoding
from skillguard.durable import write_atomically
from skillguard.editing import yaml_text
from skillguard.errors import SkillguardError


class YamlFile:
    """`name` is what messages call it, and `opening` what it starts with if it does not exist yet."""

    def __init__(self, path: str, name: str, opening: str = "") -> None:
        self._path = path
        self._name = name
        if os.path.islink(path):
            raise SkillguardError(f"{name} is a symbolic link, which skillguard does not write through; make it a file")
        content = opening.encode()
        with contextlib.suppress(FileNotFoundError), open(path, "rb") as file:
            content = file.read()
        yaml_text.compose(name, encoding.decode(content))
        self._codec = _codec(content)
        text = content.decode(self._codec, "surrogatepass")
        self._text = text.lstrip("\ufeff")
        self._mark = text[: len(text) - len(self._text)]
        # With one ASCII letter for each other character, the parser's positions hold whatever the encoding.
        self._root = yaml_text.compose(name, re.sub(r"[^\0-\x7f]", "x", self._text))
        self.values: Any = _values(content) or {}
        """Every scalar is text."""

    def append(self, key: str, item: Mapping[str, Any]) -> None:
        expected = self.values | {key: [*self.items(key), _as_text(item)]}
        self._save(yaml_text.appending(self._text, self._root, key, item), expected, item)

    def update(self, key: str, place: int, values: Mapping[str, Any]) -> None:
        items = self.items(key)
        items[place] = items[place] | _as_text(values)
        nodes = yaml_text.child(self._root, key)
        splices = yaml_text.replacing(self._text, nodes.value[place], values) if nodes else []
        self._save(splices, self.values | {key: items}, values)

    def items(self, key: str) -> list[Any]:
        node = yaml_text.child(self._root, key)
        is_list = node is None or yaml_text.is_null(node) or isinstance(node, yaml.SequenceNode)
        if not isinstance(self.values, dict) or not is_list:
            raise SkillguardError(f"{self._name} should hold a list under `{key}:`; fix it and run this again")
        return list(self.values[key]) if isinstance(node, yaml.SequenceNode) else []

    def _save(self, splices: list[yaml_text.Splice], expected: object, wanted: Mapping[str, Any]) -> None:
        text = self._text
        line_end = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        for start, end, addition in sorted(splices, reverse=True):
            if self._codec == "latin-1":
                addition = re.sub(r"[^\0-\x7f]", lambda letter: yaml_text.escaped(letter[0]), addition)
            text = text[:start] + addition.replace("\n", line_end) + text[end:]
        content = (self._mark + text).encode(self._codec, "surrogatepass")
        if _values(content) != expected:
            by_hand = ", ".join(f"{key}: {yaml_text.scalar(value)}" for key, value in wanted.items())
            raise SkillguardError(f"cannot edit {self._name} safely, so it is unchanged; add by hand: {{{by_hand}}}")
        replace_file(self._path, content)


def replace_file(path: str, content: bytes) -> None:
    try:
        mode = stat.S_IMODE(os.stat(path).st_mode) if os.path.exists(path) else None
        write_atomically(path, content)
    except OSError as error:
        raise SkillguardError(f"cannot write '{path}' ({error.strerror}); it is unchanged, so try again") from error
    if mode is not None:
        os.chmod(path, mode)


def _codec(content: bytes) -> str:
    """One that gives the same bytes back. Latin-1 does so for every legacy code page."""
    codec = encoding.wide_encoding(content) or "utf-8"
    if codec in ("utf-16", "utf-32"):
        codec += "-le" if content.startswith(codecs.BOM_UTF16_LE) else "-be"
    try:
        content.decode(codec)
    except UnicodeDecodeError:
        return "latin-1"
    return codec


def _values(content: bytes) -> Any:
    try:
        return yaml.load(encoding.decode(content), yaml_text.LOADER)
    except (yaml.YAMLError, RecursionError):
        return None


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)
