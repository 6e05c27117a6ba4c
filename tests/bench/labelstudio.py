"""Label Studio's side of the benchmark: labelstudio.py RECORDS FOLDER DECISIONS. It prints a figure a line."""

import contextlib
import http.client
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TOKEN = secrets.token_hex(20)
LONGEST_START = 900  # Seconds. The first start migrates the database.

# No analytics, error reports or look for a newer version. These prefixed names come before any others that are set.
QUIET = {
    "LABEL_STUDIO_COLLECT_ANALYTICS": "false",
    "LABEL_STUDIO_SENTRY_DSN": "",
    "LABEL_STUDIO_FRONTEND_SENTRY_DSN": "",
    "LABEL_STUDIO_LATEST_VERSION_CHECK": "false",
    "LABEL_STUDIO_FEATURE_FLAGS_OFFLINE": "true",
}

FORM = """<View>
  <Text name="text" value="$text"/>
  <Choices name="category" toName="text">{}</Choices>
  <TextArea name="formula" toName="text"/>
  <TextArea name="atoms" toName="text"/>
</View>"""


class Server:
    """A running Label Studio, and one connection to it that is kept alive."""

    def __init__(self, process: subprocess.Popen[bytes], port: int) -> None:
        self.process = process
        self.connection = http.client.HTTPConnection("127.0.0.1", port)

    def wait(self) -> None:
        deadline = time.monotonic() + LONGEST_START
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(ConnectionRefusedError):
                return self.connection.connect()
            time.sleep(0.01)
        sys.exit("Label Studio did not start")

    def send(self, path: str, body: bytes | None = None) -> bytes:
        headers = {
            "Authorization": f"Token {TOKEN}",
            "Content-Type": "application/json",
        }
        self.connection.request(
            "GET" if body is None else "POST", f"/api/{path}", body, headers
        )
        # It sends an answer in pieces, and would otherwise wait 40 ms for the first to be acknowledged.
        self.connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        response = self.connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            sys.exit(f"{path}: {response.status} {answer[:500]!r}")
        return answer

    def ask(self, path: str, body: Any = None) -> Any:
        return json.loads(
            self.send(path, None if body is None else json.dumps(body).encode())
        )

    def report_memory(self, stage: str) -> None:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        peak, mapped = (
            int(status.split(field)[1].split()[0]) / 1024
            for field in ("VmHWM:", "RssFile:")
        )
        report(f"{stage}: peak memory (MB)", peak)
        report(f"{stage}: the same without mapped files (MB)", peak - mapped)


@contextlib.contextmanager
def running(folder: Path, *options: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder.mkdir(exist_ok=True)
    command = [
        str(Path(sys.executable).with_name("label-studio")),
        "start",
        "--no-browser",
        "--data-dir",
        str(folder),
    ]
    command += [
        "--internal-host",
        "127.0.0.1",
        "--port",
        str(port),
        "--log-level",
        "ERROR",
        *options,
    ]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), **QUIET}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            server = Server(process, port)
            server.wait()
            yield server
        finally:
            process.terminate()


def report(name: str, value: float) -> None:
    print(f"{name}\t{value}", flush=True)


def since(start: float) -> float:
    return (time.perf_counter() - start) * 1000


def expect(what: str, found: int, wanted: int) -> None:
    if found != wanted:
        sys.exit(f"Label Studio has {found} {what}, not {wanted}")


def result_of(record: dict[str, Any]) -> list[dict[str, Any]]:
    meanings = [f"{name}: {meaning}" for name, meaning in record["atoms"].items()]
    parts = [
        ("category", "choices", {"choices": [record["category"]]}),
        ("formula", "textarea", {"text": [record["formula"]]}),
        ("atoms", "textarea", {"text": meanings}),
    ]
    return [
        {"from_name": name, "to_name": "text", "type": kind, "value": value}
        for name, kind, value in parts
    ]


def tasks_of(records: list[dict[str, Any]], *kinds: str) -> bytes:
    return json.dumps(
        [
            {"data": {"text": each["sentence"]}}
            | {kind: [{"result": result_of(each)}] for kind in kinds}
            for each in records
        ]
    ).encode()


def set_up(folder: Path, records: list[dict[str, Any]]) -> None:
    user = [
        "--username",
        "ada@example.invalid",
        "--password",
        secrets.token_hex(8),
        "--user-token",
        TOKEN,
    ]
    choices = "".join(
        f'<Choice value="{name}"/>'
        for name in sorted({each["category"] for each in records})
    )
    with running(folder, *user, "--enable-legacy-api-token") as server:
        server.ask(
            "projects/", {"title": "Manuals", "label_config": FORM.format(choices)}
        )


def time_import(folder: Path, records: list[dict[str, Any]]) -> None:
    tasks = tasks_of(records, "predictions")
    with running(folder) as server:
        server.ask("projects/1/")  # The first request loads code.
        start = time.perf_counter()
        counts = json.loads(server.send("projects/1/import", tasks))
        report("import (ms)", since(start))
        server.report_memory("import")
    expect("tasks", counts["task_count"], len(records))
    expect("predictions", counts["prediction_count"], len(records))


def time_review(folder: Path, decisions: int) -> None:
    start = time.perf_counter()
    with running(folder) as server:
        task = server.ask("projects/1/next/")
        report("start, to the first card (ms)", since(start))
        stored, shown = [], []
        for _ in range(decisions):
            start = time.perf_counter()
            server.ask(
                f"tasks/{task['id']}/annotations/",
                {"result": task["predictions"][0]["result"]},
            )
            stored.append(since(start))
            task = server.ask("projects/1/next/")
            shown.append(since(start))
            time.sleep(0.03)  # As pauseBetweenKeys() does on our side.
        for name, times in [
            ("a decision, to the next card", shown),
            ("a decision, until it is stored", stored),
        ]:
            report(f"{name}, median (ms)", sorted(times)[len(times) // 2])
            report(
                f"{name}, 99th percentile (ms)", sorted(times)[len(times) * 99 // 100]
            )
        server.report_memory("review")
        expect(
            "annotated tasks",
            server.ask("projects/1/")["num_tasks_with_annotations"],
            decisions,
        )


def time_export(folder: Path, records: list[dict[str, Any]]) -> None:
    with running(folder) as server:
        server.send(
            "projects/1/import", tasks_of(records, "predictions", "annotations")
        )
    with running(folder) as server:
        server.ask("projects/1/")
        start = time.perf_counter()
        exported = server.send(
            "projects/1/export?exportType=JSON&download_resources=false"
        )
        report("export (ms)", since(start))
        server.report_memory("export")
    expect(
        "exported annotations",
        sum(len(task["annotations"]) for task in json.loads(exported)),
        len(records),
    )


def main() -> None:
    records = [
        json.loads(line)
        for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    ]
    fresh, decided = Path(sys.argv[2], "fresh"), Path(sys.argv[2], "decided")
    set_up(fresh, records)
    shutil.copytree(fresh, decided)
    time_import(fresh, records)
    time_review(fresh, int(sys.argv[3]))
    time_export(decided, records)


if __name__ == "__main__":
    main()
