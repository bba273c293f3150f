import pytest
from support.browser import Tab

from maidr_webmcp.assets import script


@pytest.fixture
def open_page(context, tmp_path):
    """`open_page(markup, ...)` opens a page of these pieces. With `runtime`, ours follows them."""

    def opener(*pieces, runtime=True):
        path = tmp_path / "page.html"
        ours = f"<script>{script('page.js')}</script>" if runtime else ""
        path.write_text(f'<!doctype html><meta charset="utf-8"><body>{"".join(pieces)}{ours}', "utf-8")
        tab = Tab(context.new_page())
        tab.page.goto(path.as_uri())
        return tab

    return opener
