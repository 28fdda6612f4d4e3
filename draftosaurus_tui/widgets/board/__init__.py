"""One zoo, with its Marina and its Mountain."""
