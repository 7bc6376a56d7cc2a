"""Runs work that splits into jobs, on threads or a Dask cluster, and saves checkpoints."""
