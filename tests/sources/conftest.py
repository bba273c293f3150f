import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="package")
def sales():
    random, count = np.random.default_rng(7), 120
    return pd.DataFrame(
        {
            "day": pd.date_range("2031-01-01", periods=count),
            "shop": random.choice(["North", "South", "East"], count),
            "kind": random.choice(["tea", "jam"], count),
            "units": random.integers(1, 20, count),
            "price": np.r_[random.normal(10, 2, count - 2), -5, 30].round(3),
        }
    )
