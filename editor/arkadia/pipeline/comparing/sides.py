"""The two versions that a user has named."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from arkadia.errors import InputError
from arkadia.pipeline.project.locate import project_root
from arkadia.storage.disk.files import is_project
from arkadia.storage.disk.journal import Journal
from arkadia.storage.git.repository import Repository
from arkadia.storage.git.snapshot import Snapshot
from arkadia.storage.project.versions import Version, read_version

_AMBIGUOUS = "{0} is both a folder and a revision. The folder is compared; write {0}~0 for the revision."
_NO_PROJECT = "is not a project: it needs the folders levels/ and assets/"


@dataclass(frozen=True)
class Side:
    name: str
    """What the output calls it."""
    version: Version


@contextmanager
def open_sides(
    old: str | None, new: str | None, project: Path | None, remark: Callable[[str], None]
) -> Iterator[tuple[Side, Side]]:
    """Each name is a project's folder, or else a git revision. `old` alone may be a range, as git writes them.

    By default `old` is HEAD, and `new` the project on disk. The files of a revision last as long as the block.
    """
    if "" in (old, new):
        raise InputError("OLD and NEW can't be empty; give a git revision or a project's folder")
    folders = {name: Path(name) for name in (new, old) if name and _is_project(name)}
    if project and not is_project(project):
        raise InputError(_NO_PROJECT, project)

    def root() -> Path:
        if found := project_root(project) or folders.get(new or ""):
            return found
        raise InputError("no project in this folder or above it; give --project DIR, or two projects' folders")

    repository = cache(lambda: Repository.of(root()))

    def revision(name: str) -> str:
        try:
            return repository().commit_id(name)
        except InputError as error:
            if name == "HEAD":
                advice = "Two folders can be compared without git: arkadia diff OLD NEW"
                raise InputError(f"{str(error).removesuffix('.')}. {advice}") from error
            cause = _NO_PROJECT if _is_folder(name) else "is no folder"
            raise InputError(f"{cause}, and can't be read as a revision: {error}", name) from error

    with ExitStack() as stack:

        def side(name: str | None, like: Version | None, caption: str = "") -> Side:
            if name is None:
                return Side("the files on disk", _read_folder(root(), like))
            if name in folders:
                with suppress(InputError):
                    if repository().find(name):
                        remark(_AMBIGUOUS.format(name))
                return Side(f"the folder {name}", _read_folder(folders[name], like))
            commit = revision(name)
            snapshot = stack.enter_context(Snapshot(repository(), commit, like))
            short = snapshot.commit.short_id
            if not is_project(snapshot.root):
                remark(
                    f"{caption or name} has no project in {repository().prefix or './'}, and counts as an empty one."
                )
            return Side(
                short if commit.startswith(name) and not caption else f"{caption or name} ({short})", snapshot.version
            )

        caption = ""
        if old and new is None and old not in folders and _is_range(old):
            dots = "..." if "..." in old else ".."
            old, new = (name or "HEAD" for name in old.split(dots, 1))
            if dots == "...":
                old, caption = repository().merge_base(old, new), f"where {new} left {old}"
        after = side(new, None)
        yield side(old or "HEAD", after.version, caption), after


def _is_folder(name: str) -> bool:
    with suppress(OSError):
        return Path(name).is_dir()
    return False


def _is_project(name: str) -> bool:
    with suppress(OSError):
        return is_project(Path(name))
    return False


def _is_range(name: str) -> bool:
    """The dots of a path such as ../game are no range."""
    return ".." in name and ".." not in name.replace("\\", "/").split("/")


def _read_folder(root: Path, like: Version | None) -> Version:
    # Finishing the save would write to the folder, which comparing never does.
    if Journal(root.resolve(), "levels").is_pending:
        raise InputError("holds a save that was cut short; run 'arkadia check' there to finish it", root)
    return read_version(root, like)
