"""Text that some host would take for markup, a template, a key or a command."""

from .charts import chart, layer

TEXTS = [
    "</script><script>window.hurt=1</script><!--",
    '"><img src=x onerror="window.hurt=1">',
    "{label} {{value}} ${x} $& %s {0}",
    "$x^2$ and \\(y\\) **bold** [link](javascript:window.hurt=1)",
    "__proto__",
    "a\x00\x1b[2J\u202eb\u2066\ud800",
]


def everywhere(text):
    data = [[{"x": text, "y": n, "z": text + "!" * n, text: text}] for n in (1, 2)]
    one = layer("dodged_bar", data, text, text, id=text, title=text)
    return chart(one, layer(text, [{text: 1}]), id=text, title=text, subtitle=text, caption=text)


def cleaned(text):
    """As a tool gives it."""
    return "a[2Jb" if "\x00" in text else text
