"""A page in a browser, where Python runs in WebAssembly with no threads. The scripts in `web/` are its hands."""
