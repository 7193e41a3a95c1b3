"""Arabizi transliteration, and sentiment for Arabizi, Arabic and French."""
