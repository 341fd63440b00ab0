"""An all-round lookout and a seabed survey for anyone who tows a sensor."""
