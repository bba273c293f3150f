"""Carries tool calls from a desktop agent, through the kernel, to the page that shows the chart."""
