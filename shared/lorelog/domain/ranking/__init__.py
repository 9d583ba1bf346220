"""Orders the candidates of a recall. Pure: the caller does every lookup."""
