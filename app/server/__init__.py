"""The graphs and the page over HTTP. Only `launch` and `local` know which LangGraph server runs them."""
