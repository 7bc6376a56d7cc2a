"""Builds the page that needs no server. `make site` installs the tools, and then runs this.

Each file in a folder has a digest in its path, so a browser may keep it for ever, and never mixes
two versions. docs/hosting.md describes the result.
"""

import argparse
import json
import shutil
from hashlib import sha256
from pathlib import Path

from site_parts import downloads, licences, wasm_core
from site_parts.sources import PYODIDE, ROOT

from bogglekit import data
from bogglekit.language import Language
from bogglekit.web.page_files import PAGE_FOLDER, page_html
from bogglekit.web.site.worker import Site

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
SERVICE_WORKER = PAGE_FOLDER / "site/workers/service_worker.js"
COLOUR = "#1f4470"

Files = dict[str, bytes]  # by their paths in the site


def build(site: Path, tools: Path) -> None:
    core = wasm_core.build(tools, ROOT / "build/site-core")
    packed = downloads.pack_all(tools, core, ROOT / "build/site-downloads")
    page = in_folder("page", page_files())
    pyodide = in_folder(
        "pyodide",
        {name: (PYODIDE / name).read_bytes() for name in ("pyodide.js", "pyodide.asm.js")},
    )
    paths = {name: f"downloads/{name}-{digest(each.content)}.bin" for name, each in packed.items()}
    facts = {
        "options": json.loads(Site().respond("options", "null"))["reply"],
        "languages": {code: Language.of(code).name for code in data.names("languages")},
        "pyodide": folder_of(pyodide),
        "downloads": {
            name: {"path": paths[name], "bytes": len(each.content), "files": each.data_files}
            for name, each in packed.items()
        },
    }
    html = index_html(page, facts)
    shell = page | pyodide | {"manifest.json": manifest(folder_of(page))}
    shell["licences.txt"] = licences.text(tools).encode()
    listing = {"html": html, "shell": sorted(shell), "downloads": list(paths.values())}
    worker = f"const SITE = {json.dumps(listing)};\n\n{SERVICE_WORKER.read_text('utf-8')}"
    files = shell | {paths[name]: each.content for name, each in packed.items()}
    write(site, files | {"index.html": html.encode(), "service_worker.js": worker.encode()})


def page_files() -> Files:
    return {
        path.relative_to(PAGE_FOLDER).as_posix(): path.read_bytes()
        for path in sorted(PAGE_FOLDER.rglob("*"))
        if path.suffix in (".js", ".css", ".svg", ".png") and path != SERVICE_WORKER
    }


def index_html(page: Files, facts: object) -> str:
    """Return the server's page, with what the site adds to its head."""
    folder = folder_of(page)
    modules = (path for path in page if path.endswith(".js") and "/workers/" not in path)
    facts_json = json.dumps(facts).replace("<", "\\u003c")
    head = (
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="theme-color" content="{COLOUR}">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="page/site/icon_192.png">',
        *(f'<link rel="modulepreload" href="{path}">' for path in modules),
        f'<script id="site-facts" type="application/json">{facts_json}</script>',
    )
    html = page_html().replace(head[0], "\n  ".join(head))
    return html.replace('data-home="server"', 'data-home="site"').replace('"page/', f'"{folder}/')


def manifest(page_folder: str) -> bytes:
    """Return the web app manifest, by which a phone puts the site on its home screen."""
    icons = [
        {
            "src": f"{page_folder}/site/icon_{side}.png",
            "sizes": f"{side}x{side}",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"name": "bogglekit", "start_url": "./", "display": "standalone", "icons": icons}
    return json.dumps(app | {"background_color": COLOUR, "theme_color": COLOUR}).encode()


def in_folder(name: str, files: Files) -> Files:
    """Return the files in a folder whose name changes whenever any of them does."""
    folder = f"{name}-{digest(repr(files).encode())}"
    return {f"{folder}/{path}": content for path, content in files.items()}


def folder_of(files: Files) -> str:
    return next(iter(files)).partition("/")[0]


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def write(site: Path, files: Files) -> None:
    if site.exists():
        shutil.rmtree(site)
    for path, content in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="a conda environment with Emscripten and Python")
    build(ROOT / "build/site", parser.parse_args().tools.absolute())
    print("The site is in build/site. To try it: python3 -m http.server -b 127.0.0.1 -d build/site")
