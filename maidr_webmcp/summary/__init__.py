"""What can be said of a chart as a whole: statistics, colours and the description."""
