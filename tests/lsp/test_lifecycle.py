"""Messages out of turn, and an editor that can do little, spoken to without a client's library."""

import json
import re
import subprocess
import sys

INITIALIZE = ("initialize", {"capabilities": {}})
EXIT = ("exit", None)
NOTIFICATIONS = ("exit", "textDocument/didOpen")


def talk(*messages):
    """The exit status, and each request's answer by its place among the messages."""
    sent = b""
    for id, (method, params) in enumerate(messages):
        message = {"jsonrpc": "2.0", "method": method, "params": params, "id": None if method in NOTIFICATIONS else id}
        body = json.dumps({key: value for key, value in message.items() if value is not None}).encode()
        sent += b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    command = [sys.executable, "-c", "from authoring.cli import main; main(['lsp'])"]
    done = subprocess.run(command, input=sent, capture_output=True, timeout=120, check=False)
    answers = map(json.loads, re.split(rb"Content-Length.*?\r\n\r\n", done.stdout, flags=re.DOTALL)[1:])
    return done.returncode, {each["id"]: each for each in answers if "id" in each}


def opening(path):
    text = "chapter: One\ncards: [{id: 1, text: x, ending: Out}]"
    return "textDocument/didOpen", {
        "textDocument": {"uri": path.as_uri(), "languageId": "yaml", "version": 1, "text": text}
    }


def test_requests_before_initialize_and_after_shutdown_are_refused(tmp_path):
    file = tmp_path / "story.yaml"
    symbols = ("textDocument/documentSymbol", {"textDocument": {"uri": file.as_uri()}})
    shutdown = ("shutdown", None)
    status, answers = talk(symbols, shutdown, opening(file), INITIALIZE, INITIALIZE, symbols, shutdown, symbols, EXIT)
    errors = {id: each["error"]["code"] for id, each in answers.items() if "error" in each}
    assert (status, errors, answers[5]["result"]) == (0, {0: -32002, 1: -32002, 4: -32600, 7: -32600}, None)


def test_edits_without_versions_and_exit_without_shutdown(tmp_path):
    file = tmp_path / "story.yaml"
    at = {"textDocument": {"uri": file.as_uri()}, "position": {"line": 1, "character": 13}}
    status, answers = talk(INITIALIZE, opening(file), ("textDocument/rename", at | {"newName": "5"}), EXIT)
    assert [edit["newText"] for edit in answers[2]["result"]["changes"][file.as_uri()]] == ["5"]
    assert status == 1
