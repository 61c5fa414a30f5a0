"""German, Polish and Arabic templates that select on gender, with the bundled campaign's names. Model-translated."""

from functools import cache
from itertools import product
from pathlib import Path

from arkadia.model.catalog import Translation
from arkadia.pipeline.translation.languages import add_language
from arkadia.text import changes
from arkadia.text.language import Language
from arkadia.text.lookup import added_source
from tests.builders import REPOSITORY
from tests.text.projects import harbour, loaded

_ROWS = Path(__file__).with_name("campaign_names.txt").read_text("utf-8").splitlines()
NAMES = [[cell.split() for cell in row.split("|")] for row in _ROWS if not row.startswith("#")]


def written(project, locale, texts):
    """As `translated`, but in one edit, and the keys may be of strings that the language has yet to add."""
    project = project if locale in project.catalogs else add_language(project, locale)
    sources, entries = Language(project, locale).sources, {}
    for key, text in texts.items():
        source = sources.get(key) or added_source(sources, key)
        entries[key] = Translation(source.texts, (text,) if isinstance(text, str) else tuple(text))
    return changes.with_entries(project, locale, entries)


def _variants(name, genders, words):
    """The template for m, and a variant for each other gender."""
    return {f"template.{name}" + f":{each}" * (each != "m"): words(each) for each in genders}


def german_templates():
    one, with_one = {"m": "einen", "f": "eine", "n": "ein"}, {"m": "einem", "f": "einer", "n": "einem"}
    the, with_the = {"m": "den", "f": "die", "n": "das"}, {"m": "dem", "f": "der", "n": "dem"}
    each, points = {"m": "Jeder", "f": "Jede", "n": "Jedes"}, ("{points} Punkt", "{points} Punkte")
    from_the = {"m": "vom", "f": "von der", "n": "vom"}
    single = {
        "move": lambda g: (
            f"Zieh eine Linie von {with_one[g]} {{from:dat}}",
            "Zieh je eine Linie von {count} {from:dat}",
        ),
        "move-sole": lambda g: [f"Zieh {n} {from_the[g]} {{from:dat}}" for n in ("eine Linie", "{count} Linien")],
        "ring": lambda g: (f"Umkreise {one[g]} {{target:acc}}", "Umkreise {count} {target:acc}"),
        "ring-sole": lambda g: f"Umkreise {the[g]} {{target:acc}}",
        "mark": lambda g: (f"Markiere {one[g]} {{target:acc}}", "Markiere {count} {target:acc}"),
        "mark-sole": lambda g: [f"Markiere {the[g]} {{target:acc}}{n}" for n in ("", " {count}-mal")],
        "gain": lambda g: [f"{each[g]} {{family}}, {the[g]} du berührst, bringt {n}" for n in points],
        "trap": lambda g: [f"{each[g]} {{family}} kostet {n} pro berührender Zeichnung" for n in points],
        "skull": lambda g: f"Berührst du {one[g]} {{family:acc}}, bekommst du keine Punkte",
    }
    texts = {key: text for name, words in single.items() for key, text in _variants(name, "mfn", words).items()}
    for a, b in product("mfn", repeat=2):
        when = "+".join(f"{name}={gender}" for name, gender in (("from", a), ("to", b)) if gender != "m")
        some, others = (f"{one[a]} {{from:acc}}", "{count} {from:acc}"), (with_one[b], "{count}")
        sole, other = f"{the[a]} {{from:acc}}", (with_the[b],) * 2
        for name, starts, ends in (
            ("", some, others),
            ("-to-sole", some, other),
            ("-from-sole", (sole, sole), others),
            ("-sole", (sole, f"{sole} {{count}}-mal"), other),
        ):
            forms = [f"Verbinde {start} mit {end} {{to:dat}}" for start, end in zip(starts, ends, strict=True)]
            texts[f"template.link{name}" + (when and f":{when}")] = forms
    return texts


def german_name(family, gender, singular, plural, oblique=""):
    key, dative = f"family.{family}", plural if plural.endswith(("n", "s")) else plural + "n"
    forms = {f"{key}:acc": (oblique or singular, plural), f"{key}:dat": (oblique or singular, dative)}
    return {key: (singular, plural), f"{key}.gender": gender, **forms}


