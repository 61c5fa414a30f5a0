"""The JavaScript runtime, as a Node program uses it."""

import json
import subprocess

from tests.conformance.running import RUNTIME

_PRELUDE = f"""
import {{ readFileSync }} from "node:fs";
import {{ explain, InputError, loadBundle, score }} from {json.dumps((RUNTIME / "index.mjs").as_uri())};
const given = JSON.parse(readFileSync(0, "utf8"));
const refusal = async (work) => {{
  try {{
    await work();
    return "not refused";
  }} catch (error) {{
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }}
}};
"""


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=False, **options)
    return result.returncode, result.stdout, result.stderr


def in_node(body, *options, **given):
    """What this body of an async function returns. It sees the API, `given`, and `refusal(work)`."""
    code = f"{_PRELUDE}console.log(JSON.stringify(await (async () => {{{body}}})()));"
    status, output, errors = run(
        "node", *options, "--input-type=module", "-e", code, input=json.dumps(given, default=str)
    )
    assert (status, errors) == (0, "")
    return json.loads(output)
