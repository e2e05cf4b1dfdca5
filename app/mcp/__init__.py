"""The desk as tools for MCP clients."""
