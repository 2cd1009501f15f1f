"""`cuecast studio`."""

import logging
import socket
from argparse import Namespace
from contextlib import closing

from cuecast.cli.common import options_of
from cuecast.errors import CuecastError
from cuecast.lessons import find_lesson
from cuecast.studio.server import HOST, create_app
from cuecast.studio.session import Session


def run(arguments: Namespace) -> int:
    from werkzeug.serving import make_server

    lesson = find_lesson(arguments.lesson)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        listener = socket.create_server((HOST, arguments.port))
    except OSError:
        raise CuecastError(
            f"Port {arguments.port} is taken or not allowed. Choose another, or leave --port out."
        ) from None
    with listener, closing(Session(lesson, options_of(arguments))) as session:
        port = listener.getsockname()[1]
        server = make_server(HOST, port, create_app(session), threaded=True, fd=listener.fileno())
        print(f"The studio for {lesson.name} is at http://{HOST}:{port}/ (Ctrl-C stops it).", flush=True)
        server.serve_forever()
    return 0
