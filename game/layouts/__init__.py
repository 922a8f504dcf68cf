"""Files to slots: one reader for each format, one validator for all."""
