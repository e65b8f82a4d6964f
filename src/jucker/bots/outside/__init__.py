"""Bots that people write themselves: a Python class, or a program that speaks bot lines."""
