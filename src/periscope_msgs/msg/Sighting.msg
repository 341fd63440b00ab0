# Simulation truth about one vessel, for scoring only.
string name
string label
float64 probe_bearing_deg  # To the middle of her angular extent
float64 width_deg
float64 height_px          # Of what shows above the sea, in the panorama
float64 hidden             # Share behind nearer vessels
float64 range_m            # From own ship
float64 speed_kn
