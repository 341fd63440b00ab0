"""Side-scan pings and waterfalls."""
