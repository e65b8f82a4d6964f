"""Plots the learning curve."""

import io

from matplotlib.figure import Figure

from jucker.training.checkpoint import CurvePoint


def plot_curve(curve: list[CurvePoint]) -> bytes:
    """Returns the plot as the bytes of a PNG file."""
    figure = Figure(figsize=(6.4, 3.4), dpi=120, layout="constrained")
    axes = figure.subplots()
    millions = [point.deals / 1e6 for point in curve]
    low, high = ([point.lead + sign * point.error for point in curve] for sign in (-1, 1))
    axes.fill_between(millions, low, high, color="#1d6b45", alpha=0.2, linewidth=0)
    axes.plot(millions, [point.lead for point in curve], ".-", color="#1d6b45")
    axes.set_title("The network's lead over a likeness of club, with 95% intervals", fontsize=11)
    axes.set(xlabel="Millions of deals of self-play", ylabel="Points a deal", xlim=(0, None))
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()
