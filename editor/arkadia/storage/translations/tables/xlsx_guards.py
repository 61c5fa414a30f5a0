"""What a workbook does when a translation loses a placeholder or is too long."""

from collections.abc import Mapping

from openpyxl.formatting.rule import Rule
from openpyxl.styles import Font
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from arkadia.model.exchange import ExchangeRecord

_LONGEST_RULE = 255
"""Excel calls a workbook damaged if a validation has a longer formula or message."""
_RED = DifferentialStyle(font=Font(color="FFC00000", bold=True))


def guard_cells(worksheet: Worksheet, records: Mapping[str, ExchangeRecord]) -> None:
    """A validation objects to typed text. Pasted text passes by it, and so the same test also turns the text red."""
    for cell, record in records.items():
        tests = [_has(cell, each.name, each.takes_forms) for each in record.required_placeholders]
        advice = [record.placeholder_advice] if tests else []
        if record.max_length:
            tests.append(f"LEN({cell})<={record.max_length}")
            advice.append(f"About {record.max_length} characters fit on the board.")
        if not tests:
            continue
        is_right, message = f"AND({','.join(tests)})", " ".join(advice)
        worksheet.conditional_formatting.add(cell, Rule("expression", dxf=_RED, formula=[f"NOT({is_right})"]))
        if max(len(is_right), len(message)) <= _LONGEST_RULE:
            validation = DataValidation(type="custom", formula1=is_right, allow_blank=True, showErrorMessage=True)
            # A length is an estimate, so the translator may insist.
            validation.errorStyle = "warning" if record.max_length else "stop"
            validation.error, validation.errorTitle = message, "Check the translation"
            validation.add(cell)
            worksheet.add_data_validation(validation)


def _has(cell: str, name: str, takes_forms: bool) -> str:
    found = [f'ISNUMBER(FIND("{{{name}{end}",{cell}))' for end in ("}:" if takes_forms else "}")]
    return f"OR({','.join(found)})" if takes_forms else found[0]
