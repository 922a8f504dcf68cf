"""Has real Tiled save Hill in each of its forms, as test fixtures: `python -m tools.tiled_samples`."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from game.common.folders import LEVELS

FIXTURES = LEVELS.parent / "tests" / "fixtures" / "tiled"
SCRIPT = """
const forms = {xml: TileMap.XML, csv: TileMap.CSV, base64: TileMap.Base64, gzip: TileMap.Base64Gzip,
               zlib: TileMap.Base64Zlib, zstd: TileMap.Base64Zstandard};
const open = () => tiled.mapFormat("tmx").read(FOLDER + "/hill.tmx");
function save(map, name) {
    tiled.mapFormat("tmx").write(map, FOLDER + "/" + name + ".tmx");
    tiled.mapFormat("json").write(map, FOLDER + "/" + name + ".tmj");
}
tiled.registerMapFormat("samples", {name: "samples", extension: "samples", write: function () {
    for (const form in forms) for (const infinite of [false, true]) {
        const map = open();
        map.layerDataFormat = forms[form];
        map.infinite = infinite;
        save(map, form + (infinite ? "-infinite" : ""));
    }
    // The middle level: moved into negative cells and flipped, then put back by its own and its group's offsets.
    const map = open(), layer = map.layerAt(1), group = new GroupLayer("group"), moved = new TileLayer("moved");
    map.infinite = true;
    const edit = moved.edit();
    for (let y = 0; y < layer.height; y++) for (let x = 0; x < layer.width; x++)
        if (layer.tileAt(x, y)) edit.setTile(x - 20, y - 3, layer.tileAt(x, y), Tile.FlippedHorizontally);
    edit.apply();
    moved.offset = Qt.point(5 * 24, 32);
    moved.visible = false;
    group.offset = Qt.point(15 * 24, 64);
    group.addLayer(moved);
    map.removeLayerAt(1);
    map.insertLayerAt(1, group);
    map.insertLayerAt(0, new ImageLayer("tracing"));
    map.insertLayerAt(2, new ObjectGroup("notes"));
    map.layerAt(4).offset = Qt.point(-4.5, -4.5);
    map.setProperty("width", 3.5);
    map.setProperty("done", true);
    save(map, "grouped");
}});
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("hill.tmx", "solitaire.tsx", "tiles.png"):
            shutil.copy(LEVELS / name, folder)
        (folder / "tiled" / "extensions").mkdir(parents=True)
        (folder / "tiled" / "extensions" / "samples.js").write_text(f"const FOLDER = {scratch!r};{SCRIPT}")
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": scratch}
        for arguments in (["samples", "hill.tmx", "out.samples"], ["--embed-tilesets", "hill.tmx", "embedded.tmx"]):
            subprocess.run(["tiled", "--export-map", *arguments], cwd=folder, env=environment, check=True)
        FIXTURES.mkdir(exist_ok=True)
        for path in folder.glob("*.tm[xj]"):
            if path.stem != "hill":
                shutil.copy(path, FIXTURES)


if __name__ == "__main__":
    main()
