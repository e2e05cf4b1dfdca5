"""The same graphs, routes and guard on Aegra, an open server with Postgres, Redis and several workers."""
