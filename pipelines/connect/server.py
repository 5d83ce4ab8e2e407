"""A stand-in for your RAG service: POST /search retrieves, and POST /chat streams an answer."""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CORPUS = [json.loads(line) for line in Path(__file__).with_name("corpus.jsonl").open(encoding="utf-8")]


def overlap(question, text):
    asked, found = (set(re.findall(r"[a-z0-9]+|\w", value.lower())) for value in (question, text))
    return len(asked & found)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        results = sorted(CORPUS, key=lambda row: -overlap(request["query"], row["text"]))[: request["top_k"]]
        if self.path == "/search":
            self.reply("application/json", json.dumps({"results": results}))
        elif self.path == "/chat":
            events = [{"token": token} for token in re.findall(r"\S+\s*", results[0]["text"])] + [{"sources": results}]
            self.reply("text/event-stream", "".join(f"data: {json.dumps(event)}\n\n" for event in events))
        else:
            self.send_error(404)

    def reply(self, content_type, body):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 8000), Handler)
print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