def arabic_templates():
    """The plural forms are for 0, 1, 2, 3 to 10, 11 to 99 and 100. Every name follows a preposition or “each”."""
    one = {"m": "واحد", "f": "واحدة"}

    def counted(name, gender):
        many = f"{{count}} {{{name}}}"
        return [many, f"{{{name}}} {one[gender]}", f"{{{name}}}", many, many, many]

    def sole(name):
        return [f"ال{{{name}}}"] * 6

    def joined(pattern, *parts):
        return [pattern.format(*each) for each in zip(*parts, strict=True)]

    times = [" {count} مرة", "", " مرتين", " {count} مرات", " {count} مرة", " {count} مرة"]
    points = ["{points} نقطة", "نقطة واحدة", "نقطتين", "{points} نقاط", "{points} نقطة", "{points} نقطة"]
    gain = {"m": "كل {} تلمسه يمنحك {}", "f": "كل {} تلمسها تمنحك {}"}
    trap = {"m": "كل {} يكلفك {} عن كل رسم يلمسه", "f": "كل {} تكلفك {} عن كل رسم يلمسها"}
    lines = ["خطوطًا", "خطًا", "خطين", "خطوطًا", "خطوطًا", "خطوطًا"]
    family, link = ["{family}"] * 6, "ارسم {} من {} إلى {}"
    single = {
        "move": lambda g: joined("ارسم {} من {}", lines, counted("from", g)),
        "ring": lambda g: joined("ارسم حلقة حول {}", counted("target", g)),
        "mark": lambda g: joined("ضع علامة على {}", counted("target", g)),
        "gain": lambda g: joined(gain[g], family, points),
        "trap": lambda g: joined(trap[g], family, points),
    }
    texts = {key: text for name, words in single.items() for key, text in _variants(name, "mf", words).items()}
    for a, b in product("mf", repeat=2):
        when = "+".join(f"{name}=f" for name, gender in (("from", a), ("to", b)) if gender == "f")
        texts["template.link" + (when and f":{when}")] = joined(link, lines, counted("from", a), counted("to", b))
        texts["template.link-to-sole" + ":from=f" * (a == "f")] = joined(link, lines, counted("from", a), sole("to"))
        texts["template.link-from-sole" + ":to=f" * (b == "f")] = joined(link, lines, sole("from"), counted("to", b))
    return texts | {
        "template.link-sole": joined(link + "{}", ["خطًا"] * 6, sole("from"), sole("to"), times),
        "template.move-sole": joined("ارسم خطًا من {}{}", sole("from"), times),
        "template.ring-sole": "ارسم حلقة حول ال{target}",
        "template.mark-sole": joined("ضع علامة على {}{}", sole("target"), times),
        "template.skull": "إن لمست أي {family} فلن تنال شيئًا",
    }


def arabic_name(family, gender, singular, plural):
    dual = (singular[:-1] + "ت" if singular.endswith("ة") else singular) + "ين"
    accusative = singular if singular.endswith("ة") else singular + "ًا"
    key = f"family.{family}"
    return {key: (singular, singular, dual, plural, accusative, singular), f"{key}.gender": gender}


def polish_templates():
    """Beside the bundled templates, which need no genders, these spell out “one” and say “each”."""
    one = {"m": "jeden", "m-animate": "jednego", "f": "jedną", "n": "jedno"}
    each = {"m": "Każdy dotknięty", "f": "Każda dotknięta", "n": "Każde dotknięte"}
    ring = ["Otocz {} {{target:acc}}", *["Otocz {{count}} {{target:acc}}"] * 2]
    points = ("punkt", "punkty", "punktów")
    return _variants("ring", one, lambda g: [text.format(one[g]) for text in ring]) | _variants(
        "gain", each, lambda g: [f"{each[g]} {{family}} daje {{points}} {word}" for word in points]
    )


@cache
def campaign():
    """The bundled campaign with its mission and adventure sentences in German and Arabic too."""
    german, arabic = german_templates(), arabic_templates()
    for (family,), in_german, in_arabic in NAMES:
        german |= german_name(family, *in_german)
        arabic |= arabic_name(family, *in_arabic)
    return written(written(loaded(REPOSITORY), "de", german), "ar", arabic)


def in_german(root=Path("harbour")):
    names = german_name("crate", "f", "Kiste", "Kisten") | german_name("crab", "m", "Krebs", "Krebse")
    return written(harbour(root), "de", german_templates() | names)
