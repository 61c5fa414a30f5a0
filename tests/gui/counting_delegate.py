"""Counts how often a list measures its cells."""

from PySide6.QtWidgets import QStyledItemDelegate


class CountingDelegate(QStyledItemDelegate):
    count = 0

    def sizeHint(self, option, index):
        self.count += 1
        return super().sizeHint(option, index)
