import pytest

from arkadia.model.catalog import MAX_TRANSLATION, USUAL_PLURALS
from arkadia.text.plurals import usual_plural_forms
from arkadia.text.quality.wording import wording_findings

NUMBERS, LEFT, SPACE, END = "numbers-differ", "untranslated", "stray-space", "end-punctuation"
UNBALANCED, LETTERS = "unbalanced", "foreign-letters"


def found(locale, source, text, names=()):
    return {
        each.code: each.message for each in wording_findings((source,), "en", (text,), locale, USUAL_PLURALS, names)
    }


@pytest.mark.parametrize(
    ("locale", "source", "text", "code", "said"),
    [
        ("de", "Mark 4 dancers", "Markiere 7 Tänzer", NUMBERS, "has 4, and the translation has 7"),
        ("de", "Ring all three", "Umkreise alle 9", NUMBERS, "has 3, and the translation has 9"),
        ("de", "Ring all three", "Umkreise alle vier", NUMBERS, "has 3, and the translation has 4"),
        ("de", "Mark 4 dancers", "Markiere Tänzer", NUMBERS, "has 4, and the translation does not"),
        ("de", "Ring this", "Umkreise 3 davon", NUMBERS, "translation has 3, and the source does not"),
        ("de", "1 point", "2 Punkte", NUMBERS, "has 1, and the translation has 2"),
        ("de", "1.5 seconds", "15 Sekunden", NUMBERS, "has 1.5"),
        ("de", "10 points", "100 Punkte", NUMBERS, "has 10,"),
        ("ar", "3 points", "٤ نقاط", NUMBERS, "translation has 4"),
        ("ja", "30 seconds", "２０秒", NUMBERS, "translation has 20"),
        ("de", "Banana Breakfast", "Banana Breakfast", LEFT, "same as the source"),
        ("de", "Ring the BIG crate", "ring the big crate", LEFT, "source"),
        ("de", "Done", "Done", LEFT, "same as the source"),
        ("ru", "Volcano", "Volcano", LEFT, "same as the source"),
        ("de", "Lead the monkey to the bananas.", "Führe the monkey to the bananas.", LEFT, "“the monkey to"),
        ("de", "Go left. Mind the crabs.", "Geh immer nur ganz nach links. Mind the crabs.", LEFT, "“Mind the crabs”"),
        ("de", "Go left", "Geh  links", SPACE, "two spaces"),
        ("de", "Go left", " Geh links", SPACE, "begins"),
        ("fr", "Go left", "À gauche ", SPACE, "ends"),
        ("de", "Go left!", "Geh links !", SPACE, "before a punctuation"),
        ("fr", "Go, then stop", "Va , puis arrête", SPACE, "before a comma"),
        ("de", "Go left.", "Geh links", END, "source ends with a full stop"),
        ("de", "Go left", "Geh links.", END, "translation ends with a full stop"),
        ("de", "Go left!", "Geh links?", END, "with a question mark"),
        ("ja", "Go left.", "左へ行く.", END, "writes “。”"),
        ("zh-Hant", "Go left.", "向左走", END, "full stop"),
        ("ar", "Ready?", "جاهز?", END, "writes “؟”"),
        ("el", "Ready?", "Έτοιμος?", END, "writes “;”"),
        ("es", "Ready?", "Listo?", END, "opening “¿”"),
        ("de", "Go left", "<b>Geh links", UNBALANCED, "“<b>” is never closed"),
        ("de", "<b><i>Go</i></b>", "<b><i>Los</b></i>", UNBALANCED, "“</b>” closes while “<i>” is open"),
        ("de", "<b>Go</b>", "<b>Los</b", UNBALANCED, "not whole"),
        ("de", "<b>Go</b>", "Los", UNBALANCED, "has the tag “<b>”"),
        ("de", "[b]Go[/b]", "[b]Los[b]", UNBALANCED, "“[b]” is never closed"),
        ("de", "Go (left)", "Geh links)", UNBALANCED, "closes nothing"),
        ("ja", "Go left", "「左へ", UNBALANCED, "never closed"),
        ("pl", "The river", "Řeka", LETTERS, "ř (U+0159)"),
        ("de", "The crab", "Die Krаbbe", LETTERS, "U+0430"),
        ("ru", "The crab", "Крaб", LETTERS, "U+0061"),
        ("bg", "The fish", "Рїба", LETTERS, "ї"),
        ("ja", "The fish", "물고기", LETTERS, "물"),
    ],
)
def test_each_fault_is_found_alone(locale, source, text, code, said):
    findings = found(locale, source, text)
    assert list(findings) == [code] and said in findings[code]


