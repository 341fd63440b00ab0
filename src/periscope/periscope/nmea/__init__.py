"""NMEA 0183: own ship and AIS in, targets for a chart plotter out."""
