import os

import pytest

pytest.register_assert_rewrite("support")

from support.github import FakeGitHub  # noqa: E402
from support.tools import BIN, Repo  # noqa: E402


@pytest.fixture(scope="session")
def git_config(tmp_path_factory):
    path = tmp_path_factory.mktemp("git") / "config"
    path.write_text("[user]\nname = Test\nemail = test@example.org\n[uploadpack]\nallowAnySHA1InWant = true\n")
    return path


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path, git_config):
    """No test sees the git settings, the workflow or the GitHub of whoever runs the tests."""
    for name in list(os.environ):
        if name.startswith(("GIT_", "GITHUB_", "GH_", "PRE_COMMIT", "SKILLGUARD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(git_config))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GITHUB_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "repo")


@pytest.fixture
def github(monkeypatch, isolated):
    server = FakeGitHub()
    monkeypatch.setenv("GITHUB_API_URL", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.close()
