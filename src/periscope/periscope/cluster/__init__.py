"""Spreads jobs over a Dask cluster whose workers share this machine's files. docs/cluster.md describes it."""
