"""The small campaign in a git repository of its own."""

import subprocess

from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_small_campaign, replace_in

LEVEL, REPLAY = "levels/ice/2-6.yaml", "levels/ice/2-6.replays/greedy.json"


class Clone:
    def __init__(self, root):
        self.root = root

    def run(self, *words):
        return subprocess.run(["git", *words], cwd=self.root, capture_output=True, encoding="utf-8", check=False)

    def git(self, *words):
        done = self.run(*words)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def commit(self, *changes):
        for old, new in changes:
            replace_in(self.root / LEVEL, old, new)
        self.git("add", "-A")
        self.git("commit", "-qm", "Change")

    def save(self, change):
        store = ProjectStore(self.root)
        store.save(change(store.saved))

    @property
    def project(self):
        project = ProjectStore(self.root).saved
        assert not project.unreadable
        return project

    @property
    def bats(self):
        return {each.id: each.figure.at for each in self.project.boards["2-6"].members("bat")}


def isolate_git(tmp_path, monkeypatch):
    (tmp_path / "config").write_text("[user]\nname = Ola\nemail = ola@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


def new_clone(tmp_path, monkeypatch):
    """The project lies in a subfolder. The branch "other" is checked out, and "main" is at the same commit."""
    isolate_git(tmp_path, monkeypatch)
    clone = Clone(copy_small_campaign(tmp_path / "studio" / "Ola's [gra] 5%"))
    clone.git("init", "-qb", "main", "..")
    clone.commit()
    clone.git("checkout", "-qb", "other")
    return clone
