"""`periscope sonar`."""

import typer

from periscope.cli.sonar import benchmark, classify, dataset, height, live, model, mosaic, render, train, waterfall

app = typer.Typer(help="Side-scan: simulate it, survey with it, and classify what it finds.", rich_markup_mode=None)
for command in (
    render.render,
    waterfall.waterfall,
    mosaic.mosaic,
    height.height,
    live.replay,
    live.attach,
    model.model,
    dataset.dataset,
    train.train,
    classify.classify,
    benchmark.benchmark,
):
    app.command()(command)
