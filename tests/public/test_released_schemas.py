"""The exported schemas accept every file that a release's did. Those ignored unknown fields, whatever they held."""

import hashlib
import json
import operator
import subprocess

import jsonschema
import pytest

from arkadia.api import Bundle, InputError
from arkadia.storage.schemas import load_schema
from tests.builders import REPOSITORY
from tests.csharp.programs import PACKAGE, csharp_engine, program
from tests.runtime.node import in_node, run

RELEASES = ("da0adb4", "f755395")
EXPORTED = ("level", "stage", "replay", "match", "verdict", "manifest", "text")
_PROSE = {"$schema", "$id", "title", "description", "default", "examples", "$defs"}
_NO_STRICTER = {
    "required": lambda new, old: set(new) <= set(old),
    "enum": lambda new, old: all(each in new for each in old),
    **dict.fromkeys(("minimum", "exclusiveMinimum", "minItems", "minLength"), operator.le),
    **dict.fromkeys(("maximum", "maxItems", "maxLength"), operator.ge),
}
_PARTS = ("items", "additionalProperties", "propertyNames")


def demands(schema, root):
    """What a schema asks of a value, with its references filled in. It is empty if any value will do."""
    if isinstance(schema, bool):
        return {} if schema else {"never": True}
    own = {word: value for word, value in schema.items() if word not in _PROSE}
    if True in own.get("anyOf", ()):
        del own["anyOf"]
    own |= {word: demands(own[word], root) for word in (*_PARTS, "if", "then", "else") if word in own}
    if "allOf" in own:
        own["allOf"] = [demands(part, root) for part in own["allOf"]]
    fields = {name: demands(field, root) for name, field in own.pop("properties", {}).items()}
    if fields := {name: field for name, field in fields.items() if field or "additionalProperties" in own}:
        own["properties"] = fields
    return together(demands(root["$defs"][own.pop("$ref").split("/")[-1]], root), own) if "$ref" in own else own


def together(first, second):
    shared = (word for word in second if isinstance(second[word], dict) and word in first)
    return first | second | {word: together(first[word], second[word]) for word in shared}


def narrowings(old, new, place):
    """The places where `new` may refuse what `old` accepts. A change that is not known to be safe counts as one."""
    if "never" in old:
        return
    for name in sorted({*old.get("properties", ()), *new.get("properties", ())}):
        fields = (each.get("properties", {}).get(name, each.get("additionalProperties", {})) for each in (old, new))
        yield from narrowings(*fields, f"{place}.{name}")
    for word, value in new.items():
        if word in _PARTS:
            yield from narrowings(old.get(word, {}), value, f"{place}[]")
        elif word in ("then", "else"):
            always = {"properties": old.get("properties", {})}
            yield from narrowings(together(always, old.get(word, {})), value, place)
        elif word == "allOf":
            for part in value:
                if all(any(narrowings(was, part, place)) for was in old.get(word, [{}])):
                    yield f"{place}: allOf"
        elif word != "properties" and not (word in old and _NO_STRICTER.get(word, operator.eq)(value, old[word])):
            yield f"{place}: {word}"


def narrowed(old, new, name):
    return list(narrowings(demands(old, old), demands(new, new), name))


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", EXPORTED)
def test_a_schema_accepts_all_that_a_releases_did(release, name):
    show = ["git", "show", f"{release}:schema/{name}.v1.schema.json"]
    released = subprocess.run(show, cwd=REPOSITORY, capture_output=True, check=False)
    if released.returncode:
        pytest.skip("this copy lacks the history that holds the releases")
    advice = 'a new field must take any value: write it as "anyOf": [ITS FORM, true]'
    assert narrowed(json.loads(released.stdout), load_schema(name), name) == [], advice


def test_the_walk_notices_a_typed_new_field_and_a_tighter_limit():
    old, new = load_schema("replay"), json.loads(json.dumps(load_schema("replay")))
    new["properties"] |= {"pace": {"type": "number"}, "mood": {"anyOf": [{"type": "string"}, True]}}
    new["$defs"]["name"]["maxLength"] -= 1
    assert narrowed(old, new, "replay") == ["replay.level: maxLength", "replay.pace: type"]


def as_written(schema):
    """The schema with each later field held to the form that Arkadia writes."""
    if isinstance(schema, list):
        return [as_written(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {word: as_written(value[:1] if word == "anyOf" else value) for word, value in schema.items()}


_READ = """const bundle = await loadBundle(given.out);
const { properties } = await bundle.level("pond");
return [await bundle.score(given.play), properties, await refusal(() => bundle.scene("lawn"))];
"""


def put_in_later_fields(out, value):
    manifest = json.loads((out / "manifest.json").read_bytes())
    paths = [entry["file"] for entry in manifest["boards"].values()]
    for path in (*paths, "text/en.json"):
        data = json.loads((out / path).read_bytes()) | dict.fromkeys(("properties", "scenery", "captions"), value)
        for figure in (*data.get("items", ()), *data.get("areas", ())):
            figure["properties"] = value
        data.get("layout", {})["clock"] = value
        (out / path).write_text(json.dumps(data))
        manifest["files"][path] = hashlib.sha256((out / path).read_bytes()).hexdigest()
    for fields in (manifest, *manifest["worlds"], *manifest["boards"].values()):
        names = ("properties", "release_name", "piles", "fonts", "fingerprint", "best_found", "demonstration", "scene")
        fields |= dict.fromkeys(names, value)
    (out / "manifest.json").write_text(json.dumps(manifest))


def test_a_studios_own_data_under_a_later_name_changes_nothing(arkadia, frozen, tmp_path):
    out, play_file = tmp_path / "out", tmp_path / "play.json"
    export = ("export", "--project", frozen("format-1-properties"), "--out", out, "--size", 32)
    assert arkadia(*export, "--pictures", "both", "--demonstrations", "--token-pictures", "--release", "1")[0] == 0
    for name, path in {"manifest": "manifest", "level": "levels/lawn", "stage": None, "text": "text/en"}.items():
        data = json.loads((out / f"{path}.json").read_bytes()) if path else Bundle(out).level("pond")
        jsonschema.validate(data, as_written(load_schema(name)))
    play = Bundle(out).demonstration("lawn")
    for value in (5, [{"name": "x"}], None, {"a": {"b": 1}}):
        play |= dict.fromkeys(("play_id", "tester", "attempt", "device", "pointer"), value)
        play_file.write_text(json.dumps(play))
        put_in_later_fields(out, value)
        bundle = Bundle(out)
        assert (bundle.score(play), bundle.level("pond")["properties"]) == (play["expect"], value)
        assert bundle.captions("en") == {}
        with pytest.raises(InputError, match="has no scene of lawn") as refusal:
            bundle.scene("lawn")
        assert in_node(_READ, out=out, play=play) == [play["expect"], value, str(refusal.value)]
        assert run(*program(PACKAGE / "Tests~" / "ReadBundles"), out) == (0, "read\n", "")
        assert json.loads(run(*csharp_engine(), out / "levels/lawn.json", play_file)[1]) == play["expect"]
    assert arkadia(*export)[0] == 0
    assert isinstance(Bundle(out).manifest["boards"]["lawn"]["fingerprint"], str)
