"""The work of `periscope process`: one recording, and many, here or on a cluster."""
