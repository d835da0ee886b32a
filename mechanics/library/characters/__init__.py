"""One character as a file: other tools' and our own. docs/rules/character-files.md has the rulings."""
