"""What runs inside a caller's workspace: the hook and the stdio bridge. It imports no server code."""
