"""What the sync and async clients share. Nothing here is public, and nothing here touches the network."""
