"""From pings, simulated or real, to corrected strips of seabed, mosaics and marked wrecks."""
