from arkadia.work.git import git


def test_the_team_menu_sets_git_up_once_there_is_a_repository(editor, campaign_root, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "none"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    editor.menu("git-setup")
    editor.wait()
    assert "run 'git init'" in str(editor.dialogs.told.pop())
    git(campaign_root, "init")
    editor.menu("git-setup")
    editor.wait()
    assert "git now merges" in str(editor.dialogs.told.pop())
    assert git(campaign_root, "check-attr", "merge", "levels/ice/2-6.yaml").text.endswith("merge: arkadia")
