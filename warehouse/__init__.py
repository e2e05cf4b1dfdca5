"""Parquet and DuckDB: ingest, reconciliation, entities, the catalogue, and plans compiled to SQL."""
