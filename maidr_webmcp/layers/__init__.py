"""One module per family of chart types. Each turns series of columns into a `Layer`."""
