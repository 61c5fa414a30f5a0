"""What a game needs beside boards and text: fingerprints, demonstrations, the tokens and a release name."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.match import Pile, Token
from arkadia.pipeline.project.source_keys import program_key
from arkadia.pipeline.targets.bundle.board_files import BoardFiles
from arkadia.pipeline.targets.bundle.demonstrations import OVERTIME_NOTE, demonstrations
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.caching import reusable_files
from arkadia.render.tokens import Side, token_file
from arkadia.rules.match.tokens import PENALTY_PILE, REWARD_PILE
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.schemas import Data
from arkadia.text.built_in import TOKEN_NAMES, TOKEN_RULE_SOURCES
from arkadia.work.progress import Progress

_TOKEN_PIXELS = 512


class Extras:
    """Makes the extras' files, or takes them from the `earlier` bundle, and adds their fields to the manifest."""

    def __init__(self, options: BundleOptions, earlier: BundleReader | None) -> None:
        self._options, self._earlier = options, None if options.force else earlier
        self._entries: dict[str, Data] = {}
        self._made_from: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.remarks: list[str] = []

    def make(self, boards: Sequence[BoardFiles], kept: Collection[str], progress: Progress) -> None:
        """`kept` names the boards' files that have not changed. Progress counts the boards that must be solved."""
        earlier_entries = self._earlier.manifest["boards"] if self._earlier else {}
        for files in boards:
            known = earlier_entries.get(files.board.id, {}) if files.level_file in kept else {}
            earlier = known.get("fingerprint")
            self._entries[files.board.id] = {
                "fingerprint": earlier if isinstance(earlier, str) else fingerprint(_compiled(files).playable)
            }
        if self._options.has_token_pictures:
            sides: list[Side] = [*Token, *Pile]
            keys = {self._picture_file(side): program_key() for side in sides}
            old = self._unchanged(keys)
            for side, (name, key) in zip(sides, keys.items(), strict=True):
                self._add(name, key, old.get(name) or token_file(side, _TOKEN_PIXELS, self._options.picture_format))
        if self._options.demonstrations:
            self._add_demonstrations({f"demonstrations/{files.board.id}.json": files for files in boards}, progress)

    def added_to(self, manifest: Data) -> Data:
        release = {"release_name": self._options.release_name} if self._options.release_name else {}
        piles = {Pile.REWARD: REWARD_PILE, Pile.PENALTY: PENALTY_PILE}
        return (release | manifest) | {
            "boards": {name: entry | self._entries[name] for name, entry in manifest["boards"].items()},
            "made_from": dict(sorted((manifest["made_from"] | self._made_from).items())),
            "piles": {pile.value: self._pile_fields(pile, tokens) for pile, tokens in piles.items()},
        }

    def _unchanged(self, keys: Mapping[str, str]) -> dict[str, bytes]:
        earlier = self._earlier
        return {name: earlier.read(name) for name in reusable_files(earlier, "made_from", keys)} if earlier else {}

    def _add(self, name: str, key: str, content: bytes) -> None:
        self.files[name], self._made_from[name] = content, key

    def _add_demonstrations(self, boards: Mapping[str, BoardFiles], progress: Progress) -> None:
        keys = {name: files.made_from[files.level_file] for name, files in boards.items()}
        old = self._unchanged(keys)
        changed = [_compiled(files) for name, files in boards.items() if name not in old]
        solved, hurried = demonstrations(changed, progress, force=self._options.force), []
        for name, files in boards.items():
            board_id = files.board.id
            if isinstance(content := old.get(name) or solved[board_id], str):
                self.remarks.append(f"No demonstration or best score: {content}")
                continue
            play = json.loads(content)
            self._add(name, keys[name], content)
            self._entries[board_id] |= {"best_found": play["expect"]["total"], "demonstration": name}
            if play["note"] == OVERTIME_NOTE:
                hurried.append(board_id)
        if hurried:
            self.remarks.append(f"Demonstrations that are faster than a player could draw: {', '.join(hurried)}")

    def _picture_file(self, side: Side) -> str:
        return f"tokens/{side}{'-back' if isinstance(side, Pile) else ''}.{self._options.picture_format}"

    def _pile_fields(self, pile: Pile, tokens: Sequence[Token]) -> Data:
        def picture(field: str, side: Side) -> Data:
            return {field: self._picture_file(side)} if self._options.has_token_pictures else {}

        kinds = [
            {"id": token.value, "count": count, "name": TOKEN_NAMES[token].key, "rule": TOKEN_RULE_SOURCES[token].key}
            | picture("picture", token)
            for token, count in Counter(tokens).items()
        ]
        return picture("back", pile) | {"tokens": kinds}


def _compiled(files: BoardFiles) -> Compiled:
    return compile_board(files.board, files.sprites)
