"""One runner for all work that splits into jobs, on threads or on a Dask cluster."""
