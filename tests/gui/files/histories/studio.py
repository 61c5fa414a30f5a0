"""One editor without its window, a user who answers at random, and a colleague who changes the same folder."""

import contextlib
import json
import random
import shutil
from collections import Counter
from functools import partial

import shiboken6

from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.widgets.clash_question import ask_in_history
from arkadia.gui.files.autosave import Autosave
from arkadia.gui.files.disk_sync import DiskSync
from arkadia.gui.files.recovery_offer import RecoveryOffer
from arkadia.gui.files.saving import Saving
from arkadia.model.replay import Replay, UnsavedPlay
from arkadia.storage.project.store import ProjectStore
from tests.builders import replay_data, tree_of
from tests.gui.files.histories.facts import Author, facts_of, replays_of
from tests.gui.files.histories.ledger import Ledger, clashes_in, named_cells, values

_DAMAGE = (b"<<<<<<< HEAD\n", b"pen: 9,5\nmsgid\n", b"\0\0")


class User:
    """Stands in for the dialogs."""

    def __init__(self, studio):
        self._studio, self.talk, self.insists = studio, [], False

    def choose(self, title, question, answers, details="", is_risky=False):
        if title == "The folder is gone":
            answers = answers[1:] if self._studio.root is None else answers[:1]
        elif "Restore" in answers:
            answers = answers[:1]
        elif "Keep both" in answers:
            answers = [*answers, *["Keep both"] * 6]
        answer = self._studio.rng.choice([*answers, *answers, *([] if self.insists else [None])])
        self.talk.append((f"{question}\n{details}", answer))
        self._studio.counts[answer or "Cancel"] += 1
        return answer

    def choose_folder(self, title, start):
        return self._studio.root

    def name_folder(self, title, question, suggestion):
        self._studio.root = suggestion.with_name(self._studio.author.word())
        return self._studio.root

    def tell(self, title, message, *, failed=False):
        assert title == "Save the project" or "once this is mended" in message, message
        self.talk.append((message, "OK"))

    def listen(self):
        """The places that were listed since the last call, and the answers."""
        talk, self.talk = self.talk, []
        return {place for question, _ in talk for place in clashes_in(question)}, [answer for _, answer in talk]


