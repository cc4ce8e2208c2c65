"""Runs every case in tests/cases through the command line."""

import json
from pathlib import Path

import pytest
import yaml
from support.samples import SEVERITIES, WORST, expand, write_case
from support.tools import Repo, findings

from skillguard.cli import main

CASES = [
    pytest.param(case, id=f"{path.stem}-{case['id']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for case in yaml.load(path.read_bytes(), yaml.CSafeLoader)
]


def lay_out(case, root):
    """Gives the arguments that scan it."""
    if "base" not in case:
        write_case(root, case)
        return ["."]
    repo = Repo(root)
    repo.commit(case["base"])
    repo.git("branch", "change")
    repo.commit(case.get("main_since", {}))
    repo.git("switch", "change")
    repo.commit(case["head"])
    return ["--base", "main"]


@pytest.mark.parametrize("case", CASES)
def test_case(case, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("SKILLGUARD_DEBUG", "1")
    status = main(["scan", *lay_out(case, tmp_path), "--format", "json", *case.get("args", [])])
    report = json.loads(capsys.readouterr().out)
    new = findings(report, status="new")
    seen = " ".join(f"{finding['rule']}:{finding['severity']}" for finding in new)

    assert report["packages"] or "base" in case
    if case.get("expect") == "stop":
        assert status == 1, seen
    elif "expect" in case:
        worst = max((finding["severity"] for finding in new), key=SEVERITIES.index, default="info")
        assert worst in WORST[case["expect"]], seen
        assert status == (worst == "critical"), seen
    for key in case.keys() & {"rule", "category"}:
        assert case[key] in {finding[key] for finding in new}, seen
    if "at" in case:
        assert any(f"{finding['path']}:{finding['line']}".endswith(case["at"]) for finding in new)
    for state, exists in case.get("criticals", {}).items():
        assert bool(findings(report, status=state, severity="critical")) == exists
    text = json.dumps(report, ensure_ascii=False)
    assert case.get("shows", "") in text
    assert "hides" not in case or expand(case["hides"]) not in text
    own = next((package for package in report["packages"] if package["path"].endswith(case["id"])), {})
    assert {key: own.get(key) for key in case.get("package", {})} == case.get("package", {})
    assert case.get("checks", {}).items() <= {check["id"]: check["status"] for check in own.get("checks", [])}.items()
