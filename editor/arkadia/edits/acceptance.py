"""Accepting a warning, and taking that back."""

from dataclasses import replace

from arkadia.model.board import Acceptance, Board
from arkadia.model.problem import Problem


def withdraw(board: Board, problem: Problem) -> Board:
    others = (each for each in board.accepted if (each.warning, each.about) != (problem.code, problem.about))
    return replace(board, accepted=tuple(others))


def accept(board: Board, problem: Problem, reason: str) -> Board:
    board = withdraw(board, problem)
    return replace(board, accepted=(*board.accepted, Acceptance(problem.code, problem.about, reason)))
