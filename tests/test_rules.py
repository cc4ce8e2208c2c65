"""The rule file: its examples, its format and the pages made from it."""

import pytest
import yaml
from support.samples import skill
from support.tools import PROJECT, assert_one_clear_error, skillguard

import skillguard as api
from skillguard.rules import loading

RULES = yaml.load((PROJECT / "rules.yaml").read_bytes(), yaml.CSafeLoader)["rules"]
EXAMPLES = [
    pytest.param(rule["id"], example, kind == "match", id=f"{rule['id']}-{kind}-{number}")
    for rule in RULES
    for kind, examples in rule["examples"].items()
    for number, example in enumerate(examples)
]
OWN_RULE = {
    "id": "own",
    "category": "persistence",
    "severity": "high",
    "title": "A title",
    "why": "A reason.",
    "fix": "A fix.",
    "examples": {"match": ["a"], "clean": ["b"]},
}


@pytest.mark.parametrize(("rule", "example", "matches"), EXAMPLES)
def test_example(rule, example, matches, repo):
    files = {"SKILL.md": skill(example + "\n")} if isinstance(example, str) else {"SKILL.md": skill()} | example
    for name, spec in files.items():
        if isinstance(spec, dict) and "submodule" in spec:
            repo.git("update-index", "--add", "--cacheinfo", f"160000,{spec['submodule']},notes/{name}")
        else:
            repo.write({f"notes/{name}": spec})
            repo.git("add", f"notes/{name}")
    found = [finding for finding in api.scan(repo.root, staged=True).findings if finding.rule == rule]
    assert bool(found) == matches
    assert any(finding.severity == finding.rule_severity for finding in found) == matches


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("rules: [", "team.yaml:2"),
        ("", "the top level"),
        ("rules: &a [*a]", "too deeply nested"),
        ({"severity": "grave"}, "rules[0].severity"),
        ({"patterns": ["(?<=a)b"]}, "RE2"),
        ({"patterns": ["{{nothing}}"]}, "unknown term 'nothing'"),
        ({"flows": [{"from": ["nowhere"], "to": ["network"]}]}, "'nowhere'"),
        ({"id": "sudo"}, "defined twice"),
    ],
)
def test_a_broken_rule_file_gets_one_line(content, words):
    text = content if isinstance(content, str) else yaml.dump({"rules": [OWN_RULE | content]})
    with pytest.raises(api.SkillguardError) as raised:
        loading.parse("team.yaml", text, loading.builtin())
    assert words in str(raised.value)
    assert "\n" not in str(raised.value)


def test_rules_are_listed_and_explained(tmp_path):
    listing = skillguard("rules", cwd=tmp_path).stdout
    assert all(f"  {rule['id']} " in listing for rule in RULES)
    assert "Fix: Install a pinned version" in skillguard("rules", "download-and-run", cwd=tmp_path).stdout
    assert_one_clear_error(skillguard("rules", "download-an-run", cwd=tmp_path), "did you mean 'download-and-run'")


def test_the_catalogue_is_current(tmp_path):
    generated = skillguard("rules", "--format", "markdown", cwd=tmp_path).stdout
    assert (PROJECT / "docs/rules.md").read_text("utf-8") == generated, "run `make docs`"
