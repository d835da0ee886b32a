"""Campaigns on disk: a row per entity, and a journal. It knows no mechanic by name."""
