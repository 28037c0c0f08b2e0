"""All that the box knows of English: how to read its words, and how to word a reply."""
