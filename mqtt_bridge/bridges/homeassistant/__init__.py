"""Home Assistant's WebSocket API in; the entities exposed to Assist, in the dialect, out."""
