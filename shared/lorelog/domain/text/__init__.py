"""What can be read from text alone: index terms, passages, dates and entities."""
