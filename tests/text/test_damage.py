# ruff: noqa: RUF001
import pytest

from arkadia.pipeline.translation.text_import import read_exchange_file
from arkadia.text.exchange.damage import damage_in
from tests.builders import SAMPLES, needs_samples

ERROR_VALUES = (
    "#VALUE!|#N/A|#ERROR!|#NAME?|#DIV/0!|#GETTING_DATA|#WERT!|#NV|#ÜBERLAUF!|#¡VALOR!|#¿NOMBRE?|#N/D|#ARG!|#ЗНАЧ!|#Н/Д|"
    "#NENÍ_K_DISPOZICI|#HIÁNYZIK|#YOK|#ΔΙΑΙΡ./0!|#VALEUR !|#NOM\u00a0?|#值!|"
    "Err:510|Fehler:502|Err :508|####|Loading...| #n/a "
)


def test_error_values_are_known_in_any_language():
    assert [each for each in ERROR_VALUES.split("|") if "error value" not in damage_in(each, "Ice", "de")] == []


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("fr", "Désert"),
        ("fr", "Va à la mer"),
        ("de", "Die Wüste"),
        ("pl", "Bananowe śniadanie"),
        ("cs", "Poušť"),
        ("ru", "Пустыня"),
        ("el", "Έρημος"),
        ("ja", "砂漠の国"),
        ("ar", "صحراء"),
        ("en-GB", "The king’s call"),
    ],
)
def test_utf_8_that_was_read_in_a_code_page_is_known(locale, text):
    assert damage_in(text, "Desert", locale) == ""
    for page in ("cp1252", "latin-1", "cp1250", "cp1251", "mac-roman", "cp437"):
        once = text.encode().decode(page, "replace")
        for garbled in (once, once.encode().decode(page, "replace")):
            assert "wrong encoding" in damage_in(garbled, "Desert", locale), (page, garbled)


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        *(("pl", text) for text in ("Król wo?a", "?ód?", "Otocz skrzyni? i kraby", "Usu? Grup?", "Wo³a", "W\ufffdz")),
        *(("ru", text) for text in ("??????? 2", "?", "Ïóñòûíÿ")),
        ("fr", "Le « DÃ©sert» brûlé"),
    ],
)
def test_lost_letters_are_known(locale, text):
    assert damage_in(text, "The king calls", locale)


@pytest.mark.parametrize(
    ("locale", "source", "text"),
    [
        ("de", "No. 1", "#1"),
        ("de", "#WINNING", "#GEWINNEN"),
        ("de", "Ring the butterflies!", "Kreis um 9 Schmetterlinge?"),
        ("de", "What?", "Was??"),
        ("de", "Fun...", "„Spaß…“"),
        ("de", "See the rules", "Siehe example.org/regeln?sprache=de"),
        ("de", "???", "???"),
        ("es", "Ready, you ask?", "¿Listo?, preguntas"),
        ("fr", "The cafe", "« CAFÉ\u00a0» et « le café\u00a0»\u00a0?"),
        ("pt", "SISTER...", "A IRMÃ… NÃO"),
        ("cs", "HEIGHT", "VÝŠKA"),
        ("pl", "HALF", "PÓŁ"),
        ("uk", "No", "Ні, Ві"),
        ("ru", "Group R in 2020", "«Группа Р» В\u00a02020"),
        ("zh", "Cat", "猫"),
        ("ja", "Really. OK", "本当?OK"),
    ],
)
def test_odd_but_real_text_raises_no_alarm(locale, source, text):
    assert damage_in(text, source, locale) == ""


@needs_samples
def test_real_translations_raise_no_alarm():
    records = [each for path in (SAMPLES / "text").iterdir() for each in read_exchange_file(path).records if each.text]
    assert len(records) > 3000
    assert [each.text for each in records if damage_in(each.text, each.source or "", each.locale)] == []
