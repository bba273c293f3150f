import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from support.charts import bars, chart, layer, line, points

RIGHT, LEFT, UP, DOWN = "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"
EDGE = "No more points that way."


def entered(open_charts, source):
    tab = open_charts(source)
    tab.page.keyboard.press("Tab")
    return tab


def test_each_chart_has_its_own_name_and_says_its_type_and_help_once(open_charts):
    tab = open_charts(bars(title="Tips"), bars(), bars())
    names = []
    for _ in range(3):
        assert tab.press("Tab") is None
        name, help_text = tab.evaluate("[document.activeElement.ariaLabel, document.activeElement.ariaDescription]")
        assert (help_text.count("Arrow keys"), "bar chart" in help_text) == (1, False)
        names.append(name)
    assert names == ["Tips, bar chart", "Count by Day, bar chart", "Count by Day (2), bar chart"]


def test_arrows_edges_extremes_and_the_visible_line(open_charts):
    tab = entered(open_charts, bars())
    said = [tab.press(key) for key in (LEFT, LEFT, "Control+ArrowRight", UP, "]", "[", " ", "p")]
    assert said == [
        "Day is Thu, Count is 62",
        EDGE,
        "Day is Sun, Count is 76",
        EDGE,
        "Day is Sat, Count is 87, Maximum",
        "Day is Fri, Count is 19, Minimum",
        "Day is Fri, Count is 19",
        "Point 2 of 4",
    ]
    assert tab.page.locator(".mw-text").inner_text() == said[-1]


def test_text_modes_labels_and_review(open_charts):
    tab = entered(open_charts, bars(title="Tips", caption="From one waiter"))
    assert [tab.press("l", key) for key in "xytcs"] == [
        "X label is Day",
        "Y label is Count",
        "Title is Tips",
        "Caption is From one waiter",
        "Subtitle is not available",
    ]
    assert [tab.press("t"), tab.press(RIGHT), tab.press("t"), tab.press(RIGHT)] == [
        "Text mode is terse",
        "Thu, 62",
        "Text mode is off",
        None,
    ]
    tab.press("t", RIGHT, "r", RIGHT, "x")
    assert tab.evaluate("[document.activeElement.value, document.activeElement.selectionStart]") == [
        "Day is Sat, Count is 87",
        1,
    ]
    assert tab.press("r", RIGHT) == "Day is Sun, Count is 76"


def test_every_series_can_be_reached_through_ties_and_gaps(open_charts):
    tab = entered(open_charts, line([5], [None], [5], [1]))
    tab.press(RIGHT)
    assert tab.press("Control+ArrowDown").endswith("Y is missing, Group is Series 2")
    assert [tab.press(UP)[-8:] for _ in range(3)] == ["Series 4", "Series 1", "Series 3"]
    assert tab.press(UP) == EDGE


def test_up_and_down_do_not_drift_through_a_short_series(open_charts):
    series = [points([1, 2, 3], [1, 1, 1]), points([1], [2]), points([1, 2, 3], [3, 3, 3])]
    tab = entered(open_charts, chart(layer("line", series)))
    assert tab.press("End", UP, UP).startswith("X is 3, Y is 3")


def test_a_sum_says_when_it_leaves_out_a_missing_part(open_charts):
    tab = entered(
        open_charts, chart(layer("stacked_bar", [points("ab", [1, 2], z="p"), points("ab", [3, None], z="q")]))
    )
    assert tab.press(RIGHT, UP, UP) == "X is a, Y is 4, Level is Sum"
    assert tab.press(RIGHT) == "X is b, Y is 2, Level is Sum, Number of missing parts is 1"


def test_a_scatter_goes_by_x_and_by_y_and_has_a_maximum(open_charts):
    tab = entered(open_charts, chart(layer("point", points([3, 1, 2], [5, 4, 9]))))
    assert [tab.press(key) for key in (RIGHT, UP, LEFT, "[", "]")] == [
        "X is 1, Y is 4",
        "Y is 5, X is 3",
        "X is 2, Y is 9",
        "X is 1, Y is 4, Minimum",
        "X is 2, Y is 9, Maximum",
    ]


def test_up_goes_up_in_an_image_whose_origin_is_lower(open_charts):
    plt.imshow([[1, 2], [3, 4]], origin="lower")
    tab = entered(open_charts, plt.gcf())
    first, below = tab.press(RIGHT), tab.highlight()
    assert (first[-1], tab.press(UP)[-1]) == ("1", "3")
    assert tab.highlight()[1] < below[1]


def test_subplots_layers_and_the_steps_of_escape(open_charts):
    figure, (left, right) = plt.subplots(1, 2)
    left.bar(["a", "b"], [1, 2])
    left.plot(["a", "b"], [5, 6])
    right.plot([7, 8])
    right.set_title("Second")
    tab = entered(open_charts, figure)
    assert tab.press(RIGHT, RIGHT) == "Subplot 2 of 2, Second: line chart. Press Enter to explore it."
    assert tab.press("Enter", RIGHT) == "X is 0, Y is 7"
    assert tab.press("d", "Escape", RIGHT) == "X is 1, Y is 8"
    assert tab.press("Escape") == "Returned to figure overview, subplot 2 of 2, Second."
    assert tab.press(LEFT, "Enter", "End", "PageUp") == "Layer 2 of 2: line chart at X is b, Y is 6"
    assert tab.press("PageUp") == "No additional layer"
    tab.press("Escape", "Escape")
    assert not tab.charts()[0]["reader"]["inChart"]
    tab.enter()
    assert tab.call("navigate", layerId="2", row=0, col=1)["applied"] == "now"
    assert tab.press(LEFT) == "X is 0, Y is 7"


def test_numbers_are_never_rounded_to_zero_or_to_a_neighbour(open_charts):
    tab = entered(
        open_charts, line([0.000012345678, 1.00000012, 1.00000034, 2019, 1234567.891, 1e-12, 0.1 + 0.2, np.pi])
    )
    said = [tab.press(RIGHT).rpartition(" ")[2] for _ in range(8)]
    assert said == ["0.00001235", "1.0000001", "1.0000003", "2019", "1,234,567.89", "1e-12", "0.3", "3.142"]


def test_a_date_is_spoken_and_returned(open_charts):
    figure, (days, hours) = plt.subplots(2)
    days.plot(pd.to_datetime(["2031-03-04"]), [1], "o-")
    hours.plot(pd.date_range("2024-11-03 05:30Z", periods=2, freq="h").tz_convert("America/New_York"), [1, 2])
    tab = entered(open_charts, figure)
    assert [entry["point"]["x"] for entry in tab.entries("0") + tab.entries("1")] == [
        "2031-03-04",
        "2024-11-03T01:30:00-04:00",
        "2024-11-03T01:30:00-05:00",
    ]
    assert tab.go("0", tab.entries("0")[0]["target"]) == "X is March 4, 2031, Y is 1"
    assert tab.go("1", {"row": 0, "col": 1}) == "X is November 3, 2024 01:30 UTC-05:00, Y is 2"


def test_what_was_not_read_is_named_to_the_reader_and_the_agent(open_charts):
    figure = plt.figure()
    figure.add_subplot(projection="3d").plot_surface(*np.random.default_rng(0).random((3, 3, 3)))
    tab = entered(open_charts, figure)
    (unread, *_) = tab.charts()[0]["unread"]
    assert unread in tab.evaluate("document.activeElement.ariaDescription")
    assert tab.press(RIGHT).startswith("No points to explore")
