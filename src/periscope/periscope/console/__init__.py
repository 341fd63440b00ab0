"""What people look at: overlays and the web console."""
