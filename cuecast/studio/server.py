"""The studio's web server. It answers its own page on this computer, and nobody else."""

from pathlib import Path
from typing import Any

import numpy as np
from flask import Flask, Response, abort, request, send_file

from cuecast.errors import CuecastError
from cuecast.settings import Theme
from cuecast.sound.tape import decode
from cuecast.studio.document import Conflict, Edits
from cuecast.studio.session import Session

HOST = "127.0.0.1"
_PEAKS_A_SECOND, _PEAK_RATE = 100, 4000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(session: Session) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 20_000_000

    @app.before_request
    def only_our_page() -> None:
        port = request.environ["SERVER_PORT"]
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in [name + (f":{port}" if port != "80" else "") for name in (HOST, "localhost")]:
            abort(403)
        if origin != f"http://{host}" and (origin is not None or request.method not in ("GET", "HEAD")):
            abort(403)

    @app.after_request
    def guarded(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(CuecastError)
    @app.errorhandler(OSError)
    def explained(error: Exception) -> tuple[dict[str, str], int]:
        return {"error": str(error)}, 409 if isinstance(error, Conflict) else 400

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/font/<any(regular, bold):weight>")
    def font(weight: str) -> Response:
        return send_file(Theme.font if weight == "regular" else Theme.bold_font)

    @app.get("/video")
    def video() -> Response:
        return send_file(session.video) if session.video.exists() else abort(404)

    @app.get("/waveform")
    def waveform() -> Response:
        return Response(_peaks(session.video), mimetype="application/octet-stream")

    @app.get("/state")
    def state() -> dict[str, Any]:
        return session.changes_since(request.args.get("since", 0, int))

    @app.post("/preview")
    def preview() -> dict[str, Any]:
        return session.preview(Edits.from_json(request.json))

    @app.post("/save")
    def save() -> dict[str, Any]:
        return session.save(Edits.from_json(request.json))

    @app.post("/final")
    def final() -> dict[str, Any]:
        session.render_final()
        return {}

    return app


def _peaks(video: Path) -> bytes:
    """A byte for the loudest sample in each hundredth of a second; none for a silent film."""
    try:
        levels = np.concatenate(
            [np.abs(block[:, 0]).clip(0, 1) * 255 for block in decode(video, 1, _PEAK_RATE)]
        ).astype(np.uint8)
    except CuecastError:
        return b""
    return bytes(np.maximum.reduceat(levels, np.arange(0, len(levels), _PEAK_RATE // _PEAKS_A_SECOND)))
