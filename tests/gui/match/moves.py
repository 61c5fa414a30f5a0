"""Playing a match with the mouse."""


def press(editor, name):
    editor.click(editor.page.match.forms.form.fields[name])


def draw(editor, *points):
    player_view = editor.page.match.player_view
    if points:
        editor.drag_at(player_view.screen_canvas, *points)
    else:
        editor.click(player_view.advance_button)
    editor.click(player_view.advance_button)
