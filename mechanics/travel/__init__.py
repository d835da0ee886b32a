"""Hex crawls (SRD pp. 203-205), hexploration and point crawls."""
