"""`--cluster`, for the commands that work in batches."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from periscope.cluster.client import Cluster

ClusterAddress = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Spread the work over a Dask cluster: tcp://HOST:8786 or tls://….")
]


def cluster_at(address: str) -> "Cluster":
    from periscope.cli.output import say
    from periscope.cluster.client import Cluster

    return Cluster(address, say)
