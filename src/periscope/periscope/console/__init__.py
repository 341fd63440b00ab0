"""What people look at: overlays and the web console."""

HOST = "127.0.0.1"
