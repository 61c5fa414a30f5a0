"""What is wrong with a translation's placeholders and plural forms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from arkadia.model.catalog import MAX_TRANSLATION
from arkadia.model.problem import counted
from arkadia.text.built_in import NAME_PLACEHOLDERS
from arkadia.text.plurals import plural_rule
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import has_stray_brace, placeholders_in

_COUNTS = ("count", "points")
TOO_LONG = "too-long"
TOO_LONG_MESSAGE = f"It is longer than the limit of {MAX_TRANSLATION:,} characters."


class Finding(NamedTuple):
    code: str
    message: str
    is_error: bool = False
    """A translation with an error is not used."""
    can_be_accepted: bool = False
    accepted: str = ""
    """The translator's reason for living with this warning."""


def faults_in(source: SourceString, texts: tuple[str, ...], plural_forms: str) -> tuple[Finding, ...]:
    return _faults(source.texts, source.kind, texts, plural_forms) if any(texts) else ()


@lru_cache(maxsize=65536)
def _faults(source: tuple[str, ...], kind: StringKind, texts: tuple[str, ...], header: str) -> tuple[Finding, ...]:
    if max(map(len, texts)) > MAX_TRANSLATION:
        return (Finding(TOO_LONG, TOO_LONG_MESSAGE, True),)
    rule = plural_rule(header)
    forms = rule.numbers if len(source) > 1 else ((),)
    if len(texts) > len(forms):
        return (Finding("plural-forms", f"It has {counted(len(texts), 'plural form')}, but takes {len(forms)}.", True),)
    found: list[Finding] = []
    for form, numbers in enumerate(forms):
        text = texts[form] if form < len(texts) else ""
        subject = f"The form for {rule.describe_form(form)}" if len(forms) > 1 else "It"
        if not text.strip():
            if numbers or len(forms) == 1:
                found.append(Finding("plural-forms", f"{subject} is empty.", True))
        elif kind is StringKind.TEMPLATE:
            spelt = [name for name in _COUNTS if may_spell_out(name, forms, form)]
            found += _template_faults(source[-1], text, subject, spelt)
        elif kind is not StringKind.GENDER:
            found += _plain_faults(source[-1], text, kind)
    return tuple(dict.fromkeys(found))


def may_spell_out(placeholder: str, forms: Sequence[Sequence[int]], form: int) -> bool:
    """A plural form that stands for one number may spell it out. `forms` has the numbers that take each."""
    return placeholder in _COUNTS and len(forms) > 1 and len([number for number in forms[form] if number]) <= 1


def _template_faults(source: str, text: str, subject: str, spelt_out: Sequence[str]) -> Iterator[Finding]:
    known = dict(placeholders_in(source))
    used = placeholders_in(text)
    offered = ", ".join(f"{{{name}}}" for name in known) or "none"
    for name, form in used:
        if name not in known:
            yield Finding("placeholder", f"{{{name}}} is no placeholder here. This template has {offered}.", True)
        elif form and name not in NAME_PLACEHOLDERS:
            yield Finding("placeholder", f"{{{name}:{form}}} asks for a form, but only families' names have any.", True)
    if has_stray_brace(text):
        yield Finding("placeholder", f"{subject} has a stray brace. Double it to show a brace.", True)
    for name in known:
        if name not in dict(used) and name not in spelt_out:
            yield Finding("placeholder", f"{subject} lacks {{{name}}}.", True)


def _plain_faults(source: str, text: str, kind: StringKind) -> Iterator[Finding]:
    in_source, in_translation = dict(placeholders_in(source)), dict(placeholders_in(text))
    for name in sorted(in_translation.keys() - in_source.keys()):
        if kind is StringKind.SENTENCE:
            yield Finding("placeholder", f"A replaced sentence is used as it is typed; spell out {{{name}}}.", True)
        else:
            yield Finding("placeholder", f"This is no template, so players will see {{{name}}} as it is typed.")
    for name in sorted(in_source.keys() - in_translation.keys()):
        yield Finding("placeholder", f"The source has {{{name}}}, and the translation does not.")
