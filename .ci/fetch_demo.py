"""Run the command given, which starts the demo, and fetch its lobby as a browser would."""

import json
import os
import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_SECONDS = 300


def fetch(address: str, headers: dict[str, str], body: bytes | None = None) -> bytes:
    opener = build_opener(ProxyHandler({}))
    with opener.open(Request(address, body, headers)) as response:
        return response.read()


def check(address: str, key: str) -> None:
    if b"<title>Belote</title>" not in fetch(address, {}):
        sys.exit("The page is not the demo's.")
    headers = {"X-Simcord-Capability": key, "Content-Type": "application/json"}
    page = json.loads(fetch(f"{address}/api/pages", headers, b"{}"))
    if not re.search('"label": "(Deal|Distribuer)"', json.dumps(page["messages"])):
        sys.exit("The page has no lobby.")
    headers["X-Simcord-Context"] = page["context"]["id"]
    pictures = [name for name, asset in page["assets"].items() if "jpeg" in asset["contentType"]]
    if not fetch(f"{address}/api/assets/{pictures[0]}", headers).startswith(b"\xff\xd8"):
        sys.exit("The lobby has no picture.")


signal.signal(signal.SIGALRM, lambda *_: sys.exit("The demo did not answer in time."))
signal.alarm(PATIENCE_SECONDS)
# `true` stands in for the browser that the demo opens.
environment = os.environ | {"BROWSER": "true", "PYTHONUNBUFFERED": "1"}
with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True, env=environment) as demo:
    try:
        links = (re.search(r"(http://\S+)/#(\S+)", line) for line in demo.stdout)
        if (link := next(filter(None, links), None)) is None:
            sys.exit("The demo ended without giving its address.")
        check(*link.groups())
    finally:
        demo.terminate()
print(f"`{' '.join(sys.argv[1:])}` served its lobby.")