class Studio:
    def __init__(self, folder, seed):
        self.rng, self.counts, self.log = random.Random(seed), Counter(), []
        self.author, self.user, self._settings = Author(self.rng), User(self), folder / "settings/arkadia.ini"
        self.root = folder / "game"
        for name in ("levels", "assets"):
            (self.root / name).mkdir(parents=True)
        self._colleague = ProjectStore(self.root)
        self._colleague.save(self.author.first_project(self._colleague.root))
        self._broken, self._vanished, self._intents, self._forced_intent = {}, {}, [], None
        self._given_up, self._kept_for_undo, self._plays = set(), {}, ()
        """Replays that the user has agreed to delete; those that a save has deleted; the unsaved plays."""
        self._start()
        self.ledger = Ledger(self._mine)
        for _ in range(4):
            self.their_replay()

    def _start(self):
        self.document = document = Document()
        jobs, say = JobRunner(document), self.log.append
        document.open(ProjectStore(self.root))
        document.choose_in_history = partial(ask_in_history, self.user)
        self._disk = DiskSync(document, jobs, self.user, say)
        self._saving = Saving(document, self._disk, self.user, say)
        self._disk.folder_gone.connect(self._saving.offer_other_folder)
        self._autosave = Autosave(document, jobs, Preferences(self._settings))
        self._restored = []
        self._offer = RecoveryOffer(document, self._autosave, self.user, say, lambda new, _: self._restored.extend(new))
        self._done, self._undone = [], []

    def close(self):
        """End the editor as a kill does: its recovery copy stays, and its lock goes."""
        if self._autosave._locked_copy:
            self._autosave._locked_copy[1].unlock()
        shiboken6.delete(self.document)

    def act(self):
        ours = [self.edit] * 9 + [self.undo] * 5 + [self.redo] * 2 + [self.save] * 3 + [self.look] * 5
        theirs = [self.their_edit] * 8 + [self.their_replay] * 2 + [self.break_file, self.mend_file] * 2
        rare = [
            self.crash,
            self.play,
            self.vanish,
            self.come_back,
            self.rng.choice([self.move_folder] * 3 + [self.lose]),
        ]
        self._do(self.rng.choice(ours + theirs + rare + [self.quarrel] * 2))

    def quarrel(self):
        """Both sides reach for one thing in turn, which chance alone would seldom give."""
        self._forced_intent = self.rng.random()
        plots = [
            (self.edit, self.save, self.their_edit, self.look, self.undo, self.redo),
            (self.edit, self.their_edit, self.look, self.undo, self.undo),
            (self.edit, self.undo, self.their_edit, self.look, self.redo),
            (self.delete_level, self.their_replay, self.their_replay, self.their_replay, self.save, self.undo),
        ]
        for action in self.rng.choice(plots):
            self._do(action)
        self._forced_intent = None

    def _do(self, action):
        self.log.append(action.__name__)
        self.counts[action.__name__] += 1
        action()

    def finish(self):
        """Everything is mended and saved, and a fresh reading must then show just what the editor does."""
        self.user.insists = True
        while self._broken:
            self.mend_file()
        self._do(self.save)
        saved = ProjectStore(self.root).saved
        assert values(facts_of(saved)) == values(self._mine) and not saved.unreadable
        assert len({board.text_key for board in saved.boards.values()}) == len(saved.boards)

    @property
    def _mine(self):
        return facts_of(self.document.project)

    def _intent(self):
        """Often one of the last few, so that both sides reach for the same thing."""
        self._intents.append(self.rng.choice([*self._intents[-3:], *(self.rng.random() for _ in range(3))]))
        return self._forced_intent or self._intents[-1]

    # The colleague.

    @contextlib.contextmanager
    def _their_view(self):
        """The colleague sees broken files as they were. One that they change is mended by that."""
        for name, (good, _) in self._broken.items():
            (self.root / name).write_bytes(good)
        self._colleague.root = self.root.resolve()
        self._colleague.reload()
        yield self._colleague
        for name, (good, bad) in list(self._broken.items()):
            if (self.root / name).exists() and (self.root / name).read_bytes() == good:
                (self.root / name).write_bytes(bad)
            else:
                del self._broken[name]

    def _on_disk(self):
        with self._their_view() as store:
            return facts_of(store.saved), replays_of(store)

    def their_edit(self):
        with self._their_view() as store:
            project = self.author.any_edit(store.saved, self._intent())
            # Lists that the editor can't read must not fall out of step with the files that it can.
            if "levels/campaign.yaml" not in self._broken or project.campaign == store.saved.campaign:
                store.save(project)

    def their_replay(self):
        with self._their_view() as store:
            if store.saved.boards:
                level = self.rng.choice(sorted(store.saved.boards))
                path = store.replay_folder(store.saved, level) / f"{self.rng.choice('ab')}.json"
                path.parent.mkdir(exist_ok=True)
                path.write_text(json.dumps(replay_data([], level, note=self.author.word())))

    def _any_file(self):
        return self.rng.choice(sorted(name for name in tree_of(self.root) if name.endswith((".yaml", ".po"))))

    def break_file(self):
        # The ledger can't know what a broken file held, unless the editor has read it.
        self.user.insists = True
        self.look()
        self.user.insists = False
        if (name := self._any_file()) not in self._broken:
            good = (self.root / name).read_bytes()
            self._broken[name] = good, self.rng.choice(_DAMAGE) + good
            (self.root / name).write_bytes(self._broken[name][1])

    def mend_file(self):
        if self._broken:
            with self._their_view() as store:
                store.save(self.author.edit_of(store.saved, self.rng.choice(sorted(self._broken))))

    def vanish(self):
        name = self._any_file()
        with self._their_view() as store:
            if "campaign" not in name and len(store.saved.boards) > 2 and not self._vanished:
                replays = {path: path.read_bytes() for path in (self.root / name).with_suffix(".replays").glob("*")}
                self._vanished[name] = (self.root / name).read_bytes(), facts_of(store.saved)
                for path in (self.root / name, *replays):
                    path.unlink()

    def come_back(self):
        if not self._vanished:
            return
        name, (content, earlier) = self._vanished.popitem()
        with self._their_view() as store:
            path, stem = self.root / name, name.rpartition("/")[2].partition(".")[0]
            marks = {cell[1] for cell, (_, words) in earlier.items() if words[0] == stem}
            is_replaced = stem in store.saved.boards or marks & {board.note for board in store.saved.boards.values()}
            if not path.exists() and not is_replaced and (not marks or stem in store.saved.campaign.order):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(content)
                store.reload()
                store.save(self.author.edit_of(store.saved, name))

    def move_folder(self):
        self.root = self.root.rename(self.root.with_name(self.author.word()))
        if self.rng.random() < 0.3:
            self.crash()
        else:
            self._do(self.rng.choice([self.look, self.save]))
        while self.document.store.root != self.root:
            self._do(self.look)

    def lose(self):
        """The folder is deleted, and the user saves the project elsewhere."""
        self.user.insists = True
        self.look()
        shutil.rmtree(self.root)
        self.root, self._broken, mine = None, {}, self._mine
        assert self._saving.save()
        self.user.insists = False
        self.user.listen()
        assert values(self._on_disk()[0]) == values(mine) == values(self._mine)
        self._kept_for_undo.clear()
        self.ledger.saved(mine)

    # The user.

    def edit(self):
        self._edit(self.author.any_edit(self.document.project, self._intent()))

    def delete_level(self):
        self._edit(self.author.delete_level(self.document.project))

    def _edit(self, project):
        before, depth = self._mine, self.document.depth
        self.document.edit("Edit", project)
        after = self._mine
        self.ledger.edited(before, after)
        deleted = {cell[1] for cell in before.keys() - after.keys() if cell[2:] == ("id",)}
        self._given_up |= {each for each in self._on_disk()[1].items() if each[0][0] in deleted} if deleted else set()
        if self.document.depth > depth:
            cells = {cell for cell in {*before, *after} if values(before).get(cell) != values(after).get(cell)}
            self._done, self._undone = [*self._done, cells], []

    def play(self):
        level = self.rng.choice(sorted(self.document.project.boards) or [""])
        self._plays = (UnsavedPlay(Replay(level, [[[1, 2, 0]]], note=self.author.word())),) if level else ()

    def undo(self):
        self._go(self.document.undo, self._done, self._undone)

    def redo(self):
        self._go(self.document.redo, self._undone, self._done)

    def _go(self, action, steps, reversals):
        before, depth = self._mine, self.document.depth
        action()
        places, answers = self.user.listen()
        assert (self.document.depth != depth) == (bool(steps) and None not in answers)
        if self.document.depth != depth:
            reversals.append(steps.pop())
            is_theirs_going = any(answer.endswith("too") for answer in answers)
            self.ledger.check_undo(before, self._mine, reversals[-1], places, is_theirs_going)
        else:
            assert self._mine == before

    def look(self):
        self._meet_the_disk(partial(self._disk.reload, has_pictures=False))

    def _meet_the_disk(self, action):
        mine, (disk, replays), depth = self._mine, self._on_disk(), self.document.depth
        outcome = action()
        places, answers = self.user.listen()
        if self.document.is_behind or self.document.store.root != self.root:
            assert None in answers and self._mine == mine
        elif "Drop all my unsaved edits" in answers:
            assert values(self._mine) == values(disk)
            self.ledger.check_merge(self.ledger.base, disk, disk, set(), None)
        else:
            self.ledger.check_merge(mine, disk, self._mine, places, disk if "Take theirs" in answers else mine)
        if not self.document.is_behind and {"Keep mine", "Take theirs"} & set(answers):
            shown = {cell[1] for cell in named_cells(places, mine, disk)}
            self._given_up |= {each for each in replays.items() if each[0][0] in shown}
        if self.document.depth > depth:
            self._done, self._undone = [*self._done, None], []
        return outcome, answers

    def save(self):
        files, replays, broken = tree_of(self.root), self._on_disk()[1], dict(self._broken)

        def save():
            is_saved = self._saving.save()
            after = tree_of(self.root)
            for name, (_, bad) in broken.items():
                if after.get(name) != bad:
                    assert bad in after.values(), f"what {name} held is lost"
                    del self._broken[name]
            assert is_saved or after == files
            return is_saved

        is_saved, answers = self._meet_the_disk(save)
        assert is_saved == (None not in answers)
        if is_saved:
            disk, replays_now = self._on_disk()
            assert values(disk) == values(self._mine) and not self.document.is_modified
            self.ledger.saved(disk)
            self._check_replays(replays, replays_now)

    def _check_replays(self, before, after):
        marks = {board.note for board in self.document.project.boards.values()}
        for key, note in before.items():
            if key[0] in marks:
                assert after.get(key) == note, f"the replay {key} did not stay with its level"
            else:
                assert (key, note) in self._given_up, f"the replay {key} went, and nobody was asked"
                self._kept_for_undo[key] = note
        for key in [key for key in self._kept_for_undo if key[0] in marks]:
            assert after.get(key) == self._kept_for_undo.pop(key), f"the replay {key} did not come back"

    def crash(self):
        mine, plays = self._mine, [each for each in self._plays if each.replay.level in self.document.project.boards]
        self._autosave.keep_plays(tuple(plays), None)
        self._autosave.write_now()
        self.close()
        self._kept_for_undo.clear()
        for _ in range(self.rng.randrange(4)):
            self._do(self.rng.choice([self.their_edit, self.their_edit, self.their_replay]))
        while "levels/campaign.yaml" in self._broken:
            self.mend_file()
        self._start()
        self.user.insists = True
        if self._broken:
            while self._broken:
                self.mend_file()
            self._disk.reload(has_pictures=False)
        disk, replays = self._on_disk()
        told = []
        self.user.tell = lambda title, message, **_: told.append(message)
        self._offer.offer()
        del self.user.tell
        self.user.insists = False
        places, answers = self.user.listen()
        self.ledger.check_merge(mine, disk, self._mine, places, disk if "Take theirs" in answers else mine)
        shown = {cell[1] for cell in named_cells(places, mine, disk)}
        self._given_up |= {each for each in replays.items() if each[0][0] in shown}
        assert all("is gone, so the play" in each for each in told) and len(told) + len(self._restored) == len(plays)
        self._done, self._plays = [None] * self.document.depth, ()
        self._autosave.keep_plays((), None)
        assert not self._autosave.orphans_of(self.document.project)
