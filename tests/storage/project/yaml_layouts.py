"""Writes data as YAML in a random layout, with numbered comments wherever YAML allows one."""

import json
import re

_PLAIN = re.compile(r"[A-Za-z0-9][\w ./-]*(?<! )", re.ASCII)


class Scribe:
    def __init__(self, rng):
        self.rng, self.chatter, self.flow = rng, rng.choice([0.05, 0.3, 0.6]), rng.choice([0, 0.3, 0.7])
        self.owners = {}
        """For each comment, the list and the id of the entry that it is in or beside, or None."""
        self._owner, self.is_json, self._is_open = None, False, False
        """`_is_open` says that the last value was a text after | or >, which a comment indented far would join."""

    def chance(self, share):
        return self.rng.random() < share

    def comment(self):
        text = self.rng.choice(["# c{}", "#c{}", "## c{}: [x, 'y", '# - {{id: c{}}} "', "# c{} # żółw,"])
        self.owners[text := text.format(len(self.owners))] = self._owner
        return text

    def beside(self):
        return " " * self.rng.randint(1, 3) + self.comment() if self.chance(self.chatter) else ""

    def above(self, indent, after_block_text=False):
        lines = ""
        while self.chance(self.chatter / 2):
            margin = self.rng.choice([0, indent, indent, indent if after_block_text else indent + 6])
            lines += " " * margin + self.comment() + "\n" if self.chance(0.8) else "\n"
        return lines

    def document(self, data):
        head = self.rng.choice(["", "", f"---{self.beside()}\n", f"%YAML 1.1{self.beside()}\n{self.above(0)}---\n"])
        head, indent = self.above(0) + head + self.above(0), self.rng.choice([0, 0, 0, 3])
        if self.chance(0.15):
            self.is_json = self.chance(0.5)
            body = self.in_flow(data, indent) + self.beside() + "\n"
        else:
            body = self.fields(data, indent).lstrip(" ")
        text = (
            head + " " * indent + body + self.above(0, True) + self.rng.choice(["", "", "...\n"]) + self.above(0, True)
        )
        return text.removesuffix("\n") if self.chance(0.2) and not self._is_open else text

    def scalar(self, value, indent):
        self._is_open = False
        if not isinstance(value, str):
            return "" if value is None else json.dumps(value)
        label = self.rng.choice(["!!str ", *[""] * 15])
        if _PLAIN.fullmatch(value) and not self.is_json and self.chance(0.7):
            return label + (value.replace(" ", "\n" + " " * (indent + 1), 1) if self.chance(0.2) else value)
        if value.isprintable() and not self.is_json and self.chance(0.4):
            return label + "'" + value.replace("'", "''") + "'"
        return label + json.dumps(value, ensure_ascii=False).replace("\x85", "\\N")

    def gap(self, indent, is_tall):
        if is_tall and self.chance(0.7):
            return f"{self.beside()}\n{self.above(indent + 2)}{' ' * (indent + 2)}"
        return self.rng.choice(["", " "])

    def in_flow(self, value, indent, name=""):
        if not isinstance(value, list | dict):
            return self.scalar(value, indent + 2)
        is_tall, parts = self.chance(0.4), []
        for each in value:
            before = self.gap(indent, is_tall)
            if isinstance(value, dict):
                key = json.dumps(each) if self.is_json else each
                text = f"{key}: {self.gap(indent, is_tall and self.chance(0.2))}"
                text += self.in_flow(value[each], indent + 2, each)
            else:
                text = self.owned(name, each, lambda each=each: self.in_flow(each, indent + 2))
            parts.append(before + text + (self.gap(indent, is_tall) if self.chance(0.1) else ""))
        inside = ",".join(parts) + "," * (bool(parts) and self.chance(0.2)) + self.gap(indent, is_tall)
        self._is_open = False
        return f"{{{inside}}}" if isinstance(value, dict) else f"[{inside}]"

    def owned(self, name, entry, write):
        outer = self._owner
        self._owner = (name, entry) if isinstance(entry, dict) else outer
        text = write()
        self._owner = outer
        return text

    def fields(self, data, indent):
        names, text = list(data), ""
        if self.chance(0.2):
            self.rng.shuffle(names)
        for name in names:
            text += (self.above(indent, self._is_open) if text else "") + " " * indent
            text += f"? {name}{self.beside()}\n{' ' * indent}:" if self.chance(0.02) else f"{name}:"
            text += self.value(data[name], indent, name)
        return text

    def value(self, value, indent, name=""):
        """What follows a colon or a dash, up to the end of its last line."""
        deeper = indent + self.rng.choice([1, 2, 4])
        if value is None:
            self._is_open = False
            return self.beside() + "\n"
        if value and isinstance(value, list | dict) and not self.chance(self.flow):
            if isinstance(value, dict) and not name and self.chance(0.6):
                return self.fields(value, indent + 2)[indent + 1 :]
            head = " &unused" * self.chance(0.03) + self.beside() + "\n" + self.above(deeper)
            if isinstance(value, dict):
                return head + self.fields(value, deeper)
            return head + self.entries(value, self.rng.choice([indent, deeper]), name)
        if isinstance(value, str) and re.fullmatch(r"\S[ -~\n]*", value) and self.chance(0.25):
            sign = "|" if "\n" in value else self.rng.choice("|>")
            header = f" {sign}{'' if value.endswith(chr(10)) else '-'}{self.beside()}\n"
            self._is_open = True
            return header + "".join(f"{' ' * deeper}{line}\n" for line in value.splitlines())
        before = f"{self.beside()}\n{self.above(deeper)}{' ' * deeper}" if self.chance(0.1) else " "
        return f"{before}{self.in_flow(value, deeper, name)}{self.beside()}\n"

    def entries(self, values, indent, name):
        text = ""
        for each in values:
            text += (self.above(indent, self._is_open) if text else "") + " " * indent + "-"
            text += self.owned(name, each, lambda each=each: self.value(each, indent))
        return text
