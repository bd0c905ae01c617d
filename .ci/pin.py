"""Pin every package, in pyproject.toml, to the newest version that its bounds allow.

The pins stand in for uv.lock, which is not committed because it holds the index's address.
"""

import json
import re
import subprocess
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
PLAIN = ("--quiet", "--no-header", "--no-annotate")


def uv(*arguments: str, given: str = "") -> list[str]:
    done = subprocess.run(
        ["uv", *arguments],
        cwd=PYPROJECT.parent,
        input=given,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return done.stdout.splitlines()


def write(key: str, pins: list[str]) -> None:
    lines = "".join(f"    {json.dumps(pin)},\n" for pin in pins)
    text = PYPROJECT.read_text("utf-8")
    text = re.sub(rf"(?ms)^{key} = \[\n.*?^\]", f"{key} = [\n{lines}]", text)
    PYPROJECT.write_text(text, "utf-8")


def pin(project: str) -> None:
    write("constraint-dependencies", [])
    write("build-constraint-dependencies", [])
    packages = uv("export", "--upgrade", "--all-extras", "--no-emit-project", "--no-hashes", *PLAIN)
    # hatchling asks for `editables` only when it installs a checkout.
    builders = "\n".join([*tomllib.loads(project)["build-system"]["requires"], "editables"])
    write("constraint-dependencies", packages)
    write(
        "build-constraint-dependencies",
        uv("pip", "compile", "--universal", "--python-version=3.11", *PLAIN, "-", given=builders),
    )


before = PYPROJECT.read_text("utf-8")
try:
    pin(before)
except BaseException:
    PYPROJECT.write_text(before, "utf-8")
    raise
print("The pins are moved on. Run .ci/run before you commit them.")
