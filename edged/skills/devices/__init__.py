"""Works devices, and answers questions about them."""
