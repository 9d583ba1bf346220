"""Chat products' records of their conversations. No vendor publishes a schema, so each is read leniently."""
