# RUN: rm -rf %t && env HF_HOME=%t %python %s
"""A checkpoint is fetched from a hub that serves only files, and found again when that has gone."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SHARDS = {"a": "one.safetensors", "b": "two.safetensors", "c": "one.safetensors"}
FILES = {
    "whole": ["config.json", "model.safetensors", "tokenizer.json", "training_args.bin"],
    "split": ["config.json", "model.safetensors.index.json", "one.safetensors", "two.safetensors"],
    "pickled": ["config.json", "pytorch_model.bin"],
}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        model, name = self.path.split("/")[2], self.path.rpartition("/")[2]
        data = json.dumps({"name": name, "weight_map": SHARDS}).encode()
        is_there = name in FILES.get(model, ())
        self.send_response(200 if is_there else 404)
        self.send_header("X-Repo-Commit", "1" * 40)
        self.send_header("ETag", hashlib.sha256(data).hexdigest())
        self.send_header("Content-Length", str(len(data)))
        if not is_there:
            self.send_header("X-Error-Code", "EntryNotFound" if model in FILES else "RepoNotFound")
        self.end_headers()
        return data

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
threading.Thread(target=server.serve_forever, daemon=True).start()
os.environ["HF_ENDPOINT"] = f"http://127.0.0.1:{server.server_port}"

from whittle import Error  # noqa: E402
from whittle.hub import find_checkpoint  # noqa: E402


def fetched(model):
    return sorted(os.listdir(find_checkpoint(f"maker/{model}")))


assert fetched("whole") == FILES["whole"][:3]
assert fetched("split") == FILES["split"]
for model, cause in ("pickled", "model.safetensors"), ("absent", "Repository Not Found"):
    try:
        fetched(model)
    except Error as problem:
        assert "cannot be downloaded" in str(problem) and cause in str(problem), problem
    else:
        raise AssertionError(f"'{model}' was found")

server.shutdown()
server.server_close()
assert fetched("split") == FILES["split"]
