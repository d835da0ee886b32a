"""Hex maps in files: Text Mapper's format, and spreadsheets of rows or laid out as a grid."""
