import pytest
from support.jupyter import jupyter


@pytest.fixture(scope="session")
def saving_lab(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("saved")) as server:
        yield server


@pytest.fixture
def lab(saving_lab, context):
    """The test fails if our renderer throws. JupyterLab and Notebook 7 have errors of their own."""
    stacks = []
    context.on("weberror", lambda report: stacks.append(report.error.stack or ""))
    yield saving_lab
    saving_lab.stop_kernels()
    assert [stack for stack in stacks if "maidr-webmcp" in stack or "blob:" in stack] == []
