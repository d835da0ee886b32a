"""Reanimated, Vampire, Werewolf and Shadow-Touched characters (SRD pp. 195 and 202)."""
