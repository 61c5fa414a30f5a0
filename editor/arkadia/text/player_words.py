"""The web player's own words, in English. A number follows its label, so none needs a placeholder or a plural."""

from arkadia.text.built_in import built_in
from arkadia.text.source_string import StringKind

_BUTTON = "A button; keep it short."
_BEFORE_NUMBER = "A label; a number follows it."
_WORDS = {
    # The menu.
    "language": ("Language", "Labels the list of languages."),
    "sound": ("Sound", "A button that turns sound on and off."),
    "how-look": ("Look at the board.", "The first of three steps at the top of the menu."),
    "how-draw": ("Draw on the blank screen beside it.", "The second of three steps at the top of the menu."),
    "how-score": ("Slide it over and see what you hit!", "The third of three steps. “It” is the screen."),
    "play-world": ("Play", f"{_BUTTON} It plays a world's levels in order."),
    "stages": ("Special stages", "The heading over the special stages."),
    "resume": ("Resume", f"{_BUTTON} It goes on with a world from where it was left."),
    "levels-played": ("Levels played", f"{_BEFORE_NUMBER} As in 2/6."),
    "restart": ("Start again", f"{_BUTTON} It throws away a half-played world, and begins it afresh."),
    "restart-question": ("Start this world again?", "A question after Start again."),
    "restart-loses": (
        "Your best scores stay. This is thrown away:",
        "Before a list of what was won in a half-played world.",
    ),
    "shields-held": ("Shields", f"{_BEFORE_NUMBER} How many the player holds."),
    "unfinished": ("An unfinished drawing", "In the list of what is thrown away."),
    "keep-run": ("Keep my game", f"{_BUTTON} It leaves the half-played world as it is."),
    "run-damaged": ("Your saved game could not be read, so this world starts again.", "In the menu."),
    "not-lasting": (
        "This browser does not let the game save. Your scores last until you close this tab.",
        "In the menu.",
    ),
    "settings": ("Language and sound", "A button, and the heading of what it opens."),
    "close": ("Close", f"{_BUTTON} It goes back to the game."),
    "best": ("Best", f"{_BEFORE_NUMBER} The best score so far."),
    "boss": ("Boss", "Marks a world's last and hardest level."),
    "no-levels": ("There are no levels here yet.", "In the menu of an export with no levels."),
    # A level.
    "menu": ("Menu", f"{_BUTTON} It goes back to the list of worlds."),
    "score": ("Score", f"{_BEFORE_NUMBER} The points so far in this world."),
    "seconds-left": ("Seconds left", f"{_BEFORE_NUMBER} The timer, as it is read aloud."),
    "board": ("Board", "The level's picture, as it is read aloud."),
    "screen": ("Drawing screen", "The blank, see-through sheet, as it is read aloud."),
    "keys": (
        "Space puts the pen down and lifts it. The arrow keys move it; hold Shift for small steps.",
        "How to draw or flick with a keyboard.",
    ),
    "hint": ("Hint", f"{_BUTTON} It shows the level's hint."),
    "turn": ("Turn the board", f"{_BUTTON} A quarter turn."),
    "start": ("Start", f"{_BUTTON} It starts the timer."),
    "new": ("New:", "Before a rule that the player meets for the first time."),
    "more": ("More", "Scrolls to the rest of a briefing or a verdict."),
    "about-reward": (
        "Touch a reward to win a Shield for a later level.",
        "A briefing's line, beside a picture of the symbol.",
    ),
    "about-penalty": (
        "Avoid the penalty: any ink on it makes the next level harder.",
        "A briefing's line, beside a picture of the symbol.",
    ),
    "about-goblin": (
        "Touch a goblin to play a special stage for extra points.",
        "A briefing's line, beside a picture of the symbol.",
    ),
    "about-cage": (
        "A cage pays if one line touches both it and a key of its colour.",
        "A briefing's line, beside a picture of the symbol.",
    ),
    "about-laser": (
        "A laser cuts your line, unless that line first touches a button of its colour.",
        "A briefing's line, beside a picture of the symbol.",
    ),
    "about-turn": ("The board is turned on purpose. Draw it just as you see it.", "A briefing's line."),
    "practice": ("Practice", "Marks a level or stage that is played outside a world."),
    "practice-cards": ("Pick a card for practice:", "In the menu, over the cards of levels or stages."),
    "about-practice": (
        "This is practice: try as often as you like. No points or tokens carry over to a world.",
        "A briefing's line.",
    ),
    "practice-sum": ("This practice in all, with its level", "A line of a special stage's verdict; points follow it."),
    "start-first": ("Press Start, then draw on the blank screen.", "When the board is touched during the briefing."),
    "study-first": (
        "Only look for now. Press Draw now when you are ready.",
        "When a memory level is touched while it is studied.",
    ),
    "not-the-board": ("Draw on the blank screen, not on the board.", "When the board is touched while the clock runs."),
    "resting": ("A resting finger leaves no ink. Tap for a dot.", "When a finger was held still on the screen."),
    "resumed": (
        "You have started already. Start goes on with your drawing and the time that was left.",
        "In a briefing, after the page was left in mid-drawing.",
    ),
    "memory": ("Memory level", "Marks a level that is studied first, and then drawn from memory."),
    "memory-rule": ("Study the board first. It is hidden while you draw.", "Before a memory level."),
    "study": ("Remember the board!", "While a memory level is shown."),
    "draw-now": ("Draw now", f"{_BUTTON} It ends the time for studying a memory level."),
    "hidden": ("The board is hidden", "On the cover of a memory level."),
    "draw-here": ("Draw here!", "On the blank screen, until the first stroke."),
    "pen": ("Pen", f"{_BUTTON} The tool that draws."),
    "eraser": ("Eraser", f"{_BUTTON} The tool that rubs ink out."),
    "undo": ("Undo", f"{_BUTTON} It takes back the last stroke."),
    "clear": ("Clear", f"{_BUTTON} It wipes the whole screen."),
    "done": ("Done", f"{_BUTTON} It hands the drawing in."),
    "blank-question": ("Your screen is blank. Hand it in anyway?", "A question after Done, when nothing is drawn."),
    "keep-drawing": ("Keep drawing", f"{_BUTTON} It goes back to the blank screen."),
    "hand-in": ("Hand it in", f"{_BUTTON} It has the blank screen scored."),
    "time-up": ("Time is up!", "When the timer reaches 0."),
    # The verdict.
    "great": ("Well done!", "Heads a verdict with points, in which every mission was fulfilled."),
    "good": ("Not bad!", "Heads any other verdict with points."),
    "poor": ("Better luck next time!", "Heads a verdict with no points."),
    "points": ("Points", f"{_BEFORE_NUMBER} What one level or stage paid."),
    "blank": ("You drew nothing.", "In a verdict."),
    "wrong-line": ("No mission here asks for a line, so nothing counts.", "In a verdict."),
    "wrong-loop": (
        "Ink that meets itself is a ring. No mission here asks for one, so nothing counts.",
        "In a verdict.",
    ),
    "wrong-dot": ("No mission here asks for a dot, so nothing counts.", "In a verdict."),
    "open-ring": ("A ring must be closed.", "In a verdict, where an open ring was taken for a line."),
    "too-many": ("There are more drawings than the missions ask for, so nothing counts.", "In a verdict."),
    "self-overlap": ("A drawing that runs into itself does not count.", "In a verdict."),
    "long-tail": ("A ring with a long tail does not count.", "In a verdict."),
    "overlap": ("Drawings that touch each other do not count.", "In a verdict."),
    "cut": ("A laser cut your line. Touch its button first.", "In a verdict."),
    "smeared-dot": ("A dot must be small: just tap.", "In a verdict, where a dot was taken for a line."),
    "miss-taken": (
        "Another drawing has already scored that target.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-nested": (
        "A ring with another ring inside it does not count.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-grazed": (
        "Your ring touches its target. Leave room all round it.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-part": ("Part of the target lies outside your ring.", "In a verdict, for a drawing that fulfils no mission."),
    "miss-empty-ring": ("There is no target inside your ring.", "In a verdict, for a drawing that fulfils no mission."),
    "miss-ran-past": (
        "Your line runs past its target. It must start or stop right on it.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-same-item": (
        "Both ends of your line are on the same figure.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-one-end": (
        "Only one end of your line is in the right place.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-no-end": (
        "Neither end of your line is in the right place.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-no-start": (
        "Your line does not start on the figure that must move.",
        "In a verdict, for a drawing that fulfils no mission.",
    ),
    "miss-dot": ("Your dot is not on a target.", "In a verdict, for a drawing that fulfils no mission."),
    "missed": ("A drawing missed its mission.", "In a verdict, for one or more drawings that fulfil no mission."),
    "cage": ("Cage opened", "A line of the verdict; points follow it."),
    "locked": ("The cage stays shut. One line must touch both it and its key.", "In a verdict."),
    "reward": ("Reward: a Shield", "A line of the verdict. The Shield can be used from the next level on."),
    "penalty": ("Penalty", "A line of the verdict, and the mark of a handicap on the next level."),
    "goblin": ("Goblin: a special stage", "A line of the verdict."),
    "no-loss": ("Your score never goes down.", "In a verdict with less than 0 points."),
    "use-shield": ("Use a Shield", f"{_BUTTON} It cancels what one trap cost."),
    "too-much-ink": ("That is too much ink to score.", "In place of a verdict."),
    "download": ("Download replay", f"{_BUTTON} It saves the attempt as a file."),
    "again": ("Try again", f"{_BUTTON} It plays the same level or stage afresh."),
    "continue": ("Continue", f"{_BUTTON} It leaves the verdict."),
    # Special stages.
    "choose-stage": ("You caught a goblin! Choose a special stage.", "Over the stages' pictures."),
    "flick": (
        "Drag the way that the token should go, and let go. A longer drag sends it much further.",
        "How to play a special stage.",
    ),
    "pays-highest": ("The best area that the token touches pays.", "A special stage's rule."),
    "pays-sum": ("Every area that the token touches pays.", "A special stage's rule."),
    "off-board": ("The token slid off the board.", "In a special stage's verdict."),
    "deadly": ("The token stopped on something deadly.", "In a special stage's verdict."),
    "no-area": ("The token stopped where nothing pays.", "In a special stage's verdict."),
    # A playtest.
    "playtest": ("Playtest", "Over the game's title, where a tester gives their name."),
    "what-is-kept": (
        "Each attempt is kept: what you draw and how fast, your points, your name, and the kind of device and"
        " pointer that you use. That is all.",
        "Tells a tester what is kept. A pointer is a finger, a pen or a mouse.",
    ),
    "who-gets-it": (
        "It goes only to the computer of whoever runs this playtest. If you do not want that, close this page.",
        "Follows what is kept. “It” is each attempt.",
    ),
    "nothing-is-sent": (
        "It stays in this browser, unless you save your plays as a file and pass that on.",
        "Follows what is kept, on a page that sends nothing. “It” is each attempt.",
    ),
    "new-name-afresh": (
        "A new name starts afresh. An earlier name goes on where it stopped.",
        "When the device passes to the next tester.",
    ),
    "choose-name": ("Choose a name", "Labels the field for the tester's name."),
    "name-advice": ("A nickname will do, if no other tester has it.", "Under the field for the name."),
    "name-missing": ("Type a name first.", "When the field for the name is left empty."),
    "agree": ("Agree and play", f"{_BUTTON} The tester agrees that their plays are sent."),
    "add-name": ("Add your name", f"{_BUTTON} It puts a name on the tester's plays."),
    "next-tester": ("Next tester", f"{_BUTTON} It hands the device to another person."),
    "plays-kept": ("Plays kept in this browser:", f"{_BEFORE_NUMBER} A play is one attempt."),
    "plays-waiting": ("Plays waiting to be sent:", f"{_BEFORE_NUMBER} A play is one attempt."),
    "none-waiting": ("Nothing is waiting to be sent.", "In the menu of a playtest, and after a world."),
    "held": ("You can still use a Shield in the world that you left.", "Why a play is waiting to be sent."),
    "no-answer": (
        "Play on. They go when the connection is back.",
        "Under the number of plays that are waiting to be sent.",
    ),
    "old-link": (
        "This address no longer works. Ask for the new one, or save your plays.",
        "When a playtest has a new link.",
    ),
    "no-room": (
        "The playtest has no room for more plays. Tell whoever runs it, or save your plays.",
        "When the collecting computer is full.",
    ),
    "refused": (
        "A play was refused. Save your plays, and give the file to whoever runs the playtest.",
        "When a play can never be sent. The cause follows, in English.",
    ),
    "storage-full": (
        "This browser cannot store any more plays. Save them before you close or reload the page.",
        "When the browser's storage is full or turned off.",
    ),
    "send-now": ("Send now", f"{_BUTTON} It sends the plays that are waiting."),
    "save-plays": ("Save plays", f"{_BUTTON} It saves all the kept plays as one file."),
    "forget-plays": ("Forget plays", f"{_BUTTON} It deletes the kept plays."),
    "forget-question": (
        "Forget these plays? They cannot be saved or sent afterwards.",
        "A question before the kept plays are deleted.",
    ),
    "keep-plays": ("Keep them", f"{_BUTTON} It leaves the plays as they are."),
    # The end, and failures.
    "world-done": ("World complete!", "Heads the screen after a world's last level."),
    "new-best": ("A new best score!", "After a world's last level."),
    "play-again": ("Play again", f"{_BUTTON} It plays the same world afresh."),
    "next-world": ("Next world", _BUTTON),
    "other-tab": ("This world is being played in another tab", "A heading."),
    "play-here": ("Play on here", f"{_BUTTON} It takes the game over from the other tab."),
    "game-changed": ("The game has changed since you last played", "A heading, on resuming a world."),
    "points-stay": (
        "You keep your points and tokens. A drawing for a changed level starts afresh.",
        "On resuming a world that has changed.",
    ),
    "no-record": (
        "Some of your points are from older levels, so they set no best score.",
        "After a world has changed.",
    ),
    "not-found": ("That level or world is not in this game.", "Over the menu, after a link that leads nowhere."),
    "offline": ("There is no connection", "A heading."),
    "offline-advice": ("Nothing is lost. Check your connection, and try again.", "Under “There is no connection”."),
    "file-missing": ("This file is missing:", "A file's name follows."),
    "file-damaged": ("This file could not be read:", "A file's name follows."),
    "details": ("Details, in English", "It unfolds an error's technical cause."),
    "no-start": ("The game could not start", "A heading."),
    "no-start-advice": (
        "Try again, or use a newer browser. If that does not help, tell whoever sent you the game.",
        "Under “The game could not start”.",
    ),
    "needs-script": ("This game needs JavaScript", "A heading."),
    "needs-server": ("This game needs a web server", "A heading, on a page that was opened from disk."),
    "needs-server-advice": (
        "Browsers do not let a page opened from disk read its own files. Put this folder on a web server, or run:",
        "A command follows.",
    ),
    "failed": ("The game could not be loaded", "A heading. The cause follows."),
    "reload": ("Reload", f"{_BUTTON} It loads again what failed to load."),
}
PLAYER_WORDS = [
    built_in(f"player.{name}", StringKind.PLAIN, "Web player", (text,), note) for name, (text, note) in _WORDS.items()
]
FIRST_WORDS = {
    f"player.{name}": _WORDS[name][0]
    for name in (
        *("needs-script", "needs-server", "needs-server-advice", "no-start", "no-start-advice", "offline"),
        *("offline-advice", "failed", "file-missing", "file-damaged", "details", "reload", "menu"),
        *("settings", "language", "sound", "close"),
    )
}
"""The words that are written into the page itself, for when nothing else can be loaded."""
