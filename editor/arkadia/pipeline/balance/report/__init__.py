"""Balances as a static page with plots and pictures."""

from arkadia.pipeline.balance.report.folder import check_folder
from arkadia.pipeline.balance.report.writing import write_report

__all__ = ["check_folder", "write_report"]
