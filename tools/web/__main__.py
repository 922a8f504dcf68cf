"""Builds dist/web/ and serves it on this machine alone: `python3 tools/run.py web [--build-only] [--port N]`."""

import argparse
import sys
from contextlib import suppress

from tools.web.inputs import fetch_inputs
from tools.web.native import build_native
from tools.web.serving import server_for
from tools.web.site import assemble
from tools.web.steps import SITE, BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py web", description=__doc__)
    parser.add_argument("--build-only", action="store_true", help="stop before serving")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    try:
        inputs = fetch_inputs()
        assemble(inputs, build_native(inputs))
    except BuildError as error:
        sys.exit(f"The page cannot be built: {error}")
    print(f"Built {SITE}", flush=True)
    if options.build_only:
        return
    try:
        server = server_for(SITE, options.port)
    except OSError as error:
        sys.exit(f"Port {options.port} cannot be used ({error.strerror}); choose another with --port.")
    print(f"Serving http://127.0.0.1:{server.server_port}/ until Ctrl+C", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


main()
