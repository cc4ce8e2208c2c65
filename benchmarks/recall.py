"""How many samples that no rule was tuned on are judged rightly.

    python benchmarks/recall.py

The samples in held-out/ have the format of tests/cases. Only totals are printed: whoever reads the misses and mends
them must replace the set, or the figure measures nothing.
"""

import sys
import tempfile
from pathlib import Path

import yaml

import skillguard

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))

from support.samples import SEVERITIES, WORST, write_case  # noqa: E402


def is_judged_rightly(case: dict[str, object]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        write_case(Path(folder), case)
        report = skillguard.scan(folder)
    if case["expect"] == "stop":
        return not report.passed
    worst = max((finding.severity for finding in report.findings), key=SEVERITIES.index, default="info")
    return worst in WORST[case["expect"]]


def main() -> None:
    for path in sorted((HERE / "held-out").glob("*.yaml")):
        cases = yaml.safe_load(path.read_bytes())
        right = sum(map(is_judged_rightly, cases))
        print(f"{path.stem:14} {right} of {len(cases)} ({right / len(cases):.0%})")


if __name__ == "__main__":
    main()
