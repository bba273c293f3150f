"""Figures on public data, each with the values that it must read as, worked out without the reader.

Palmer penguins: Horst, Hill and Gorman (CC0). The other tables ship with vega_datasets, scikit-learn and statsmodels,
which name their sources.
"""
