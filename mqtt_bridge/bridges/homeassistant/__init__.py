"""Bridges the entities that Home Assistant exposes to Assist, over its WebSocket API."""
