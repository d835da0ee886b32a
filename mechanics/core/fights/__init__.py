"""Adversaries, targets and damage."""
