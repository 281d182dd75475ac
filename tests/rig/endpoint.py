import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Endpoint:
    """A webhook's other end, on loopback. `answer` writes to each request's handler."""

    def __init__(self, answer=None, tls=None):
        self.calls = calls = []
        self.closing = threading.Event()
        self.answer = answer or status(204)
        endpoint = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                calls.append((self.path, dict(self.headers), self.body))
                with suppress(OSError):
                    endpoint.answer(self, endpoint)

            do_GET = do_POST

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/hook"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def notices(self):
        return [json.loads(body) for _, _, body in self.calls]


def status(code, **headers):
    def answer(handler, endpoint):
        handler.send_response(code)
        for name, value in headers.items():
            handler.send_header(name, value)
        handler.end_headers()

    return answer


def hang(handler, endpoint):
    endpoint.closing.wait()


def endless(start, piece, pause):
    def answer(handler, endpoint):
        handler.wfile.write(start)
        while not endpoint.closing.wait(pause):
            handler.wfile.write(piece)

    return answer


def saying(reply):
    """`reply` is given the request's JSON, and gives bytes or what to send as JSON."""

    def answer(handler, endpoint):
        body = reply(json.loads(handler.body))
        status(200)(handler, endpoint)
        handler.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    return answer


first_move = saying(lambda call: call["table"]["you"]["legal_moves"][0])
