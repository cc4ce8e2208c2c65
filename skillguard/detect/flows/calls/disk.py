"""Calls that read and write files."""

import re

from skillguard.detect.flows.calls.call import PATH, Call, names
from skillguard.detect.flows.engine import Engine, temporary_path
from skillguard.detect.flows.values import (
    DOWNLOAD,
    INPUT,
    NAMED_FILE,
    NOTHING,
    UNKNOWN,
    Site,
    Value,
    derived,
    whole,
)

_OPENS = names("open io.open codecs.open gzip.open os.open aiofiles.open zipfile.ZipFile tarfile.open")
_READS = names(
    "readFile readFileSync createReadStream readTextFile readTextFileSync readJson readJsonSync Bun.file",
    "sqlite3.connect configparser.ConfigParser.read zipfile.ZipFile.write tarfile.open.add",
)
_WRITES = names("writeFile writeFileSync appendFile appendFileSync createWriteStream writeTextFile Bun.write")
_COPIES = names("copyfile copy2 copytree shutil.copy shutil.move copyFile copyFileSync cpSync")
_REMOVES = names("shutil.rmtree fs.rm fs.rmSync fs.rmdirSync fs.promises.rm rimraf rimraf.sync")


def use(engine: Engine, call: Call) -> Value | None:
    first, site = call.argument(0, "file"), call.site
    if call.name in _OPENS:
        return _open(engine, first, call.argument(1, "mode"), call)
    if call.method == "open" and call.receiver.text != UNKNOWN:
        return _open(engine, call.receiver, call.argument(0, "mode"), call)
    if call.method in ("read_text", "read_bytes"):
        return engine.read(call.receiver, site)
    if call.method in ("write_text", "write_bytes"):
        return _write(engine, call.receiver, first, site)
    if call.is_in(_READS):
        content = _read(engine, first, site)
        if call.receiver.parts is not None:
            call.receiver.parts[f"\0{site.start}"] = content
        opened = (call.receiver.parts or {}).get(PATH)
        return _write(engine, opened, content, site) if opened else content
    if call.is_in(_WRITES):
        return _write(engine, first, call.argument(1), site)
    if call.is_in(_COPIES):
        return _write(engine, call.argument(1, "dst"), engine.read(first, site), site)
    if call.name in _REMOVES:
        engine.command(f"rm -rf {first.text}", site)
        return NOTHING
    if call.method in ("extractall", "unpack_archive"):
        is_method = call.method == "extractall"
        folder = call.argument(0 if is_method else 1, "path").text.replace(UNKNOWN, ".")
        engine.unpack(whole(call.receiver) if is_method else engine.stored(first.text), folder, site)
        return NOTHING
    if call.name.startswith("tempfile.") or call.method in ("tmpdir", "mkdtemp", "mkdtempSync", "makeTempFile"):
        path = Value("/tmp" if call.method in ("tmpdir", "gettempdir") else temporary_path(site))
        return path._replace(parts={PATH: path, "name": path, "1": path}) if "temp" in call.name else path
    # A write to an open file, whichever of its arguments that is.
    for value in (call.receiver, *call.arguments[:2], call.keywords.get("file", NOTHING)):
        if (opened := (value.parts or {}).get(PATH)) and re.search("write|dump|copy|pipe|print|end", call.method):
            others = [other for other in (call.receiver, *call.arguments) if other is not value]
            return _write(engine, opened, first if value is call.receiver else derived(*others), site)
    return None


def _read(engine: Engine, path: Value, site: Site) -> Value:
    if path.text in ("0", "/dev/stdin"):
        return engine.standard_input(site)
    content = engine.read(path, site)
    # A file that an argument names is as foreign as the argument, but only a deserialiser cares.
    return derived(content, engine.source(NAMED_FILE, "a named file", site)) if path.has(INPUT) else content


def _open(engine: Engine, path: Value, mode: Value, call: Call) -> Value:
    if mode.text[:1] in ("w", "a", "x") or (call.name == "os.open" and b"O_WRONLY" in call.site.written):
        return _write(engine, path, NOTHING, call.site)._replace(name=call.name)
    is_buffer = path.name.startswith("io.") or (path.has(DOWNLOAD) and call.name != "open")
    return derived(path if is_buffer else _read(engine, path, call.site))


def _write(engine: Engine, path: Value, content: Value, site: Site) -> Value:
    engine.write(path, whole(content), site)
    return Value(parts={PATH: Value(path.text)})
