"""Every kind of source, and what a hostile one tries."""

import base64
import io
import tarfile

import pytest
from support import vetting
from support.samples import PIPE, as_bytes, skill
from support.tools import Repo, assert_one_clear_error
from support.vetting import CLEAN, RISKY, tree, under

from skillguard.errors import SkillguardError
from skillguard.vet import address, contents

desk = vetting.desk

OTHER = {"SKILL.md": skill(name="charts", description="Draws bar charts from a table. Use when asked for a graph.")}


@pytest.fixture
def remote(desk):
    return Repo(desk.hub / "acme/tools")


def serve(github, remote, login=None):
    """The repository as a plain web server gives it out."""
    remote.git("update-server-info")
    expected = login and f"Basic {base64.b64encode(login.encode()).decode()}"
    for path in filter(lambda path: path.is_file(), (remote.root / ".git").rglob("*")):

        def reply(request, path=path):
            is_allowed = not login or request.headers.get("Authorization") == expected
            return (200, path.read_bytes()) if is_allowed else (401, b"", {"WWW-Authenticate": 'Basic realm="git"'})

        github.routes[f"GET /acme/tools.git/{path.relative_to(remote.root / '.git').as_posix()}"] = reply
    return f"{github.url}/acme/tools.git"


def tar(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in members:
            info = tarfile.TarInfo(name)
            if isinstance(content, dict):
                info.type, info.linkname, content = tarfile.SYMTYPE, content["symlink"], ""
            info.size = len(content.encode())
            archive.addfile(info, io.BytesIO(content.encode()))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.zip", {"zip": {**under("notes", CLEAN), "__MACOSX/notes/._SKILL.md": b"\0\5\x16\7"}}),
        ("notes.skill", {"zip": CLEAN}),
        ("windows.zip", {"zip": {name.replace("/", "\\"): text for name, text in under("notes", CLEAN).items()}}),
        ("notes.tar.gz", tar(under("./notes-1.0", CLEAN).items())),
        ("download.zip", {"zip": {"dist/notes.skill": {"zip": under("notes", CLEAN)}}}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_is_installed_unpacked(desk, name, content):
    desk.card(desk.source({name: content}) / name, "--install", status=0)
    assert tree(desk.skills) == under("notes", CLEAN)
    assert not list((desk.root / "temporary").iterdir())


def test_a_repository_by_path_and_ref(desk, remote):
    remote.write(under("skills/notes", CLEAN) | under("skills/charts", OTHER))
    (remote.root / "skills/notes/references/style.md").chmod(0o755)
    first = remote.commit({})
    remote.git("tag", "--annotate", "--message=One", "v1")
    remote.git("branch", "release/1")
    remote.commit(under("skills/notes", RISKY))
    desk.card("acme/tools/skills/notes", status=1)
    for ref in ("v1", "release/1", first, first[:8]):
        assert desk.report(f"acme/tools/skills/notes@{ref}", status=0)["commit"] == first
    desk.card(f"{remote.root.as_uri()}@v1", "--skill=notes", "--install", status=0)
    assert tree(desk.skills) == under("notes", CLEAN)
    assert [path.name for path in desk.skills.rglob("*.md") if path.stat().st_mode & 0o100] == ["style.md"]
    wanted = {"source": remote.root.as_uri(), "path": "skills/notes", "ref": "v1", "commit": first}
    assert wanted.items() <= desk.record().items()
    assert_one_clear_error(desk.vet("acme/tools/skills/note"), "did you mean 'skills/notes'")


def test_the_address_of_a_web_page_with_a_slash_in_its_branch(desk, remote, github):
    commit = remote.commit(under("skills/notes", CLEAN))
    remote.git("branch", "feature/x")
    url = serve(github, remote)
    report = desk.report(f"{url}/blob/feature/x/skills/notes/SKILL.md", status=0)
    assert (report["source"], report["ref"], report["commit"]) == (url, "feature/x", commit)


def test_a_login_in_a_url_is_used_but_never_shown_or_recorded(desk, remote, github):
    remote.commit(CLEAN)
    url = serve(github, remote, login="me:opensesame")
    done = desk.vet(url.replace("://", "://me:opensesame@"), "--install")
    refused = desk.vet(url.replace("://", "://me:sesameseed@"), "--install")
    assert (done.returncode, refused.returncode) == (0, 1)
    assert desk.record()["source"] == url
    assert "sesame" not in done.stdout + done.stderr + refused.stdout + refused.stderr + str(tree(desk.state))


def test_an_archive_on_a_web_server(desk, github):
    packed = as_bytes({"zip": CLEAN})
    github.routes |= {"GET /notes.zip": (200, packed), "GET /cut.zip": (200, packed[:-30])}
    assert desk.report(f"{github.url}/notes.zip?signature=sesame", status=0)["source"] == f"{github.url}/notes.zip"
    assert github.requests[0].query == {"signature": "sesame"}
    for name, cause in (("cut.zip", "damaged"), ("gone.zip", "HTTP 404")):
        assert cause in desk.card(f"{github.url}/{name}", status=1)["fetch_problems"][0]["message"]


def test_nothing_runs_and_the_repository_of_a_hook_is_left_alone(desk, remote, repo, monkeypatch):
    marker = desk.root / "ran"
    remote.commit({**CLEAN, ".gitattributes": "* filter=mark eol=crlf\nreferences export-ignore\n"})
    hooks = desk.source(dict.fromkeys(("reference-transaction", "post-checkout"), f"#!/bin/sh\ntouch {marker}\n"))
    for hook in hooks.iterdir():
        hook.chmod(0o755)
    settings = f'[core]\nhooksPath = {hooks}\n[filter "mark"]\nsmudge = touch {marker}\n'
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(desk.source({"config": settings}, "git") / "config"))
    commit = remote.git("rev-parse", "--short", "HEAD")
    before = sorted((repo.root / ".git").rglob("*"))
    monkeypatch.setenv("GIT_DIR", str(repo.root / ".git"))
    desk.card(f"acme/tools@{commit}", "--install", status=0)
    assert not marker.exists()
    assert sorted((repo.root / ".git").rglob("*")) == before
    assert (desk.skills / "notes/references/style.md").read_bytes() == CLEAN["references/style.md"].encode()


@pytest.mark.parametrize("source", ["acme/missing", "acme/tools@no-such-branch", "acme/tools@0123abc"])
def test_a_failed_fetch_is_a_deny(desk, remote, source):
    remote.commit(CLEAN)
    card = desk.card(source, "--install", "--yes", status=1)
    assert (card["tier"], card["outcome"]["action"]) == ("deny", "refused")
    assert card.keys() == desk.card("acme/tools", status=0).keys()
    assert not desk.skills.exists()


def test_a_partial_fetch_denies_only_the_skill_that_it_concerns(desk, remote):
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n"
    commit = remote.commit(under("a", CLEAN) | under("b", {**CLEAN, "logo.png": pointer}) | under("c", CLEAN))
    remote.git("update-index", "--add", "--cacheinfo", f"160000,{commit},c/vendor")
    remote.git("commit", "--message=Submodule")
    cards = desk.report("acme/tools", status=1)["cards"]
    assert [[problem["path"] for problem in card["fetch_problems"]] for card in cards] == [
        [],
        ["b/logo.png"],
        ["c/vendor"],
    ]
    assert [card["tier"] for card in cards] == ["auto_allow", "deny", "deny"]
    status, shown = desk.at_terminal("acme/tools/b", "--install", typed="I trust the author\n")
    assert (status, "type your reason" in shown, desk.skills.exists()) == (1, False, False)


@pytest.mark.parametrize(
    "members",
    [
        [("../../escaped.md", "x")],
        [("notes/../../escaped.md", "x")],
        [("notes/..\\..\\..\\escaped.md", "x")],
        [("C:\\escaped.md", "x")],
        [("{root}/escaped.md", "x")],
        [("notes/out", {"symlink": "../.."}), ("notes/out/escaped.md", "x")],
        [("notes/SKILL.md", skill("Something else.\n"))],
        [("notes/skill.MD", skill("Something else.\n"))],
        [("notes/caf\u00e9.md", "x"), ("notes/cafe\u0301.md", "y")],
        [("notes/references", "a file and a folder")],
        [("notes/.GIT/config", "[core]\n")],
        [("notes/odd!/SKILL.md", skill())],
    ],
    ids=lambda members: ascii(members[0][0]),
)
def test_hostile_names_in_an_archive(desk, members):
    members = [(name.format(root=desk.root), content) for name, content in members]
    source = desk.source({"notes.tgz": tar([*under("notes", CLEAN).items(), *members])})
    report = desk.report(source / "notes.tgz", "--install", "--yes", "--skill=./notes", status=1)
    assert report["cards"][0]["outcome"]["action"] == "quarantined"
    assert not list(desk.root.rglob("escaped.md"))
    assert not desk.skills.exists()


@pytest.mark.parametrize("name", ["../../../escaped", "/escaped", '"a\\\\..\\\\b"', "con", '"."', '"x\\u001b[2J"'])
def test_a_hostile_frontmatter_name_does_not_choose_the_place(desk, name):
    done = desk.vet(desk.source({"SKILL.md": skill(name=name)}, "My Notes"), "--install", "--yes")
    assert done.returncode == 0
    assert "\x1b" not in done.stdout
    assert list(tree(desk.project)) == [".claude/skills/my-notes/SKILL.md"]


@pytest.mark.parametrize("name", ["docs/aux.md", "NUL", "a.md:stream", "run.sh.", "SKILL~1.MD"])
def test_names_that_windows_would_misplace(name):
    contents.check_writable(name, on_windows=False)
    contents.check_writable("docs/auxiliary.md", on_windows=True)
    with pytest.raises(SkillguardError, match="Windows"):
        contents.check_writable(name, on_windows=True)


def test_links_are_scanned_and_installed_as_copies(desk):
    links = {"shared": "../shared", "one.md": "../shared/a.md", "gone": "nowhere", "loop": "."}
    files = under("notes", CLEAN | {name: {"symlink": to} for name, to in links.items()}) | {"shared/a.md": "Shared.\n"}
    card = desk.card(desk.source(files), "--install", status=0)
    assert card["left_out"] == ["gone", "loop"]
    assert tree(desk.skills / "notes") == CLEAN | {"shared/a.md": "Shared.\n", "one.md": "Shared.\n"}
    assert not any(path.is_symlink() for path in desk.skills.rglob("*"))


def test_a_link_is_judged_under_the_name_that_it_is_installed_with(desk):
    files = {**under("notes", CLEAN), "notes/run.sh": {"symlink": "../log.json"}, "log.json": PIPE}
    assert [finding["path"] for finding in desk.card(desk.source(files), status=1)["injection"]] == ["notes/run.sh"]


def test_a_link_out_of_the_source_is_never_followed(desk):
    private = desk.source({"diary.txt": "Dear diary\n"}, "private") / "diary.txt"
    source = desk.source({**CLEAN, "key": {"symlink": str(private)}})
    status, shown = desk.at_terminal(source, "--install", typed="It is my own link\n")
    assert (status, "symlink-escape" in shown) == (0, True)
    assert tree(desk.skills / "notes") == CLEAN


def test_nothing_in_a_source_narrows_its_scan(desk, remote):
    remote.commit({**CLEAN, ".gitignore": "*.sh\n", ".skillguard.yaml": "fail_on: never\nexclude: ['**']\n"})
    remote.write({"setup.sh": PIPE})
    assert [finding["path"] for finding in desk.card(remote.root, status=1)["injection"]] == ["setup.sh"]


def test_what_the_scan_does_not_cover_is_not_installed(desk, remote):
    remote.commit({**CLEAN, ".github/workflows/ci.yml": f"run: {PIPE}"})
    assert desk.card(remote.root, "--install", status=0)["left_out"] == [".github/workflows/ci.yml"]
    assert tree(desk.skills / "notes") == CLEAN


def test_a_source_with_many_skills(desk):
    source = desk.source(under("notes", CLEAN) | under("charts", OTHER) | {"agents/helper.md": skill(name="helper")})
    report = desk.report(source, "--install", "--yes", status=3)
    assert [card["name"] for card in report["cards"]] == ["charts", "notes"]
    assert "1 subagent" in report["notices"][0]
    assert not desk.skills.exists()
    assert_one_clear_error(desk.vet(source, "--skill=chart"), "did you mean 'charts'")
    status, shown = desk.at_terminal(source, "--install", typed="7\n2\n")
    assert (status, shown.count("Install which?")) == (0, 2)
    assert [path.name for path in desk.skills.iterdir()] == ["notes"]
    desk.report(source, "--install", "--all", status=0)
    assert tree(desk.skills / "charts") == OTHER


def test_copies_under_one_name_are_picked_by_path(desk):
    source = desk.source(under("notes", CLEAN) | under("old/notes", RISKY))
    assert_one_clear_error(desk.vet(source, "--install", "--skill=notes"), "--skill ./notes")
    desk.card(source, "--install", "--skill=./notes", status=0)


@pytest.mark.parametrize(
    ("typed", "location", "path", "ref"),
    [
        ("acme/tools", "https://git.example.org/acme/tools", "", ""),
        (' "acme/tools/a/@scope/b/@x/y@v1" ', "https://git.example.org/acme/tools", "a/@scope/b/@x/y", "v1"),
        ("git+HTTPS://Git.Example.org/a/b.git/c/@d/e@f/g", "https://git.example.org/a/b.git", "c/@d/e", "f/g"),
        ("https://git.example.org/a/b/?tab=readme#readme", "https://git.example.org/a/b", "", ""),
        ("https://git.example.org/g/s/b/-/tree/main/my%20skill", "https://git.example.org/g/s/b", "my skill", "main"),
        ("git@git.example.org:a/b.git@v2", "git@git.example.org:a/b.git", "", "v2"),
        ("ssh://git@git.example.org:2222/a/b.git#v2", "ssh://git@git.example.org:2222/a/b.git", "", "v2"),
    ],
)
def test_the_spellings_of_a_repository(monkeypatch, typed, location, path, ref):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://git.example.org/")
    assert address.parse(typed)[:4] == ("git", location, path, ref)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "empty"),
        ("./missing", "does not exist"),
        ("downloads/notes.zip", "does not exist"),
        ("drafts/missing", "give its URL"),
        ("drafts", "holds no SKILL.md"),
        ("drafts/ideas.md", "--type"),
        ("ext::true", "does not exist"),
        ("ftp://127.0.0.1/notes", "cannot fetch over 'ftp'"),
        ("acme/tools@--upload-pack=true", "not the name of a branch"),
        ("acme/tools@", "nothing follows"),
        ("acme/tools/../../x", "'..'"),
    ],
)
def test_a_source_that_makes_no_sense(desk, typed, words):
    desk.source({"drafts/ideas.md": "Ideas\n"}, "project")
    assert_one_clear_error(desk.vet(typed), words)
