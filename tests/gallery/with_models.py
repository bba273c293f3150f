"""scikit-learn and statsmodels."""

import numpy as np
import pandas as pd
from scipy import stats
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from statsmodels.datasets import nile
from statsmodels.graphics import gofplots, tsaplots
from statsmodels.tsa.seasonal import seasonal_decompose

from .data import (
    cells,
    days,
    driving,
    penguins,
    reads,
    weather,
)

cancer = load_breast_cancer()
benign, score = cancer.target[::5], -cancer.data[::5, 1]
flow = nile.load_pandas().data.volume


def confusion_matrix():
    guess = np.where(
        penguins.flipper_length > 206, "Gentoo", np.where(penguins.bill_length > 44, "Chinstrap", "Adelie")
    )
    display = metrics.ConfusionMatrixDisplay.from_predictions(penguins.species, guess)
    return display, [reads("heat", **cells(pd.crosstab(penguins.species, guess), "y", "z", "x"))]


def roc_curve():
    cuts = [np.inf, *np.unique(score)[::-1]]
    false, true = ([(score[benign == kind] >= cut).mean() for cut in cuts] for kind in (0, 1))
    return metrics.RocCurveDisplay.from_predictions(benign, score, drop_intermediate=False), [
        reads("line", x=false, y=true)
    ]


def prediction_errors():
    predicted = np.polyval(np.polyfit(driving.year, driving.miles, 1), driving.year)
    display = metrics.PredictionErrorDisplay.from_predictions(driving.miles, predicted)
    return display, [reads("line", y=[0, 0]), reads("point", x=predicted, y=driving.miles - predicted)]


def autocorrelation():
    centred = (flow - flow.mean()).to_numpy()
    values = [centred[lag:] @ centred[: len(flow) - lag] / (centred @ centred) for lag in range(11)]
    band = reads("error_bar", yMin=lambda got: -got.yMax)
    return tsaplots.plot_acf(flow, lags=10), [reads("lollipop", x=range(11), y=values), band]


def quantile_plot():
    normal = stats.norm.ppf(np.arange(1, 101) / 101)
    return gofplots.qqplot(flow), [reads("point", x=normal, y=np.sort(flow))]


def seasonal_decomposition():
    heat = weather.temp_max.resample("MS").mean()
    parts = seasonal_decompose(heat)
    lines = [reads("line", x=days(heat.index), y=part) for part in (heat, parts.trend, parts.seasonal)]
    return parts.plot(), [*lines, reads("point", x=days(heat.index), y=parts.resid), reads("line", y=[0, 0])]
