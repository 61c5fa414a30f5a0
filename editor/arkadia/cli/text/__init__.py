"""arkadia text. Its larger actions have modules of their own."""

import difflib
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.text import export, import_, proof, status
from arkadia.cli.text.locale_options import add_locales, warn_of_unknown_locales
from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.translation import languages
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from arkadia.text.editing.difference import as_plain_text, wording_difference
from arkadia.text.locales import language_name, parse_locale, parse_locales
from arkadia.text.sources import sources_of

HELP = Help(
    "Each language is a PO file in assets/text/. Each action has its own --help.",
    {
        "add de": "Add German",
        "export --locale de --out de.xlsx": "Send its text to a translator",
        "import de.xlsx": "Take it back",
        "status": "See what is left",
    },
)

_ACTION_HELP = {
    "status": status.HELP,
    "export": export.HELP,
    "import": import_.HELP,
    "proof": proof.HELP,
    "add": Help(
        "A language needs a font of its own if the packaged one lacks its letters.",
        {"pt-BR": "Add Brazilian Portuguese", "ja --font NotoSansJP-Bold.otf": "Add Japanese, with a font"},
    ),
    "update": Help(
        "Do this before editing them in another tool.",
        {"": "Bring every file in assets/text/ up to date"},
    ),
    "minor": Help(
        "Its translations stay current instead of going stale. 'arkadia text status --locale pl' shows the keys.",
        {"level.2-6.brief": "After mending a typo in a brief"},
    ),
}


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    actions = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)

    def add_action(name: str, summary: str) -> ArgumentParser:
        options = _ACTION_HELP[name].parser_options(f"arkadia text {name}", summary)
        action = actions.add_parser(name, help=summary, **options)
        # A default would replace a --project that was given before the action.
        add_project_option(action, default=SUPPRESS)
        return action

    status.add_arguments(add_action("status", "Show how far each language has come."))
    export.add_arguments(add_action("export", "Write text for a translator."))
    import_.add_arguments(add_action("import", "Take in a translator's file, and list what it changes."))
    proof.add_arguments(add_action("proof", "Write a sheet of every board, for a last proofread."))
    action = add_action("add", "Add a language, or give one a font.")
    action.add_argument("locale", metavar="LOCALE", help="a code such as pl or pt-BR, or the language's English name")
    action.add_argument("--font", type=Path, metavar="FILE", help="it is copied to assets/fonts/")
    action.add_argument("--family", default="", metavar="NAME", help="which font, in a file that holds several")

    add_action("update", "List every string in the project's PO files.")

    action = add_action("minor", "Mark a source edit as minor.")
    action.add_argument("keys", nargs="+", metavar="KEY", help="the key of a string whose source was edited")
    add_locales(action, "--locale", "if languages translate different wordings, the wording that this one translates")


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    if arguments.action == "status":
        return status.run(store.saved, arguments)
    if arguments.action == "proof":
        return proof.run(store.saved, arguments)
    for error in store.saved.unreadable:
        # Without a warning, an unreadable level's strings would seem unknown, and an unreadable language up to date.
        if error.file.startswith("levels/"):
            print(f"warning: the text of this level is left out: {error}", file=sys.stderr)
        elif error.file.startswith(f"{CATALOG_FOLDER}/") and arguments.action in ("update", "minor"):
            print(f"warning: this language is left as it is: {error}", file=sys.stderr)
    actions = {"export": export.run, "import": import_.run, "add": _add, "update": _update, "minor": _minor}
    return actions[arguments.action](store, arguments)


def _add(store: ProjectStore, arguments: Namespace) -> int:
    project, locale = store.saved, parse_locale(arguments.locale)
    if arguments.family and not arguments.font:
        raise InputError("--family picks a font in the file that --font names; give that too")
    warn_of_unknown_locales(store, [locale])
    if not (arguments.font and locale in project.catalogs):
        project = languages.add_language(project, locale)
    if arguments.font:
        font = languages.copy_font(project, arguments.font, locale, arguments.family)
        project = changes.with_font(project, locale, font)
    store.save(project)
    print(f"{language_name(locale)}: {project.catalogs[locale].file}")
    return OK


def _update(store: ProjectStore, arguments: Namespace) -> int:
    before = project = store.saved
    for locale in project.catalogs:
        project = changes.bring_up_to_date(project, locale)
    store.save(project)
    for locale, catalog in project.catalogs.items():
        print(f"{catalog.file}: {'up to date already' if catalog == before.catalogs[locale] else 'updated'}")
    return OK


def _minor(store: ProjectStore, arguments: Namespace) -> int:
    project, chosen, lines = store.saved, set(parse_locales(arguments.locale)), []
    sources = sources_of(project)
    for key in arguments.keys:
        if key not in sources:
            guess = "".join(f"; did you mean {each}?" for each in difflib.get_close_matches(key, sources, 1))
            raise InputError(f"has no string {key!r}{guess}", project.root)
        stale = changes.stale_wordings(project, sources[key])
        differences = {
            wording: f"{key} ({', '.join(locales)}): {as_plain_text(wording_difference(wording, sources[key].texts))}"
            for wording, locales in stale.items()
            if not chosen or chosen & set(locales)
        }
        if len(differences) > 1 and not chosen:
            listed = "\n".join(differences.values())
            raise InputError(f"translations of {key} date from different wordings; choose with --locale:\n{listed}")
        for wording in differences:
            project = changes.mark_minor(project, sources[key], wording)
        lines += [f"Kept current: {line}" for line in differences.values()] or [f"{key} has no stale translation."]
    store.save(project)
    print(*lines, sep="\n")
    return OK
