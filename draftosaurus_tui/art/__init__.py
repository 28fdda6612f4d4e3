"""Colours, pixel pictures and the canvas they are painted on. Nothing here is a widget."""
