"""Translate."""

from tests.builders import replace_in
from tests.gui.translate.translator import Translator


def polish(camera):
    with camera.editor("2-6") as editor:
        editor.press("Ctrl+4")
        editor.page.translate.strings.reveal("family.stalactite:gen")
        camera.shoot(editor, "translate")


def _write_forms(editor, key, one, other):
    editor.find(key)
    editor.write(one)
    editor.press("Return")
    editor.write(other)


def _gain(article):
    return [article + " {family} bringt {points} " + unit for unit in ("Punkt", "Punkte")]


def _choose_feminine(body):
    body.fields["family"].lineEdit().setText("f")
    return True


def new_language(camera):
    """The steps of docs/guides/translators.md."""
    with camera.editor("2-6", Translator, translate="de") as editor:
        space = editor.space
        editor.wait()
        editor.write("Das Pinguinschiff")
        editor.press("Ctrl+Return")
        editor.write("Wirf alle drei Eiszapfen auf das Schiff und markiere beide Wachen.")
        camera.shoot(editor, "translating")
        _write_forms(editor, "template.mark", *["Markiere {count} {target}"] * 2)
        _write_forms(editor, "family.lookout", "Wache", "Wachen")
        camera.shoot(editor, "plurals", space.editor, space.help, bottom=250)
        _write_forms(editor, "template.gain", *_gain("Jeder"))
        _write_forms(editor, "family.harbour-pearl", "Perle", "Perlen")
        space.editor.grammar.gender.setFocus()
        editor.type("f")
        editor.press("Return")
        editor.find("template.gain")
        editor.answer(_choose_feminine)
        editor.button("add-variant")
        for field, text in zip(space.editor.fields, _gain("Jede"), strict=False):
            field.setFocus()
            editor.rewrite(text)
        camera.shoot(editor, "variants", space.editor, space.help, bottom=250)
        editor.press("Ctrl+S")
        replace_in(camera.root / "levels/ice/2-6.yaml", "title: The Penguin Ship", "title: The Penguin Flagship")
        editor.qtbot.waitUntil(lambda: editor.document.project.boards["2-6"].title == "The Penguin Flagship")
        editor.find("level.2-6.title")
        camera.shoot(editor, "stale", space.editor, bottom=145)
