"""`periscope sonar`."""

import typer

from periscope.cli.sonar import dataset, train

app = typer.Typer(help="Side-scan: simulate it, survey with it, and classify what it finds.", rich_markup_mode=None)
for command in (dataset.dataset, train.train):
    app.command()(command)
