"""Pulling from a hub on loopback."""

import hashlib
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from huggingface_hub import constants

from edged.cli.main import main
from edged.config.settings import ModelsConfig
from edged.runtime import assets
from edged.runtime.errors import EdgedError
from edged.weights import language_model, models, speech_model, voice_model
from edged.weights.store import provide

REVISION = "a" * 40


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.command, self.path))
        body = self.server.files.get(self.path.rpartition("/")[2], b"")
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        if not body:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.files, server.requests = {"ann.onnx": b"voice", "ann.onnx.json": b"{}"}, []
    url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(constants, "ENDPOINT", url)
    template = url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    (tmp_path / "catalogue.toml").write_text(
        f'[voice]\nname = "ann"\nrepo = "owner/voices"\nrevision = "{REVISION}"\nlicence = "MIT"\n'
        f'files."ann.onnx" = "{hashlib.sha256(b"voice").hexdigest()}"\n'
    )
    monkeypatch.setattr(assets, "CATALOGUE", tmp_path / "catalogue.toml")
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("voice", "revision"), [("default", REVISION), ("owner/voices/en/ann.onnx", "main")]
)
def test_once_pulled_a_model_needs_no_network(hub, tmp_path, voice, revision):
    config = ModelsConfig(dir=tmp_path, voice=voice)
    path = voice_model(config)
    assert path.read_bytes() == b"voice"
    assert f"/resolve/{revision}/" in hub.requests[0][1]

    hub.requests.clear()

    assert voice_model(config) == path
    assert hub.requests == []


def test_a_download_with_the_wrong_checksum_is_not_kept(hub, tmp_path):
    hub.files["ann.onnx"] = b"noise"
    with pytest.raises(EdgedError, match="SHA-256"):
        voice_model(ModelsConfig(dir=tmp_path))

    hub.files["ann.onnx"] = b"voice"

    assert voice_model(ModelsConfig(dir=tmp_path)).read_bytes() == b"voice"


def test_two_pulls_at_once_download_once(hub, tmp_path):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(voice_model, [ModelsConfig(dir=tmp_path)] * 2)

    assert first == second
    assert [method for method, _ in hub.requests].count("GET") == 1


def test_a_killed_pull_leaves_nothing_that_passes_for_a_model(tmp_path):
    target = tmp_path / "built" / "model"
    script = (
        "import os, pathlib, sys; from edged.weights.store import provide;"
        "provide(pathlib.Path(sys.argv[1]), lambda out: (out.write_text('ha'), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", script, target]).returncode == 9
    assert not target.exists()

    provide(target, lambda out: out.write_text("whole"))

    assert target.read_text() == "whole"
    assert sorted(path.name for path in target.parent.iterdir()) == ["model", "model.sha256"]


def test_a_model_that_the_hub_lacks_names_the_setting(hub, tmp_path):
    with pytest.raises(EdgedError, match=r"owner/voices/bob\.onnx.*\[models\]"):
        voice_model(ModelsConfig(dir=tmp_path, voice="owner/voices/bob.onnx"))


@pytest.mark.parametrize("speech", ["/no/such/folder", "../up", "base", ""])
def test_a_missing_path_is_not_looked_for_on_the_hub(hub, tmp_path, speech):
    with pytest.raises(EdgedError, match=r"models\.speech.*nothing at that path"):
        speech_model(ModelsConfig(dir=tmp_path, speech=speech))
    assert hub.requests == []


def test_a_folder_that_cannot_be_made_names_the_setting(hub, tmp_path):
    with pytest.raises(EdgedError, match=r"models\.dir"):
        voice_model(ModelsConfig(dir=tmp_path / "catalogue.toml"))


def test_the_quantization_setting_rebuilds_only_the_language_model(tmp_path, monkeypatch):
    def build(role, source, config, adapter, out):
        out.write_text(source.quantization)

    monkeypatch.setattr(models, "build", build)
    usual, large = ModelsConfig(dir=tmp_path), ModelsConfig(dir=tmp_path, quantization="Q8_0")

    assert language_model(usual).path.read_text() == "Q4_0"
    assert language_model(large).path.read_text() == "Q8_0"
    assert speech_model(large).read_text() == "int8"


def test_list_gives_licences_and_pulls_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    rows = json.loads(CliRunner().invoke(main, ["models", "list", "--json"]).stdout)

    assert [(row["role"], row["path"]) for row in rows if row["licence"]] == [
        ("language", None),
        ("speech", None),
        ("voice", None),
        ("meaning", None),
        ("voiceprint", None),
    ]
    assert not (tmp_path / "cache").exists()
