"""`periscope sonar`."""

import typer

from periscope.cli.sonar import classify, dataset, height, mosaic, render, train, waterfall

app = typer.Typer(help="Side-scan: simulate it, survey with it, and classify what it finds.", rich_markup_mode=None)
for command in (render.render, waterfall.waterfall, mosaic.mosaic, height.height, classify.classify, dataset.dataset, train.train):
    app.command()(command)
