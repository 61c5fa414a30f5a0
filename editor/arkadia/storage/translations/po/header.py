"""The fields in a PO file's first entry."""

from collections.abc import Mapping
from dataclasses import replace

from arkadia.errors import InputError
from arkadia.storage.translations.po.syntax import Message
from arkadia.text.plurals import plural_rule, usual_plural_forms

CONTENT_TYPE = {"Content-Type": "text/plain; charset=UTF-8"}


def new_header(locale: str, plural_forms: str) -> Message:
    """The header has no date, so that the same text gives the same bytes. msgfmt warns without the blank fields."""
    start = "Project-Id-Version: Arkadia\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"
    fields = {"Language": locale.replace("-", "_"), "MIME-Version": "1.0"}
    fields |= CONTENT_TYPE | {"Content-Transfer-Encoding": "8bit", "Plural-Forms": plural_forms}
    return with_fields(Message(source=("",), texts=(start,)), fields)


def header_of(messages: list[Message]) -> Message | None:
    return next((message for message in messages if message.is_header), None)


def field_of(header: Message | None, name: str) -> str:
    rows = (row.partition(":") for row in header.texts[0].split("\n")) if header else ()
    return next((value.strip() for found, _, value in rows if found.strip().lower() == name.lower()), "")


def with_fields(header: Message, fields: Mapping[str, str]) -> Message:
    """An empty value removes its field. Other tools' fields stay as they are."""
    rows = list(filter(None, header.texts[0].split("\n")))
    for name, value in fields.items():
        names = [row.partition(":")[0].strip().lower() for row in rows]
        position = names.index(name.lower()) if name.lower() in names else len(rows)
        rows[position : position + 1] = [f"{name}: {value}"] if value else []
    return replace(header, texts=("".join(f"{row}\n" for row in rows),))


def plural_forms_of(header: Message | None, locale: str) -> str:
    """The header's Plural-Forms, or else the language's usual rule."""
    written = field_of(header, "Plural-Forms")
    if header is None or not written or "INTEGER" in written:
        return usual_plural_forms(locale)
    try:
        plural_rule(written)
    except ValueError as error:
        raise InputError(f"Plural-Forms {error}", place=f"line {header.line}") from error
    return written
