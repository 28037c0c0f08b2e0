"""From a sentence to calls: the schema, its grammar, and the model that fills it in."""
