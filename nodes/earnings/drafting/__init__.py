"""The local Writer: what a call offers for each part of the report, the best first."""
