"""What is on TV, from an XMLTV guide."""
