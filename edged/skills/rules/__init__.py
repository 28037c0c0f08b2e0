"""Rules: typed data from speech or files, bound to devices and fired without a model."""
