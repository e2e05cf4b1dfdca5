"""What the page needs beside the LangGraph API: its own files, uploads and downloads."""
