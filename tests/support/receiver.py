"""An HTTP server on loopback that takes Apprise's `json://` messages."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PASSWORD = "hunter2-in-the-url"


class Receiver:
    """It answers with `status`, and only while `awake` is set."""

    def __init__(self):
        self.messages, self.requests, self.status, self.awake = [], 0, 200, threading.Event()
        self.awake.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                status = receiver.status
                receiver.requests += 1
                receiver.awake.wait()
                if status == 200:
                    receiver.messages.append(message)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(self.path.encode())  # As a service may, it quotes the request.

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"json://user:{PASSWORD}@127.0.0.1:{self._server.server_port}/{PASSWORD}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.awake.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def text(self):
        return "\n\n".join(message["message"] for message in self.messages)
