"""The rules that every system leans on."""