@pytest.mark.parametrize(
    ("locale", "source", "text"),
    [
        ("de", "1,000 points in 1.5 seconds", "1.000 Punkte in 1,5 Sekunden"),
        ("fr", "10,000 points!", "10\u202f000 points\u00a0!"),
        ("hi", "Score 100,000.", "१,००,००० अंक पाओ।"),
        ("ar", "Ring 12?", "أحط ١٢؟"),
        ("ar", "Ring 3 crates", "أحط ثلاث صناديق"),
        ("ar", "2 points", "نقطتان"),
        ("de", "Ring it 3 times", "Umkreise es dreimal"),
        ("de", "Ring both, twice", "Umkreise die 2, 2-mal"),
        ("pl", "Ring all three", "Otocz wszystkie"),
        ("pl", "With 2 lines", "Dwiema liniami"),
        ("ru", "Ring 5 crates", "Обведи пять ящиков"),
        ("ja", "Ring three crates, once.", "箱を3つ、1回囲む。"),
        ("zh", "Ring 2 crates!", "圈出两个箱子！"),
        ("zu", "Ring 3 crates", "Kokelezela amabhokisi amathathu"),
        ("de", "OK", "OK"),
        ("ja", "OK", "OK"),
        ("de", "Start", "Start"),
        ("de", "{points} XP", "{points} XP"),
        ("de", "Find Captain Long John Silver", "Finde Captain Long John Silver"),
        ("ru", "Find Zog", "Найди Zog"),
        ("en-GB", "Circle the crates.", "Circle the crates."),
        ("fr", "Ready? Go: now!", "Prêt ? Vas-y : « maintenant ! »"),
        ("el", "Ready?", "Έτοιμος;"),
        ("hy", "Ready?", "Պատրա՞ստ ես։"),
        ("hy", "Go left.", "Գնա ձախ։"),
        ("th", "Go left.", "ไปทางซ้าย"),
        ("ur", "Go left.", "بائیں جاؤ۔"),
        ("es", "Ready?", "¿Listo?"),
        ("ja", "Are you ready?", "準備はいいですか。"),
        ("de", "Wait...", "Warte …"),
        ("de", "Points", "Pkt."),
        ("de", "Go left.", "Geh nach links!"),
        ("de", 'Say "go."', "Sag „los“."),
        ("de", "First left", "a) links :)"),
        ("de", "Go<br>left", "Geh<br/>links"),
        ("zh", "Go (left)", "走（左）"),
        ("pl", "The Řeka", "Rzeka Řeka i café"),
        ("tr", "Left", "İLERİ ışık"),
        ("ja", "The rose", "薔薇々ー"),
        ("vi", "The crab", "Con cua đo\u0309"),
        ("xx", "The crab", "Крaб"),
    ],
)
def test_a_languages_own_habits_are_no_faults(locale, source, text):
    assert found(locale, source, text) == {}


def test_a_name_that_is_meant_to_stay_is_not_untranslated():
    assert list(found("de", "King Kong", "King Kong")) == [LEFT]
    assert found("de", "King Kong", "King Kong", ("king kong",)) == {}


def test_plural_forms_are_checked_each_against_its_own_source():
    def messages(locale, source, *texts):
        return [each.message for each in wording_findings(source, "en", texts, locale, usual_plural_forms(locale))]

    points = ("{count} point", "{count} points")
    assert messages("pl", points, "1 punkt", "{count} punkty", "{count} punktów") == []
    assert messages("pl", points, "1 punkt", "{count}  punkty", "{count} punktów") == [
        "In the form for 2, 3, 4: It has two spaces in a row."
    ]
    assert messages("de", ("crate", "crates"), "crate", "crates") == ["It is the same as the source."]
    assert messages("de", ("tiger", "tigers"), "Tiger", "Tiger") == []


@pytest.mark.parametrize("filler", ["9", "(", "<a ", "a.", "a   ", "1,", "a@", "word ", "\ud800"], ids=ascii)
def test_the_longest_text_of_any_kind_gets_short_messages(filler):
    findings = found("de", "Ring 3.", (filler * MAX_TRANSLATION)[:MAX_TRANSLATION])
    assert findings and max(map(len, findings.values())) < 300
