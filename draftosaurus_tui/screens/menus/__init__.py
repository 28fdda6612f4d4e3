"""The set-up and settings screens, and the forms and questions that other screens build on."""
