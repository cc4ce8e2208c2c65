"""Replacement text for the findings that honest skills have most often."""

import re
from collections.abc import Iterator

from skillguard.assess import grants
from skillguard.detect.package import Analysis
from skillguard.model.finding import Finding
from skillguard.regex import Regex
from skillguard.rules.catalog import Catalog

# A scan uses no network, so it cannot know the real values. These fail loudly until they are replaced.
_NO_VERSION, _NO_CHECKSUM = "0.0.0", "0" * 64
_SETTINGS = (".json", ".jsonc", ".toml", ".yaml", ".yml", ".md")
_RUNNER = Regex(
    r"(?-i)\b(npx|bunx|npm exec|(?:pnpm|yarn) dlx|uvx|pipx run|uv tool run)(?: (?:--python|--with) \S+| --?[\w-]*)*"
    r"""[ =]["']?(@?\w[\w/.-]*(?:\[[\w,-]+\])?)((?:@|[=~>]=)[\w.^~*-]*)?"""
)
_ADDRESS = Regex(r"""["']?(?:https?://|\$\{?\w)[^\s"'`|;)]+["']?|\b[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/[^\s"'`|;)]*)?""")
_PROGRAM = r"((?:sudo (?:-\w+ )*)?(?:env )?(?:\w+=\S* )*(?:/\S*/)?(?:(?:ba|z|da)?sh|python[\d.]*|node|ruby|perl))\b"
_PIPED = Regex(rf"""(?-i)\b(?:curl|wget) ([^|]*)\|\s*{_PROGRAM}((?: [^\s`"';&|#)>]+)*)""")
_SUBSTITUTED = Regex(rf"""(?-i){_PROGRAM} (?:-c )?["']?[<$]\( ?(?:curl|wget) ([^)]*)\)["']?((?: -[\w=-]+)*)""")


def suggested(analysis: Analysis, catalog: Catalog) -> Iterator[Finding]:
    """The findings of a package, each with its suggestion if it has one."""
    lines: dict[str, str] = {}
    for finding in analysis.findings:
        if finding.rule in grants.TOO_WIDE:
            if finding.path not in lines:
                lines[finding.path] = _grant_line(analysis, finding.path, catalog)
            yield finding._replace(suggestion=lines[finding.path])
        elif finding.rule == "unpinned-runner":
            yield _pinned(finding)
        elif finding.rule == "download-and-run":
            yield _checksummed(finding)
        else:
            yield finding


def _grant_line(analysis: Analysis, path: str, catalog: Catalog) -> str:
    document = next((file.document for file in analysis.files if file.path == path and file.document), None)
    if not document or not document.is_markdown or not any(map(grants.is_grant, document.fields)):
        return ""
    return grants.narrow_line(document, catalog)


def _pinned(finding: Finding) -> Finding:
    line, start = finding.place.excerpt, finding.place.marked[0]
    # Settings spread a command over several values, and `decoded` joins them.
    if finding.decoded and finding.path.endswith(_SETTINGS):
        line, start = finding.decoded, 0
    match = _RUNNER.search(line, start)
    if not match or "…" in line or line[match.end() : match.end() + 1] in (":", "+"):
        return finding
    is_python = match.group(1).startswith(("uv", "pipx"))
    pinned = f"{line[: match.end(2)]}{'==' if is_python else '@'}{_NO_VERSION}{line[match.end() :]}"
    return finding._replace(
        suggestion=pinned, fix=f"{finding.fix} Replace {_NO_VERSION} with the version that you reviewed."
    )


def _checksummed(finding: Finding) -> Finding:
    line = finding.place.excerpt
    if match := _PIPED.search(line, finding.place.marked[0]):
        download, program = match.group(1), match.group(2)
    elif match := _SUBSTITUTED.search(line):
        program, download = match.group(1), match.group(2)
    else:
        return finding
    candidates = [address.group() for address in _ADDRESS.finditer(download)]
    address = next((found for found in candidates if "://" in found), candidates[-1] if candidates else "")
    if not address or "…" in match.group():
        return finding
    arguments = re.sub(r"^(?: -s| --?(?= |$))+", "", match.group(3))
    file = "install.sh" if program.endswith("sh") else "installer"
    steps = (
        f"curl -fsSL -o {file} {address}",
        f'echo "{_NO_CHECKSUM}  {file}" | sha256sum -c - && {program} {file}{arguments}',
    )
    fix = f"{finding.fix} Replace the zeros with the SHA-256 of the file that you reviewed."
    return finding._replace(suggestion="\n".join(steps), fix=fix)
