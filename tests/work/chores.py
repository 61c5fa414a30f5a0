"""Work for worker processes. It is apart from the tests, so that a worker need not import pytest."""

import itertools
import os
import time


def count(progress):
    for step in range(1, 4):
        print("This must not reach the channel.")
        progress(step, 3)
    return os.getpid()


def toil(witness, progress):
    try:
        while True:
            progress(1, 2)
            time.sleep(0.01)
    finally:
        if witness:
            witness.touch()


def hang(progress):
    progress(1, 2)
    time.sleep(600)


def hog(progress):
    """Hold the interpreter's lock for ever, as a native library may."""
    progress(1, 2)
    sum(itertools.repeat(0))


def die(progress):
    os._exit(1)


def fail(error, progress):
    raise error


class UnpicklableError(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} {second}")


def fail_oddly(progress):
    raise UnpicklableError(1, 2)


def square(number):
    return number**2, os.getpid()
