"""LangChain retrievers over FAISS, and the embedders behind them."""
