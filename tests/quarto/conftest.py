import shutil

import pytest
from support.quarto import Project
from support.site import serving
from support.tools import ROOT


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The example site, rendered."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "examples/quarto", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("_freeze"))
    project = Project(folder)
    project.quarto("render")
    return project


@pytest.fixture(scope="session")
def http(site):
    with serving(site.folder / "_site") as port:
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(params=["http", "file"])
def base(request, site, http):
    return http if request.param == "http" else (site.folder / "_site").as_uri()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
