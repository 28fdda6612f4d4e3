"""What the shared screens are made of: everyone's zoos, and the middle that they lie round."""
