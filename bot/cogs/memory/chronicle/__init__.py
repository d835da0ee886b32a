"""The whole campaign as one web page."""
