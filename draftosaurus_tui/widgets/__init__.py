"""The widgets that screens are made of.

A screen gives a widget the values to show, and the widget reports clicks by posting messages.
"""
