"""What runs inside a caller's workspace: the hook and the stdio bridge. Standard library only, to start fast."""
