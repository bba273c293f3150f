import pytest
from support.agent import desktop_agent
from support.jupyter import jupyter


@pytest.fixture(scope="session")
def shared_lab(tmp_path_factory):
    with jupyter(tmp_path_factory.mktemp("lab")) as server, desktop_agent(server.env) as agent:
        yield server, agent


@pytest.fixture
def lab(shared_lab):
    """JupyterLab under default settings."""
    yield shared_lab[0]
    shared_lab[0].stop_kernels()


@pytest.fixture
def agent(shared_lab):
    """Started before any kernel."""
    return shared_lab[1]
