"""Tables and plots of a measurement over a range of sizes."""

from __future__ import annotations

import csv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import attrs


@attrs.define
class Benchmark:
    """The function is called with each of `x_vals` for `x_names`, and each of `line_vals` for `line_arg`."""

    x_names: Sequence[str]
    x_vals: Sequence[Any]
    line_arg: str
    line_vals: Sequence[Any]
    line_names: Sequence[str]
    plot_name: str
    args: dict[str, Any]
    xlabel: str = ""
    ylabel: str = ""
    x_log: bool = False
    y_log: bool = False
    styles: Sequence[tuple[str, str]] | None = None  # a colour and a line style for each line


@attrs.frozen
class Report:
    fn: Callable[..., Any]
    benchmarks: Benchmark | Sequence[Benchmark]

    def run(
        self,
        show_plots: bool = False,
        print_data: bool = False,
        save_path: str = "",
        return_df: bool = False,
        **kwargs: Any,
    ) -> Any:
        """Plots need matplotlib, and `return_df` needs pandas."""
        frames = []
        for bench in [self.benchmarks] if isinstance(self.benchmarks, Benchmark) else self.benchmarks:
            header = [*bench.x_names, *bench.line_names]
            rows = [self._row(bench, x, kwargs) for x in bench.x_vals]
            if print_data:
                _print(bench.plot_name, header, rows)
            if save_path:
                Path(save_path).mkdir(parents=True, exist_ok=True)
                with Path(save_path, f"{bench.plot_name}.csv").open("w", newline="") as file:
                    csv.writer(file).writerows([header, *rows])
            if show_plots or save_path:
                _plot(bench, rows, show_plots, save_path)
            if return_df:
                import pandas

                frames.append(pandas.DataFrame(rows, columns=header))
        return (frames[0] if isinstance(self.benchmarks, Benchmark) else frames) if return_df else None

    def _row(self, bench: Benchmark, x: Any, extra: dict[str, Any]) -> list[Any]:
        sizes = x if isinstance(x, list | tuple) else [x] * len(bench.x_names)
        fixed = dict(zip(bench.x_names, sizes, strict=True), **bench.args, **extra)
        results = [self.fn(**fixed, **{bench.line_arg: line}) for line in bench.line_vals]
        return [*sizes, *[result[0] if isinstance(result, list | tuple) else result for result in results]]


def perf_report(benchmarks: Benchmark | Sequence[Benchmark]) -> Callable[[Callable[..., Any]], Report]:
    return lambda fn: Report(fn, benchmarks)


def _print(title: str, header: list[str], rows: list[list[Any]]) -> None:
    import rich
    from rich.markup import escape
    from rich.table import Table

    table = Table(*map(escape, header), title=escape(title))
    for row in rows:
        table.add_row(*[f"{cell:.6g}" if isinstance(cell, float) else escape(str(cell)) for cell in row])
    rich.print(table)


def _plot(bench: Benchmark, rows: list[list[Any]], show: bool, folder: str) -> None:
    from matplotlib import pyplot

    figure, axes = pyplot.subplots()
    for line, name in enumerate(bench.line_names):
        colour, dashes = bench.styles[line] if bench.styles else (None, None)
        heights = [row[len(bench.x_names) + line] for row in rows]
        axes.plot([row[0] for row in rows], heights, label=name, color=colour, linestyle=dashes)
    scales = {"xscale": "log" if bench.x_log else "linear", "yscale": "log" if bench.y_log else "linear"}
    axes.set(xlabel=bench.xlabel or bench.x_names[0], ylabel=bench.ylabel, **scales)
    axes.legend()
    if folder:
        figure.savefig(Path(folder, f"{bench.plot_name}.png"))
    if show:
        pyplot.show()
    pyplot.close(figure)
