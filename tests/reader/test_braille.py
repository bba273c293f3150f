from support.charts import bars, chart, layer, line, points


def with_braille(open_charts, source):
    tab = open_charts(source)
    tab.enter()
    tab.press("b", "ArrowRight")
    return tab


def route(tab, place):
    """What a routing key does."""
    tab.evaluate("place => document.activeElement.setSelectionRange(place, place)", place)
    return tab.heard(5)[-1]


def test_zero_and_missing_differ_and_the_caret_follows_and_leads(open_charts):
    tab = with_braille(open_charts, bars({"a": 1, "b": 0, "c": None, "d": 3, "e": 5, "f": 8}))
    assert tab.braille() == ("⣀⠀⠭⠤⠒⠉", 0)
    tab.press("ArrowRight", "x", "Backspace")
    assert tab.braille() == ("⣀⠀⠭⠤⠒⠉", 1)
    assert route(tab, 4) == "Day is e, Count is 5"


def test_each_series_has_a_line_with_slopes(open_charts):
    tab = with_braille(open_charts, line([0, 4, 10], [30, None, 20]))
    assert tab.braille() == ("⣀⡠⠜\n⠉⠭⣀", 0)
    assert route(tab, 6) == "X is 2, Y is 20, Group is Series 2"


def test_a_long_layer_is_shown_a_window_at_a_time(open_charts):
    tab = with_braille(open_charts, line(range(1000)))
    tab.press("End")
    assert tab.braille() == ("⠉" * (1000 % 32), 999 % 32)
    assert route(tab, 0) == "X is 992, Y is 992"
    tab.press("ArrowLeft")
    assert tab.braille() == ("⠉" * 32, 31)


def test_a_scatter_has_a_cell_for_each_point_in_order_of_x(open_charts):
    tab = with_braille(open_charts, chart(layer("point", points([3, 1, 2], [1, 9, 4]))))
    assert tab.braille() == ("⠉⠤⣀", 0)
    assert route(tab, 2) == "X is 3, Y is 1"


def test_a_box_is_drawn_in_proportion_and_each_part_leads_to_its_number(open_charts):
    box = {"z": "a", "min": 0, "q1": 2, "q2": 3, "q3": 6, "max": 8, "lowerOutliers": [], "upperOutliers": [12]}
    tab = with_braille(open_charts, chart(layer("box", [box])))
    cells, caret = tab.braille()
    assert (cells, cells[caret]) == ("⠀⠒⠒⠒⠒⠒⠿⠿⠿⠸⠇⠿⠿⠿⠿⠿⠿⠿⠒⠒⠒⠒⠒⠀⠀⠀⠀⠀⠀⠀⠀⠂", "⠸")
    assert route(tab, cells.index("⠂")).endswith("Upper outliers of Y is 12")


def test_an_agents_move_reaches_the_cells(open_charts):
    tab = with_braille(open_charts, bars())
    tab.press("Shift+Tab")
    assert tab.call("navigate", layerId="0", row=0, col=3)["applied"] == "now"
    assert tab.braille()[1] == 3
